//! Changes that outlast the effect that made them.

use super::super::position::Scope;
use super::Dealer;
use crate::Observer;
use crate::games::weiss::cards::piece::Pieces;
use crate::games::weiss::cards::{Duration, Zone};
use crate::games::weiss::compile::program::{Continuous, Topic};
use crate::games::weiss::state::{Boost, Expiry};
use crate::games::weiss::{Gift, Told, Weiss};

impl<O: Observer<Weiss>> Dealer<'_, O> {
    pub(super) fn expiry(&self, duration: Duration) -> Expiry {
        let now = self.state.turn.number;
        let is_my_turn = self.scope().master == self.state.turn.player;
        match duration {
            Duration::Attack => 0,
            Duration::Turn => now,
            Duration::NextTurn => now + 1,
            Duration::MyNextTurn => now + 1 + u32::from(is_my_turn),
            Duration::TheirNextTurn => now + 2 - u32::from(is_my_turn),
            Duration::Game => Expiry::MAX,
        }
    }

    pub(super) fn give(&mut self, given: &Continuous, duration: Duration) -> bool {
        let (cards, until) = (self.targets(&given.cards), self.expiry(duration));
        for alteration in &given.alterations {
            // Every amount is worked out before any card is changed.
            let amount = |it| {
                (it, self.position().number(&alteration.amount, &Scope { it, ..self.scope() }))
            };
            let mut amounts = arrayvec::ArrayVec::<_, 128>::new();
            cards.iter().for_each(|card| amounts.push(amount(card)));
            for &(piece, amount) in &amounts {
                self.boost(Boost { piece, topic: alteration.topic, amount, until });
            }
        }
        !cards.is_empty()
    }

    fn boost(&mut self, boost: Boost) {
        let Boost { piece, topic, amount, until } = boost;
        let zone =
            if self.state.slot(piece).is_some() { Zone::Stage } else { self.state.zone_of(piece) };
        let is_statistic = matches!(topic, Topic::POWER | Topic::SOUL);
        // Power and soul mean nothing off the stage, and nothing follows a card into a pile.
        if zone != Zone::Stage && (is_statistic || zone.is_ordered()) {
            return;
        }
        if zone == Zone::Stage && topic != Topic::SHOT {
            let change = Gift::of(topic, amount);
            self.tell(piece.owner(), |seat| Told::Boost { seat, card: piece, change });
        }
        self.state.weakened |= Pieces::from(piece).when(topic == Topic::POWER && amount < 0);
        if is_statistic && until == self.state.turn.number {
            let power = &mut self.state.extra_power[piece];
            match topic {
                Topic::POWER => *power = power.saturating_add(amount),
                _ => self.add_soul(piece, amount),
            }
            return;
        }
        self.state.topics |= self.table.topics_of(topic, amount);
        let adds_up = !matches!(topic, Topic::GAINS | Topic::TRAIT | Topic::FACE | Topic::PERMIT);
        let is_alike =
            |other: &&mut Boost| adds_up && **other == Boost { amount: other.amount, ..boost };
        if let Some(alike) = self.state.boosts.iter_mut().find(is_alike) {
            alike.amount = alike.amount.saturating_add(amount);
        } else if self.state.boosts.try_push(boost).is_err() {
            self.overflow("lasting effects");
        }
    }
}
