//! A command that has the process to itself.

use std::ffi::OsString;
use std::path::Path;

use winrate_engine::{InputError, RunError};
use winrate_strategies::Registry;

use crate::context::{Context, Interrupted};
use crate::output::console;
use crate::{commands, shell};

/// Enough for the pipes of every program on the most threads.
const OPEN_FILES: u64 = 65_536;

/// Does what `main` does, for this command line, and gives the exit status.
pub fn run_command(games: Registry, words: Vec<OsString>) -> u8 {
    words.iter().take(1).for_each(|path| shell::name_program_as_started(Path::new(path)));
    let context = Context::new(games);
    // Where the limit stays, a program that finds no room says so when it is started.
    let _ = rlimit::increase_nofile_limit(OPEN_FILES);
    let done = console::unless_unread(commands::execute(words, &context));
    let Err(error) = done else { return 0 };
    if let Some(error) = error.downcast_ref::<clap::Error>() {
        error.exit();
    }
    // A slow bot that is interrupted inside a move fails its game.
    if error.is::<Interrupted>() || error.is::<RunError>() && context.check().is_err() {
        return 130;
    }
    console::error(shell::with_program(&format!("{error:#}")));
    if is_users(&error) { 2 } else { 1 }
}

/// Whether a command has failed by a mistake in its input.
pub fn is_users(error: &anyhow::Error) -> bool {
    let is_unread = error.is::<clap::Error>() || error.is::<InputError>();
    is_unread || matches!(error.downcast_ref(), Some(RunError::Input(_)))
}
