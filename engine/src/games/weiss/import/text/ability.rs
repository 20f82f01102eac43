//! A whole ability: its kind, keywords, trigger, cost, condition and steps.

use super::cards::all_of;
use super::parser::Parser;
use super::tokens::{KEYWORDS, LABELS, Token};
use crate::games::weiss::cards::{
    Ability, Cards, Change, Condition, Cost, Kind, Label, Step, To, Zone,
};

/// Moves a condition and a cost that govern all of an AUTO ability's steps to its head.
fn hoist(ability: &mut Ability) {
    let unpacked = |step: &Step| match step {
        Step::Steps(steps) => steps.clone(),
        step => vec![step.clone()],
    };
    if let [Step::If(condition, then, None)] = ability.steps.as_slice() {
        (ability.condition, ability.steps) = (Some(condition.clone()), unpacked(then));
    }
    if let [Step::Pay(cost), Step::If(Condition::Did, then, None)] = ability.steps.as_slice() {
        (ability.cost, ability.steps) = (cost.clone(), unpacked(then));
    }
}

/// In "When ..., if A, B. C", A is often meant to govern C too, and the words do not say.
fn leaves_reach_open(steps: &[Step]) -> bool {
    let [Step::If(first, ..), later @ ..] = steps else { return false };
    let is_like_first = |step: &Step| match (first, step) {
        (Condition::Any(a, _), Step::If(Condition::Any(b, _), ..)) => match (&**a, &**b) {
            (Cards::My(a, _), Cards::My(b, _)) => a == b,
            (a, b) => a == b,
        },
        (
            Condition::AtLeast(a, _) | Condition::AtMost(a, _) | Condition::Equal(a, _),
            Step::If(
                Condition::AtLeast(b, _) | Condition::AtMost(b, _) | Condition::Equal(b, _),
                ..,
            ),
        ) => a == b,
        _ => false,
    };
    !later.iter().all(is_like_first)
}

impl Parser<'_> {
    /// One printed ability, from its icon to the end. It may take several of ours.
    pub(super) fn ability(&mut self) -> Option<Vec<Ability>> {
        let rule = self.pick(&[
            ("#auto", Self::automatic as fn(&mut Self) -> _),
            ("#cont", Self::continuing),
            ("#act", Self::activated),
        ])?;
        let is_counter = self.eat("#counter");
        let labels = self.labels();
        let mut abilities =
            rule(self).filter(|_| self.is_at_end() && self.state.cost.is_empty())?;
        for ability in &mut abilities {
            ability.labels.splice(..0, labels.clone());
            match (&ability.kind, is_counter, self.state.zone) {
                (Kind::Backup(..), ..) | (_, false, None) => {}
                (Kind::Act, true, Some(Zone::Hand)) => ability.kind = Kind::Counter,
                (_, true, _) => return None,
                (_, _, Some(Zone::Clock)) if labels.contains(&Label::Alarm) => {}
                (_, _, zone) => ability.zone = zone,
            }
        }
        Some(abilities)
    }

    fn labels(&mut self) -> Vec<Label> {
        let label = |p: &mut Self| {
            p.eat("#clock");
            p.pick(&[("#cxcombo", Label::Combo)]).or_else(|| p.pick(&KEYWORDS[..LABELS]))
        };
        std::iter::from_fn(|| label(self)).collect()
    }

    /// What an event does, and what keeps it from being played.
    pub(super) fn event(&mut self) -> Option<Vec<Ability>> {
        let mut abilities = Vec::new();
        let is_of_hand = |p: &mut Self| {
            p.continuing_sentence().filter(|_| p.state.zone.take() == Some(Zone::Hand))
        };
        while let Some(of_hand) = self.attempt(is_of_hand) {
            abilities
                .extend(of_hand.into_iter().map(|it| Ability { zone: Some(Zone::Hand), ..it }));
        }
        if !self.is_at_end() {
            self.is_event = true;
            let labels = self.labels();
            self.state.cost = self.attempt(Self::cost).unwrap_or_default();
            let steps = self.sentences().filter(|_| self.state.cost.is_empty())?;
            abilities.push(Ability { labels, steps, ..Ability::new(Kind::Effect) });
        }
        Some(abilities)
    }

    fn automatic(&mut self) -> Option<Vec<Ability>> {
        let ability = self.first(&[Self::encore, Self::bond, Self::shift, Self::triggered])?;
        Some(vec![ability])
    }

    fn with_cost(&mut self, kind: Kind) -> Option<Ability> {
        let cost = self.cost().filter(|_| self.eat("?."))?;
        Some(Ability { cost, ..Ability::new(kind) })
    }

    fn encore(&mut self) -> Option<Ability> {
        self.after("encore", |p| p.with_cost(Kind::Encore))
    }

    fn bond(&mut self) -> Option<Ability> {
        let names = self.after("bond ?/", |p| p.several("?/|,|or", Self::name))?;
        self.with_cost(Kind::Bond(Condition::Named(names)))
    }

    fn shift(&mut self) -> Option<Ability> {
        let level = self.after("shift ?, level", Self::number)?;
        self.want("?.").map(|()| Ability::new(Kind::Shift(level)))
    }

    fn limit(&mut self) -> Option<i32> {
        if self.eat("#1/turn") {
            return Some(1);
        }
        self.want("this ability")?;
        (self.eat("activates ?only") || self.eat("can ?only be used")).then_some(())?;
        self.eat("up to");
        let times =
            if self.eat("once") { 1 } else { self.number().filter(|_| self.eat("time"))? };
        self.want("per|each turn .").map(|()| times)
    }

    fn triggered(&mut self) -> Option<Ability> {
        let early_limit = self.attempt(Self::limit);
        self.state.cost = self.attempt(Self::cost).unwrap_or_default();
        let limit = early_limit.or_else(|| self.attempt(Self::limit));
        let mut ability = Ability { limit, ..Ability::new(Kind::Auto(self.trigger()?)) };
        let zone = self.state.zone;
        ability.steps = self.sentences().filter(|steps| !leaves_reach_open(steps))?;
        hoist(&mut ability);
        // Only a condition that governs it all can say where an ability works.
        (self.state.zone == zone || ability.condition.is_some()).then_some(ability)
    }

    fn activated(&mut self) -> Option<Vec<Ability>> {
        if let Some(backup) = self.after("backup", Self::backup) {
            return Some(vec![backup]);
        }
        let cost = self.cost()?;
        let (limit, zone) = (self.attempt(Self::limit), self.state.zone);
        let mut ability =
            Ability { limit, cost, steps: self.sentences()?, ..Ability::new(Kind::Act) };
        if self.state.zone != zone {
            let [Step::If(condition, _, None)] = ability.steps.as_slice() else { return None };
            ability.condition = Some(condition.clone());
        }
        Some(vec![ability])
    }

    fn backup(&mut self) -> Option<Ability> {
        let power = self.number()?;
        let level = self.after("?, level", Self::number)?;
        let mut backup = self.with_cost(Kind::Backup(power, level))?;
        backup.cost.iter().find(|part| matches!(part, Cost::Send(_, Cards::This, _)))?;
        // The keyword includes the usual way for the card to go.
        backup.cost.retain(|part| *part != Cost::Send(1, Cards::This, To::WaitingRoom));
        Some(backup)
    }

    fn continuing(&mut self) -> Option<Vec<Ability>> {
        if self.eat("#link") {
            // The rest is a tag for other cards, and does nothing.
            while self.token(|token| matches!(token, Token::Word(_)).then_some(())).is_some()
                && !self.sees(".|,")
            {}
            let ability = Ability::new(Kind::Cont(Cards::This, Vec::new()));
            return Some(vec![Ability { labels: vec![Label::Link], ..ability }]);
        }
        if self.eat("great performance ?.") {
            let ability = Ability::new(Kind::Cont(Cards::This, vec![Change::GreatPerformance]));
            return Some(vec![Ability { labels: vec![Label::GreatPerformance], ..ability }]);
        }
        let mut abilities = self.continuing_sentence()?;
        // Each sentence stands alone, so none may be about another zone than the rest.
        while !self.is_at_end() && self.state.zone.is_none() {
            abilities.extend(self.continuing_sentence().filter(|_| self.state.zone.is_none())?);
        }
        Some(abilities)
    }

    fn continuing_sentence(&mut self) -> Option<Vec<Ability>> {
        let tests: Vec<Condition> =
            std::iter::from_fn(|| self.first(&[Self::during_clause, Self::if_clause])).collect();
        let effects = self.several("?, ?and", Self::continuous)?.concat();
        // "While in your hand" would move the other effects there too.
        (self.state.zone != Some(Zone::Hand) || effects.len() == 1).then_some(())?;
        let condition = (!tests.is_empty()).then(|| all_of(tests));
        let abilities = effects.into_iter().map(|(cards, changes)| Ability {
            condition: condition.clone(),
            ..Ability::new(Kind::Cont(cards, changes))
        });
        self.end_sentence().then(|| abilities.collect())
    }

    /// `You can put any number of cards with the same card name as this card into your deck`.
    pub(super) fn copies_allowed(&mut self) -> Option<usize> {
        self.want("?#cont you can|may put|have")?;
        let copies =
            if self.eat("any number of") { 50 } else { self.after("up to", Self::number)? };
        self.want("card with same ?card name as this card into|in your deck ?.")?;
        usize::try_from(copies).ok().filter(|_| self.is_at_end())
    }
}
