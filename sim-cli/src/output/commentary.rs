//! What the command says on standard error while a run or a search is played.

use winrate_engine::internal::with_commas;
use winrate_strategies::internal::Training;

use super::console;
use super::progress::Progress;
use crate::counts::counted;
use crate::run::execute::Event;
use crate::run::store::{AssayCheckpoint, Checkpoint, TuneCheckpoint};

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
                self.progress = None;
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
                self.progress = None;
                let from = Some(league.played).filter(|&played| played > 0);
                let from = from
                    .map(|it| format!(", from game {}", with_commas(it + 1)))
                    .unwrap_or_default();
                let (game, budget, seed) =
                    (&experiment.game, counted(*games, "game"), experiment.seed);
                console::say(format!("Learning {game} from {budget}, with seed {seed}{from}"));
                self.progress = (!self.is_quiet).then(|| Progress::of_training(league, *games));
            }
            Event::TrainingAdvanced(league) => {
                self.progress.iter().for_each(|bar| bar.show_training(league));
            }
            Event::AssayBegins(checkpoint, point) => {
                self.progress = None;
                let (played, planned) = announce_assay(checkpoint, point);
                self.progress = (!self.is_quiet).then(|| Progress::of_cards(played, planned));
            }
            Event::AssayAdvanced(games) => {
                self.progress.iter().for_each(|bar| bar.show_count(games))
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
        played => format!(", from game {}", with_commas(played + 1)),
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

/// Gives the games that each card has had, and is to have.
fn announce_assay(checkpoint: &AssayCheckpoint, at: usize) -> (u64, u64) {
    let (point, measurement) = (&checkpoint.points[at], &checkpoint.measurements[at]);
    let [played, planned] = [measurement.tally.deals, checkpoint.deals_of(at)]
        .map(|deals| deals * point.experiment.players as u64);
    let place = if point.label.is_empty() { String::new() } else { format!(" at {}", point.label) };
    let from =
        if played > 0 { format!(", from game {}", with_commas(played + 1)) } else { String::new() };
    console::say(format!(
        "Measuring {} of {}{place} on {}, {} each, with seed {}{from}",
        counted(measurement.cards.len() as u64, "card"),
        point.experiment.game,
        measurement.bot.name,
        counted(planned, "game"),
        point.experiment.seed,
    ));
    (played, planned)
}
