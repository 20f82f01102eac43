//! What one seat may know.

use super::state::State;
use super::{Cards, Decision, Piece, StarRealms, Timing};
use crate::{Card, CardSet, Market, Origin, Possessions, Seat};

/// What one seat may know of a position: all but the order of the decks, and how the others' cards
/// are split between hand and draw pile.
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
        let still_in = self.state.still_in;
        self.seat.others(self.game.settings.players()).filter(move |&seat| still_in.contains(seat))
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
        let is_ability = !matches!(self.state.question, Decision::Main | Decision::Discard);
        is_ability.then_some(self.state.resolving.card)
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
        self.state.players[seat].bases.iter()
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
        if origin == Origin::Hand && self.seat == self.active_seat() {
            return self.state.hand.kinds();
        }
        self.state.players[self.seat].cards.kinds_in(origin)
    }

    /// The ships and bases that the active seat has in play.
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
        self.state.fleet.summary.offering[timing as usize]
    }

    /// As [`offering`](View::offering), with every copy and what it copies.
    #[inline]
    pub fn pieces_offering(&self, timing: Timing) -> impl Iterator<Item = Piece> + use<'a> {
        self.state.fleet.offering(timing, self.cards())
    }

    /// The cards that have left the game.
    pub fn scrapped(&self) -> impl Iterator<Item = Card> + use<'a> {
        self.state.scrapped.iter()
    }

    /// The cards for sale that the active seat can pay for.
    #[inline(always)]
    pub fn affordable(&self) -> CardSet {
        self.cards().prices.up_to(self.trade()) & self.market().for_sale()
    }

    /// Whether the active seat could put this card on top of its deck, were it to buy it.
    #[inline]
    pub fn may_buy_to_top(&self, card: Card) -> bool {
        self.ships_to_top() > 0 && self.cards().ships.contains(card)
    }

    /// Whether a seat has an outpost in play.
    #[inline(always)]
    pub fn is_shielded(&self, seat: Seat) -> bool {
        !(self.state.players[seat].bases.kinds() & self.cards().outposts).is_empty()
    }

    /// The bases of a seat that no outpost protects.
    #[inline(always)]
    pub fn exposed_bases(&self, seat: Seat) -> CardSet {
        let bases = self.state.players[seat].bases.kinds();
        if self.is_shielded(seat) { bases & self.cards().outposts } else { bases }
    }

    /// The [`exposed_bases`](View::exposed_bases) that the combat left can destroy.
    #[inline(always)]
    pub fn bases_in_reach(&self, seat: Seat) -> CardSet {
        self.exposed_bases(seat) & self.cards().defenses.up_to(self.combat())
    }

    /// The cards that answer this seat's question, where [`Decision::with`] makes a move of one.
    #[inline]
    pub fn options(&self) -> CardSet {
        self.decision().map_or(CardSet::NONE, |decision| self.options_of(decision))
    }
}

/// For the built-in bots.
pub trait ViewExt {
    /// Whether a card in play has a locked ally ability that will wait once it is unlocked.
    fn may_unlock_waiting(&self) -> bool;
}

impl ViewExt for View<'_> {
    #[inline]
    fn may_unlock_waiting(&self) -> bool {
        self.state.fleet.summary.needed_to_wait != 0
    }
}
