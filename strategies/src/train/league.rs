//! How far training has come.

use serde::{Deserialize, Serialize};

use super::findings::Findings;
use super::weights::Weights;
use crate::bots::learned::BotFile;

/// The networks that are being trained, and all else that the next round depends on.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct League {
    /// The games that have been learnt from.
    pub played: u64,
    /// Now and then, the games played, and each line's win rate against the field.
    pub curve: Vec<(u64, Vec<f32>)>,
    /// What fresh deals showed, once the budget is spent.
    pub findings: Option<Findings>,
    /// The lines from the best down, once the race has been run. The first is the leader.
    pub(super) ranking: Vec<usize>,
    /// How long the first line's games are.
    pub(super) usual_turns: f32,
    pub(super) lines: Vec<Line>,
    /// Earlier states of the lines, the oldest first.
    pub(super) frozen: Vec<BotFile>,
    /// For each bot of the pool and then each frozen copy, its recent score against each line.
    pub(super) threats: Vec<Vec<f32>>,
    /// The games after which the next copy is frozen.
    pub(super) next_milestone: u64,
}

/// One network, which follows a plan of its own.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub(super) struct Line {
    pub(super) weights: Weights,
    /// The heads that it must do without at first.
    pub(super) bans: Vec<u32>,
    /// Whether it is paid at first for short games.
    pub(super) hurries: bool,
}

impl League {
    /// The place of the line that has been chosen, if one has.
    pub fn leader(&self) -> Option<usize> {
        self.ranking.first().copied()
    }

    /// The places of the lines, from the best down once they have raced.
    pub fn ranked(&self) -> Vec<usize> {
        if self.ranking.is_empty() { (0..self.lines.len()).collect() } else { self.ranking.clone() }
    }
}
