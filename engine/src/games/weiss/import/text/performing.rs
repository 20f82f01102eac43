//! The clauses that call up other text: an icon's effect, actions in quotes, abilities to choose from.

use super::cards::exists;
use super::choices::ANY_NUMBER;
use super::clauses::give;
use super::parser::Parser;
use super::sentences::as_one;
use crate::games::weiss::cards::{
    Ability, Amount, Cards, Change, Duration, Kind, Step, Trigger, Zone,
};

/// A choice among the orders of the steps.
fn in_any_order(steps: &[Step]) -> Option<Step> {
    let orders: &[&[usize]] = match steps.len() {
        2 => &[&[0, 1], &[1, 0]],
        3 => &[&[0, 1, 2], &[0, 2, 1], &[1, 0, 2], &[1, 2, 0], &[2, 0, 1], &[2, 1, 0]],
        _ => return None,
    };
    let ordered =
        |order: &&[usize]| Step::Steps(order.iter().map(|&at| steps[at].clone()).collect());
    Some(Step::OneOf(orders.iter().map(ordered).collect()))
}

impl Parser<'_> {
    /// `during that attack, perform a trigger check 2 times on the trigger step`
    pub(super) fn checking_again(&mut self) -> Option<Vec<Step>> {
        let mut changes = Vec::new();
        if self.eat("during that|this attack ?,") {
            changes = self
                .after("this card get", |p| p.gains().filter(|_| p.eat(", and")))
                .unwrap_or_default();
        }
        self.want("perform ?1 trigger check")?;
        let Amount::Number(checks @ 2..) = self.rounds()? else { return None };
        self.want("on|in|during ?its trigger step")?;
        let more = vec![Change::Checks(Amount::Number(checks - 1))];
        let gift = (!changes.is_empty()).then_some(Step::GiveUntil(
            Duration::Attack,
            Cards::This,
            changes,
        ));
        let mut steps: Vec<Step> = gift
            .into_iter()
            .chain([Step::GiveUntil(Duration::Attack, Cards::Attacker, more)])
            .collect();
        if checks == 2 && self.eat(". if performed 2 time ,") {
            // It waits until both checks are over. With the attacker gone, there is only one.
            let checked = Trigger::Checked(Cards::My(Zone::Resolution, Vec::new()));
            let later = Ability::new(Kind::Auto(Trigger::While(
                Box::new(checked),
                exists(Cards::Attacker),
            )));
            steps.push(Step::Later(
                Duration::Attack,
                Box::new(Ability { steps: self.clause()?, ..later }),
            ));
        }
        Some(steps)
    }

    /// `perform the 【STANDBY】 effect`, `perform the following action 2 times`.
    pub(super) fn performing(&mut self) -> Option<Vec<Step>> {
        self.verb("perform")?;
        if let Some(icon) = self.icon() {
            return self.eat("effect").then(|| vec![Step::Icon(icon)]);
        }
        if let Some(steps) = self.attempt(Self::performing_each) {
            return Some(steps);
        }
        self.want("following action|effect")?;
        let rounds =
            self.attempt(|p| Some((p.eat("up to"), p.rounds().or_else(|| p.for_each_of())?)));
        let (steps, may_repeat) = self.read_ahead("<", |p| {
            let steps = p.quoted_action()?;
            Some((
                steps,
                p.eat("you may perform|repeat that|this action as many time as you like|wish"),
            ))
        })?;
        Some(match (rounds, may_repeat) {
            (Some(_), true) => return None,
            (None, true) => {
                [steps.clone(), vec![Step::RepeatUpTo(Amount::Number(ANY_NUMBER), steps)]].concat()
            }
            (Some((true, rounds)), _) => vec![Step::RepeatUpTo(rounds, steps)],
            (Some((false, rounds)), _) => vec![Step::Repeat(rounds, steps)],
            (None, _) => steps,
        })
    }

    /// `perform the following 2 effects 1 time each in any order`
    fn performing_each(&mut self) -> Option<Vec<Step>> {
        let is_each = self.eat("each of");
        self.want("following ?2|3 effect|action|ability")?;
        let is_once = self.eat("1 time ?each") || self.eat("once each");
        let is_free = self.eat("in any order");
        (is_each || is_once || is_free || self.eat("in order")).then_some(())?;
        let options = self.options()?;
        if is_free { in_any_order(&options).map(|step| vec![step]) } else { Some(options) }
    }

    fn quoted_action(&mut self) -> Option<Vec<Step>> {
        // Whoever performs an action is its "you".
        let person = (self.state.is_opponent, self.state.is_after_may, self.state.is_everyone);
        let steps = self.quoted(|p| p.apart(Self::sentences));
        (self.state.is_opponent, self.state.is_after_may, self.state.is_everyone) = person;
        steps
    }

    fn options(&mut self) -> Option<Vec<Step>> {
        let options = self.read_ahead("<", |p| p.several("?,", Self::quoted_action))?;
        (options.len() > 1).then(|| options.into_iter().map(as_one).collect())
    }

    pub(super) fn choosing_an_effect(&mut self) -> Option<Vec<Step>> {
        if !self.eat("choose and perform 1 of following ?2|3|4 effect|action") {
            self.want("choose 1 of following ?2|3|4 effect|action|ability ?, and perform it")?;
        }
        Some(vec![Step::OneOf(self.options()?)])
    }

    pub(super) fn choosing_an_ability(&mut self) -> Option<Vec<Step>> {
        let cards =
            match self.after("choose 1 of ?2|3|4 following ?2|3|4 ability ?, and", Self::card) {
                Some(cards) => self.want("get that|chosen ability").map(|()| cards)?,
                None => {
                    self.card().filter(|_| self.eat("get 1 of following ability of your choice"))?
                }
            };
        let duration = self.duration()?;
        let options = self.read_ahead("<", |p| p.several("?,", Self::granted))?;
        let give = |changes| give(duration, cards.clone(), changes);
        (options.len() > 1).then(|| vec![Step::OneOf(options.into_iter().map(give).collect())])
    }

    /// `if the level and color requirements are fulfilled, play it without paying the cost`
    pub(super) fn playing(&mut self) -> Option<Vec<Step>> {
        self.want("if level and color requirement is fulfilled , play it without paying cost")?;
        self.chosen().map(|cards| vec![Step::Play(cards)])
    }
}
