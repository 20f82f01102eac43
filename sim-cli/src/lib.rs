//! The `winrate` command, for any games: a binary of your own calls [`main`] with those it has.

mod arguments;
mod binding;
mod commands;
mod context;
mod counts;
mod dated;
mod draft;
mod files;
mod help;
mod human;
mod output;
mod process;
mod run;
mod shell;
mod signals;

use std::process::ExitCode;

pub use winrate_strategies::{Listing, Registry};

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
    ExitCode::from(process::run_command(games, std::env::args_os().collect()))
}

/// What a binding needs to play runs without the command. Nothing here is promised to stay.
#[doc(hidden)]
pub mod internal {
    pub use crate::binding::{call, draw, read_experiment};
    pub use crate::context::{Context, Host};
    pub use crate::output::{read_tables, write_tables};
    pub use crate::process::{is_users, run_command};
    pub use crate::run::execute::{Destination, Event, Executor, Request, Resizing, StoredRun};
    pub use crate::run::plan::{Point, Trust};
    pub use crate::run::store::Checkpoint;
}
