//! How clauses combine: "if", "you may", "for each", and how far each reaches.

use super::cards::{not, only};
use super::deeds::test_of_doing;
use super::parser::{Noted, Noun, Parser};
use crate::games::weiss::cards::{
    Ability, Amount, Cards, Condition, Cost, Duration, Kind, Phase, Step, Trigger, Who,
};

pub(super) fn as_one(mut steps: Vec<Step>) -> Step {
    if steps.len() == 1 { steps.remove(0) } else { Step::Steps(steps) }
}

pub(super) fn when(condition: Condition, then: Vec<Step>, otherwise: Option<Vec<Step>>) -> Step {
    Step::If(condition, Box::new(as_one(then)), otherwise.map(as_one).map(Box::new))
}

/// In "if 2 or more, A, and if 1 or less, B", B may be meant for after A, or for in its place.
fn holds_its_opposite(condition: &Condition, then: &[Step]) -> bool {
    use Condition::{Any, AtLeast, AtMost, In};
    then.iter().any(|step| match (condition, step) {
        (AtLeast(a, _), Step::If(AtMost(b, _), ..))
        | (AtMost(a, _), Step::If(AtLeast(b, _), ..)) => a == b,
        // The same goes for "if you put it here, A. If you put it there, B".
        (Any(a, here), Step::If(Any(b, there), ..)) => {
            a == b && matches!((&here[..], &there[..]), ([In(x)], [In(y)]) if x != y)
        }
        _ => false,
    })
}

impl Parser<'_> {
    /// All that is left of the text.
    pub(super) fn sentences(&mut self) -> Option<Vec<Step>> {
        let mut steps = self.sentence()?;
        while !self.is_at_end() {
            steps.extend(self.sentence()?);
        }
        Some(steps)
    }

    pub(super) fn sentence(&mut self) -> Option<Vec<Step>> {
        let state = &mut self.state;
        (state.duration, state.is_opponent, state.is_after_may) = (None, false, false);
        (state.is_everyone, state.is_governed) = (false, false);
        let _ = self.eat("then|afterwards ?,") || self.eat("after that ,");
        if self.state.cost.is_empty() {
            self.state.cost = self.attempt(Self::cost).unwrap_or_default();
        }
        self.rest_of_sentence()
    }

    fn rest_of_sentence(&mut self) -> Option<Vec<Step>> {
        let mut steps = Vec::new();
        loop {
            if let Some(duration) = self.attempt(|p| p.duration().filter(|_| p.eat("?,"))) {
                self.state.duration = Some(duration);
            }
            let governing = [
                Self::paying,
                Self::paying_again,
                Self::conditional,
                Self::optional,
                Self::offered_to_opponent,
                Self::for_each,
                Self::delayed,
            ];
            if let Some(rest) = self.first(&governing) {
                return Some([steps, rest].concat());
            }
            let latest = self.mentions_of(&[Noun::Card, Noun::Batch]);
            let clause =
                self.first(&[Self::clause, Self::by_opponent, Self::by_everyone, |p| {
                    p.after("you", Self::clause)
                }])?;
            let moves_nothing = |step: &Step| {
                matches!(
                    step,
                    Step::Shuffle
                        | Step::Choose(..)
                        | Step::Also(_)
                        | Step::Gather(_)
                        | Step::ChooseUpTo(..)
                        | Step::Give(..)
                        | Step::GiveUntil(..)
                )
            };
            if latest == self.mentions_of(&[Noun::Card, Noun::Batch])
                && !clause.iter().all(moves_nothing)
            {
                self.forget(|cards| *cards == Cards::Moved);
            }
            self.note_moves(&clause);
            steps.extend(clause);
            self.state.did = test_of_doing(&steps);
            self.mention(Noun::Deed, Cards::This);
            self.eat("afterwards");
            if self.end_sentence() {
                return Some(steps);
            }
            if self.sees(", ?and otherwise") {
                return self.state.is_governed.then_some(steps);
            }
            self.joiner()?;
        }
    }

    pub(super) fn joiner(&mut self) -> Option<()> {
        (self.eat(", ?and ?then") || self.eat("and ?then") || self.eat("then")).then_some(())
    }

    /// The rest of the sentence, and the sentences after it that refer to something in it.
    pub(super) fn governed(&mut self) -> Option<Vec<Step>> {
        self.perhaps(|p, first| {
            let mut steps = p.rest_of_sentence()?;
            while let Some(more) = p.referring(first, Self::sentence) {
                steps.extend(more);
            }
            Some(steps)
        })
    }

    /// The cost that has been waiting for the text to say when it is paid.
    fn take_cost(&mut self) -> Option<Vec<Cost>> {
        let cost = Some(std::mem::take(&mut self.state.cost)).filter(|cost| !cost.is_empty())?;
        let mills = cost.iter().any(|part| matches!(part, Cost::Mill(_)));
        self.forget(|cards| *cards == Cards::Moved || mills && *cards == Cards::Seen);
        if cost.iter().any(|part| matches!(part, Cost::Choose(..) | Cost::Steps(_))) {
            self.forget(|cards| matches!(cards, Cards::Chosen | Cards::Earlier));
        }
        self.state.sent_to.clear();
        self.state.paid.clone_from(&cost);
        Some(cost)
    }

    /// `you may pay the cost. If you do, ...`, which governs the rest of an ability.
    fn paying(&mut self) -> Option<Vec<Step>> {
        self.want("you may pay ?that cost .|, if")?;
        let other = self.state.other_cost.take();
        let mut steps = vec![Step::Pay(self.take_cost()?)];
        steps.extend(other.map(|cost| when(not(Condition::Did), vec![Step::Pay(cost)], None)));
        if self.eat("?you ?do not ?,") {
            steps.push(when(not(Condition::Did), self.governed()?, None));
            return Some(steps);
        }
        (self.eat("you do ?so ?,") || self.eat("you paid cost ,") || self.eat("so ,"))
            .then_some(())?;
        let then = match self.is_event {
            true => self.governed()?,
            false => self.perhaps(|p, _| {
                let mut steps = p.sentence()?;
                steps.extend(std::iter::from_fn(|| p.attempt(Self::sentence)).flatten());
                Some(steps)
            })?,
        };
        let otherwise = self.after("if you do not ?pay ?cost ,", Self::governed);
        steps.push(when(Condition::Did, then, otherwise));
        Some(steps)
    }

    /// `you may pay the cost up to 5 times.`, which governs the rest of an ability.
    fn paying_again(&mut self) -> Option<Vec<Step>> {
        let most = self.after("you may pay cost up to", Self::rounds).filter(|_| self.eat("."))?;
        let one_more =
            Step::Note(Amount::Plus(Box::new(Amount::Noted), Box::new(Amount::Number(1))));
        let round = vec![Step::Pay(self.take_cost()?), when(Condition::Did, vec![one_more], None)];
        self.state.noted = Some(Noted::Payments);
        Some(
            [vec![Step::Note(Amount::Number(0)), Step::Repeat(most, round)], self.sentences()?]
                .concat(),
        )
    }

    fn conditional(&mut self) -> Option<Vec<Step>> {
        let is_leading = self.at() > 0 && self.at() == self.state.trigger_end;
        let condition = self.if_clause()?;
        self.state.is_governed = true;
        let mut then = self.governed().filter(|then| !holds_its_opposite(&condition, then))?;
        // What comes "then" or "afterwards" is as much under an AUTO's opening "if" as what it follows.
        if is_leading
            && (self.sees("then") || self.peek_in_sentence(|p| p.want("afterwards")).is_some())
        {
            then.extend(self.perhaps(|p, _| p.sentences())?);
        }
        self.state.is_governed = false;
        let goes_on = !self.follows(".");
        let is_else = self.eat("?, ?and otherwise ?,")
            || self.eat("if ?it ?is not ,")
            || self.eat("if there is none ,");
        let otherwise = if is_else { Some(self.governed()?) } else { None };
        // In "if A, B, otherwise C, and D", D may be meant in both cases.
        let is_unclear = goes_on && otherwise.as_ref().is_some_and(|it| it.len() > then.len());
        (!is_unclear).then(|| vec![when(condition, then, otherwise)])
    }

    fn optional(&mut self) -> Option<Vec<Step>> {
        self.want("you may|can")?;
        self.state.is_governed = false;
        let mut steps = self.governed()?;
        let Some(otherwise) = self.after("if you do not ,", Self::governed) else {
            return Some(vec![Step::May(steps)]);
        };
        // To decline is not to do it either, so the test must come after the offer.
        let then = steps.pop_if(|last| matches!(last, Step::If(Condition::Did, _, None)));
        (test_of_doing(&steps)? == Condition::Did).then_some(())?;
        let test = match then {
            Some(Step::If(_, then, _)) => when(Condition::Did, vec![*then], Some(otherwise)),
            _ => when(not(Condition::Did), otherwise, None),
        };
        Some(vec![Step::May(steps), test])
    }

    /// `for each climax revealed among those cards, ...`
    fn for_each(&mut self) -> Option<Vec<Step>> {
        let times = self.attempt(|p| p.for_each_of().filter(|_| p.eat(","))).or_else(|| {
            // With no place, they are among the cards that were just turned up.
            let kind = self.after("for each", Self::kind).filter(|_| self.eat(","))?;
            let batch = self.recall(&[Noun::Batch])?;
            Some(Amount::Count(Box::new(only(batch, kind.tests))))
        })?;
        Some(vec![Step::Repeat(times, self.governed()?)])
    }

    /// When a delayed effect comes: each trigger that it waits for in turn, and for how long.
    fn delay(&mut self) -> Option<Vec<(Duration, Trigger)>> {
        let ends = |who| Trigger::Begins(who, Phase::End);
        let after = |who| {
            vec![
                (Duration::Game, Trigger::Begins(who, Phase::Stand)),
                (Duration::Turn, ends(Who::Anyone)),
            ]
        };
        let known = [
            ("at end of ?this turn", vec![(Duration::Turn, ends(Who::Anyone))]),
            ("at end of your turn", vec![(Duration::Game, ends(Who::Me))]),
            (
                "at end of this card's attack",
                vec![(Duration::Attack, Trigger::AttackEnds(Cards::This))],
            ),
            ("at end of your opponent's next turn", after(Who::Opponent)),
            ("at end of next turn", after(Who::Anyone)),
            (
                "at beginning of your next turn",
                vec![(Duration::Game, Trigger::Begins(Who::Me, Phase::Stand))],
            ),
        ];
        self.pick(&known).or_else(|| {
            self.want("at beginning of")?;
            let who = self.owner().unwrap_or(Who::Anyone);
            self.eat("next");
            Some(vec![(Duration::Game, Trigger::Begins(who, self.phase()?))])
        })
    }

    /// `at the end of the turn, ...`
    fn delayed(&mut self) -> Option<Vec<Step>> {
        let delay = self.delay().filter(|_| self.eat(","))?;
        // Of all that was mentioned, only the latest choice is kept for the later ability.
        let later = |p: &mut Self| {
            p.forget(|cards| *cards != Cards::Chosen);
            (p.state.buried, p.state.sent_to, p.state.noted, p.state.tested) = Default::default();
            p.governed()
        };
        let (keep, mut steps) = self.attempt(later).map(|steps| (None, steps)).or_else(|| {
            let (noun, cards) = self.latest()?;
            self.recall(&[noun]);
            self.mention_choice(if noun == Noun::Batch { Noun::Character } else { noun });
            Some((Some(Step::Keep(cards)), later(self)?))
        })?;
        for (duration, trigger) in delay.into_iter().rev() {
            steps = vec![Step::Later(
                duration,
                Box::new(Ability { steps, ..Ability::new(Kind::Auto(trigger)) }),
            )];
        }
        Some(keep.into_iter().chain(steps).collect())
    }
}
