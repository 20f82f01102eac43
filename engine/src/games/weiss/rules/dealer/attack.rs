//! The steps of an attack.

use super::Dealer;
use crate::Observer;
use crate::games::weiss::cards::piece::{Piece, Pieces};
use crate::games::weiss::cards::stage::Posture;
use crate::games::weiss::cards::{Aspect, AttackType, Ban, Phase, Zone};
use crate::games::weiss::compile::program::Topic;
use crate::games::weiss::moves::Decision;
use crate::games::weiss::state::task::{Happening, Origin, Task};
use crate::games::weiss::state::{Attack, Moment};
use crate::games::weiss::{Told, Weiss};

impl<O: Observer<Weiss>> Dealer<'_, O> {
    #[inline(always)]
    pub(super) fn offer_attack(&mut self) {
        let turn = &self.state.turn;
        let question = self.position().question(turn.player, Decision::Attack);
        match question.cards.is_empty() || turn.number == 1 && turn.attacks > 0 {
            true => self.state.turn.next = Moment::Opening(Phase::Encore),
            false => self.ask(question),
        }
    }

    #[inline(always)]
    pub(super) fn declare(&mut self, attacker: Piece, way: AttackType) {
        if self.is_replaced(Happening::to_card(Topic::WOULD_ATTACK, attacker)) {
            self.state.attack = Attack { way: Some(way), attacker: Some(attacker), defender: None };
            self.state.turn.next = Moment::Declared;
        } else {
            self.launch(attacker, way, None);
        }
    }

    #[cold]
    #[inline(never)]
    pub(super) fn go_on_declaring(&mut self) {
        match self.state.attack {
            Attack { way: Some(way), attacker: Some(attacker), defender } => {
                self.launch(attacker, way, defender)
            }
            _ => self.forget_attack(),
        }
    }

    /// Makes a character the defender of a frontal attack, or of one that is being declared.
    pub(super) fn defend(&mut self, cards: Pieces) -> bool {
        let (state, Attack { way, attacker, .. }) = (&*self.state, self.state.attack);
        let is_declaring = state.turn.next == Moment::Declared
            && attacker.is_some_and(|card| !self.position().cannot(Ban::FrontalAttack, card));
        let stage = state.zone(state.turn.player.other(), Zone::Stage) - state.displaced;
        let defender =
            (cards & stage).when(is_declaring || way == Some(AttackType::Frontal)).first();
        if defender.is_some() {
            self.state.attack = Attack { way: Some(AttackType::Frontal), attacker, defender };
        }
        defender.is_some()
    }

    #[inline(always)]
    fn launch(&mut self, attacker: Piece, way: AttackType, target: Option<Piece>) {
        let (position, player) = (self.position(), attacker.owner());
        let facing = match (
            target.or(position.great_performer(player.other())),
            position.state.slot_of[attacker].facing(),
        ) {
            (None, Some(slot)) => position.state.character(player.other(), slot),
            (drawing, _) => drawing,
        };
        let soul = match (way, facing) {
            (AttackType::Direct, _) => 1,
            (AttackType::Side, Some(facing)) if !position.has(Topic::NO_SIDE_PENALTY, attacker) => {
                -position.level(facing)
            }
            _ => 0,
        };
        self.add_soul(attacker, soul);
        let defender = facing.filter(|_| way == AttackType::Frontal);
        self.state.attack = Attack { way: Some(way), attacker: Some(attacker), defender };
        self.state.turn.attacks = self.state.turn.attacks.saturating_add(1);
        self.state.turn.next = Moment::Trigger;
        self.tell(player, |seat| Told::Attack { seat, card: attacker, way, facing });
        self.turn_to(attacker.into(), Posture::Rested);
        self.trigger(Happening::to_card(Topic::ATTACKS, attacker).with(1 << way as u8));
        if let Some(defender) = defender {
            self.trigger(Happening::to_card(Topic::ATTACKED, defender));
        }
    }

    #[inline]
    pub(super) fn add_soul(&mut self, card: Piece, soul: i32) {
        let extra = &mut self.state.extra_soul[card];
        *extra =
            (i64::from(soul) + i64::from(*extra)).clamp(i16::MIN.into(), i16::MAX.into()) as i16;
    }

    #[inline(always)]
    pub(super) fn trigger_step(&mut self) {
        let Attack { way, attacker, .. } = self.state.attack;
        let is_frontal = way == Some(AttackType::Frontal);
        self.state.turn.next = if is_frontal { Moment::Counter } else { Moment::Damage };
        let extra = attacker.map_or(0, |card| self.position().change(Topic::CHECKS, card, 0));
        self.trigger_check((extra + 1).clamp(0, 50) as u8);
    }

    #[inline(always)]
    pub(super) fn trigger_check(&mut self, left: u8) {
        let player = self.state.turn.player;
        let card = if left > 0 { self.take_top(player, Zone::Deck) } else { None };
        let Some(card) = card else { return };
        self.show(card.into());
        self.tell(player, |seat| Told::Trigger { seat, card });
        let face = &self.table.faces[card];
        let is_watched = self.position().is_any_live([Topic::CHECKED, Topic::FACE]);
        if left == 1 && face.icons.is_none() && !is_watched && !self.state.is_unsettled {
            // Nothing could see it in the resolution zone.
            self.add_soul_icons(card);
            return self.put(card, Zone::Stock);
        }
        self.go_on_checking(card, left);
    }

    #[inline(never)]
    fn go_on_checking(&mut self, card: Piece, left: u8) {
        self.put(card, Zone::Resolution);
        if left > 1 {
            self.push(Task::Check(left - 1));
        }
        match self.state.is_unsettled {
            true => self.push(Task::Icons(card)),
            false => self.icons(card),
        }
    }

    #[inline(always)]
    fn add_soul_icons(&mut self, card: Piece) {
        if let Some(attacker) = self.state.attack.attacker {
            self.add_soul(attacker, self.table.faces[card].soul_icons);
        }
    }

    pub(super) fn icons(&mut self, card: Piece) {
        self.trigger(Happening::to_card(Topic::CHECKED, card));
        self.add_soul_icons(card);
        match self.table.faces[card].icons {
            Some(icons) => {
                self.push(Task::Settle(card, Zone::Stock));
                self.begin_effect(Origin::new(icons, card));
            }
            None if self.table.gained_icons.is_empty() => self.settle(card, Zone::Stock),
            None => self.push(Task::Settle(card, Zone::Stock)),
        }
        if !self.table.gained_icons.is_empty() {
            self.gained_icons(card);
        }
    }

    #[cold]
    fn gained_icons(&mut self, card: Piece) {
        let mut icons = arrayvec::ArrayVec::<i32, 16>::new();
        self.position().each_gained_mark(Aspect::Icon, card, 0, &mut |icon| {
            let _ = icons.try_push(icon);
        });
        for icon in icons {
            match (
                self.table.gained_icons.iter().find(|(mark, _)| *mark == icon),
                self.state.attack.attacker,
            ) {
                (Some(&(_, effect)), _) => self.push(Task::GainedIcon(card, effect)),
                (None, Some(attacker)) => self.add_soul(attacker, 1),
                (None, None) => {}
            }
        }
    }

    #[inline(always)]
    pub(super) fn damage_step(&mut self) {
        let Attack { attacker, defender, .. } = self.state.attack;
        self.state.turn.next = if defender.is_some() { Moment::Battle } else { Moment::AttackEnd };
        if let Some(attacker) = attacker {
            self.deal_damage(attacker.owner().other(), self.position().soul(attacker), attacker);
        }
    }

    #[inline(always)]
    pub(super) fn battle_step(&mut self) {
        self.state.turn.next = Moment::AttackEnd;
        let Attack { attacker: Some(attacker), defender: Some(defender), .. } = self.state.attack
        else {
            return;
        };
        let [power, against] = [attacker, defender].map(|card| self.position().power(card));
        self.tell(attacker.owner(), |seat| Told::Battle { seat, power, against });
        let losers = Pieces::from(attacker).when(power <= against)
            | Pieces::from(defender).when(against <= power);
        self.turn_to(losers, Posture::Reversed);
    }

    #[inline(always)]
    pub(super) fn end_attack(&mut self) {
        self.state.turn.next = Moment::AttackOver;
        if let Some(attacker) = self.state.attack.attacker {
            self.trigger(Happening::to_card(Topic::ATTACK_ENDS, attacker));
        }
        if self.state.waiting.is_empty() {
            self.forget_attack();
        }
    }

    #[inline(always)]
    pub(super) fn forget_attack(&mut self) {
        self.state.attack = Attack::default();
        self.state.turn.next = Moment::Declaration;
        self.expire(0);
    }

    /// Stands, rests or reverses characters together, and gives those that it changed.
    #[inline(always)]
    pub(super) fn turn_to(&mut self, cards: Pieces, posture: Posture) -> Pieces {
        let state = &*self.state;
        let topic = match posture {
            Posture::Standing => Topic::STOOD,
            Posture::Rested => Topic::RESTED,
            Posture::Reversed => Topic::REVERSED,
        };
        let mut cards = cards & (state.all_in(Zone::Stage) - state.lying(posture));
        if posture == Posture::Reversed {
            let would = |card| Happening::to_card(Topic::WOULD_REVERSE, card);
            cards = self.position().free_to(Ban::BeReversed, cards);
            if self.position().is_live(Topic::WOULD_REVERSE) {
                cards = cards.filter(|card| !self.is_replaced(would(card)));
            }
        }
        let state = &mut *self.state;
        state.rested = (state.rested - cards) | cards.when(posture == Posture::Rested);
        state.reversed = (state.reversed - cards) | cards.when(posture == Posture::Reversed);
        if posture == Posture::Reversed && self.observer.is_listening() {
            cards.iter().for_each(|card| {
                self.tell(card.owner(), |seat| Told::Turned { seat, card, posture })
            });
        }
        if self.position().is_live(topic) {
            for card in cards.iter() {
                self.trigger(Happening::to_card(topic, card));
            }
        }
        cards
    }
}
