//! Starts and resumes a search for a stronger strategy.

use std::path::Path;

use anyhow::Result;
use winrate_engine::InputError;
use winrate_strategies::internal::{Leader, Tuner, Tuning};

use super::executor::{Destination, Executor, Request};
use super::revision::check_revision;
use super::rounds;
use super::trial::try_out;
use crate::counts::counted;
use crate::run::plan::Trust;
use crate::run::store::{Folder, TuneCheckpoint};

/// A search whose checkpoint is in its folder.
pub struct StoredTuning {
    /// The folder, which stays locked until this is dropped.
    pub folder: Folder,
    /// How far the search has come.
    pub checkpoint: TuneCheckpoint,
    /// Its best strategies so far, the strongest first.
    pub leaders: Vec<Leader>,
    /// The deck that they name, if they name one.
    pub entry_file: Option<String>,
}

impl Executor<'_> {
    /// Checks all that can be wrong with a search, and only then plays its rounds.
    pub fn tune(mut self, new: Request<Tuning>, destination: &Destination) -> Result<StoredTuning> {
        let (Request { asked: tuning, typed, has_chosen_seed, inputs }, context) =
            (new, self.context);
        let game = context.games.find(&tuning.experiment.game)?;
        let mut tuner = game.tuner(&tuning, &context.stop)?;
        let mut checkpoint = TuneCheckpoint::new(tuning, typed, tuner.notices());
        self.tell_notices(&checkpoint.notices);
        context.check()?;

        let folder = self.open_at(destination, game.facts().name)?;
        if destination.replaces {
            let experiment = &checkpoint.tuning.experiment;
            if folder.first_result_file().is_some() {
                try_out(experiment, &*game.tournament(experiment, None, &context.stop)?, context)?;
            }
            folder.clear_for_search(&inputs)?;
        } else if let Some(stored) = same_search_in(&folder, &checkpoint.tuning, has_chosen_seed)? {
            checkpoint = stored;
            tuner = game.tuner(&checkpoint.tuning, &context.stop)?;
        }
        self.finish_tuning(folder, checkpoint, &tuner)
    }

    /// Goes on from the last round that a folder holds, to more `rounds` in all if they are given.
    pub fn resume_tuning(
        mut self,
        path: &Path,
        rounds: Option<u32>,
        trust: Trust,
    ) -> Result<StoredTuning> {
        let (folder, context) = (self.open(path)?, self.context);
        let mut checkpoint = TuneCheckpoint::read(path)?;
        if let Some(rounds) = rounds.filter(|&rounds| rounds != checkpoint.tuning.rounds) {
            if (rounds as usize) < checkpoint.search.rounds() {
                let cause =
                    format!("it has had {}", counted(checkpoint.search.rounds() as u64, "round"));
                return Err(InputError::new(cause)
                    .with_help("give a larger --rounds, or none")
                    .into());
            }
            (checkpoint.tuning.rounds, checkpoint.search.confirmation) = (rounds, None);
        }
        let experiment = &checkpoint.tuning.experiment;
        let game = context.games.find(&experiment.game)?;
        if checkpoint.search.confirmation.is_none() {
            trust.check(experiment)?;
            check_revision(game, experiment, &checkpoint.command())?;
        }
        let tuner = game.tuner(&checkpoint.tuning, &context.stop)?;
        self.finish_tuning(folder, checkpoint, &tuner)
    }

    fn finish_tuning(
        mut self,
        folder: Folder,
        mut checkpoint: TuneCheckpoint,
        tuner: &Tuner,
    ) -> Result<StoredTuning> {
        rounds::play(&mut self, &folder, &mut checkpoint, tuner)?;
        let (leaders, entry_file) =
            (tuner.leaders(&checkpoint.search), tuner.entry_file(&checkpoint.search));
        Ok(StoredTuning { folder, checkpoint, leaders, entry_file })
    }
}

/// The search that `folder` holds, if it is the one that is `wanted`. Anything else is refused.
fn same_search_in(
    folder: &Folder,
    wanted: &Tuning,
    has_chosen_seed: bool,
) -> Result<Option<TuneCheckpoint>> {
    let Some(file) = folder.first_result_file() else { return Ok(None) };
    let path = folder.path().to_string_lossy();
    if !TuneCheckpoint::is_in(folder.path()) {
        return Err(folder.refusal_for_file(file).into());
    }
    let stored = TuneCheckpoint::read(folder.path())?;
    let mut wanted = wanted.clone();
    if !has_chosen_seed {
        wanted.experiment.seed = stored.tuning.experiment.seed;
    }
    let resume = folder.resume_command(&stored.tuning.experiment);
    if wanted != stored.tuning {
        let rounds = wanted.rounds;
        let is_longer = rounds > stored.tuning.rounds
            && Tuning { rounds: stored.tuning.rounds, ..wanted } == stored.tuning;
        let extend = format!("extend it with `{resume} --rounds {rounds}`, ");
        let cause = format!("{path} holds another search: `{}`", stored.command());
        return Err(Folder::refusal(cause, if is_longer { &extend } else { "" }).into());
    }
    if wanted.experiment.runs_program() {
        return Err(folder.refusal_for_program(&wanted.experiment).into());
    }
    Ok(Some(stored))
}
