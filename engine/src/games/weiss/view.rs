//! What one seat may know.

use super::Weiss;
use super::decision::{Decision, Move};
use super::model::{AttackType, Card, Phase, Slot, Zone};
use super::piece::{Piece, Pieces, Player};
use super::position::Position;
use super::stage::Posture;
use super::state::{Question, State, Status};
use crate::Seat;

/// What one seat may know of a position: all that is public, its own hand, both deck lists, and the
/// hidden cards that it has seen and not lost track of.
#[derive(Clone, Copy)]
pub struct View<'a> {
    pub(super) game: &'a Weiss,
    pub(super) state: &'a State,
    pub(super) me: Player,
}

impl<'a> View<'a> {
    #[inline]
    pub(super) fn position(&self) -> Position<'a> {
        Position { table: &self.game.table, state: self.state }
    }

    /// The question, if this seat is asked.
    #[inline]
    pub(super) fn question(&self) -> Option<&'a Question> {
        let question = &self.state.question;
        (self.state.status == Status::Asking && question.player == self.me).then_some(question)
    }

    #[inline]
    pub(super) fn known(&self) -> Pieces {
        self.state.knowledge[self.me].known
    }

    /// What is printed on a card.
    #[inline]
    pub fn card(&self, piece: Piece) -> &'a Card {
        self.game.card(piece)
    }

    /// What moves and narrations call a card: its name, with its code if its deck has a namesake.
    pub(super) fn label(&self, piece: Piece) -> &'a str {
        self.game.table.label(piece)
    }

    /// The seat whose view this is.
    #[inline]
    pub fn seat(&self) -> Seat {
        self.state.seat(self.me)
    }

    /// The other seat.
    #[inline]
    pub fn opponent(&self) -> Seat {
        self.state.seat(self.me.other())
    }

    /// The seat that owns a card.
    #[inline]
    pub fn owner(&self, piece: Piece) -> Seat {
        self.state.seat(piece.owner())
    }

    /// The name of a seat's deck.
    pub(super) fn deck_name(&self, seat: Seat) -> &'a str {
        self.game.decks[self.state.player(seat)].name()
    }

    /// The seat whose turn it is.
    #[inline]
    pub fn active_seat(&self) -> Seat {
        self.state.seat(self.state.turn.player)
    }

    /// The turns of both players, this one included; 0 during the mulligans.
    #[inline]
    pub fn turns(&self) -> u32 {
        self.state.turn.number
    }

    /// The phase of the turn.
    #[inline]
    pub fn phase(&self) -> Phase {
        self.state.turn.phase
    }

    /// What this seat is being asked, if anything.
    #[inline]
    pub fn decision(&self) -> Option<Decision> {
        self.question().map(|question| question.decision)
    }

    /// Whether this seat may answer with a pass.
    #[inline]
    pub fn may_pass(&self) -> bool {
        self.question().is_some_and(|question| question.may_pass)
    }

    /// The cards that this seat can pick, play or attack with: one copy of each, and none that lies
    /// face down.
    #[inline]
    pub fn options(&self) -> Pieces {
        let position = self.position();
        self.question().map_or(Pieces::NONE, |asked| {
            position.distinct(asked.cards - position.unseen_options())
        })
    }

    /// The move that picks one of the [`options`](View::options), where no slot or type of attack
    /// goes with it.
    #[inline]
    pub fn pick(&self, option: Piece) -> Option<Move> {
        let seen = self.question()?.cards - self.position().unseen_options();
        seen.contains(option).then(|| self.position().pick(option))
    }

    /// The first copy of a card, by which moves name any.
    #[inline]
    pub fn kind(&self, piece: Piece) -> Piece {
        self.game.table.faces[piece].kind
    }

    /// The card whose ability or trigger icon is being resolved.
    #[inline]
    pub fn resolving(&self) -> Option<Piece> {
        self.state.frames.last().map(|frame| frame.origin.this)
    }

    /// How many cards a seat has in a zone. Its level is the size of [`Zone::Level`].
    #[inline]
    pub fn size(&self, seat: Seat, zone: Zone) -> usize {
        self.state.size(self.state.player(seat), zone)
    }

    /// Those of a seat's cards in a zone that this seat knows to be there.
    #[inline]
    pub fn known_in(&self, seat: Seat, zone: Zone) -> Pieces {
        self.state.zone(self.state.player(seat), zone) & self.known()
    }

    /// A seat's cards in a zone, with `None` for each that this seat does not know. A zone that
    /// keeps an order is listed from the bottom.
    pub fn cards(&self, seat: Seat, zone: Zone) -> impl Iterator<Item = Option<Piece>> + use<'a> {
        let (player, known) = (self.state.player(seat), self.known());
        let pile = if zone.is_ordered() { &self.state.pile(player, zone)[..] } else { &[] };
        let in_order = pile.iter().map(move |&card| known.contains(card).then_some(card));
        in_order.chain(self.listed(self.state.zone(player, zone).when(!zone.is_ordered())))
    }

    fn listed(&self, cards: Pieces) -> impl Iterator<Item = Option<Piece>> + use<> {
        let unknown = std::iter::repeat_n(None, (cards - self.known()).len());
        (cards & self.known()).iter().map(Some).chain(unknown)
    }

    /// This seat's hand.
    #[inline]
    pub fn hand(&self) -> Pieces {
        self.state.zone(self.me, Zone::Hand)
    }

    /// The climaxes that this seat should expect in a seat's zone, from all that it has seen.
    pub fn expected_climaxes(&self, seat: Seat, zone: Zone) -> f64 {
        self.state.expected_climaxes(self.me, self.state.player(seat), zone)
    }

    /// The character in a slot.
    #[inline]
    pub fn character(&self, seat: Seat, slot: Slot) -> Option<Piece> {
        self.state.in_slot(self.state.player(seat), slot).first()
    }

    /// The markers under a slot, with `None` for each that this seat does not know.
    pub fn markers(&self, seat: Seat, slot: Slot) -> impl Iterator<Item = Option<Piece>> + use<> {
        self.listed(self.state.markers[self.state.player(seat)][slot as usize])
    }

    /// The slot of a character on the stage.
    #[inline]
    pub fn slot(&self, piece: Piece) -> Option<Slot> {
        self.state.slot(piece)
    }

    /// The slot that a card is in, or was last.
    #[doc(hidden)]
    #[inline]
    pub fn last_slot(&self, piece: Piece) -> Slot {
        self.state.slot_of[piece]
    }

    /// How a character on the stage lies.
    #[inline]
    pub fn posture(&self, piece: Piece) -> Option<Posture> {
        self.slot(piece).map(|_| self.state.posture(piece))
    }

    /// A card's power now.
    #[inline]
    pub fn power(&self, piece: Piece) -> i32 {
        if self.known().contains(piece) {
            self.position().power(piece)
        } else {
            self.card(piece).power
        }
    }

    /// A card's soul now.
    #[inline]
    pub fn soul(&self, piece: Piece) -> i32 {
        if self.known().contains(piece) {
            self.position().soul(piece)
        } else {
            self.card(piece).soul
        }
    }

    /// A card's level now.
    #[inline]
    pub fn level(&self, piece: Piece) -> i32 {
        if self.known().contains(piece) {
            self.position().level(piece)
        } else {
            self.card(piece).level
        }
    }

    /// A card's cost now.
    #[inline]
    pub fn cost(&self, piece: Piece) -> i32 {
        if self.known().contains(piece) {
            self.position().cost(piece)
        } else {
            self.card(piece).cost
        }
    }

    /// The type of the attack in progress.
    #[inline]
    pub fn attack(&self) -> Option<AttackType> {
        self.state.attack.way
    }

    /// The character that is attacking.
    #[inline]
    pub fn attacker(&self) -> Option<Piece> {
        self.state.attack.attacker
    }

    /// The character that is being frontal attacked.
    #[inline]
    pub fn defender(&self) -> Option<Piece> {
        self.state.attack.defender
    }

    /// Whether one of the [`options`](View::options) of an attack can attack in this way.
    #[inline]
    pub fn can_attack(&self, attacker: Piece, way: AttackType) -> bool {
        self.slot(attacker).is_some() && self.position().can_attack(attacker, way)
    }

    /// The cards whose AUTO abilities are waiting, one for each ability.
    pub fn waiting(&self) -> impl Iterator<Item = Piece> + use<'a> {
        self.state.waiting.iter().map(|origin| origin.this)
    }
}
