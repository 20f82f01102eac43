//! When a comparison of two bots may stop.
//!
//! Stopping as soon as an ordinary interval leaves out one half would often name a winner between
//! equal bots. An empirical-Bernstein confidence sequence holds at every look at once.

use serde::{Deserialize, Serialize};

use super::{Interval, MAX_GAMES, Moments, WIN};

/// How near to even two bots must be shown to be, to be called equal.
pub const DEFAULT_MARGIN: f64 = 0.01;

/// The first of the deals that are kept for confirming what a search has chosen.
pub const FRESH_DEALS: u64 = 1 << 63;

/// The sequence hedges over the bets 1/2, 1/4, ..., 1/1024.
const BETS: i32 = 10;
/// ln 400: a risk of 5%, split over the bets and the two directions.
const LOG_ODDS: f64 = 5.991465;

/// The least number of blocks above `blocks` at which a comparison may stop. The looks are fixed,
/// so threads cannot sway a verdict, and each completes the circular orders of the seats.
pub fn next_look(blocks: u64) -> u64 {
    let mut look = 6;
    while look <= blocks {
        look += 6 * (look / 60).max(1);
    }
    look
}

/// What a comparison has shown.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Verdict {
    /// The first bot is better.
    First,
    /// The second bot is better.
    Second,
    /// They are equal within the margin.
    Equal,
    /// So many games are unfinished that no number of them would give a verdict.
    Open,
}

/// The first bot's score against the second: (1 + its win rate - the other's) / 2, deal by deal.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Contrast {
    pub(super) blocks: u64,
    pub(super) sum: u64,
    pub(super) squares: u128,
    /// What `sum` would be, had the first bot won everything and the second nothing.
    pub(super) most: u64,
}

impl Contrast {
    /// Adds a deal in which the two scored `first` and `second`, each out of `full`.
    pub(crate) fn add_deal(&mut self, first: u32, second: u32, full: u32) {
        let score = u64::from(full + first - second);
        let (squares, most) = (u128::from(score.pow(2)), 2 * u64::from(full));
        self.merge(&Contrast { blocks: 1, sum: score, squares, most });
    }

    pub(crate) fn merge(&mut self, other: &Contrast) {
        self.blocks += other.blocks;
        self.sum += other.sum;
        self.squares += other.squares;
        self.most += other.most;
    }

    /// Whether any deals could have given it. One read from a file may be damaged.
    pub fn is_possible(&self) -> bool {
        self.most <= 2 * MAX_GAMES * u64::from(WIN)
            && self.fits(self.blocks, self.most / 2 / self.blocks.max(1))
    }

    /// Whether `blocks` deals, each out of `full`, could have given it.
    pub(crate) fn fits(&self, blocks: u64, full: u64) -> bool {
        let [count, sum, full] = [blocks, self.sum, full].map(u128::from);
        self.blocks == blocks
            && u128::from(self.most) == 2 * full * count
            && self.sum <= self.most
            && self.squares <= sum * 2 * full
            && self.squares * count >= sum * sum
    }

    pub(super) fn moments(&self) -> Option<Moments> {
        (self.most > 0).then(|| Moments::new(self.blocks, self.sum, self.squares, self.most))
    }

    /// The score, which is one half between equals. `None` without a game.
    pub fn score(&self) -> Option<f64> {
        self.moments().map(|moments| moments.mean)
    }

    /// A 95% interval of the score that holds whenever the comparison stopped.
    pub fn interval(&self) -> Option<Interval> {
        self.moments().map(Moments::interval_at_any_stop)
    }

    /// The verdict, if this is a look and there is one that stands however `open_wins` of the two
    /// bots' wins had gone.
    pub fn verdict(&self, margin: f64, open_wins: f64) -> Option<Verdict> {
        let moments = self.moments().filter(|_| next_look(self.blocks - 1) == self.blocks)?;
        verdict(moments, open_wins * f64::from(WIN) / self.most as f64, margin)
    }
}

impl Moments {
    pub(crate) fn interval_at_any_stop(self) -> Interval {
        let (mean, radius) = (self.mean, radius(self));
        Interval { low: (mean - radius).max(0.0), high: (mean + radius).min(1.0) }
    }
}

/// `swing` is how far the score could lie from its mean, had some games gone another way.
pub(super) fn verdict(moments: Moments, swing: f64, margin: f64) -> Option<Verdict> {
    // Moving scores from 0 to 1 by `swing` on average adds at most twice that to their variance.
    let variance = (moments.variance + 2.0 * swing).min(0.25);
    let (lead, radius) = (moments.mean - 0.5, radius(Moments { variance, ..moments }));
    if lead - swing > radius {
        Some(Verdict::First)
    } else if -lead - swing > radius {
        Some(Verdict::Second)
    } else if lead.abs() + swing + radius < margin {
        Some(Verdict::Equal)
    } else {
        let is_open = lead.abs() + radius < swing && lead.abs() + swing - radius > margin;
        is_open.then_some(Verdict::Open)
    }
}

pub(super) fn radius(Moments { blocks, variance, .. }: Moments) -> f64 {
    let candidates = (1..=BETS).filter_map(|halvings| {
        let bet = 1.0 / f64::from(1 << halvings);
        let penalty = bet * bet / (2.0 * (1.0 - bet));
        let cost = penalty * variance + LOG_ODDS / blocks;
        let discriminant = bet * bet - 4.0 * penalty * cost;
        (discriminant >= 0.0).then(|| 2.0 * cost / (bet + discriminant.sqrt()))
    });
    candidates.fold(1.0, f64::min)
}
