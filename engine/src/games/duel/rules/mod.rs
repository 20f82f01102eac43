//! Set-up, the moves of a turn, and the end of the game.

use super::cards::Yield;
use super::event::Deed;
use super::state::{PLAYERS, State, Turn};
use super::{Duel, Event, Move, View};
use crate::deckbuilding::{Draw, Holdings, Visibility};
use crate::{Asking, Card, Deal, Ending, Fault, Observer, Origin, Outcome, Seat};

pub(crate) const ENDINGS: &[&str] = &["health", "cards"];
const BY_HEALTH: Ending = Ending::ByRule(0);
const BY_CARDS: Ending = Ending::ByRule(1);
pub(super) const CENTRAL_STREAM: u8 = 0;

/// A game in motion. The hot moves are handed the active seat, which spares reading it again.
pub(crate) struct Dealer<'a, O> {
    pub(crate) game: &'a Duel,
    pub(crate) state: &'a mut State,
    pub(crate) observer: &'a mut O,
}

impl<O: Observer<Duel>> Dealer<'_, O> {
    /// A copy for a call that is not inlined, so that this one can stay in registers.
    #[inline(always)]
    fn aside(&mut self) -> Dealer<'_, O> {
        Dealer { game: self.game, state: self.state, observer: self.observer }
    }

    #[inline]
    fn view(&self) -> View<'_> {
        View { game: self.game, state: self.state, seat: self.state.turn.seat }
    }

    #[inline]
    fn tell(&mut self, deed: Deed) {
        self.observer.hear(Event { seat: self.state.turn.seat, deed });
    }

    #[inline]
    fn cards_of(&mut self, seat: Seat) -> &mut Holdings {
        &mut self.state.player_mut(seat).cards
    }

    #[inline]
    pub(crate) fn set_up(&mut self, deal: Deal) {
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
        self.play_on(Seat::FIRST);
    }

    #[inline(always)]
    pub(crate) fn apply(&mut self, chosen: Move) -> Result<(), Fault> {
        let mut seat = self.state.turn.seat;
        match chosen {
            // Nearly every move of a tournament is a buy.
            Move::Buy(card) if self.view().allows(Move::Buy(card)) => self.buy(seat, card),
            _ if self.view().allows(chosen) => {
                self.aside().make(chosen);
                seat = self.state.turn.seat;
            }
            _ => return Err(Fault::Illegal),
        }
        self.play_on(seat);
        Ok(())
    }

    /// Makes the routine moves, if this is a tournament.
    #[inline(always)]
    pub(super) fn play_on(&mut self, mut seat: Seat) {
        if !self.game.asks_only_for_buys {
            return self.aside().make_routine_moves();
        }
        // The same moves, in the order that they are known to come.
        while self.state.outcome.is_none() {
            if self.cards_of(seat).played == 0 {
                self.play_all(seat);
                self.attack(seat);
            }
            if !self.state.affordable.is_empty() || self.state.outcome.is_some() {
                return;
            }
            self.end_turn(seat);
            seat = seat.next(PLAYERS);
        }
    }

    #[inline(never)]
    fn make_routine_moves(&mut self) {
        while self.game.asking == Asking::RealChoices
            && let Some(routine) = self.view().routine_move()
        {
            self.make(routine);
        }
    }

    #[inline(never)]
    fn make(&mut self, chosen: Move) {
        let seat = self.state.turn.seat;
        match chosen {
            Move::PlayAll => self.play_all(seat),
            Move::Play(card) => self.play(seat, card),
            Move::Attack => self.attack(seat),
            Move::Buy(card) => self.buy(seat, card),
            Move::EndTurn => self.end_turn(seat),
            Move::Scrap(card, origin) => self.scrap(seat, card, origin),
            Move::Pass => self.state.turn.scraps = 0,
        }
    }

    #[inline]
    fn begin_turn(&mut self, seat: Seat) {
        self.state.turn = Turn { seat, ..Turn::default() };
        self.state.turns += 1;
        self.set_money(0);
        self.cards_of(seat).begin_turn();
        let player = self.state.player(seat);
        self.tell(Deed::BeginTurn { turn: player.cards.turns, health: player.health });
    }

    #[inline(always)]
    pub(super) fn set_money(&mut self, money: u32) {
        self.state.turn.money = money;
        self.state.affordable = self.game.prices.up_to(money) & self.view().market().for_sale();
    }

    #[inline(always)]
    fn draw_hand(&mut self, seat: Seat) {
        let size = self.game.of_seat(seat).hand_size;
        let tell = |drawn| self.observer.hear(Event { seat, deed: Deed::Draw(Draw::from(drawn)) });
        self.state.player_mut(seat).cards.draw_hand(size, tell);
    }

    #[inline(always)]
    fn play_all(&mut self, seat: Seat) {
        let mut sum = self.gathered();
        let (cards, own) = (self.game.cards(), &mut self.state.player_mut(seat).cards);
        own.deck.each_in_hand(|card| {
            sum = sum.plus(cards.yields[card]);
            self.observer.hear(Event { seat, deed: Deed::Play(card) });
        });
        own.played = own.in_public().hand_size();
        self.gather(sum);
    }

    fn play(&mut self, seat: Seat, card: Card) {
        let cards = self.game.cards();
        self.cards_of(seat).deck.take_from_hand(card);
        self.state.in_play.push(card);
        self.tell(Deed::Play(card));
        self.gather(self.gathered().plus(cards.yields[card]));
        let deck = &self.cards_of(seat).deck;
        let within_reach = deck.hand().len() + deck.discards().len();
        self.state.turn.scraps = cards.scrap(card).min(within_reach as u32);
    }

    #[inline(always)]
    fn gathered(&self) -> Yield {
        Yield::new(self.state.turn.money, self.state.turn.attack)
    }

    #[inline(always)]
    fn gather(&mut self, sum: Yield) {
        let (money, attack) = (sum.money(), sum.attack());
        self.set_money(money);
        self.state.turn.attack = attack;
        self.tell(Deed::Gather { money, attack });
    }

    #[inline(never)]
    fn scrap(&mut self, seat: Seat, card: Card, origin: Origin) {
        self.cards_of(seat).scrap(card, origin);
        self.state.scrapped.add(card);
        self.state.turn.scraps -= 1;
        self.tell(Deed::Scrap(card, origin));
    }

    #[inline(always)]
    fn attack(&mut self, seat: Seat) {
        let damage = std::mem::take(&mut self.state.turn.attack);
        let defender = self.state.player_mut(seat.next(PLAYERS));
        defender.health -= damage as i32;
        let health_left = defender.health;
        if damage > 0 {
            self.tell(Deed::Attack { damage, health_left });
        }
        if health_left <= 0 && !self.game.settings.finishes_round {
            self.state.outcome = self.aside().outcome_by_rule();
        }
    }

    #[inline(always)]
    fn buy(&mut self, seat: Seat, card: Card) {
        self.cards_of(seat).acquire(card);
        self.cards_of(seat).deck.discard(card);
        self.tell(Deed::Buy(card));
        if let Some(next) = self.state.stock.take(card) {
            self.tell(Deed::TurnUp(next));
        }
        self.set_money(self.state.turn.money - self.game.cards().cost(card));
    }

    #[inline(always)]
    fn end_turn(&mut self, seat: Seat) {
        let settings = &self.game.settings;
        self.tell(Deed::EndTurn { unspent: self.state.turn.money });
        if settings.cleans_up_to_deck {
            self.aside().clean_up_to_deck(seat);
        } else {
            self.state.discard_hand_and_played(seat);
        }
        self.draw_hand(seat);

        let may_end = !settings.finishes_round || seat != Seat::FIRST;
        let is_near_end = settings.finishes_round || self.view().market().deck_size() == 0;
        if may_end
            && is_near_end
            && let Some(outcome) = self.aside().outcome_by_rule()
        {
            self.state.outcome = Some(outcome);
        } else if self.state.turns >= settings.max_turns {
            let both = Seat::all(PLAYERS).collect();
            self.state.outcome = Some(Outcome::new(both, Ending::Unfinished));
        } else {
            self.begin_turn(seat.next(PLAYERS));
        }
    }

    #[inline(never)]
    fn clean_up_to_deck(&mut self, seat: Seat) {
        while let Some(card) = self.cards_of(seat).deck.take_first_from_hand() {
            self.state.in_play.push(card);
        }
        while let Some(card) = self.state.in_play.pop() {
            self.cards_of(seat).deck.put_on_top(card, Visibility::Public);
        }
        self.cards_of(seat).deck.shuffle_pile();
        self.cards_of(seat).played = 0;
    }

    #[inline(never)]
    fn outcome_by_rule(&self) -> Option<Outcome> {
        let (view, seats) = (self.view(), Seat::all(PLAYERS));
        // If both are down, which takes `finish_round`, seat 1 is the loser.
        if let Some(loser) = seats.clone().find(|&seat| view.health(seat) <= 0) {
            return Some(Outcome::new(seats.filter(|&seat| seat != loser).collect(), BY_HEALTH));
        }
        let market = view.market();
        let has_run_out = match self.game.settings.ends_with_deck {
            true => market.deck_size() == 0,
            false => market.in_row().is_empty(),
        };
        let is_ahead = |&seat: &Seat| view.health(seat) >= view.health(seat.next(PLAYERS));
        has_run_out.then(|| Outcome::new(seats.filter(is_ahead).collect(), BY_CARDS))
    }
}
