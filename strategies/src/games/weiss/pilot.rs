//! Puts the game's questions to a strategy's lists.

use winrate_engine::Rng;
use winrate_engine::internal::weiss::{Prospect, Prospects, Sight};
use winrate_engine::weiss::{Decision, Move, Piece, Pieces, Slot};

use super::decisions::{self as list, ATTACK_TYPES, SWAPS};
use super::position::{Position, Subjects};
use super::words::Fact;
use crate::language::{Choice, Options, Pick, Strategy};

pub(super) struct Pilot<'a, 'b> {
    pub(super) strategy: &'a Strategy<Fact>,
    pub(super) view: &'a Sight<'b>,
    pub(super) rng: &'a mut Rng,
}

/// A list's answer: `None` leaves the move to the Rust bot, and `Some(None)` declines.
type Answer<T> = Option<Option<T>>;

impl Pilot<'_, '_> {
    /// The commonest questions get copies of the code to themselves, whose branches are easier to
    /// predict.
    #[inline(always)]
    pub(super) fn choose(&mut self) -> Option<Move> {
        let chosen = match self.view.decision()? {
            Decision::Main => self.main_phase(),
            Decision::Attack => self.attack(),
            Decision::Clock => self.clock(),
            Decision::Retire => self.retire(),
            Decision::Counter => self.counter(),
            Decision::Encore => self.offer(list::ENCORE),
            Decision::Pay => self.offer(list::PAY),
            Decision::May => self.offer(list::MAY),
            Decision::Resolve | Decision::Replace => self.prospect(list::RESOLVE, false),
            Decision::Branch => self.prospect(list::BRANCH, false),
            Decision::Slot => self.slot_for_an_effect(),
            Decision::Interrupt => self.interrupt(),
            decision @ (Decision::Mulligan | Decision::Climax | Decision::LevelUp) => {
                self.pick(list_of_cards(decision), self.view.options_in_one_zone())
            }
            decision => self.pick(list_of_cards(decision), self.view.options()),
        }?;
        // A choice among cards that lie face down has no option for a rule to take.
        chosen.or_else(
            || if self.view.may_pass() { Some(Move::Pass) } else { self.view.first_move() },
        )
    }

    #[inline(always)]
    fn ask(
        &mut self,
        decision: usize,
        options: Options,
        may_pass: bool,
        subjects: Subjects<'_>,
    ) -> Answer<usize> {
        let choice =
            if may_pass { Choice::may(decision, options) } else { Choice::must(decision, options) };
        let view = self.view;
        match self.strategy.decide(choice, || Position::new(view, subjects), self.rng) {
            Pick::Take(option) => Some(Some(option)),
            Pick::Pass => Some(None),
            Pick::Defer => None,
        }
    }

    /// For a question about cards that lie face down, which no rule can tell apart.
    fn unseen<T>(&self, decision: usize) -> Answer<T> {
        (!self.strategy.defers(decision)).then_some(None)
    }

    /// One of the `cards` of the player whose pieces are numbered from `base`.
    #[inline(always)]
    fn card(
        &mut self,
        decision: usize,
        cards: Pieces,
        base: usize,
        may_pass: bool,
    ) -> Answer<Piece> {
        let half = |cards: Pieces| (cards.bits() >> (base & 64)) as u64;
        let (cards, events) = (half(cards), half(self.view.events()));
        let options =
            Options::from_bits(cards & !events) | Options::from_bits(cards & events).moved_up(64);
        let option = self.ask(decision, options, may_pass, Subjects::Cards(base))?;
        Some(option.map(|option| Piece::at(base + option % 64)))
    }

    #[inline(always)]
    fn own_card(&mut self, decision: usize, cards: Pieces, may_pass: bool) -> Answer<Piece> {
        if cards.is_empty() {
            return if decision == list::PLAY { Some(None) } else { self.unseen(decision) };
        }
        self.card(decision, cards, self.view.first_number(), may_pass)
    }

    #[inline(never)]
    fn pick(&mut self, decision: usize, cards: Pieces) -> Answer<Move> {
        let Some(first) = cards.first() else { return self.unseen(decision) };
        // Of both players' cards, `target` is shown the opponent's and the other lists their own.
        let is_wanted = self.view.owns(first) == (decision != list::TARGET);
        let base = if is_wanted || cards.bits() >> 64 == 0 { first.index() & 64 } else { 64 };
        let card = self.card(decision, cards, base, self.view.may_pass())?;
        Some(card.map(|card| self.view.picking(card)))
    }

    #[inline(never)]
    fn clock(&mut self) -> Answer<Move> {
        let card = self.own_card(list::CLOCK, self.view.options_in_one_zone(), true)?;
        Some(card.map(|card| Move::Clock(self.view.kind(card))))
    }

    #[inline(never)]
    fn retire(&mut self) -> Answer<Move> {
        let card = self.own_card(list::RETIRE, self.view.options_on_stage(), false)?;
        Some(card.map(|card| Move::Retire(self.view.last_slot(card))))
    }

    #[inline(never)]
    fn interrupt(&mut self) -> Answer<Move> {
        let first =
            self.ask(list::INTERRUPT, Options::from_bits(0b11_u8), false, Subjects::None)?;
        Some(first.map(|first| [Move::LevelUpFirst, Move::RefreshFirst][first]))
    }

    #[inline(always)]
    fn among(
        &mut self,
        decision: usize,
        prospects: &[Prospect<'_>],
        may_pass: bool,
    ) -> Answer<Move> {
        if prospects.is_empty() {
            return Some(None);
        }
        let options = Options::from_bits(u128::MAX >> (128 - prospects.len()));
        let option = self.ask(decision, options, may_pass, Subjects::Effects(prospects))?;
        Some(option.map(|option| prospects[option].answer))
    }

    #[inline(never)]
    fn prospect(&mut self, decision: usize, may_pass: bool) -> Answer<Move> {
        let mut prospects = Prospects::new();
        self.view.prospects(&mut prospects);
        self.among(decision, &prospects, may_pass)
    }

    #[inline(never)]
    fn offer(&mut self, decision: usize) -> Answer<Move> {
        self.among(decision, self.view.offer().as_slice(), true)
    }

    #[inline(never)]
    fn counter(&mut self) -> Answer<Move> {
        let (view, mut prospects) = (self.view, Prospects::new());
        view.prospects(&mut prospects);
        let events = view.options_in_one_zone().iter().take(prospects.remaining_capacity());
        prospects.extend(events.map(|card| {
            Prospect::new(Move::Play(view.kind(card)), card, &view.outline(card).on_play)
        }));
        self.among(list::COUNTER, &prospects, true)
    }

    #[inline(never)]
    fn main_phase(&mut self) -> Answer<Move> {
        for &decision in self.strategy.order() {
            let chosen = match decision {
                list::PLAY => self.play()?,
                list::USE if self.view.can_act() => self.prospect(list::USE, true)?,
                list::USE => None,
                _ => self.swap()?,
            };
            if chosen.is_some() {
                return Some(chosen);
            }
        }
        Some(None)
    }

    fn play(&mut self) -> Answer<Move> {
        let hand = self.view.options_in_one_zone();
        let Some(card) = self.own_card(list::PLAY, hand, true)? else { return Some(None) };
        let kind = self.view.kind(card);
        if self.view.events().contains(card) {
            return Some(Some(Move::Play(kind)));
        }
        let slot =
            self.ask(list::SLOT, Options::from_bits(0b11111_u8), false, Subjects::Slots(card))?;
        Some(slot.map(|slot| Move::Place(kind, Slot::ALL[slot])))
    }

    #[inline(never)]
    fn slot_for_an_effect(&mut self) -> Answer<Move> {
        let Some((card, slots)) = self.view.placing() else { return self.unseen(list::SLOT) };
        let options = slots.map(|slot| slot as usize).collect();
        let slot = self.ask(list::SLOT, options, false, Subjects::Slots(card))?;
        Some(slot.map(|slot| Move::Slot(Slot::ALL[slot])))
    }

    #[inline(never)]
    fn swap(&mut self) -> Answer<Move> {
        let movable = self.view.swappable();
        let options = list::swaps_with(movable.filled) - list::swaps_with(movable.stuck);
        if options.is_empty() {
            return Some(None);
        }
        let option = self.ask(list::MOVE, options, true, Subjects::None)?;
        Some(option.map(|option| SWAPS[option]).map(|(a, b)| Move::Swap(a, b)))
    }

    #[inline(never)]
    fn attack(&mut self) -> Answer<Move> {
        let ready = self.view.options_on_stage();
        let Some(attacker) = self.own_card(list::ATTACK, ready, true)? else { return Some(None) };
        let [direct, frontal, side] = self.view.ways_to_attack(attacker).map(u8::from);
        let ways = Options::from_bits(direct | frontal << 1 | side << 2);
        let way = self.ask(list::ATTACK_TYPE, ways, false, Subjects::Attacks(attacker))?;
        Some(way.map(|way| Move::Attack(self.view.last_slot(attacker), ATTACK_TYPES[way])))
    }
}

fn list_of_cards(decision: Decision) -> usize {
    match decision {
        Decision::Mulligan => list::MULLIGAN,
        Decision::Climax => list::CLIMAX,
        Decision::LevelUp => list::LEVEL,
        Decision::HandLimit | Decision::Discard => list::DISCARD,
        Decision::Summon => list::SUMMON,
        Decision::Stash => list::STASH,
        Decision::Boost => list::BOOST,
        Decision::Spend => list::SPEND,
        Decision::Target => list::TARGET,
        Decision::Arrange => list::ARRANGE,
        _ => list::TAKE,
    }
}
