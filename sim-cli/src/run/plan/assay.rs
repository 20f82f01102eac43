//! What `cards` is asked.

use serde::{Deserialize, Serialize};
use winrate_engine::InputError;
use winrate_strategies::internal::{BotSpec, Experiment};

use super::axis::Axis;
use super::point::Point;
use super::question::Question;
use super::run::Run;

/// The most games of one card.
const MAX_GAMES: u64 = 1_000_000_000;

/// Everything that decides an assay, the experiment that measures what each card is worth.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Assay {
    /// The rules and the seed. With no bot, a learned one plays.
    pub experiment: Experiment,
    /// What is varied. Each point has an assay, and a learned bot, of its own.
    pub axes: Vec<Axis>,
    /// The games of each arm of each card. By default, enough to know each gift to a point.
    pub games: Option<u64>,
    /// The games that a bot learns from, even where an `expert` would do.
    pub training_games: Option<u64>,
}

impl Assay {
    /// Its points. Where a learned bot is to play, the game's defaults hold its place.
    pub fn points(&self) -> Result<Vec<Point>, InputError> {
        if self.games.is_some_and(|games| !(1..=MAX_GAMES).contains(&games)) {
            return Err(
                InputError::new("a card has from 1 to 1e9 games").with_help("ask for fewer")
            );
        }
        let mut experiment = self.experiment.clone();
        if experiment.bots.is_empty() {
            experiment.bots.push(BotSpec::of_defaults());
        } else if self.training_games.is_some() {
            return Err(InputError::new("a bot that is named is not trained")
                .with_help("leave out the bot, or --train"));
        }
        let question = Question::Sweep { axes: self.axes.clone() };
        Run { question, games: 1, shard: None, logs_games: false, experiment }.points()
    }
}
