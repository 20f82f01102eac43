//! What one seat may know.

pub(crate) mod outlook;

use std::cmp::Reverse;

use super::cards::CardsExt;
use super::cards::effect::Label;
use super::cards::traits::Trait;
use super::rules::turn::EMPTY_PILES_TO_END;
use super::state::{Board, Bunch, Holder, Standings, Task, Totals, Zone};
use super::{Cards, Decision, Dominion};
use crate::deckbuilding::{CardCounts, Visibility};
use crate::{Card, CardSet, Seat};

/// What one seat may know of a position: all that is public, its own hand and discard pile, the
/// cards that it saw go on top of a deck, and those that it saw go to another's discard pile.
///
/// Where three or four play and cards are passed face down, what an opponent owns and scores is as
/// if none had been.
#[derive(Clone, Copy)]
pub struct View<'a> {
    pub(crate) game: &'a Dominion,
    pub(crate) cards: &'a Cards,
    pub(crate) state: &'a Board,
    pub(crate) seat: Seat,
    /// Who looks. That is another seat while it answers for the player whose turn it steers.
    pub(crate) viewer: Seat,
}

impl<'a> View<'a> {
    /// The table of this game's cards.
    #[inline]
    pub fn cards(&self) -> &'a Cards {
        self.cards
    }

    /// The seat whose view this is. One that answers for a possessed player has that player's view.
    #[inline]
    pub fn seat(&self) -> Seat {
        self.seat
    }

    /// The other seats, in turn order.
    #[inline]
    pub fn opponents(&self) -> impl Iterator<Item = Seat> + use<> {
        self.seat.others(self.game.settings.players)
    }

    /// The seat whose turn it is.
    #[inline]
    pub fn active_seat(&self) -> Seat {
        self.state.turn.seat
    }

    /// What this seat is being asked, if anything.
    #[inline]
    pub fn decision(&self) -> Option<Decision> {
        let is_asked = self.state.question.seat == self.viewer && self.state.outcome.is_none();
        is_asked.then_some(self.state.question.decision)
    }

    /// The cards with which this seat may answer.
    #[inline]
    pub fn options(&self) -> CardSet {
        self.decision().map_or(CardSet::NONE, |_| self.state.options)
    }

    /// Whether this seat may answer with a pass.
    #[inline]
    pub fn may_pass(&self) -> bool {
        self.decision().is_some() && self.state.may_pass()
    }

    /// The card that is being resolved, and so asks the question, or that a Reaction would answer.
    #[inline]
    pub fn resolving(&self) -> Option<Card> {
        let frame = self.state.stack.last()?;
        match frame.task {
            Task::Occasion(_) => frame.it.map(|it| it.card),
            _ => Some(frame.this.card),
        }
    }

    /// Whether the options are cards in this seat's hand.
    #[inline]
    pub fn options_are_in_hand(&self) -> bool {
        self.decision().is_some()
            && matches!(self.state.question.zone, Zone::Hand | Zone::LastDrawn)
    }

    /// Whether the turn has reached its Buy phase.
    #[inline]
    pub fn is_buying(&self) -> bool {
        self.state.turn.is_buying()
    }

    /// How many cards the active seat has bought or gained in this turn.
    #[inline]
    pub fn gained(&self) -> u32 {
        self.state.turn.gained
    }

    /// The Actions left in this turn.
    #[inline]
    pub fn actions(&self) -> u32 {
        self.state.turn.actions
    }

    /// The Buys left in this turn.
    #[inline]
    pub fn buys(&self) -> u32 {
        self.state.turn.buys
    }

    /// The coins left in this turn. Treasures count once they are played.
    #[inline]
    pub fn coins(&self) -> u32 {
        self.state.turn.coins
    }

    /// A seat's Coffers. A purchase spends as many as it needs.
    #[inline]
    pub fn coffers(&self, seat: Seat) -> u32 {
        self.state.tokens.of(Holder::Seat(seat), Label::COFFERS)
    }

    /// The Potions left in this turn.
    #[inline]
    pub fn potions(&self) -> u32 {
        self.state.ledger.potions
    }

    /// The Debt that a seat has still to repay.
    #[inline]
    pub fn debt(&self, seat: Seat) -> u32 {
        self.state.players[seat].debt
    }

    /// The coins that a card costs now.
    #[inline]
    pub fn cost(&self, card: Card) -> u32 {
        self.state.cost(card, self.cards, self.game.settings.players).coins as u32
    }

    /// This seat's hand.
    #[inline]
    pub fn hand(&self) -> impl Iterator<Item = Card> + use<'a> {
        let played = self.state.played_treasures(self.seat, self.cards());
        self.state.players[self.seat].deck.hand().filter(move |&card| !played.contains(card))
    }

    /// The cards that the active seat has in play.
    #[inline]
    pub fn in_play(&self) -> impl Iterator<Item = Card> + use<'a> {
        let active = self.active_seat();
        let played = self.state.played_treasures(active, self.cards());
        let treasures = self.state.players[active].deck.hand();
        self.state.in_play.iter().chain(treasures.filter(move |&card| played.contains(card)))
    }

    /// How many cards a seat has in hand.
    pub fn hand_size(&self, seat: Seat) -> u32 {
        View { seat, ..*self }.hand().count() as u32
    }

    /// How many cards a seat has in its draw pile.
    #[inline]
    pub fn draw_pile_size(&self, seat: Seat) -> u32 {
        self.state.players[seat].deck.pile().len() as u32
    }

    /// How many cards a seat has in its discard pile.
    #[inline]
    pub fn discard_pile_size(&self, seat: Seat) -> u32 {
        self.state.players[seat].deck.discards().len() as u32
    }

    /// The top card of a seat's discard pile. Cards that are discarded at once are picked one by
    /// one, so the others see no top card until the last has been.
    pub fn top_of_discard_pile(&self, seat: Seat) -> Option<Card> {
        let question = self.state.question;
        let is_picking = question.holder == seat
            && matches!(
                question.decision,
                Decision::Discard | Decision::Cycle | Decision::Sift | Decision::Pay
            );
        self.state.players[seat]
            .deck
            .discards()
            .next_back()
            .filter(|_| seat == self.seat || !is_picking)
    }

    /// The cards that this seat knows to be in a seat's discard pile, in table order. Of another's
    /// they are the top one, and those played, gained or shown since the last shuffle. Those are
    /// forgotten if the pile has over 64 cards, or if one is taken from it unseen.
    pub fn known_discards(&self, seat: Seat) -> impl Iterator<Item = Card> + use<> {
        let known: CardCounts = match self.placed_discards(seat) {
            _ if seat == self.seat => self.state.players[seat].deck.discards().collect(),
            (covered, top) => covered.iter().chain(top).collect(),
        };
        known.into_copies()
    }

    /// Those of an opponent that lie under the top one, and that.
    pub(crate) fn placed_discards(&self, owner: Seat) -> (CardCounts, Option<Card>) {
        let (mut covered, top) = (self.seen_discards(owner), self.top_of_discard_pile(owner));
        top.into_iter().for_each(|top| covered.set(top, covered.of(top).saturating_sub(1) as u16));
        (covered, top)
    }

    pub(crate) fn seen_discards(&self, seat: Seat) -> CardCounts {
        self.state.players[seat].known_discards(self.cards)
    }

    #[inline(always)]
    pub(crate) fn totals(&self, seat: Seat) -> &'a Totals {
        match &self.state.apparent {
            Some(apparent)
                if seat != self.viewer && seat != self.seat && self.state.outcome.is_none() =>
            {
                &apparent[seat]
            }
            _ => &self.state.players[seat].totals,
        }
    }

    /// How many copies of a card a seat owns, wherever they are.
    #[inline(always)]
    pub fn owned(&self, seat: Seat, card: Card) -> u32 {
        self.totals(seat).owned.of(card)
    }

    /// The cards of which a seat owns a copy.
    #[inline]
    pub fn owned_kinds(&self, seat: Seat) -> CardSet {
        self.totals(seat).owned.kinds()
    }

    /// How many of these cards a seat owns.
    #[inline]
    pub fn owned_among(&self, seat: Seat, cards: CardSet) -> u32 {
        self.totals(seat).owned.among(cards)
    }

    /// How many cards a seat owns.
    #[inline]
    pub fn deck_size(&self, seat: Seat) -> u32 {
        self.state.players[seat].totals.size
    }

    /// What all of a seat's Treasures pay together.
    #[inline]
    pub fn money_in_deck(&self, seat: Seat) -> u32 {
        self.totals(seat).money
    }

    /// A seat's points, were the game to end now.
    #[inline]
    pub fn points(&self, seat: Seat) -> i32 {
        let (players, totals) = (self.game.settings.players, &|seat| self.totals(seat));
        self.state.points_by(
            seat,
            &Standings { players, totals, emptied: CardSet::NONE },
            self.cards,
        )
    }

    /// What one copy of a card scores in this seat's deck as it is.
    #[inline]
    pub fn points_of(&self, card: Card) -> i32 {
        let varies = self.cards.with(Trait::Scored).contains(card);
        let varying = if varies { self.totals(self.seat).score(card, self.cards) } else { 0 };
        i32::from(self.cards.facts[card].points) + varying
    }

    /// A seat's victory tokens, which are part of its points.
    #[inline]
    pub fn victory_tokens(&self, seat: Seat) -> u32 {
        self.state.players[seat].totals.tokens
    }

    /// The turns that a seat has begun, without extra ones.
    #[inline]
    pub fn turns(&self, seat: Seat) -> u32 {
        self.state.players[seat].turns
    }

    /// How often a seat has shuffled its discard pile.
    #[inline]
    pub fn shuffles(&self, seat: Seat) -> u32 {
        self.state.players[seat].deck.shuffles()
    }

    /// The cards left in a pile: 0 if it is not in the game.
    #[inline]
    pub fn supply(&self, card: Card) -> u32 {
        self.state.supply.of(card)
    }

    /// The piles that are not empty.
    #[inline]
    pub fn in_stock(&self) -> CardSet {
        self.state.supply.kinds()
    }

    /// The size of the smallest pile that is not empty.
    #[inline]
    pub fn smallest_pile(&self) -> u32 {
        self.state.supply.fewest()
    }

    /// How many piles are empty.
    #[inline]
    pub fn empty_piles(&self) -> u32 {
        self.state.empty_piles
    }

    /// The fewest gains that end the game: the Provinces or Colonies left, or the three smallest other piles.
    #[inline]
    pub fn gains_to_end(&self) -> u32 {
        self.state.nearness.gains_to_end()
    }

    /// The options that [would end the game in a loss](View::would_end_in_loss).
    #[inline]
    pub fn losing_ends(&self) -> CardSet {
        let is_near = self.empty_piles() + 1 >= EMPTY_PILES_TO_END;
        let decisive =
            if is_near { self.options() } else { self.options() & self.cards.game_enders() };
        decisive.iter().filter(|&card| self.would_end_in_loss(card)).collect()
    }

    /// Whether gaining `card` from the supply would empty the pile that ends the game, with an
    /// opponent then ahead, or level and with fewer turns.
    #[inline]
    pub fn would_end_in_loss(&self, card: Card) -> bool {
        let is_decisive =
            self.cards.game_enders().contains(card) || self.empty_piles() + 1 >= EMPTY_PILES_TO_END;
        if self.supply(card) != 1 || !is_decisive {
            return false;
        }
        let (me, mut own) = (self.viewer, self.state.players[self.viewer].totals.clone());
        own.add(card, self.cards());
        let totals = &|seat| if seat == me { &own } else { self.totals(seat) };
        let (players, emptied) = (self.game.settings.players, CardSet::of(card));
        let standing = |seat| {
            let points =
                self.state.points_by(seat, &Standings { players, totals, emptied }, self.cards);
            (points, Reverse(self.turns(seat)))
        };
        me.others(players).any(|other| standing(other) > standing(me))
    }

    /// The cards in a fixed place of a seat's draw pile, from the top; `None` where this seat does
    /// not know. With each comes who does.
    pub(crate) fn placed(
        &self,
        owner: Seat,
    ) -> impl DoubleEndedIterator<Item = (Option<Card>, Option<Visibility>)> {
        self.state.players[owner].placed().map(move |(card, known_to)| {
            let is_known =
                known_to.is_some_and(|it| owner == self.seat || it == Visibility::Public);
            (is_known.then_some(card), known_to)
        })
    }

    /// Those down to the last that anyone knows.
    pub(crate) fn top_of_draw_pile(&self, owner: Seat) -> Vec<Option<Card>> {
        let mut top: Vec<_> = self.placed(owner).collect();
        top.truncate(top.iter().rposition(|it| it.1.is_some()).map_or(0, |last| last + 1));
        top.into_iter().map(|it| it.0).collect()
    }

    pub(crate) fn sees(&self, bunch: &Bunch) -> bool {
        bunch.is_open || bunch.owner == self.seat
    }

    /// Of a seat's loose cards that are meant: those that this seat sees, and how many it does not.
    pub(crate) fn loose(
        &self,
        owner: Seat,
        is_meant: impl Fn(&Bunch) -> bool,
    ) -> (CardCounts, u32) {
        let all = self.state.loose.all().iter().filter(|it| it.owner == owner && is_meant(it));
        let (seen, unseen): (Vec<&Bunch>, Vec<&Bunch>) = all.partition(|it| self.sees(it));
        (
            seen.iter().flat_map(|it| it.cards()).collect(),
            unseen.iter().map(|it| u32::from(it.copies)).sum(),
        )
    }
}
