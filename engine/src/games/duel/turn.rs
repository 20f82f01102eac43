//! Set-up, the moves of a turn, and the end of the game.

use super::event::Deed;
use super::state::{PLAYERS, State, Turn};
use super::{Duel, Event, Move, View};
use crate::deckbuilding::{Holdings, Visibility};
use crate::{Asking, Card, Deal, Ending, Fault, Observer, Origin, Outcome, Seat};

pub(super) const ENDINGS: &[&str] = &["health", "cards"];
const BY_HEALTH: Ending = Ending::ByRule(0);
const BY_CARDS: Ending = Ending::ByRule(1);
const CENTRAL_STREAM: u8 = 0;

/// A game in motion.
pub(super) struct Dealer<'a, O> {
    pub(super) game: &'a Duel,
    pub(super) state: &'a mut State,
    pub(super) observer: &'a mut O,
}

impl<O: Observer<Duel>> Dealer<'_, O> {
    #[inline]
    fn view(&self) -> View<'_> {
        View { game: self.game, state: self.state, seat: self.state.turn.seat }
    }

    #[inline]
    fn tell(&mut self, deed: Deed) {
        self.observer.hear(Event { seat: self.state.turn.seat, deed });
    }

    #[inline]
    fn own(&mut self) -> &mut Holdings {
        &mut self.state.player_mut(self.state.turn.seat).cards
    }

    #[inline]
    pub(super) fn set_up(&mut self, deal: Deal) {
        (self.state.outcome, self.state.turns) = (None, 0);
        self.state.in_play.clear();
        self.state.scrapped.clear();
        self.state.stock.reset(&self.game.settings.wares, deal.shared(CENTRAL_STREAM), |card| {
            self.observer.hear(Event { seat: Seat::FIRST, deed: Deed::TurnUp(card) });
        });
        for seat in Seat::all(PLAYERS) {
            let (player, start) = (self.state.player_mut(seat), self.game.of_seat(seat));
            player.health = start.health;
            player.cards.reset(&start.starters, deal.seat(seat));
            self.draw_hand(seat);
        }
        self.begin_turn(Seat::FIRST);
        self.play_on();
    }

    #[inline]
    pub(super) fn apply(&mut self, chosen: Move) -> Result<(), Fault> {
        if !self.view().allows(chosen) {
            return Err(Fault::Illegal);
        }
        self.make(chosen);
        self.play_on();
        Ok(())
    }

    #[inline]
    fn play_on(&mut self) {
        while self.game.asking == Asking::RealChoices
            && let Some(routine) = self.view().routine_move()
        {
            self.make(routine);
        }
    }

    #[inline(always)]
    fn make(&mut self, chosen: Move) {
        match chosen {
            Move::PlayAll => self.play_all(),
            Move::Play(card) => self.play(card),
            Move::Attack => self.attack(),
            Move::Buy(card) => self.buy(card),
            Move::EndTurn => self.end_turn(),
            Move::Scrap(card, origin) => self.scrap(card, origin),
            Move::Pass => self.state.turn.scraps = 0,
        }
    }

    #[inline]
    fn begin_turn(&mut self, seat: Seat) {
        self.state.turn = Turn { seat, ..Turn::default() };
        self.state.turns += 1;
        self.own().begin_turn();
        let player = self.state.player(seat);
        self.tell(Deed::BeginTurn { turn: player.cards.turns, health: player.health });
    }

    #[inline]
    fn draw_hand(&mut self, seat: Seat) {
        let size = self.game.of_seat(seat).hand_size;
        let tell = |drawn| self.observer.hear(Event { seat, deed: Deed::from(drawn) });
        self.state.player_mut(seat).cards.draw_hand(size, tell);
    }

    #[inline]
    fn play_all(&mut self) {
        while let Some(card) = self.own().deck.take_first_from_hand() {
            self.put_in_play(card);
        }
        self.tell_totals();
    }

    #[inline(never)]
    fn play(&mut self, card: Card) {
        self.own().deck.take_from_hand(card);
        self.put_in_play(card);
        self.tell_totals();
        self.offer_scraps(self.game.cards().scrap(card));
    }

    #[inline]
    fn put_in_play(&mut self, card: Card) {
        self.state.in_play.push(card);
        self.state.turn.money += self.game.cards().money(card);
        self.state.turn.attack += self.game.cards().attack(card);
        self.tell(Deed::Play(card));
    }

    #[inline]
    fn tell_totals(&mut self) {
        let Turn { money, attack, .. } = self.state.turn;
        self.tell(Deed::Gather { money, attack });
    }

    fn offer_scraps(&mut self, scraps: u32) {
        let deck = &self.own().deck;
        let there = deck.hand().len() + deck.discards().len();
        self.state.turn.scraps = scraps.min(there as u32);
    }

    #[inline(never)]
    fn scrap(&mut self, card: Card, origin: Origin) {
        self.own().scrap(card, origin);
        self.state.scrapped.add(card);
        self.state.turn.scraps -= 1;
        self.tell(Deed::Scrap(card, origin));
    }

    #[inline]
    fn attack(&mut self) {
        let damage = std::mem::take(&mut self.state.turn.attack);
        let defender = self.state.player_mut(self.state.turn.seat.next(PLAYERS));
        defender.health -= damage as i32;
        let health_left = defender.health;
        self.tell(Deed::Attack { damage, health_left });
        if health_left <= 0 && !self.game.settings.finishes_round {
            self.state.outcome = self.outcome_by_rule();
        }
    }

    #[inline]
    fn buy(&mut self, card: Card) {
        self.state.turn.money -= self.game.cards().cost(card);
        self.own().acquire(card);
        self.own().deck.discard(card);
        self.tell(Deed::Buy(card));
        if let Some(next) = self.state.stock.take(card) {
            self.tell(Deed::TurnUp(next));
        }
    }

    fn end_turn(&mut self) {
        let (seat, settings) = (self.state.turn.seat, &self.game.settings);
        self.tell(Deed::EndTurn { unspent: self.state.turn.money });
        if settings.cleans_up_to_deck {
            self.clean_up_to_deck();
        } else {
            self.state.discard_hand_and_played();
        }
        self.draw_hand(seat);

        let may_end = !settings.finishes_round || seat != Seat::FIRST;
        if may_end && let Some(outcome) = self.outcome_by_rule() {
            self.state.outcome = Some(outcome);
        } else if self.state.turns >= settings.max_turns {
            let both = Seat::all(PLAYERS).collect();
            self.state.outcome = Some(Outcome::new(both, Ending::Unfinished));
        } else {
            self.begin_turn(seat.next(PLAYERS));
        }
    }

    #[inline(never)]
    fn clean_up_to_deck(&mut self) {
        while let Some(card) = self.own().deck.take_first_from_hand() {
            self.state.in_play.push(card);
        }
        while let Some(card) = self.state.in_play.pop() {
            self.own().deck.put_on_top(card, Visibility::Public);
        }
        self.own().deck.shuffle_pile();
    }

    #[inline]
    fn outcome_by_rule(&self) -> Option<Outcome> {
        let (view, seats) = (self.view(), Seat::all(PLAYERS));
        // If both are down, which takes `finish_round`, seat 1 is the loser.
        if let Some(loser) = seats.clone().find(|&seat| view.health(seat) <= 0) {
            return Some(Outcome::new(seats.filter(|&seat| seat != loser).collect(), BY_HEALTH));
        }
        let market = view.market();
        let has_run_out = match self.game.settings.ends_with_deck {
            true => market.deck_size() == 0,
            false => market.row().is_empty(),
        };
        let is_ahead = |&seat: &Seat| view.health(seat) >= view.health(seat.next(PLAYERS));
        has_run_out.then(|| Outcome::new(seats.filter(is_ahead).collect(), BY_CARDS))
    }
}
