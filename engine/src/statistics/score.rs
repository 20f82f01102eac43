//! Wins, ties and losses, kept in integers so that they merge exactly.

use std::ops::AddAssign;

use serde::{Deserialize, Serialize};

use super::{MAX_GAMES, Moments};
use crate::{Interval, Rng, Seat, Seats};

/// What a win is worth. Any number of winners can share it without a remainder.
pub(crate) const WIN: u32 = 60;

/// How a bot or a seat did over some blocks.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Score {
    blocks: u64,
    games: u64,
    wins: u64,
    ties: u64,
    sum: u64,
    squares: u128,
}

impl Score {
    /// The games played. Each copy of a bot at a table counts its own.
    pub fn games(&self) -> u64 {
        self.games
    }

    /// The games won outright.
    pub fn wins(&self) -> u64 {
        self.wins
    }

    /// The games in which the win was shared.
    pub fn ties(&self) -> u64 {
        self.ties
    }

    /// The games lost.
    pub fn losses(&self) -> u64 {
        self.games - self.wins - self.ties
    }

    /// The share of the games won, with a win shared by k counting 1/k. `None` without a game.
    pub fn win_rate(&self) -> Option<f64> {
        self.moments().map(|moments| moments.mean)
    }

    /// The 95% interval of the win rate. `None` without a game.
    pub fn interval(&self) -> Option<Interval> {
        self.moments().map(Moments::interval)
    }

    /// A wider interval, which holds even if the games were stopped because of how they went.
    pub fn interval_at_any_stop(&self) -> Option<Interval> {
        self.moments().map(Moments::interval_at_any_stop)
    }

    pub(crate) fn moments(&self) -> Option<Moments> {
        let most = self.games * u64::from(WIN);
        (most > 0).then(|| Moments::new(self.blocks, self.sum, self.squares, most))
    }

    pub(super) fn sum(&self) -> u64 {
        self.sum
    }

    #[inline]
    pub(super) fn add_block(&mut self, block: BlockScore) {
        self.blocks += 1;
        self.games += u64::from(block.games);
        self.wins += u64::from(block.wins);
        self.ties += u64::from(block.ties);
        self.sum += u64::from(block.sum);
        self.squares += u128::from(u64::from(block.sum).pow(2));
    }

    pub(super) fn merge(&mut self, other: &Score) {
        self.blocks += other.blocks;
        self.games += other.games;
        self.wins += other.wins;
        self.ties += other.ties;
        self.sum += other.sum;
        self.squares += other.squares;
    }

    /// Whether `blocks` blocks of `games` games each could have given this score.
    pub(super) fn fits(&self, blocks: u64, games: u64) -> bool {
        let [blocks, games, wins, ties, sum, win] =
            [blocks, games, self.wins, self.ties, self.sum, WIN.into()].map(u128::from);
        u128::from(self.blocks) == blocks
            && u128::from(self.games) == blocks * games
            && wins + ties <= blocks * games
            && (wins * win..=wins * win + ties * win / 2).contains(&sum)
            && self.squares <= sum * games * win
            && self.squares * blocks >= sum * sum
    }
}

/// A score within one block.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct BlockScore {
    games: u32,
    wins: u32,
    ties: u32,
    pub(super) sum: u32,
}

impl BlockScore {
    /// The score of `seat` in one game.
    #[inline]
    pub(crate) fn of(seat: Seat, winners: Seats) -> BlockScore {
        const SHARES: [u32; 5] = [0, WIN, WIN / 2, WIN / 3, WIN / 4];
        let sharing = winners.count() * usize::from(winners.contains(seat));
        let (wins, ties) = (u32::from(sharing == 1), u32::from(sharing > 1));
        BlockScore { games: 1, wins, ties, sum: SHARES[sharing] }
    }

    /// The score of a game that is worth a chance, rounded up or down by luck to keep its mean.
    pub(crate) fn of_chance(chance: f64, rng: &mut Rng) -> BlockScore {
        let sum = ((chance * f64::from(WIN) + rng.fraction()) as u32).min(WIN);
        BlockScore {
            games: 1,
            wins: (sum == WIN).into(),
            ties: (1..WIN).contains(&sum).into(),
            sum,
        }
    }
}

impl AddAssign for BlockScore {
    #[inline]
    fn add_assign(&mut self, other: BlockScore) {
        self.games += other.games;
        self.wins += other.wins;
        self.ties += other.ties;
        self.sum += other.sum;
    }
}

/// For stored runs.
pub trait ScoreExt {
    /// Whether any games could have given this score. One read from a file may be damaged.
    fn is_possible(&self) -> bool;
}

impl ScoreExt for Score {
    fn is_possible(&self) -> bool {
        self.games <= MAX_GAMES && self.fits(self.blocks, self.games / self.blocks.max(1))
    }
}
