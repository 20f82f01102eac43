//! What the command says on standard error while a run or a search is played.

use indicatif::HumanCount;
use winrate_strategies::internal::Training;

use super::console;
use super::progress::Progress;
use crate::counts::counted;
use crate::run::execute::Event;
use crate::run::store::{Checkpoint, TuneCheckpoint};

/// Listens to an executor. Its progress bar goes when it is dropped.
#[derive(Debug, Default)]
pub struct Commentary {
    /// Whether it shows no progress.
    pub is_quiet: bool,
    /// Whether each checkpoint tells its cost.
    pub times_checkpoints: bool,
    progress: Option<Progress>,
}

impl Commentary {
    /// Says what there is to say of an event.
    pub fn hear(&mut self, event: Event<'_>) {
        match event {
            Event::Waiting(folder) => {
                console::note(format!(
                    "waiting for another winrate to finish in {}",
                    folder.display()
                ));
            }
            Event::Notice(text) | Event::Alarm(text) => self.aside(&|| console::warn(text)),
            Event::AlreadyComplete { folder, seed } => {
                console::say(format!("{} is complete already, with seed {seed}", folder.display()));
            }
            Event::RunBegins(checkpoint) => {
                announce(checkpoint, "Playing");
                self.progress = (!self.is_quiet).then(|| Progress::of_run(checkpoint));
            }
            Event::RunAdvanced { checkpoint, point } => {
                self.progress.iter_mut().for_each(|bar| bar.show_run(checkpoint, point));
            }
            Event::Checkpointed(cost) if self.times_checkpoints => {
                let milliseconds = 1e3 * cost.as_secs_f64();
                self.aside(&|| console::note(format!("a checkpoint took {milliseconds:.2} ms")));
            }
            Event::Checkpointed(_) => {}
            Event::TrainingBegins(Training { experiment, games }, league) => {
                let from = Some(league.played).filter(|&played| played > 0);
                let from = from
                    .map(|it| format!(", from game {}", HumanCount(it + 1)))
                    .unwrap_or_default();
                let (game, budget, seed) =
                    (&experiment.game, counted(*games, "game"), experiment.seed);
                console::say(format!("Learning {game} from {budget}, with seed {seed}{from}"));
                self.progress = (!self.is_quiet).then(|| Progress::of_training(league, *games));
            }
            Event::TrainingAdvanced(league) => {
                self.progress.iter().for_each(|bar| bar.show_training(league));
            }
            Event::TuningBegins(checkpoint) => {
                announce_tuning(checkpoint);
                self.progress = (!self.is_quiet).then(|| Progress::of_tuning(checkpoint));
            }
            Event::TuningAdvanced { checkpoint, games } => {
                self.progress.iter().for_each(|bar| bar.show_tuning(checkpoint, games));
            }
        }
    }

    fn aside(&self, tell: &dyn Fn()) {
        match &self.progress {
            Some(progress) => progress.aside(tell),
            None => tell(),
        }
    }
}

/// Says how many match-ups and games a run has.
pub fn announce(checkpoint: &Checkpoint, verb: &str) {
    let (run, experiment) = (&checkpoint.run, &checkpoint.run.experiment);
    let matchups =
        checkpoint.points.iter().map(|point| point.schedule.matchups().len() as u64).sum();
    let limit = if experiment.compares { "at most " } else { "" };
    let shard = run.shard.map(|shard| format!(", shard {shard}")).unwrap_or_default();
    let done = match checkpoint.games_played() {
        0 => String::new(),
        played => format!(", from game {}", HumanCount(played + 1)),
    };
    console::say(format!(
        "{verb} {} of {}, {limit}{} in all, with seed {}{shard}{done}",
        counted(matchups, "match-up"),
        experiment.game,
        counted(checkpoint.games_planned(), "game"),
        experiment.seed,
    ));
}

fn announce_tuning(checkpoint: &TuneCheckpoint) {
    let (tuning, experiment) = (&checkpoint.tuning, &checkpoint.tuning.experiment);
    let from = match checkpoint.search.rounds() {
        0 => String::new(),
        done => format!(", after round {done}"),
    };
    console::say(format!(
        "Searching {} for {} of up to {}, with seed {}{from}",
        experiment.game,
        counted(tuning.rounds.into(), "round"),
        counted(tuning.games, "game"),
        experiment.seed,
    ));
}
