//! Moves cards between zones, and keeps track of who has seen them.

use std::hint::cold_path;

use super::Dealer;
use crate::core::random::take_below;
use crate::games::weiss::cards::piece::{PIECES_PER_PLAYER, Piece, Pieces, Player};
use crate::games::weiss::cards::stage::Posture;
use crate::games::weiss::cards::{Ban, Slot, Zone};
use crate::games::weiss::compile::program::{Topic, detail};
use crate::games::weiss::compile::table::RULES_ENCORE;
use crate::games::weiss::state::CLOCK_PER_LEVEL;
use crate::games::weiss::state::task::{Happening, Origin, Task};
use crate::games::weiss::{Told, Weiss};
use crate::{Observer, Seats};

impl<O: Observer<Weiss>> Dealer<'_, O> {
    #[inline(always)]
    pub(super) fn take_top(&mut self, player: Player, zone: Zone) -> Option<Piece> {
        let pile = &mut self.state.piles[player][zone as usize];
        let card = pile.pop()?;
        self.state.is_unsettled |= zone == Zone::Deck && pile.is_empty();
        self.state.zones[zone as usize] -= card;
        Some(card)
    }

    #[inline(always)]
    pub(super) fn lift_from(&mut self, card: Piece, zone: Zone) {
        let state = &mut *self.state;
        state.zones[zone as usize] -= card;
        match zone {
            Zone::WaitingRoom => {}
            Zone::Hand => state.single_out(self.table, card),
            Zone::Stage => self.vacate(card),
            Zone::ClimaxArea | Zone::Memory | Zone::Markers => {
                if zone == Zone::Markers {
                    state.markers.as_flattened_mut().iter_mut().for_each(|under| *under -= card);
                }
                state.face_down -= card;
                state.displaced -= card;
            }
            _ => {
                let pile = &mut state.piles[card.owner()][zone as usize];
                if pile.last() == Some(&card) {
                    pile.pop();
                } else {
                    pile.retain(|other| *other != card);
                }
                state.face_down -= card;
                state.is_unsettled |= zone == Zone::Deck && pile.is_empty();
            }
        }
    }

    fn vacate(&mut self, card: Piece) {
        let state = &mut *self.state;
        let (owner, slot) = (card.owner(), state.slot_of[card]);
        for set in [&mut state.rested, &mut state.reversed, &mut state.fresh, &mut state.weakened] {
            *set -= card;
        }
        state.displaced -= card;
        (state.extra_power[card], state.extra_soul[card]) = (0, 0);
        if state.in_slot(owner, slot).contains(card) {
            // A character that it had crowded out is alone again.
            let crowded = state.displaced & state.all_in(Zone::Stage) & self.table.characters;
            let heir = Pieces::from(crowded.of(owner).find(|&other| state.slot_of[other] == slot));
            state.fill(owner, slot, heir);
            state.displaced -= heir;
            self.orphan_markers(owner, slot);
        }
        self.leave_attack(card.into());
    }

    #[inline]
    fn orphan_markers(&mut self, owner: Player, slot: Slot) {
        if !self.state.all_in(Zone::Markers).is_empty() {
            cold_path();
            let markers = std::mem::take(&mut self.state.markers[owner][slot as usize]);
            self.displace(markers);
        }
    }

    #[inline]
    fn displace(&mut self, cards: Pieces) {
        self.state.displaced |= cards;
        self.state.is_unsettled |= !cards.is_empty();
    }

    #[inline]
    fn leave_attack(&mut self, cards: Pieces) {
        let attack = &mut self.state.attack;
        attack.attacker.take_if(|card| cards.contains(*card));
        attack.defender.take_if(|card| cards.contains(*card));
    }

    /// Adds a card to a zone other than the stage, on top, and tells nobody.
    #[inline(always)]
    pub(super) fn put(&mut self, card: Piece, zone: Zone) {
        if zone == Zone::ClimaxArea {
            let older = self.state.zone(card.owner(), zone);
            self.displace(older | Pieces::from(card).when(!card.is_climax()));
        }
        self.state.zones[zone as usize] |= card;
        if zone.is_ordered() {
            let pile = &mut self.state.piles[card.owner()][zone as usize];
            pile.push(card);
            self.state.is_unsettled |=
                zone == Zone::Level || zone == Zone::Clock && pile.len() >= CLOCK_PER_LEVEL;
        }
    }

    #[inline]
    pub(super) fn show(&mut self, cards: Pieces) {
        self.state.knowledge.iter_mut().for_each(|knowledge| knowledge.known |= cards);
    }

    /// Comes before cards are seen where they lie, which may be in a hand.
    #[inline]
    pub(super) fn single_out(&mut self, cards: Pieces) {
        for card in (cards & self.state.all_in(Zone::Hand)).iter() {
            self.state.single_out(self.table, card);
        }
    }

    /// Shows cards to both players where they lie.
    #[inline]
    pub(super) fn reveal(&mut self, cards: Pieces) {
        self.single_out(cards);
        self.show(cards);
    }

    /// Puts a card that has been lifted into a zone other than the stage, in the usual way.
    #[inline(always)]
    pub(super) fn land(&mut self, card: Piece, from: Zone, to: Zone) {
        if to.is_public() {
            self.show(card.into());
        }
        self.land_unseen(card, from, to);
    }

    /// As [`land`](Self::land), but face down.
    #[inline(always)]
    pub(super) fn land_unseen(&mut self, card: Piece, from: Zone, to: Zone) {
        let owner = card.owner();
        if to == Zone::Hand {
            self.state.knowledge[owner].known |= card;
        } else if from == Zone::Hand && (!to.is_public() || self.state.face_down.contains(card)) {
            let hand = self.state.zone(owner, Zone::Hand) | card;
            self.state.lose_track(self.table, owner.other(), hand);
        }
        self.put(card, to);
        self.tell_of_move(card, from, to, None);
    }

    #[inline]
    pub(super) fn witnesses(&self, card: Piece) -> Seats {
        let knows = |&player: &Player| self.state.knowledge[player].known.contains(card);
        Player::BOTH.into_iter().filter(knows).map(|player| self.state.seat(player)).collect()
    }

    #[inline]
    pub(super) fn tell_of_move(&mut self, card: Piece, from: Zone, to: Zone, slot: Option<Slot>) {
        if !self.observer.is_listening() {
            return;
        }
        let seen_by = self.witnesses(card);
        self.tell(card.owner(), |seat| Told::Move {
            seat,
            card: Some(card),
            from,
            to,
            slot,
            seen_by,
        });
    }

    /// Puts a card that has been lifted into a slot. The caller triggers "when placed".
    #[inline(always)]
    pub(super) fn enter(&mut self, card: Piece, from: Zone, slot: Slot, posture: Posture) {
        self.show(card.into());
        self.state.zones[Zone::Stage as usize] |= card;
        self.state.rested |= Pieces::from(card).when(posture == Posture::Rested);
        self.state.fresh |= Pieces::from(card).when(from == Zone::Hand);
        if !self.table.characters.contains(card) {
            self.displace(card.into());
        }
        self.occupy(card, slot);
    }

    #[inline(always)]
    fn occupy(&mut self, card: Piece, slot: Slot) {
        self.state.slot_of[card] = slot;
        let older = self.state.fill(card.owner(), slot, card.into());
        self.displace(older);
        self.orphan_markers(card.owner(), slot);
    }

    /// Moves a character and its markers to another slot, over whatever is there.
    pub(super) fn shift(&mut self, card: Piece, to: Slot) {
        let (owner, from) = (card.owner(), self.state.slot_of[card]);
        let markers = std::mem::take(&mut self.state.markers[owner][from as usize]);
        self.state.fill(owner, from, self.state.in_slot(owner, from) - card);
        self.occupy(card, to);
        self.state.markers[owner][to as usize] = markers;
        self.leave_attack(card.into());
        self.tell(owner, |seat| Told::Shift { seat, card, slot: to });
        self.trigger(Happening::to_card(Topic::SHIFTED, card));
    }

    pub(super) fn swap(&mut self, owner: Player, a: Slot, b: Slot) {
        let other = self.state.fill(owner, b, self.state.in_slot(owner, a));
        self.state.fill(owner, a, other);
        self.state.markers[owner].swap(a as usize, b as usize);
        for slot in [a, b] {
            let Some(card) = self.state.character(owner, slot) else { continue };
            self.state.slot_of[card] = slot;
            self.leave_attack(card.into());
            self.tell(owner, |seat| Told::Shift { seat, card, slot });
        }
        if self.position().is_live(Topic::SHIFTED) {
            for card in (self.state.in_slot(owner, a) | self.state.in_slot(owner, b)).iter() {
                self.trigger(Happening::to_card(Topic::SHIFTED, card));
            }
        }
    }

    /// Does what comes before cards go to a zone together, and gives those that do go. Abilities
    /// that trigger on leaving see them where they still are.
    #[inline(always)]
    pub(super) fn depart(&mut self, mut cards: Pieces, to: Zone) -> Pieces {
        if to == Zone::Hand {
            cards = self.position().free_to(Ban::GoToHand, cards);
        }
        if cards.meets(self.state.in_play()) {
            cards = self.leave_play(cards, to);
        } else {
            self.state.waiting.iter_mut().for_each(|origin| origin.lose(cards));
        }
        self.make_new(cards);
        cards
    }

    #[inline(never)]
    fn leave_play(&mut self, mut cards: Pieces, to: Zone) -> Pieces {
        cards -= self.held_back(cards & self.state.all_in(Zone::Stage), to);
        self.state.waiting.iter_mut().for_each(|origin| origin.lose(cards));
        for card in (cards & self.state.in_play()).iter() {
            self.trigger(Happening::to_card(Topic::LEAVES, card).with(detail::zone(to)));
            let was_on_stage =
                (self.state.all_in(Zone::Stage) & self.table.characters).contains(card);
            if to == Zone::WaitingRoom && was_on_stage && !self.position().cannot(Ban::Encore, card)
            {
                self.wait(Origin::new(RULES_ENCORE, card));
            }
        }
        cards
    }

    /// Those of some characters that cannot go to a zone, or that do something else instead.
    #[inline]
    fn held_back(&mut self, cards: Pieces, to: Zone) -> Pieces {
        let free = match to {
            Zone::Memory => self.position().free_to(Ban::GoToMemory, cards),
            _ => cards,
        };
        if !self.position().is_live(Topic::WOULD_LEAVE) {
            return cards - free;
        }
        let would = |card| Happening::to_card(Topic::WOULD_LEAVE, card).with(detail::zone(to));
        cards - free.filter(|card| !self.is_replaced(would(card)))
    }

    /// A card that changes zone is a new card.
    #[inline(always)]
    fn make_new(&mut self, cards: Pieces) {
        if self.state.topics != 0 || !self.state.activations.is_empty() {
            cold_path();
            self.forget_effects_on(cards);
        }
    }

    #[inline(never)]
    fn forget_effects_on(&mut self, cards: Pieces) {
        let state = &mut *self.state;
        state.boosts.retain(|boost| !cards.contains(boost.piece));
        state.delayed.iter_mut().for_each(|delayed| delayed.origin.lose(cards));
        state.activations.retain(|(card, _)| !cards.contains(*card));
    }

    /// Notes that a rule or a shuffle has taken cards away from under every ability.
    pub(super) fn sweep_away(&mut self, cards: Pieces) {
        self.state.waiting.iter_mut().for_each(|origin| origin.lose(cards));
        for frame in self.state.frames.iter_mut() {
            frame.origin.lose(cards);
            frame.lost |= cards;
        }
        self.make_new(cards);
    }

    /// Sends cards to a zone by a rule.
    #[inline]
    pub(super) fn send(&mut self, cards: Pieces, to: Zone) {
        for card in self.depart(cards, to).iter() {
            let from = self.state.zone_of(card);
            self.lift_from(card, from);
            self.land(card, from, to);
            self.announce_sending(card, from);
        }
    }

    /// Triggers what waits for a card to be put where it now is.
    #[inline(always)]
    pub(super) fn announce_sending(&mut self, card: Piece, from: Zone) {
        self.trigger(Happening::to_card(Topic::SENT, card).with(detail::zone(from)));
    }

    /// Sends a reversed character to the waiting room. Most often nothing comes of that.
    #[inline(never)]
    pub(super) fn retire(&mut self, card: Piece) {
        let position = self.position();
        let is_quiet = !position.concerns(Topic::LEAVES, card.into())
            && !position.concerns(Topic::WOULD_LEAVE, card.into())
            && !position.is_any_live([Topic::SENT, Topic::ban(Ban::Encore)]);
        if !is_quiet {
            return self.send(card.into(), Zone::WaitingRoom);
        }
        if self.state.size(card.owner(), Zone::Stock) >= self.table.program(RULES_ENCORE).cost.stock
        {
            self.wait(Origin::new(RULES_ENCORE, card));
        }
        self.make_new(card.into());
        self.lift_from(card, Zone::Stage);
        self.put(card, Zone::WaitingRoom);
        self.tell_of_move(card, Zone::Stage, Zone::WaitingRoom, None);
    }

    /// Takes a card from hand, for a rule that makes it public at once.
    #[inline(always)]
    pub(super) fn take_from_hand(&mut self, card: Piece) {
        self.make_new(card.into());
        self.lift_from(card, Zone::Hand);
        self.show(card.into());
    }

    /// Draws, and leaves for later what a rule action must come before.
    #[inline(never)]
    pub(super) fn draw(&mut self, player: Player, count: usize) {
        for left in (1..=count).rev() {
            if self.state.is_unsettled && self.due_interrupt().is_some() {
                return self.push(Task::Draw(player, left as u8));
            }
            let Some(card) = self.take_top(player, Zone::Deck) else { return };
            self.land(card, Zone::Deck, Zone::Hand);
        }
    }

    #[inline]
    pub(super) fn pay_stock(&mut self, player: Player, count: usize) {
        for _ in 0..count {
            let Some(card) = self.take_top(player, Zone::Stock) else { return };
            self.land(card, Zone::Stock, Zone::WaitingRoom);
        }
    }

    /// Makes a player's deck of these cards, in random order.
    pub(super) fn shuffle_into_deck(&mut self, player: Player, cards: Pieces) {
        // One word serves six cards: 50^6 is below 2^34, which leaves a bias under 2^-30.
        const CARDS_PER_WORD: usize = 6;
        let state = &mut *self.state;
        let (mut order, mut size) = ([Piece::default(); PIECES_PER_PLAYER], 0);
        let mut left = cards.half(player);
        while left != 0 {
            let mut bits = state.rngs[player].word();
            for _ in 0..CARDS_PER_WORD {
                let Some(card) = player.cards(left).next() else { break };
                let at = take_below(&mut bits, size + 1) % PIECES_PER_PLAYER;
                order[size % PIECES_PER_PLAYER] = order[at];
                order[at] = card;
                (size, left) = (size + 1, left & (left - 1));
            }
        }
        let deck = &mut state.piles[player][Zone::Deck as usize];
        deck.clear();
        deck.try_extend_from_slice(&order[..size]).expect("a pile holds a whole deck");
        state.zones[Zone::Deck as usize] |= cards;
        Player::BOTH.into_iter().for_each(|viewer| state.lose_track(self.table, viewer, cards));
    }

    pub(super) fn shuffle(&mut self, player: Player) {
        let deck = self.state.zone(player, Zone::Deck);
        self.sweep_away(deck);
        self.shuffle_into_deck(player, deck);
        self.tell(player, |seat| Told::Shuffle { seat, zone: Zone::Deck });
    }

    pub(super) fn shuffle_stock(&mut self, player: Player) {
        let stock = self.state.zone(player, Zone::Stock);
        self.sweep_away(stock);
        let state = &mut *self.state;
        let pile = &mut state.piles[player][Zone::Stock as usize];
        (1..pile.len()).for_each(|at| pile.swap(at, state.rngs[player].below(at + 1)));
        Player::BOTH.into_iter().for_each(|viewer| state.lose_track(self.table, viewer, stock));
        self.tell(player, |seat| Told::Shuffle { seat, zone: Zone::Stock });
    }

    /// Turns cards over where they lie, and gives whether any was.
    pub(super) fn turn_over(&mut self, cards: Pieces, is_face_up: bool) -> bool {
        let state = &*self.state;
        let turned = match is_face_up {
            true => cards & state.face_down,
            false => {
                cards & ((state.all_in(Zone::Level) | state.all_in(Zone::Memory)) - state.face_down)
            }
        };
        self.show(turned);
        self.state.face_down = (self.state.face_down - turned) | turned.when(!is_face_up);
        for card in turned.iter() {
            self.tell(card.owner(), |seat| Told::TurnedOver { seat, card, is_face_up });
        }
        !turned.is_empty()
    }

    /// Any of some cards that a player cannot tell apart.
    pub(super) fn any_of(&mut self, cards: Pieces) -> Option<Piece> {
        let owner = cards.first()?.owner();
        cards.iter().nth(self.state.rngs[owner].below(cards.len()))
    }
}
