//! `winrate resume`.

use std::path::PathBuf;

use anyhow::Result;
use clap::Args;
use winrate_engine::InputError;

use super::tune::{self, Continuation, parse_rounds};
use crate::arguments::{Pace, Presentation, Trust, parse_count};
use crate::interrupt;
use crate::output::conclusion::{conclude, finish};
use crate::output::numbers::counted;
use crate::run::execute;
use crate::run::shard::Shard;
use crate::run::store::{Checkpoint, Folder, Log};

/// Finish an interrupted run, or extend a finished one
#[derive(Args, Debug)]
#[command(after_help = "\
Examples:
  winrate resume results/long
  winrate resume results/long --games 10M")]
pub struct Arguments {
    /// The result folder
    #[arg(value_name = "DIR")]
    folder: PathBuf,
    /// Go on until each match-up has this many games
    #[arg(long, value_name = "N", value_parser = parse_count, allow_negative_numbers = true)]
    games: Option<u64>,
    /// Go on until a search by `tune` has this many rounds
    #[arg(long, value_name = "N", value_parser = parse_rounds)]
    rounds: Option<u32>,
    /// In a copy of a folder made with --plan, play only part I of N
    #[arg(long, value_name = "I/N")]
    shard: Option<Shard>,
    /// Stop when standard input ends, so that a shard does not outlive whatever started it
    #[arg(long, hide = true)]
    tethered: bool,
    #[command(flatten)]
    trust: Trust,
    #[command(flatten)]
    presentation: Presentation,
    #[command(flatten)]
    pace: Pace,
}

impl Arguments {
    pub fn execute(self) -> Result<()> {
        if self.tethered {
            interrupt::at_end_of_input();
        }
        if tune::is_in(&self.folder) {
            return self.resume_search();
        }
        // Before the folder is opened, which would make one where there is none.
        Checkpoint::read(&self.folder)?;
        if self.rounds.is_some() {
            let help = "extend a run with --games";
            return Err(InputError::new("only a search has rounds").with_help(help).into());
        }
        interrupt::flag();
        let folder = Folder::open(&self.folder)?;
        let stored = Checkpoint::read(&self.folder)?;
        let mut checkpoint = stored.clone();
        self.resize(&mut checkpoint)?;
        let mut tournaments = Vec::new();
        if !checkpoint.complete {
            checkpoint.check_trust(self.trust)?;
            tournaments = execute::prepare(&mut checkpoint)?;
            Log::take_up(&folder, &stored)?;
        }
        let saved = finish(&folder, &mut checkpoint, &tournaments, &self.pace)?;
        conclude(&folder, &saved, &self.presentation, self.trust)
    }

    fn resume_search(&self) -> Result<()> {
        let Presentation { format, report, strict } = self.presentation;
        if self.games.is_some() || self.shard.is_some() || report {
            let cause = "a search takes no --games, --shard or --report";
            return Err(InputError::new(cause).with_help("extend it with --rounds").into());
        }
        let (rounds, trust, pace) = (self.rounds, self.trust, &self.pace);
        tune::resume(&self.folder, &Continuation { rounds, trust, format, strict, pace })
    }

    fn resize(&self, checkpoint: &mut Checkpoint) -> Result<(), InputError> {
        let refusal = |cause: &str, help: &str| Err(InputError::new(cause).with_help(help));
        let mut run = checkpoint.run.clone();
        run.games = self.games.unwrap_or(run.games);
        run.shard = self.shard.or(run.shard);
        if run == checkpoint.run {
            return Ok(());
        }
        if checkpoint.run.shard.is_some() {
            let help = "merge the shards, and extend the merged folder";
            return refusal("a shard cannot change its part of the run", help);
        }
        if run.shard.is_some() && (checkpoint.games_played() > 0 || run.experiment.compares) {
            let help = "make a folder with `winrate run --plan`, and give each shard a copy";
            return refusal("only a planned run with no games played can become a shard", help);
        }
        let points = run.points()?;
        if points
            .iter()
            .zip(&checkpoint.tallies)
            .any(|(point, tally)| point.blocks.end < tally.blocks)
        {
            let cause = format!("each match-up has had more than {}", counted(run.games, "game"));
            return refusal(&cause, "give a larger --games, or none");
        }
        (checkpoint.run, checkpoint.points) = (run, points);
        // So that a checkpoint which needs no more games is still written with its new size.
        checkpoint.complete = false;
        Ok(())
    }
}
