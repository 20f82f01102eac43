//! What all work is handed, so that none of it leans on the state of the process.

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::Duration;

use winrate_strategies::Registry;
use winrate_strategies::internal::Games;

/// How long a thread may wait before it looks whether it is to stop.
pub const PATIENCE: Duration = Duration::from_millis(50);

/// The work was told to stop, and has said all that it had to.
#[derive(Debug, thiserror::Error)]
#[error("interrupted")]
pub struct Interrupted;

/// The games that there are, and the flag that stops the work. A clone shares the flag.
#[derive(Clone)]
pub struct Context {
    /// The games.
    pub games: Games,
    /// Once it is raised, it stays so.
    pub stop: Arc<AtomicBool>,
}

impl Context {
    /// One with a flag of its own.
    pub fn new(games: Registry) -> Context {
        Context { games: games.into(), stop: Arc::default() }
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
