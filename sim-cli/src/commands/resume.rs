//! `winrate resume`.

use std::path::PathBuf;

use anyhow::Result;
use clap::Args;
use winrate_engine::InputError;

use super::conclude::{conclude, finish};
use super::tune::{self, Continuation, parse_rounds};
use crate::figures::counted;
use crate::folder::{Folder, Log, Record};
use crate::options::{Pace, Presentation, Trust, parse_count};
use crate::study::Shard;
use crate::{interrupt, playing};

/// Finish an interrupted run, or extend a finished one
#[derive(Args, Debug)]
#[command(after_help = "\
Examples:
  winrate resume results/long
  winrate resume results/long --games 10M")]
pub struct Resume {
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

impl Resume {
    pub fn execute(self) -> Result<()> {
        if self.tethered {
            interrupt::at_end_of_input();
        }
        if tune::is_in(&self.folder) {
            return self.resume_search();
        }
        // Before the folder is opened, which would make one where there is none.
        Record::read(&self.folder)?;
        if self.rounds.is_some() {
            let help = "extend a run with --games";
            return Err(InputError::new("only a search has rounds").with_help(help).into());
        }
        interrupt::flag();
        let folder = Folder::open(&self.folder)?;
        let stored = Record::read(&self.folder)?;
        let mut record = stored.clone();
        self.resize(&mut record)?;
        let mut tournaments = Vec::new();
        if !record.complete {
            record.check_trust(self.trust)?;
            tournaments = playing::prepare(&mut record)?;
            Log::take_up(&folder, &stored)?;
        }
        let saved = finish(&folder, &mut record, &tournaments, &self.pace)?;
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

    fn resize(&self, record: &mut Record) -> Result<(), InputError> {
        let refusal = |cause: &str, help: &str| Err(InputError::new(cause).with_help(help));
        let mut study = record.study.clone();
        study.games = self.games.unwrap_or(study.games);
        study.shard = self.shard.or(study.shard);
        if study == record.study {
            return Ok(());
        }
        if record.study.shard.is_some() {
            let help = "merge the shards, and extend the merged folder";
            return refusal("a shard cannot change its part of the run", help);
        }
        if study.shard.is_some() && (record.games_played() > 0 || study.experiment.compares) {
            let help = "make a folder with `winrate run --plan`, and give each shard a copy";
            return refusal("only a planned run with no games played can become a shard", help);
        }
        let points = study.points()?;
        if points.iter().zip(&record.tallies).any(|(point, tally)| point.blocks.end < tally.blocks)
        {
            let cause = format!("each match-up has had more than {}", counted(study.games, "game"));
            return refusal(&cause, "give a larger --games, or none");
        }
        (record.study, record.points) = (study, points);
        // So that a record which needs no more games is still written with its new size.
        record.complete = false;
        Ok(())
    }
}
