//! A position of Dominion.

use arrayvec::ArrayVec;

use super::cards::HandValue;
use super::{Cards, Decision};
use crate::deckbuilding::{ByCard, CardCounts, Deck, Visibility};
use crate::{BySeat, Card, CardSet, Next, Outcome, Rng, Seat, Seats};

pub(crate) const HAND_SIZE: usize = 5;
/// The most cards in one game. With Thieves, one player could come to own nearly all.
pub(crate) const MAX_CARDS_IN_GAME: usize = 1024;
/// The most cards that can be waiting on each other. The printed ones reach 21.
pub(crate) const MAX_NESTING: usize = 64;

/// A position, hidden parts included. A bot sees it through a [`View`](super::View).
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct State {
    pub(crate) turn: Turn,
    pub(crate) question: Question,
    /// The cards with which the question may be answered.
    pub(crate) options: CardSet,
    pub(crate) outcome: Option<Outcome>,
    /// The turns of all players together.
    pub(crate) turns: u32,
    pub(crate) piles: CardSet,
    pub(crate) empty_piles: u32,
    pub(crate) supply: CardCounts,
    pub(crate) players: BySeat<Player>,
    /// The Actions in play. Played Treasures stay in the hand's array until clean-up.
    pub(crate) in_play: CardCounts,
    pub(crate) bonuses: Bonuses,
    /// The cards being resolved, the innermost last.
    pub(crate) stack: ArrayVec<Frame, MAX_NESTING>,
    /// Cards that the innermost card has revealed, looked at or set aside. They are its target's.
    pub(crate) aside: CardCounts,
    pub(crate) aside_visibility: Visibility,
    pub(crate) trash: CardCounts,
    /// The part of the trash that the latest play put there.
    pub(crate) just_trashed: CardCounts,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Turn {
    pub(crate) seat: Seat,
    pub(crate) is_buying: bool,
    pub(crate) actions: u32,
    pub(crate) buys: u32,
    pub(crate) coins: u32,
    pub(crate) plays: u32,
    pub(crate) gained: u32,
}

impl Turn {
    #[inline]
    pub(crate) fn of(seat: Seat) -> Turn {
        Turn { seat, is_buying: false, actions: 1, buys: 1, coins: 0, plays: 0, gained: 0 }
    }
}

/// Coins promised for the first of each Treasure this turn.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Bonuses {
    pub(crate) on: CardSet,
    pub(crate) coins: ByCard<u32>,
}

impl Bonuses {
    #[inline]
    pub(crate) fn clear(&mut self) {
        std::mem::take(&mut self.on).iter().for_each(|card| self.coins[card] = 0);
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Player {
    pub(crate) totals: Totals,
    pub(crate) hand_value: HandValue,
    pub(crate) turns: u32,
    pub(crate) deck: Deck<MAX_CARDS_IN_GAME>,
}

impl Player {
    /// Gives the player other zones, with the same cards in all.
    pub(crate) fn rearrange(&mut self, deck: Deck<MAX_CARDS_IN_GAME>, cards: &Cards) {
        self.hand_value = HandValue::of(deck.hand(), cards);
        self.deck = deck;
    }
}

/// What a player owns, kept up to date since bots ask at every buy.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Totals {
    pub(crate) owned: CardCounts,
    pub(crate) size: u32,
    pub(crate) money: u32,
    /// Without the points that depend on the deck's size.
    fixed_points: i32,
}

impl Totals {
    #[inline]
    pub(crate) fn add(&mut self, card: Card, cards: &Cards) {
        self.owned.add(card);
        self.size += 1;
        self.money += cards.money(card);
        self.fixed_points += i32::from(cards.facts[card].points);
    }

    #[inline]
    pub(crate) fn remove(&mut self, card: Card, cards: &Cards) {
        self.owned.remove(card);
        self.size -= 1;
        self.money -= cards.money(card);
        self.fixed_points -= i32::from(cards.facts[card].points);
    }

    #[inline]
    pub(crate) fn points(&self, cards: &Cards) -> i32 {
        let by_size = (self.owned.kinds() & cards.scored_by_deck_size).iter().map(|card| {
            let each = self.size.checked_div(cards.facts[card].cards_per_point.into());
            self.owned.of(card) * each.unwrap_or(0)
        });
        self.fixed_points + by_size.sum::<u32>() as i32
    }
}

/// A card that is being resolved.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Frame {
    pub(crate) card: Card,
    /// How often it is still to be played after this time.
    pub(crate) repeats: u8,
    pub(crate) is_in_play: bool,
    /// The seats that this play cannot touch.
    pub(crate) blocked: Seats,
    /// The step in progress, and whom it is being done to.
    pub(crate) step: u8,
    pub(crate) target: Seat,
    /// How far the step has come with this target. Each effect gives these its own meaning.
    pub(crate) stage: u8,
    pub(crate) count: u16,
}

/// Where the options of a question lie.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Zone {
    Hand,
    LastDrawn,
    Discards,
    Supply,
    Aside,
    JustTrashed,
    /// The options are `among` itself, which everyone knows.
    Given,
}

/// A question, in terms that give no secret away.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Question {
    pub(crate) seat: Seat,
    pub(crate) decision: Decision,
    pub(crate) zone: Zone,
    pub(crate) is_optional: bool,
    pub(crate) among: CardSet,
}

impl Question {
    #[inline]
    pub(crate) fn may(seat: Seat, decision: Decision, zone: Zone, among: CardSet) -> Question {
        Question { seat, decision, zone, is_optional: true, among }
    }

    #[inline]
    pub(crate) fn must(seat: Seat, decision: Decision, zone: Zone, among: CardSet) -> Question {
        Question { seat, decision, zone, is_optional: false, among }
    }
}

impl State {
    /// No cards anywhere.
    pub(crate) fn blank() -> State {
        let player = Player {
            totals: Totals::default(),
            hand_value: HandValue::default(),
            turns: 0,
            deck: Deck::empty(Rng::new(0)),
        };
        State {
            turn: Turn::of(Seat::FIRST),
            question: Question::may(Seat::FIRST, Decision::Play, Zone::Given, CardSet::NONE),
            options: CardSet::NONE,
            outcome: None,
            turns: 0,
            piles: CardSet::NONE,
            empty_piles: 0,
            supply: CardCounts::default(),
            players: BySeat::from_fn(|_| player.clone()),
            in_play: CardCounts::default(),
            bonuses: Bonuses::default(),
            stack: ArrayVec::new(),
            aside: CardCounts::default(),
            aside_visibility: Visibility::Public,
            trash: CardCounts::default(),
            just_trashed: CardCounts::default(),
        }
    }

    #[inline(always)]
    pub(crate) fn options_of(&self, question: Question) -> CardSet {
        let deck = &self.players[question.seat].deck;
        let there = match question.zone {
            Zone::Hand => deck.hand_kinds(),
            Zone::LastDrawn => deck.hand().next_back().into_iter().collect(),
            Zone::Discards => deck.discards().collect(),
            Zone::Supply => self.supply.kinds(),
            Zone::Aside => self.aside.kinds(),
            Zone::JustTrashed => self.just_trashed.kinds(),
            Zone::Given => CardSet::ALL,
        };
        there & question.among
    }

    #[inline]
    pub(crate) fn may_pass(&self) -> bool {
        self.question.is_optional || self.options.is_empty()
    }

    /// Out of line, so that a game in progress does not put an outcome together at every move.
    #[cold]
    #[inline(never)]
    pub(crate) fn verdict(&self) -> Next {
        Next::Over(self.outcome.expect("the game is over"))
    }

    /// The only legal answer, if there is just one: a card, or `None` for a pass.
    #[inline]
    pub(crate) fn forced_answer(&self) -> Option<Option<Card>> {
        if self.may_pass() {
            return self.options.is_empty().then_some(None);
        }
        self.options.single().map(Some)
    }

    /// The cards in `seat`'s hand array that have in fact been played.
    #[inline]
    pub(crate) fn played_treasures(&self, seat: Seat, cards: &Cards) -> CardSet {
        if self.turn.is_buying && self.turn.seat == seat { cards.treasures } else { CardSet::NONE }
    }

    /// Whose cards are set aside, if any are.
    pub(crate) fn aside_owner(&self) -> Option<Seat> {
        self.stack.last().map(|frame| frame.target)
    }
}
