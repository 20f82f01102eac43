//! A hand's worth, kept up to date.

use crate::games::dominion::Cards;
use crate::{Card, CardSet};

/// The money and the kinds of card in a hand, so that no turn has to go through it.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct HandValue {
    pub(crate) money: u32,
    pub(crate) kinds: CardSet,
}

impl HandValue {
    pub(crate) fn of(hand: impl Iterator<Item = Card>, cards: &Cards) -> HandValue {
        let mut value = HandValue::default();
        hand.for_each(|card| value.add(card, cards));
        value
    }

    #[inline(always)]
    pub(crate) fn add(&mut self, card: Card, cards: &Cards) {
        self.money += cards.money(card);
        self.kinds |= CardSet::of(card);
    }

    /// Takes one card, which may have been the last of its kind.
    #[inline(always)]
    pub(crate) fn remove(&mut self, card: Card, is_last: bool, cards: &Cards) {
        self.money -= cards.money(card);
        self.kinds = self.kinds - CardSet::of(card);
        self.kinds.add_if(card, !is_last);
    }
}
