//! The busiest lists of `defaults.toml`, worked out directly. They make most of a game's decisions,
//! and take a fraction of the instructions this way. A test holds the two forms to the same games.

use winrate_engine::internal::weiss::Sight;
use winrate_engine::weiss::{AttackType, Decision, Move, Piece, Pieces, Slot, Zone};

use super::decisions::{self as list, SWAPS};
use super::situation::{BACK, CENTER, OWN, Situation, Subjects};
use super::words::Fact;
use crate::language::Strategy;

/// The lists that a strategy has left as the defaults have them, a bit for each.
#[derive(Clone, Copy)]
pub struct Shortcuts(u32);

impl Shortcuts {
    pub(super) fn of(strategy: &Strategy<Fact>) -> Shortcuts {
        let inherited =
            (0..list::DECISIONS.len()).filter(|&decision| strategy.is_default(decision));
        Shortcuts(inherited.fold(0, |all, decision| all | 1 << decision))
    }

    #[inline]
    pub(super) fn has(self, decision: usize) -> bool {
        self.0 >> decision & 1 == 1
    }

    /// The move outside the main phase, if there is a shortcut to it.
    #[inline]
    pub(super) fn choose(self, view: &Sight<'_>, decision: Decision) -> Option<Move> {
        let now = &Situation::new(view, Subjects::None);
        let card = match decision {
            Decision::Attack if self.has(list::ATTACK) && self.has(list::ATTACK_TYPE) => {
                return attack(view, now);
            }
            Decision::Encore if self.has(list::ENCORE) => {
                return Some(if encores(view, now) { Move::Accept } else { Move::Pass });
            }
            Decision::Mulligan if self.has(list::MULLIGAN) => mulligan(view),
            Decision::Clock if self.has(list::CLOCK) => clock(view, now),
            Decision::Climax if self.has(list::CLIMAX) => {
                let (attackers, hand) = (now.attackers(), view.hand());
                let plays = attackers > 1 && view.turns() > 1 || attackers > 0 && hand.len() > 6;
                view.options().first().filter(|_| plays)
            }
            Decision::Retire if self.has(list::RETIRE) => view.options().first(),
            Decision::LevelUp if self.has(list::LEVEL) => {
                let rank = |card| (!view.has_color_of(card, Zone::Level), view.printed(card).level);
                best(events_last(view, view.options()), |card| Some(rank(card)))
            }
            _ => return None,
        };
        card.map_or(Some(Move::Pass), |card| view.pick(card))
    }
}

/// The first of the options that rank highest.
#[inline]
fn best<T: Copy, K: PartialOrd>(
    options: impl IntoIterator<Item = T>,
    mut rank: impl FnMut(T) -> Option<K>,
) -> Option<T> {
    let mut best: Option<(K, T)> = None;
    options.into_iter().for_each(|option| {
        if let Some(rank) = rank(option)
            && best.as_ref().is_none_or(|(highest, _)| rank > *highest)
        {
            best = Some((rank, option));
        }
    });
    best.map(|(_, option)| option)
}

/// In the order of a list's options.
#[inline]
fn events_last(view: &Sight<'_>, cards: Pieces) -> impl Iterator<Item = Piece> {
    view.own(cards - view.events()).chain(view.own(cards & view.events()))
}

fn mulligan(view: &Sight<'_>) -> Option<Piece> {
    let cards = view.options();
    let above = |level| view.own(cards).find(|&card| view.printed(card).level > level);
    let by_type = (cards & view.climaxes()).first().or((cards & view.events()).first());
    by_type
        .or_else(|| above(1))
        .or_else(|| above(0).filter(|_| view.characters_within_level().len() < 2))
}

#[inline]
fn clock(view: &Sight<'_>, now: &Situation<'_>) -> Option<Piece> {
    if now.to_lose() <= 4 || view.own_size(Zone::Level) > 0 && view.hand().len() > 5 {
        return None;
    }
    best(events_last(view, view.options()), |card| Some(-now.keep(card)))
}

#[inline]
pub(super) fn play(view: &Sight<'_>) -> Option<Piece> {
    let (now, cards) = (Situation::new(view, Subjects::None), view.options());
    let center = now.filled(OWN, CENTER);
    if cards.is_empty() || view.turns() == 1 && center > 0 {
        return None;
    }
    let characters = cards - view.events();
    let fighter_above = |lowest| {
        best(view.own(characters), |card| {
            let level = view.printed(card).level;
            (view.outline(card).fights && level > lowest).then(|| (level, now.strength(card)))
        })
    };
    let level = view.own_size(Zone::Level);
    let fighter = if center < 3 { fighter_above(-1) } else { None };
    let supporter = || {
        let has_room = now.filled(OWN, BACK) < 2;
        let rank = |card| view.outline(card).supports.then(|| view.printed(card).level);
        if has_room { best(view.own(characters), rank) } else { None }
    };
    let other = || match center {
        3 if level > 0 && view.hand().len() + 2 * level > 5 => fighter_above(now.lowest_level()),
        0..3 if view.turns() > 2 => best(view.own(characters), |card| Some(now.strength(card))),
        _ => None,
    };
    let event = || {
        best(view.own(cards - characters), |card| {
            let (outline, cost) = (view.outline(card), f64::from(view.printed(card).cost));
            let worth = f64::from(outline.on_play.worth());
            (worth > 0.45 * cost + 0.5 && !outline.counters).then_some(worth)
        })
    };
    fighter.or_else(supporter).or_else(other).or_else(event)
}

/// For a character that is played, to which every slot is open.
#[inline]
pub(super) fn slot(view: &Sight<'_>, card: Piece) -> Option<Slot> {
    let now = Situation::new(view, Subjects::None);
    let is_open = |slot: &Slot| view.in_slot(OWN, *slot).is_empty();
    let (open_back, mut open_center) =
        (BACK.into_iter().find(is_open), CENTER.into_iter().filter(is_open));
    match now.filled(OWN, CENTER) {
        _ if view.outline(card).supports && open_back.is_some() => open_back,
        2 => open_center.next(),
        3 if open_back.is_some() && now.attackers() < 3 => open_back,
        3 => best(CENTER, |slot| {
            let printed = view.printed(view.in_slot(OWN, slot).first()?);
            Some((!now.stands_in(slot), -printed.level, -printed.power))
        }),
        _ => best(open_center, |slot| {
            let margin = now.strength(card).saturating_sub(now.power_facing(OWN, slot));
            Some(if margin > 0 { (true, -margin) } else { (false, margin) })
        }),
    }
}

#[inline]
pub(super) fn swap(view: &Sight<'_>) -> Option<(Slot, Slot)> {
    let now = Situation::new(view, Subjects::None);
    let is_legal = |&(a, b): &(Slot, Slot)| view.swappable().allows(a, b);
    if now.filled(OWN, CENTER) < 3 && now.filled(OWN, BACK) > 0 && view.turns() > 2 {
        let fills = |&(center, back): &(Slot, Slot)| now.stands_in(back) && !now.stands_in(center);
        if let Some(pair) = SWAPS[3..9].iter().copied().filter(fills).find(is_legal) {
            return Some(pair);
        }
    }
    let own = CENTER.map(|slot| now.power_in(OWN, slot));
    let facing = CENTER.map(|slot| now.power_facing(OWN, slot));
    if !own.iter().zip(facing).any(|(&own, facing)| 0 < own && own <= facing) {
        return None;
    }
    let wins = |from: Slot, to: Slot| {
        u8::from(0 < facing[to as usize] && facing[to as usize] < own[from as usize])
    };
    let gains = |&(a, b): &(Slot, Slot)| wins(a, b) + wins(b, a) > wins(a, a) + wins(b, b);
    SWAPS[..3].iter().copied().filter(gains).find(is_legal)
}

#[inline]
fn attack(view: &Sight<'_>, now: &Situation<'_>) -> Option<Move> {
    let attacker = view.options().first()?;
    let slot = view.last_slot(attacker);
    let can = |way| view.can_attack(attacker, way);
    let evades = || {
        let facing = now.facing(attacker, Some(slot));
        facing.is_some_and(|facing| {
            view.level(facing) == 0 && view.power(attacker) < view.power(facing)
        })
    };
    let way = match can(AttackType::Direct) {
        true => AttackType::Direct,
        false if !can(AttackType::Frontal) || evades() && can(AttackType::Side) => AttackType::Side,
        false => AttackType::Frontal,
    };
    Some(Move::Attack(slot, way))
}

#[inline]
fn encores(view: &Sight<'_>, now: &Situation<'_>) -> bool {
    let (stock, level) = (view.own_size(Zone::Stock), view.own_size(Zone::Level));
    view.offer().is_some_and(|offer| {
        let is_cheap = offer.gist.stock_cost < 3.0 && view.printed(offer.card).level > 0;
        let is_wanted = is_cheap || view.hand().len() < 2 || stock > 5 && stock > 3 + 2 * level;
        now.to_lose() > 3 && offer.gist.board > 0.0 && is_wanted
    })
}
