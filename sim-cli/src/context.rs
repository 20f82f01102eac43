//! What all work is handed, so that none of it leans on the state of the process.

use std::path::Path;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::Duration;

use winrate_engine::InputError;
use winrate_engine::internal::Playable;
use winrate_strategies::Registry;
use winrate_strategies::internal::{Experiment, Games, Guest};

/// How long a thread may wait before it looks whether it is to stop.
pub const PATIENCE: Duration = Duration::from_millis(50);

/// The work was told to stop, and has said all that it had to.
#[derive(Debug, thiserror::Error)]
#[error("interrupted")]
pub struct Interrupted;

/// A program that has called a command as a function. It keeps its own streams and signals.
pub trait Host: Send + Sync {
    /// Takes what would go to standard output.
    fn print(&self, bytes: &[u8]);

    /// Takes a line that would go to standard error.
    fn say(&self, line: &str);

    /// Shows this line of progress in the place of the last. An empty one takes that away.
    fn show_progress(&self, line: &str);

    /// Hears of a result folder that has been opened.
    fn opened(&self, folder: &Path);

    /// Hears the columns of the main table, where the JSON that is printed has them sorted.
    fn ordered(&self, columns: &[String]);

    /// The function of its own that a program's command stands for.
    fn guest(&self, command: &str) -> Option<Arc<dyn Guest>>;

    /// The tournament of an experiment, played as suits its guests.
    fn adapt(
        &self,
        tournament: Box<dyn Playable>,
        experiment: &Experiment,
    ) -> Result<Box<dyn Playable>, InputError>;
}

/// The games that there are, and the flag that stops the work. A clone shares the flag.
#[derive(Clone)]
pub struct Context {
    /// The games.
    pub games: Games,
    /// Once it is raised, it stays so.
    pub stop: Arc<AtomicBool>,
    /// Who has called, if the work does not have the process to itself.
    pub host: Option<Arc<dyn Host>>,
}

impl Context {
    /// One with a flag of its own.
    pub fn new(games: Registry) -> Context {
        Context { games: games.into(), stop: Arc::default(), host: None }
    }

    /// Raises the flag.
    pub fn interrupt(&self) {
        self.stop.store(true, Ordering::Relaxed);
    }

    /// Fails once the flag is raised.
    pub fn check(&self) -> Result<(), Interrupted> {
        if self.stop.load(Ordering::Relaxed) { Err(Interrupted) } else { Ok(()) }
    }
}
