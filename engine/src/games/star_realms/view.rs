//! What one seat may know.

use super::cards::Type;
use super::cards::effect::Verb;
use super::state::State;
use super::{Cards, Decision, Destination, Piece, StarRealms, Timing};
use crate::{Card, CardSet, Market, Origin, Possessions, Seat, WideSet};

/// What one seat may know of a position: all but the order of the decks, how the others' cards are
/// split between hand and draw pile, and the gambits and missions that they have face down.
///
/// In a game that [is wide](Cards::is_wide), a [`CardSet`] leaves out the cards past the first 64.
/// Each method that gives one has a twin, `all_…`, that does not.
#[derive(Clone, Copy)]
pub struct View<'a> {
    pub(crate) game: &'a StarRealms,
    pub(crate) state: &'a State,
    pub(crate) seat: Seat,
}

impl<'a> View<'a> {
    /// The table of cards.
    #[inline]
    pub fn cards(&self) -> &'a Cards {
        self.game.cards()
    }

    /// The seat whose view this is.
    #[inline]
    pub fn seat(&self) -> Seat {
        self.seat
    }

    /// The other seats that are still in, in turn order.
    #[inline]
    pub fn opponents(&self) -> impl Iterator<Item = Seat> + Clone + use<> {
        self.opponents_of(self.seat)
    }

    #[inline]
    pub(crate) fn opponents_of(&self, own: Seat) -> impl Iterator<Item = Seat> + Clone + use<> {
        let still_in = self.state.still_in;
        own.others(self.game.settings.players()).filter(move |&seat| still_in.contains(seat))
    }

    /// The opponent, if just one is still in.
    #[inline]
    pub fn only_opponent(&self) -> Option<Seat> {
        self.state.still_in.without(self.seat).single()
    }

    /// The seat whose turn it is. No other is ever asked.
    #[inline]
    pub fn active_seat(&self) -> Seat {
        self.state.turn.seat
    }

    /// What this seat is being asked, if anything.
    #[inline(always)]
    pub fn decision(&self) -> Option<Decision> {
        let is_asked = self.active_seat() == self.seat && self.state.outcome.is_none();
        is_asked.then_some(self.state.question)
    }

    /// The card whose ability asks the question. For a copy, it is the card copied.
    #[inline]
    pub fn resolving(&self) -> Option<Card> {
        self.state.frames.last().map(|frame| frame.card)
    }

    /// The trade left in this turn.
    #[inline]
    pub fn trade(&self) -> u32 {
        self.state.turn.pool.trade
    }

    /// The combat left in this turn.
    #[inline]
    pub fn combat(&self) -> u32 {
        self.state.turn.pool.combat
    }

    /// How many more ships may be bought for the top of the deck in this turn.
    #[inline]
    pub fn ships_to_top(&self) -> u32 {
        self.state.turn.pool.ships_to_top
    }

    /// A seat's authority: 0 once it is out.
    #[inline]
    pub fn authority(&self, seat: Seat) -> i32 {
        let gained = if seat == self.active_seat() { self.state.turn.pool.authority } else { 0 };
        self.state.players[seat].authority + gained as i32
    }

    /// How many cards a seat must discard as its turn begins.
    #[inline]
    pub fn discards_due(&self, seat: Seat) -> u32 {
        let aimed = if seat == self.active_seat() { 0 } else { self.state.turn.pool.discards };
        self.state.players[seat].discards_due + aimed
    }

    /// The bases that a seat has in play, in table order.
    #[inline]
    pub fn bases(&self, seat: Seat) -> impl Iterator<Item = Card> + use<'a> {
        let cards = self.cards();
        self.state.players[seat].fixtures.iter().filter(|&card| cards.bases.contains(card))
    }

    /// The heroes that a seat has in play, in table order.
    pub fn heroes(&self, seat: Seat) -> impl Iterator<Item = Card> + use<'a> {
        self.fixtures(seat, Type::Hero)
    }

    /// The gambits that a seat has face up, in table order.
    pub fn gambits(&self, seat: Seat) -> impl Iterator<Item = Card> + use<'a> {
        self.fixtures(seat, Type::Gambit)
    }

    fn fixtures(&self, seat: Seat, kind: Type) -> impl Iterator<Item = Card> + use<'a> {
        let cards = self.cards();
        self.state.players[seat].fixtures.iter().filter(move |&card| cards.is_a(card, kind))
    }

    /// The gambits and missions that this seat has face down, in table order.
    #[inline]
    pub fn secrets(&self) -> impl Iterator<Item = Card> + use<'a> {
        self.state.players[self.seat].secrets.iter().copied()
    }

    /// The missions that a seat has completed.
    pub fn missions_done(&self, seat: Seat) -> impl Iterator<Item = Card> + use<'a> {
        self.state.players[seat].missions_done.iter().copied()
    }

    /// The events that wait for a seat's next turn, the earliest first.
    pub fn events_due(&self, seat: Seat) -> impl Iterator<Item = Card> + use<'a> {
        self.state.players[seat].due.iter().map(|due| due.event)
    }

    /// The damage that a seat's cards will still block in this turn.
    #[inline]
    pub fn shield(&self, seat: Seat) -> u32 {
        let (cards, fixtures) = (self.cards(), &self.state.players[seat].fixtures);
        let shields = (*fixtures.kinds() & cards.shields).iter();
        let all: u32 = shields.map(|it| fixtures.of_held(it) * cards.details(it).shield).sum();
        all.saturating_sub(self.state.ledger.blocked[seat])
    }

    /// What all know of a seat's cards.
    #[inline]
    pub fn possessions(&self, seat: Seat) -> Possessions<'a> {
        self.state.players[seat].cards.in_public()
    }

    /// The trade row, the Explorers and the size of the trade deck.
    #[inline]
    pub fn market(&self) -> Market<'a> {
        self.state.stock.in_public()
    }

    /// This seat's hand, in table order.
    pub fn hand(&self) -> impl Iterator<Item = Card> + use<'a> {
        let hand = match self.seat == self.active_seat() {
            true => self.state.hand.clone(),
            false => self.state.players[self.seat].cards.deck.hand().collect(),
        };
        hand.into_copies()
    }

    /// How many of these cards are in this seat's hand.
    #[inline]
    pub fn in_hand(&self, cards: CardSet) -> u32 {
        self.all_in_hand(cards.into())
    }

    /// As [`in_hand`](View::in_hand), in a game of any size.
    #[inline]
    pub fn all_in_hand(&self, cards: WideSet) -> u32 {
        match self.seat == self.active_seat() {
            true => self.state.hand.among(cards),
            false => self.hand().filter(|&card| cards.contains(card)).count() as u32,
        }
    }

    #[inline]
    pub(crate) fn hand_size(&self) -> u32 {
        self.possessions(self.seat).hand_size()
    }

    /// The kinds of card in this seat's hand, or in its discard pile.
    #[inline(always)]
    pub fn kinds_in(&self, origin: Origin) -> CardSet {
        if origin == Origin::Hand && self.seat == self.active_seat() || self.cards().is_wide() {
            return self.all_kinds_in(origin).narrow();
        }
        self.state.players[self.seat].cards.kinds_in(origin)
    }

    /// As [`kinds_in`](View::kinds_in), in a game of any size.
    #[inline(always)]
    pub fn all_kinds_in(&self, origin: Origin) -> WideSet {
        let deck = &self.state.players[self.seat].cards.deck;
        match origin {
            Origin::Hand if self.seat == self.active_seat() => *self.state.hand.kinds(),
            Origin::Hand => deck.hand().collect(),
            _ => deck.discards().collect(),
        }
    }

    /// The cards there that the ability which asks may scrap.
    #[inline(always)]
    pub fn scrappable(&self, origin: Origin) -> WideSet {
        let is_wide = self.cards().is_wide();
        let there = if is_wide { self.all_kinds_in(origin) } else { self.kinds_in(origin).into() };
        there & self.scrappable_from(origin)
    }

    /// The ships, bases, heroes and gambits that the active seat has in play.
    #[inline]
    pub fn in_play(&self) -> impl Iterator<Item = Piece> + use<'a> {
        self.state.fleet.slots().map(|slot| slot.piece)
    }

    /// The cards played in this turn, those since scrapped included.
    pub fn played(&self) -> impl Iterator<Item = Card> + use<'a> {
        self.state.fleet.played()
    }

    /// The cards in play whose ability the active seat can take up now.
    #[inline]
    pub fn offering(&self, timing: Timing) -> CardSet {
        match timing {
            Timing::Primary | Timing::Ally | Timing::Scrap if self.cards().is_plain => {
                self.state.fleet.summary.offering[timing as usize]
            }
            _ => self.all_offering(timing).narrow(),
        }
    }

    /// As [`offering`](View::offering), in a game of any size.
    #[inline]
    pub fn all_offering(&self, timing: Timing) -> WideSet {
        self.pieces_offering(timing).map(Piece::card).collect()
    }

    /// As [`offering`](View::offering), with every copy and what it copies.
    #[inline]
    pub fn pieces_offering(&self, timing: Timing) -> impl Iterator<Item = Piece> + use<'a> {
        self.state.fleet.offering(timing)
    }

    /// The cards that have left the game.
    pub fn scrapped(&self) -> impl Iterator<Item = Card> + use<'a> {
        self.state.scrapped.iter()
    }

    /// The cards for sale that the active seat can pay for.
    #[inline(always)]
    pub fn affordable(&self) -> CardSet {
        self.all_affordable().narrow()
    }

    /// As [`affordable`](View::affordable), in a game of any size.
    #[inline(always)]
    pub fn all_affordable(&self) -> WideSet {
        let affordable = self.cards().prices.up_to(self.trade()) & self.market().all_for_sale();
        if self.has_room() { affordable } else { WideSet::NONE }
    }

    /// Whether the active seat could put this card on top of its deck, were it to buy it.
    #[inline]
    pub fn may_buy_to_top(&self, card: Card) -> bool {
        self.may_send(card, Destination::Top)
    }

    /// Whether the active seat could put this card there, were it to buy it. A hero goes into play
    /// by the move for the discard pile.
    #[inline]
    pub fn may_send(&self, card: Card, to: Destination) -> bool {
        let has_rights = self.ships_to_top() > 0 || !self.cards().is_plain;
        to == Destination::Discards || has_rights && self.warrant(card, to).is_some()
    }

    /// Whether a seat has an outpost in play.
    #[inline(always)]
    pub fn is_shielded(&self, seat: Seat) -> bool {
        self.state.players[seat].outposts > 0
    }

    /// The bases of a seat that no outpost protects.
    #[inline(always)]
    pub fn exposed_bases(&self, seat: Seat) -> CardSet {
        self.all_exposed_bases(seat).narrow()
    }

    /// As [`exposed_bases`](View::exposed_bases), in a game of any size.
    #[inline(always)]
    pub fn all_exposed_bases(&self, seat: Seat) -> WideSet {
        let cards = self.cards();
        let exposed = if self.is_shielded(seat) { &cards.outposts } else { &cards.bases };
        *self.state.players[seat].fixtures.kinds() & *exposed
    }

    /// The [`exposed_bases`](View::exposed_bases) that the combat left can destroy.
    #[inline(always)]
    pub fn bases_in_reach(&self, seat: Seat) -> CardSet {
        self.all_bases_in_reach(seat).narrow()
    }

    /// As [`bases_in_reach`](View::bases_in_reach), in a game of any size.
    #[inline(always)]
    pub fn all_bases_in_reach(&self, seat: Seat) -> WideSet {
        self.all_exposed_bases(seat) & self.cards().defenses.up_to(self.combat())
    }

    /// The bases of a seat that the active seat's ability could return to its hand.
    pub fn returnable_bases(&self, seat: Seat) -> WideSet {
        match seat == self.active_seat() {
            true => *self.state.players[seat].fixtures.kinds() & self.cards().bases,
            false => self.all_exposed_bases(seat),
        }
    }

    /// The cards that answer this seat's question, where [`Decision::with`] makes a move of one.
    #[inline]
    pub fn options(&self) -> CardSet {
        self.all_options().narrow()
    }

    /// As [`options`](View::options), in a game of any size.
    #[inline(always)]
    pub fn all_options(&self) -> WideSet {
        self.decision().map_or(WideSet::NONE, |decision| self.options_of(decision))
    }
}

/// For the built-in bots.
pub trait ViewExt {
    /// Whether a card in play has a locked ability that may wait once it is unlocked.
    fn may_unlock_waiting(&self) -> bool;

    /// In a game that is not wide, the cards in play that offer a primary ability, any ally
    /// ability, and a scrap ability. In a wide one they tell only whether there are any.
    fn offers_at_a_glance(&self) -> [CardSet; 3];

    /// The hand of the active seat, whose view this must be.
    fn active_hand(&self) -> WideSet;

    /// As [`View::affordable`], in a plain game, where a player always has room.
    fn plainly_affordable(&self) -> CardSet;

    /// Whether the ability that asks may scrap from the hand, and not from the discard pile.
    fn scraps_from_hand_only(&self) -> bool;
}

impl ViewExt for View<'_> {
    #[inline]
    fn may_unlock_waiting(&self) -> bool {
        self.state.fleet.summary.needed_to_wait | self.state.fleet.summary.locked != 0
    }

    #[inline(always)]
    fn offers_at_a_glance(&self) -> [CardSet; 3] {
        self.state.fleet.summary.offering
    }

    #[inline(always)]
    fn active_hand(&self) -> WideSet {
        debug_assert_eq!(self.seat, self.active_seat());
        *self.state.hand.kinds()
    }

    #[inline(always)]
    fn plainly_affordable(&self) -> CardSet {
        self.within_the_trade()
    }

    #[inline]
    fn scraps_from_hand_only(&self) -> bool {
        self.pick().is_some_and(|pick| pick.verb == Verb::ScrapOwn { hand: true, discards: false })
    }
}
