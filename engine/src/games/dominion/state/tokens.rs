//! Tokens of any name, with the players and on the piles.

use arrayvec::ArrayVec;

use super::Board;
use crate::games::dominion::Cards;
use crate::games::dominion::cards::CardsExt;
use crate::games::dominion::cards::effect::Label;
use crate::{Card, CardSet, Seat};

const MAX_HEAPS: usize = 128;

/// Where tokens lie. A pile goes by its first card.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Holder {
    Seat(Seat),
    Pile(Card),
    /// On a pile, but for one player alone.
    Placed(Seat, Card),
}

/// No heap is empty.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Tokens(ArrayVec<(Holder, Label, u16), MAX_HEAPS>);

impl Tokens {
    #[inline]
    pub(crate) fn all(&self) -> &[(Holder, Label, u16)] {
        &self.0
    }

    #[inline]
    pub(crate) fn of(&self, holder: Holder, label: Label) -> u32 {
        self.0.iter().find(|it| (it.0, it.1) == (holder, label)).map_or(0, |it| it.2.into())
    }

    /// Where a player's own token of this name lies.
    pub(crate) fn placed(&self, seat: Seat, label: Label) -> Option<Card> {
        self.0.iter().find_map(|it| match it.0 {
            Holder::Placed(owner, head) if (owner, it.1) == (seat, label) => Some(head),
            _ => None,
        })
    }

    #[inline]
    pub(crate) fn retain(&mut self, keeps: impl Fn(Holder, Label) -> bool) {
        self.0.retain(|it| keeps(it.0, it.1));
    }

    #[inline]
    pub(crate) fn clear(&mut self) {
        self.0.clear();
    }
}

impl Board {
    /// The card by which tokens know the pile of this one.
    pub(crate) fn head_of(card: Card, cards: &Cards) -> Card {
        cards.find(cards.definition(card).head).unwrap_or(card)
    }

    pub(crate) fn pile_holder(card: Card, cards: &Cards) -> Holder {
        Holder::Pile(Board::head_of(card, cards))
    }

    /// Adds tokens, or below 0 takes as many as there are.
    pub(crate) fn add_tokens(&mut self, holder: Holder, label: Label, change: i32) {
        let heaps = &mut self.tokens.0;
        let place = heaps.iter().position(|it| (it.0, it.1) == (holder, label));
        let count = place.map_or(0, |place| i32::from(heaps[place].2)) + change;
        match (place, count.clamp(0, u16::MAX.into()) as u16) {
            (None, 0) => {}
            (None, count) => self.has_overflowed |= heaps.try_push((holder, label, count)).is_err(),
            (Some(place), 0) => _ = heaps.remove(place),
            (Some(place), count) => heaps[place].2 = count,
        }
    }

    /// The cards of the piles that have a token which `is_meant`.
    pub(crate) fn marked(
        &self,
        is_meant: impl Fn(Holder, Label) -> bool,
        cards: &Cards,
    ) -> CardSet {
        self.tokens.0.iter().fold(CardSet::NONE, |set, &(holder, label, _)| match holder {
            Holder::Pile(head) | Holder::Placed(_, head) if is_meant(holder, label) => {
                set | self.pile_of(head, cards)
            }
            _ => set,
        })
    }

    /// Those of the piles with a token of this name that serves all players.
    pub(crate) fn marked_with(&self, label: Label, cards: &Cards) -> CardSet {
        self.marked(|holder, it| it == label && matches!(holder, Holder::Pile(_)), cards)
    }

    /// What the active player's Coffers would pay.
    #[inline]
    pub(crate) fn savings(&self) -> u32 {
        let of = |label| self.tokens.of(Holder::Seat(self.turn.seat), label);
        of(Label::COFFERS).saturating_sub(of(Label::MINUS_COIN))
    }
}
