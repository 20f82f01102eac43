//! Searches for a stronger strategy file, a round at a time.
//!
//! A round depends on the seed, its number and the [`Search`] so far, and on nothing else. So a
//! search that is stored between rounds goes on as if it had never stopped.

mod arena;
mod blueprint;
mod genome;
mod mutate;
mod race;
mod round;
mod rule_text;
mod tuner;
mod write;

use serde::{Deserialize, Serialize};
use winrate_engine::Score;
use winrate_engine::internal::Contrast;

pub use arena::{Setback, Venue};
pub(crate) use tuner::TunerOf;
pub use write::DECK_FILE;

use crate::experiment::Experiment;
use genome::{Genome, Line};

/// The most rounds in a search.
pub const MAX_ROUNDS: u32 = 10_000;
/// The most games in a round.
pub const MAX_ROUND_GAMES: u64 = 1_000_000_000;

/// What a search may change, and whom it plays.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Scope {
    /// The parameters that have a range, against the field.
    Params,
    /// Those, the lists and the options, against the field.
    Lists,
    /// All of that, against its own earlier champions. The field only measures it.
    SelfPlay,
    /// All of that, against its own earlier champions and the field.
    SelfPlayAndField,
}

impl Scope {
    /// Whether the search plays its own champions.
    pub fn is_from_scratch(self) -> bool {
        matches!(self, Scope::SelfPlay | Scope::SelfPlayAndField)
    }
}

/// Everything that decides a search.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Tuning {
    /// The rules, the seed, the one bot to start from, and the field.
    pub experiment: Experiment,
    /// What may change.
    pub scope: Scope,
    /// The rounds.
    pub rounds: u32,
    /// The games of a full round.
    pub games: u64,
}

impl Tuning {
    /// The games of a round, counted from 1. Evolution's first gains are large, and show in few
    /// games, so its rounds start at a fifth of the full size and reach it with the fortieth.
    pub fn games_of_round(&self, round: usize) -> u64 {
        match self.scope {
            Scope::Params => self.games,
            _ => self.games.saturating_mul((round as u64 + 10).min(50)) / 50,
        }
    }
}

/// How far a search has come.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Search {
    /// How the champion did against the field at the start and after each round, on deals that
    /// choose nothing.
    pub history: Vec<Score>,
    /// The best candidates, the champion first.
    leaders: Vec<Genome>,
    /// The best of each line in the last two rounds whose number was a power of two.
    champions: Vec<Genome>,
    /// What the fresh deals showed, once the search is over.
    pub confirmation: Option<Confirmation>,
}

impl Search {
    /// The best of each line.
    fn heads(&self) -> impl Iterator<Item = &Genome> {
        Line::ALL.into_iter().filter_map(|line| self.leaders.iter().find(|one| one.line == line))
    }

    /// The rounds that are done.
    pub fn rounds(&self) -> usize {
        self.history.len().saturating_sub(1)
    }

    /// Whether its figures could have come from games. One read from a file may be damaged.
    pub fn is_possible(&self) -> bool {
        self.history.iter().all(Score::is_possible)
            && self.confirmation.as_ref().is_none_or(|it| {
                let mut scores = it.tables.iter().flat_map(|(_, pair)| pair).chain(&it.scores);
                !it.winners.is_empty()
                    && it.contrast.is_possible()
                    && scores.all(Score::is_possible)
            })
    }
}

/// How the winner of a search and the starting bot did on deals that the search never saw.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Confirmation {
    /// The last leaders, tidied. The search keeps its own, so that it can be extended.
    winners: Vec<Genome>,
    /// The winner's score, then the starting bot's.
    pub scores: [Score; 2],
    /// The same for each table of opponents, with their names.
    pub tables: Vec<(Vec<String>, [Score; 2])>,
    /// The winner against the starting bot, deal by deal.
    pub contrast: Contrast,
    /// The games that were forfeited.
    pub forfeits: u64,
    /// The games that reached a limit.
    pub unfinished: u64,
}

/// One of the best strategies so far.
#[derive(Clone, Debug)]
pub struct Leader {
    /// The name that its file gives it.
    pub name: String,
    /// Its strategy file.
    pub file: String,
}

/// A checked [`Tuning`] of any game.
pub trait Tuner {
    /// Whatever is known before the first game to change what its results mean.
    fn notices(&self) -> Vec<String>;

    /// The search one step on: its start, a round, or the confirmation that ends it.
    fn step(&self, search: &Search, venue: &mut Venue<'_>) -> Result<Search, Setback>;

    /// The champion, and from scratch the best that follow other plans.
    fn leaders(&self, search: &Search) -> Vec<Leader>;

    /// The list that the leaders' files expect beside them, as [`DECK_FILE`].
    fn deck_list(&self) -> Option<&str>;
}
