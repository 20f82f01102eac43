//! Ctrl-C, and the signals that schedulers send before they kill.

use std::sync::Once;
use std::sync::atomic::{AtomicBool, Ordering};

use winrate_strategies::internal::INTERRUPTED;

/// How long a thread may wait before it looks for a signal.
pub const PATIENCE: std::time::Duration = std::time::Duration::from_millis(50);

/// The user stopped the command, which has said all that it had to.
#[derive(Debug, thiserror::Error)]
#[error("interrupted")]
pub struct Interrupted;

/// From now on a signal raises this flag, and no longer ends the process.
pub fn flag() -> &'static AtomicBool {
    static CAUGHT: Once = Once::new();
    CAUGHT.call_once(|| {
        // Without a handler a signal kills the run, which its checkpoints survive too.
        let _ = ctrlc::set_handler(|| INTERRUPTED.store(true, Ordering::Relaxed));
    });
    &INTERRUPTED
}

/// Fails if a signal has come.
pub fn check() -> Result<(), Interrupted> {
    if INTERRUPTED.load(Ordering::Relaxed) { Err(Interrupted) } else { Ok(()) }
}
