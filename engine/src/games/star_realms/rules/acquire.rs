//! Buying and taking cards, the places that they may go, and refilling the row.

use super::dealer::Dealer;
use crate::deckbuilding::Visibility;
use crate::games::star_realms::cards::Type;
use crate::games::star_realms::event::Deed;
use crate::games::star_realms::state::Frame;
use crate::games::star_realms::{Destination, Piece, StarRealms, View};
use crate::{Card, Observer};

/// What lets a card go somewhere better than the discard pile.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Warrant {
    ItsOwn,
    ShipToTop,
    /// One of the table's rights.
    Right(usize),
}

impl View<'_> {
    /// Of several rights, the one that fits fewest cards. The others serve at least as well, unless
    /// the cards have [rival rights](super::super::Cards::rival_rights).
    pub(crate) fn warrant(&self, card: Card, to: Destination) -> Option<Warrant> {
        let cards = self.cards();
        let fits =
            to == Destination::Top && self.ships_to_top() > 0 && cards.is_a(card, Type::Ship);
        let of_ships = fits.then_some(Warrant::ShipToTop);
        if cards.is_plain || !cards.facts[card].kind.is_shuffled() {
            return of_ships;
        }
        let wanted = &cards.details(card).to_hand_if_played;
        if to == Destination::Hand && wanted.iter().any(|kind| self.played_of(kind) > 0) {
            return Some(Warrant::ItsOwn);
        }
        let held = cards.rights.iter().enumerate().filter(|it| self.state.ledger.rights[it.0] > 0);
        let fitting = held.filter(|(_, right)| right.to == to && right.kind.cards.contains(card));
        let fitting = fitting.map(|(place, right)| (Warrant::Right(place), right.kind.cards));
        let all = of_ships.map(|it| (it, cards.ships)).into_iter().chain(fitting);
        all.min_by_key(|&(_, kind)| (kind & (cards.ships | cards.bases)).len()).map(|it| it.0)
    }

    /// Whether a card that an ability takes to its `usual` place may go to another. Only the way to
    /// the discard pile can use a right.
    pub(super) fn may_divert(&self, card: Card, usual: Destination, to: Destination) -> bool {
        let fits = |warrant| usual == Destination::Discards || warrant == Warrant::ItsOwn;
        to != usual && self.warrant(card, to).is_some_and(fits)
    }
}

impl<O: Observer<StarRealms>> Dealer<'_, O> {
    #[inline]
    fn pay_for(&mut self, card: Card) {
        let (turn, cost) = (&mut self.state.turn, self.cards.cost(card));
        turn.pool.trade -= cost;
        turn.trade_spent = turn.trade_spent.saturating_add(cost);
    }

    /// Buys a card for the discard pile, in a plain game.
    #[inline(always)]
    pub(super) fn buy(&mut self, card: Card) {
        self.pay_for(card);
        self.tell(Deed::Buy(card, Destination::Discards));
        if let Some(next) = self.state.stock.take(card) {
            self.tell(Deed::TurnUp(next));
        }
        self.active().cards.acquire(card);
        self.active().cards.deck.discard(card);
    }

    pub(super) fn buy_to(&mut self, card: Card, to: Destination) {
        self.pay_for(card);
        self.use_warrant(card, to);
        self.acquire(card, to, Deed::Buy);
        self.resolve();
    }

    pub(super) fn use_warrant(&mut self, card: Card, to: Destination) {
        match self.view().warrant(card, to) {
            Some(Warrant::ShipToTop) => self.state.turn.pool.ships_to_top -= 1,
            Some(Warrant::Right(right)) => self.state.ledger.rights[right] -= 1,
            Some(Warrant::ItsOwn) | None => {}
        }
    }

    /// Makes a card that is for sale the player's own. The row, and a hero's ability, are left to
    /// [`resolve`](Dealer::resolve).
    pub(super) fn acquire(
        &mut self,
        card: Card,
        to: Destination,
        deed: fn(Card, Destination) -> Deed,
    ) {
        let is_hero = self.cards.is_a(card, Type::Hero);
        let to = if is_hero { Destination::Play } else { to };
        self.tell(deed(card, to));
        self.state.turn.gaps += u8::from(self.state.stock.remove(card));
        self.active().cards.acquire(card);
        self.send(card, to);
        if is_hero {
            self.state.frames.push(Frame::at(card, self.cards.details(card).arrival));
        }
    }

    /// Places one of the active player's cards, which is nowhere.
    pub(super) fn send(&mut self, card: Card, to: Destination) {
        match to {
            Destination::Discards => self.active().cards.deck.discard(card),
            Destination::Top => self.active().cards.deck.put_on_top(card, Visibility::Public),
            Destination::Hand => self.put_in_hand(card),
            Destination::Play => self.install(card),
        }
    }

    /// Puts a card into play without playing it.
    #[inline(never)]
    pub(super) fn install(&mut self, card: Card) {
        self.state.players[self.state.turn.seat].add_fixture(card, self.cards);
        if !self.state.turn.is_opening {
            self.put_fixture_in_play(Piece::of(card), false);
        }
    }

    /// Turns up a card for a gap in the row. An event starts instead, and leaves the gap.
    pub(super) fn refill(&mut self) {
        match self.state.stock.draw() {
            None => self.state.turn.gaps = 0,
            Some(event) if self.cards.is_a(event, Type::Event) => {
                self.tell(Deed::Happen(event));
                self.state.scrapped.add(event);
                self.state.frames.push(Frame::at(event, self.cards.details(event).arrival));
            }
            Some(card) => {
                self.state.turn.gaps -= 1;
                self.state.stock.add_to_row(card);
                self.tell(Deed::TurnUp(card));
            }
        }
    }
}
