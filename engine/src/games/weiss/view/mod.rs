//! What one seat may know, as a bot of a library's user gets it.

pub(crate) mod sight;
mod words;

use arrayvec::ArrayVec;
use serde::{Serialize, Serializer};

use super::cards::deck::DECK_SIZE;
use super::cards::piece::{Piece, Pieces};
use super::cards::stage::Posture;
use super::cards::{AttackType, Card, Phase, Slot, Zone};
use super::moves::{Decision, Move};
use crate::Seat;
use sight::Sight;

/// What one seat may know of a position: all that is public, its own hand, both deck lists, and the
/// hidden cards that it has seen and not lost track of.
///
/// A card keeps its [`Piece`] for as long as this seat can follow it. Once it is shuffled away, or
/// hidden among others, it may come back as any copy that the seat cannot place.
#[derive(Clone, Copy)]
pub struct View<'a>(pub(crate) Sight<'a>);

impl<'a> View<'a> {
    /// The number by which this seat knows a card. Those that it cannot place share one.
    fn shown(&self, piece: Piece) -> Piece {
        let (sight, numbers) = (&self.0, self.0.state.numbering.of(self.0.me));
        let hidden = sight.copies(piece) - sight.known();
        let alike = hidden.when(hidden.contains(piece)).iter();
        alike.map(|copy| numbers[copy]).min().unwrap_or(numbers[piece])
    }

    fn all_shown(&self, pieces: Pieces) -> Pieces {
        pieces.iter().map(|piece| self.shown(piece)).collect()
    }

    /// Cards of a zone. If it keeps no order, by their numbers, and the unknown ones last.
    fn listed(
        &self,
        cards: impl Iterator<Item = Option<Piece>>,
        zone: Zone,
    ) -> ArrayVec<Option<Piece>, { 2 * DECK_SIZE }> {
        let mut cards = ArrayVec::from_iter(cards.map(|card| card.map(|card| self.shown(card))));
        if !zone.is_ordered() {
            cards.sort_unstable_by_key(|&card| (card.is_none(), card));
        }
        cards
    }

    /// The card that this seat knows by a number.
    fn meant(&self, number: Piece) -> Piece {
        let numbers = self.0.state.numbering.of(self.0.me);
        self.0.copies(number).iter().find(|&copy| numbers[copy] == number).unwrap_or(number)
    }

    /// What is printed on a card.
    pub fn card(&self, piece: Piece) -> &'a Card {
        self.0.card(piece)
    }

    /// The seat whose view this is.
    #[inline]
    pub fn seat(&self) -> Seat {
        self.0.seat()
    }

    /// The other seat.
    #[inline]
    pub fn opponent(&self) -> Seat {
        self.0.opponent()
    }

    /// The seat that owns a card.
    pub fn owner(&self, piece: Piece) -> Seat {
        self.0.owner(piece)
    }

    /// The seat whose turn it is.
    pub fn active_seat(&self) -> Seat {
        self.0.active_seat()
    }

    /// The turns of both players, this one included; 0 during the mulligans.
    pub fn turns(&self) -> u32 {
        self.0.turns()
    }

    /// The phase of the turn.
    pub fn phase(&self) -> Phase {
        self.0.phase()
    }

    /// What this seat is being asked, if anything.
    #[inline]
    pub fn decision(&self) -> Option<Decision> {
        self.0.decision()
    }

    /// Whether this seat may answer with a pass.
    pub fn may_pass(&self) -> bool {
        self.0.may_pass()
    }

    /// The cards that this seat can pick, play or attack with: one copy of each, and none that lies
    /// face down.
    pub fn options(&self) -> Pieces {
        let (seen, state) = (self.0.seen_options(), self.0.state);
        let lowest = |option: Piece| match state.zone_of(option) {
            Zone::Stage => Some(self.shown(option)),
            zone => self.all_shown(self.0.copies(option) & seen & state.all_in(zone)).first(),
        };
        self.0.options().iter().filter_map(lowest).collect()
    }

    /// The move that picks one of the [`options`](View::options), where no slot or type of attack
    /// goes with it.
    pub fn pick(&self, option: Piece) -> Option<Move> {
        let mut copies = (self.0.copies(option) & self.0.seen_options()).iter();
        self.0.pick(copies.find(|&copy| self.shown(copy) == option)?)
    }

    /// The first copy of a card, by which moves name any.
    pub fn kind(&self, piece: Piece) -> Piece {
        self.0.kind(piece)
    }

    /// The card whose ability or trigger icon is being resolved.
    pub fn resolving(&self) -> Option<Piece> {
        self.0.resolving().map(|card| self.shown(card))
    }

    /// How many cards a seat has in a zone. Its level is the size of [`Zone::Level`].
    #[inline]
    pub fn size(&self, seat: Seat, zone: Zone) -> usize {
        self.0.size(seat, zone)
    }

    /// Those of a seat's cards in a zone that this seat knows to be there.
    pub fn known_in(&self, seat: Seat, zone: Zone) -> Pieces {
        self.all_shown(self.0.known_in(seat, zone))
    }

    /// A seat's cards in a zone, with `None` for each that this seat does not know. A zone that
    /// keeps an order is listed from the bottom.
    pub fn cards(&self, seat: Seat, zone: Zone) -> impl Iterator<Item = Option<Piece>> + use<'a> {
        self.listed(self.0.cards(seat, zone), zone).into_iter()
    }

    /// This seat's hand.
    pub fn hand(&self) -> Pieces {
        self.all_shown(self.0.hand())
    }

    /// The climaxes that this seat should expect in a seat's zone, from all that it has seen.
    pub fn expected_climaxes(&self, seat: Seat, zone: Zone) -> f64 {
        self.0.expected_climaxes(seat, zone)
    }

    /// The character in a slot.
    pub fn character(&self, seat: Seat, slot: Slot) -> Option<Piece> {
        self.0.character(seat, slot).map(|card| self.shown(card))
    }

    /// The markers under a slot, with `None` for each that this seat does not know.
    pub fn markers(&self, seat: Seat, slot: Slot) -> impl Iterator<Item = Option<Piece>> + use<> {
        self.listed(self.0.markers(seat, slot), Zone::Markers).into_iter()
    }

    /// The slot of a character on the stage.
    pub fn slot(&self, piece: Piece) -> Option<Slot> {
        self.0.slot(self.meant(piece))
    }

    /// How a character on the stage lies.
    pub fn posture(&self, piece: Piece) -> Option<Posture> {
        self.0.posture(self.meant(piece))
    }

    /// A card's power now.
    pub fn power(&self, piece: Piece) -> i32 {
        self.0.power(self.meant(piece))
    }

    /// A card's soul now.
    pub fn soul(&self, piece: Piece) -> i32 {
        self.0.soul(self.meant(piece))
    }

    /// A card's level now.
    pub fn level(&self, piece: Piece) -> i32 {
        self.0.level(self.meant(piece))
    }

    /// A card's cost now.
    pub fn cost(&self, piece: Piece) -> i32 {
        self.0.cost(self.meant(piece))
    }

    /// The type of the attack in progress.
    pub fn attack(&self) -> Option<AttackType> {
        self.0.attack()
    }

    /// The character that is attacking.
    pub fn attacker(&self) -> Option<Piece> {
        self.0.attacker().map(|card| self.shown(card))
    }

    /// The character that is being frontal attacked.
    pub fn defender(&self) -> Option<Piece> {
        self.0.defender().map(|card| self.shown(card))
    }

    /// Whether one of the [`options`](View::options) of an attack can attack in this way.
    pub fn can_attack(&self, attacker: Piece, way: AttackType) -> bool {
        self.0.can_attack(self.meant(attacker), way)
    }

    /// The cards whose AUTO abilities are waiting, one for each ability.
    pub fn waiting(&self) -> impl Iterator<Item = Piece> + use<'a> {
        let view = *self;
        self.0.waiting().map(move |card| view.shown(card))
    }
}

impl Serialize for View<'_> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        self.0.serialize(serializer)
    }
}

/// For the built-in bots.
pub trait ViewExt<'a> {
    /// The same, with the rules' own numbers for the copies of a card.
    fn sight(&self) -> &Sight<'a>;
}

impl<'a> ViewExt<'a> for View<'a> {
    #[inline]
    fn sight(&self) -> &Sight<'a> {
        &self.0
    }
}
