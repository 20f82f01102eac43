//! What the rules ask about a card so often that each answer is kept as a set.

use super::effect::{HOMES, Home, OCCASIONS, Occasion};
use super::kinds::{TYPES, Type};

#[derive(Clone, Copy, Debug)]
pub(crate) enum Trait {
    Is(Type),
    /// It has an ability at home there, for that occasion.
    Hears(Home, Occasion),
    /// It has an ability for that occasion, or sets one up.
    Minds(Occasion),
    /// It only gives its player Cards, Actions, Buys and coins, and so needs no frame.
    Plain,
    /// A plain Treasure that draws nothing.
    Cash,
    CashWithBuys,
    /// Its points depend on what its owner has.
    Scored,
    /// It is no kingdom card, but has a pile in the supply.
    Basic,
    Custom,
    EndsGame,
    Mixed,
    /// An Action after which no other is played.
    Terminal,
    /// Laying it out takes more than its own plain pile.
    Accompanied,
    /// Its price or who may buy it needs a closer look than the price list.
    Irregular,
    /// It makes some card cheaper than printed, or changes what the coins can buy.
    Discounts,
    /// A Reaction that only blocks.
    Blocker,
    /// It passes cards that not all can see.
    Passes,
    /// It is gained to another place than the discard pile.
    Diverted,
    /// A game with it needs more than the plain turn: see [`Pace`](super::super::state::Pace).
    Lively,
    Careful,
    Wary,
    Intricate,
    /// It scores for every player of a game that has it.
    ScoresForAll,
    /// It changes other cards only in some turns, and one that is so changed.
    Lends,
    Borrows,
    /// Its owner places it in a shuffle.
    Stashed,
}

const OWN: usize = 23;
pub(crate) const TRAITS: usize = OWN + TYPES.len() + (1 + HOMES) * OCCASIONS;
const _: () = assert!(TRAITS <= u128::BITS as usize);

impl Trait {
    #[inline(always)]
    pub(crate) const fn index(self) -> usize {
        match self {
            Trait::Plain => 0,
            Trait::Cash => 1,
            Trait::CashWithBuys => 2,
            Trait::Scored => 3,
            Trait::Basic => 4,
            Trait::Custom => 5,
            Trait::EndsGame => 6,
            Trait::Mixed => 7,
            Trait::Irregular => 8,
            Trait::Discounts => 9,
            Trait::Blocker => 10,
            Trait::Passes => 11,
            Trait::Lively => 12,
            Trait::Careful => 13,
            Trait::Wary => 14,
            Trait::Accompanied => 15,
            Trait::Terminal => 16,
            Trait::Diverted => 17,
            Trait::Intricate => 18,
            Trait::ScoresForAll => 19,
            Trait::Lends => 20,
            Trait::Borrows => 21,
            Trait::Stashed => 22,
            Trait::Is(kind) => OWN + kind as usize,
            Trait::Minds(occasion) => OWN + TYPES.len() + occasion as usize,
            Trait::Hears(home, occasion) => {
                OWN + TYPES.len() + OCCASIONS + HOMES * occasion as usize + home as usize
            }
        }
    }
}

/// The traits of one card.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Traits(u128);

impl Traits {
    pub(super) fn add_if(&mut self, one: Trait, holds: bool) {
        self.0 |= u128::from(holds) << one.index();
    }

    #[inline]
    pub(crate) fn has(self, one: Trait) -> bool {
        self.0 >> one.index() & 1 == 1
    }

    /// The index of each.
    #[inline]
    pub(super) fn indices(mut self) -> impl Iterator<Item = usize> {
        std::iter::from_fn(move || {
            let index = (self.0 != 0).then(|| self.0.trailing_zeros() as usize)?;
            self.0 &= self.0 - 1;
            Some(index)
        })
    }
}
