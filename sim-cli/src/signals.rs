//! Ctrl-C, and the signals that schedulers send before they kill. Only commands ask for them.

use std::io;
use std::sync::Arc;

use signal_hook::consts::{SIGINT, SIGTERM};

use crate::context::Context;

/// From now on a signal stops the work of `context`, and no longer ends the process. A hang-up is
/// left alone, so that `nohup` holds.
pub fn catch(context: &Context) {
    for signal in [SIGINT, SIGTERM].into_iter().filter(|_| context.host.is_none()) {
        // Without a handler a signal kills the run, which its checkpoints survive too.
        let _ = signal_hook::flag::register(signal, Arc::clone(&context.stop));
    }
}

/// Stops it when standard input ends, as it does when the process that feeds it is gone.
pub fn stop_at_end_of_input(context: &Context) {
    let context = context.clone();
    std::thread::spawn(move || {
        // A broken input has ended too.
        let _ = io::copy(&mut io::stdin(), &mut io::sink());
        context.interrupt();
    });
}
