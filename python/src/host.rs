//! Python, as the commands see it.

use std::path::{Path, PathBuf};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use pyo3::prelude::*;
use winrate::internal::{Context, Host};
use winrate_engine::InputError;
use winrate_engine::internal::Playable;
use winrate_strategies::internal::{BotSpec, Experiment, Guest};

use crate::games::games;
use crate::guest::Function;
use crate::tournament;
use crate::visit::Visit;

/// A Python bot as it is handed over: its command, the bot, and its batch size if it is a policy.
pub type Handed = (String, Py<PyAny>, Option<u64>);

/// One call from Python.
pub struct Caller {
    pub visit: Arc<Visit>,
    /// Has the methods `say` and `show_progress`.
    console: Arc<Py<PyAny>>,
    functions: Vec<(String, Function)>,
    output: Mutex<Output>,
}

/// What a command leaves behind.
#[derive(Default)]
pub struct Output {
    pub printed: Vec<u8>,
    /// The last one that it has opened.
    pub folder: Option<PathBuf>,
    /// The order of its main table's, if what is printed has another.
    pub columns: Vec<String>,
}

impl Caller {
    pub fn new(visit: &Arc<Visit>, console: Py<PyAny>, bots: Vec<Handed>) -> Arc<Caller> {
        let function = |(command, bot, batch): Handed| {
            (command, Function { bot: Arc::new(bot), batch, visit: Arc::clone(visit) })
        };
        Arc::new(Caller {
            visit: Arc::clone(visit),
            console: Arc::new(console),
            functions: bots.into_iter().map(function).collect(),
            output: Mutex::default(),
        })
    }

    pub fn context(self: &Arc<Self>) -> Context {
        let (stop, host) = (Arc::clone(&self.visit.stop), Arc::clone(self));
        Context { games: games().clone(), stop, host: Some(host) }
    }

    fn by_command(&self, command: &str) -> Option<&Function> {
        self.functions.iter().find(|(known, _)| known == command).map(|(_, function)| function)
    }

    /// The function that a bot is, if it is one.
    pub fn function(&self, bot: &BotSpec) -> Option<&Function> {
        self.by_command(&bot.program.as_ref()?.command)
    }

    pub fn output(&self) -> MutexGuard<'_, Output> {
        self.output.lock().unwrap_or_else(PoisonError::into_inner)
    }

    fn tell_console(&self, method: &'static str, line: &str) {
        let (console, line) = (Arc::clone(&self.console), line.to_owned());
        self.visit.tell(move |py| console.call_method1(py, method, (line,)).map(drop));
    }
}

impl Host for Caller {
    fn print(&self, bytes: &[u8]) {
        self.output().printed.extend(bytes);
    }

    fn say(&self, line: &str) {
        self.tell_console("say", line);
    }

    fn show_progress(&self, line: &str) {
        self.tell_console("show_progress", line);
    }

    fn opened(&self, folder: &Path) {
        self.output().folder = Some(folder.to_owned());
    }

    fn ordered(&self, columns: &[String]) {
        self.output().columns = columns.to_vec();
    }

    fn guest(&self, command: &str) -> Option<Arc<dyn Guest>> {
        Some(Arc::new(self.by_command(command)?.clone()))
    }

    fn adapt(
        &self,
        tournament: Box<dyn Playable>,
        experiment: &Experiment,
    ) -> Result<Box<dyn Playable>, InputError> {
        let functions = Vec::from_iter(experiment.specs().map(|bot| self.function(bot).cloned()));
        tournament::adapt(tournament, experiment, &functions, &self.visit.stop)
    }
}
