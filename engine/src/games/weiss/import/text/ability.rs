//! A whole ability: its kind, keywords, trigger, cost, condition and steps.

use super::cards::{all_of, not};
use super::changes::{Effect, multiplied};
use super::conditions::this_is;
use super::parser::{Parser, Rule};
use super::tokens::{KEYWORDS, LABELS, Token};
use crate::games::weiss::cards::{
    Ability, Amount, Cards, Change, Condition, Cost, Kind, Label, Step, To, Trigger, Zone,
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

impl<'a> Parser<'a> {
    /// One printed ability, from its icon to the end. It may take several of ours.
    pub(super) fn ability(&mut self) -> Option<Vec<Ability>> {
        let [automatic, continuing, activated]: [Rule<'a, _>; 3] =
            [Self::automatic, Self::continuing, Self::activated];
        // Some texts have the wrong icon. No sentence of one kind of ability reads as another.
        let rules = self.pick(&[
            ("#auto", vec![automatic, continuing]),
            ("#cont", vec![continuing, automatic]),
            ("#act", vec![activated, automatic, continuing]),
        ])?;
        rules.into_iter().find_map(|rule| self.attempt(|p| p.ability_by(rule)))
    }

    fn ability_by(&mut self, rule: Rule<'a, Vec<Ability>>) -> Option<Vec<Ability>> {
        let is_counter = self.eat("#counter");
        let labels = self.labels();
        let mut abilities = rule(self).filter(|_| {
            self.is_at_end() && self.state.cost.is_empty() && self.state.other_cost.is_none()
        })?;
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
        let mut labels = self.labels();
        let is_of_hand = |p: &mut Self| {
            p.continuing_sentence().filter(|_| p.state.zone.take() == Some(Zone::Hand))
        };
        while let Some(of_hand) = self.attempt(is_of_hand) {
            abilities
                .extend(of_hand.into_iter().map(|it| Ability { zone: Some(Zone::Hand), ..it }));
        }
        if !self.is_at_end() {
            self.is_event = true;
            labels.extend(self.labels());
            let steps = self.sentences().filter(|_| self.state.cost.is_empty())?;
            abilities.push(Ability { labels, steps, ..Ability::new(Kind::Effect) });
        }
        Some(abilities)
    }

    fn automatic(&mut self) -> Option<Vec<Ability>> {
        let ability =
            self.first(&[Self::encore, Self::bond, Self::shift, Self::sunder, Self::triggered])?;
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

    fn sunder(&mut self) -> Option<Ability> {
        let wanted = vec![Condition::Named(vec![self.after("sunder /", Self::name)?])];
        let markers = Cards::Markers(Box::new(Cards::This));
        let steps = vec![
            Step::Choose(Amount::Number(1), Cards::Only(Box::new(markers.clone()), wanted)),
            Step::Send(Cards::Chosen, To::Stage(Vec::new())),
            Step::Send(Cards::Both(vec![markers, Cards::This]), To::UnderFaceUp(Cards::Chosen)),
        ];
        Some(Ability { steps, ..self.with_cost(Kind::Auto(Trigger::AttackEnds(Cards::This)))? })
    }

    fn shift(&mut self) -> Option<Ability> {
        let level = self.after("shift ?, level", Self::number)?;
        self.want("?.").map(|()| Ability::new(Kind::Shift(level)))
    }

    fn limit(&mut self) -> Option<i32> {
        if let Some(times) = self.pick(&[("#1/turn", 1), ("#2/turn", 2)]) {
            return Some(times);
        }
        self.want("this ability")?;
        (self.eat("activates ?only") || self.eat("can ?only be used")).then_some(())?;
        self.eat("up to");
        let times =
            if self.eat("once") { 1 } else { self.number().filter(|_| self.eat("time"))? };
        self.want("per|each turn .").map(|()| times)
    }

    /// `This ability does not activate if ...`: what must hold for it to.
    fn proviso(&mut self) -> Option<Condition> {
        if self.eat("this ability do not activate if it is starting player's first turn .") {
            return Some(Condition::Above(Amount::TurnNumber, Amount::Number(1)));
        }
        self.if_clause().filter(|_| self.eat("this ability do not activate .")).map(not)
    }

    fn triggered(&mut self) -> Option<Ability> {
        let early_limit = self.attempt(Self::limit);
        self.state.may_cost_either = true;
        self.state.cost = self.attempt(Self::cost).unwrap_or_default();
        self.state.may_cost_either = false;
        self.eat(":");
        let limit = early_limit.or_else(|| self.attempt(Self::limit));
        let (proviso, turn) = (self.attempt(Self::proviso), self.attempt(Self::turn_of));
        let trigger = proviso
            .into_iter()
            .fold(self.trigger()?, |it, test| Trigger::While(Box::new(it), test));
        let mut ability = Ability { limit, ..Ability::new(Kind::Auto(trigger)) };
        let zone = self.state.zone;
        ability.steps = self.sentences().filter(|steps| !leaves_reach_open(steps))?;
        hoist(&mut ability);
        // Only a condition that governs it all can say where an ability works.
        (self.state.zone == zone || ability.condition.is_some()).then_some(())?;
        Some(match turn {
            // The card has the ability for the rest of a turn in which that has happened.
            Some(cause) => {
                let steps = vec![Step::Give(Cards::This, vec![Change::Ability(Box::new(ability))])];
                Ability { limit: Some(1), steps, ..Ability::new(Kind::Auto(cause)) }
            }
            None => ability,
        })
    }

    fn activated(&mut self) -> Option<Vec<Ability>> {
        if let Some(backup) = self.after("backup", Self::backup) {
            return Some(vec![backup]);
        }
        let cost = self.cost()?;
        self.state.paid.clone_from(&cost);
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
        let power = self.quantity()?;
        let level = self.after("?, level", Self::number)?;
        let mut backup = match power {
            Amount::Number(power) => self.with_cost(Kind::Backup(power, level))?,
            _ => {
                let (cost, steps) =
                    (self.cost()?, vec![Step::Give(Cards::Defender, vec![Change::Power(power)])]);
                self.end_sentence().then(|| Ability {
                    cost,
                    steps,
                    ..Ability::new(Kind::Backup(0, level))
                })?
            }
        };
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
        if let Some(ability) = self.attempt(Self::playing_for_a_character) {
            return Some(vec![ability]);
        }
        let mut abilities = self.continuing_sentence()?;
        // Each sentence stands alone, so none may be about another zone than the rest.
        while !self.is_at_end() && self.state.zone.is_none() {
            abilities.extend(self.continuing_sentence().filter(|_| self.state.zone.is_none())?);
        }
        Some(abilities)
    }

    /// A second way to play this card: for one of your characters, in the place of its cost.
    fn playing_for_a_character(&mut self) -> Option<Ability> {
        (self.eat("when this card is played from your hand")
            || self.eat("when you play this card from your hand"))
        .then_some(())?;
        let spent = self.after(", you may choose 1 of", Self::every)?;
        self.want(", and put it into your waiting-room . if you do , you may play this card with|for 0 cost ?.")?;
        self.state.zone = Some(Zone::Hand);
        Some(Ability {
            labels: vec![Label::Playing],
            condition: Some(this_is(Condition::Playable)),
            cost: vec![Cost::Send(1, spent, To::WaitingRoom)],
            steps: vec![Step::Play(Cards::This)],
            ..Ability::new(Kind::Act)
        })
    }

    fn continuing_sentence(&mut self) -> Option<Vec<Ability>> {
        let (mut tests, mut time, mut effects) = (Vec::new(), None, Vec::new());
        let way = loop {
            if let Some(way) = self.attempt(Self::way_to_attack) {
                break Some(way);
            }
            if let Some(during) = self.attempt(Self::during_clause) {
                time = Some(tests.len());
                tests.push(during);
            } else if let Some(test) =
                self.first(&[Self::if_clause, |p| p.after("when", Self::premises)])
            {
                tests.push(test);
            } else {
                break None;
            }
        };
        let each = self.attempt(|p| p.for_each_of().filter(|_| p.eat(",")));
        let mut first = way.or_else(|| self.effects())?;
        for (_, changes) in first.iter_mut().filter(|_| each.is_some()) {
            *changes = multiplied(std::mem::take(changes), each.as_ref()?)?;
        }
        let late = self.first(&[
            |p| p.after("if", Self::alternatives),
            |p| {
                (p.sees("during your") || p.sees("during this card's battle"))
                    .then(|| p.during_clause())?
            },
        ]);
        effects.push(([tests.clone(), Vec::from_iter(late)].concat(), first));
        // "..., and during your opponent's turn, ..." has a time of its own, under the same "if".
        if let Some(during) = self.after(", and", Self::during_clause) {
            if let Some(at) = time {
                (at + 1 == tests.len()).then(|| tests.pop())?;
            }
            tests.push(during);
            effects.push((tests, self.effects()?));
        }
        let abilities = effects.into_iter().flat_map(|(tests, effects)| {
            effects.into_iter().map(move |effect| continuous(tests.clone(), effect))
        });
        self.end_sentence().then(|| abilities.collect())
    }

    fn effects(&mut self) -> Option<Vec<Effect>> {
        let is_of_hand = |p: &mut Self| {
            let own = p.state.zone.take();
            let effects = p.continuous()?;
            let zone = p.state.zone;
            p.state.zone = zone.or(own);
            Some((effects, zone == Some(Zone::Hand)))
        };
        let (effects, of_hand): (Vec<_>, Vec<bool>) =
            self.several("?, ?and", is_of_hand)?.into_iter().unzip();
        // "While in your hand" would move the other effects there too.
        let effects = effects.concat();
        (self.state.zone != Some(Zone::Hand) || effects.len() == 1 || !of_hand.contains(&false))
            .then_some(effects)
    }

    /// `You can put any number of cards with the same card name as this card into your deck`: how
    /// many, and the name that counts with it.
    pub(super) fn copies_allowed(&mut self) -> Option<(usize, Option<String>)> {
        self.want("?#cont you can|may put|have")?;
        let copies =
            if self.eat("any number of") { 50 } else { self.after("up to", Self::number)? };
        self.want("card with same ?card name as this card")?;
        let other = self.after("and ?card ?named", Self::name);
        self.want("into|in your deck ?.")?;
        Some((usize::try_from(copies).ok()?, other))
    }
}

/// The ability that makes an effect while the tests hold.
fn continuous(mut tests: Vec<Condition>, (cards, changes): Effect) -> Ability {
    let mut ability = match (&cards, &changes[..]) {
        // To have only a replacement, or a change with a condition, is to be it.
        (Cards::This, [Change::Ability(own)]) if is_one_effect(own) => (**own).clone(),
        _ => Ability::new(Kind::Cont(cards, changes)),
    };
    tests.extend(ability.condition);
    ability.condition = (!tests.is_empty()).then(|| all_of(tests));
    ability
}

fn is_one_effect(ability: &Ability) -> bool {
    let is_by_cause = matches!(ability.condition, Some(Condition::By(..)));
    ability.zone.is_none()
        && (is_by_cause && matches!(ability.kind, Kind::Cont(..))
            || matches!(ability.kind, Kind::Instead(_)))
}
