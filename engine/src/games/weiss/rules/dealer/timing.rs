//! Check timings: the rule actions that wait for one, and the pool of waiting abilities.

use std::hint::cold_path;

use arrayvec::ArrayVec;

use super::super::position::{Holding, numbers};
use super::{Cause, Dealer};
use crate::Observer;
use crate::games::weiss::cards::piece::{Pieces, Player};
use crate::games::weiss::cards::{Label, Zone};
use crate::games::weiss::compile::program::{Topic, detail};
use crate::games::weiss::compile::table::RULES_ENCORE;
use crate::games::weiss::moves::Decision;
use crate::games::weiss::state::task::{Happening, Origin, Task};
use crate::games::weiss::state::{LOSING_LEVEL, MAX_WAITING, Question};
use crate::games::weiss::{Told, Weiss};

impl<O: Observer<Weiss>> Dealer<'_, O> {
    /// Does one round of a check timing. Gives false once there is nothing left to do.
    #[inline(always)]
    pub(super) fn check_timing(&mut self) -> bool {
        (self.state.is_unsettled || self.may_be_powerless()) && self.rule_actions()
            || !self.state.waiting.is_empty() && self.offer_waiting()
    }

    #[inline(always)]
    pub(super) fn may_be_powerless(&self) -> bool {
        self.table.can_weaken
            && ((self.state.weakened | self.table.frail).meets(self.state.all_in(Zone::Stage))
                || self.position().is_live(Topic::WEAKENS))
    }

    /// The characters whose power could be 0 or less.
    #[inline]
    fn at_risk(&self) -> Pieces {
        let (state, table) = (&*self.state, self.table);
        let is_anyone = self.position().concerns(Topic::WEAKENS, Pieces::NONE);
        state.all_in(Zone::Stage)
            & if is_anyone { Pieces::ALL } else { state.weakened | table.frail }
    }

    #[inline]
    pub(super) fn powerless(&self) -> Pieces {
        match self.table.can_weaken {
            true => self.at_risk().filter(|card| self.position().power(card) <= 0),
            false => Pieces::NONE,
        }
    }

    #[inline(never)]
    fn rule_actions(&mut self) -> bool {
        let state = &*self.state;
        let has_no_deck = Player::BOTH.map(|player| state.pile(player, Zone::Deck).is_empty());
        let by_level = Player::BOTH.map(|player| state.size(player, Zone::Level) >= LOSING_LEVEL);
        // With a card in the waiting room, the deck would have been refreshed by now.
        if by_level != [false; 2] || has_no_deck != [false; 2] {
            let cause = if by_level == [false; 2] { Cause::OutOfCards } else { Cause::Level };
            self.end(|player| by_level[player] || has_no_deck[player], cause);
            return true;
        }
        let doomed = state.displaced | self.powerless();
        self.state.is_unsettled = !doomed.is_empty();
        if !doomed.is_empty() {
            self.count_work(1);
            self.send(doomed, Zone::WaitingRoom);
        }
        !doomed.is_empty()
    }

    /// Asks for the next waiting ability, the turn player's first. Copies of one are offered once.
    /// Those that lack the stock wait for the others, which may bring some, and are then dropped.
    #[inline(never)]
    fn offer_waiting(&mut self) -> bool {
        if let [only] = self.state.waiting[..] {
            self.state.waiting.clear();
            return (!self.lacks_stock(&only)).then(|| self.resolve(only)).is_some();
        }
        let (table, turn_player) = (self.table, self.state.turn.player);
        for player in [turn_player, turn_player.other()] {
            let waiting = &self.state.waiting;
            let kind = |origin: &Origin| (origin.ability, table.faces[origin.this].kind);
            let mut offered = 0_u64;
            for (index, origin) in
                waiting.iter().enumerate().filter(|(_, one)| one.master == player)
            {
                let is_copy =
                    numbers(offered).any(|at| kind(&waiting[usize::from(at)]) == kind(origin));
                offered |= u64::from(!is_copy && !self.lacks_stock(origin)) << index;
            }
            match offered {
                0 => self.state.waiting.retain(|origin| origin.master != player),
                _ if offered.is_power_of_two() => {
                    self.resolve_waiting(offered.trailing_zeros() as usize)
                }
                _ => self
                    .ask(Question { numbers: offered, ..Question::new(player, Decision::Resolve) }),
            }
            if offered != 0 {
                return true;
            }
        }
        false
    }

    #[inline]
    fn lacks_stock(&self, origin: &Origin) -> bool {
        let program = self.table.program(origin.ability);
        program.needs_payment && program.cost.stock > self.state.size(origin.master, Zone::Stock)
    }

    #[inline]
    pub(super) fn resolve_waiting(&mut self, index: usize) {
        let origin = self.state.waiting.remove(index);
        self.resolve(origin);
    }

    #[inline]
    pub(super) fn resolve(&mut self, origin: Origin) {
        // One that needs a payment is told of once that is agreed to.
        if !self.table.program(origin.ability).needs_payment {
            self.tell_of_ability(&origin);
        }
        self.begin_effect(origin);
    }

    #[inline]
    pub(super) fn tell_of_ability(&mut self, origin: &Origin) {
        let (card, labels) = (origin.this, self.table.program(origin.ability).labels);
        let has = |label| labels & detail::label(label) != 0;
        self.tell(origin.master, |seat| match () {
            () if origin.ability == RULES_ENCORE || has(Label::Encore) => {
                Told::Encore { seat, card }
            }
            () if has(Label::Backup) => Told::Backup { seat, card },
            () => Told::Ability { seat, card },
        });
    }

    /// Puts each AUTO ability that waits for this into the pool.
    #[inline(always)]
    pub(super) fn trigger(&mut self, happening: Happening) {
        if self.position().concerns(happening.topic, self.position().parties(&happening)) {
            cold_path();
            self.trigger_all(happening);
        }
    }

    #[inline(never)]
    fn trigger_all(&mut self, happening: Happening) {
        let (mut cued, mut is_too_many) = (ArrayVec::<_, MAX_WAITING>::new(), false);
        self.position().each_cued(&happening, |holding, origin| {
            is_too_many |= cued.try_push((holding, origin)).is_err();
        });
        for &(holding, origin) in &cued {
            self.reveal(Pieces::from(holding.this).when(holding.delayed.is_none()));
            self.count_activation(holding);
            self.wait(origin);
        }
        // From the last, so that the positions of the others stay true.
        cued.iter().rev().for_each(|&(holding, _)| self.use_up(holding));
        if is_too_many {
            self.overflow("waiting abilities");
        }
    }

    #[inline]
    fn use_up(&mut self, holding: Holding) {
        if let Some(index) = holding.delayed.map(usize::from)
            && self.state.delayed[index].is_once
        {
            self.state.delayed.remove(index);
        }
    }

    #[inline]
    pub(super) fn wait(&mut self, origin: Origin) {
        if self.state.waiting.try_push(origin).is_err() {
            self.overflow("waiting abilities");
        }
    }

    #[inline]
    pub(super) fn count_activation(&mut self, holding: Holding) {
        if self.table.program(holding.ability).limit.is_some()
            && self.state.activations.try_push((holding.this, holding.ability)).is_err()
        {
            self.overflow("activations in one turn");
        }
    }

    /// Whether something else happens instead. If so, that is the next task.
    #[inline(always)]
    pub(super) fn is_replaced(&mut self, would: Happening) -> bool {
        if !self.position().is_live(would.topic) {
            return false;
        }
        cold_path();
        self.position().concerns(would.topic, would.card.into()) && self.finds_a_replacement(would)
    }

    #[inline(never)]
    fn finds_a_replacement(&mut self, would: Happening) -> bool {
        let is_replaced = !self.position().replacements(&would).is_empty();
        if is_replaced {
            self.push(Task::Replace(would));
        }
        is_replaced
    }

    /// The player whom it would have happened to picks among the replacement effects.
    pub(super) fn offer_replacements(&mut self, would: &Happening) {
        match self.position().replacements(would).len() {
            0 => drop(self.state.tasks.pop()),
            count => {
                let numbers = u64::MAX >> (u64::BITS as usize - count);
                self.ask(Question { numbers, ..Question::new(would.player, Decision::Replace) });
            }
        }
    }

    pub(super) fn replace(&mut self, index: usize) {
        if let Some(Task::Replace(would)) = self.state.tasks.pop() {
            let (holding, origin) = self.position().replacements(&would)[index];
            self.count_activation(holding);
            self.resolve(origin);
        }
    }
}
