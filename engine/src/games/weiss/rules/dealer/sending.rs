//! The instructions that move cards.

use super::Dealer;
use crate::Observer;
use crate::games::weiss::Weiss;
use crate::games::weiss::cards::piece::{Piece, Pieces};
use crate::games::weiss::cards::stage::{Posture, SlotSet};
use crate::games::weiss::cards::{Ban, Slot, Slots, Zone};
use crate::games::weiss::compile::program::{
    Destination, End, Manner, Op, Query, Register, Topic, detail,
};
use crate::games::weiss::moves::Decision;
use crate::games::weiss::state::Question;
use crate::games::weiss::state::task::Happening;

impl<O: Observer<Weiss>> Dealer<'_, O> {
    fn begin_moving(&mut self, pending: Pieces) {
        let frame = self.frame();
        (frame.has_begun, frame.is_agreed, frame.filled) = (true, false, SlotSet::default());
        (frame[Register::Pending], frame[Register::Moved]) = (pending, Pieces::NONE);
    }

    fn finish_moving(&mut self, to: &Destination) {
        let moved = self.frame()[Register::Moved];
        if let Manner::Shuffled = to.manner {
            let master = self.frame().origin.master;
            let owners = [master, master.other()].into_iter();
            owners
                .filter(|owner| moved.meets(owner.pieces()))
                .for_each(|owner| self.shuffle(owner));
        }
        self.finish_step(!moved.is_empty());
    }

    /// The character that markers go under.
    #[inline(never)]
    fn host(&self, query: &Query) -> Option<Piece> {
        (self.targets(query) & (self.state.all_in(Zone::Stage) - self.state.displaced)).first()
    }

    /// Those of the cards that can go there.
    #[inline(always)]
    fn movable(&self, cards: Pieces, to: &Destination) -> Pieces {
        match &to.manner {
            Manner::Under { host, .. } => self.host(host).map_or(Pieces::NONE, |host| cards - host),
            _ if to.zone == Zone::Deck => cards,
            _ => cards - self.state.all_in(to.zone),
        }
    }

    #[inline(never)]
    pub(super) fn send_together(&mut self, cards: &Query, to: &Destination) {
        if !self.frame().has_begun {
            let (cards, tasks) = (self.movable(self.targets(cards), to), self.state.tasks.len());
            let leaving = self.depart(cards, to.zone);
            self.begin_moving(leaving);
            if self.state.tasks.len() != tasks {
                return;
            }
        }
        let has_order = to.zone.is_ordered() && !matches!(to.manner, Manner::Shuffled);
        let master = self.frame().origin.master;
        loop {
            let pending = self.frame()[Register::Pending];
            let Some(mut card) = pending.first() else { return self.finish_moving(to) };
            if has_order && pending.has_several() {
                if (pending - self.state.knowledge[master].known).is_empty() {
                    return self.ask(Question {
                        cards: pending,
                        ..Question::new(master, Decision::Arrange)
                    });
                }
                card = self.any_of(pending).unwrap_or(card);
            }
            if !self.send_pending(card, self.state.zone_of(card), to) {
                return;
            }
        }
    }

    /// Gives false if it must first ask for a slot.
    #[inline]
    fn send_pending(&mut self, card: Piece, from: Zone, to: &Destination) -> bool {
        match &to.manner {
            Manner::Slot(tests, _) => return self.find_slot(card, tests, None),
            _ => self.deliver_from(card, from, to, None),
        }
        true
    }

    /// Puts the first pending card into its only slot, or drops it if it has none. Gives false if
    /// it asks instead.
    fn find_slot(&mut self, card: Piece, tests: &[Slots], current: Option<Slot>) -> bool {
        let (master, filled) = (self.frame().origin.master, self.frame().filled);
        let slots = self.position().slots(tests, card.owner(), &self.scope()).iter();
        let slots = slots.filter(|&slot| !filled.contains(slot) && Some(slot) != current);
        let numbers = slots.fold(0_u64, |all, slot| all | 1 << slot as u8);
        match numbers.count_ones() {
            0 => self.frame()[Register::Pending] -= card,
            1 => self.fill(Slot::ALL[numbers.trailing_zeros() as usize]),
            _ => self.ask(Question { numbers, ..Question::new(master, Decision::Slot) }),
        }
        numbers.count_ones() <= 1
    }

    /// Puts or moves the first pending card into a slot.
    pub(super) fn fill(&mut self, slot: Slot) {
        let frame = self.frame();
        let Some(card) = frame[Register::Pending].first() else { return };
        frame.filled = frame.filled.with(slot, true);
        self.with_instruction(|dealer, op| match op {
            Op::Send(sending) => dealer.deliver(card, &sending.1, Some(slot)),
            Op::Deal { to, .. } => dealer.deliver(card, to, Some(slot)),
            _ => {
                dealer.shift(card, slot);
                dealer.frame()[Register::Pending] -= card;
                dealer.frame().did = true;
            }
        });
    }

    pub(super) fn deliver(&mut self, card: Piece, to: &Destination, slot: Option<Slot>) {
        self.deliver_from(card, self.state.zone_of(card), to, slot);
    }

    fn deliver_from(&mut self, card: Piece, from: Zone, to: &Destination, slot: Option<Slot>) {
        let host = if let Manner::Under { host, .. } = &to.manner { self.host(host) } else { None };
        self.lift_from(card, from);
        match (&to.manner, slot) {
            (Manner::Slot(_, posture), Some(slot)) => {
                self.enter(card, from, slot, *posture);
                self.tell_of_move(card, from, Zone::Stage, Some(slot));
            }
            (Manner::Under { is_face_up, .. }, _) => {
                match host {
                    Some(host) => {
                        self.state.markers[host.owner()][self.state.slot_of[host] as usize] |= card
                    }
                    None => {
                        (self.state.displaced, self.state.is_unsettled) =
                            (self.state.displaced | card, true)
                    }
                }
                self.state.face_down |= Pieces::from(card).when(!is_face_up);
                self.land_unseen(card, from, Zone::Markers);
                self.show(Pieces::from(card).when(*is_face_up));
            }
            (Manner::FaceDown, _) => {
                self.state.face_down |= card;
                self.land_unseen(card, from, to.zone);
            }
            (manner, _) => {
                self.land(card, from, to.zone);
                if let Manner::Bottom = manner {
                    self.state.piles[card.owner()][to.zone as usize].rotate_right(1);
                }
            }
        }
        let frame = self.frame();
        frame[Register::Pending] -= card;
        frame[Register::Rest] -= card;
        frame[Register::Moved] |= card;
        frame.lost -= card;
        self.announce_placing(card, from, to.zone);
    }

    #[inline(always)]
    fn announce_placing(&mut self, card: Piece, from: Zone, to: Zone) {
        self.announce_sending(card, from);
        if matches!(to, Zone::Stage | Zone::ClimaxArea) {
            let labels = self.table.program(self.frame().origin.ability).labels;
            self.trigger(Happening::to_card(Topic::PLACED, card).with(detail::zone(from) | labels));
        }
    }

    /// Sends the next card from an end of a zone, so that a refresh can come between two.
    #[inline(never)]
    pub(super) fn send_one_by_one(&mut self, from: &End, to: &Destination, may_stop: bool) {
        let is_turning_up =
            from.zone == Zone::Deck && matches!(to.zone, Zone::WaitingRoom | Zone::Resolution);
        if !self.frame().has_begun {
            self.frame().left = self.count(&from.count);
            self.begin_moving(Pieces::NONE);
            if is_turning_up {
                self.note_seen(Pieces::NONE);
            }
        }
        let (master, left) = (self.frame().origin.master, self.frame().left);
        let card = self.position().outermost(from, master).filter(|_| left > 0);
        let Some(card) = card.filter(|&card| !self.movable(card.into(), to).is_empty()) else {
            return self.finish_moving(to);
        };
        let next = Pieces::from(card);
        if may_stop && !self.is_agreed() {
            return;
        }
        if self.depart(next, to.zone).is_empty() {
            return self.finish_moving(to);
        }
        let frame = self.frame();
        frame.left -= 1;
        frame[Register::Pending] = next;
        frame[Register::Seen] |= next.when(is_turning_up);
        self.send_pending(card, from.zone, to);
        self.frame()[Register::Rest] |= next.when(is_turning_up);
    }

    pub(super) fn move_on_stage(&mut self, cards: &Query, tests: &[Slots]) {
        if !self.frame().has_begun {
            let cards =
                self.targets(cards) & (self.state.all_in(Zone::Stage) - self.state.displaced);
            let pending = self.position().free_to(Ban::Move, cards);
            let frame = self.frame();
            (frame.has_begun, frame.did, frame.filled) = (true, false, SlotSet::default());
            frame[Register::Pending] = pending;
        }
        self.frame_drop_displaced();
        match self.frame()[Register::Pending].first() {
            Some(card) => drop(self.find_slot(card, tests, Some(self.state.slot_of[card]))),
            None => self.go_on(),
        }
    }

    /// A character that another has crowded out has no slot to move from.
    fn frame_drop_displaced(&mut self) {
        let displaced = self.state.displaced;
        self.frame()[Register::Pending] -= displaced;
    }

    pub(super) fn exchange(&mut self, pair: &[Query; 2]) {
        let [a, b] = pair.each_ref().map(|query| self.targets(query) - self.state.displaced);
        let pair = a.first().zip((b - a.first()).first()).filter(|(a, b)| a.owner() == b.owner());
        let did = pair.is_some_and(|(a, b)| self.exchange_places(a, b));
        self.finish_step(did);
    }

    fn exchange_places(&mut self, a: Piece, b: Piece) -> bool {
        let (owner, both) = (a.owner(), Pieces::from(a) | b);
        let zones = [a, b].map(|card| self.state.zone_of(card));
        let slots = [a, b].map(|card| self.state.slot_of[card]);
        if zones == [Zone::Stage; 2] && self.position().free_to(Ban::Move, both) == both {
            self.swap(owner, slots[0], slots[1]);
            return true;
        }
        if zones[0] == zones[1] {
            return false;
        }
        let depths = [(a, zones[0]), (b, zones[1])].map(|(card, zone)| {
            let pile = zone.is_ordered().then(|| self.state.pile(owner, zone))?;
            pile.iter().position(|&other| other == card)
        });
        let under = [a, b]
            .map(|card| self.state.markers.as_flattened().iter().position(|m| m.contains(card)));
        // Only a character on the stage can be held back, so it is tried first.
        let order = if zones[1] == Zone::Stage {
            [(b, zones[0]), (a, zones[1])]
        } else {
            [(a, zones[1]), (b, zones[0])]
        };
        if order.into_iter().any(|(card, to)| self.depart(card.into(), to).is_empty()) {
            return false;
        }
        self.lift_from(a, zones[0]);
        self.lift_from(b, zones[1]);
        for (card, from, place) in [(a, zones[0], 1), (b, zones[1], 0)] {
            let to = zones[place];
            if to == Zone::Stage {
                self.enter(card, from, slots[place], Posture::Standing);
                self.tell_of_move(card, from, to, Some(slots[place]));
            } else {
                self.land(card, from, to);
            }
            if let Some(depth) = depths[place] {
                self.state.piles[owner][to as usize][depth..].rotate_right(1);
            }
            if let Some(under) = under[place] {
                self.state.markers.as_flattened_mut()[under] |= card;
                self.state.face_down |= card;
            }
            self.announce_placing(card, from, to);
        }
        true
    }
}
