//! The commands as functions, for another language. The words are those of a command line.

use std::ffi::OsString;

use anyhow::Result;
use clap::Parser;
use winrate_engine::Seat;
use winrate_engine::scene::Scene;
use winrate_strategies::internal::Experiment;

use crate::arguments::{Defaults, Lineup, Start};
use crate::commands;
use crate::context::Context;
use crate::human::terminal;
use crate::output::hosted;

#[derive(Parser)]
#[command(name = "winrate")]
struct Table {
    #[command(flatten)]
    lineup: Lineup,
    #[command(flatten)]
    start: Start,
}

fn as_guest<T>(context: &Context, work: impl FnOnce() -> T) -> T {
    hosted::redirect(context.host.clone());
    let done = work();
    hosted::redirect(None);
    done
}

fn with_program(words: Vec<OsString>) -> Vec<OsString> {
    [vec!["winrate".into()], words].concat()
}

/// Does what the words after `winrate` ask, and says all to the context's host.
pub fn call(words: Vec<OsString>, context: &Context) -> Result<()> {
    as_guest(context, || commands::execute(with_program(words), context))
}

/// Reads a game, its bots, its settings and `--from`. With no bot, its strongest fast one plays.
pub fn read_experiment(words: Vec<OsString>, context: &Context) -> Result<Experiment> {
    let Table { lineup, start } = Table::try_parse_from(with_program(words))?;
    Ok(as_guest(context, || lineup.starting(&start, Defaults::Strongest, context))?.1)
}

/// What a seat sees, as plain text. The experiment's bots are in the order of the seats.
pub fn draw(scene: &Scene, experiment: &Experiment, seat: Seat) -> String {
    let mut text = Vec::new();
    terminal::draw_table(&mut text, scene, experiment, seat, true).expect("memory takes any text");
    anstream::adapter::strip_str(&String::from_utf8_lossy(&text)).to_string()
}
