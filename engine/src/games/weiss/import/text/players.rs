//! What the opponent does, and what both players do.

use super::cards::not;
use super::deeds::test_of_doing;
use super::parser::{Noun, Parser};
use super::sentences::when;
use crate::games::weiss::cards::{Cards, Condition, Step, Who};

/// What a card gets or deals is the ability's doing, whoever acted before.
fn is_a_players(step: &Step) -> bool {
    !matches!(step, Step::Give(..) | Step::GiveUntil(..) | Step::Damage(..) | Step::Lasting(..))
}

impl Parser<'_> {
    /// The clauses of one player, as far as they go.
    fn deeds(&mut self) -> Option<Vec<Step>> {
        let deed = |p: &mut Self| p.clause().filter(|steps| steps.iter().all(is_a_players));
        let mut steps = self.attempt(deed)?;
        while let Some(more) = self.attempt(|p| p.joiner().and_then(|()| deed(p))) {
            steps.extend(more);
        }
        Some(steps)
    }

    /// `your opponent chooses a card in their hand, and puts it into their waiting room`.
    pub(super) fn by_opponent(&mut self) -> Option<Vec<Step>> {
        self.want("your opponent").filter(|()| !self.state.is_opponent)?;
        (self.state.is_opponent, self.state.is_after_may) =
            (true, self.eat("will") || self.sees("choose"));
        let steps = self.deeds()?;
        (self.state.is_opponent, self.state.is_after_may) = (false, false);
        Some(vec![Step::Opponent(steps)])
    }

    /// `all players put the top card of their deck into their waiting room`. The turn player goes first.
    pub(super) fn by_everyone(&mut self) -> Option<Vec<Step>> {
        self.want("all player").filter(|()| !self.state.is_opponent)?;
        let buried = self.state.buried.clone();
        (self.state.is_opponent, self.state.is_everyone) = (true, true);
        let steps = self.perhaps(|p, _| p.deeds())?;
        (self.state.is_opponent, self.state.is_everyone, self.state.buried) =
            (false, false, buried);
        let shows =
            matches!(steps[..], [Step::Mill(_) | Step::Flip(_) | Step::Reveal(Cards::Top(..))]);
        let (mine, theirs) = (Step::Steps(steps.clone()), Step::Opponent(steps));
        let order = |first: &Step, second: &Step| {
            let keep = shows.then_some(Step::Keep(Cards::Seen));
            [first.clone()].into_iter().chain(keep).chain([second.clone()]).collect()
        };
        let both =
            when(Condition::Turn(Who::Me), order(&mine, &theirs), Some(order(&theirs, &mine)));
        if !shows {
            return Some(vec![both]);
        }
        self.mention_choice(Noun::Search);
        self.mention_anew(Noun::Batch, Cards::Seen);
        self.state.saw_both = true;
        Some(vec![Step::Steps(vec![
            both,
            Step::Gather(Cards::Both(vec![Cards::Chosen, Cards::Seen])),
        ])])
    }

    /// `your opponent may ... If they do, ...`
    pub(super) fn offered_to_opponent(&mut self) -> Option<Vec<Step>> {
        self.want("your opponent may")?;
        (self.state.is_opponent, self.state.is_after_may) = (true, true);
        let mut otherwise = None;
        let steps = self.perhaps(|p, _| {
            let mut steps = p.several(", ?and", Self::clause)?.concat();
            p.end_sentence().then_some(())?;
            let did = test_of_doing(&steps).filter(|it| *it != Condition::WasCancelled);
            (p.state.is_opponent, p.state.is_after_may) = (false, false);
            if p.eat("if they do ,") || p.eat("if your opponent do ,") {
                // The opponent's opponent is the ability's master again.
                let then = p
                    .attempt(Self::going_on)
                    .or_else(|| Some(vec![Step::Opponent(p.governed()?)]))?;
                steps.push(when(did?, then, None));
            } else if p.eat("if your opponent do not ,") {
                otherwise =
                    Some(when(not(did.filter(|it| *it == Condition::Did)?), p.governed()?, None));
            }
            Some(steps)
        })?;
        Some([Step::Opponent(vec![Step::May(steps)])].into_iter().chain(otherwise).collect())
    }

    /// `they choose a card in their hand, and put it into their waiting room.`
    fn going_on(&mut self) -> Option<Vec<Step>> {
        self.want("they")?;
        (self.state.is_opponent, self.state.is_everyone) = (true, true);
        let steps = self.deeds().filter(|_| self.end_sentence());
        (self.state.is_opponent, self.state.is_everyone) = (false, false);
        steps
    }
}
