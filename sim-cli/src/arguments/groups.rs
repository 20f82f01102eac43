//! The groups of options that several commands share.

use std::path::PathBuf;

use clap::{Args, ValueEnum};
use winrate_engine::InputError;
use winrate_engine::internal::{MAX_THREADS, all_cores, listed};
use winrate_strategies::internal::Experiment;

/// Seeds that are picked at random stay below this, so that JavaScript reads them exactly.
const RANDOM_SEEDS: u64 = 1 << 53;

/// A seed for a run that was given none.
pub fn random_seed() -> u64 {
    rand::random_range(0..RANDOM_SEEDS)
}

/// How the games are played. None of it changes a result.
#[derive(Args, Clone, Debug, Default)]
pub struct Pace {
    /// The threads to play on [default: all cores]
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u16).range(1..=MAX_THREADS as i64))]
    threads: Option<u16>,
    /// Show no progress
    #[arg(long, short)]
    pub quiet: bool,
}

impl Pace {
    /// The threads to play on.
    pub fn threads(&self) -> usize {
        self.threads.map_or_else(all_cores, usize::from)
    }
}

/// Where the results go.
#[derive(Args, Clone, Debug)]
pub struct Destination {
    /// The result folder. One that holds the same experiment is finished
    /// [default: results/GAME-DATE-TIME]
    #[arg(long, value_name = "DIR")]
    pub out: Option<PathBuf>,
    /// Replace other results in that folder. Files that winrate did not write stay
    #[arg(long, requires = "out")]
    pub force: bool,
}

/// The form of the results on standard output.
#[derive(ValueEnum, Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Format {
    /// For people
    #[default]
    Table,
    /// The main table, as in standings.csv or sweep.csv
    Csv,
    /// One object, for scripts
    Json,
}

/// What is made of the results.
#[derive(Args, Clone, Debug)]
pub struct Presentation {
    /// The form of the results on standard output
    #[arg(long, value_enum, default_value_t, ignore_case = true)]
    pub format: Format,
    /// Also write report.html, stats.csv and acquired.csv
    #[arg(long)]
    pub report: bool,
    /// Exit with 1 if any game was forfeited or unfinished
    #[arg(long)]
    pub strict: bool,
}

/// Leave to run what a folder holds.
#[derive(Args, Clone, Copy, Debug)]
pub struct Trust {
    /// Run the programs (`exec:`) whose commands are stored in the folder
    #[arg(long)]
    pub allow_exec: bool,
}

impl Trust {
    /// For programs that the user has named in this very command.
    pub const TYPED: Trust = Trust { allow_exec: true };

    /// Refuses a stored experiment that runs programs, unless the user allows them.
    pub fn check(self, stored: &Experiment) -> Result<(), InputError> {
        if self.allow_exec || !stored.runs_program() {
            return Ok(());
        }
        let programs = stored.recipes().filter(|bot| bot.runs_program()).map(|bot| {
            let command = bot.program.as_ref().map_or("", |program| &program.command);
            format!("the bot {} is a program, stored as `{command}`", bot.name)
        });
        Err(InputError::new(listed(programs, "and"))
            .with_help("if you trust all the stored commands, add --allow-exec"))
    }
}
