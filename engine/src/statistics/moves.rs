//! What each move of a position gave, when all were played out in the same worlds.

use super::score::BlockScore;
use super::{Contrast, Interval, Score, WIN};

/// The counts of some moves. A move that is dropped has just the first worlds.
#[derive(Clone, Debug)]
pub(crate) struct MoveTally {
    scores: Vec<Score>,
    /// For each pair, over the worlds that both were played in: the later move against the earlier.
    pairs: Vec<Contrast>,
}

/// How much more often one move wins than another.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Lead {
    /// From -1 to 1.
    pub mean: f64,
    /// Its interval.
    pub interval: Interval,
}

fn pair(later: usize, earlier: usize) -> usize {
    later * (later - 1) / 2 + earlier
}

impl MoveTally {
    pub(crate) fn new(moves: usize) -> MoveTally {
        let pairs = vec![Contrast::default(); moves * moves.saturating_sub(1) / 2];
        MoveTally { scores: vec![Score::default(); moves], pairs }
    }

    /// Counts one world: the moves in rising order, each with what the seat won after it.
    pub(crate) fn add_world(&mut self, games: &[(usize, BlockScore)]) {
        for (place, &(own, score)) in games.iter().enumerate() {
            self.scores[own].add_block(score);
            for &(other, rival) in &games[..place] {
                self.pairs[pair(own, other)].add_deal(score.sum, rival.sum, WIN);
            }
        }
    }

    pub(crate) fn merge(&mut self, other: &MoveTally) {
        self.scores.iter_mut().zip(&other.scores).for_each(|(own, other)| own.merge(other));
        self.pairs.iter_mut().zip(&other.pairs).for_each(|(own, other)| own.merge(other));
    }

    pub(crate) fn score(&self, of: usize) -> Score {
        self.scores[of]
    }

    /// The worlds in which a move's win rate would be known to within `margin`.
    pub(crate) fn worlds_for(&self, of: usize, margin: f64) -> f64 {
        let variance = self.scores[of].moments().map_or(0.25, |moments| {
            // Its own variance, with room for the few games that it may rest on.
            (moments.variance + 1.0 / moments.blocks.sqrt()).min(0.25)
        });
        4.0 * (variance / (margin * margin)).max(1.0 / margin)
    }

    /// The lead of one move over another, with an interval of `z` standard errors.
    pub(crate) fn lead(&self, of: usize, over: usize, z: f64) -> Lead {
        let moments = (of != over).then(|| self.pairs[pair(of.max(over), of.min(over))].moments());
        let (mean, low, high) = match moments {
            None => (0.5, 0.5, 0.5),
            Some(None) => (0.5, 0.0, 1.0),
            Some(Some(moments)) => {
                let Interval { low, high } = moments.interval_at(z);
                let mean = moments.mean;
                if of > over { (mean, low, high) } else { (1.0 - mean, 1.0 - high, 1.0 - low) }
            }
        };
        let interval = Interval { low: 2.0 * low - 1.0, high: 2.0 * high - 1.0 };
        Lead { mean: 2.0 * mean - 1.0, interval }
    }
}
