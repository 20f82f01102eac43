//! A position of Star Realms.

pub(crate) mod fleet;
pub(crate) mod ledger;

use arrayvec::ArrayVec;

use super::cards::Type;
use super::cards::ability::Gain;
use super::cards::library::MAX_TRADE_DECK;
use super::{Cards, Decision};
use crate::deckbuilding::{Census, Holdings, Stock, WideCounts};
use crate::{BySeat, Card, Outcome, Seat, Seats};
use fleet::Fleet;
use ledger::Ledger;

/// The most gambits that a player is dealt, and the most missions.
pub(crate) const MAX_DEALT: usize = 8;
/// The most parts of events that can wait for one player.
pub(crate) const MAX_DUE: usize = 24;
/// An ability, a hero that it has taken, and an event that has been turned up.
const MAX_FRAMES: usize = 3;

/// A position, hidden parts included. A bot sees it through a [`View`](super::View).
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct State {
    pub(crate) turn: Turn,
    /// What the active player is asked. No other player ever is.
    pub(crate) question: Decision,
    /// The abilities in progress. The last asks the question.
    pub(crate) frames: ArrayVec<Frame, MAX_FRAMES>,
    /// The active player's hand. Their deck's hand also holds the ships in play.
    pub(crate) hand: WideCounts,
    pub(crate) outcome: Option<Outcome>,
    /// The turns of all players together.
    pub(crate) turns: u32,
    pub(crate) still_in: Seats,
    pub(crate) fleet: Fleet,
    pub(crate) ledger: Ledger,
    pub(crate) players: BySeat<Player>,
    pub(crate) stock: Stock<MAX_TRADE_DECK>,
    /// The cards that have left the game.
    pub(crate) scrapped: Census,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Turn {
    pub(crate) seat: Seat,
    /// Whether the main phase has yet to begin, so that the fleet lacks the player's fixtures.
    pub(crate) is_opening: bool,
    /// The places in the row that are still to be filled.
    pub(crate) gaps: u8,
    /// What has been gained and not spent. Its authority and its discards are passed on to the
    /// players as the turn ends, so that a gain touches one place.
    pub(crate) pool: Gain,
    pub(crate) trade_spent: u32,
    pub(crate) combat_spent: u32,
}

/// A place in a card's steps.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Frame {
    pub(crate) card: Card,
    pub(crate) step: u16,
    /// How many cards the pick in progress has taken, and the last of them.
    pub(crate) chosen: u8,
    pub(crate) last: Card,
}

impl Frame {
    #[inline]
    pub(crate) fn at(card: Card, step: u16) -> Frame {
        Frame { card, step, chosen: 0, last: card }
    }
}

/// A part of an event that waits for a player's next turn.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Due {
    pub(crate) event: Card,
    pub(crate) step: u16,
    /// How many of the player's forced discards come before it.
    pub(crate) after_discards: u16,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Player {
    pub(crate) authority: i32,
    pub(crate) discards_due: u32,
    /// What stays in play from turn to turn: bases, heroes, and gambits that lie face up. The
    /// active player's are in the fleet too.
    pub(crate) fixtures: WideCounts,
    /// How many of them are outposts.
    pub(crate) outposts: u32,
    pub(crate) cards: Holdings,
    pub(crate) due: ArrayVec<Due, MAX_DUE>,
    /// The gambits and missions that lie face down, in table order.
    pub(crate) secrets: ArrayVec<Card, { 2 * MAX_DEALT }>,
    pub(crate) missions_done: ArrayVec<Card, MAX_DEALT>,
}

impl Player {
    /// Takes away all that lies before the player.
    #[inline]
    pub(crate) fn clear_table(&mut self) {
        (self.discards_due, self.outposts) = (0, 0);
        self.fixtures.clear();
        self.due.clear();
        self.secrets.clear();
        self.missions_done.clear();
    }

    #[inline(always)]
    pub(crate) fn add_fixture(&mut self, card: Card, cards: &Cards) {
        self.fixtures.add(card);
        self.outposts += u32::from(cards.is_a(card, Type::Outpost));
    }

    #[inline(always)]
    pub(crate) fn remove_fixture(&mut self, card: Card, cards: &Cards) {
        self.fixtures.remove(card);
        self.outposts -= u32::from(cards.is_a(card, Type::Outpost));
    }

    /// The forced discards that come before any event.
    #[inline]
    pub(crate) fn discards_now(&self) -> u32 {
        self.due.first().map_or(self.discards_due, |due| due.after_discards.into())
    }

    #[inline]
    pub(crate) fn settle_discards(&mut self, count: u32) {
        self.discards_due -= count;
        self.due.iter_mut().for_each(|due| due.after_discards -= count as u16);
    }
}

impl State {
    /// No cards anywhere.
    pub(crate) fn blank() -> State {
        let player = |_| Player {
            authority: 0,
            discards_due: 0,
            fixtures: WideCounts::default(),
            outposts: 0,
            cards: Holdings::new(&[]),
            due: ArrayVec::new(),
            secrets: ArrayVec::new(),
            missions_done: ArrayVec::new(),
        };
        State {
            turn: Turn::default(),
            question: Decision::Main,
            frames: ArrayVec::new(),
            hand: WideCounts::default(),
            outcome: None,
            turns: 0,
            still_in: Seats::default(),
            fleet: Fleet::default(),
            ledger: Ledger::default(),
            players: BySeat::from_fn(player),
            stock: Stock::empty(),
            scrapped: Census::default(),
        }
    }

    #[inline]
    pub(crate) fn active(&self) -> &Player {
        &self.players[self.turn.seat]
    }

    /// Counts the active player's hand, while they have no ship in play.
    #[inline(always)]
    pub(crate) fn count_hand(&mut self, cards: &Cards) {
        let deck = &self.players[self.turn.seat].cards.deck;
        if cards.is_wide() {
            self.hand.clear();
            deck.hand().for_each(|card| self.hand.add(card));
        } else {
            self.hand.recount_narrow(deck);
        }
    }
}
