//! When an ability works, and for how long.

use super::{Amount, Filter};

/// How long an effect that was set up stays in force.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Until {
    TurnEnds,
    NextTurn,
    SecondTurn,
    GameEnds,
}

/// What sets an ability off.
#[derive(Clone, Debug, PartialEq)]
pub struct Trigger {
    pub occasion: Occasion,
    pub whose: Whose,
    pub filter: Filter,
    pub condition: Option<Amount>,
    /// Whether it is used up when it is set off, and whether it then comes before all others.
    pub is_once: bool,
    pub is_first: bool,
}

impl Trigger {
    pub(crate) fn at(occasion: Occasion) -> Trigger {
        let whose = if occasion == Occasion::Attack { Whose::Other } else { Whose::Own };
        Trigger {
            occasion,
            whose,
            filter: Filter::default(),
            condition: None,
            is_once: false,
            is_first: false,
        }
    }

    /// Whether it is just the start of its owner's turn.
    #[inline]
    pub fn is_next_turn(&self) -> bool {
        (self.occasion, self.whose) == (Occasion::TurnStarts, Whose::Own)
            && self.condition.is_none()
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Occasion {
    SetUp,
    Attack,
    Begins,
    Plays,
    Buys,
    Gains,
    Trashes,
    Discards,
    TurnStarts,
    BuyPhaseStarts,
    BuyPhaseEnds,
    CleansUp,
    TurnEnds,
    /// Cards are to be placed in a shuffle.
    Shuffles,
}

/// Those that abilities can answer.
pub(crate) const OCCASIONS: usize = Occasion::TurnEnds as usize + 1;

/// Who must do it, as seen by the ability's owner.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Whose {
    Own,
    Other,
    Anyone,
    Right,
}

/// Where a card must be for an ability to work.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Home {
    /// The occasion is about the card itself.
    This,
    /// In hand. Its owner may reveal it.
    Hand,
    Play,
    Tavern,
    /// Anywhere in the game. It works for everyone.
    Game,
}

pub(crate) const HOMES: usize = Home::Game as usize + 1;
