//! A position of the duel.

use arrayvec::ArrayVec;

use crate::deckbuilding::{CardCounts, Holdings, Stock};
use crate::{Card, CardSet, Outcome, Seat};

pub(super) const PLAYERS: usize = 2;
pub(super) const MAX_HAND: usize = 60;

/// A position, hidden parts included. A bot sees it through a [`View`](super::View).
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct State {
    pub(super) turn: Turn,
    pub(super) outcome: Option<Outcome>,
    /// The turns of both players together.
    pub(super) turns: u32,
    /// The cards for sale that the active player can pay for.
    pub(super) affordable: CardSet,
    /// The cards played one by one. A hand that is played at once stays in the deck.
    pub(super) in_play: ArrayVec<Card, MAX_HAND>,
    players: [Player; PLAYERS],
    pub(super) stock: Stock,
    pub(super) scrapped: CardCounts,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) struct Turn {
    pub(super) seat: Seat,
    pub(super) money: u32,
    pub(super) attack: u32,
    /// How many more cards the one just played may scrap.
    pub(super) scraps: u32,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) struct Player {
    pub(super) health: i32,
    pub(super) cards: Holdings,
}

impl State {
    /// No cards anywhere.
    pub(super) fn blank() -> State {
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
    pub(super) fn player(&self, seat: Seat) -> &Player {
        &self.players[seat.index() % PLAYERS]
    }

    #[inline]
    pub(super) fn discard_hand_and_played(&mut self) {
        let cards = &mut self.players[self.turn.seat.index() % PLAYERS].cards;
        cards.discard_hand();
        self.in_play.iter().for_each(|&card| cards.deck.discard(card));
        self.in_play.clear();
    }

    #[inline]
    pub(super) fn player_mut(&mut self, seat: Seat) -> &mut Player {
        &mut self.players[seat.index() % PLAYERS]
    }
}
