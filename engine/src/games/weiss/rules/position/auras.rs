//! Power and soul, by the table's auras wherever those tell all.

use std::hint::select_unpredictable;

use super::{Position, Scope};
use crate::games::weiss::cards::Zone;
use crate::games::weiss::cards::piece::Piece;
use crate::games::weiss::compile::aura::Auras;
use crate::games::weiss::compile::program::{AbilityId, Number, Topic};

impl Position<'_> {
    #[inline(never)]
    pub fn power(self, card: Piece) -> i32 {
        self.by_auras(&self.table.on_power, Topic::POWER, card)
    }

    #[inline(never)]
    pub fn soul(self, card: Piece) -> i32 {
        self.by_auras(&self.table.on_soul, Topic::SOUL, card)
    }

    #[inline(always)]
    fn by_auras(self, auras: &Auras, topic: Topic, card: Piece) -> i32 {
        let state = self.state;
        if state.topics & auras.relied_on != 0
            || !state.displaced.is_empty()
            || !state.all_in(Zone::Stage).contains(card)
        {
            return self.without_auras(topic, card);
        }
        let statistic = match state.in_play().meets(auras.on[card].special) {
            false => self.with_extra(topic, card, self.by_plain_auras(auras, card)),
            true => self.by_all_auras(auras, topic, card),
        };
        debug_assert!(self.table.has_scripts || statistic == self.without_auras(topic, card));
        statistic
    }

    #[inline(never)]
    fn without_auras(self, topic: Topic, card: Piece) -> i32 {
        self.statistic(topic, card, 0)
    }

    #[inline(always)]
    fn by_plain_auras(self, auras: &Auras, card: Piece) -> i64 {
        let (state, owner, exposure) = (self.state, card.owner(), &auras.on[card]);
        let turn = usize::from(state.turn.player == owner);
        let mut total = i64::from(exposure.own[turn]);
        for this in owner.cards(state.in_play().half(owner) & exposure.givers) {
            let (reach, amounts) = &auras.plain[this];
            let reaches = reach.extends(state.slot_of[this], card, state.slot_of[card]);
            total += i64::from(select_unpredictable(reaches, amounts[turn], 0));
        }
        total
    }

    #[inline(never)]
    fn by_all_auras(self, auras: &Auras, topic: Topic, card: Piece) -> i32 {
        let (in_play, slot_of) = (self.state.in_play(), &self.state.slot_of);
        if in_play.meets(auras.intricate[card]) {
            return self.without_auras(topic, card);
        }
        let mut total = self.by_plain_auras(auras, card);
        for this in (in_play & auras.on[card].special).of(card.owner()) {
            for (reach, amount, ability) in &auras.others[this] {
                if reach.extends(slot_of[this], card, slot_of[card]) {
                    total += self.gift(amount, *ability, this, card);
                }
            }
        }
        self.with_extra(topic, card, total)
    }

    #[inline]
    fn gift(self, amount: &Number, ability: AbilityId, this: Piece, card: Piece) -> i64 {
        let scope = Scope { depth: 1, ..Scope::of_card(this) };
        let holds = self.meets_condition(self.table.program(ability), &scope);
        if holds { self.number(amount, &Scope { it: card, ..scope }).into() } else { 0 }
    }
}
