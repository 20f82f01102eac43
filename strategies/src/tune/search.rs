//! What a search has found so far.

use serde::{Deserialize, Serialize};
use winrate_engine::Score;
use winrate_engine::internal::{Contrast, ScoreExt};

use super::genome::{Genome, Line};

/// How far a search has come.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Search {
    /// How the champion did against the field at the start and after each round, on deals that
    /// choose nothing.
    pub history: Vec<Score>,
    /// The best candidates, the champion first.
    pub(super) leaders: Vec<Genome>,
    /// The best of each line in the last two rounds whose number was a power of two.
    pub(super) champions: Vec<Genome>,
    /// From scratch: the starting bot with the lists of each plan that a training has found.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub(super) plans: Vec<Genome>,
    /// From scratch: the place in the field of the champion's worst match-up.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub(super) hardest: Option<usize>,
    /// What the fresh deals showed, once the search is over.
    pub confirmation: Option<Confirmation>,
}

impl Search {
    /// The best of each line.
    pub(super) fn heads(&self) -> impl Iterator<Item = &Genome> {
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
    pub(super) winners: Vec<Genome>,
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
