//! The `winrate` command, for any games: a binary of your own calls [`main`] with those it has.

mod arguments;
mod commands;
mod context;
mod counts;
mod dated;
mod draft;
mod files;
mod help;
mod human;
mod output;
mod run;
mod shell;
mod signals;

use std::process::ExitCode;

use winrate_engine::{InputError, RunError};

use context::{Context, Interrupted};
use output::console;
pub use winrate_strategies::{Listing, Registry};

/// Enough for the pipes of every program on the most threads.
const OPEN_FILES: u64 = 65_536;

/// Does what the process's command line asks, with these `games`, and gives its exit status: 0 for
/// success, 1 for a failure, 2 for a mistake in the input, and 130 if a signal stopped it.
///
/// It takes the process over: it prints, catches Ctrl-C, and exits at once for `--help` or for
/// arguments that it cannot read.
///
/// ```no_run
/// fn main() -> std::process::ExitCode {
///     winrate::main(winrate::Registry::built_in())
/// }
/// ```
pub fn main(games: Registry) -> ExitCode {
    shell::name_program_as_started();
    let context = Context::new(games);
    // Where the limit stays, a program that finds no room says so when it is started.
    let _ = rlimit::increase_nofile_limit(OPEN_FILES);
    let done = console::unless_unread(commands::execute(&context));
    let Err(error) = done else { return ExitCode::SUCCESS };
    // A slow bot that is interrupted inside a move fails its game.
    if error.is::<Interrupted>() || error.is::<RunError>() && context.check().is_err() {
        return ExitCode::from(130);
    }
    console::error(shell::with_program(&format!("{error:#}")));
    let is_users =
        error.is::<InputError>() || matches!(error.downcast_ref(), Some(RunError::Input(_)));
    ExitCode::from(if is_users { 2 } else { 1 })
}

/// What a binding needs to play runs without the command. Nothing here is promised to stay.
#[doc(hidden)]
pub mod internal {
    pub use crate::context::{Context, Interrupted};
    pub use crate::output::write_tables;
    pub use crate::run::execute::{
        Destination, Event, Executor, NewRun, NewTuning, Resizing, StoredRun, StoredTuning,
    };
    pub use crate::run::execute::{NewAssay, StoredAssay};
    pub use crate::run::plan::Assay;
    pub use crate::run::plan::{Axis, Point, Question, Run, Trust, Typed, random_seed};
    pub use crate::run::shard::Shard;
    pub use crate::run::store::{Checkpoint, Folder, TuneCheckpoint};
}
