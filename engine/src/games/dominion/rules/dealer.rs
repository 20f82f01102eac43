//! Moves cards from place to place, and tells the observer.

use crate::deckbuilding::{Deck, Drawn, Visibility};
use crate::games::dominion::event::{Deed, Happening};
use crate::games::dominion::state::{MAX_CARDS_IN_GAME, Player, State};
use crate::games::dominion::{Cards, Destination, Dominion, Event};
use crate::{Card, Observer, Seat};

/// A game in motion. The rules of the turn and of the cards are its methods.
pub(crate) struct Dealer<'a, O> {
    pub(crate) game: &'a Dominion,
    pub(crate) cards: &'a Cards,
    pub(crate) state: &'a mut State,
    observer: &'a mut O,
}

impl<'a, O: Observer<Dominion>> Dealer<'a, O> {
    #[inline]
    pub(crate) fn new(game: &'a Dominion, state: &'a mut State, observer: &'a mut O) -> Self {
        Dealer { game, cards: game.cards(), state, observer }
    }

    #[inline]
    pub(crate) fn announce(&mut self, happening: Happening) {
        self.observer.hear(Event(happening));
    }

    #[inline]
    pub(super) fn tell(&mut self, seat: Seat, deed: Deed, card: Card) {
        self.announce(Happening::Card { seat, deed, card: Some(card) });
    }

    /// Tells of a deed for each card in a hand that `is_meant`.
    #[inline]
    pub(crate) fn tell_of_hand(&mut self, seat: Seat, deed: Deed, is_meant: impl Fn(Card) -> bool) {
        if !self.observer.is_listening() {
            return;
        }
        for card in self.state.players[seat].deck.hand().filter(|&card| is_meant(card)) {
            self.observer.hear(Event(Happening::Card { seat, deed, card: Some(card) }));
        }
    }

    #[inline]
    pub(super) fn tell_of_score(&mut self, seat: Seat) {
        if self.observer.is_listening() {
            let totals = &self.state.players[seat].totals;
            let (points, deck_size) = (totals.points(self.cards), totals.size);
            self.announce(Happening::TurnEnded { seat, points, deck_size });
        }
    }

    #[inline]
    pub(crate) fn deck(&mut self, seat: Seat) -> &mut Deck<MAX_CARDS_IN_GAME> {
        &mut self.state.players[seat].deck
    }

    #[inline(always)]
    pub(crate) fn draw(&mut self, seat: Seat, count: usize) {
        let Player { deck, hand_value, .. } = &mut self.state.players[seat];
        let mut value = *hand_value;
        deck.draw(count, |drawn| {
            self.observer.hear(Event(match drawn {
                Drawn::Shuffle => Happening::Shuffled(seat),
                Drawn::Card(card) => {
                    value.add(self.cards.hand_values[card]);
                    Happening::Card { seat, deed: Deed::Draw, card: Some(card) }
                }
            }));
        });
        *hand_value = value;
    }

    /// Draws a card of the draw pile as if luck had picked it.
    pub(super) fn draw_exactly(&mut self, seat: Seat, card: Card) {
        self.deck(seat).draw_exactly(card);
        self.state.players[seat].hand_value.add(self.cards.hand_values[card]);
        self.tell(seat, Deed::Draw, card);
    }

    #[inline]
    pub(super) fn take_from_hand(&mut self, seat: Seat, card: Card) {
        self.deck(seat).take_from_hand(card);
        self.state.players[seat].hand_value.remove(self.cards.hand_values[card]);
    }

    fn put_in_hand(&mut self, seat: Seat, card: Card) {
        self.deck(seat).put_in_hand(card);
        self.state.players[seat].hand_value.add(self.cards.hand_values[card]);
    }

    pub(super) fn take_top(&mut self, seat: Seat) -> Option<Card> {
        let deck = &mut self.state.players[seat].deck;
        deck.take_top(|| self.observer.hear(Event(Happening::Shuffled(seat))))
    }

    /// Sets the top card aside, where a shuffle cannot reach it.
    pub(super) fn turn_up(&mut self, seat: Seat, visibility: Visibility) -> Option<Card> {
        let card = self.take_top(seat)?;
        self.state.aside.add(card);
        self.state.aside_visibility = visibility;
        self.tell(seat, Deed::Show(visibility), card);
        Some(card)
    }

    pub(super) fn discard_aside(&mut self, seat: Seat) {
        while let Some(card) = self.state.aside.kinds().first() {
            self.state.aside.remove(card);
            self.discard(seat, card, Visibility::Public);
        }
    }

    /// Takes a card from a pile that has one.
    #[inline]
    pub(super) fn take_from_supply(&mut self, card: Card) {
        self.state.supply.remove(card);
        if self.state.supply.of(card) == 0 {
            self.state.empty_piles += 1;
        }
    }

    pub(crate) fn gain(&mut self, seat: Seat, card: Card, to: Destination) {
        // An empty pile is no error: Witch is still playable once the Curses run out.
        if self.state.supply.kinds().contains(card) {
            self.take_from_supply(card);
            self.receive(seat, card, to);
            self.tell(seat, Deed::Gain(to), card);
        }
    }

    /// Makes `card` the player's own.
    #[inline(always)]
    pub(super) fn receive(&mut self, seat: Seat, card: Card, to: Destination) {
        self.state.turn.gained += u32::from(seat == self.state.turn.seat);
        self.state.players[seat].totals.add(card, self.cards);
        match to {
            Destination::Discards => self.deck(seat).discard(card),
            Destination::Hand => self.put_in_hand(seat, card),
            Destination::Deck => self.deck(seat).put_on_top(card, Visibility::Public),
        }
    }

    /// Trashes a card that has been taken from wherever it was.
    pub(crate) fn trash(&mut self, seat: Seat, card: Card) {
        self.state.players[seat].totals.remove(card, self.cards);
        self.state.trash.add(card);
        self.state.just_trashed.add(card);
        self.tell(seat, Deed::Trash, card);
    }

    pub(super) fn trash_from_hand(&mut self, seat: Seat, card: Card) {
        self.take_from_hand(seat, card);
        self.trash(seat, card);
    }

    pub(crate) fn discard(&mut self, seat: Seat, card: Card, visibility: Visibility) {
        self.deck(seat).discard(card);
        self.tell(seat, Deed::Discard(visibility), card);
    }

    pub(super) fn discard_from_hand(&mut self, seat: Seat, card: Card) {
        self.take_from_hand(seat, card);
        self.discard(seat, card, Visibility::Private);
    }

    pub(crate) fn topdeck(&mut self, seat: Seat, card: Card, visibility: Visibility) {
        self.deck(seat).put_on_top(card, visibility);
        self.tell(seat, Deed::Topdeck(visibility), card);
    }

    pub(super) fn take_in_hand(&mut self, seat: Seat, card: Card) {
        self.put_in_hand(seat, card);
        self.tell(seat, Deed::TakeInHand, card);
    }
}
