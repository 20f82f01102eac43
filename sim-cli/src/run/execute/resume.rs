//! Goes on with the run that a folder holds.

use std::path::Path;

use anyhow::Result;
use winrate_engine::InputError;

use super::executor::{Executor, StoredRun};
use crate::counts::counted;
use crate::run::plan::Trust;
use crate::run::shard::Shard;
use crate::run::store::{Checkpoint, Log};
use crate::shell;

/// How a stored run changes its size. By default it does not.
#[derive(Clone, Copy, Debug, Default)]
pub struct Resizing {
    /// The games that each match-up is to have in all.
    pub games: Option<u64>,
    /// The part of a planned run that this folder is to play.
    pub shard: Option<Shard>,
}

impl Executor<'_> {
    /// Finishes an interrupted run, or extends a finished one.
    pub fn resume(mut self, path: &Path, resizing: Resizing, trust: Trust) -> Result<StoredRun> {
        // Before the folder is opened, which would make one where there is none.
        Checkpoint::read(path)?;
        let folder = self.open(path)?;
        let stored = Checkpoint::read(path)?;
        let mut checkpoint = stored.clone();
        resizing.apply(&mut checkpoint)?;
        let mut tournaments = Vec::new();
        if !checkpoint.complete {
            checkpoint.check_trust(trust)?;
            tournaments = checkpoint.prepare(self.context)?;
            Log::take_up(&folder, &stored)?;
        }
        self.finish(folder, checkpoint, &tournaments)
    }
}

impl Resizing {
    fn apply(self, checkpoint: &mut Checkpoint) -> Result<(), InputError> {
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
            let plan = shell::command(["run", "--plan"]);
            let help = format!("make a folder with `{plan}`, and give each shard a copy");
            return refusal("only a planned run with no games played can become a shard", &help);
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
