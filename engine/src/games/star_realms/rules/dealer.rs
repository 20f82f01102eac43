//! Moves cards from place to place, and tells the observer.

use crate::deckbuilding::{Draw, Drawn};
use crate::games::star_realms::cards::Factions;
use crate::games::star_realms::cards::ability::Gain;
use crate::games::star_realms::event::Deed;
use crate::games::star_realms::state::fleet::Newcomer;
use crate::games::star_realms::state::ledger::strike;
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
        self.tell_of(self.state.turn.seat, deed);
    }

    #[inline]
    pub(crate) fn tell_of(&mut self, seat: Seat, deed: Deed) {
        self.observer.hear(Event { seat, deed });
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

    /// Takes a card from the hand in front of everyone.
    #[inline(always)]
    pub(super) fn take_from_hand(&mut self, card: Card) {
        self.take_from_hand_unseen(card);
        strike(&mut self.state.ledger.shown, card);
    }

    #[inline(always)]
    pub(super) fn take_from_hand_unseen(&mut self, card: Card) {
        self.active().cards.deck.take_from_hand(card);
        self.state.hand.remove(card);
    }

    /// Puts a card into the hand in front of everyone.
    pub(super) fn put_in_hand(&mut self, card: Card) {
        self.active().cards.deck.put_in_hand(card);
        self.state.hand.add(card);
        self.state.ledger.shown.try_push(card).ok();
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

    /// No loss but combat takes a player's last authority.
    pub(super) fn lose(&mut self, seat: Seat, most: u32) {
        let loss = most.min(self.view().authority(seat) as u32 - 1);
        if loss > 0 {
            self.state.players[seat].authority -= loss as i32;
            self.tell_of(seat, Deed::Lose(loss));
        }
    }

    /// Adds a card to the fleet, and gives the abilities that it unlocks and that do not wait.
    #[inline(always)]
    pub(super) fn put_in_play(&mut self, piece: Piece, is_new: bool) {
        let ripe = match piece.card == piece.role {
            true => self.state.fleet.add(&self.game.newcomers[piece.card.index()], is_new),
            false => self.state.fleet.add(&Newcomer::new(piece, self.cards), is_new),
        };
        self.unlock(ripe);
    }

    /// Puts a base, a hero or a gambit into the fleet.
    #[inline(always)]
    pub(crate) fn put_fixture_in_play(&mut self, piece: Piece, is_new: bool) {
        let primary = self.cards.ability(piece.role, Timing::Primary);
        if primary.unasked != Gain::default() {
            self.tell(Deed::Use(piece, Timing::Primary));
        }
        self.gain(primary.unasked);
        self.put_in_play(piece, is_new);
    }

    #[inline(always)]
    pub(super) fn unlock(&mut self, ripe: Factions) {
        if ripe | self.state.fleet.summary.locked != 0 {
            self.unlock_allies(ripe);
        }
    }

    #[inline(never)]
    fn unlock_allies(&mut self, ripe: Factions) {
        let (cards, State { fleet, turn, ledger, .. }) = (self.cards, &mut *self.state);
        fleet.unlock(ripe, cards, |ally| {
            self.observer.hear(Event { seat: turn.seat, deed: Deed::Use(ally, Timing::Ally) });
            give(cards.ability(ally.role, Timing::Ally).gain, turn, self.observer);
            if cards.counts_factions {
                ledger.allies_used.add(cards.facts[ally.role].needs);
            }
        });
        if fleet.summary.locked != 0 {
            self.unlock_the_rest();
        }
    }

    /// Unlocks what needs more than an ally of one faction.
    #[cold]
    #[inline(never)]
    pub(super) fn unlock_the_rest(&mut self) {
        while let Some(ripe @ (_, timing)) = self.view().next_ripe() {
            if let Some(piece) = self.state.fleet.release(ripe, self.cards) {
                self.note_use(piece, timing);
                self.gain(self.cards.ability(piece.role, timing).gain);
            }
        }
    }

    #[inline]
    pub(super) fn note_use(&mut self, piece: Piece, timing: Timing) {
        self.tell(Deed::Use(piece, timing));
        if self.cards.counts_factions {
            let factions = self.cards.details(piece.role).unlocked_by[timing as usize];
            self.state.ledger.allies_used.add(factions);
        }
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
        self.state.players[owner].remove_fixture(base, self.cards);
        self.state.players[owner].cards.deck.discard(base);
        self.tell(Deed::Destroy(owner, base));
    }

    /// Takes one of the active player's bases out of play, and leaves it to the caller to place.
    pub(super) fn withdraw(&mut self, base: Card) {
        self.state.players[self.state.turn.seat].remove_fixture(base, self.cards);
        if !self.state.turn.is_opening {
            self.state.fleet.remove(|piece| piece.card == base, self.cards);
        }
    }
}

#[inline(always)]
fn give(gain: Gain, turn: &mut Turn, observer: &mut impl Observer<StarRealms>) {
    turn.pool.add(gain, 1);
    if gain != Gain::default() {
        observer.hear(Event { seat: turn.seat, deed: Deed::Gain(gain) });
    }
}
