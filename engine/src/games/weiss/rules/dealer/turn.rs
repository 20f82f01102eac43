//! The set-up, and the phases of a turn.

use super::super::position::Holding;
use super::Dealer;
use crate::Observer;
use crate::games::weiss::cards::piece::{Piece, Pieces, Player};
use crate::games::weiss::cards::stage::Posture;
use crate::games::weiss::cards::{Ban, Phase, Slot, Zone};
use crate::games::weiss::compile::program::{Topic, detail};
use crate::games::weiss::moves::Decision;
use crate::games::weiss::state::task::{Happening, Origin, Task};
use crate::games::weiss::state::{Expiry, FIRST_HAND, HAND_LIMIT, Moment, Pile, Turn};
use crate::games::weiss::{Told, Weiss};

/// Goes through some moments in their order, from the one that is next, for as long as the check
/// timings between them have nothing to do.
macro_rules! course {
    ($dealer:ident; $($moment:pat => $step:expr,)*) => {
        'course: {
            $(if let $moment = $dealer.state.turn.next {
                $step;
                if !$dealer.is_calm() {
                    break 'course;
                }
            })*
        }
    };
}

impl Turn {
    /// The encore step is a part of the attack phase.
    #[inline]
    pub(crate) fn is_during(&self, phase: Phase) -> bool {
        self.phase == phase || (self.phase, phase) == (Phase::Encore, Phase::Attack)
    }
}

impl<O: Observer<Weiss>> Dealer<'_, O> {
    pub fn set_up(&mut self) {
        for player in [self.state.first, self.state.first.other()] {
            self.shuffle_into_deck(player, self.table.prints.all & player.pieces());
            self.draw(player, FIRST_HAND);
        }
        self.ask_for(self.state.first, Decision::Mulligan);
    }

    pub(super) fn end_mulligan(&mut self) {
        let player = self.state.turn.player;
        self.draw(player, FIRST_HAND - self.state.size(player, Zone::Hand));
        match player == self.state.first {
            true => self.state.turn.player = player.other(),
            false => self.begin_turn(),
        }
    }

    fn begin_turn(&mut self) {
        let Turn { number, player, .. } = self.state.turn;
        if number == self.game.max_turns {
            return self.leave_unfinished();
        }
        let (number, player) = (number + 1, player.other());
        self.state.turn = Turn::new(number, player, Moment::Opening(Phase::Stand));
        self.tell_of_turn();
    }

    #[inline]
    pub(super) fn tell_of_turn(&mut self) {
        let Turn { number, player, .. } = self.state.turn;
        let size = |zone| self.state.size(player, zone) as u8;
        let [level, clock, hand, stock, stage] =
            [Zone::Level, Zone::Clock, Zone::Hand, Zone::Stock, Zone::Stage].map(size);
        self.tell(player, |seat| Told::Turn { seat, number, level, clock, hand, stock, stage });
        if self.observer.is_listening() {
            [player, player.other()].into_iter().for_each(|player| self.tell_of_zones(player));
        }
    }

    #[cold]
    fn tell_of_zones(&mut self, player: Player) {
        for zone in [Zone::Stage, Zone::Hand, Zone::Stock, Zone::Clock] {
            let state = &*self.state;
            let cards: Pile = match zone {
                Zone::Stage => Slot::ALL
                    .into_iter()
                    .filter_map(|it| state.in_slot(player, it).first())
                    .collect(),
                Zone::Hand => state.zone(player, zone).iter().collect(),
                _ => state.pile(player, zone).clone(),
            };
            for card in cards.iter().copied().map(Some).chain(cards.is_empty().then_some(None)) {
                let slot = card.and_then(|card| self.state.slot(card));
                self.tell(player, |seat| Told::Holds { seat, zone, card, slot });
            }
        }
    }

    /// Does what follows a check timing.
    #[inline(always)]
    pub(super) fn go_on_with_turn(&mut self) {
        use Phase::{Attack, Climax, Main};
        match self.state.turn.next {
            Moment::Main => self.ask_for(self.state.turn.player, Decision::Main),
            Moment::Opening(Main | Climax | Attack) | Moment::Climax => self.prepare_attacks(),
            Moment::Trigger
            | Moment::Counter
            | Moment::Damage
            | Moment::Battle
            | Moment::AttackEnd
            | Moment::AttackOver
            | Moment::Declaration => self.go_on_attacking(),
            Moment::Declared => self.go_on_declaring(),
            Moment::Mulligan => self.ask_for(self.state.turn.player, Decision::Mulligan),
            _ => self.hand_over(),
        }
    }

    #[inline(always)]
    fn prepare_attacks(&mut self) {
        course!(self;
            Moment::Opening(Phase::Main) => self.open(Phase::Main),
            Moment::Opening(Phase::Climax) => self.open(Phase::Climax),
            Moment::Climax => {
                self.state.turn.next = Moment::Opening(Phase::Attack);
                self.invite(self.state.turn.player, Decision::Climax);
            },
            Moment::Opening(Phase::Attack) => self.open(Phase::Attack),
        );
    }

    #[inline(always)]
    fn go_on_attacking(&mut self) {
        course!(self;
            Moment::Trigger => self.trigger_step(),
            Moment::Counter => {
                self.state.turn.next = Moment::Damage;
                self.invite(self.state.turn.player.other(), Decision::Counter);
            },
            Moment::Damage => self.damage_step(),
            Moment::Battle => self.battle_step(),
            Moment::AttackEnd => self.end_attack(),
            Moment::AttackOver => self.forget_attack(),
            Moment::Declaration => self.offer_attack(),
        );
    }

    /// From one player's encore step to the other's clock phase.
    #[inline(always)]
    fn hand_over(&mut self) {
        course!(self;
            Moment::Opening(Phase::Encore) => self.open(Phase::Encore),
            Moment::Encore => self.encore_step(),
            Moment::Opening(Phase::End) => self.open(Phase::End),
            Moment::HandLimit => self.end_phase(),
            Moment::Cleanup => self.clean_up(),
            Moment::Opening(Phase::Stand) => self.open(Phase::Stand),
            Moment::Stand => self.stand_phase(),
            Moment::Opening(Phase::Draw) => self.open(Phase::Draw),
            Moment::Draw => {
                self.state.turn.next = Moment::Opening(Phase::Clock);
                self.draw(self.state.turn.player, 1);
            },
            Moment::Opening(Phase::Clock) => self.open(Phase::Clock),
            Moment::Clock => {
                self.state.turn.next = Moment::Opening(Phase::Main);
                self.invite(self.state.turn.player, Decision::Clock);
            },
        );
    }

    #[inline(always)]
    fn open(&mut self, phase: Phase) {
        let turn = &mut self.state.turn;
        turn.phase = phase;
        turn.next = Moment::within(phase);
        self.trigger(Happening::to_player(Topic::begins(phase), self.state.turn.player));
    }

    #[inline(always)]
    fn stand_phase(&mut self) {
        self.state.turn.next = Moment::Opening(Phase::Draw);
        let down = self.state.zone(self.state.turn.player, Zone::Stage) - self.state.standing();
        self.turn_to(self.position().free_to(Ban::Stand, down), Posture::Standing);
    }

    #[inline(always)]
    fn end_phase(&mut self) {
        let player = self.state.turn.player;
        if self.is_over_hand_limit() {
            return self.ask_for(player, Decision::HandLimit);
        }
        self.state.turn.next = Moment::Cleanup;
        let climax = self.state.zone(player, Zone::ClimaxArea);
        if !climax.is_empty() {
            self.send(climax, Zone::WaitingRoom);
        }
    }

    #[inline]
    fn is_over_hand_limit(&self) -> bool {
        let (player, hand) =
            (self.state.turn.player, self.state.size(self.state.turn.player, Zone::Hand));
        hand > HAND_LIMIT && hand > self.position().hand_limit(player)
    }

    fn clean_up(&mut self) {
        let state = &mut *self.state;
        state.extra_power.fill(0);
        state.extra_soul.fill(0);
        self.expire(self.state.turn.number);
        if self.is_over_hand_limit() || !self.powerless().is_empty() {
            self.state.turn.next = Moment::HandLimit;
            return;
        }
        let state = &mut *self.state;
        state.activations.clear();
        state.fresh = Pieces::NONE;
        state.weakened = state.weakened.when(!state.boosts.is_empty());
        self.begin_turn();
    }

    /// Ends the effects that last until then.
    #[inline]
    pub(super) fn expire(&mut self, now: Expiry) {
        if self.state.topics != 0 {
            self.expire_lasting(now);
        }
    }

    #[inline(never)]
    fn expire_lasting(&mut self, now: Expiry) {
        let (state, table) = (&mut *self.state, self.table);
        state.boosts.retain(|boost| boost.until > now);
        state.delayed.retain(|delayed| delayed.until > now);
        let of_boosts = state.boosts.iter().map(|boost| table.topics_of(boost.topic, boost.amount));
        let delayed = state.delayed.iter().map(|delayed| delayed.origin.ability.into());
        let of_delayed = delayed.map(|ability| table.topics_of(Topic::GAINS, ability));
        state.topics = of_boosts.chain(of_delayed).fold(0, |all, topics| all | topics);
    }

    pub(super) fn clock(&mut self, card: Piece) {
        self.take_from_hand(card);
        self.put(card, Zone::Clock);
        self.tell(card.owner(), |seat| Told::Clock { seat, card });
        self.announce_sending(card, Zone::Hand);
        self.draw(card.owner(), 2);
    }

    /// Plays a card from hand: a character, if there is a slot.
    #[inline(always)]
    pub(super) fn play(&mut self, card: Piece, slot: Option<Slot>) {
        self.play_for(self.position().cost(card), card, slot);
    }

    #[inline(always)]
    pub(super) fn play_for(&mut self, cost: i32, card: Piece, slot: Option<Slot>) {
        let player = card.owner();
        self.tell(player, |seat| Told::Play { seat, card, slot });
        self.take_from_hand(card);
        self.pay_stock(player, cost as usize);
        match slot {
            Some(slot) => self.enter(card, Zone::Hand, slot, Posture::Standing),
            None if card.is_climax() => self.put(card, Zone::ClimaxArea),
            None => {
                self.put(card, Zone::Resolution);
                self.push(Task::Settle(card, Zone::WaitingRoom));
                if let Some(effect) = self.table.faces[card].effect {
                    self.begin_effect(Origin::new(effect, card));
                }
            }
        }
        self.trigger(Happening::to_card(Topic::PLAYED, card));
        if slot.is_some() || card.is_climax() {
            self.trigger(Happening::to_card(Topic::PLACED, card).with(detail::zone(Zone::Hand)));
        }
    }

    pub(super) fn use_ability(&mut self, holding: Holding) {
        self.state.turn.acts = self.state.turn.acts.saturating_add(1);
        self.reveal(holding.this.into());
        self.count_activation(holding);
        self.resolve(Origin::new(holding.ability, holding.this));
    }

    #[inline(always)]
    pub(super) fn settle(&mut self, card: Piece, zone: Zone) {
        // What came to the resolution zone after it has left by now.
        if self.state.pile(card.owner(), Zone::Resolution).last() == Some(&card) {
            self.take_top(card.owner(), Zone::Resolution);
            self.put(card, zone);
        }
    }

    fn encore_step(&mut self) {
        let (player, reversed) = (self.state.turn.player, self.state.reversed);
        let has_reversed = |player: &Player| reversed.meets(player.pieces());
        match [player, player.other()].into_iter().find(has_reversed) {
            Some(player) => self.ask_for(player, Decision::Retire),
            None => self.state.turn.next = Moment::Opening(Phase::End),
        }
    }
}
