//! Costs in square brackets.

use super::cards::{Group, only};
use super::choices::ANY_NUMBER;
use super::parser::Parser;
use super::tokens::Token;
use crate::games::weiss::cards::{Amount, Cards, Condition, Cost, Step, To, Who, Zone};

impl Parser<'_> {
    /// `[(1) Put a card from your hand into your waiting room & 【REST】 this card]`
    pub(super) fn cost(&mut self) -> Option<Vec<Cost>> {
        self.want("[")?;
        // Some cards have lost the parentheses of their stock.
        let stock = self.token(|token| match token {
            Token::Stock(stock) | Token::Number(stock) => Some(Cost::Stock(*stock)),
            _ => None,
        });
        let parts = std::iter::from_fn(|| self.after("?, ?&|and", Self::part_of_cost)).flatten();
        let mut cost: Vec<Cost> = stock.into_iter().chain(parts).collect();
        if cost.len() == 1 && self.state.may_cost_either {
            self.state.other_cost = self.after("or", Self::part_of_cost);
        }
        // A part that goes into the deck shuffles it anyway, but the rest of the cost comes first.
        let shuffle = Cost::Steps(vec![Step::Shuffle]);
        let shuffles = cost.iter().any(|part| matches!(part, Cost::Send(.., To::Deck)));
        (!shuffles || cost.contains(&shuffle)).then_some(())?;
        cost.retain(|part| !shuffles || *part != shuffle);
        (self.eat("?. ]") && !cost.is_empty()).then_some(cost)
    }

    fn part_of_cost(&mut self) -> Option<Vec<Cost>> {
        self.first(&[
            Self::resting,
            Self::sending,
            Self::sending_all,
            Self::revealing,
            Self::swapping,
            |p| {
                p.want("?. ?, shuffle your deck ?afterwards")
                    .map(|()| vec![Cost::Steps(vec![Step::Shuffle])])
            },
        ])
    }

    /// So many of the payer's own cards, and whether the text says where they are.
    fn some_cards(&mut self) -> Option<(i32, Group)> {
        let of = |number, cards| Some((number, Group { among: Some(cards), ..Group::default() }));
        if self.eat("this") {
            let state = Vec::from_iter(self.adjective());
            self.want("card|character")?;
            if let Some(zone) = self.after("from|in ?your", Self::zone) {
                self.state.zone = Some(zone).filter(|&zone| zone != Zone::Stage);
            }
            return of(1, only(Cards::This, state));
        }
        if let Some(pile) = self.attempt(Self::end_of_pile) {
            let (Cards::Top(Who::Me, _, Amount::Number(number))
            | Cards::Bottom(Who::Me, _, Amount::Number(number))) = pile
            else {
                return None;
            };
            return of(number, pile);
        }
        let number = self.number().unwrap_or(1);
        Some((number, self.after("?of", Self::group)?))
    }

    /// `1 "A" and 1 "B" from your hand`. A part with no place has that of the part after it.
    fn own_cards(&mut self, usual: Option<Zone>) -> Option<Vec<(i32, Cards)>> {
        let (parts, mut zone) = (self.several("and", Self::some_cards)?, usual);
        let parts = parts.into_iter().rev().map(|(number, mut group)| {
            if !group.has_place() {
                group.zone = Some(zone?);
            }
            zone = group.zone.or(self.state.zone).or(Some(Zone::Stage));
            Some((number, group.of(Who::Me)?))
        });
        let mut parts: Vec<_> = parts.collect::<Option<_>>()?;
        parts.reverse();
        Some(parts)
    }

    fn resting(&mut self) -> Option<Vec<Cost>> {
        let rested = self.after("#rest|rest", |p| p.own_cards(Some(Zone::Stage)))?;
        self.eat("from #stand");
        Some(rested.into_iter().map(|(number, cards)| Cost::Rest(number, cards)).collect())
    }

    fn sending(&mut self) -> Option<Vec<Cost>> {
        let is_choosing = self.pick(&[("put|return", false), ("choose", true)])?;
        let parts = self.own_cards(None)?;
        (!is_choosing || self.eat("and put it")).then_some(())?;
        if self
            .attempt(|p| {
                p.eat("from face up to");
                p.want("face down").filter(|()| p.sees("]|&"))
            })
            .is_some()
        {
            return Some(
                parts.into_iter().map(|(number, cards)| Cost::TurnDown(number, cards)).collect(),
            );
        }
        let (host, to) = self.place_to_pay_to()?;
        let sends = parts.into_iter().map(|(number, cards)| match (cards, to.clone()) {
            (Cards::My(Zone::Hand, tests), To::WaitingRoom) => Cost::Discard(number, tests),
            (Cards::Top(_, Zone::Deck, _), To::WaitingRoom) => Cost::Mill(number),
            (cards, to) => Cost::Send(number, cards, to),
        });
        Some(host.into_iter().chain(sends).collect())
    }

    /// A destination, and the choice of the character that it is under, if it needs one.
    fn place_to_pay_to(&mut self) -> Option<(Option<Cost>, To)> {
        let mut to = self.destination()?;
        let host = match &mut to {
            To::Under(host @ Cards::My(..)) | To::UnderFaceUp(host @ Cards::My(..)) => {
                let hosts = only(std::mem::replace(host, Cards::Chosen), vec![Condition::Other]);
                Some(Cost::Choose(1, hosts))
            }
            _ => None,
        };
        Some((host, to))
    }

    /// `put all cards in your hand into your waiting room`, which can be paid with none.
    fn sending_all(&mut self) -> Option<Vec<Cost>> {
        let cards = self.after("put", |p| p.sees("all").then(|| p.every())?)?;
        Some(vec![Cost::Steps(vec![Step::Send(cards, self.destination()?)])])
    }

    fn revealing(&mut self) -> Option<Vec<Cost>> {
        if let Some(group) = self.after("reveal any number of", Self::group) {
            let cards =
                Some(group.cards()).filter(|cards| matches!(cards, Cards::My(Zone::Hand, _)))?;
            let choice = Step::ChooseUpTo(Amount::Number(ANY_NUMBER), cards);
            return Some(vec![Cost::Steps(vec![choice, Step::Reveal(Cards::Chosen)])]);
        }
        let [(number, cards)] =
            <[_; 1]>::try_from(self.after("reveal", |p| p.own_cards(None))?).ok()?;
        self.eat("to your opponent");
        let is_this = cards == Cards::This && self.state.zone == Some(Zone::Hand);
        (is_this || matches!(cards, Cards::My(Zone::Hand, _))).then_some(())?;
        Some(match self.after("?, &|and put it", Self::destination) {
            None => vec![Cost::Reveal(number, cards)],
            Some(to) if is_this => vec![Cost::Reveal(1, cards.clone()), Cost::Send(1, cards, to)],
            Some(to) => {
                let steps = vec![Step::Reveal(Cards::Chosen), Step::Send(Cards::Chosen, to)];
                vec![Cost::Choose(number, cards), Cost::Steps(steps)]
            }
        })
    }

    /// `exchange a 【STAND】 character in your center stage and this card`
    fn swapping(&mut self) -> Option<Vec<Cost>> {
        let mut group =
            self.after("exchange 1", Self::group).filter(|it| it.zone == Some(Zone::Stage))?;
        self.want("and this card")?;
        group.tests.push(Condition::Other);
        let swap = Step::Exchange(Cards::Chosen, Cards::This);
        Some(vec![Cost::Choose(1, group.of(Who::Me)?), Cost::Steps(vec![swap])])
    }
}
