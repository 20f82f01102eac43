//! Starts and resumes a training, with checkpoints.

use std::path::Path;
use std::time::{Duration, Instant};

use anyhow::Result;
use winrate_strategies::internal::{League, Setback, Training, Venue};

use super::executor::{Destination, Event, Executor, Request};
use super::revision::check_revision;
use crate::run::store::{Folder, TrainCheckpoint};

/// A league takes some megabytes.
const CHECKPOINT_GAP: Duration = Duration::from_secs(15);

/// A training whose checkpoint is in its folder.
pub struct StoredTraining {
    /// The folder, which stays locked until this is dropped.
    pub folder: Folder,
    /// What was asked.
    pub checkpoint: TrainCheckpoint,
    /// How far it has come.
    pub league: League,
}

impl Executor<'_> {
    /// Checks all that can be wrong with a training, and only then plays its games.
    pub fn train(
        mut self,
        new: Request<Training>,
        destination: &Destination,
    ) -> Result<StoredTraining> {
        let (Request { asked: training, typed, has_chosen_seed, inputs }, context) =
            (new, self.context);
        let game = context.games.find(&training.experiment.game)?;
        game.trainer(&training)?;
        let notices = game.tournament(&training.experiment, None, &context.stop)?.notices();
        self.tell_notices(&notices);
        context.check()?;

        let folder = self.open_at(destination, game.facts().name)?;
        let mut stored = None;
        if destination.replaces {
            folder.clear_for_training(&inputs)?;
        } else {
            stored = same_training_in(&folder, &training, has_chosen_seed)?;
        }
        let (checkpoint, league) = stored
            .unwrap_or_else(|| (TrainCheckpoint::new(training, typed, notices), League::default()));
        self.finish_training(StoredTraining { folder, checkpoint, league })
    }

    /// Goes on from the league that a folder holds, to more `games` in all if they are given.
    pub fn resume_training(mut self, path: &Path, games: Option<u64>) -> Result<StoredTraining> {
        let (folder, (mut checkpoint, mut league)) =
            (self.open(path)?, TrainCheckpoint::read(path)?);
        games.map_or(Ok(()), |games| checkpoint.resize(&mut league, games))?;
        self.finish_training(StoredTraining { folder, checkpoint, league })
    }

    fn finish_training(mut self, mut stored: StoredTraining) -> Result<StoredTraining> {
        let StoredTraining { folder, checkpoint, league } = &mut stored;
        let (experiment, context, threads) =
            (&checkpoint.training.experiment, self.context, self.threads);
        if let Some(findings) = &league.findings {
            if !findings.is_possible() {
                return Err(TrainCheckpoint::misfit(folder.path()).into());
            }
            self.tell(Event::AlreadyComplete { folder: folder.path(), seed: experiment.seed });
            return Ok(stored);
        }
        let game = context.games.find(&experiment.game)?;
        check_revision(game, experiment, &checkpoint.command())?;
        let trainer = game.trainer(&checkpoint.training)?.made_by(checkpoint.command());
        if !trainer.could_leave(league) {
            return Err(TrainCheckpoint::misfit(folder.path()).into());
        }
        self.tell(Event::TrainingBegins(&checkpoint.training, league));
        checkpoint.write(folder, league)?;

        let (gap, mut saved) = (self.checkpoint_interval.unwrap_or(CHECKPOINT_GAP), Instant::now());
        let trained = trainer.train(league, threads, &context.stop, &mut |league| {
            self.tell(Event::TrainingAdvanced(league));
            if saved.elapsed() >= gap {
                // The games so far are still in memory, and the next checkpoint may succeed.
                if let Err(error) = checkpoint.write(folder, league) {
                    self.tell(Event::Alarm(&format!("{error:#}")));
                }
                saved = Instant::now();
            }
        });
        let venue = &mut Venue { threads, stop: &context.stop, watch: &mut |_, _| {} };
        let mut ending = Ok(());
        match trained.and_then(|()| game.findings(&trainer, league, venue)) {
            Ok(findings) => league.findings = Some(findings),
            Err(Setback::Stopped) => {}
            Err(Setback::Failed(error)) => ending = Err(error.into()),
        }
        checkpoint.write(folder, league).and(ending).map(|()| stored)
    }
}

/// The training that `folder` holds, with the budget of the one that is `wanted`, if they differ in
/// nothing else. Anything else is refused.
fn same_training_in(
    folder: &Folder,
    wanted: &Training,
    has_chosen_seed: bool,
) -> Result<Option<(TrainCheckpoint, League)>> {
    let Some(file) = folder.first_result_file() else { return Ok(None) };
    let path = folder.path().display();
    if !TrainCheckpoint::is_in(folder.path()) {
        return Err(folder.refusal_for_file(file).into());
    }
    let (mut stored, mut league) = TrainCheckpoint::read(folder.path())?;
    let mut experiment = wanted.experiment.clone();
    if !has_chosen_seed {
        experiment.seed = stored.training.experiment.seed;
    }
    if experiment != stored.training.experiment {
        let cause = format!("{path} holds another training: `{}`", stored.command());
        return Err(Folder::refusal(cause, "").into());
    }
    stored.resize(&mut league, wanted.games)?;
    Ok(Some((stored, league)))
}
