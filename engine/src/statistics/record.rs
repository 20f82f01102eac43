//! The result of one game.

use crate::core::seat::MAX_PLAYERS;
use crate::{BySeat, Outcome, Seat};

/// The most goals of one run.
pub const MAX_GOALS: usize = 8;

/// For each goal, the turn of its own in which a seat first met it.
pub(crate) type GoalTurns = [Option<u32>; MAX_GOALS];

/// How one game went.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct GameRecord {
    /// The match-up's position in the schedule.
    pub matchup: usize,
    /// The game's number in its match-up, from 1.
    pub game: u64,
    pub(crate) members: BySeat<u8>,
    /// Who won, and why it ended.
    pub outcome: Outcome,
    /// Each seat's final score.
    pub points: BySeat<i32>,
    /// The turns of all players together.
    pub turns: u32,
    /// What the bot did, if the game was forfeited.
    pub forfeit: Option<Box<str>>,
    /// The goals that each seat met, if the run has any.
    pub(crate) goals: Option<Box<BySeat<GoalTurns>>>,
}

impl GameRecord {
    /// Which member of the match-up sat in `seat`.
    #[inline]
    pub fn member(&self, seat: Seat) -> usize {
        usize::from(self.members[seat]) % MAX_PLAYERS
    }

    /// `win`, `tie` or `loss`.
    #[inline]
    pub fn result(&self, seat: Seat) -> &'static str {
        self.outcome.result(seat)
    }
}
