//! How a game ended.

use crate::{Seat, Seats};

/// Why a game is over.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Ending {
    /// By one of the game's own rules: an index into [`Game::ENDINGS`](crate::Game::ENDINGS).
    ByRule(u8),
    /// This seat made an illegal move, or its bot failed.
    Forfeit(Seat),
    /// The game passed its limit of turns or of moves.
    Unfinished,
}

impl Ending {
    /// The word for the ending, given a game's [`ENDINGS`](crate::Game::ENDINGS).
    pub fn word(self, endings: &[&'static str]) -> &'static str {
        match self {
            Ending::ByRule(rule) => endings[usize::from(rule)],
            Ending::Forfeit(_) => "forfeit",
            Ending::Unfinished => "unfinished",
        }
    }
}

/// Who won, and why the game is over.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Outcome {
    winners: Seats,
    ending: Ending,
}

impl Outcome {
    /// An outcome in which `winners` share the win. A draw is a win shared by all.
    #[inline]
    pub fn new(winners: Seats, ending: Ending) -> Outcome {
        Outcome { winners, ending }
    }

    /// The seats that share the win.
    #[inline]
    pub fn winners(self) -> Seats {
        self.winners
    }

    /// `win`, `tie` or `loss`.
    #[inline]
    pub fn result(self, seat: Seat) -> &'static str {
        match self.winners {
            winners if !winners.contains(seat) => "loss",
            winners if winners.count() == 1 => "win",
            _ => "tie",
        }
    }

    /// Why the game is over.
    #[inline]
    pub fn ending(self) -> Ending {
        self.ending
    }
}
