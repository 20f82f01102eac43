//! A position of Star Realms.

pub(crate) mod fleet;

use super::cards::ability::Gain;
use super::{Decision, Side, Timing};
use crate::deckbuilding::{CardCounts, Holdings, Stock};
use crate::{BySeat, Card, Outcome, Seat, Seats};
use fleet::Fleet;

/// A position, hidden parts included. A bot sees it through a [`View`](super::View).
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct State {
    pub(crate) turn: Turn,
    /// What the active player is asked. No other player ever is.
    pub(crate) question: Decision,
    pub(crate) resolving: Resolving,
    /// The active player's hand. Their deck's hand also holds the ships in play.
    pub(crate) hand: CardCounts,
    pub(crate) outcome: Option<Outcome>,
    /// The turns of all players together.
    pub(crate) turns: u32,
    pub(crate) still_in: Seats,
    pub(crate) fleet: Fleet,
    pub(crate) players: BySeat<Player>,
    pub(crate) stock: Stock,
    /// The cards that have left the game.
    pub(crate) scrapped: CardCounts,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Turn {
    pub(crate) seat: Seat,
    /// What has been gained and not spent. Its authority and its discards are passed on to the
    /// players as the turn ends, so that a gain touches one place.
    pub(crate) pool: Gain,
    pub(crate) trade_spent: u32,
    pub(crate) combat_spent: u32,
}

/// The ability that asks the question, unless that is the main phase's or a forced discard.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Resolving {
    pub(crate) card: Card,
    pub(crate) timing: Timing,
    pub(crate) side: Side,
    pub(crate) step: u8,
    /// How many cards have been chosen for this step.
    pub(crate) chosen: u8,
}

impl Resolving {
    #[inline]
    pub(crate) fn start(card: Card, timing: Timing) -> Resolving {
        Resolving { card, timing, side: Side::First, step: 0, chosen: 0 }
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Player {
    pub(crate) authority: i32,
    pub(crate) discards_due: u32,
    /// The active player's are in the fleet too.
    pub(crate) bases: CardCounts,
    pub(crate) cards: Holdings,
}

impl State {
    /// No cards anywhere.
    pub(crate) fn blank() -> State {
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
    pub(crate) fn active(&self) -> &Player {
        &self.players[self.turn.seat]
    }

    /// Counts the active player's hand, while they have no ship in play.
    #[inline(always)]
    pub(crate) fn count_hand(&mut self) {
        self.hand = CardCounts::default();
        self.players[self.turn.seat].cards.deck.hand().for_each(|card| self.hand.add(card));
    }
}
