//! What one seat may know, for the game's own pilots and scenes.

use crate::Seat;
use crate::games::weiss::Weiss;
use crate::games::weiss::cards::piece::{Piece, Pieces, Player};
use crate::games::weiss::cards::stage::Posture;
use crate::games::weiss::cards::{AttackType, Card, Phase, Slot, Zone};
use crate::games::weiss::moves::{Decision, Move};
use crate::games::weiss::rules::position::Position;
use crate::games::weiss::state::{Question, State, Status};

/// A [`View`](crate::games::weiss::View), whose methods say what these do, with the rules' own numbers for the
/// copies of a card. Those are quicker, and safe with code that remembers nothing.
#[derive(Clone, Copy)]
pub struct Sight<'a> {
    pub(crate) game: &'a Weiss,
    pub(crate) state: &'a State,
    pub(crate) me: Player,
}

#[expect(missing_docs, reason = "`View` documents the methods of the same names")]
impl<'a> Sight<'a> {
    #[inline]
    pub(crate) fn position(&self) -> Position<'a> {
        Position { table: &self.game.table, state: self.state }
    }

    /// The question, if this seat is asked.
    #[inline]
    pub(crate) fn question(&self) -> Option<&'a Question> {
        let question = &self.state.question;
        (matches!(self.state.status, Status::Asking) && question.player == self.me)
            .then_some(question)
    }

    #[inline]
    pub(crate) fn known(&self) -> Pieces {
        self.state.knowledge[self.me].known
    }

    #[inline]
    pub fn card(&self, piece: Piece) -> &'a Card {
        self.game.card(piece)
    }

    /// What moves and narrations call a card: its name, with its code if its deck has a namesake.
    pub(crate) fn label(&self, piece: Piece) -> &'a str {
        self.game.table.label(piece)
    }

    #[inline]
    pub fn seat(&self) -> Seat {
        self.state.seat(self.me)
    }

    #[inline]
    pub fn opponent(&self) -> Seat {
        self.state.seat(self.me.other())
    }

    #[inline]
    pub fn owner(&self, piece: Piece) -> Seat {
        self.state.seat(piece.owner())
    }

    /// The name of a seat's deck.
    pub(crate) fn deck_name(&self, seat: Seat) -> &'a str {
        self.game.decks[self.state.player(seat)].name()
    }

    #[inline]
    pub fn active_seat(&self) -> Seat {
        self.state.seat(self.state.turn.player)
    }

    #[inline]
    pub fn turns(&self) -> u32 {
        self.state.turn.number
    }

    #[inline]
    pub fn phase(&self) -> Phase {
        self.state.turn.phase
    }

    #[inline]
    pub fn decision(&self) -> Option<Decision> {
        self.question().map(|question| question.decision)
    }

    #[inline]
    pub fn may_pass(&self) -> bool {
        self.question().is_some_and(|question| question.may_pass)
    }

    /// All the copies that this seat can pick, but those that lie face down.
    #[inline]
    pub(super) fn seen_options(&self) -> Pieces {
        self.question().map_or(Pieces::NONE, |asked| asked.cards - self.position().unseen_options())
    }

    #[inline]
    pub fn options(&self) -> Pieces {
        self.position().distinct(self.seen_options())
    }

    #[inline]
    pub fn pick(&self, option: Piece) -> Option<Move> {
        self.seen_options().contains(option).then(|| self.position().pick(option))
    }

    #[inline]
    pub fn kind(&self, piece: Piece) -> Piece {
        self.game.table.faces[piece].kind
    }

    #[inline]
    pub fn resolving(&self) -> Option<Piece> {
        self.state.frames.last().map(|frame| frame.origin.this)
    }

    #[inline]
    pub fn size(&self, seat: Seat, zone: Zone) -> usize {
        self.state.size(self.state.player(seat), zone)
    }

    #[inline]
    pub fn known_in(&self, seat: Seat, zone: Zone) -> Pieces {
        self.state.zone(self.state.player(seat), zone) & self.known()
    }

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

    #[inline]
    pub fn hand(&self) -> Pieces {
        self.state.zone(self.me, Zone::Hand)
    }

    pub fn expected_climaxes(&self, seat: Seat, zone: Zone) -> f64 {
        self.state.expected_climaxes(self.me, self.state.player(seat), zone)
    }

    #[inline]
    pub fn character(&self, seat: Seat, slot: Slot) -> Option<Piece> {
        self.state.character(self.state.player(seat), slot)
    }

    pub fn markers(&self, seat: Seat, slot: Slot) -> impl Iterator<Item = Option<Piece>> + use<> {
        self.listed(self.state.markers[self.state.player(seat)][slot as usize])
    }

    #[inline]
    pub fn slot(&self, piece: Piece) -> Option<Slot> {
        self.state.slot(piece)
    }

    /// The slot that a card is in, or was last.
    #[inline]
    pub fn last_slot(&self, piece: Piece) -> Slot {
        self.state.slot_of[piece]
    }

    #[inline]
    pub fn posture(&self, piece: Piece) -> Option<Posture> {
        self.slot(piece).map(|_| self.state.posture(piece))
    }

    #[inline]
    pub fn power(&self, piece: Piece) -> i32 {
        if self.known().contains(piece) {
            self.position().power(piece)
        } else {
            self.card(piece).power
        }
    }

    #[inline]
    pub fn soul(&self, piece: Piece) -> i32 {
        if self.known().contains(piece) {
            self.position().soul(piece)
        } else {
            self.card(piece).soul
        }
    }

    #[inline]
    pub fn level(&self, piece: Piece) -> i32 {
        if self.known().contains(piece) {
            self.position().level(piece)
        } else {
            self.card(piece).level
        }
    }

    #[inline]
    pub fn cost(&self, piece: Piece) -> i32 {
        if self.known().contains(piece) {
            self.position().cost(piece)
        } else {
            self.card(piece).cost
        }
    }

    #[inline]
    pub fn attack(&self) -> Option<AttackType> {
        self.state.attack.way
    }

    #[inline]
    pub fn attacker(&self) -> Option<Piece> {
        self.state.attack.attacker
    }

    #[inline]
    pub fn defender(&self) -> Option<Piece> {
        self.state.attack.defender
    }

    #[inline]
    pub fn can_attack(&self, attacker: Piece, way: AttackType) -> bool {
        self.slot(attacker).is_some() && self.position().can_attack(attacker, way)
    }

    pub fn waiting(&self) -> impl Iterator<Item = Piece> + use<'a> {
        self.state.waiting.iter().map(|origin| origin.this)
    }
}
