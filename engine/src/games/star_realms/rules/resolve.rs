//! Carries out an ability, stopping for each of its questions.

use super::dealer::Dealer;
use crate::games::star_realms::cards::Type;
use crate::games::star_realms::cards::ability::{Ability, CEILING, Gain, Opening};
use crate::games::star_realms::cards::code::Step;
use crate::games::star_realms::event::Deed;
use crate::games::star_realms::state::Frame;
use crate::games::star_realms::state::fleet::Slot;
use crate::games::star_realms::{Decision, Move, Piece, StarRealms, Timing};
use crate::{Card, Observer, Seat};

/// The most that a count multiplies a gain by.
const MOST_TIMES: u32 = 1000;

impl<O: Observer<StarRealms>> Dealer<'_, O> {
    /// Starts one of a card's abilities.
    #[inline(always)]
    pub(super) fn trigger(&mut self, card: Card, timing: Timing) {
        let ability = self.cards.ability(card, timing);
        if ability.waits { self.follow(card, ability) } else { self.gain(ability.gain) }
    }

    #[inline(never)]
    fn follow(&mut self, card: Card, ability: &Ability) {
        self.give(ability.gain, ability.draws.into());
        if ability.rest > 0 {
            self.state.frames.push(Frame::at(card, ability.rest));
            let own = self.state.active().cards.in_public();
            let has_cards = own.hand_size() as usize + own.discard_pile().len() > 0;
            match ability.opening {
                Opening::Choice => self.state.question = Decision::Or,
                Opening::ScrapOwn if has_cards => self.state.question = Decision::ScrapOwn,
                _ => self.resolve(),
            }
        }
    }

    #[inline(always)]
    pub(super) fn go_to(&mut self, step: u16) {
        if step == 0 {
            self.state.frames.pop();
        } else {
            self.frame().step = step;
        }
    }

    #[inline(always)]
    fn give(&mut self, gain: Gain, draws: u32) {
        self.gain(gain);
        if draws > 0 {
            self.draw(draws as usize);
        }
    }

    #[inline(always)]
    pub(super) fn frame(&mut self) -> &mut Frame {
        self.state.frames.last_mut().expect("an ability is in progress")
    }

    /// Goes on to the next question of the abilities in progress, or past their end.
    #[inline(never)]
    pub(super) fn resolve(&mut self) {
        loop {
            let top = self.state.frames.last().copied();
            // An event finishes before its own place is filled.
            if self.state.turn.gaps > 0
                && !top.is_some_and(|it| self.cards.is_a(it.card, Type::Event))
            {
                self.refill();
                continue;
            }
            let Some(frame) = top else { break };
            if let Some(question) = self.take_step(frame) {
                self.state.question = question;
                return;
            }
        }
        self.state.question = Decision::Main;
        if self.state.turn.is_opening {
            self.go_on_opening();
        }
    }

    /// Takes the next step, unless it has a question. Those of the core set are here.
    #[inline(always)]
    fn take_step(&mut self, frame: Frame) -> Option<Decision> {
        match &self.cards.details(frame.card).steps[usize::from(frame.step)] {
            Step::End => drop(self.state.frames.pop()),
            Step::Pick { pick, .. } if frame.chosen < pick.most && self.view().has_answer(pick) => {
                return Some(pick.decision());
            }
            Step::Pick { pick, after } => self.finish_pick(pick, *after),
            Step::Choose { .. } => return Some(Decision::Or),
            &Step::Give(gain, draws) => {
                self.frame().step += 1;
                self.give(gain, draws.into());
            }
            &Step::Jump(to) => self.frame().step = to,
            step => return self.take_other_step(frame, step),
        }
        None
    }

    #[inline(never)]
    fn take_other_step(&mut self, frame: Frame, step: &Step) -> Option<Decision> {
        let view = self.view();
        match step {
            Step::Target(_) => return Some(Decision::Opponent),
            Step::CopyShip if !view.ships_to_copy().is_empty() => return Some(Decision::CopyShip),
            Step::CopyBase if !view.bases_to_copy().is_empty() => return Some(Decision::CopyBase),
            Step::ChooseFaction if !self.cards.factions.is_empty() => {
                return Some(Decision::Faction);
            }
            _ => self.frame().step += 1,
        }
        match *step {
            Step::Unless(ref test, to) if !self.view().holds(test) => self.frame().step = to,
            Step::Per(ref count, each, draws) => {
                let (times, mut gain) = (self.view().count(count).min(MOST_TIMES), Gain::default());
                gain.add(each, times);
                self.give(gain, times * u32::from(draws));
            }
            // Its last base has fallen since it was unlocked, so it may be used later.
            Step::CopyBase => self.become_base(frame.card, frame.card),
            Step::Lose(authority) => self.lose(self.state.turn.seat, authority.into()),
            Step::CombatOfCost => {
                self.gain(Gain { combat: self.cards.cost(frame.last), ..Gain::default() });
            }
            Step::Right(right) => {
                let left = &mut self.state.ledger.rights[usize::from(right)];
                *left = left.saturating_add(1);
                self.tell(Deed::Right(right));
            }
            Step::GainAlly(faction) if faction != 0 => {
                self.tell(Deed::GainAlly(faction));
                let ripe = self.state.fleet.grant(faction);
                self.unlock(ripe);
            }
            Step::ClearRow => {
                self.view().market().row().for_each(|card| self.scrap_from_row(card, false))
            }
            Step::Look { cards, is_open } => self.look(cards, is_open),
            Step::StopLooking => {
                self.state.ledger.look.clear();
                self.state.ledger.is_look_open = false;
            }
            Step::Others { after } => {
                self.frame().step = after;
                self.reach_the_others(frame.card, frame.step + 1);
            }
            _ => {}
        }
        None
    }

    /// Takes a legal answer to an ability's question.
    #[inline(always)]
    pub(super) fn answer(&mut self, chosen: Move) {
        let Frame { card, step, .. } = *self.frame();
        match (&self.cards.details(card).steps[usize::from(step)], chosen) {
            (Step::Pick { pick, after }, Move::Pass) => self.finish_pick(pick, *after),
            (Step::Pick { pick, after }, _) => self.pick(pick, *after, chosen),
            (Step::Choose { sides, .. }, Move::Choose(side)) => {
                let side = &sides[side as usize];
                self.go_to(side.rest);
                self.give(side.gain, side.draws.into());
            }
            (&Step::Choose { after, .. }, _) => self.go_to(after),
            (&Step::Target(count), Move::Target(seat)) => self.target(seat, count),
            (Step::CopyShip, Move::Copy(role)) => return self.become_ship(role),
            (Step::CopyBase, Move::Copy(role)) => {
                self.frame().step += 1;
                self.tell(Deed::Copy(role));
                self.become_base(card, role);
            }
            (_, Move::Join(faction)) => self.join(card, faction),
            (step, _) => unreachable!("{step:?} is not answered by {chosen:?}"),
        }
        match self.state.frames.is_empty()
            && self.state.turn.gaps == 0
            && !self.state.turn.is_opening
        {
            true => self.state.question = Decision::Main,
            false => self.resolve(),
        }
    }

    fn target(&mut self, seat: Seat, count: u8) {
        self.frame().step += 1;
        let due = &mut self.state.players[seat].discards_due;
        *due = CEILING.min(*due + u32::from(count));
        self.tell(Deed::Target(seat, count));
    }

    /// The copier comes into play afresh, since it now has another faction and other abilities.
    #[inline(never)]
    fn become_ship(&mut self, role: Card) {
        self.tell(Deed::Copy(role));
        self.state.frames.pop();
        let card = self.state.fleet.take_last(self.cards);
        self.put_in_play(Piece { card, role }, true);
        self.state.question = Decision::Main;
        self.trigger(role, Timing::Primary);
    }

    #[inline(never)]
    fn become_base(&mut self, card: Card, role: Card) {
        let is_spent =
            |slot: Slot| slot.piece == Piece::of(card) && slot.locked | slot.waiting == 0;
        let is_new = self.state.fleet.take(is_spent, self.cards).is_new;
        self.put_fixture_in_play(Piece { card, role }, is_new);
    }

    #[inline(never)]
    fn join(&mut self, role: Card, faction: u8) {
        self.frame().step += 1;
        let (slot, ripe) = self.state.fleet.join(role, 1 << faction);
        self.tell(Deed::Join(slot.piece.card, faction));
        if slot.piece.card == role {
            self.greet(role, Some(slot.joined));
        }
        self.unlock(ripe);
    }
}
