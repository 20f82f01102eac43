//! The few cards that lie neither in a deck nor in the active player's play area.

use arrayvec::ArrayVec;

use crate::games::dominion::cards::effect::Label;
use crate::{Card, CardSet, Seat};

const MAX_BUNCHES: usize = 256;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Spot {
    /// Revealed or looked at by the frame at this depth of the stack.
    Revealed(u8),
    /// On their way to the discard pile, while their owner may still react with one.
    Discarding,
    /// Set aside by the play with this serial number.
    Aside(u16),
    Mat(Label),
    /// In play, outside their owner's turn.
    Play,
}

/// The copies of one card at one spot.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Bunch {
    pub(crate) owner: Seat,
    pub(crate) spot: Spot,
    pub(crate) card: Card,
    /// Whether all can see them, and not just their owner.
    pub(crate) is_open: bool,
    pub(crate) copies: u16,
}

impl Bunch {
    fn key(&self) -> (usize, Spot, Card, bool) {
        (self.owner.index(), self.spot, self.card, self.is_open)
    }

    pub(crate) fn cards(self) -> impl Iterator<Item = Card> {
        std::iter::repeat_n(self.card, self.copies.into())
    }
}

/// They are kept sorted, so that their order tells nothing.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Loose(ArrayVec<Bunch, MAX_BUNCHES>);

impl Loose {
    #[inline]
    pub(crate) fn all(&self) -> &[Bunch] {
        &self.0
    }

    #[inline]
    pub(crate) fn at(&self, owner: Seat, spot: Spot) -> impl Iterator<Item = Bunch> + Clone {
        self.0.iter().copied().filter(move |it| (it.owner, it.spot) == (owner, spot))
    }

    #[inline]
    pub(crate) fn kinds(&self, owner: Seat, spot: Spot) -> CardSet {
        self.at(owner, spot).map(|bunch| bunch.card).collect()
    }

    pub(crate) fn count(&self, owner: Seat, spot: Spot, among: CardSet) -> u32 {
        self.at(owner, spot)
            .filter(|it| among.contains(it.card))
            .map(|it| u32::from(it.copies))
            .sum()
    }

    /// Gives whether there was room.
    #[must_use]
    pub(crate) fn add(&mut self, owner: Seat, spot: Spot, card: Card, is_open: bool) -> bool {
        let new = Bunch { owner, spot, card, is_open, copies: 1 };
        let place = self.0.iter().take_while(|it| it.key() < new.key()).count();
        match self.0.get_mut(place) {
            Some(known) if known.key() == new.key() => known.copies += 1,
            _ => return self.0.try_insert(place, new).is_ok(),
        }
        true
    }

    /// Takes a card that is there, and gives whether all could see it.
    pub(crate) fn remove(&mut self, owner: Seat, spot: Spot, card: Card) -> bool {
        let place =
            self.0.iter().position(|it| (it.owner, it.spot, it.card) == (owner, spot, card));
        let place = place.expect("the rules take only cards that are there");
        self.0[place].copies -= 1;
        if self.0[place].copies == 0 { self.0.remove(place).is_open } else { self.0[place].is_open }
    }

    #[inline]
    pub(crate) fn retain(&mut self, mut keeps: impl FnMut(&Bunch) -> bool) {
        self.0.retain(|bunch| keeps(bunch));
    }

    #[inline]
    pub(crate) fn clear(&mut self) {
        self.0.clear();
    }
}
