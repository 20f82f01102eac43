//! Which abilities work now, and what the continuous ones come to. Nothing is cached: a value is
//! worked out when it is needed, from the few cards that the table says can change it.

use std::hint::cold_path;

use arrayvec::ArrayVec;

use super::{Position, Scope};
use crate::games::weiss::cards::piece::{Piece, Pieces};
use crate::games::weiss::cards::{Ban, Label, Zone};
use crate::games::weiss::compile::program::{AbilityId, Number, Program, Topic, detail};
use crate::games::weiss::state::MAX_WAITING;
use crate::games::weiss::state::task::{Happening, Origin, Past};

/// Continuous effects that depend on each other are followed this far, so that a circle ends.
const MAX_DEPTH: u8 = 3;

/// An ability that a card or a player has now.
#[derive(Clone, Copy)]
pub struct Holding {
    pub ability: AbilityId,
    pub this: Piece,
    /// Its position among the delayed abilities, if it is one.
    pub delayed: Option<u8>,
}

/// A search for the abilities on one topic that may concern some cards.
struct Scan<F> {
    topic: u64,
    subjects: Pieces,
    depth: u8,
    found: F,
}

impl<'a> Position<'a> {
    #[inline]
    fn holders(self, topic: Topic, subjects: Pieces) -> Pieces {
        let holders = &self.table.holders[topic.index()];
        holders.own & subjects | holders.in_play & self.state.in_play() | holders.remote
    }

    /// Whether an ability on the topic may concern the subjects.
    #[inline(always)]
    pub fn concerns(self, topic: Topic, subjects: Pieces) -> bool {
        self.is_live(topic)
            && (self.state.topics & topic.bit() != 0 || !self.holders(topic, subjects).is_empty())
    }

    /// The cards that an effect on the topic may be changing.
    #[inline]
    pub fn reach(self, topic: Topic) -> Pieces {
        match self.concerns(topic, Pieces::NONE) {
            true => Pieces::ALL,
            false => self.table.holders[topic.index()].own,
        }
    }

    /// Hands `found` each working ability on the topic, but perhaps not those that concern only
    /// other cards than the subjects.
    pub fn each_ability(
        self,
        topic: Topic,
        subjects: Pieces,
        depth: u8,
        found: impl FnMut(Holding, &'a Program),
    ) {
        let search = &mut Scan { topic: topic.bit(), subjects, depth, found };
        for this in self.holders(topic, subjects).iter() {
            for &ability in &self.table.faces[this].abilities {
                self.visit_here(Holding { ability, this, delayed: None }, search);
            }
        }
        if self.state.topics & topic.bit() != 0 {
            self.visit_lasting(search);
        }
    }

    /// Visits the abilities that effects have left behind.
    #[inline(never)]
    fn visit_lasting(self, search: &mut Scan<impl FnMut(Holding, &'a Program)>) {
        for boost in self.state.boosts.iter().filter(|boost| boost.topic == Topic::GAINS) {
            let ability = boost.amount as AbilityId;
            self.visit(Holding { ability, this: boost.piece, delayed: None }, search);
        }
        for (index, delayed) in self.state.delayed.iter().enumerate() {
            let Origin { ability, this, .. } = delayed.origin;
            self.visit(Holding { ability, this, delayed: Some(index as u8) }, search);
        }
    }

    #[inline(never)]
    fn visit(self, holding: Holding, search: &mut Scan<impl FnMut(Holding, &'a Program)>) {
        self.visit_here(holding, search);
    }

    #[inline(always)]
    fn visit_here(self, holding: Holding, search: &mut Scan<impl FnMut(Holding, &'a Program)>) {
        let program = self.table.program(holding.ability);
        if (program.topics | program.granted_topics) & search.topic == 0
            || !self.works(program, holding.this)
        {
            return;
        }
        if program.topics & search.topic != 0 {
            (search.found)(holding, program);
        }
        if program.granted_topics & search.topic != 0 {
            self.visit_granted(holding, program, search);
        }
    }

    #[inline(never)]
    fn visit_granted(
        self,
        giver: Holding,
        program: &Program,
        search: &mut Scan<impl FnMut(Holding, &'a Program)>,
    ) {
        let Some(continuous) = &program.continuous else { return };
        let scope = &self.scope(giver, search.depth + 1);
        if !self.meets_condition(program, scope) {
            return;
        }
        for alteration in continuous.alterations.iter().filter(|one| one.topic == Topic::GAINS) {
            let Number::Fixed(ability) = alteration.amount else { continue };
            let ability = ability as AbilityId;
            let is_wide = self.table.program(ability).wide_topics & search.topic != 0;
            let among = if is_wide { Pieces::ALL } else { search.subjects };
            for this in self.select_among(&continuous.cards, among, scope).iter() {
                self.visit(Holding { ability, this, delayed: None }, search);
            }
        }
    }

    #[inline]
    fn works(self, program: &Program, this: Piece) -> bool {
        program
            .zone
            .is_none_or(|zone| (self.state.all_in(zone) - self.state.face_down).contains(this))
            && (!program.is_alarm
                || self.state.pile(this.owner(), Zone::Clock).last() == Some(&this))
    }

    #[inline]
    pub fn meets_condition(self, program: &Program, scope: &Scope<'_>) -> bool {
        program.condition.as_ref().is_none_or(|test| self.holds(test, scope))
    }

    #[inline]
    fn scope(self, holding: Holding, depth: u8) -> Scope<'a> {
        let scope = match holding.delayed {
            Some(index) => Scope::of_origin(&self.state.delayed[usize::from(index)].origin),
            None => Scope::of_card(holding.this),
        };
        Scope { depth, ..scope }
    }

    /// Hands `found` the amount of each change on the topic that reaches a card.
    pub(super) fn each_change(
        self,
        topic: Topic,
        card: Piece,
        depth: u8,
        mut found: impl FnMut(i32),
    ) {
        if self.state.topics & topic.bit() != 0 {
            let boosts = self.state.boosts.iter();
            boosts.filter(|b| b.piece == card && b.topic == topic).for_each(|b| found(b.amount));
        }
        if depth >= MAX_DEPTH {
            return;
        }
        self.each_ability(topic, card.into(), depth, |holding, program| {
            let Some(continuous) = &program.continuous else { return };
            let scope = &mut self.scope(holding, depth + 1);
            if self.select_among(&continuous.cards, card.into(), scope).is_empty()
                || !self.meets_condition(program, scope)
            {
                return;
            }
            scope.it = card;
            for alteration in continuous.alterations.iter().filter(|one| one.topic == topic) {
                found(self.number(&alteration.amount, scope));
            }
        });
    }

    #[inline(never)]
    fn add_up(self, topic: Topic, card: Piece, depth: u8) -> i64 {
        let mut total = 0;
        self.each_change(topic, card, depth, |amount| total += i64::from(amount));
        total
    }

    /// What continuous effects add to a card on the topic.
    #[inline(always)]
    pub fn change(self, topic: Topic, card: Piece, depth: u8) -> i64 {
        if !self.is_live(topic) {
            return 0;
        }
        cold_path();
        if self.concerns(topic, card.into()) { self.add_up(topic, card, depth) } else { 0 }
    }

    #[inline(always)]
    pub fn has(self, topic: Topic, card: Piece) -> bool {
        self.change(topic, card, 0) > 0
    }

    #[inline(always)]
    pub fn cannot(self, ban: Ban, card: Piece) -> bool {
        self.has(Topic::ban(ban), card)
    }

    /// The cards that are free of the ban.
    #[inline(always)]
    pub fn free_to(self, ban: Ban, cards: Pieces) -> Pieces {
        if !self.is_live(Topic::ban(ban)) {
            return cards;
        }
        cold_path();
        self.free_one_by_one(ban, cards)
    }

    #[inline(never)]
    fn free_one_by_one(self, ban: Ban, cards: Pieces) -> Pieces {
        cards.filter(|card| !self.cannot(ban, card))
    }

    /// A card's power, soul, level or cost. The last two are never below 0.
    #[inline(always)]
    pub fn statistic(self, topic: Topic, card: Piece, depth: u8) -> i32 {
        let face = &self.table.faces[card];
        let printed = match topic {
            Topic::POWER => face.power,
            Topic::SOUL => face.soul,
            Topic::LEVEL => face.level,
            _ => face.cost,
        };
        match topic {
            Topic::LEVEL | Topic::COST if !self.concerns(topic, card.into()) => printed.max(0),
            _ => self.with_extra(topic, card, self.change(topic, card, depth) + i64::from(printed)),
        }
    }

    /// The same, given what is printed and what continuous effects add.
    #[inline(always)]
    pub(super) fn with_extra(self, topic: Topic, card: Piece, total: i64) -> i32 {
        let (extra, least) = match topic {
            Topic::POWER => (self.state.extra_power[card], i32::MIN),
            Topic::SOUL => (self.state.extra_soul[card].into(), i32::MIN),
            _ => (0, 0),
        };
        (total + i64::from(extra)).clamp(least.into(), i32::MAX.into()) as i32
    }

    #[inline]
    pub fn level(self, card: Piece) -> i32 {
        self.statistic(Topic::LEVEL, card, 0)
    }

    #[inline]
    pub fn cost(self, card: Piece) -> i32 {
        self.statistic(Topic::COST, card, 0)
    }

    /// Whether an ability is within its limit for this turn.
    #[inline]
    pub fn is_within_limit(self, holding: Holding, program: &Program) -> bool {
        program.limit.is_none_or(|limit| {
            let entry = (holding.this, holding.ability);
            (self.state.activations.iter().filter(|&&used| used == entry).count() as i32) < limit
        })
    }

    /// The cards whose abilities about themselves a happening may set off. A reversal is also a
    /// matter of the battle opponent's.
    #[inline(always)]
    pub fn parties(self, happening: &Happening) -> Pieces {
        let reversed = happening.card.filter(|_| happening.topic == Topic::REVERSED);
        Pieces::from(happening.card) | reversed.and_then(|card| self.state.battle_opponent(card))
    }

    /// Hands `found` each ability that waits for what has happened, or would replace it.
    #[inline(always)]
    pub fn each_cued(self, happening: &Happening, mut found: impl FnMut(Holding, Origin)) {
        let subject = Pieces::from(happening.card);
        self.each_ability(happening.topic, self.parties(happening), 0, |holding, program| {
            let mut origin = match holding.delayed {
                Some(index) => self.state.delayed[usize::from(index)].origin,
                None => Origin::new(holding.ability, holding.this),
            };
            origin.that = happening.card.into();
            origin.rival = self.state.battle_opponent(holding.this).into();
            (origin.damage, origin.past) = (happening.damage, None);
            let scope = &Scope::of_origin(&origin).acting();
            let is_cued = program.cues.iter().any(|cue| {
                cue.topic == happening.topic
                    && cue.detail & happening.detail != 0
                    && origin.master.includes(cue.who, happening.player)
                    && cue
                        .cards
                        .as_ref()
                        .is_none_or(|q| !self.select_among(q, subject, scope).is_empty())
                    && cue.conditions.iter().all(|test| self.holds(test, scope))
            });
            if is_cued
                && self.is_within_limit(holding, program)
                && self.meets_condition(program, scope)
                && !(program.labels & detail::label(Label::Encore) != 0
                    && self.cannot(Ban::Encore, holding.this))
            {
                let leaver = happening.card.filter(|_| happening.topic == Topic::LEAVES);
                origin.past = leaver.and_then(|card| self.past(card));
                found(holding, origin);
            }
        });
    }

    fn past(self, card: Piece) -> Option<Past> {
        let markers = self.state.markers[card.owner()][self.state.slot(card)? as usize].len() as u8;
        let (level, power, soul) = (self.level(card), self.power(card), self.soul(card));
        Some(Past { level, power, soul, markers, posture: self.state.posture(card) })
    }

    /// The replacement effects that apply. One that is at work does not apply again.
    pub fn replacements(self, happening: &Happening) -> ArrayVec<(Holding, Origin), MAX_WAITING> {
        let mut all = ArrayVec::new();
        self.each_cued(happening, |holding, origin| {
            let mut at_work = self.state.frames.iter().map(|frame| &frame.origin);
            if !at_work.any(|other| (other.ability, other.this) == (origin.ability, origin.this))
                && !all.is_full()
            {
                all.push((holding, origin));
            }
        });
        all
    }
}
