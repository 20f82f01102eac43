//! A position of Dominion.

mod frame;
mod hand_value;
mod loose;
mod nearness;
mod player;
mod scoring;
mod stock;
mod tokens;
mod turn;

use arrayvec::ArrayVec;

use super::cards::CardsExt;
use super::cards::kinds::Type;
use super::cards::traits::Trait;
use super::{Cards, Decision};
use crate::deckbuilding::CardCounts;
use crate::{BySeat, Card, CardSet, Next, Outcome, Seat, Seats};
pub(crate) use frame::{Cause, Frame, Question, Raised, Task, Tracked, Wait, Waiting, Zone};
pub(crate) use hand_value::HandValue;
pub(crate) use loose::{Bunch, Loose, Spot};
pub(crate) use nearness::Nearness;
pub(crate) use player::{Player, Totals};
pub(crate) use scoring::Standings;
pub(crate) use stock::Stock;
pub(crate) use tokens::{Holder, Tokens};
pub(crate) use turn::{Bonuses, Ledger, Phase, Turn};

pub(crate) const HAND_SIZE: usize = 5;
/// The most cards in one game. With Thieves, one player could come to own nearly all.
pub(crate) const MAX_CARDS_IN_GAME: usize = 1024;
/// The most frames under a card that is played. Abilities may go deeper.
pub(crate) const MAX_NESTING: usize = 64;
const MAX_FRAMES: usize = 96;
const MAX_WAITING: usize = 128;
pub(crate) const MAX_RAISED: usize = 48;

/// A position, hidden parts included. A bot sees it through a [`View`](super::View).
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct State {
    pub(crate) board: Board,
    /// The table of this deal's cards, where that of the match-up cannot hold all that may be drawn.
    pub(crate) cards: Option<Cards>,
}

/// All that changes in a game.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Board {
    pub(crate) turn: Turn,
    pub(crate) pace: Pace,
    pub(crate) question: Question,
    /// The cards with which the question may be answered.
    pub(crate) options: CardSet,
    /// The seat that answers it for the active player, if one does.
    pub(crate) steering: Seats,
    pub(crate) outcome: Option<Outcome>,
    /// The turns of all players together, extra ones included.
    pub(crate) turns: u32,
    /// The supply's piles, each by the card that is or was last on top.
    pub(crate) piles: CardSet,
    pub(crate) empty_piles: u32,
    pub(crate) nearness: Nearness,
    pub(crate) supply: CardCounts,
    pub(crate) players: BySeat<Player>,
    /// The active player's cards in play. Unless the game's pace is careful, played Treasures stay
    /// in the hand's array until Clean-up.
    pub(crate) in_play: CardCounts,
    pub(crate) bonuses: Bonuses,
    /// What is being resolved, the innermost last.
    pub(crate) stack: ArrayVec<Frame, MAX_FRAMES>,
    pub(crate) raised: ArrayVec<Raised, MAX_RAISED>,
    pub(crate) waiting: ArrayVec<Waiting, MAX_WAITING>,
    pub(crate) loose: Loose,
    pub(crate) trash: CardCounts,
    /// The part of the trash that was put there by the latest card that can gain what it trashes.
    pub(crate) just_trashed: CardCounts,
    /// Every card that is anywhere in the game.
    pub(crate) in_game: CardSet,
    /// The last serial number given out.
    pub(crate) serial: u16,
    /// Whether one of the lists here has had no room for something, which ends the run.
    pub(crate) has_overflowed: bool,
    pub(crate) ledger: Ledger,
    pub(crate) stock: Stock,
    pub(crate) tokens: Tokens,
    pub(crate) has_shelters: bool,
    /// The cards whose changes to others the table has now.
    pub(crate) lending: CardSet,
    /// Where not all see the cards that are passed: what each would own had none been.
    pub(crate) apparent: Option<BySeat<Totals>>,
}

/// How much of the rules a deal's cards need. A game pays only for that.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Pace {
    /// The phases may set abilities off, and the [`Ledger`] is kept.
    pub(crate) is_lively: bool,
    /// Treasures are played one by one.
    pub(crate) is_careful: bool,
    /// It can pay to hold back even a Treasure that only pays.
    pub(crate) is_wary: bool,
    /// Tokens or other cards can change what a play, a draw or a gain does.
    pub(crate) is_intricate: bool,
}

impl Pace {
    #[inline]
    pub(crate) fn of(in_game: CardSet, cards: &Cards) -> Pace {
        let has = |one| !(in_game & cards.with(one)).is_empty();
        Pace {
            is_lively: has(Trait::Lively),
            is_careful: has(Trait::Careful),
            is_wary: has(Trait::Wary),
            is_intricate: has(Trait::Intricate),
        }
    }
}

impl State {
    /// No cards anywhere.
    pub(crate) fn blank() -> State {
        let board = Board {
            turn: Turn::of(Seat::FIRST),
            pace: Pace::default(),
            question: Question::may(Seat::FIRST, Decision::Play, Zone::Nowhere, CardSet::NONE),
            options: CardSet::NONE,
            steering: Seats::default(),
            outcome: None,
            turns: 0,
            piles: CardSet::NONE,
            empty_piles: 0,
            nearness: Nearness::default(),
            supply: CardCounts::default(),
            players: BySeat::from_fn(|_| Player::blank()),
            in_play: CardCounts::default(),
            bonuses: Bonuses::default(),
            stack: ArrayVec::new(),
            raised: ArrayVec::new(),
            waiting: ArrayVec::new(),
            loose: Loose::default(),
            trash: CardCounts::default(),
            just_trashed: CardCounts::default(),
            in_game: CardSet::NONE,
            serial: 0,
            has_overflowed: false,
            ledger: Ledger::default(),
            stock: Stock::blank(),
            tokens: Tokens::default(),
            has_shelters: false,
            lending: CardSet::NONE,
            apparent: None,
        };
        State { board, cards: None }
    }
}

impl Board {
    /// The kinds of card in one of a player's zones.
    #[inline(always)]
    pub(crate) fn kinds_in(&self, holder: Seat, zone: Zone) -> CardSet {
        let deck = &self.players[holder].deck;
        match zone {
            Zone::Hand => self.players[holder].hand_value.kinds,
            Zone::LastDrawn => deck.hand().next_back().into_iter().collect(),
            Zone::Discards => deck.discards().collect(),
            Zone::Deck => deck.placed().next().map(|(card, _)| card).into_iter().collect(),
            Zone::Play if holder == self.turn.seat => self.in_play.kinds(),
            Zone::Play => self.loose.kinds(holder, Spot::Play),
            Zone::Loose(spot) => self.loose.kinds(holder, spot),
            Zone::Supply => self.supply.kinds(),
            Zone::Trash => self.trash.kinds(),
            Zone::Nowhere => CardSet::ALL,
        }
    }

    #[inline(always)]
    pub(crate) fn options_of(&self, question: Question) -> CardSet {
        self.kinds_in(question.holder, question.zone) & question.among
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

    /// Whether the Treasures on offer are best played, all and in any order.
    #[inline]
    pub(crate) fn is_cash_routine(&self, cards: &Cards) -> bool {
        !self.pace.is_wary && (self.options - cards.with(Trait::Cash)).is_empty()
    }

    /// The cards in `seat`'s hand array that have in fact been played.
    #[inline]
    pub(crate) fn played_treasures(&self, seat: Seat, cards: &Cards) -> CardSet {
        let is_out = self.turn.is_buying() && self.turn.seat == seat && !self.pace.is_careful;
        if is_out { cards.of(Type::Treasure) } else { CardSet::NONE }
    }

    /// Whether a card is still where it was last seen.
    pub(crate) fn still_has(&self, it: Tracked) -> bool {
        let is_shuffled = it.zone == Zone::Discards
            && self.players[it.holder].deck.shuffles() as u8 != it.shuffles;
        it.zone != Zone::Nowhere
            && !is_shuffled
            && self.kinds_in(it.holder, it.zone).contains(it.card)
    }

    /// How many of these cards a player has in play.
    pub(crate) fn count_in_play(&self, seat: Seat, among: CardSet, cards: &Cards) -> u32 {
        if seat != self.turn.seat {
            return self.loose.count(seat, Spot::Play, among);
        }
        let played = self.played_treasures(seat, cards) & among;
        self.in_play.among(among)
            + self.players[seat].deck.hand().filter(|&it| played.contains(it)).count() as u32
    }

    /// The cards that a player has in play which Clean-up leaves there.
    pub(crate) fn held(&self, seat: Seat) -> impl Iterator<Item = Card> {
        let all = move || {
            self.waiting.iter().filter(move |it| it.owner == seat).flat_map(|it| it.holds).flatten()
        };
        let is_first =
            move |&(place, copy): &(usize, (Card, u16))| !all().take(place).any(|it| it == copy);
        all().enumerate().filter(is_first).map(|(_, (card, _))| card)
    }

    /// How many of these cards a player has in play that this Clean-up is to discard.
    pub(crate) fn count_leaving(&self, seat: Seat, among: CardSet, cards: &Cards) -> u32 {
        let staying = self.held(seat).filter(|&held| among.contains(held)).count() as u32;
        self.count_in_play(seat, among, cards).saturating_sub(staying)
    }

    /// Whose cards a seat plays: its own, unless it steers the turn.
    #[inline(always)]
    pub(crate) fn played_by(&self, seat: Seat) -> Seat {
        if self.steering.contains(seat) { self.turn.seat } else { seat }
    }

    /// Who gets what a player would gain: the one who steers their turn, if anybody does.
    #[inline]
    pub(crate) fn gainer(&self, seat: Seat) -> Seat {
        self.ledger.possessor.filter(|_| seat == self.turn.seat).unwrap_or(seat)
    }

    /// The cards whose changes to others should hold now.
    pub(crate) fn lenders(&self, cards: &Cards) -> CardSet {
        let is_lending = |&card: &Card| {
            let mat = cards.definition(card).changes_with.map(Spot::Mat);
            mat.is_some_and(|mat| !self.loose.kinds(self.turn.seat, mat).is_empty())
        };
        (cards.with(Trait::Lends) & self.in_game).iter().filter(is_lending).collect()
    }

    /// The card that one of those lends to this one, or else itself.
    #[cold]
    pub(crate) fn lent_to(&self, card: Card, cards: &Cards) -> Card {
        let lenders = self.lending.iter().filter(|_| cards.with(Trait::Borrows).contains(card));
        let mut mats = lenders.filter_map(|lender| cards.definition(lender).changes_with);
        mats.find_map(|mat| self.loose.kinds(self.turn.seat, Spot::Mat(mat)).first())
            .unwrap_or(card)
    }

    #[inline]
    pub(crate) fn new_serial(&mut self) -> u16 {
        self.serial = self.serial.checked_add(1).unwrap_or(1);
        self.serial
    }
}
