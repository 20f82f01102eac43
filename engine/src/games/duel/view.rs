//! What one seat may know, and the moves that follow from it.

use super::state::{PLAYERS, State};
use super::{Cards, Decision, Duel, Move};
use crate::deckbuilding::{CardCounts, Holdings};
use crate::{Card, CardSet, Market, Moves, Origin, Possessions, Seat};

/// What one seat may know of a position: all but the order of the decks and the opponent's hand.
#[derive(Clone, Copy)]
pub struct View<'a> {
    pub(crate) game: &'a Duel,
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

    /// The other seat.
    #[inline]
    pub fn opponent(&self) -> Seat {
        self.seat.next(PLAYERS)
    }

    /// The seat whose turn it is.
    #[inline]
    pub fn active_seat(&self) -> Seat {
        self.state.turn.seat
    }

    /// What this seat is being asked, if anything.
    #[inline]
    pub fn decision(&self) -> Option<Decision> {
        let is_asked = self.active_seat() == self.seat && self.state.outcome.is_none();
        is_asked.then_some(if self.state.turn.scraps > 0 { Decision::Scrap } else { Decision::Buy })
    }

    /// The money left in this turn.
    #[inline]
    pub fn money(&self) -> u32 {
        self.state.turn.money
    }

    /// The attack gathered in this turn and not yet used.
    #[inline]
    pub fn attack(&self) -> u32 {
        self.state.turn.attack
    }

    /// A seat's health.
    #[inline]
    pub fn health(&self, seat: Seat) -> i32 {
        self.state.player(seat).health
    }

    /// What all know of a seat's cards.
    #[inline]
    pub fn possessions(&self, seat: Seat) -> Possessions<'a> {
        self.state.player(seat).cards.in_public()
    }

    /// The row, the supplements and the size of the central deck.
    #[inline]
    pub fn market(&self) -> Market<'a> {
        self.state.stock.in_public()
    }

    /// This seat's hand.
    #[inline]
    pub fn hand(&self) -> impl ExactSizeIterator<Item = Card> + use<'a> {
        self.own().deck.hand().skip(self.own().played as usize)
    }

    /// The cards that the active seat has played in this turn, in table order.
    #[inline]
    pub fn in_play(&self) -> impl Iterator<Item = Card> + use<'a> {
        let one_by_one = self.state.in_play.iter().copied();
        CardCounts::from_iter(one_by_one.chain(self.played_at_once(self.active_seat())))
            .into_copies()
    }

    #[inline]
    pub(crate) fn played_at_once(&self, seat: Seat) -> impl Iterator<Item = Card> + use<'a> {
        let cards = &self.state.player(seat).cards;
        cards.deck.hand().take(cards.played as usize)
    }

    /// The cards that have left the game.
    pub fn scrapped(&self) -> impl Iterator<Item = Card> + use<'a> {
        self.state.scrapped.iter()
    }

    /// The cards for sale that the active seat can pay for.
    #[inline]
    pub fn affordable(&self) -> CardSet {
        self.state.affordable
    }

    /// The kinds of card in this seat's hand, or in its discard pile.
    #[inline]
    pub fn kinds_in(&self, origin: Origin) -> CardSet {
        if origin == Origin::Hand { self.hand().collect() } else { self.own().kinds_in(origin) }
    }

    /// The move that a tournament would make without asking: holding a card back or not attacking
    /// never helps.
    #[inline]
    pub fn routine_move(&self) -> Option<Move> {
        if self.decision()? == Decision::Scrap {
            None
        } else if self.own().in_public().hand_size() > 0 {
            Some(self.scrappers_in_hand().first().map_or(Move::PlayAll, Move::Play))
        } else if self.attack() > 0 {
            Some(Move::Attack)
        } else {
            self.affordable().is_empty().then_some(Move::EndTurn)
        }
    }

    #[inline]
    fn own(&self) -> &'a Holdings {
        &self.state.player(self.seat).cards
    }

    #[inline]
    fn scrappers_in_hand(&self) -> CardSet {
        let scrappers = self.cards().scrappers;
        if scrappers.is_empty() { scrappers } else { scrappers & self.kinds_in(Origin::Hand) }
    }

    #[inline(always)]
    pub(crate) fn allows(&self, chosen: Move) -> bool {
        match (self.decision(), chosen) {
            (Some(Decision::Buy), Move::Buy(card)) => self.affordable().admits(card),
            (Some(Decision::Buy), Move::EndTurn) | (Some(Decision::Scrap), Move::Pass) => true,
            (Some(Decision::Buy), Move::PlayAll) => {
                self.hand().len() > 0 && self.scrappers_in_hand().is_empty()
            }
            (Some(Decision::Buy), Move::Play(card)) => self.kinds_in(Origin::Hand).admits(card),
            (Some(Decision::Buy), Move::Attack) => self.attack() > 0,
            (Some(Decision::Scrap), Move::Scrap(card, from)) => self.kinds_in(from).admits(card),
            _ => false,
        }
    }

    #[inline]
    pub(crate) fn list_moves(&self, moves: &mut Moves<Move>) {
        match self.decision() {
            Some(Decision::Buy) => {
                moves.extend(Some(Move::PlayAll).filter(|&all| self.allows(all)));
                moves.extend(self.kinds_in(Origin::Hand).iter().map(Move::Play));
                moves.extend(Some(Move::Attack).filter(|&attack| self.allows(attack)));
                moves.extend(self.affordable().iter().map(Move::Buy));
                moves.push(Move::EndTurn);
            }
            Some(Decision::Scrap) => {
                for origin in Origin::BOTH {
                    moves
                        .extend(self.kinds_in(origin).iter().map(|card| Move::Scrap(card, origin)));
                }
                moves.push(Move::Pass);
            }
            None => {}
        }
    }
}

/// For the built-in bots.
pub trait ViewExt {
    /// Whether a move of this seat can only be a buy or the end of the turn.
    fn asks_only_for_buys(&self) -> bool;
}

impl ViewExt for View<'_> {
    #[inline]
    fn asks_only_for_buys(&self) -> bool {
        self.game.asks_only_for_buys
    }
}
