//! The `winrate` command.

mod arguments;
mod commands;
mod files;
mod human;
mod interrupt;
mod output;
mod run;

use std::process::ExitCode;

use clap::Parser;
use winrate_engine::{InputError, RunError};

use interrupt::Interrupted;
use output::console;

/// Enough for the pipes of every program on the most threads.
const OPEN_FILES: u64 = 65_536;

/// Does what the command line asks.
pub fn main() -> ExitCode {
    // Where the limit stays, a program that finds no room says so when it is started.
    let _ = rlimit::increase_nofile_limit(OPEN_FILES);
    let done = console::unless_unread(commands::Cli::parse().execute());
    let Err(error) = done else { return ExitCode::SUCCESS };
    // A slow bot that is interrupted inside a move fails its game.
    if error.is::<Interrupted>() || error.is::<RunError>() && interrupt::check().is_err() {
        return ExitCode::from(130);
    }
    console::error(format_args!("{error:#}"));
    let is_users =
        error.is::<InputError>() || matches!(error.downcast_ref(), Some(RunError::Input(_)));
    ExitCode::from(if is_users { 2 } else { 1 })
}
