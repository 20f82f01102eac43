//! The phases of a turn in a game whose cards can answer them, or last beyond them.

use super::dealer::Dealer;
use super::resolve::{Reply, Waits};
use crate::deckbuilding::Visibility::{Private, Public};
use crate::games::dominion::cards::CardsExt;
use crate::games::dominion::cards::code::DELIVERY;
use crate::games::dominion::cards::cost::Cost;
use crate::games::dominion::cards::effect::{Occasion, Until};
use crate::games::dominion::cards::kinds::Type;
use crate::games::dominion::cards::traits::Trait;
use crate::games::dominion::event::{Deed, Happening};
use crate::games::dominion::state::{
    Frame, HAND_SIZE, MAX_CARDS_IN_GAME, Phase, Question, Spot, Task, Tracked, Turn, Wait, Waiting,
    Zone,
};
use crate::games::dominion::{Decision, Dominion, Move};
use crate::{Asking, Card, CardSet, Fault, Observer, Seat};

impl<O: Observer<Dominion>> Dealer<'_, O> {
    /// Goes on from an empty stack to the next question.
    #[inline(never)]
    pub(super) fn go_on_lively(&mut self) -> Result<(), Fault> {
        while !self.settle()? {
            let Turn { seat, phase, .. } = self.state.turn;
            let (phase, occasion) = match phase {
                Phase::Actions if self.asks_for_action(seat) => break,
                Phase::Actions | Phase::Treasures if !self.state.pace.is_careful => {
                    self.play_hand_as_cash(seat);
                    self.open_the_market(seat);
                    continue;
                }
                Phase::Actions | Phase::Treasures if self.offer_treasures(seat)? => break,
                Phase::Actions | Phase::Treasures => continue,
                Phase::Buys if self.offer_lively_buys(seat) => break,
                Phase::Buys if self.state.pace.is_careful => {
                    (Phase::Bought, Occasion::BuyPhaseEnds)
                }
                Phase::Bought => {
                    self.tell_of_score(seat);
                    (Phase::CleanUp, Occasion::CleansUp)
                }
                Phase::Buys | Phase::CleanUp if self.end_lively_turn(seat) => break,
                Phase::Buys | Phase::CleanUp => (Phase::Actions, Occasion::TurnStarts),
            };
            self.state.turn.phase = phase;
            self.raise_about(occasion, self.state.turn.seat, None);
        }
        Ok(())
    }

    /// Asks for a Treasure, or plays some that need no thought, or goes on to the Buys.
    fn offer_treasures(&mut self, seat: Seat) -> Waits {
        self.state.turn.phase = Phase::Treasures;
        if std::mem::take(&mut self.state.ledger.is_playing_all) {
            return self.play_cash(seat);
        }
        let question =
            Question::may(seat, Decision::Treasure, Zone::Hand, self.cards.of(Type::Treasure));
        self.put(question);
        let is_routine = !self.must_wait() || self.state.is_cash_routine(self.cards);
        if !is_routine || self.game.asking == Asking::Everything {
            return Ok(true);
        }
        if self.state.options.is_empty() {
            self.open_the_market(seat);
            return Ok(false);
        }
        self.play_cash(seat)
    }

    /// Plays the Treasures that only pay, until one sets something off.
    fn play_cash(&mut self, seat: Seat) -> Waits {
        while let Some(card) =
            (self.state.kinds_in(seat, Zone::Hand) & self.cards.with(Trait::Cash)).first()
        {
            self.play_a_treasure(seat, card)?;
            if !self.state.raised.is_empty() {
                self.state.ledger.is_playing_all = true;
                break;
            }
        }
        Ok(false)
    }

    #[inline(never)]
    fn play_a_treasure(&mut self, seat: Seat, card: Card) -> Waits {
        self.play_from_hand(seat, card)
    }

    #[inline(never)]
    pub(crate) fn answer_treasure(&mut self, chosen: Move) -> Result<(), Fault> {
        let (seat, options) = (self.state.turn.seat, self.state.options);
        let waits = match chosen {
            Move::Play(card) if options.contains(card) => self.play_a_treasure(seat, card)?,
            Move::PlayAll if !(options & self.cards.with(Trait::Cash)).is_empty() => {
                self.play_cash(seat)?
            }
            Move::Pass => {
                self.open_the_market(seat);
                false
            }
            _ => return Err(Fault::Illegal),
        };
        if waits { Ok(()) } else { self.go_on_lively() }
    }

    /// Repays Debt, and asks for a card or an Event if a Buy is left.
    #[inline(always)]
    fn offer_lively_buys(&mut self, seat: Seat) -> bool {
        let (state, cards, players) = (&mut *self.state, self.cards, self.game.settings.players);
        let repaid = state.turn.coins.min(state.players[seat].debt);
        state.turn.coins -= repaid;
        state.players[seat].debt -= repaid;
        if state.turn.buys == 0 {
            return false;
        }
        let for_sale = (state.supply.kinds() | state.stock.events) - state.ledger.barred;
        let affordable = if state.has_list_prices(cards) {
            for_sale & cards.costing_up_to(state.turn.coins)
        } else {
            let (coins, potions) =
                (state.turn.coins.min(1000) as i32, state.ledger.potions.min(255) as u8);
            let means = Cost { coins, potions, debt: u8::MAX };
            let is_barred = |card| {
                let barring = cards.definition(card).barred_by.as_ref();
                let barring =
                    barring.map(|it| state.as_played(card, cards, players, |now| now.matching(it)));
                barring.is_some_and(|it| !(it & state.in_play.kinds()).is_empty())
            };
            let is_open =
                |&card: &Card| state.cost(card, cards, players).is_up_to(means) && !is_barred(card);
            for_sale.iter().filter(|_| state.players[seat].debt == 0).filter(is_open).collect()
        };
        self.put(Question::may(seat, Decision::Buy, Zone::Nowhere, affordable));
        true
    }

    #[inline(never)]
    pub(crate) fn answer_lively_buy(&mut self, chosen: Move) -> Result<(), Fault> {
        match chosen {
            Move::Buy(card) if self.state.options.contains(card) => {
                if self.buy_lively(self.state.turn.seat, card)? {
                    return Ok(());
                }
            }
            Move::Pass => self.state.turn.buys = 0,
            _ => return Err(Fault::Illegal),
        }
        self.go_on_lively()
    }

    #[inline(always)]
    fn buy_lively(&mut self, seat: Seat, card: Card) -> Waits {
        let cost = self.state.cost(card, self.cards, self.players());
        let state = &mut *self.state;
        state.turn.buys -= 1;
        state.turn.coins -= cost.coins as u32;
        state.ledger.potions -= u32::from(cost.potions);
        state.players[seat].debt += u32::from(cost.debt);
        self.tell(seat, Deed::Buy, card);
        let (this, is_event) = (Tracked::nowhere(card), self.state.stock.events.contains(card));
        let is_awaited = self.state.pace.is_careful && self.is_awaited(Occasion::Buys, Some(card));
        if !is_event && !is_awaited {
            self.deliver(card);
            return Ok(false);
        }
        self.count_play(card)?;
        let ability = if is_event { self.cards.definition(card).play } else { DELIVERY };
        let frame = Frame::new(Task::Ability, self.cards.ability(ability).start, seat, this);
        let frame = Frame { aside: self.state.new_serial(), ..frame };
        if is_event {
            return self.resolve(frame, Reply::NotAsked);
        }
        self.state.stack.push(frame);
        self.raise_about(Occasion::Buys, seat, Some(this));
        Ok(false)
    }

    /// Cleans up, and begins the next turn. Gives whether the game has ended instead.
    #[inline(always)]
    fn end_lively_turn(&mut self, seat: Seat) -> bool {
        if !self.state.pace.is_careful {
            self.tell_of_score(seat);
        } else {
            while let Some(card) = self.deck(seat).take_first_from_hand() {
                self.state.players[seat].discard(card, Private, self.cards);
            }
        }
        self.state.players[seat].discard_hand();
        if self.state.ledger.has_strays {
            self.discard_strays(seat);
        }
        let has_extra_turn = !self.state.waiting.is_empty() && self.keep_durations(seat);
        let ledger = &self.state.ledger;
        let next_hand =
            ledger.next_hand.map_or(HAND_SIZE, usize::from) + ledger.extra_cards as usize;
        self.clean_up(seat, next_hand.min(MAX_CARDS_IN_GAME));
        self.state.ledger.clear();
        self.state.bonuses.clear();
        if self.has_ended() {
            return true;
        }
        self.state.ledger.is_extra_turn = has_extra_turn;
        if has_extra_turn {
            (self.state.turn, self.state.turns) = (Turn::of(seat), self.state.turns + 1);
            self.announce(Happening::TurnBegan { seat, turn: None });
        } else {
            self.begin_turn(seat.next(self.players()));
        }
        self.take_up_durations(self.state.turn.seat);
        false
    }

    /// Keeps in play what still has something to do, and drops what was for this turn. Gives
    /// whether another turn of the same player's follows.
    fn keep_durations(&mut self, seat: Seat) -> bool {
        let mut place = 0;
        while let Some(card) = { self.state.held(seat).nth(place) } {
            if self.state.in_play.of(card) > 0 {
                self.state.in_play.remove(card);
                self.state.has_overflowed |= !self.state.loose.add(seat, Spot::Play, card, true);
            }
            place += 1;
        }
        let is_owed = self.state.waiting.iter().any(|it| it.wait == Wait::ExtraTurn);
        self.state.ledger.has_strays |= is_owed;
        self.state.waiting.retain(|it| matches!(it.wait, Wait::For(_, Until::NextTurn)));
        is_owed && !self.state.ledger.is_extra_turn
    }

    /// Discards what the other players have in play that has nothing left to do.
    #[cold]
    fn discard_strays(&mut self, active: Seat) {
        self.state.ledger.has_strays = false;
        for seat in active.others(self.players()) {
            for card in self.state.kinds_in(seat, Zone::Play).iter() {
                let held = self.state.held(seat).filter(|&held| held == card).count() as u32;
                for _ in held..self.state.loose.count(seat, Spot::Play, CardSet::of(card)) {
                    self.withdraw(seat, card, Zone::Play, Public);
                    self.deposit(seat, card, Zone::Discards, Public);
                    self.tell(seat, Deed::Discard(Public), card);
                }
            }
        }
    }

    /// Brings a player's lasting cards into their turn, and drops what was to last until then.
    #[inline(always)]
    fn take_up_durations(&mut self, seat: Seat) {
        let state = &mut *self.state;
        state.players[seat].gained = CardSet::NONE;
        if state.loose.all().is_empty() && state.waiting.is_empty() {
            return;
        }
        state.loose.retain(|bunch| {
            let is_taken_up = (bunch.owner, bunch.spot) == (seat, Spot::Play);
            bunch.cards().filter(|_| is_taken_up).for_each(|card| state.in_play.add(card));
            !is_taken_up
        });
        let is_due = |it: &mut Waiting| {
            let trigger = self.cards.ability(it.ability).trigger.as_ref();
            trigger.is_some_and(|trigger| trigger.is_next_turn())
        };
        state.waiting.retain(|it| it.owner != seat || is_due(it));
    }
}
