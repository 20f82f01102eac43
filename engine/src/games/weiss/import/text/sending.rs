//! The clauses that put cards somewhere, move them or exchange them.

use super::cards::{Group, among, not, only, together};
use super::clauses::{ONE, is_milling, noun_of_pile};
use super::parser::{Noun, Parser};
use super::sentences::{as_one, when};
use crate::games::weiss::cards::{
    Ability, Cards, Condition, Duration, Kind, Phase, Slots, Step, To, Trigger, Who, Zone,
};

fn one_of(mut steps: Vec<Step>) -> Step {
    if steps.len() == 1 { steps.remove(0) } else { Step::OneOf(steps) }
}

impl Parser<'_> {
    pub(super) fn flipping(&mut self) -> Option<Vec<Step>> {
        let Cards::Top(Who::Me, Zone::Deck, amount) =
            self.after("flip|reveal ?over", Self::end_of_pile)?
        else {
            return None;
        };
        self.want("?, and put them|it into|in")?;
        self.owner().filter(|&owner| owner == Who::Me && self.eat("waiting-room"))?;
        self.mention_anew(if amount == ONE { Noun::Card } else { Noun::Batch }, Cards::Seen);
        Some(vec![Step::Flip(amount)])
    }

    /// Cards that were looked at are still on the deck, and need no step to stay there.
    pub(super) fn leaving_on_top(&mut self) -> Option<Vec<Step>> {
        self.verb("put|return")?;
        (self.card()? == Cards::Seen).then_some(())?;
        let mut others = Vec::new();
        if self.eat("to its original place|put") {
            return Some(Vec::new());
        } else if let Some([top, bottom]) = self.attempt(Self::either_end) {
            others.push((top == To::DeckTop).then_some(bottom)?);
        } else {
            self.want("?back on|to|at top")?;
            self.attempt(|p| p.after("of", Self::owner).filter(|_| p.eat("deck")));
            if self.eat("in original|same order") {
                return Some(Vec::new());
            }
            others.push(self.after("or", Self::destination)?);
        }
        others.extend(self.after("or", Self::destination));
        let sends = others.into_iter().map(|to| Step::Send(Cards::Seen, to));
        Some(vec![Step::May(vec![one_of(sends.collect())])])
    }

    /// `put the top 3 cards of your deck or your opponent's deck into the waiting room`
    fn putting_from_a_pile(&mut self) -> Option<Vec<Step>> {
        let is_limit = self.eat("up to");
        let pile = self.end_of_pile()?;
        if let Cards::Top(Who::Me, Zone::Deck, amount) = &pile
            && self.eat("or your opponent's deck into waiting-room")
        {
            let theirs = Cards::Top(Who::Opponent, Zone::Deck, amount.clone());
            let sends = [pile, theirs].map(|it| self.send_from_pile(it, To::WaitingRoom, is_limit));
            return Some(vec![Step::OneOf(sends.into())]);
        }
        let to = self.destination()?;
        let other = self.attempt(|p| {
            let test = p.after(".", Self::if_clause)?;
            let other = p.after("you may put that card", Self::destination)?;
            p.after("instead of", Self::destination).filter(|it| *it == to).map(|_| (test, other))
        });
        let usual = self.send_from_pile(pile.clone(), to, is_limit);
        Some(vec![match other {
            Some((test, to)) => {
                let either =
                    Step::OneOf(vec![self.send_from_pile(pile, to, is_limit), usual.clone()]);
                when(test, vec![either], Some(vec![usual]))
            }
            None => usual,
        }])
    }

    pub(super) fn putting(&mut self) -> Option<Vec<Step>> {
        self.verb("put|return|add")?;
        if let Some(steps) = self.attempt(Self::putting_from_a_pile) {
            return Some(steps);
        }
        let mut steps = Vec::new();
        let known = |p: &mut Self| p.first(&[Self::known_cards, Self::every]);
        let mut cards = match self.several("and", known) {
            Some(parts) => together(parts),
            None => {
                steps.push(self.choice()?);
                Cards::Chosen
            }
        };
        if let Some(step) = self.attempt(|p| p.turning_over(&cards)) {
            return Some([steps, vec![step]].concat());
        }
        let mut places = match self.attempt(Self::either_end) {
            Some(ends) => ends.into(),
            None => self.destinations()?,
        };
        if let [To::Under(host) | To::UnderFaceUp(host)] = places.as_mut_slice() {
            if matches!(host, Cards::My(..)) {
                // Which character of several they go under is a choice of its own.
                (cards != Cards::Earlier && !matches!(cards, Cards::Both(_))).then_some(())?;
                steps.push(Step::Choose(ONE, std::mem::replace(host, Cards::Chosen)));
                self.mention_choice(Noun::Character);
                cards = if cards == Cards::Chosen { Cards::Earlier } else { cards };
            } else if cards == Cards::Chosen && *host == Cards::Chosen {
                // No card goes underneath itself, so "that character" was chosen before it.
                *host = self.recall_where(|_, cards| cards == Some(&Cards::Earlier))?;
            }
        }
        if let (Cards::Chosen, [to]) = (&cards, &places[..]) {
            self.mention(Noun::Sent(to.zone()), Cards::Chosen);
        }
        self.mention_if_this(&cards);
        if matches!(cards, Cards::My(..) | Cards::Their(..) | Cards::Markers(_)) {
            self.mention_anew(Noun::Batch, Cards::Moved);
        }
        if places.contains(&To::Deck) {
            self.mention(Noun::Search, Cards::This);
        }
        let sending = one_of(places.into_iter().map(|to| Step::Send(cards.clone(), to)).collect());
        if cards == Cards::Chosen && self.eat("at end of turn") {
            let later = Ability::new(Kind::Auto(Trigger::Begins(Who::Anyone, Phase::End)));
            steps.push(Step::Later(
                Duration::Turn,
                Box::new(Ability { steps: vec![sending], ..later }),
            ));
        } else {
            steps.push(sending);
        }
        steps.extend(self.eat("as defending character").then_some(Step::Defend(Cards::Moved)));
        Some(steps)
    }

    /// `into your hand or your stock`, `to your hand or put it into your stock`.
    fn destinations(&mut self) -> Option<Vec<To>> {
        let mut places = vec![self.destination()?];
        let other = |p: &mut Self| {
            let bare = [("your stock", To::Stock)];
            p.pick(&bare).or_else(|| p.after("?put ?it", Self::destination))
        };
        places.extend(std::iter::from_fn(|| self.after("or", other)));
        Some(places)
    }

    /// `face down`, with no place after it.
    fn turning_over(&mut self, cards: &Cards) -> Option<Step> {
        let step =
            self.pick(&[("face down", Step::TurnDown as fn(_) -> _), ("face up", Step::TurnUp)])?;
        (self.is_at_end() || self.sees(".|,")).then(|| step(cards.clone()))
    }

    /// `it`, `the rest`, `that character from their memory`.
    fn known_cards(&mut self) -> Option<Cards> {
        if self.eat("rest ?of ?those|them ?card") || self.eat("remaining card") {
            return self.the_rest();
        }
        let cards = self.after("?all ?of", Self::card)?;
        let zone = self.attempt(|p| {
            let is_from = p.pick(&[("from", true), ("in", false)])?;
            let zone = p.owner().and_then(|_| p.zone())?;
            (is_from || p.sees("on|onto|to")).then_some(zone)
        });
        Some(only(cards, Vec::from_iter(zone.map(Condition::In))))
    }

    fn send_from_pile(&mut self, pile: Cards, to: To, is_limit: bool) -> Step {
        let noun = noun_of_pile(&pile);
        let cards = if is_milling(&pile, &to) { Cards::Seen } else { Cards::Moved };
        let step = match (pile, to) {
            (pile, to) if is_limit => Step::SendUpTo(pile, to),
            (Cards::Top(Who::Me, Zone::Deck, amount), To::WaitingRoom) => Step::Mill(amount),
            (pile, to) => Step::Send(pile, to),
        };
        self.mention_anew(noun, cards);
        step
    }

    pub(super) fn moving(&mut self) -> Option<Vec<Step>> {
        let stands_first = self.eat("#stand and");
        let cards = self.after("move", Self::card)?;
        let slots = self.after("to", Self::slots).filter(|slots| slots.contains(&Slots::Open))?;
        let moving = match cards == Cards::This && self.state.zone.is_some() {
            true => Step::Send(cards.clone(), To::Stage(slots)),
            false => Step::Move(cards.clone(), slots),
        };
        let stand = (stands_first || self.eat("as #stand")).then_some(Step::Stand(cards));
        let swapping = self.attempt(|p| {
            p.want("?, or choose another|1 of your opponent's ?other character ?, and exchange them as #stand")?;
            let other = vec![not(among(Cards::Chosen))];
            let both = Cards::Both(vec![Cards::Earlier, Cards::Chosen]);
            p.forget(|cards| matches!(cards, Cards::Chosen | Cards::Earlier));
            Some(Step::Steps(vec![
                Step::Choose(ONE, Group { owner: Some(Who::Opponent), tests: other, ..Group::default() }.cards()),
                Step::Stand(both),
                Step::Exchange(Cards::Earlier, Cards::Chosen),
            ]))
        });
        let steps: Vec<Step> = stand.into_iter().chain([moving]).collect();
        Some(match swapping {
            Some(swapping) => vec![Step::OneOf(vec![as_one(steps), swapping])],
            None => steps,
        })
    }

    pub(super) fn exchanging(&mut self) -> Option<Vec<Step>> {
        let stands_first = self.eat("#stand and");
        self.verb("exchange|swap")?;
        let is_plural = self.sees("them");
        let cards = self.card()?;
        let is_defending =
            cards == Cards::Chosen && self.eat("with this card as defending character");
        let pair = match cards {
            Cards::Both(pair) => <[Cards; 2]>::try_from(pair).ok()?,
            Cards::Chosen if is_defending => [Cards::Chosen, Cards::This],
            Cards::Chosen if is_plural && self.state.chose_two => [Cards::Chosen, Cards::Chosen],
            Cards::Chosen if is_plural => {
                [self.recall_where(|_, it| it == Some(&Cards::Earlier))?, Cards::Chosen]
            }
            _ => return None,
        };
        let stand = (stands_first || self.eat("as #stand")).then(|| {
            Step::Stand(if pair[0] == pair[1] { Cards::Chosen } else { Cards::Both(pair.to_vec()) })
        });
        let [a, b] = pair;
        let defend = is_defending.then_some(Step::Defend(Cards::Chosen));
        Some(stand.into_iter().chain([Step::Exchange(a, b)]).chain(defend).collect())
    }
}
