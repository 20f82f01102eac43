//! What every command that starts a run shares: from a record with no games to results in a folder.

use std::path::PathBuf;

use anyhow::Result;
use clap::Args;
use winrate_engine::internal::Verdict;

use super::conclude::{announce, conclude, finish};
use crate::folder::{Folder, Log, Record};
use crate::options::{Destination, Pace, Presentation, Trust};
use crate::study::Study;
use crate::{interrupt, playing, terminal};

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
    pub record: Record,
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
        let Order { mut record, seed, inputs, is_plan } = order;
        let mut tournaments = playing::prepare(&mut record)?;
        interrupt::flag();
        let folder = Folder::at(&self.destination, &record.study.experiment.game)?;
        if self.destination.force {
            // A plan may be for machines that alone have its programs.
            if folder.first_result_file().is_some() && !is_plan {
                playing::try_out(&record.study.experiment, &*tournaments[0])?;
            }
            folder.clear_for_run(&record, &inputs)?;
        } else if let Some(stored) = same_run_in(&folder, &record, seed)? {
            let wanted = std::mem::replace(&mut record, stored);
            if wanted.study.experiment.seed == record.study.experiment.seed {
                record.notices = wanted.notices;
            } else {
                tournaments = playing::prepare(&mut record)?;
            }
            if !record.complete {
                Log::take_up(&folder, &record)?;
            }
        }
        if is_plan && !record.complete {
            record.notices.iter().for_each(terminal::warn);
            record.write(&folder)?;
            announce(&record, "Planned");
            terminal::say(format!("The plan is in {}", folder.path().display()));
            return Ok(None);
        }
        let saved = finish(&folder, &mut record, &tournaments, &self.pace)?;
        if !is_plan {
            conclude(&folder, &saved, &self.presentation, Trust::TYPED)?;
        }
        Ok(saved.findings.record.verdict())
    }
}

/// The run that `folder` holds, if it is the one that is `wanted`. Any other is refused.
fn same_run_in(folder: &Folder, wanted: &Record, seed: Option<u64>) -> Result<Option<Record>> {
    let Some(file) = folder.first_result_file() else { return Ok(None) };
    let path = folder.path().to_string_lossy();
    let refusal = |cause: String, way_on: &str| Err(Folder::refusal(cause, way_on).into());
    if !Record::is_in(folder.path()) {
        return refusal(format!("{path} holds a {file} already"), "");
    }
    let stored = Record::read(folder.path())?;
    let mut study = wanted.study.clone();
    study.experiment.seed = seed.unwrap_or(stored.study.experiment.seed);
    let resume = folder.resume_command(&stored.study.experiment);
    match stored.study.difference(&study) {
        None if study.experiment.runs_program() => refusal(
            format!("{path} holds results of a program, which may have changed since"),
            &format!("go on with `{resume}`, "),
        ),
        None => Ok(Some(stored)),
        Some(difference) => {
            let games = study.games;
            let is_longer = games > stored.study.games
                && study.shard.is_none()
                && stored.study == Study { games: stored.study.games, ..study };
            let extend = format!("extend it with `{resume} --games {games}`, ");
            let cause = format!("{path} holds other results: they differ in {difference}");
            refusal(cause, if is_longer { &extend } else { "" })
        }
    }
}
