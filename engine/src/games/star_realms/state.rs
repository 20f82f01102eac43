//! A position of Star Realms.

use super::ability::Gain;
use super::fleet::Fleet;
use super::{Decision, Side, Timing};
use crate::deckbuilding::{CardCounts, Holdings, Stock};
use crate::{BySeat, Card, Outcome, Seat, Seats};

/// A position, hidden parts included. A bot sees it through a [`View`](super::View).
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct State {
    pub(super) turn: Turn,
    /// What the active player is asked. No other player ever is.
    pub(super) question: Decision,
    pub(super) resolving: Resolving,
    /// The active player's hand. Their deck's hand also holds the ships in play.
    pub(super) hand: CardCounts,
    pub(super) outcome: Option<Outcome>,
    /// The turns of all players together.
    pub(super) turns: u32,
    pub(super) still_in: Seats,
    pub(super) fleet: Fleet,
    pub(super) players: BySeat<Player>,
    pub(super) stock: Stock,
    /// The cards that have left the game.
    pub(super) scrapped: CardCounts,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) struct Turn {
    pub(super) seat: Seat,
    /// What has been gained and not spent. Its authority and its discards are passed on to the
    /// players as the turn ends, so that a gain touches one place.
    pub(super) pool: Gain,
    pub(super) trade_spent: u32,
    pub(super) combat_spent: u32,
}

/// The ability that asks the question, unless that is the main phase's or a forced discard.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Resolving {
    pub(super) card: Card,
    pub(super) timing: Timing,
    pub(super) side: Side,
    pub(super) step: u8,
    /// How many cards have been chosen for this step.
    pub(super) chosen: u8,
}

impl Resolving {
    #[inline]
    pub(super) fn start(card: Card, timing: Timing) -> Resolving {
        Resolving { card, timing, side: Side::First, step: 0, chosen: 0 }
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) struct Player {
    pub(super) authority: i32,
    pub(super) discards_due: u32,
    /// The active player's are in the fleet too.
    pub(super) bases: CardCounts,
    pub(super) cards: Holdings,
}

impl State {
    /// No cards anywhere.
    pub(super) fn blank() -> State {
        let (bases, cards) = (CardCounts::default(), Holdings::new(&[]));
        let player = Player { authority: 0, discards_due: 0, bases, cards };
        State {
            turn: Turn::default(),
            question: Decision::Main,
            resolving: Resolving::start(Card::default(), Timing::Primary),
            hand: CardCounts::default(),
            outcome: None,
            turns: 0,
            still_in: Seats::default(),
            fleet: Fleet::default(),
            players: BySeat::from_fn(|_| player.clone()),
            stock: Stock::empty(),
            scrapped: CardCounts::default(),
        }
    }

    #[inline]
    pub(super) fn active(&self) -> &Player {
        &self.players[self.turn.seat]
    }

    /// Counts the active player's hand, while they have no ship in play.
    #[inline(always)]
    pub(super) fn count_hand(&mut self) {
        self.hand = CardCounts::default();
        self.players[self.turn.seat].cards.deck.hand().for_each(|card| self.hand.add(card));
    }
}
