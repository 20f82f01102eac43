//! `winrate resume`.

use std::path::PathBuf;

use anyhow::Result;
use clap::Args;
use winrate_engine::InputError;

use crate::arguments::{Pace, Presentation, TrustOption, parse_count, parse_rounds};
use crate::context::Context;
use crate::output::{cards, training, tuning};
use crate::run::execute::Resizing;
use crate::run::shard::Shard;
use crate::run::store::{AssayCheckpoint, Checkpoint, TrainCheckpoint, TuneCheckpoint};
use crate::signals;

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
    /// Go on until each match-up or card has this many games, or a training has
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
    trust: TrustOption,
    #[command(flatten)]
    presentation: Presentation,
    #[command(flatten)]
    pace: Pace,
}

impl Arguments {
    pub fn execute(self, context: &Context) -> Result<()> {
        signals::catch(context);
        if self.tethered {
            signals::stop_at_end_of_input(context);
        }
        if TuneCheckpoint::is_in(&self.folder) {
            return self.resume_tuning(context);
        }
        if TrainCheckpoint::is_in(&self.folder) {
            return self.resume_training(context);
        }
        if AssayCheckpoint::is_in(&self.folder) {
            return self.resume_assay(context);
        }
        if self.rounds.is_some() {
            Checkpoint::read(&self.folder)?;
            let help = "extend a run with --games";
            return Err(InputError::new("only a search has rounds").with_help(help).into());
        }
        let (resizing, trust) =
            (Resizing { games: self.games, shard: self.shard }, self.trust.trust());
        let stored = self.pace.executor(context).resume(&self.folder, resizing, trust)?;
        self.presentation.conclude(&stored, trust, context)
    }

    fn resume_training(&self, context: &Context) -> Result<()> {
        let Presentation { format, report, strict } = self.presentation;
        if self.rounds.is_some() || self.shard.is_some() || report {
            let cause = "a training takes no --rounds, --shard or --report";
            return Err(InputError::new(cause).with_help("extend it with --games").into());
        }
        let stored = self.pace.executor(context).resume_training(&self.folder, self.games)?;
        training::conclude(&stored, Some(format), strict)
    }

    fn resume_assay(&self, context: &Context) -> Result<()> {
        let Presentation { format, report, strict } = self.presentation;
        if self.rounds.is_some() || self.shard.is_some() || report {
            let cause = "a table of cards takes no --rounds, --shard or --report";
            return Err(InputError::new(cause).with_help("extend it with --games").into());
        }
        let executor = self.pace.executor(context);
        let stored = executor.resume_assay(&self.folder, self.games, self.trust.trust())?;
        cards::conclude(&stored, format, strict)
    }

    fn resume_tuning(&self, context: &Context) -> Result<()> {
        let Presentation { format, report, strict } = self.presentation;
        if self.games.is_some() || self.shard.is_some() || report {
            let cause = "a search takes no --games, --shard or --report";
            return Err(InputError::new(cause).with_help("extend it with --rounds").into());
        }
        let executor = self.pace.executor(context);
        let stored = executor.resume_tuning(&self.folder, self.rounds, self.trust.trust())?;
        tuning::conclude(&stored, format, strict)
    }
}
