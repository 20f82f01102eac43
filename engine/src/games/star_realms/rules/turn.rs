//! Set-up, the moves of a turn, and the end of the game.

use super::dealer::Dealer;
use crate::deckbuilding::Holdings;
use crate::games::star_realms::cards::ability::{CEILING, Gain};
use crate::games::star_realms::event::Deed;
use crate::games::star_realms::state::Turn;
use crate::games::star_realms::state::fleet::Slot;
use crate::games::star_realms::{Decision, Event, Move, Piece, StarRealms, Timing};
use crate::{Asking, Card, Deal, Ending, Fault, Observer, Origin, Outcome, Seat};

pub(crate) const ENDINGS: &[&str] = &["authority"];
const BY_AUTHORITY: Ending = Ending::ByRule(0);
pub(crate) const TRADE_DECK_STREAM: u8 = 0;

impl<O: Observer<StarRealms>> Dealer<'_, O> {
    #[inline]
    pub(crate) fn set_up(&mut self, deal: Deal) {
        let settings = &self.game.settings;
        (self.state.outcome, self.state.turns) = (None, 0);
        self.state.still_in = Seat::all(settings.players()).collect();
        self.state.scrapped.clear();
        self.state.stock.reset(&settings.wares, deal.shared(TRADE_DECK_STREAM), |card| {
            self.observer.hear(Event { seat: Seat::FIRST, deed: Deed::TurnUp(card) });
        });
        for (seat, start) in Seat::all(settings.players()).zip(&settings.seats) {
            let player = &mut self.state.players[seat];
            (player.authority, player.discards_due) = (start.authority, 0);
            player.bases.clear();
            player.cards.reset(&start.starters, deal.seat(seat));
            self.draw_hand(seat, start.first_hand);
        }
        self.begin_turn(Seat::FIRST);
        self.play_on();
    }

    #[inline(always)]
    pub(crate) fn apply(&mut self, chosen: Move) -> Result<(), Fault> {
        match self.view().decision() {
            Some(Decision::Main) => self.act(chosen)?,
            Some(decision) => self.try_reply(decision, chosen)?,
            None => return Err(Fault::Illegal),
        }
        self.play_on();
        Ok(())
    }

    /// Makes the moves that are forced, if this is a tournament.
    #[inline(always)]
    pub(crate) fn play_on(&mut self) {
        while self.view().may_be_forced() && self.game.asking == Asking::RealChoices {
            match self.view().decision() {
                Some(Decision::Main) => self.end_turn(),
                Some(decision) if self.make_forced_reply(decision) => {}
                _ => return,
            }
        }
    }

    #[inline(never)]
    fn make_forced_reply(&mut self, decision: Decision) -> bool {
        let forced = self.view().forced_move();
        forced.is_some_and(|forced| self.try_reply(decision, forced).is_ok())
    }

    /// Makes a move of the main phase. Each arm has its own test, so that one jump serves both.
    #[inline(always)]
    fn act(&mut self, chosen: Move) -> Result<(), Fault> {
        let view = self.view();
        match chosen {
            Move::Play(card) if view.kinds_in(Origin::Hand).contains(card) => self.play(card),
            Move::PlayAll if view.may_play_all() => self.play_all(),
            Move::Use(base) if view.offering(Timing::Primary).contains(base) => {
                self.use_ability(Piece::of(base), Timing::Primary);
            }
            Move::UseAlly(piece) if view.offers(piece, Timing::Ally) => {
                self.use_ability(piece, Timing::Ally)
            }
            Move::Scrap(piece) if view.offers(piece, Timing::Scrap) => self.scrap_from_play(piece),
            Move::Buy(card) if view.affordable().contains(card) => self.buy(card),
            Move::BuyToTop(card)
                if view.affordable().contains(card) && view.may_buy_to_top(card) =>
            {
                self.buy_to_top(card);
            }
            Move::AttackBase(owner, base) if view.may_attack_base(owner, base) => {
                self.spend_combat(self.cards.defense(base));
                self.destroy(owner, base);
            }
            Move::Attack(seat) if view.may_attack(seat) => self.attack(seat, view.combat()),
            Move::AttackForOne(seat) if view.may_split_attack(seat) => self.attack(seat, 1),
            Move::EndTurn => self.end_turn(),
            _ => return Err(Fault::Illegal),
        }
        Ok(())
    }

    /// Takes an answer to any other question.
    #[inline(never)]
    fn try_reply(&mut self, decision: Decision, chosen: Move) -> Result<(), Fault> {
        match (decision, chosen) {
            _ if !self.view().allows_as_answer(decision, chosen) => return Err(Fault::Illegal),
            (Decision::Discard, Move::Discard(card)) => {
                self.discard(card);
                self.active().discards_due -= 1;
                self.ask_for_discards();
            }
            _ => self.answer(chosen),
        }
        Ok(())
    }

    #[inline(always)]
    pub(crate) fn begin_turn(&mut self, seat: Seat) {
        self.state.turn = Turn { seat, ..Turn::default() };
        self.state.turns += 1;
        self.state.fleet.clear();
        self.state.count_hand();
        self.active().cards.begin_turn();
        let player = self.state.active();
        self.tell(Deed::BeginTurn { turn: player.cards.turns, authority: player.authority });
        for base in self.active().bases.kinds().iter() {
            for _ in 0..self.active().bases.of(base) {
                self.put_base_in_play(base, false);
            }
        }
        self.ask_for_discards();
    }

    /// Discards that the hand cannot meet lapse.
    #[inline]
    fn ask_for_discards(&mut self) {
        let player = self.active();
        player.discards_due = player.discards_due.min(player.cards.in_public().hand_size());
        self.state.question =
            if player.discards_due > 0 { Decision::Discard } else { Decision::Main };
    }

    #[inline(always)]
    fn play(&mut self, card: Card) {
        self.tell(Deed::Play(card));
        if self.cards.ships.contains(card) {
            self.launch(card);
            self.trigger(card, Timing::Primary);
        } else {
            self.take_from_hand(card);
            self.active().bases.add(card);
            self.put_base_in_play(card, true);
        }
    }

    #[inline(never)]
    fn play_all(&mut self) {
        for ship in self.state.hand.kinds().iter() {
            (0..self.state.hand.of(ship)).for_each(|_| self.tell(Deed::Play(ship)));
        }
        let mut gain = Gain::default();
        for ship in self.state.hand.kinds().iter() {
            let copies = self.state.hand.of(ship);
            gain.add(self.cards.ability(ship, Timing::Primary).unasked, copies);
            if self.cards.idle_ships.contains(ship) {
                self.state.hand.move_all(ship, &mut self.state.fleet.idle_ships);
                self.count_launched(copies);
            } else {
                (0..copies).for_each(|_| self.launch(ship));
            }
        }
        self.gain(gain);
    }

    /// Moves a ship from the hand into play.
    #[inline(always)]
    pub(crate) fn launch(&mut self, ship: Card) {
        self.state.hand.remove(ship);
        self.count_launched(1);
        if self.cards.idle_ships.contains(ship) {
            self.state.fleet.idle_ships.add(ship);
        } else {
            self.put_in_play(self.slot_for(Piece::of(ship)));
        }
    }

    #[inline(always)]
    fn count_launched(&mut self, ships: u32) {
        self.active().cards.played += ships;
        self.state.turn.pool.combat += ships * self.state.fleet.summary.ship_combat;
    }

    #[inline(always)]
    pub(crate) fn put_base_in_play(&mut self, base: Card, is_new: bool) {
        let primary = self.cards.ability(base, Timing::Primary);
        if primary.unasked != Gain::default() {
            self.tell(Deed::Use(Piece::of(base), Timing::Primary));
        }
        self.gain(primary.unasked);
        let slot = self.slot_for(Piece::of(base));
        self.put_in_play(Slot { is_new, primary_waits: primary.waits, ..slot });
    }

    #[inline(never)]
    fn use_ability(&mut self, piece: Piece, timing: Timing) {
        self.state.fleet.spend(piece, timing, self.cards);
        self.tell(Deed::Use(piece, timing));
        self.trigger(piece.role, timing);
    }

    #[inline(never)]
    fn scrap_from_play(&mut self, piece: Piece) {
        self.state.fleet.scrap(piece, self.cards);
        if self.cards.ships.contains(piece.card) {
            self.active().cards.deck.take_from_hand(piece.card);
            self.active().cards.played -= 1;
        } else {
            self.active().bases.remove(piece.card);
        }
        self.active().cards.give_up(piece.card);
        self.scrap(piece.card);
        self.tell(Deed::Use(piece, Timing::Scrap));
        self.trigger(piece.role, Timing::Scrap);
    }

    #[inline]
    fn pay_for(&mut self, card: Card) {
        let (turn, cost) = (&mut self.state.turn, self.cards.cost(card));
        turn.pool.trade -= cost;
        turn.trade_spent = turn.trade_spent.saturating_add(cost);
    }

    #[inline(always)]
    fn buy(&mut self, card: Card) {
        self.pay_for(card);
        self.tell(Deed::Buy(card));
        self.acquire(card);
        self.active().cards.deck.discard(card);
    }

    #[inline(never)]
    fn buy_to_top(&mut self, card: Card) {
        self.pay_for(card);
        self.state.turn.pool.ships_to_top -= 1;
        self.tell(Deed::BuyToTop(card));
        self.acquire_to_top(card);
    }

    #[inline]
    fn spend_combat(&mut self, combat: u32) {
        self.state.turn.pool.combat -= combat;
        self.state.turn.combat_spent = self.state.turn.combat_spent.saturating_add(combat);
    }

    #[inline(always)]
    fn attack(&mut self, target: Seat, most: u32) {
        let authority = &mut self.state.players[target].authority;
        let damage = most.min(*authority as u32);
        *authority -= damage as i32;
        let authority_left = *authority;
        self.spend_combat(damage);
        self.tell(Deed::Attack { target, damage, authority_left });
        if authority_left == 0 {
            self.knock_out(target);
        }
    }

    #[inline(never)]
    fn knock_out(&mut self, seat: Seat) {
        self.state.still_in = self.state.still_in.without(seat);
        self.observer.hear(Event { seat, deed: Deed::DropOut });
        if self.state.still_in.count() == 1 {
            self.tell_of_end();
            self.state.outcome = Some(Outcome::new(self.state.still_in, BY_AUTHORITY));
            return;
        }
        let player = &mut self.state.players[seat];
        player.cards.owned.iter().for_each(|card| self.state.scrapped.add(card));
        player.bases.clear();
        player.discards_due = 0;
        let turns = player.cards.turns;
        player.cards = Holdings::new(&[]);
        player.cards.turns = turns;
    }

    #[inline]
    fn tell_of_end(&mut self) {
        let turn = self.state.turn;
        let trade = turn.pool.trade.saturating_add(turn.trade_spent);
        self.tell(Deed::EndTurn {
            trade,
            combat: turn.pool.combat.saturating_add(turn.combat_spent),
        });
    }

    #[inline(never)]
    fn end_turn(&mut self) {
        let (seat, settings) = (self.state.turn.seat, &self.game.settings);
        self.tell_of_end();
        let next = self.state.still_in.next_after(seat);
        let pool = std::mem::take(&mut self.state.turn.pool);
        self.state.players[next].discards_due += pool.discards;
        let player = self.active();
        player.authority = (player.authority + pool.authority as i32).min(CEILING as i32);
        player.cards.discard_hand();
        self.draw_hand(seat, settings.seats[seat.index()].hand_size);
        if self.state.turns < settings.max_turns {
            return self.begin_turn(next);
        }
        self.state.fleet.clear();
        self.state.count_hand();
        self.state.outcome = Some(Outcome::new(self.state.still_in, Ending::Unfinished));
    }
}
