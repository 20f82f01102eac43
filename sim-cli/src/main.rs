//! The `winrate` command.

mod commands;
mod figures;
mod files;
mod findings;
mod folder;
mod interrupt;
mod options;
mod play;
mod playing;
mod report;
mod study;
mod terminal;

use std::io;
use std::process::ExitCode;

use clap::Parser;
use winrate_engine::{InputError, RunError};

use interrupt::Interrupted;

fn main() -> ExitCode {
    let Err(error) = commands::Cli::parse().execute() else { return ExitCode::SUCCESS };
    // A slow bot that is interrupted inside a move fails its game.
    if error.is::<Interrupted>() || error.is::<RunError>() && interrupt::check().is_err() {
        return ExitCode::from(130);
    }
    if error.downcast_ref::<io::Error>().is_some_and(|e| e.kind() == io::ErrorKind::BrokenPipe) {
        return ExitCode::SUCCESS;
    }
    terminal::error(format_args!("{error:#}"));
    let is_users =
        error.is::<InputError>() || matches!(error.downcast_ref(), Some(RunError::Input(_)));
    ExitCode::from(if is_users { 2 } else { 1 })
}
