//! Joins the shards of a run.

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};

use anyhow::Result;
use winrate_engine::InputError;
use winrate_engine::internal::listed;

use super::executor::{Destination, Executor, StoredRun};
use super::uptake::uptake;
use crate::run::shard::Shard;
use crate::run::store::{Checkpoint, Folder, ShardLog, join_logs};
use crate::shell;

/// An error names this many shards, and counts the rest.
const MOST_NAMED: usize = 12;

impl Executor<'_> {
    /// Writes the folder that one machine would have, from the folders of `shards` in any order.
    pub fn merge(mut self, shards: &[PathBuf], destination: &Destination) -> Result<StoredRun> {
        let mut sum =
            Sum::like(shards.first().ok_or(InputError::new("there is no shard to merge"))?)?;
        for path in shards {
            sum.add(path)?;
            self.context.check()?;
        }
        sum.check_whole()?;
        let Sum { mut checkpoint, finished, .. } = sum;
        checkpoint.uptake = uptake(&checkpoint, self.context)?;

        let folder = self.open_at(destination, &checkpoint.run.experiment.game)?;
        make_room(&folder, &checkpoint, shards, destination)?;
        if checkpoint.run.logs_games {
            checkpoint.log = join_logs(&folder, finished.values().flatten())?;
        }
        checkpoint.complete = true;
        self.tell_notices(&checkpoint.notices);
        let stale = self.save(&folder, &checkpoint)?;
        Ok(StoredRun { folder, checkpoint, stale })
    }
}

fn make_room(
    folder: &Folder,
    checkpoint: &Checkpoint,
    shards: &[PathBuf],
    destination: &Destination,
) -> Result<()> {
    let out = folder.path();
    let refusal = |cause: &str, help: &str| {
        Err(InputError::new(format!("{} {cause}", out.display())).with_help(help).into())
    };
    let real_out = out.canonicalize().ok();
    if shards.iter().any(|shard| shard.canonicalize().ok() == real_out) {
        return refusal("is one of the shards", "give another --out");
    }
    if Checkpoint::read(out).is_ok_and(|stored| stored.run == checkpoint.run) {
        return folder.remove_report();
    }
    if folder.first_result_file().is_some() && !destination.replaces {
        return refusal(
            "holds other results",
            "give another --out, or add --force to replace them",
        );
    }
    folder.clear_for_run(checkpoint, &[])?;
    // So that a merge that is cut short can be repeated.
    checkpoint.unplayed_copy()?.write(folder)
}

/// The shards so far, added up. Only one is in memory at a time.
struct Sum<'a> {
    checkpoint: Checkpoint,
    first: &'a Path,
    count: u64,
    finished: BTreeMap<u64, Option<ShardLog>>,
    unfinished: BTreeMap<u64, &'a Path>,
}

/// A folder's checkpoint as part of the whole run, and which part.
fn read_shard(path: &Path) -> Result<(Checkpoint, Shard), InputError> {
    let mut checkpoint = Checkpoint::read(path)?;
    let shard = checkpoint.run.shard.take().ok_or_else(|| {
        InputError::new(format!("{} is no shard", path.display()))
            .with_help("give only folders that were played with --shard")
    })?;
    Ok((checkpoint, shard))
}

impl<'a> Sum<'a> {
    fn like(first: &'a Path) -> Result<Sum<'a>, InputError> {
        let (shard, Shard { count, .. }) = read_shard(first)?;
        let checkpoint = shard.unplayed_copy()?;
        Ok(Sum { checkpoint, first, count, finished: BTreeMap::new(), unfinished: BTreeMap::new() })
    }

    fn add(&mut self, path: &'a Path) -> Result<()> {
        let (checkpoint, Shard { number, count }) = read_shard(path)?;
        let difference = self.checkpoint.run.difference(&checkpoint.run).or_else(|| {
            (count != self.count).then(|| format!("the shards' count ({} and {count})", self.count))
        });
        if let Some(difference) = difference {
            let (first, path) = (self.first.display(), path.display());
            let cause =
                format!("{first} and {path} are not of one run: they differ in {difference}");
            return Err(InputError::new(cause).with_help("merge the shards of one command").into());
        }
        if !checkpoint.complete {
            self.unfinished.insert(number, path);
        } else if !self.finished.contains_key(&number) {
            let log =
                checkpoint.run.logs_games.then(|| ShardLog::of(path, &checkpoint)).transpose()?;
            self.checkpoint
                .tallies
                .iter_mut()
                .zip(&checkpoint.tallies)
                .for_each(|(sum, t)| sum.merge(t));
            if number == 1 {
                self.checkpoint.typed = checkpoint.typed;
            }
            self.finished.insert(number, log);
        }
        Ok(())
    }

    fn check_whole(&self) -> Result<(), InputError> {
        let lacking = (1..=self.count).filter(|number| !self.finished.contains_key(number));
        let mut faults: Vec<String> = (lacking.clone().take(MOST_NAMED))
            .map(|number| match self.unfinished.get(&number) {
                Some(path) => {
                    format!("shard {number}/{} in {} is unfinished", self.count, path.display())
                }
                None => format!("shard {number}/{} is missing", self.count),
            })
            .collect();
        if faults.is_empty() {
            return Ok(());
        }
        let more = lacking.count() - faults.len();
        faults.extend((more > 0).then(|| format!("so are {more} more")));
        let resume = shell::command(["resume"]);
        Err(InputError::new(listed(faults, "and")).with_help(format!(
            "play those shards, or finish them with `{resume}`, and merge again"
        )))
    }
}
