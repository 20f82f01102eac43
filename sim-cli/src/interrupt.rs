//! Ctrl-C, and the signals that schedulers send before they kill.

use std::io;
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Arc, Once};

use signal_hook::consts::{SIGINT, SIGTERM};
use winrate_strategies::internal::INTERRUPTED;

/// How long a thread may wait before it looks for a signal.
pub const PATIENCE: std::time::Duration = std::time::Duration::from_millis(50);

/// The user stopped the command, which has said all that it had to.
#[derive(Debug, thiserror::Error)]
#[error("interrupted")]
pub struct Interrupted;

/// From now on a signal raises this flag, and no longer ends the process. A hang-up is left alone,
/// so that `nohup` holds.
pub fn flag() -> &'static AtomicBool {
    static CAUGHT: Once = Once::new();
    CAUGHT.call_once(|| {
        for signal in [SIGINT, SIGTERM] {
            // Without a handler a signal kills the run, which its checkpoints survive too.
            let _ = signal_hook::flag::register(signal, Arc::clone(&INTERRUPTED));
        }
    });
    &INTERRUPTED
}

/// Raises the flag when standard input ends, as it does when the process that feeds it is gone.
pub fn at_end_of_input() {
    std::thread::spawn(|| {
        // A broken input has ended too.
        let _ = io::copy(&mut io::stdin(), &mut io::sink());
        flag().store(true, Ordering::Relaxed);
    });
}

/// Fails if a signal has come.
pub fn check() -> Result<(), Interrupted> {
    if INTERRUPTED.load(Ordering::Relaxed) { Err(Interrupted) } else { Ok(()) }
}
