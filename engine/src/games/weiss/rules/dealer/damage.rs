//! Damage, and the two rule actions that interrupt anything: level-up and refresh.

use super::{Cause, Dealer};
use crate::Observer;
use crate::games::weiss::cards::piece::{Piece, Pieces, Player};
use crate::games::weiss::cards::{Ban, Permit, Zone};
use crate::games::weiss::compile::program::{Register, Topic};
use crate::games::weiss::compile::table::SHOT;
use crate::games::weiss::moves::Decision;
use crate::games::weiss::state::task::{Damage, Happening, Origin, Task};
use crate::games::weiss::state::{CLOCK_PER_LEVEL, Question};
use crate::games::weiss::{Told, Weiss};

impl<O: Observer<Weiss>> Dealer<'_, O> {
    #[inline(never)]
    pub(super) fn deal_damage(&mut self, to: Player, amount: i32, source: Piece) {
        if amount <= 0 || self.position().cannot(Ban::DealDamage, source) {
            return;
        }
        // More than a deck holds cannot be flipped.
        let amount = amount.min(u8::MAX.into()) as u8;
        let would = Happening::to_card(Topic::WOULD_DAMAGE, source);
        if self.is_replaced(Happening { player: to, damage: amount, ..would }) {
            return;
        }
        let shots = self.position().change(Topic::SHOT, source, 0).min(50) as u8;
        if shots > 0 {
            self.state.boosts.retain(|boost| (boost.piece, boost.topic) != (source, Topic::SHOT));
        }
        let is_from_bottom =
            !self.position().permitted(Permit::DamageFromBottom, source.into()).is_empty();
        let damage = Damage { to, source, amount, flipped: 0, shots, is_from_bottom };
        match self.state.size(to, Zone::Deck) > amount.into() && !is_from_bottom {
            true => self.flip_at_once(damage),
            false => self.push(Task::Damage(damage)),
        }
    }

    /// For a deck that cannot run out, so that nothing sees the cards in the resolution zone.
    #[inline(always)]
    fn flip_at_once(&mut self, damage: Damage) {
        let player = damage.to;
        let (mut flipped, mut left) = (0_u64, self.state.size(player, Zone::Deck));
        let (clock, least) =
            (self.state.size(player, Zone::Clock), left - usize::from(damage.amount));
        let is_cancelled = loop {
            left -= 1;
            let card = self.state.pile(player, Zone::Deck)[left];
            self.tell(player, |seat| Told::Flip { seat, card });
            self.state.piles[player][Zone::Clock as usize].push(card);
            flipped |= 1 << card.number();
            if card.is_climax() | (left == least) {
                break card.is_climax();
            }
        };
        let (state, cards) = (&mut *self.state, Pieces::from_half(player, flipped));
        state.piles[player][Zone::Deck as usize].truncate(left);
        state.zones[Zone::Deck as usize] -= cards;
        if is_cancelled {
            state.piles[player][Zone::Clock as usize].truncate(clock);
            state.zones[Zone::WaitingRoom as usize] |= cards;
        } else {
            state.zones[Zone::Clock as usize] |= cards;
        }
        state.is_unsettled |= state.size(player, Zone::Clock) >= CLOCK_PER_LEVEL;
        self.show(cards);
        self.announce_damage(damage, is_cancelled);
    }

    /// Flips until the damage is decided, or until the deck must be refreshed.
    pub(super) fn flip_for(&mut self, mut damage: Damage) {
        let player = damage.to;
        loop {
            let state = &*self.state;
            if state.pile(player, Zone::Deck).is_empty() {
                if !state.zone(player, Zone::WaitingRoom).is_empty() {
                    return self.push(Task::Damage(damage));
                }
                if !state.zone(player, Zone::Resolution).meets(Pieces::CLIMAXES) {
                    return self.end(|loser| loser == player, Cause::OutOfCards);
                }
            }
            let last = state.pile(player, Zone::Resolution).last().filter(|_| damage.flipped > 0);
            let is_cancelled = last.is_some_and(|card| card.is_climax());
            let is_decided = is_cancelled || damage.flipped == damage.amount;
            let deck = state.pile(player, Zone::Deck);
            let next = if damage.is_from_bottom { deck.first() } else { deck.last() };
            let Some(&card) = next.filter(|_| !is_decided) else {
                return self.finish_damage(damage, is_cancelled);
            };
            self.lift_from(card, Zone::Deck);
            self.show(card.into());
            self.put(card, Zone::Resolution);
            self.tell(player, |seat| Told::Flip { seat, card });
            damage.flipped += 1;
        }
    }

    fn finish_damage(&mut self, damage: Damage, is_cancelled: bool) {
        let player = damage.to;
        let first = self.state.size(player, Zone::Resolution) - usize::from(damage.flipped);
        for index in first..self.state.size(player, Zone::Resolution) {
            let card = self.state.pile(player, Zone::Resolution)[index];
            self.state.zones[Zone::Resolution as usize] -= card;
            match is_cancelled {
                true => self.put(card, Zone::WaitingRoom),
                false => self.put(card, Zone::Clock),
            }
        }
        self.state.piles[player][Zone::Resolution as usize].truncate(first);
        self.announce_damage(damage, is_cancelled);
    }

    #[inline(always)]
    fn announce_damage(&mut self, damage: Damage, is_cancelled: bool) {
        let Damage { to: player, source, amount, .. } = damage;
        let opponent = self.state.seat(player.other());
        self.tell(player, |seat| Told::Damage { seat, opponent, amount, is_cancelled });

        if let Some(frame) = self.state.frames.last_mut() {
            frame.was_cancelled = is_cancelled;
        }
        let outcome =
            |topic| Happening { player, damage: amount, ..Happening::to_card(topic, source) };
        if is_cancelled {
            self.trigger(outcome(Topic::CANCELLED));
            (0..damage.shots).for_each(|_| self.wait(Origin::new(SHOT, source)));
        } else {
            self.trigger(outcome(Topic::HITS));
        }
    }

    /// The first player who must level up or refresh, and whether each of the two is due.
    #[inline]
    pub(super) fn due_interrupt(&self) -> Option<(Player, bool, bool)> {
        let (state, player) = (&*self.state, self.state.turn.player);
        for player in [player, player.other()] {
            let levels_up = state.size(player, Zone::Clock) >= CLOCK_PER_LEVEL;
            let refreshes = state.pile(player, Zone::Deck).is_empty()
                && !state.zone(player, Zone::WaitingRoom).is_empty();
            if levels_up || refreshes {
                return Some((player, levels_up, refreshes));
            }
        }
        None
    }

    /// Begins a level-up or a refresh, if one is due. They wait for a cost to be paid whole, and
    /// for cards that move together to have moved.
    #[inline(never)]
    pub(super) fn interrupt(&mut self) -> bool {
        let at_work =
            self.state.frames.last().filter(|_| self.state.tasks.last() == Some(&Task::Effect));
        if at_work.is_some_and(|frame| frame.is_paying || !frame[Register::Pending].is_empty()) {
            return false;
        }
        match self.due_interrupt() {
            None => return false,
            Some((player, true, true)) => {
                self.ask(Question { numbers: 0b11, ..Question::new(player, Decision::Interrupt) });
            }
            Some((player, true, false)) => self.ask_for(player, Decision::LevelUp),
            Some((player, false, _)) => self.refresh(player),
        }
        true
    }

    pub(super) fn level_up(&mut self, card: Piece) {
        let player = card.owner();
        let clock = &mut self.state.piles[player][Zone::Clock as usize];
        let seven: Pieces = clock.drain(..CLOCK_PER_LEVEL).collect();
        self.state.zones[Zone::Clock as usize] -= seven;
        self.state.zones[Zone::WaitingRoom as usize] |= seven - card;
        self.put(card, Zone::Level);
        self.sweep_away(seven);
        let level = self.state.size(player, Zone::Level) as u8;
        self.tell(player, |seat| Told::LevelUp { seat, card, level });
        self.announce_sending(card, Zone::Clock);
        self.trigger(Happening::to_player(Topic::LEVELS_UP, player));
    }

    pub(super) fn refresh(&mut self, player: Player) {
        let cards = self.state.zone(player, Zone::WaitingRoom);
        self.state.zones[Zone::WaitingRoom as usize] -= cards;
        self.sweep_away(cards);
        self.shuffle_into_deck(player, cards);
        let [cards, climaxes] = [cards, cards & Pieces::CLIMAXES].map(|cards| cards.len() as u8);
        self.tell(player, |seat| Told::Refresh { seat, cards, climaxes });
        if let Some(penalty) = self.take_top(player, Zone::Deck) {
            self.land(penalty, Zone::Deck, Zone::Clock);
        }
        self.trigger(Happening::to_player(Topic::REFRESHES, player));
    }
}
