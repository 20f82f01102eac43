//! Moves cards from place to place, and tells the observer.

use super::reckoning::Reckoning;
use crate::deckbuilding::Visibility::{self, Private, Public};
use crate::deckbuilding::{Deck, Drawn};
use crate::games::dominion::cards::CardsExt;
use crate::games::dominion::cards::effect::{Destination, Home, Label, Occasion};
use crate::games::dominion::cards::traits::Trait;
use crate::games::dominion::event::{Deed, Happening};
use crate::games::dominion::state::{
    Board, Bunch, Cause, Frame, MAX_CARDS_IN_GAME, Player, Raised, Spot, Standings, State, Tracked,
    Wait, Zone,
};
use crate::games::dominion::{Cards, Dominion, Event};
use crate::{Card, CardSet, Observer, Seat};

/// A game in motion. The rules of the turn and of the cards are its methods.
pub(crate) struct Dealer<'a, O> {
    pub(crate) game: &'a Dominion,
    pub(crate) cards: &'a Cards,
    pub(crate) state: &'a mut Board,
    observer: &'a mut O,
}

impl Board {
    /// The seat whose turn is steered, and the one that steers it.
    #[inline(always)]
    fn steered(&self) -> Option<[Seat; 2]> {
        self.ledger.possessor.map(|possessor| [self.turn.seat, possessor])
    }

    #[inline(always)]
    fn event(&self, happening: Happening) -> Event {
        Event { happening, steered: self.steered() }
    }
}

impl<'a, O: Observer<Dominion>> Dealer<'a, O> {
    #[inline(always)]
    pub(crate) fn new(game: &'a Dominion, state: &'a mut State, observer: &'a mut O) -> Self {
        let cards = state.cards.as_ref().unwrap_or(game.cards());
        Dealer { game, cards, state: &mut state.board, observer }
    }

    /// A copy for a call that is not inlined, so that this one can stay in registers.
    #[inline(always)]
    pub(crate) fn aside(&mut self) -> Dealer<'_, O> {
        Dealer { state: self.state, observer: self.observer, ..*self }
    }

    #[inline]
    pub(crate) fn players(&self) -> usize {
        self.game.settings.players
    }

    /// The place in the stack of the frame in progress, which is off it meanwhile.
    #[inline]
    pub(super) fn depth(&self) -> u8 {
        self.state.stack.len() as u8
    }

    #[inline]
    pub(super) fn reckon<'b>(&'b self, frame: &'b Frame) -> Reckoning<'b> {
        Reckoning {
            cards: self.cards,
            state: self.state,
            frame,
            depth: self.depth(),
            players: self.players(),
            overpaid: None,
        }
    }

    #[inline]
    pub(crate) fn is_heard(&self) -> bool {
        self.observer.is_listening()
    }

    #[inline]
    pub(crate) fn announce(&mut self, happening: Happening) {
        self.observer.hear(self.state.event(happening));
    }

    #[inline]
    pub(super) fn tell(&mut self, seat: Seat, deed: Deed, card: Card) {
        self.announce(Happening::Card { seat, deed, card: Some(self.cards.id(card)) });
    }

    /// Tells of a deed for each card in a hand that `is_meant`.
    #[inline]
    pub(crate) fn tell_of_hand(&mut self, seat: Seat, deed: Deed, is_meant: impl Fn(Card) -> bool) {
        if !self.is_heard() {
            return;
        }
        for card in self.state.players[seat].deck.hand().filter(|&card| is_meant(card)) {
            let card = Some(self.cards.id(card));
            self.observer.hear(self.state.event(Happening::Card { seat, deed, card }));
        }
    }

    #[inline]
    pub(super) fn tell_of_score(&mut self, seat: Seat) {
        if self.is_heard() {
            let state = &*self.state;
            let totals =
                &|seat| state.apparent.as_ref().map_or(&state.players[seat].totals, |it| &it[seat]);
            let standings = Standings { players: self.players(), totals, emptied: CardSet::NONE };
            let points = state.points_by(seat, &standings, self.cards);
            self.announce(Happening::TurnEnded {
                seat,
                points,
                deck_size: state.players[seat].totals.size,
            });
        }
    }

    #[inline]
    pub(crate) fn deck(&mut self, seat: Seat) -> &mut Deck<MAX_CARDS_IN_GAME> {
        &mut self.state.players[seat].deck
    }

    #[inline(always)]
    pub(crate) fn draw(&mut self, seat: Seat, count: usize) {
        if self.state.pace.is_intricate {
            return self.draw_with_care(seat, count);
        }
        self.draw_plainly(seat, count);
    }

    #[inline(always)]
    pub(super) fn draw_plainly(&mut self, seat: Seat, count: usize) {
        let steered = self.state.steered();
        let Player { deck, hand_value, .. } = &mut self.state.players[seat];
        let mut value = *hand_value;
        deck.draw(count, |drawn| {
            let happening = match drawn {
                Drawn::Shuffle => Happening::Shuffled(seat),
                Drawn::Card(card) => {
                    value.add(card, self.cards);
                    Happening::Card { seat, deed: Deed::Draw, card: Some(self.cards.id(card)) }
                }
            };
            self.observer.hear(Event { happening, steered });
        });
        *hand_value = value;
    }

    /// One copy of [`draw`](Dealer::draw), for all but the commonest draws.
    #[inline(never)]
    pub(super) fn draw_some(&mut self, seat: Seat, count: usize) {
        self.draw(seat, count);
    }

    /// Draws a card of the draw pile as if luck had picked it.
    pub(super) fn draw_exactly(&mut self, seat: Seat, card: Card) {
        self.deck(seat).draw_exactly(card);
        self.state.players[seat].hand_value.add(card, self.cards);
        self.tell(seat, Deed::Draw, card);
    }

    #[inline(always)]
    pub(super) fn take_from_hand(&mut self, seat: Seat, card: Card) {
        let is_last = self.deck(seat).take_a_copy(card);
        self.state.players[seat].hand_value.remove(card, is_last, self.cards);
    }

    pub(super) fn take_top(&mut self, seat: Seat) -> Option<Card> {
        let shuffled = self.state.event(Happening::Shuffled(seat));
        self.state.players[seat].deck.take_top(|| self.observer.hear(shuffled))
    }

    /// Takes a card from a zone that has it. Gives who can see it.
    #[inline(never)]
    pub(super) fn withdraw(
        &mut self,
        seat: Seat,
        card: Card,
        zone: Zone,
        visibility: Visibility,
    ) -> Visibility {
        self.withdraw_in_line(seat, card, zone, visibility)
    }

    #[inline(always)]
    pub(super) fn withdraw_in_line(
        &mut self,
        seat: Seat,
        card: Card,
        zone: Zone,
        visibility: Visibility,
    ) -> Visibility {
        match zone {
            Zone::Hand | Zone::LastDrawn => self.take_from_hand(seat, card),
            Zone::Discards => {
                self.state.players[seat].take_from_discards(card, visibility, self.cards)
            }
            Zone::Deck => _ = self.take_top(seat),
            Zone::Play if seat == self.state.turn.seat => self.state.in_play.remove(card),
            Zone::Play => _ = self.state.loose.remove(seat, Spot::Play, card),
            Zone::Loose(spot) if self.state.loose.remove(seat, spot, card) => return Public,
            Zone::Loose(_) | Zone::Nowhere => {}
            Zone::Supply => self.take_from_pile(card),
            Zone::Trash => {
                self.state.trash.remove(card);
                let lately = self.state.just_trashed.of(card).saturating_sub(1);
                self.state.just_trashed.set(card, lately as u16);
            }
        }
        visibility
    }

    /// Takes a card from its pile, and tells what that turns up on a shuffled one.
    #[inline(always)]
    pub(super) fn take_from_pile(&mut self, card: Card) {
        self.state.take_from_pile(card, self.cards);
        if self.is_heard()
            && self.cards.definition(card).is_shuffled
            && let Some(top) =
                (self.state.on_piles() & self.state.pile_of(card, self.cards)).first()
        {
            self.announce(Happening::TurnedUp(self.cards.id(top)));
        }
    }

    /// Puts a card that has been withdrawn in a zone.
    #[inline(never)]
    pub(crate) fn deposit(
        &mut self,
        seat: Seat,
        card: Card,
        zone: Zone,
        visibility: Visibility,
    ) -> Tracked {
        self.deposit_in_line(seat, card, zone, visibility)
    }

    #[inline(always)]
    pub(super) fn deposit_in_line(
        &mut self,
        seat: Seat,
        card: Card,
        zone: Zone,
        visibility: Visibility,
    ) -> Tracked {
        let (state, cards) = (&mut *self.state, self.cards);
        let player = &mut state.players[seat];
        match zone {
            Zone::Hand | Zone::LastDrawn => {
                player.deck.put_in_hand(card);
                player.hand_value.add(card, cards);
            }
            Zone::Discards => player.discard(card, visibility, cards),
            Zone::Deck => player.put_on_top(card, visibility),
            Zone::Play if seat == state.turn.seat => state.in_play.add(card),
            Zone::Play => {
                state.ledger.has_strays = true;
                state.has_overflowed |= !state.loose.add(seat, Spot::Play, card, true);
            }
            Zone::Loose(spot) => {
                state.has_overflowed |= !state.loose.add(seat, spot, card, visibility == Public)
            }
            Zone::Supply => state.return_to_pile(card, cards),
            Zone::Trash => state.trash.add(card),
            Zone::Nowhere => {}
        }
        self.track(seat, card, zone)
    }

    #[inline]
    pub(super) fn track(&mut self, holder: Seat, card: Card, zone: Zone) -> Tracked {
        let shuffles = self.deck(holder).shuffles() as u8;
        let zone = if zone == Zone::Supply { Zone::Nowhere } else { zone };
        Tracked { card, holder, zone, serial: self.state.new_serial(), shuffles }
    }

    /// Makes all that expect a card where it `was` lose track of it.
    pub(super) fn note_moved(&mut self, frame: &mut Frame, was: Tracked) {
        self.lose_track(|it| it.serial == was.serial);
        if frame.this.serial == was.serial {
            frame.this.zone = Zone::Nowhere;
        }
    }

    pub(super) fn lose_track(&mut self, is_lost: impl Fn(&Tracked) -> bool) {
        let Board { stack, raised, waiting, .. } = self.state;
        let of_frames =
            stack.iter_mut().flat_map(|it| it.it.as_mut().into_iter().chain([&mut it.this]));
        let of_raised = raised.iter_mut().flat_map(|it| it.it.as_mut());
        let all = of_frames.chain(of_raised).chain(waiting.iter_mut().map(|it| &mut it.this));
        all.filter(|it| is_lost(it)).for_each(|it| it.zone = Zone::Nowhere);
    }

    #[inline]
    pub(super) fn own(&mut self, seat: Seat, card: Card) {
        self.state.players[seat].totals.add(card, self.cards);
        if let Some(apparent) = &mut self.state.apparent {
            apparent[seat].add(card, self.cards);
        }
    }

    #[inline]
    pub(super) fn disown(&mut self, seat: Seat, card: Card) {
        self.state.players[seat].totals.remove(card, self.cards);
        if let Some(apparent) =
            self.state.apparent.as_mut().filter(|it| it[seat].owned.of(card) > 0)
        {
            apparent[seat].remove(card, self.cards);
        }
    }

    /// Makes a card that has been withdrawn the player's own. `aside` is where it may be set aside.
    #[inline(always)]
    pub(super) fn gain(
        &mut self,
        seat: Seat,
        card: Card,
        (to, aside): (Destination, u16),
        cause: Cause,
    ) -> Tracked {
        let is_lively = self.state.pace.is_lively;
        let is_taken_over = self.state.gainer(seat) != seat;
        let (seat, to) = if is_taken_over {
            (self.state.gainer(seat), Destination::Discards)
        } else {
            (seat, to)
        };
        let to = if to == Destination::Discards && self.cards.with(Trait::Diverted).contains(card) {
            self.cards.definition(card).gained_to
        } else {
            to
        };
        let zone = match to {
            Destination::Discards => Zone::Discards,
            Destination::Hand => Zone::Hand,
            Destination::Deck => Zone::Deck,
            Destination::Aside => Zone::Loose(Spot::Aside(aside)),
        };
        self.own(seat, card);
        let it = match zone {
            Zone::Discards => self.deposit_in_line(seat, card, Zone::Discards, Public),
            _ => self.deposit(seat, card, zone, Public),
        };
        if cause != Cause::Bought || is_taken_over {
            self.tell(seat, Deed::Gain(to), card);
        }
        let state = &mut *self.state;
        let is_active = seat == state.turn.seat;
        state.turn.gained += u32::from(is_active);
        if is_lively {
            if is_active {
                state.players[seat].gained.add(card);
                state.ledger.gained.add(card);
                if state.turn.is_buying() {
                    state.ledger.gained_buying.add(card);
                }
            }
            self.raise(Raised { occasion: Occasion::Gains, actor: seat, it: Some(it), cause });
        }
        it
    }

    /// Notes a gain from the supply, before the card is taken.
    #[inline]
    pub(super) fn tap(&mut self, card: Card) {
        let first = self.state.pile_of(card, self.cards).first().unwrap_or(card);
        self.state.stock.tapped.add_if(first, self.state.supply.of(card) > 0);
    }

    /// Sets a card aside, where a shuffle cannot reach it.
    pub(super) fn show(&mut self, seat: Seat, card: Card, visibility: Visibility) {
        self.deposit(seat, card, Zone::Loose(Spot::Revealed(self.depth())), visibility);
        self.tell(seat, Deed::Show(visibility), card);
    }

    /// Lets nobody else see in which order some revealed cards go back.
    pub(super) fn cover_revealed(&mut self, seat: Seat) {
        let spot = Spot::Revealed(self.depth());
        while self.state.loose.kinds(seat, spot).len() > 1
            && let Some(open) = { self.state.loose.at(seat, spot).find(|bunch| bunch.is_open) }
        {
            self.state.loose.retain(|bunch| *bunch != open);
            open.cards().for_each(|card| _ = self.deposit(seat, card, Zone::Loose(spot), Private));
        }
    }

    /// Whether any ability may answer an occasion, which is perhaps about a card.
    #[inline(always)]
    pub(super) fn is_awaited(&self, occasion: Occasion, card: Option<Card>) -> bool {
        !(self.cards.with(Trait::Minds(occasion)) & self.state.in_game).is_empty()
            && self.is_awaited_now(occasion, card)
    }

    #[inline]
    fn is_awaited_now(&self, occasion: Occasion, card: Option<Card>) -> bool {
        let hearing = |home| self.cards.hearing(home, occasion);
        let around =
            (hearing(Home::Hand) | hearing(Home::Play) | hearing(Home::Game)) & self.state.in_game;
        let is_on_a_mat = |it: &Bunch| {
            it.spot == Spot::Mat(Label::TAVERN) && hearing(Home::Tavern).contains(it.card)
        };
        !around.is_empty()
            || self.state.loose.all().iter().any(is_on_a_mat)
            || card.is_some_and(|card| hearing(Home::This).contains(card))
            || self
                .state
                .waiting
                .iter()
                .any(|it| matches!(it.wait, Wait::For(awaited, _) if awaited == occasion))
    }

    /// Has abilities answer something, once the effect in progress pauses.
    #[inline(always)]
    pub(super) fn raise(&mut self, raised: Raised) {
        if self.is_awaited(raised.occasion, raised.it.map(|it| it.card)) {
            self.state.has_overflowed |= self.state.raised.try_push(raised).is_err();
        }
    }

    #[inline(always)]
    pub(crate) fn raise_about(&mut self, occasion: Occasion, actor: Seat, it: Option<Tracked>) {
        self.raise(Raised { occasion, actor, it, cause: Cause::Other });
    }
}
