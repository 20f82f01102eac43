//! Threads that each keep their own part of a batch.

use std::sync::{Mutex, PoisonError};

use rayon::{ThreadPool, ThreadPoolBuilder};

/// So many threads, which start when they are first needed. One is the caller's own.
pub struct Crew {
    pub threads: usize,
    /// With the process that started it.
    pool: Option<(u32, ThreadPool)>,
}

impl Crew {
    pub fn new(threads: usize) -> Crew {
        Crew { threads, pool: None }
    }

    /// A fork leaves the threads behind, and their locks may be held.
    fn forget_inherited(&mut self) {
        std::mem::forget(self.pool.take_if(|(owner, _)| *owner != std::process::id()));
    }

    /// Works on the parts, of which there are at most as many as threads. Each position always has
    /// the same thread, so that its bots can stay there.
    pub fn each<T: Send>(
        &mut self,
        mut parts: impl Iterator<Item = T>,
        work: impl Fn(T) -> Result<(), String> + Sync,
    ) -> Result<(), String> {
        if self.threads == 1 {
            return parts.try_for_each(work);
        }
        self.forget_inherited();
        let (_, pool) = match &mut self.pool {
            Some(started) => started,
            none => {
                let pool = ThreadPoolBuilder::new().num_threads(self.threads).build();
                let pool = pool.map_err(|error| format!("cannot start the threads: {error}"))?;
                none.insert((std::process::id(), pool))
            }
        };
        let parts = Vec::from_iter(parts.map(|part| Mutex::new(Some(part))));
        let take = |at: usize| parts.get(at)?.lock().unwrap_or_else(PoisonError::into_inner).take();
        pool.broadcast(|thread| take(thread.index()).map_or(Ok(()), &work)).into_iter().collect()
    }
}

impl Drop for Crew {
    fn drop(&mut self) {
        self.forget_inherited();
    }
}
