//! How clauses combine: "if", "you may", "for each", and how far each reaches.

use super::amounts::count;
use super::cards::{Group, exists, not};
use super::clauses::is_milling;
use super::parser::{Noun, Parser};
use crate::games::weiss::cards::{
    Ability, Amount, Cards, Condition, Cost, Duration, Kind, Phase, Step, To, Trigger, Who,
};

pub(super) fn as_one(mut steps: Vec<Step>) -> Step {
    if steps.len() == 1 { steps.remove(0) } else { Step::Steps(steps) }
}

fn when(condition: Condition, then: Vec<Step>, otherwise: Option<Vec<Step>>) -> Step {
    Step::If(condition, Box::new(as_one(then)), otherwise.map(as_one).map(Box::new))
}

/// The test for "if you do" after these steps. Doing only a part of a step does not count.
fn test_of_doing(steps: &[Step]) -> Option<Condition> {
    let all_moved = |amount: &Amount| match amount {
        Amount::Number(1) => Condition::Did,
        _ => Condition::AtLeast(count(Cards::Moved), amount.clone()),
    };
    Some(match steps {
        [.., Step::Choose(amount, _), Step::Send(Cards::Chosen, _)]
        | [.., Step::Draw(amount) | Step::Discard(amount) | Step::Mill(amount)]
        | [.., Step::Send(Cards::Top(.., amount) | Cards::Bottom(.., amount), _)] => {
            all_moved(amount)
        }
        [.., Step::Choose(Amount::Number(2..), _)]
        | [.., Step::Choose(Amount::Number(2..), _), _]
        | [.., Step::Send(Cards::Rest, _)] => {
            return None;
        }
        [.., Step::Damage(..)] => Condition::WasCancelled,
        [.., Step::Send(..) | Step::SendUpTo(..) | Step::DrawUpTo(_)]
        | [.., Step::Rest(_) | Step::Stand(_) | Step::Reverse(_) | Step::Move(..)] => {
            Condition::Did
        }
        [.., Step::Reveal(Cards::Chosen) | Step::Choose(..)] => exists(Cards::Chosen),
        [.., Step::Look(_) | Step::Reveal(Cards::Top(..))] => exists(Cards::Seen),
        [.., Step::Opponent(steps)] => return test_of_doing(steps),
        _ => return None,
    })
}

/// In "if 2 or more, A, and if 1 or less, B", B may be meant for after A, or for in its place.
fn holds_its_opposite(condition: &Condition, then: &[Step]) -> bool {
    use Condition::{AtLeast, AtMost};
    then.iter().any(|step| match (condition, step) {
        (AtLeast(a, _), Step::If(AtMost(b, _), ..))
        | (AtMost(a, _), Step::If(AtLeast(b, _), ..)) => a == b,
        _ => false,
    })
}

/// What a step puts into a waiting room.
fn buried_by(step: &Step) -> Vec<Cards> {
    match step {
        Step::Mill(_) | Step::Flip(_) => vec![Cards::Seen],
        Step::Send(cards, to) | Step::SendUpTo(cards, to) if is_milling(cards, to) => {
            vec![Cards::Seen]
        }
        Step::Send(cards @ (Cards::Chosen | Cards::Seen | Cards::Rest), To::WaitingRoom) => {
            vec![cards.clone()]
        }
        Step::Discard(_) | Step::Send(_, To::WaitingRoom) | Step::SendUpTo(_, To::WaitingRoom) => {
            vec![Cards::Moved]
        }
        Step::Opponent(steps) | Step::May(steps) | Step::OneOf(steps) => {
            steps.iter().flat_map(buried_by).collect()
        }
        _ => Vec::new(),
    }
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
        (self.state.duration, self.state.is_opponent, self.state.is_after_may) =
            (None, false, false);
        self.eat("then|afterwards ?,");
        self.rest_of_sentence()
    }

    fn rest_of_sentence(&mut self) -> Option<Vec<Step>> {
        let mut steps = Vec::new();
        loop {
            if let Some(duration) = self.attempt(|p| p.duration().filter(|_| p.eat("?,"))) {
                self.state.duration = Some(duration);
            }
            let governing =
                [Self::paying, Self::conditional, Self::optional, Self::for_each, Self::delayed];
            if let Some(rest) = self.first(&governing) {
                return Some([steps, rest].concat());
            }
            let latest = self.mentions_of(&[Noun::Card, Noun::Batch]);
            let clause = self.attempt(Self::clause).or_else(|| self.attempt(Self::by_opponent))?;
            let moves_nothing = |step: &Step| {
                matches!(
                    step,
                    Step::Shuffle
                        | Step::Choose(..)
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
            self.state.buried.extend(clause.iter().flat_map(buried_by).map(Some));
            steps.extend(clause);
            self.state.did = test_of_doing(&steps);
            self.mention(Noun::Deed, Cards::This);
            if self.end_sentence() {
                return Some(steps);
            }
            self.joiner()?;
        }
    }

    fn joiner(&mut self) -> Option<()> {
        (self.eat(", ?and ?then") || self.eat("and ?then") || self.eat("then")).then_some(())
    }

    /// `your opponent chooses a card in their hand, and puts it into their waiting room`.
    fn by_opponent(&mut self) -> Option<Vec<Step>> {
        self.want("your opponent").filter(|()| !self.state.is_opponent)?;
        self.state.is_opponent = true;
        let mut steps = self.clause()?;
        while let Some(more) = self.attempt(|p| p.joiner().and_then(|()| p.clause())) {
            steps.extend(more);
        }
        self.state.is_opponent = false;
        // What a card gets or deals is the ability's doing, whoever acted before.
        let is_theirs = |step: &Step| {
            !matches!(
                step,
                Step::Give(..) | Step::GiveUntil(..) | Step::Damage(..) | Step::Lasting(..)
            )
        };
        steps.iter().all(is_theirs).then(|| vec![Step::Opponent(steps)])
    }

    /// The rest of the sentence, and the sentences after it that refer to something in it.
    fn governed(&mut self) -> Option<Vec<Step>> {
        self.perhaps(|p, first| {
            let mut steps = p.rest_of_sentence()?;
            while let Some(more) = p.referring(first, Self::sentence) {
                steps.extend(more);
            }
            Some(steps)
        })
    }

    /// `you may pay the cost. If you do, ...`, which governs the rest of an ability.
    fn paying(&mut self) -> Option<Vec<Step>> {
        self.want("you may pay ?that cost . if you")?;
        let cost = Some(std::mem::take(&mut self.state.cost)).filter(|cost| !cost.is_empty())?;
        let mills = cost.iter().any(|part| matches!(part, Cost::Mill(_)));
        self.forget(|cards| *cards == Cards::Moved || mills && *cards == Cards::Seen);
        if self.eat("do not ?,") {
            return Some(vec![Step::Pay(cost), when(not(Condition::Did), self.governed()?, None)]);
        }
        (self.eat("do ?so ?,") || self.eat("paid cost ,")).then_some(())?;
        let then = match self.is_event {
            true => self.governed()?,
            false => self.perhaps(|p, _| {
                let mut steps = p.sentence()?;
                steps.extend(std::iter::from_fn(|| p.attempt(Self::sentence)).flatten());
                Some(steps)
            })?,
        };
        let otherwise = self.after("if you do not ,", Self::governed);
        Some(vec![Step::Pay(cost), when(Condition::Did, then, otherwise)])
    }

    fn conditional(&mut self) -> Option<Vec<Step>> {
        let condition = self.if_clause()?;
        let then = self.governed().filter(|then| !holds_its_opposite(&condition, then))?;
        let is_else = self.eat("otherwise ?,") || self.eat("if ?it ?is not ,");
        let otherwise = if is_else { Some(self.governed()?) } else { None };
        Some(vec![when(condition, then, otherwise)])
    }

    fn optional(&mut self) -> Option<Vec<Step>> {
        if self.eat("you may") {
            return Some(vec![Step::May(self.governed()?)]);
        }
        self.want("your opponent may")?;
        (self.state.is_opponent, self.state.is_after_may) = (true, true);
        let steps = self.perhaps(|p, _| {
            let mut steps = p.several(", ?and", Self::clause)?.concat();
            p.end_sentence().then_some(())?;
            if p.eat("if they do ,") || p.eat("if your opponent do ,") {
                (p.state.is_opponent, p.state.is_after_may) = (false, false);
                // The opponent's opponent is the ability's master again.
                let then = vec![Step::Opponent(p.governed()?)];
                steps.push(when(
                    test_of_doing(&steps).filter(|it| *it != Condition::WasCancelled)?,
                    then,
                    None,
                ));
            }
            Some(steps)
        })?;
        Some(vec![Step::Opponent(vec![Step::May(steps)])])
    }

    /// `for each climax revealed among those cards, ...`
    fn for_each(&mut self) -> Option<Vec<Step>> {
        let each = self.after("for each ?of", Self::group).filter(Group::has_place)?;
        self.want(",")?;
        Some(vec![Step::Repeat(count(each.cards()), self.governed()?)])
    }

    /// `at the end of the turn, ...`
    fn delayed(&mut self) -> Option<Vec<Step>> {
        let (duration, who, phase) = if self.eat("at end of ?this turn") {
            (Duration::Turn, Who::Anyone, Phase::End)
        } else {
            self.want("at beginning of")?;
            let who = self.owner().unwrap_or(Who::Anyone);
            self.eat("next");
            (Duration::Game, who, self.phase()?)
        };
        self.want(",")?;
        // Of all that was mentioned, only the latest choice is kept for the later ability.
        self.forget(|cards| *cards != Cards::Chosen);
        let mut later = Ability::new(Kind::Auto(Trigger::Begins(who, phase)));
        later.steps = self.governed()?;
        Some(vec![Step::Later(duration, Box::new(later))])
    }
}
