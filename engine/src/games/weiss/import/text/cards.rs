//! Phrases that say which cards are meant.

use super::parser::{Noun, Parser};
use crate::games::weiss::cards::{Amount, Cards, Condition, Who, Zone};

/// Cards of some kind, in some place.
#[derive(Clone, Debug, Default)]
pub(super) struct Group {
    pub(super) owner: Option<Who>,
    pub(super) zone: Option<Zone>,
    /// The cards that they are among, where that is not a whole zone.
    pub(super) among: Option<Cards>,
    pub(super) tests: Vec<Condition>,
    pub(super) noun: Noun,
}

impl Group {
    pub(super) fn has_place(&self) -> bool {
        self.owner.is_some() || self.zone.is_some() || self.among.is_some()
    }

    /// The cards. They are on the stage unless it says otherwise, and both players'.
    pub(super) fn cards(mut self) -> Cards {
        let zone = self.zone.unwrap_or(Zone::Stage);
        match (&self.among, zone) {
            (None, Zone::Stage) => self.tests.retain(|test| *test != Condition::Character),
            (None, Zone::ClimaxArea) => self.tests.retain(|test| *test != Condition::Climax),
            _ => {}
        }
        match (self.among, self.owner) {
            (Some(Cards::AllMine(_)), _) => Cards::AllMine(self.tests),
            (Some(cards), _) => only(cards, self.tests),
            (None, Some(Who::Me)) => Cards::My(zone, self.tests),
            (None, Some(Who::Opponent)) => Cards::Their(zone, self.tests),
            (None, _) => Cards::Both(vec![
                Cards::My(zone, self.tests.clone()),
                Cards::Their(zone, self.tests),
            ]),
        }
    }

    /// The cards, where the sentence has said whose they are.
    pub(super) fn of(mut self, owner: Who) -> Option<Cards> {
        (*self.owner.get_or_insert(owner) == owner).then(|| self.cards())
    }

    /// The cards, where the sentence has said where they are.
    pub(super) fn within(self, place: Group) -> Option<Cards> {
        let tests = [self.tests.clone(), place.tests].concat();
        (!self.has_place()).then(|| Group { tests, ..place }.cards())
    }
}

pub(super) fn only(cards: Cards, tests: Vec<Condition>) -> Cards {
    if tests.is_empty() { cards } else { Cards::Only(Box::new(cards), tests) }
}

pub(super) fn all_of(mut tests: Vec<Condition>) -> Condition {
    if tests.len() == 1 { tests.remove(0) } else { Condition::And(tests) }
}

pub(super) fn any_of(mut tests: Vec<Condition>) -> Condition {
    if tests.len() == 1 { tests.remove(0) } else { Condition::Or(tests) }
}

pub(super) fn not(test: Condition) -> Condition {
    Condition::Not(Box::new(test))
}

/// That one of the cards passes the tests.
pub(super) fn any(cards: Cards, tests: Vec<Condition>) -> Condition {
    Condition::Any(Box::new(cards), tests)
}

pub(super) fn among(cards: Cards) -> Condition {
    Condition::Among(Box::new(cards))
}

pub(super) fn together(mut parts: Vec<Cards>) -> Cards {
    if parts.len() == 1 { parts.remove(0) } else { Cards::Both(parts) }
}

pub(super) fn all_in(owner: Who, zone: Zone) -> Cards {
    Group { owner: Some(owner), zone: Some(zone), ..Group::default() }.cards()
}

pub(super) fn exists(cards: Cards) -> Condition {
    any(cards, Vec::new())
}

impl Parser<'_> {
    /// The opponent of the ability's master, as the player who acts sees them.
    pub(super) fn opponent(&self) -> Who {
        if self.state.is_opponent { Who::Me } else { Who::Opponent }
    }

    /// `your`, `your opponent's` or `their`.
    pub(super) fn owner(&mut self) -> Option<Who> {
        let master = if self.state.is_opponent { Who::Opponent } else { Who::Me };
        let opponent = self.opponent();
        self.pick(&[
            ("your opponent's", opponent),
            ("their|opponent's", opponent),
            ("your", master),
        ])
    }

    /// Cards by their owner, kind and place: `your other level 0 characters in battle`.
    pub(super) fn group(&mut self) -> Option<Group> {
        let mut is_other = self.eat("another ?of") || self.eat("other");
        let is_anyones = self.eat("?all players'")
            || self.eat("your opponent's or your")
            || self.eat("your or your opponent's");
        let owner = if is_anyones { Some(Who::Anyone) } else { self.owner() };
        is_other |= self.eat("other");
        let mut group = Group { owner, ..self.kind()? };
        group.tests.splice(..0, is_other.then_some(Condition::Other));
        loop {
            if let Some(test) = self.qualifier() {
                group.tests.push(test);
            } else if group.zone.is_none() && group.among.is_none() && self.placed(&mut group) {
            } else if group.owner.is_none() && self.eat("you have") {
                group.owner = Some(Who::Me);
            } else if group.owner.is_none() && self.eat("your opponent have") {
                group.owner = Some(Who::Opponent);
            } else {
                return Some(group);
            }
        }
    }

    /// Reads where a group is, if that comes next.
    fn placed(&mut self, group: &mut Group) -> bool {
        let owner = group.owner;
        let agrees = |place: &Group| {
            owner.is_none_or(|it| it == Who::Anyone)
                || place.owner.is_none_or(|it| owner == Some(it))
        };
        let Some(place) = self.attempt(|p| p.place().filter(agrees)) else { return false };
        (group.owner, group.zone, group.among) = (owner.or(place.owner), place.zone, place.among);
        group.tests.extend(place.tests);
        true
    }

    /// `the top 2 cards of your deck`, `1 card from the bottom of your stock`.
    pub(super) fn end_of_pile(&mut self) -> Option<Cards> {
        let ends = [("top", true), ("bottom", false)];
        let (is_top, amount) = if let Some(is_top) = self.pick(&ends) {
            let amount = self.attempt(Self::quantity).unwrap_or(Amount::Number(1));
            (self.want("?card of|from|in").map(|()| is_top)?, amount)
        } else {
            let like = self.after("same number of card as", Self::factor);
            let amount = like.or_else(|| self.quantity().filter(|_| self.eat("card")))?;
            self.want("from|on")?;
            (self.pick(&ends).filter(|_| self.eat("of"))?, amount)
        };
        let owner = self.owner().or(self.state.is_everyone.then_some(Who::Me))?;
        let zone = self.zone().filter(|it| matches!(it, Zone::Deck | Zone::Stock | Zone::Clock))?;
        Some(if is_top {
            Cards::Top(owner, zone, amount)
        } else {
            Cards::Bottom(owner, zone, amount)
        })
    }

    /// `all of your other characters`, and the like that take in every card that fits.
    pub(super) fn every(&mut self) -> Option<Cards> {
        let is_all = self.eat("all ?of");
        (is_all || self.sees("your")).then_some(())?;
        if let Some(stock) = self.attempt(|p| p.area().filter(|it| it.zone == Some(Zone::Stock))) {
            return Some(stock.cards());
        }
        let group = self.kinds_together()?;
        let is_of_characters = is_all && group.tests.contains(&Condition::Character);
        (group.has_place() || is_of_characters).then(|| group.cards())
    }

    /// A group in which "and" adds kinds of card: `your other "A", "B" and 《C》 characters`.
    pub(super) fn kinds_together(&mut self) -> Option<Group> {
        let mut group = self.group()?;
        let is_open = group.zone.is_none() && group.among.is_none();
        let is_by_name = matches!(group.tests.last(), Some(Condition::Named(_)));
        let more = |p: &mut Self| match is_by_name {
            true => p
                .after("?, ?and", Self::group)
                .filter(|more| !more.has_place() || more.among.is_some()),
            false => p.after("and", Self::group).filter(|more| !more.has_place() && p.sees("can")),
        };
        let others: Vec<Group> =
            std::iter::from_fn(|| is_open.then(|| self.attempt(more))?).collect();
        let Some(last) = others.last() else { return Some(group) };
        group.among.clone_from(&last.among);
        let first =
            group.tests.split_off(usize::from(group.tests.first() == Some(&Condition::Other)));
        let mut kinds = vec![all_of(first)];
        for kind in others.into_iter().map(|other| all_of(other.tests)) {
            match (kinds.last_mut(), kind) {
                (Some(Condition::Named(names)), Condition::Named(more)) => names.extend(more),
                (_, kind) => kinds.push(kind),
            }
        }
        group.tests.push(any_of(kinds));
        Some(group)
    }
}
