//! The values of the words in a position.

use std::cell::Cell;

use winrate_engine::internal::weiss::{Gist, Name, Prospect, Ranked, Sight, SlotSet};
use winrate_engine::weiss::{AttackType, Piece, Pieces, Slot, Zone};

use super::decisions::{ATTACK_TYPES, SWAPS};
use super::words::{Among, CardFact, EffectFact, Fact, Kept, PositionFact, SlotFact};
use crate::language::{Facts, Options, Scan, scan_apart};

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

pub(super) struct Position<'a> {
    view: Sight<'a>,
    subjects: Subjects<'a>,
    /// The power in each slot, the opponent's first, or [`UNKNOWN`] until it is needed.
    powers: [[Cell<i32>; 5]; 2],
}

/// No character stays on the stage with so little power.
const UNKNOWN: i32 = 0;
const OWN: bool = true;
const OPPOSING: bool = false;

impl<'a> Position<'a> {
    #[inline]
    pub(super) fn new(view: &Sight<'a>, subjects: Subjects<'a>) -> Position<'a> {
        Position { view: *view, subjects, powers: Default::default() }
    }

    #[inline(always)]
    fn inlined(&self, fact: Fact, option: usize) -> f64 {
        match fact {
            Fact::Kept(count) => self.kept(count).into(),
            Fact::Position(fact) => self.of_position(fact),
            Fact::Named(among, name) => self.named(among, name, option).into(),
            Fact::Card(fact) => self.of_card(fact, self.card(option)),
            Fact::Slot(fact) => self.of_slot(fact, self.card(option), slot(option)).into(),
            Fact::Effect(fact) => self.of_effect(fact, option),
            Fact::InVain => match self.subjects {
                Subjects::Effects(effects) => {
                    u8::from(self.view.is_in_vain(&effects[option])).into()
                }
                _ => 0.0,
            },
            Fact::SwapWins => {
                let (a, b) = swap(option);
                let wins = |from, to| i32::from(self.wins(from, to) == Some(true));
                (wins(a, b) + wins(b, a) - wins(a, a) - wins(b, b)).into()
            }
            Fact::SwapFills => {
                let (a, b) = swap(option);
                let crosses = a.is_center() && !b.is_center();
                let fills = i32::from(self.stands_in(b)) - i32::from(self.stands_in(a));
                (i32::from(crosses) * fills).into()
            }
            Fact::AttackPenalty => self.penalty(option).into(),
            Fact::AttackSoul => {
                let bonus = i32::from(ATTACK_TYPES.get(option) == Some(&AttackType::Direct));
                let soul = self.view.soul(self.card(option));
                soul.saturating_add(bonus - self.penalty(option)).into()
            }
        }
    }

    #[inline(never)]
    fn any_value(&self, fact: Fact, option: usize) -> f64 {
        self.inlined(fact, option)
    }

    /// Only a list whose options have a card may ask about one.
    #[inline]
    fn card(&self, option: usize) -> Piece {
        match self.subjects {
            Subjects::Cards(base) => Piece::at(base + option % 64),
            Subjects::Effects(effects) => {
                effects.get(option).map_or(Piece::default(), |effect| effect.card)
            }
            Subjects::Slots(card) | Subjects::Attacks(card) => card,
            Subjects::None => Piece::default(),
        }
    }

    /// The options whose card is one of these, unless they are effects.
    #[inline(always)]
    fn options_among(&self, cards: Pieces) -> Option<Options> {
        match self.subjects {
            Subjects::Cards(base) => Some(unfolded((cards.bits() >> (base & 64)) as u64)),
            Subjects::Slots(card) => Some(Options::ALL.when(cards.contains(card))),
            _ => None,
        }
    }

    /// The empty slots on the side of the character that is being placed.
    #[inline]
    fn open_slots(&self) -> Options {
        Options::from_bits((!self.view.filled(self.view.owns(self.card(0)))).bits())
    }

    #[inline]
    fn stands_in(&self, slot: Slot) -> bool {
        !(self.view.in_slot(OWN, slot) & self.view.standing()).is_empty()
    }

    fn named(&self, among: Among, name: Name, option: usize) -> i32 {
        let view = &self.view;
        let cards = match among {
            Among::Zone(zone) => view.known_in(view.seat(), zone),
            Among::Seen => view.seen(),
            Among::Resolving => view.resolving().into(),
            Among::Option => self.card(option).into(),
        };
        cards.iter().filter(|&card| view.answers_to(card, name)).count() as i32
    }

    #[inline(always)]
    fn of_position(&self, fact: PositionFact) -> f64 {
        let (view, me, opponent) = (&self.view, self.view.seat(), self.view.opponent());
        let number = match fact {
            PositionFact::Climaxes => return view.expected_climaxes(me, Zone::Deck),
            PositionFact::OpponentClimaxes => return view.expected_climaxes(opponent, Zone::Deck),
            PositionFact::OpponentSize(zone) => view.size(opponent, zone) as i32,
            PositionFact::MyTurn => (view.active_seat() == me).into(),
            PositionFact::OpponentCenter => {
                (view.filled(OPPOSING) & SlotSet::CENTER).count() as i32
            }
            PositionFact::Idle => {
                BACK.into_iter().map(|slot| i32::from(self.stands_in(slot))).sum()
            }
            PositionFact::Losing => self.losing(),
            PositionFact::LowestLevel => self.lowest_level(),
            PositionFact::WithinLevel => view.characters_within_level().len() as i32,
            PositionFact::ToLose => self.to_lose(),
            PositionFact::ToWin => damage_left(|zone| view.size(opponent, zone)),
            PositionFact::Deficit => match view.attacker().zip(view.defender()) {
                Some((attacker, defender)) => {
                    self.power(attacker).saturating_sub(self.power(defender))
                }
                None => -1,
            },
        };
        number.into()
    }

    #[inline]
    fn attackers(&self) -> i32 {
        CENTER.into_iter().map(|slot| i32::from(self.stands_in(slot))).sum()
    }

    #[inline]
    fn lowest_level(&self) -> i32 {
        CENTER.into_iter().map(|slot| self.level_in(OWN, slot)).min().unwrap_or(-1)
    }

    #[inline]
    fn to_lose(&self) -> i32 {
        damage_left(|zone| self.view.own_size(zone))
    }

    #[inline]
    fn level_in(&self, is_own: bool, slot: Slot) -> i32 {
        self.view.occupant(is_own, slot).map_or(-1, |card| self.view.printed(card).level)
    }

    /// `None` for an empty slot.
    #[inline(always)]
    fn power_in(&self, is_own: bool, slot: Slot) -> Option<i32> {
        let known = &self.powers[usize::from(is_own)][slot as usize];
        if known.get() == UNKNOWN {
            known.set(self.view.power_in(is_own, slot)?);
        }
        Some(known.get())
    }

    #[inline]
    fn power(&self, card: Piece) -> i32 {
        let in_slot = |slot| self.power_in(self.view.owns(card), slot).unwrap_or(0);
        self.view.slot(card).map_or(self.view.printed(card).power, in_slot)
    }

    /// The power of the character that faces a slot of this seat, or of the other.
    #[inline]
    fn power_facing(&self, is_own: bool, slot: Slot) -> i32 {
        slot.facing().and_then(|facing| self.power_in(!is_own, facing)).unwrap_or(0)
    }

    /// Whether the character in one slot would win a battle from another, if there would be one.
    #[inline(always)]
    fn wins(&self, from: Slot, to: Slot) -> Option<bool> {
        let opposing = self.power_in(OPPOSING, to.facing()?)?;
        Some(self.power_in(OWN, from)? > opposing)
    }

    #[inline(never)]
    fn losing(&self) -> i32 {
        let faced = self.view.filled(OWN) & self.view.filled(OPPOSING).facing();
        faced.iter().map(|slot| i32::from(self.wins(slot, slot) == Some(false))).sum()
    }

    #[inline]
    fn facing(&self, card: Piece, slot: Option<Slot>) -> Option<Piece> {
        self.view.occupant(!self.view.owns(card), slot?.facing()?)
    }

    fn penalty(&self, way: usize) -> i32 {
        if ATTACK_TYPES.get(way) != Some(&AttackType::Side) {
            return 0;
        }
        let card = self.card(way);
        self.facing(card, self.view.slot(card)).map_or(0, |facing| self.view.level(facing))
    }

    #[inline(always)]
    fn of_slot(&self, fact: SlotFact, card: Piece, slot: Slot) -> i32 {
        let (view, is_own) = (&self.view, self.view.owns(card));
        let occupant = view.in_slot(is_own, slot);
        match fact {
            SlotFact::Open => occupant.is_empty().into(),
            SlotFact::Faced => self.facing(card, Some(slot)).is_some().into(),
            SlotFact::Margin => {
                view.printed(card).strength.saturating_sub(self.power_facing(is_own, slot))
            }
            SlotFact::Level => self.level_in(is_own, slot),
            SlotFact::Power => {
                view.occupant(is_own, slot).map_or(0, |card| view.printed(card).power)
            }
            SlotFact::Attacking => {
                let attacks = view.attacker().is_some_and(|attacker| occupant.contains(attacker));
                (attacks || slot.is_center() && self.stands_in(slot)).into()
            }
        }
    }

    #[inline(always)]
    fn of_card(&self, fact: CardFact, card: Piece) -> f64 {
        let (view, printed) = (&self.view, self.view.printed(card));
        let number: i32 = match fact {
            CardFact::Worth => return view.outline(card).on_play.worth().into(),
            CardFact::Keep => return self.keeping()(card),
            CardFact::Level => printed.level,
            CardFact::Strength => printed.strength,
            CardFact::Fights => view.outline(card).fights.into(),
            CardFact::Supports => view.outline(card).supports.into(),
            CardFact::Cost => printed.cost,
            CardFact::Soul => printed.soul,
            CardFact::Power => self.power(card),
            CardFact::InHand => (view.copies(card) & view.hand()).len() as i32,
            CardFact::Counters => view.outline(card).counters.into(),
            CardFact::NewColor => (!view.colored_like(Zone::Level).contains(card)).into(),
            CardFact::Center => view.slot(card).is_some_and(Slot::is_center).into(),
            CardFact::Standing => view.standing().contains(card).into(),
            CardFact::Faced => self.facing(card, view.slot(card)).is_some().into(),
            CardFact::Margin => {
                let facing =
                    view.slot(card).map_or(0, |slot| self.power_facing(view.owns(card), slot));
                self.power(card).saturating_sub(facing)
            }
            CardFact::InBattle => [view.attacker(), view.defender()].contains(&Some(card)).into(),
            CardFact::Mine => view.owns(card).into(),
        };
        number.into()
    }

    /// Cards of the level at hand come first, then those of the next, more so the nearer it is.
    #[inline(always)]
    fn keeping(&self) -> impl Fn(Piece) -> f64 {
        let view = &self.view;
        let (level, climaxes) = (view.own_size(Zone::Level) as i32, view.hand() & view.climaxes());
        let next = 3.5 + 0.6 * f64::from(view.own_size(Zone::Clock) as u8);
        // By how far the card's level lies above the player's, from -3.
        let by_level = [2.5, 3.5, 4.5, 7.0, next, 1.5, 0.5];
        #[inline(always)]
        move |card| {
            if card.is_climax() {
                return if (climaxes - card).is_empty() {
                    4.0 + f64::from(level.min(2))
                } else {
                    2.0
                };
            }
            let outline = view.outline(card);
            let timeliness =
                by_level[(view.printed(card).level - level + 3).cast_unsigned().min(6) as usize];
            timeliness + 0.2 * f64::from(outline.worth.min(3.0))
                - [1.5, 0.0][usize::from(outline.fights)]
        }
    }

    #[inline]
    fn of_effect(&self, fact: EffectFact, option: usize) -> f64 {
        match self.subjects {
            Subjects::Effects(effects) => of_gist(fact, effects[option].gist).into(),
            _ => 0.0,
        }
    }
}

impl Facts<Fact> for Position<'_> {
    /// The commonest words of single options are spared the registers that the others save.
    #[inline(never)]
    fn value(&self, fact: Fact, option: usize) -> f64 {
        match fact {
            Fact::Effect(fact) => self.of_effect(fact, option),
            Fact::Kept(count) => self.kept(count).into(),
            Fact::Position(PositionFact::ToLose) => self.to_lose().into(),
            Fact::Card(CardFact::Level) => self.view.printed(self.card(option)).level.into(),
            _ => self.any_value(fact, option),
        }
    }

    #[inline(always)]
    fn kept(&self, count: Kept) -> u32 {
        let view = &self.view;
        match count {
            Kept::Pile(zone) => view.own_size(zone) as u32,
            Kept::HandSize => view.own_size(Zone::Hand) as u32,
            Kept::Turn => view.turns(),
            Kept::Filled(slots) => (view.filled(OWN) & slots).count(),
            Kept::Open(slots) => (!view.filled(OWN) & slots).count(),
            Kept::Attackers => self.attackers() as u32,
            Kept::Characters => view.own_size(Zone::Stage) as u32,
            Kept::MustChoose => (!view.may_pass()).into(),
        }
    }

    #[inline(always)]
    fn truths(&self, fact: Fact) -> Option<Options> {
        match fact {
            Fact::Card(CardFact::Fights) => self.options_among(self.view.fighters()),
            Fact::Card(CardFact::Supports) => self.options_among(self.view.supporters()),
            Fact::Slot(SlotFact::Open) => Some(self.open_slots()),
            _ => None,
        }
    }

    #[inline(always)]
    fn leaders(&self, fact: Fact, options: Options, wants_lowest: bool) -> Option<Options> {
        let (Fact::Card(fact), Subjects::Cards(base)) = (fact, self.subjects) else { return None };
        let by = match fact {
            CardFact::Level => Ranked::Level,
            CardFact::Strength => Ranked::Strength,
            CardFact::Cost => Ranked::Cost,
            CardFact::Soul => Ranked::Soul,
            CardFact::NewColor => {
                let old = options & self.options_among(self.view.colored_like(Zone::Level))?;
                let better = if wants_lowest { old } else { options - old };
                return Some(if better.is_empty() { options } else { better });
            }
            _ => return None,
        };
        let leaders = self.view.leaders(by, Piece::at(base), options.folded(), wants_lowest);
        Some(options & unfolded(leaders))
    }

    #[inline(always)]
    fn scan(&self, fact: Fact, scan: impl Scan) -> Options {
        let view = &self.view;
        match (fact, self.subjects) {
            (Fact::Card(CardFact::Keep), Subjects::Cards(base)) => {
                let keep = self.keeping();
                scan.over(
                    #[inline(always)]
                    move |option| keep(Piece::at(base + option % 64)),
                )
            }
            (Fact::Card(CardFact::Level), Subjects::Cards(base)) => {
                scan.over(move |option| view.printed(Piece::at(base + option % 64)).level.into())
            }
            (Fact::Slot(SlotFact::Margin), Subjects::Slots(card)) => scan.over(
                #[inline(always)]
                move |option| self.of_slot(SlotFact::Margin, card, slot(option)).into(),
            ),
            _ => scan_apart!(self.inlined, fact, scan, [Fact::SwapWins]),
        }
    }
}

/// The options of some cards of one deck, whichever of them are events.
#[inline]
fn unfolded(cards: u64) -> Options {
    Options::from_bits(cards) | Options::from_bits(cards).moved_up(64)
}

#[inline]
fn damage_left(size: impl Fn(Zone) -> usize) -> i32 {
    LOSING_DAMAGE - (7 * size(Zone::Level) + size(Zone::Clock)) as i32
}

#[inline]
fn slot(option: usize) -> Slot {
    Slot::ALL[option.min(Slot::ALL.len() - 1)]
}

#[inline]
fn swap(option: usize) -> (Slot, Slot) {
    SWAPS[option.min(SWAPS.len() - 1)]
}

fn of_gist(fact: EffectFact, gist: &Gist) -> f32 {
    match fact {
        EffectFact::Worth => gist.worth(),
        EffectFact::StockCost => gist.stock_cost,
        EffectFact::HandCost => gist.hand_cost,
        EffectFact::Rests => gist.rests,
        EffectFact::RestsItself => gist.rests_itself,
        EffectFact::Cards => gist.cards,
        EffectFact::Stock => gist.stock,
        EffectFact::Damage => gist.damage,
        EffectFact::Heal => gist.heal,
        EffectFact::Power => gist.power,
        EffectFact::Board => gist.board,
    }
}
