//! What a training tells its user.

use serde::{Deserialize, Serialize};
use winrate_engine::Score;
use winrate_engine::internal::ScoreExt;

/// All that a training tells its user.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Findings {
    /// The leader, the other lines from the best down, and the imitation.
    pub plans: Vec<Plan>,
    /// What the leader acquires in its first two turns.
    pub openings: Vec<Opening>,
    /// How true the leader's value is, against itself.
    pub calibration: Vec<Calibration>,
    /// The games that reached a limit.
    pub unfinished: u64,
}

/// One bot that a training has made.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Plan {
    /// Its name in the results.
    pub name: String,
    /// The name of its file.
    pub file: String,
    /// The text of that.
    pub text: String,
    /// Its score against each bot of the field, and then each line. Against itself it has no games.
    pub scores: Vec<(String, Score)>,
    /// For each thing that it acquires against the leader, the mean copies in each of its own turns.
    /// The first is the set-up, and the last all that follow.
    pub acquired: Vec<(String, Vec<f64>)>,
}

/// The first two turns.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Opening {
    /// What there is to spend in each, such as `4/3`.
    pub split: String,
    /// The share of the games that start so.
    pub share: f64,
    /// What is bought most often.
    pub buys: String,
    /// The share of those games in which it is.
    pub how_often: f64,
}

/// One tenth of a value's range.
#[derive(Clone, Copy, Debug, Default, Serialize, Deserialize)]
pub struct Calibration {
    /// The decisions at which the value lay there.
    pub decisions: u64,
    /// Its mean.
    pub said: f64,
    /// The share of them that led to a win.
    pub won: f64,
}

impl Findings {
    /// Whether games could have given them. Those of a file may be damaged.
    pub fn is_possible(&self) -> bool {
        let is_sound = |plan: &Plan| {
            plan.scores.iter().all(|(_, score)| score.is_possible())
                && Plan::FILES.contains(&plan.file.as_str())
        };
        !self.plans.is_empty() && self.plans.iter().all(is_sound)
    }
}

impl Plan {
    /// The one of its first so many opponents against whom it does worst, with its score.
    pub fn worst(&self, opponents: usize) -> Option<&(String, Score)> {
        let rate = |it: &&(String, Score)| it.1.win_rate().unwrap_or_default();
        self.scores.iter().take(opponents).min_by(|a, b| rate(a).total_cmp(&rate(b)))
    }

    /// The files of the lines, and that of the imitation.
    pub const FILES: [&str; 5] =
        ["bot.json", "plan-2.json", "plan-3.json", "plan-4.json", "imitation.toml"];

    /// The deck list that the imitation names, unless its deck is one of the rules.
    pub const ENTRY_FILE: &str = "imitation-deck.txt";

    pub(super) fn new(file: &str, text: String) -> Plan {
        let name = file.split('.').next().unwrap_or(file).to_owned();
        Plan { name, file: file.to_owned(), text, scores: Vec::new(), acquired: Vec::new() }
    }
}
