//! Moves cards from place to place, and tells the observer.

use crate::deckbuilding::{Draw, Drawn, Visibility};
use crate::games::star_realms::cards::Factions;
use crate::games::star_realms::cards::ability::Gain;
use crate::games::star_realms::event::Deed;
use crate::games::star_realms::state::fleet::Slot;
use crate::games::star_realms::state::{Player, State, Turn};
use crate::games::star_realms::{Cards, Event, Piece, StarRealms, Timing, View};
use crate::{Card, Observer, Seat};

/// A game in motion. The rules of the turn and of the abilities are its methods.
pub(crate) struct Dealer<'a, O> {
    pub(crate) game: &'a StarRealms,
    pub(crate) cards: &'a Cards,
    pub(crate) state: &'a mut State,
    pub(crate) observer: &'a mut O,
}

impl<'a, O: Observer<StarRealms>> Dealer<'a, O> {
    #[inline]
    pub(crate) fn new(game: &'a StarRealms, state: &'a mut State, observer: &'a mut O) -> Self {
        Dealer { game, cards: game.cards(), state, observer }
    }

    /// The active seat's view.
    #[inline]
    pub(crate) fn view(&self) -> View<'_> {
        View { game: self.game, state: self.state, seat: self.state.turn.seat }
    }

    #[inline]
    pub(super) fn tell(&mut self, deed: Deed) {
        self.observer.hear(Event { seat: self.state.turn.seat, deed });
    }

    #[inline]
    pub(crate) fn active(&mut self) -> &mut Player {
        &mut self.state.players[self.state.turn.seat]
    }

    #[inline(always)]
    pub(super) fn draw_hand(&mut self, seat: Seat, size: usize) {
        let tell = |drawn| self.observer.hear(Event { seat, deed: Deed::Draw(Draw::from(drawn)) });
        self.state.players[seat].cards.draw_hand(size, tell);
    }

    #[inline(never)]
    pub(crate) fn draw(&mut self, count: usize) {
        let State { turn, hand, players, .. } = &mut *self.state;
        turn.pool.cap();
        players[turn.seat].cards.deck.draw(count, |drawn| {
            if let Drawn::Card(card) = drawn {
                hand.add(card);
            }
            self.observer.hear(Event { seat: turn.seat, deed: Deed::Draw(Draw::from(drawn)) });
        });
    }

    #[inline]
    pub(super) fn take_from_hand(&mut self, card: Card) {
        self.active().cards.deck.take_from_hand(card);
        self.state.hand.remove(card);
    }

    pub(crate) fn discard(&mut self, card: Card) {
        self.take_from_hand(card);
        self.active().cards.deck.discard(card);
        self.tell(Deed::Discard(card));
    }

    #[inline(always)]
    pub(crate) fn gain(&mut self, gain: Gain) {
        give(gain, &mut self.state.turn, self.observer);
    }

    /// Adds a card to the fleet, and gives the ally abilities that it unlocks and that do not wait.
    #[inline(always)]
    pub(super) fn put_in_play(&mut self, slot: Slot) {
        let ripe = self.state.fleet.add(slot, self.cards);
        if ripe != 0 {
            self.unlock(ripe);
        }
    }

    #[inline(always)]
    pub(super) fn slot_for(&self, piece: Piece) -> Slot {
        Slot::new(piece, self.cards.facts[piece.role].needs)
    }

    #[inline(never)]
    fn unlock(&mut self, ripe: Factions) {
        let (cards, State { fleet, turn, .. }) = (self.cards, &mut *self.state);
        fleet.unlock(ripe, cards, |ally| {
            self.observer.hear(Event { seat: turn.seat, deed: Deed::Use(ally, Timing::Ally) });
            let gain = cards.ability(ally.role, Timing::Ally).branches[0].gain;
            give(gain, turn, self.observer);
        });
    }

    #[inline(always)]
    pub(super) fn take_from_market(&mut self, card: Card) {
        if let Some(next) = self.state.stock.take(card) {
            self.tell(Deed::TurnUp(next));
        }
    }

    /// Makes a card that is for sale the player's own, and leaves it to the caller to place.
    #[inline(always)]
    pub(super) fn acquire(&mut self, card: Card) {
        self.take_from_market(card);
        self.active().cards.acquire(card);
    }

    pub(super) fn acquire_to_top(&mut self, card: Card) {
        self.acquire(card);
        self.active().cards.deck.put_on_top(card, Visibility::Public);
    }

    /// Puts away a card that nobody owns any more.
    pub(crate) fn scrap(&mut self, card: Card) {
        if self.game.settings.wares.piles.kinds().contains(card) {
            self.state.stock.return_to_pile(card);
        } else {
            self.state.scrapped.add(card);
        }
    }

    #[inline]
    pub(crate) fn destroy(&mut self, owner: Seat, base: Card) {
        self.state.players[owner].bases.remove(base);
        self.state.players[owner].cards.deck.discard(base);
        self.tell(Deed::Destroy(owner, base));
    }
}

#[inline(always)]
fn give(gain: Gain, turn: &mut Turn, observer: &mut impl Observer<StarRealms>) {
    turn.pool.add(gain, 1);
    if gain != Gain::default() {
        observer.hear(Event { seat: turn.seat, deed: Deed::Gain(gain) });
    }
}
