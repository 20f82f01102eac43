//! A position of the duel.

use arrayvec::ArrayVec;

use crate::deckbuilding::{CardCounts, Holdings, Stock};
use crate::{Card, CardSet, Outcome, Seat};

pub(crate) const PLAYERS: usize = 2;
pub(crate) const MAX_HAND: usize = 60;

/// A position, hidden parts included. A bot sees it through a [`View`](super::View).
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct State {
    pub(crate) turn: Turn,
    pub(crate) outcome: Option<Outcome>,
    /// The turns of both players together.
    pub(crate) turns: u32,
    /// The cards for sale that the active player can pay for.
    pub(crate) affordable: CardSet,
    /// The cards played one by one. A hand that is played at once stays in the deck.
    pub(crate) in_play: ArrayVec<Card, MAX_HAND>,
    players: [Player; PLAYERS],
    pub(crate) stock: Stock,
    pub(crate) scrapped: CardCounts,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Turn {
    pub(crate) seat: Seat,
    pub(crate) money: u32,
    pub(crate) attack: u32,
    /// How many more cards the one just played may scrap.
    pub(crate) scraps: u32,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Player {
    pub(crate) health: i32,
    pub(crate) cards: Holdings,
}

impl State {
    /// No cards anywhere.
    pub(crate) fn blank() -> State {
        State {
            turn: Turn::default(),
            outcome: None,
            turns: 0,
            affordable: CardSet::NONE,
            in_play: ArrayVec::new(),
            players: std::array::from_fn(|_| Player { health: 0, cards: Holdings::new(&[]) }),
            stock: Stock::empty(),
            scrapped: CardCounts::default(),
        }
    }

    #[inline]
    pub(crate) fn player(&self, seat: Seat) -> &Player {
        &self.players[seat.index() % PLAYERS]
    }

    #[inline]
    pub(crate) fn discard_hand_and_played(&mut self, seat: Seat) {
        let cards = &mut self.players[seat.index() % PLAYERS].cards;
        cards.discard_hand();
        self.in_play.iter().for_each(|&card| cards.deck.discard(card));
        self.in_play.clear();
    }

    #[inline]
    pub(crate) fn player_mut(&mut self, seat: Seat) -> &mut Player {
        &mut self.players[seat.index() % PLAYERS]
    }
}
