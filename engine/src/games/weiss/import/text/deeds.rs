//! "If you do", and its kin that ask after the steps before.

use super::amounts::count;
use super::cards::{any, exists};
use super::clauses::is_milling;
use super::parser::{Noted, Noun, Parser};
use crate::games::weiss::cards::{Amount, Cards, Condition, Step, To, Zone};

/// The test for "if you do" after these steps. Doing only a part of a step does not count.
pub(super) fn test_of_doing(steps: &[Step]) -> Option<Condition> {
    let all = |cards, amount: &Amount| match amount {
        Amount::Number(1) => Condition::Did,
        _ => Condition::AtLeast(count(cards), amount.clone()),
    };
    Some(match steps {
        [.., Step::Choose(amount, _), Step::Send(Cards::Chosen, _)]
        | [.., Step::Draw(amount) | Step::Discard(amount) | Step::Mill(amount)]
        | [.., Step::Send(Cards::Top(.., amount) | Cards::Bottom(.., amount), _)] => {
            all(Cards::Moved, amount)
        }
        [.., Step::Choose(amount, Cards::My(_, tests)), Step::Rest(Cards::Chosen)]
            if tests.contains(&Condition::Standing) =>
        {
            all(Cards::Chosen, amount)
        }
        [.., Step::Also(last), Step::Send(Cards::Chosen, _)] => {
            let choices = &steps[..steps.len() - 1];
            let first = choices.iter().rposition(|step| !matches!(step, Step::Also(_)))?;
            let is_single = |step: &Step| matches!(step, Step::Choose(Amount::Number(1), _));
            (is_single(last) && is_single(&choices[first]) && choices.len() == first + 2)
                .then_some(())?;
            all(Cards::Moved, &Amount::Number(2))
        }
        [.., Step::Choose(Amount::Number(2..), _) | Step::Also(_)]
        | [.., Step::Choose(Amount::Number(2..), _) | Step::Also(_), _]
        | [.., Step::Send(Cards::Rest, _)] => {
            return None;
        }
        [.., Step::Damage(..)] => Condition::WasCancelled,
        [.., Step::Send(..) | Step::SendUpTo(..) | Step::DrawUpTo(_) | Step::TurnDown(_)]
        | [.., Step::Rest(_) | Step::Stand(_) | Step::Reverse(_) | Step::Move(..)]
        | [.., Step::Give(..) | Step::GiveUntil(..) | Step::Exchange(..)]
        | [.., Step::Reveal(Cards::My(Zone::Hand, _))] => Condition::Did,
        [.., Step::Reveal(Cards::Chosen) | Step::Choose(..)] => exists(Cards::Chosen),
        [.., Step::Look(_) | Step::Reveal(Cards::Top(..))] => exists(Cards::Seen),
        [.., Step::Opponent(steps)] => return test_of_doing(steps),
        _ => return None,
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
            // Once they are sent, there is no rest.
            vec![if *cards == Cards::Rest { Cards::Moved } else { cards.clone() }]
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

/// The zones that `moved` may be in after a step, if the step changes it. None, if that is unknown.
fn destinations(step: &Step) -> Option<Vec<Zone>> {
    match step {
        Step::Send(_, to) | Step::SendUpTo(_, to) => Some(vec![to.zone()]),
        Step::Draw(_) | Step::DrawUpTo(_) => Some(vec![Zone::Hand]),
        Step::Discard(_) | Step::Mill(_) | Step::Flip(_) => Some(vec![Zone::WaitingRoom]),
        Step::OneOf(options) => {
            let sent =
                |option: &Step| if let Step::Send(_, to) = option { Some(to.zone()) } else { None };
            Some(options.iter().map(sent).collect::<Option<_>>().unwrap_or_default())
        }
        Step::Opponent(steps) => steps.iter().rev().find_map(destinations),
        Step::Steps(_)
        | Step::May(_)
        | Step::If(..)
        | Step::Repeat(..)
        | Step::RepeatUpTo(..)
        | Step::Pay(_)
        | Step::Icon(_)
        | Step::Play(_) => Some(Vec::new()),
        _ => None,
    }
}

impl Parser<'_> {
    /// Notes what a clause has moved, for later words about it.
    pub(super) fn note_moves(&mut self, clause: &[Step]) {
        if let Some(zones) = clause.iter().rev().find_map(destinations) {
            self.state.sent_to = zones;
            for buried in &mut self.state.buried {
                buried.take_if(|buried| *buried == Cards::Moved);
            }
        }
        self.state.buried.extend(clause.iter().flat_map(buried_by).map(Some));
    }

    pub(super) fn having_done(&mut self) -> Option<Condition> {
        self.first(&[
            Self::having_seen,
            Self::having_put,
            Self::doing,
            Self::having_moved,
            Self::having_stocked,
        ])
    }

    fn having_seen(&mut self) -> Option<Condition> {
        if self.eat("you reveal|revealed 1 or more card") {
            return self.recall(&[Noun::Batch]).map(exists);
        }
        if self.eat("you declared|searched your deck") {
            self.recall(&[Noun::Search]);
            let is_deck = Condition::Equal(Amount::Noted, Amount::Number(1));
            return (self.state.noted == Some(Noted::Deck)).then_some(is_deck);
        }
        self.want("you searched|chose ?for")?;
        let chosen = count(self.chosen()?);
        self.comparison(chosen).filter(|_| self.eat("card|character"))
    }

    fn having_put(&mut self) -> Option<Condition> {
        let kind = self.after("you put 1 ?or ?more", Self::kind)?;
        let zone = self.after("into your", Self::zone)?;
        // Other steps may have come since, and a level-up may have taken the card away.
        self.recall(&[Noun::Sent(zone)]).map(|cards| any(cards, kind.tests))
    }

    /// `you returned 2 cards to your hand`, of the last step that moved any.
    fn having_moved(&mut self) -> Option<Condition> {
        self.want("you put|returned|placed|draw|drew")?;
        let number = if self.eat("it") || self.eat("this card") { 1 } else { self.number()? };
        self.eat("or more");
        self.eat("card|character");
        let named = self.attempt(Self::destination).map(|to| to.zone());
        let zone = named.or_else(|| self.after("on|in your", Self::zone));
        let zone = zone.or_else(|| self.eat("underneath this card").then_some(Zone::Markers));
        self.recall(&[Noun::Deed])?;
        match (&self.state.sent_to[..], zone) {
            ([only], zone) if zone.is_none_or(|zone| zone == *only) => {
                Some(Condition::AtLeast(count(Cards::Moved), Amount::Number(number)))
            }
            (several, Some(zone)) if several.contains(&zone) && number == 1 => {
                Some(any(Cards::Moved, vec![Condition::In(zone)]))
            }
            _ => None,
        }
    }

    /// `you put 1 card into your stock`, of a chosen card that had another place to go.
    fn having_stocked(&mut self) -> Option<Condition> {
        self.want("you put 1 card into your stock")?;
        let is_unrelated = self.state.sent_to == [Zone::WaitingRoom];
        self.chosen().filter(|_| is_unrelated).map(|it| any(it, vec![Condition::In(Zone::Stock)]))
    }

    fn doing(&mut self) -> Option<Condition> {
        let did = self.recall(&[Noun::Deed]).and(self.state.did.clone())?;
        let words: &[&str] = match did {
            Condition::WasCancelled => &["this|that damage is canceled"],
            Condition::AtLeast(_, Amount::Number(2)) if self.eat("you #rest 2 card|character") => {
                return Some(did);
            }
            _ => &["you|they do ?so", "your opponent do", "you drew 1 card"],
        };
        words.iter().any(|words| self.eat(words)).then_some(did)
    }
}
