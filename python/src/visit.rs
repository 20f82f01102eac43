//! How work in Rust calls back into Python.
//!
//! A long call works on a thread of its own, and sends all that needs Python to the thread that
//! called it. So Ctrl-C and a debugger reach into a bot, and it runs in the caller's context.

use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::mpsc::{self, Receiver, Sender};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::thread;
use std::time::Duration;

use pyo3::prelude::*;

use crate::errors::failure;

/// How long Ctrl-C may go unseen.
const PATIENCE: Duration = Duration::from_millis(50);
/// That of a process's main thread, on which the command works.
const STACK_BYTES: usize = 8 << 20;

/// Work for the calling thread. `None` says that the long call is over.
type Errand = Option<Box<dyn FnOnce(Python<'_>) + Send>>;

/// One piece of work's way back into Python. By default, each thread calls it itself.
#[derive(Debug, Default)]
pub struct Visit {
    errands: Option<Sender<Errand>>,
    /// The first exception, which is why the work then fails.
    raised: Mutex<Option<PyErr>>,
    /// Ends the work.
    pub stop: Arc<AtomicBool>,
}

/// Says that the work is over, however it has ended.
struct Farewell<'a>(&'a Visit);

impl Drop for Farewell<'_> {
    fn drop(&mut self) {
        self.0.errands.iter().for_each(|errands| drop(errands.send(None)));
    }
}

impl Visit {
    /// Does a long piece of work with the interpreter released, until it ends or Ctrl-C stops it.
    pub fn patiently<T: Send>(
        py: Python<'_>,
        work: impl FnOnce(&Arc<Visit>) -> PyResult<T> + Send,
    ) -> PyResult<T> {
        let (errands, inbox) = mpsc::channel();
        let visit = Arc::new(Visit { errands: Some(errands), ..Visit::default() });
        let done = thread::scope(|scope| {
            let worker = thread::Builder::new().stack_size(STACK_BYTES).spawn_scoped(scope, || {
                let _farewell = Farewell(&visit);
                work(&visit)
            });
            let worker = worker.map_err(failure)?;
            visit.serve(py, inbox);
            py.detach(|| worker.join()).unwrap_or_else(|panic| std::panic::resume_unwind(panic))
        });
        visit.take_raised().map_or(done, Err)
    }

    fn serve(&self, py: Python<'_>, mut inbox: Receiver<Errand>) {
        loop {
            let inbox = &mut inbox;
            match py.detach(move || inbox.recv_timeout(PATIENCE)) {
                Ok(Some(errand)) => errand(py),
                Ok(None) => return,
                Err(_) => {}
            }
            if let Err(signal) = py.check_signals() {
                self.abandon(signal);
            }
        }
    }

    fn raised(&self) -> MutexGuard<'_, Option<PyErr>> {
        self.raised.lock().unwrap_or_else(PoisonError::into_inner)
    }

    fn keep(&self, error: PyErr) {
        self.raised().get_or_insert(error);
    }

    fn abandon(&self, error: PyErr) {
        self.keep(error);
        self.stop.store(true, Ordering::Relaxed);
    }

    /// The exception that has made the work fail, if one has.
    pub fn take_raised(&self) -> Option<PyErr> {
        self.raised().take()
    }

    fn send(&self, errand: impl FnOnce(Python<'_>) + Send + 'static) {
        match &self.errands {
            Some(errands) => drop(errands.send(Some(Box::new(errand)))),
            None => Python::attach(errand),
        }
    }

    /// Has Python do something that nobody waits for. An exception stops the work.
    pub fn tell(
        self: &Arc<Self>,
        errand: impl FnOnce(Python<'_>) -> PyResult<()> + Send + 'static,
    ) {
        let visit = Arc::clone(self);
        self.send(move |py| errand(py).unwrap_or_else(|error| visit.abandon(error)));
    }

    /// Python's answer. After an exception, which is kept, nothing more is asked.
    pub fn ask<T: Send + 'static>(
        self: &Arc<Self>,
        question: impl FnOnce(Python<'_>) -> PyResult<T> + Send + 'static,
    ) -> Result<T, String> {
        let (visit, (reply, replies)) = (Arc::clone(self), mpsc::sync_channel(1));
        self.send(move |py| {
            if visit.raised().is_none() {
                let _ = question(py).map(|it| reply.send(it)).map_err(|error| visit.keep(error));
            }
        });
        replies.recv().map_err(|_| "it raised an exception".to_owned())
    }
}
