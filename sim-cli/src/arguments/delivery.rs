//! What every command that starts a run shares: from a checkpoint with no games to results in a folder.

use std::path::PathBuf;

use anyhow::Result;
use clap::Args;
use winrate_engine::internal::Verdict;

use crate::arguments::{Destination, Pace, Presentation, Trust};
use crate::interrupt;
use crate::output::conclusion::{announce, conclude, finish};
use crate::output::console;
use crate::run::execute;
use crate::run::plan::Run;
use crate::run::store::{Checkpoint, Folder, Log};

/// Where a run goes, how it is played, and how it is shown.
#[derive(Args, Debug)]
pub struct Delivery {
    #[command(flatten)]
    destination: Destination,
    #[command(flatten)]
    presentation: Presentation,
    #[command(flatten)]
    pace: Pace,
}

/// A run that has been asked for.
pub struct Order {
    /// With no games played.
    pub checkpoint: Checkpoint,
    /// The seed, if the user chose it. Otherwise a folder that holds the same run lends its own.
    pub seed: Option<u64>,
    /// The files that it was read from.
    pub inputs: Vec<PathBuf>,
    /// Whether it is only to be checked and stored.
    pub is_plan: bool,
}

impl Delivery {
    /// Checks all that can be wrong with a run, and only then plays it. Gives a comparison's verdict.
    pub fn deliver(&self, order: Order) -> Result<Option<Verdict>> {
        let Order { mut checkpoint, seed, inputs, is_plan } = order;
        let mut tournaments = execute::prepare(&mut checkpoint)?;
        interrupt::flag();
        let folder = Folder::at(&self.destination, &checkpoint.run.experiment.game)?;
        if self.destination.force {
            // A plan may be for machines that alone have its programs.
            if folder.first_result_file().is_some() && !is_plan {
                execute::try_out(&checkpoint.run.experiment, &*tournaments[0])?;
            }
            folder.clear_for_run(&checkpoint, &inputs)?;
        } else if let Some(stored) = same_run_in(&folder, &checkpoint, seed)? {
            let wanted = std::mem::replace(&mut checkpoint, stored);
            if wanted.run.experiment.seed == checkpoint.run.experiment.seed {
                checkpoint.notices = wanted.notices;
            } else {
                tournaments = execute::prepare(&mut checkpoint)?;
            }
            if !checkpoint.complete {
                Log::take_up(&folder, &checkpoint)?;
            }
        }
        if is_plan && !checkpoint.complete {
            checkpoint.notices.iter().for_each(console::warn);
            checkpoint.write(&folder)?;
            announce(&checkpoint, "Planned");
            console::say(format!("The plan is in {}", folder.path().display()));
            return Ok(None);
        }
        let saved = finish(&folder, &mut checkpoint, &tournaments, &self.pace)?;
        if !is_plan {
            conclude(&folder, &saved, &self.presentation, Trust::TYPED)?;
        }
        Ok(saved.findings.checkpoint.verdict())
    }
}

/// The run that `folder` holds, if it is the one that is `wanted`. Any other is refused.
fn same_run_in(
    folder: &Folder,
    wanted: &Checkpoint,
    seed: Option<u64>,
) -> Result<Option<Checkpoint>> {
    let Some(file) = folder.first_result_file() else { return Ok(None) };
    let path = folder.path().to_string_lossy();
    let refusal = |cause: String, way_on: &str| Err(Folder::refusal(cause, way_on).into());
    if !Checkpoint::is_in(folder.path()) {
        return refusal(format!("{path} holds a {file} already"), "");
    }
    let stored = Checkpoint::read(folder.path())?;
    let mut run = wanted.run.clone();
    run.experiment.seed = seed.unwrap_or(stored.run.experiment.seed);
    let resume = folder.resume_command(&stored.run.experiment);
    match stored.run.difference(&run) {
        None if run.experiment.runs_program() => refusal(
            format!("{path} holds results of a program, which may have changed since"),
            &format!("go on with `{resume}`, "),
        ),
        None => Ok(Some(stored)),
        Some(difference) => {
            let games = run.games;
            let is_longer = games > stored.run.games
                && run.shard.is_none()
                && stored.run == Run { games: stored.run.games, ..run };
            let extend = format!("extend it with `{resume} --games {games}`, ");
            let cause = format!("{path} holds other results: they differ in {difference}");
            refusal(cause, if is_longer { &extend } else { "" })
        }
    }
}
