//! From a run that is asked for to a folder that holds it.

use anyhow::Result;

use super::executor::{Destination, Executor, Request, StoredRun};
use super::trial::try_out;
use crate::run::plan::Run;
use crate::run::store::{Checkpoint, Folder, Log};

/// What is done with a new run.
#[derive(Clone, Copy, PartialEq)]
enum Intent {
    Play,
    Plan,
}

impl Executor<'_> {
    /// Checks all that can be wrong with a run, and only then plays it.
    pub fn start(self, new: Request<Run>, destination: &Destination) -> Result<StoredRun> {
        self.take_on(new, destination, Intent::Play)
    }

    /// Checks a run and stores it, to be resumed here or anywhere.
    pub fn plan(self, new: Request<Run>, destination: &Destination) -> Result<StoredRun> {
        self.take_on(new, destination, Intent::Plan)
    }

    fn take_on(
        mut self,
        new: Request<Run>,
        destination: &Destination,
        intent: Intent,
    ) -> Result<StoredRun> {
        let (Request { asked: run, typed, has_chosen_seed, inputs }, context) = (new, self.context);
        let mut checkpoint = Checkpoint::new(run, typed, context)?;
        let mut tournaments = checkpoint.prepare(context)?;
        let folder = self.open_at(destination, &checkpoint.run.experiment.game)?;
        if destination.replaces {
            // A plan may be for machines that alone have its programs.
            if folder.first_result_file().is_some() && intent == Intent::Play {
                try_out(&checkpoint.run.experiment, &*tournaments[0], context)?;
            }
            folder.clear_for_run(&checkpoint, &inputs)?;
        } else if let Some(stored) = same_run_in(&folder, &checkpoint, has_chosen_seed)? {
            let wanted = std::mem::replace(&mut checkpoint, stored);
            if wanted.run.experiment.seed == checkpoint.run.experiment.seed {
                checkpoint.notices = wanted.notices;
            } else {
                tournaments = checkpoint.prepare(context)?;
            }
            if !checkpoint.complete {
                Log::take_up(&folder, &checkpoint)?;
            }
        }
        if intent == Intent::Plan && !checkpoint.complete {
            self.tell_notices(&checkpoint.notices);
            checkpoint.write(&folder)?;
            return Ok(StoredRun { folder, checkpoint, stale: None });
        }
        self.finish(folder, checkpoint, &tournaments)
    }
}

/// The run that `folder` holds, if it is the one that is `wanted`. Any other is refused.
fn same_run_in(
    folder: &Folder,
    wanted: &Checkpoint,
    has_chosen_seed: bool,
) -> Result<Option<Checkpoint>> {
    let Some(file) = folder.first_result_file() else { return Ok(None) };
    let path = folder.path().to_string_lossy();
    if !Checkpoint::is_in(folder.path()) {
        return Err(folder.refusal_for_file(file).into());
    }
    let stored = Checkpoint::read(folder.path())?;
    let mut run = wanted.run.clone();
    if !has_chosen_seed {
        run.experiment.seed = stored.run.experiment.seed;
    }
    let resume = folder.resume_command(&stored.run.experiment);
    match stored.run.difference(&run) {
        None if run.experiment.runs_program() => {
            Err(folder.refusal_for_program(&run.experiment).into())
        }
        None => Ok(Some(stored)),
        Some(difference) => {
            let games = run.games;
            let is_longer = games > stored.run.games
                && run.shard.is_none()
                && stored.run == Run { games: stored.run.games, ..run };
            let extend = format!("extend it with `{resume} --games {games}`, ");
            let cause = format!("{path} holds other results: they differ in {difference}");
            Err(Folder::refusal(cause, if is_longer { &extend } else { "" }).into())
        }
    }
}
