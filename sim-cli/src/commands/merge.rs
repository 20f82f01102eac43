//! `winrate merge`.

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};

use anyhow::Result;
use clap::Args;
use winrate_engine::InputError;
use winrate_engine::internal::listed;

use crate::arguments::{Presentation, Trust};
use crate::interrupt;
use crate::output::conclusion::conclude;
use crate::output::console;
use crate::run::execute;
use crate::run::shard::Shard;
use crate::run::store::{Checkpoint, Folder, ShardLog, join_logs};

/// An error names this many shards, and counts the rest.
const MOST_NAMED: usize = 12;

/// Join the shards of a run into the folder that one machine would have written
#[derive(Args, Debug)]
#[command(after_help = "Example:\n  winrate merge parts/* --out joined")]
pub struct Arguments {
    /// The shards' folders, in any order
    #[arg(value_name = "DIR", required = true)]
    shards: Vec<PathBuf>,
    /// The result folder
    #[arg(long, value_name = "DIR")]
    out: PathBuf,
    /// Replace other results in that folder. Files that winrate did not write stay
    #[arg(long)]
    force: bool,
    #[command(flatten)]
    trust: Trust,
    #[command(flatten)]
    presentation: Presentation,
}

impl Arguments {
    pub fn execute(self) -> Result<()> {
        let mut sum = Sum::like(&self.shards[0])?;
        self.shards.iter().try_for_each(|path| sum.add(path))?;
        sum.check_whole()?;
        let Sum { mut checkpoint, finished, .. } = sum;

        interrupt::flag();
        let folder = Folder::open(&self.out)?;
        self.make_room(&folder, &checkpoint)?;
        if checkpoint.run.logs_games {
            checkpoint.log = join_logs(&folder, finished.values().flatten())?;
        }
        checkpoint.complete = true;
        checkpoint.notices.iter().for_each(console::warn);
        let saved = execute::save(&folder, &checkpoint)?;
        conclude(&folder, &saved, &self.presentation, self.trust)
    }

    fn make_room(&self, folder: &Folder, checkpoint: &Checkpoint) -> Result<()> {
        let refusal = |cause: &str, help: &str| {
            Err(InputError::new(format!("{} {cause}", self.out.display())).with_help(help).into())
        };
        let real_out = self.out.canonicalize().ok();
        if self.shards.iter().any(|shard| shard.canonicalize().ok() == real_out) {
            return refusal("is one of the shards", "give another --out");
        }
        if Checkpoint::read(&self.out).is_ok_and(|stored| stored.run == checkpoint.run) {
            return folder.remove_report();
        }
        if folder.first_result_file().is_some() && !self.force {
            return refusal(
                "holds other results",
                "give another --out, or add --force to replace them",
            );
        }
        folder.clear_for_run(checkpoint, &[])?;
        // So that a merge that is cut short can be repeated.
        checkpoint.unplayed_copy()?.write(folder)
    }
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
        Err(InputError::new(listed(faults, "and"))
            .with_help("play those shards, or finish them with `winrate resume`, and merge again"))
    }
}
