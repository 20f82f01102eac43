//! The values of the words in a position.

use std::cell::Cell;

use winrate_engine::Seat;
use winrate_engine::weiss::{
    AttackType, Piece, Pieces, Posture, Profile, Prospect, Slot, View, Zone,
};

use super::decisions::{ATTACK_TYPES, SWAPS};
use super::words::{CardFact, EffectFact, Fact, SlotFact};

const CENTER: [Slot; 3] = [Slot::Middle, Slot::Left, Slot::Right];
const BACK: [Slot; 2] = [Slot::BackLeft, Slot::BackRight];
const LOSING_DAMAGE: i32 = 28;

/// What the options of a decision are.
#[derive(Clone, Copy)]
pub(super) enum Subjects<'a> {
    /// Cards of the player whose pieces are numbered from here.
    Cards(usize),
    Effects(&'a [Prospect<'a>]),
    /// Slots for this character.
    Slots(Piece),
    /// Types of attack for this character.
    Attacks(Piece),
    None,
}

pub(super) struct Situation<'a> {
    view: &'a View<'a>,
    subjects: Subjects<'a>,
    /// The power in each slot, this seat's first, once it has been worked out.
    powers: [[Cell<Option<i32>>; 5]; 2],
}

impl<'a> Situation<'a> {
    #[inline]
    pub(super) fn new(view: &'a View<'a>, subjects: Subjects<'a>) -> Situation<'a> {
        Situation { view, subjects, powers: Default::default() }
    }

    #[inline]
    pub(super) fn value(&self, fact: Fact, option: usize) -> f64 {
        match fact {
            Fact::Size(zone) => self.view.size(self.view.seat(), zone) as f64,
            Fact::Card(fact) => self.card(option).map_or(0.0, |card| self.of_card(fact, card)),
            Fact::Effect(fact) => match self.subjects {
                Subjects::Effects(effects) => of_effect(fact, effects[option].profile).into(),
                _ => 0.0,
            },
            Fact::Climaxes => self.view.expected_climaxes(self.view.seat(), Zone::Deck),
            Fact::OpponentClimaxes => self.view.expected_climaxes(self.view.opponent(), Zone::Deck),
            _ => self.whole_number(fact, option).into(),
        }
    }

    #[inline]
    fn card(&self, option: usize) -> Option<Piece> {
        match self.subjects {
            Subjects::Cards(base) => Some(Piece::at(base + option % 64)),
            Subjects::Effects(effects) => Some(effects[option].card),
            Subjects::Slots(card) | Subjects::Attacks(card) => Some(card),
            Subjects::None => None,
        }
    }

    #[inline]
    fn filled<const N: usize>(&self, seat: Seat, slots: [Slot; N]) -> i32 {
        slots.into_iter().filter(|&slot| self.view.character(seat, slot).is_some()).count() as i32
    }

    fn stands_in(&self, slot: Slot) -> bool {
        let card = self.view.character(self.view.seat(), slot);
        card.is_some_and(|card| self.view.posture(card) == Some(Posture::Standing))
    }

    fn to_lose(&self, seat: Seat) -> i32 {
        LOSING_DAMAGE
            - (7 * self.view.size(seat, Zone::Level) + self.view.size(seat, Zone::Clock)) as i32
    }

    fn whole_number(&self, fact: Fact, option: usize) -> i32 {
        let (view, me) = (self.view, self.view.seat());
        let named = |cards: Pieces, name| {
            cards.iter().filter(|&card| view.answers_to(card, name)).count() as i32
        };
        match fact {
            Fact::OpponentSize(zone) => view.size(view.opponent(), zone) as i32,
            Fact::Named(zone, name) => named(view.known_in(me, zone), name),
            Fact::Seen(name) => named(view.seen(), name),
            Fact::Resolving(name) => named(view.resolving().into(), name),
            Fact::Turn => view.turn() as i32,
            Fact::MyTurn => (view.active_seat() == me).into(),
            Fact::MustChoose => (!view.may_pass()).into(),
            Fact::Center => self.filled(me, CENTER),
            Fact::OpenCenter => 3 - self.filled(me, CENTER),
            Fact::OpenBack => 2 - self.filled(me, BACK),
            Fact::OpponentCenter => self.filled(view.opponent(), CENTER),
            Fact::Attackers => {
                CENTER.into_iter().filter(|&slot| self.stands_in(slot)).count() as i32
            }
            Fact::LowestLevel => {
                CENTER.map(|slot| self.level_in(me, slot)).into_iter().min().unwrap_or(-1)
            }
            Fact::WithinLevel => view.characters_within_level().len() as i32,
            Fact::ToLose => self.to_lose(me),
            Fact::ToWin => self.to_lose(view.opponent()),
            Fact::Deficit => match view.attacker().zip(view.defender()) {
                Some((attacker, defender)) => {
                    self.power(attacker).saturating_sub(self.power(defender))
                }
                None => -1,
            },
            Fact::Slot(fact) => {
                self.card(option).map_or(0, |card| self.of_slot(fact, card, Slot::ALL[option % 5]))
            }
            Fact::SwapWins => self.swap_wins(SWAPS[option % SWAPS.len()]),
            Fact::SwapFills => {
                let (a, b) = SWAPS[option % SWAPS.len()];
                let (a, b) = (Slot::ALL[a], Slot::ALL[b]);
                let crosses = a.is_center() && !b.is_center();
                if crosses {
                    i32::from(self.stands_in(b)) - i32::from(self.stands_in(a))
                } else {
                    0
                }
            }
            Fact::AttackSoul => {
                self.card(option).map_or(0, |card| self.soul(card, ATTACK_TYPES[option % 3]))
            }
            _ => unreachable!("`value` has the others"),
        }
    }

    #[inline]
    fn level_in(&self, seat: Seat, slot: Slot) -> i32 {
        self.view.character(seat, slot).map_or(-1, |card| self.view.printed(card).level)
    }

    #[inline]
    fn power(&self, card: Piece) -> i32 {
        let Some(slot) = self.view.slot(card) else { return self.view.printed(card).power };
        let known =
            &self.powers[usize::from(self.view.owner(card) != self.view.seat())][slot as usize];
        let power = known.get().unwrap_or_else(|| self.view.power(card));
        known.set(Some(power));
        power
    }

    /// The character that faces a slot of `owner`.
    #[inline]
    fn facing(&self, owner: Seat, slot: Slot) -> Option<Piece> {
        self.view.character(owner.next(2), slot.facing()?)
    }

    #[inline]
    fn facing_card(&self, card: Piece) -> Option<Piece> {
        self.facing(self.view.owner(card), self.view.slot(card)?)
    }

    #[inline]
    fn strength(&self, card: Piece) -> i32 {
        self.view.printed(card).power.saturating_add(self.view.outline(card).own_power as i32)
    }

    fn soul(&self, card: Piece, way: AttackType) -> i32 {
        self.view.soul(card).saturating_add(match (way, self.facing_card(card)) {
            (AttackType::Direct, _) => 1,
            (AttackType::Side, Some(facing)) => -self.view.level(facing),
            _ => 0,
        })
    }

    fn swap_wins(&self, (a, b): (usize, usize)) -> i32 {
        let me = self.view.seat();
        let wins = |from: usize, to: usize| {
            let pair = self.view.character(me, Slot::ALL[from]).zip(self.facing(me, Slot::ALL[to]));
            i32::from(pair.is_some_and(|(own, facing)| self.power(own) > self.power(facing)))
        };
        wins(a, b) + wins(b, a) - wins(a, a) - wins(b, b)
    }

    fn of_slot(&self, fact: SlotFact, card: Piece, slot: Slot) -> i32 {
        let (view, owner) = (self.view, self.view.owner(card));
        let occupant = view.character(owner, slot);
        match fact {
            SlotFact::Open => occupant.is_none().into(),
            SlotFact::Faced => self.facing(owner, slot).is_some().into(),
            SlotFact::Margin => self
                .strength(card)
                .saturating_sub(self.facing(owner, slot).map_or(0, |card| self.power(card))),
            SlotFact::Level => self.level_in(owner, slot),
            SlotFact::Power => occupant.map_or(0, |card| view.printed(card).power),
            SlotFact::Attacking => (occupant.is_some() && occupant == view.attacker()
                || slot.is_center() && self.stands_in(slot))
            .into(),
        }
    }

    #[inline]
    fn of_card(&self, fact: CardFact, card: Piece) -> f64 {
        let (view, printed) = (self.view, self.view.printed(card));
        let number: i32 = match fact {
            CardFact::Keep => return self.keep(card).into(),
            CardFact::Worth => return view.outline(card).on_play.worth().into(),
            CardFact::Is(name) => view.answers_to(card, name).into(),
            CardFact::Level => printed.level,
            CardFact::Cost => printed.cost,
            CardFact::Soul => printed.soul,
            CardFact::Power => self.power(card),
            CardFact::Strength => self.strength(card),
            CardFact::InHand => (view.copies(card) & view.hand()).len() as i32,
            CardFact::Supports => view.outline(card).supports.into(),
            CardFact::Counters => view.outline(card).counters.into(),
            CardFact::NewColor => (!view.has_color_of(card, Zone::Level)).into(),
            CardFact::Center => view.slot(card).is_some_and(Slot::is_center).into(),
            CardFact::Standing => (view.posture(card) == Some(Posture::Standing)).into(),
            CardFact::Faced => self.facing_card(card).is_some().into(),
            CardFact::Margin => self
                .power(card)
                .saturating_sub(self.facing_card(card).map_or(0, |card| self.power(card))),
            CardFact::InBattle => [view.attacker(), view.defender()].contains(&Some(card)).into(),
            CardFact::Mine => (view.owner(card) == view.seat()).into(),
        };
        number.into()
    }

    /// Cards of the level at hand come first, then those of the next, more so the nearer it is.
    #[inline]
    fn keep(&self, card: Piece) -> f32 {
        let (view, me) = (self.view, self.view.seat());
        let (level, outline) = (view.size(me, Zone::Level) as i32, view.outline(card));
        if card.is_climax() {
            let others = (view.hand() & view.climaxes()) - card;
            return if others.is_empty() { 4.0 + level.min(2) as f32 } else { 2.0 };
        }
        let timeliness = match view.printed(card).level - level {
            0 => 7.0,
            1 => 3.5 + 0.6 * view.size(me, Zone::Clock) as f32,
            -1 => 4.5,
            2 => 1.5,
            -2 => 3.5,
            -3 => 2.5,
            _ => 0.5,
        };
        let is_no_attacker = outline.supports || outline.counters || view.events().contains(card);
        timeliness + 0.2 * outline.worth.min(3.0) - if is_no_attacker { 1.5 } else { 0.0 }
    }
}

fn of_effect(fact: EffectFact, profile: &Profile) -> f32 {
    match fact {
        EffectFact::Worth => profile.worth(),
        EffectFact::StockCost => profile.stock_cost,
        EffectFact::HandCost => profile.hand_cost,
        EffectFact::Rests => profile.rests,
        EffectFact::RestsItself => profile.rests_itself,
        EffectFact::Cards => profile.cards,
        EffectFact::Stock => profile.stock,
        EffectFact::Damage => profile.damage,
        EffectFact::Heal => profile.heal,
        EffectFact::Power => profile.power,
        EffectFact::Board => profile.board,
    }
}
