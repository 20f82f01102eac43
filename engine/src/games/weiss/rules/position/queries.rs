//! Search criteria, conditions and amounts.

use super::super::script;
use super::{Position, Scope};
use crate::games::weiss::cards::piece::{Piece, Pieces, Player};
use crate::games::weiss::cards::stage::SlotSet;
use crate::games::weiss::cards::{Aspect, Slot, Slots, Zone};
use crate::games::weiss::compile::marks;
use crate::games::weiss::compile::program::{
    End, Number, Query, Register, Source, Test, Topic, detail,
};
use crate::games::weiss::state::task::{Past, Reference};

impl Position<'_> {
    #[inline]
    pub fn select(self, query: &Query, scope: &Scope<'_>) -> Pieces {
        self.select_among(query, Pieces::ALL, scope)
    }

    /// The commonest criteria call nothing, and so save no registers.
    #[inline(never)]
    pub fn select_among(self, query: &Query, among: Pieces, scope: &Scope<'_>) -> Pieces {
        match self.plain_source(&query.source, scope) {
            Some(all) => self.sifted(query, all & among, scope),
            None => self.select_elsewhere(query, among, scope),
        }
    }

    #[inline(never)]
    fn select_elsewhere(self, query: &Query, among: Pieces, scope: &Scope<'_>) -> Pieces {
        self.sifted(query, self.source(&query.source, scope) & among, scope)
    }

    /// Those of some cards of its source that meet the criteria.
    #[inline(always)]
    fn sifted(self, query: &Query, cards: Pieces, scope: &Scope<'_>) -> Pieces {
        let mut found = cards & query.mask;
        if query.excludes_this {
            found -= scope.this;
        }
        match &query.tests[..] {
            [] => found,
            [Test::Changeable(mask, topic, _)] if !self.is_live(*topic) => found & *mask,
            _ => self.narrow_by_tests(query, found, scope),
        }
    }

    #[inline(never)]
    fn narrow_by_tests(self, query: &Query, cards: Pieces, scope: &Scope<'_>) -> Pieces {
        self.narrow_by_all(&query.tests, cards, scope)
    }

    /// The cards of a source that holds no criteria or amount of its own.
    #[inline(always)]
    fn plain_source(self, source: &Source, scope: &Scope<'_>) -> Option<Pieces> {
        let state = self.state;
        let referred =
            |card: Reference| Pieces::from(card.piece).when(!(card.is_gone && scope.is_acting));
        Some(match source {
            Source::This => referred(Reference {
                piece: Some(scope.this),
                is_gone: scope.origin.is_some_and(|origin| origin.is_this_gone),
            }),
            Source::That => scope.origin.map_or(Pieces::NONE, |origin| referred(origin.that)),
            Source::It => scope.it.into(),
            Source::Register(register) => match (scope.frame, scope.origin) {
                (Some(frame), _) => frame[*register] - frame.lost.when(scope.is_acting),
                (None, origin) => origin.map_or(Pieces::NONE, |origin| origin.chosen),
            },
            Source::BattleOpponent => match scope.origin {
                Some(origin) if origin.rival.piece.is_some() => referred(origin.rival),
                _ => state.battle_opponent(scope.this).into(),
            },
            Source::Facing => self.facing(scope.this),
            Source::Attacker => state.attack.attacker.into(),
            Source::Defender => state.attack.defender.into(),
            Source::Anywhere => Pieces::ALL,
            Source::Zone(who, zone) => state.zone(scope.master.meaning(*who), *zone),
            Source::End(_) | Source::Markers(_) | Source::Union(_) => return None,
        })
    }

    fn source(self, source: &Source, scope: &Scope<'_>) -> Pieces {
        let state = self.state;
        match source {
            Source::End(end) => self.end(end, self.count(&end.count, scope), scope),
            Source::Markers(hosts) => {
                let hosts = self.select(hosts, scope) & state.all_in(Zone::Stage);
                // One that has been crowded out keeps its markers until the check timing.
                let orphans = state.displaced & state.all_in(Zone::Markers);
                let under = |host: Piece| match state.displaced.contains(host) {
                    true => orphans & host.owner().pieces(),
                    false => state.markers[host.owner()][state.slot_of[host] as usize],
                };
                hosts.iter().fold(Pieces::NONE, |all, host| all | under(host))
            }
            Source::Union(all) => {
                all.iter().fold(Pieces::NONE, |all, query| all | self.select(query, scope))
            }
            _ => self.plain_source(source, scope).unwrap_or_default(),
        }
    }

    /// All that a player looks through to find the cards.
    pub fn searched(self, query: &Query, scope: &Scope<'_>) -> Pieces {
        match &query.source {
            Source::Union(all) => {
                all.iter().fold(Pieces::NONE, |all, query| all | self.searched(query, scope))
            }
            source => self.source(source, scope),
        }
    }

    /// So many cards from an end, or as many as there are.
    #[inline]
    pub fn end(self, end: &End, count: usize, scope: &Scope<'_>) -> Pieces {
        let pile = self.state.pile(scope.master.meaning(end.who), end.zone);
        let count = count.min(pile.len());
        let cards = if end.is_top { &pile[pile.len() - count..] } else { &pile[..count] };
        cards.iter().copied().collect()
    }

    /// The outermost of those.
    #[inline]
    pub fn outermost(self, end: &End, master: Player) -> Option<Piece> {
        let pile = self.state.pile(master.meaning(end.who), end.zone);
        if end.is_top { pile.last() } else { pile.first() }.copied()
    }

    #[inline]
    pub fn facing(self, piece: Piece) -> Pieces {
        self.state.slot(piece).map_or(Pieces::NONE, |slot| self.state.facing(piece.owner(), slot))
    }

    #[inline]
    pub fn holds(self, test: &Test, scope: &Scope<'_>) -> bool {
        match test {
            Test::Turn(who) => scope.master.includes(*who, self.state.turn.player),
            Test::Any(query) => {
                !self.select(query, scope).is_empty() || self.lost_markers(query, scope) > 0
            }
            Test::Counts(query, bound, range) => {
                range.contains(&(self.select(query, scope).len() as i32).saturating_sub(*bound))
            }
            Test::Compare(sides, range) => range.contains(
                &self.number(&sides[0], scope).saturating_sub(self.number(&sides[1], scope)),
            ),
            _ => !self.narrow(test, scope.it.into(), scope).is_empty(),
        }
    }

    fn narrow_by_all(self, tests: &[Test], mut cards: Pieces, scope: &Scope<'_>) -> Pieces {
        for test in tests {
            cards = match test {
                _ if cards.is_empty() => break,
                Test::Changeable(mask, topic, _) if !self.is_live(*topic) => cards & *mask,
                _ => self.narrow(test, cards, scope),
            };
        }
        cards
    }

    fn narrow(self, test: &Test, cards: Pieces, scope: &Scope<'_>) -> Pieces {
        let state = self.state;
        let as_it_was = |passes: &dyn Fn(Piece, Past) -> bool| {
            Pieces::from(
                scope.leaver().filter(|&(card, past)| passes(card, past)).map(|(card, _)| card),
            )
        };
        let beside = |slots: fn(Slot) -> SlotSet| match state.slot(scope.this) {
            Some(slot) => cards & state.in_slots(scope.this.owner(), slots(slot)),
            None => Pieces::NONE,
        };
        match test {
            Test::Printed(mask) => cards & *mask,
            Test::Changeable(mask, topic, test) => {
                let changeable = cards & self.reach(*topic);
                let changed = if changeable.is_empty() {
                    changeable
                } else {
                    self.narrow(test, changeable, scope)
                };
                (cards - changeable) & *mask | changed
            }
            Test::Each(test) => cards.filter(|it| self.holds(test, &Scope { it, ..*scope })),
            Test::Marked(aspect, wanted) => self.marked(*aspect, wanted, cards, scope.depth),
            Test::Shares(aspect, others) => self.sharing(*aspect, others, cards, scope),
            // No continuous effect can ask these two, which may depend on it.
            Test::Can(permit) => self.permitted(*permit, cards.when(scope.depth == 0)),
            Test::Playable => cards.filter(|card| scope.depth == 0 && self.is_allowed(card)),
            Test::Of(who) => cards.filter(|card| scope.master.includes(*who, card.owner())),
            Test::By(labels, cause) => cards.when(state.frames.last().is_some_and(|frame| {
                let own = self.table.program(frame.origin.ability).labels;
                (own & labels != 0 || *labels == detail::ANY)
                    && !self.select_among(cause, frame.origin.this.into(), scope).is_empty()
            })),
            Test::Other => cards - scope.this,
            Test::Among(query) => self.select_among(query, cards, scope),
            Test::In(zone) => cards & state.all_in(*zone),
            Test::At(slots) => {
                let [a, b] = Player::BOTH.map(|player| state.in_slots(player, *slots));
                cards & (a | b | as_it_was(&|card, _| slots.contains(state.slot_of[card])))
            }
            Test::InFront => beside(Slot::in_front),
            Test::Behind => beside(Slot::behind),
            Test::Faced => cards.filter(|card| !self.facing(card).is_empty()),
            Test::Posture(posture) => {
                cards & (state.lying(*posture) | as_it_was(&|_, past| past.posture == *posture))
            }
            Test::FaceUp => cards - state.face_down,
            Test::InBattle => cards.filter(|card| state.battle_opponent(card).is_some()),
            Test::Fresh => cards & state.fresh,
            Test::Turn(_) | Test::Any(_) | Test::Counts(..) | Test::Compare(..) => {
                cards.when(self.holds(test, scope))
            }
            Test::During(phase) => cards.when(state.turn.is_during(*phase)),
            Test::Attacking(way) => cards.when(state.attack.way == Some(*way)),
            Test::Did => cards.when(scope.frame.is_some_and(|frame| frame.did)),
            Test::WasCancelled => cards.when(scope.frame.is_some_and(|frame| frame.was_cancelled)),
            Test::All(tests) => self.narrow_by_all(tests, cards, scope),
            Test::Either(tests) => tests.iter().fold(Pieces::NONE, |passed, test| {
                if passed == cards {
                    passed
                } else {
                    passed | self.narrow(test, cards - passed, scope)
                }
            }),
            Test::Not(test) => cards - self.narrow(test, cards, scope),
            Test::Script(home, function) => cards.when(script::test(self, scope, *home, function)),
        }
    }

    #[inline(never)]
    fn sharing(self, aspect: Aspect, others: &Query, cards: Pieces, scope: &Scope<'_>) -> Pieces {
        let wanted = self.marks(aspect, self.select(others, scope), scope.depth);
        self.marked(aspect, &wanted, cards - self.state.face_down, scope.depth)
    }

    #[inline(never)]
    fn different(self, aspect: Aspect, cards: Pieces, depth: u8) -> i32 {
        let marks = self.marks(aspect, cards, depth).len();
        // A card with two names is still one card.
        (if aspect == Aspect::Name { marks.min(cards.len()) } else { marks }) as i32
    }

    #[inline]
    pub fn number(self, number: &Number, scope: &Scope<'_>) -> i32 {
        match number {
            Number::Fixed(number) => *number,
            _ => self.work_out(number, scope),
        }
    }

    /// A number of cards or times. Less than none is none.
    #[inline]
    pub fn count(self, number: &Number, scope: &Scope<'_>) -> usize {
        self.number(number, scope).max(0) as usize
    }

    fn work_out(self, number: &Number, scope: &Scope<'_>) -> i32 {
        match number {
            Number::Fixed(number) => *number,
            Number::Count(query) => {
                self.select(query, scope).len() as i32 + self.lost_markers(query, scope)
            }
            Number::Own(topic) => self.last_known(*topic, scope.it, scope),
            Number::Sum(topic, query) => {
                let blank = self.state.face_down - self.state.all_in(Zone::Markers);
                let cards = (self.select(query, scope) - blank).iter();
                cards.map(|card| self.last_known(*topic, card, scope)).fold(0, i32::saturating_add)
            }
            Number::Icons(query, wanted) => {
                let (wanted, mut count) = (wanted.map(marks::of_icon), 0);
                for card in self.select(query, scope).iter() {
                    self.each_mark(Aspect::Icon, card, scope.depth, &mut |icon| {
                        count += i32::from(wanted.is_none_or(|wanted| wanted == icon));
                    });
                }
                count
            }
            Number::Different(aspect, query) => {
                self.different(*aspect, self.select(query, scope), scope.depth)
            }
            Number::Highest(parts) => {
                let cards = self.select(&parts.0, scope).iter();
                cards.map(|it| self.number(&parts.1, &Scope { it, ..*scope })).max().unwrap_or(0)
            }
            Number::If(parts) => {
                self.number(if self.holds(&parts.0, scope) { &parts.1 } else { &parts.2 }, scope)
            }
            Number::Noted => scope.frame.map_or(0, |frame| frame.noted),
            Number::Turn => self.state.turn.number as i32,
            Number::Attacks => self.state.turn.attacks.into(),
            Number::Ability => scope.origin.map_or(0, |origin| origin.ability.into()),
            Number::Damage => scope.origin.map_or(0, |origin| origin.damage.into()),
            Number::Arithmetic(operator, sides) => {
                operator(self.number(&sides[0], scope), self.number(&sides[1], scope))
            }
            Number::Script(home, function) => script::number(self, scope, *home, function),
        }
    }

    #[inline]
    fn last_known(self, topic: Topic, card: Piece, scope: &Scope<'_>) -> i32 {
        match (scope.leaver().filter(|&(leaver, _)| leaver == card), topic) {
            (Some((_, past)), Topic::LEVEL) => past.level,
            (Some((_, past)), Topic::POWER) => past.power,
            (Some((_, past)), Topic::SOUL) => past.soul,
            _ => self.statistic(topic, card, scope.depth),
        }
    }

    /// How many markers the character that left had, if those are what the query is for.
    #[inline]
    fn lost_markers(self, query: &Query, scope: &Scope<'_>) -> i32 {
        match (&query.source, scope.leaver()) {
            (Source::Markers(hosts), Some((card, past))) if !query.is_filtered() => {
                i32::from(past.markers) * self.select_among(hosts, card.into(), scope).len() as i32
            }
            _ => 0,
        }
    }

    /// The slots of `owner` that pass the tests.
    pub fn slots(self, tests: &[Slots], owner: Player, scope: &Scope<'_>) -> SlotSet {
        let state = self.state;
        let that = scope.origin.and_then(|origin| origin.that.piece);
        let was_in = |register: Register, slot| {
            let cards = scope.frame.map_or(Pieces::NONE, |frame| frame[register]);
            (cards & self.table.characters).first().is_some_and(|card| state.slot_of[card] == slot)
        };
        let passes = |slot: Slot, test: &Slots| match *test {
            Slots::Open => state.in_slot(owner, slot).is_empty(),
            Slots::Center => slot.is_center(),
            Slots::Back => !slot.is_center(),
            Slots::Faced => !state.facing(owner, slot).is_empty(),
            Slots::At(wanted) => slot == wanted,
            Slots::OfThis => slot == state.slot_of[scope.this],
            Slots::OfThat => that.is_some_and(|that| slot == state.slot_of[that]),
            Slots::OfChosen => was_in(Register::Chosen, slot),
            Slots::OfEarlier => was_in(Register::Earlier, slot),
            Slots::OfPaid => was_in(Register::Paid, slot),
            Slots::FacingThis => state.facing(owner, slot).contains(scope.this),
        };
        Slot::ALL.into_iter().filter(|&slot| tests.iter().all(|test| passes(slot, test))).collect()
    }

    /// Whether any card of the match-up, or any effect in force, has to do with the topic.
    #[inline(always)]
    pub fn is_live(self, topic: Topic) -> bool {
        self.is_any_live([topic])
    }

    #[inline(always)]
    pub fn is_any_live<const N: usize>(self, topics: [Topic; N]) -> bool {
        let wanted = topics.into_iter().fold(0, |all, topic| all | topic.bit());
        (self.table.topics | self.state.topics) & wanted != 0
    }
}
