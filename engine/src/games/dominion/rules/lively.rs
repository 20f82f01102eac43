//! The phases of a turn in a game whose cards can answer them, or last beyond them.

use super::dealer::Dealer;
use super::resolve::Waits;
use crate::deckbuilding::Visibility::{Private, Public};
use crate::games::dominion::cards::CardsExt;
use crate::games::dominion::cards::effect::{Label, Occasion, Trigger, Until};
use crate::games::dominion::cards::kinds::Type;
use crate::games::dominion::cards::traits::Trait;
use crate::games::dominion::event::{Deed, Happening};
use crate::games::dominion::state::{
    HAND_SIZE, MAX_CARDS_IN_GAME, Phase, Question, Spot, Turn, Wait, Waiting, Zone,
};
use crate::games::dominion::{Decision, Dominion, Move};
use crate::{Asking, Card, CardSet, Fault, Observer, Seat};

impl<O: Observer<Dominion>> Dealer<'_, O> {
    /// Goes on from an empty stack to the next question.
    #[inline(never)]
    pub(crate) fn go_on_lively(&mut self) -> Result<(), Fault> {
        while !self.needs_another_table() && !self.settle()? {
            let (Turn { seat, phase, .. }, is_careful) =
                (self.state.turn, self.state.pace.is_careful);
            let (phase, occasion) = match phase {
                Phase::Actions if self.asks_for_action(seat) => break,
                Phase::Actions | Phase::Treasures if !is_careful => {
                    self.play_hand_as_cash(seat);
                    self.open_the_market(seat);
                    continue;
                }
                Phase::Actions => (Phase::Treasures, Occasion::BuyPhaseStarts),
                Phase::Treasures | Phase::Buys if self.state.ledger.returns_to_actions => {
                    (Phase::Bought, Occasion::BuyPhaseEnds)
                }
                Phase::Treasures if self.offer_treasures(seat)? => break,
                Phase::Treasures => continue,
                Phase::Buys if self.offer_lively_buys(seat) => break,
                Phase::Buys if is_careful => (Phase::Bought, Occasion::BuyPhaseEnds),
                Phase::Bought if self.state.ledger.returns_to_actions => {
                    self.return_to_actions();
                    continue;
                }
                Phase::Bought => {
                    self.tell_of_score(seat);
                    (Phase::CleanUp, Occasion::CleansUp)
                }
                Phase::Buys | Phase::CleanUp if self.clean_up_lively(seat) => continue,
                _ if self.end_lively_turn(seat) => break,
                _ => (Phase::Actions, Occasion::TurnStarts),
            };
            self.state.turn.phase = phase;
            self.raise_about(occasion, self.state.turn.seat, None);
        }
        Ok(())
    }

    /// Whether the game must stop for its table of cards to be changed, which a dealer cannot do.
    #[inline(always)]
    fn needs_another_table(&self) -> bool {
        self.state.pace.is_intricate && self.state.lenders(self.cards) != self.state.lending
    }

    /// Ends the Action phase at the player's wish.
    pub(super) fn stop_playing(&mut self) {
        self.state.turn.phase = Phase::Treasures;
        self.raise_about(Occasion::BuyPhaseStarts, self.state.turn.seat, None);
    }

    fn return_to_actions(&mut self) {
        let ledger = &mut self.state.ledger;
        (ledger.returns_to_actions, ledger.is_playing_all) = (false, false);
        ledger.gained_buying.clear();
        self.state.turn.phase = Phase::Actions;
    }

    /// Spends a Coffers token or repays a Debt token, and asks again what the turn was asking.
    #[inline(never)]
    pub(crate) fn answer_with_a_token(&mut self, chosen: Move) -> Result<(), Fault> {
        match chosen {
            Move::Spend if self.state.may_spend() => self.spend_a_token(),
            Move::Repay if self.state.may_repay() => self.repay(1),
            _ => return Err(Fault::Illegal),
        }
        self.go_on_lively()
    }

    /// Asks for a Treasure, or plays some that need no thought, or goes on to the Buys.
    fn offer_treasures(&mut self, seat: Seat) -> Waits {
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
            let waits = self.play_a_treasure(seat, card)?;
            if waits || !self.state.raised.is_empty() {
                self.state.ledger.is_playing_all = true;
                return Ok(waits);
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
            Move::Play(card) if options.admits(card) => self.play_a_treasure(seat, card)?,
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

    #[inline(never)]
    pub(crate) fn answer_lively_buy(&mut self, chosen: Move) -> Result<(), Fault> {
        match chosen {
            _ if !self.state.stack.is_empty() => return self.answer_a_card(chosen),
            Move::Buy(card) if self.state.options.admits(card) => {
                if self.buy_lively(card)? {
                    return Ok(());
                }
            }
            Move::Pass => self.state.turn.buys = 0,
            _ => return Err(Fault::Illegal),
        }
        self.go_on_lively()
    }

    /// Discards, and draws the next hand. Gives whether abilities must answer the turn's end.
    #[inline(always)]
    fn clean_up_lively(&mut self, seat: Seat) -> bool {
        if !self.state.pace.is_careful {
            self.tell_of_score(seat);
        } else {
            // The coins are of no other use now. Only a Possessor would rather see them lost.
            if self.state.ledger.possessor.is_none() {
                self.repay(u32::MAX);
            }
            while let Some(card) = self.deck(seat).take_first_from_hand() {
                self.state.players[seat].discard(card, Private, self.cards);
            }
        }
        self.state.players[seat].discard_hand();
        if self.state.ledger.has_strays {
            self.discard_strays(seat);
        }
        if !self.state.waiting.is_empty() {
            self.keep_durations(seat);
        }
        let ledger = &self.state.ledger;
        let next_hand =
            ledger.next_hand.map_or(HAND_SIZE, usize::from) + ledger.extra_cards as usize;
        self.discard_what_is_in_play(seat);
        if next_hand == HAND_SIZE {
            self.draw(seat, HAND_SIZE);
        } else {
            self.draw_some(seat, next_hand.min(MAX_CARDS_IN_GAME));
        }
        self.state.turn.phase = Phase::Ended;
        self.raise_about(Occasion::TurnEnds, seat, None);
        !self.state.raised.is_empty()
    }

    /// Keeps in play what still has something to do.
    fn keep_durations(&mut self, seat: Seat) {
        let mut place = 0;
        while let Some(card) = { self.state.held(seat).nth(place) } {
            if self.state.in_play.of(card) > 0 {
                self.state.in_play.remove(card);
                self.state.has_overflowed |= !self.state.loose.add(seat, Spot::Play, card, true);
            }
            place += 1;
        }
    }

    /// Begins the next turn. Gives whether the game has ended instead.
    #[inline(always)]
    fn end_lively_turn(&mut self, seat: Seat) -> bool {
        let owed = if self.state.waiting.is_empty() { None } else { self.drop_the_passing() };
        if self.state.ledger.possessor.is_some() {
            self.return_the_trashed(seat);
        }
        self.state.ledger.clear();
        self.state.bonuses.clear();
        if self.has_ended() {
            return true;
        }
        let (players, ledger) = (self.players(), &mut self.state.ledger);
        let owed = owed.filter(|_| !ledger.is_extra_turn && !ledger.follows_steered_turn);
        ledger.follows_steered_turn =
            ledger.next_possessor.is_none() && ledger.resumes == Some(seat);
        ledger.possessor = ledger.next_possessor.take_if(|_| owed.is_none());
        ledger.bars_cards = owed == Some(false);
        ledger.is_extra_turn = owed.is_some() || ledger.possessor.is_some();
        let next = seat.next(players);
        if ledger.is_extra_turn {
            ledger.resumes = ledger.resumes.or(ledger.possessor.map(|_| next));
            let seat = ledger.possessor.map_or(seat, |possessor| possessor.next(players));
            (self.state.turn, self.state.turns) = (Turn::of(seat), self.state.turns + 1);
            self.announce(Happening::TurnBegan { seat, turn: None });
        } else {
            let next = ledger.resumes.take().unwrap_or(next);
            self.begin_turn(next);
        }
        self.take_up_durations(self.state.turn.seat);
        false
    }

    /// Drops what was for this turn. Gives the best extra turn that is owed: `true` if it may buy cards.
    fn drop_the_passing(&mut self) -> Option<bool> {
        let turns = self.state.waiting.iter().filter_map(|it| match it.wait {
            Wait::ExtraTurn(buys_cards) => Some(buys_cards),
            _ => None,
        });
        let owed = turns.max();
        self.state.ledger.has_strays |= owed.is_some();
        self.state
            .waiting
            .retain(|it| matches!(it.wait, Wait::For(_, until) if until != Until::TurnEnds));
        owed
    }

    /// What was trashed in a steered turn goes to its owner's discard pile.
    #[cold]
    fn return_the_trashed(&mut self, seat: Seat) {
        let zone = Zone::Loose(Spot::Mat(Label::TRASHED));
        while let Some(card) = self.state.kinds_in(seat, zone).first() {
            self.withdraw(seat, card, zone, Public);
            self.deposit(seat, card, Zone::Discards, Public);
            self.tell(seat, Deed::Leave(Public), card);
        }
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
        state.players[seat].gained.clear();
        if state.pace.is_intricate {
            state.discount_by_token(true, self.cards);
        }
        if state.loose.all().is_empty() && state.waiting.is_empty() {
            return;
        }
        state.loose.retain(|bunch| {
            let is_taken_up = (bunch.owner, bunch.spot) == (seat, Spot::Play);
            bunch.cards().filter(|_| is_taken_up).for_each(|card| state.in_play.add(card));
            !is_taken_up
        });
        let stays = |it: &mut Waiting| {
            let trigger = self.cards.ability(it.ability).trigger.as_ref();
            !matches!(it.wait, Wait::For(_, Until::NextTurn))
                || trigger.is_some_and(Trigger::is_next_turn)
        };
        state.waiting.retain(|it| it.owner != seat || stays(it));
    }
}
