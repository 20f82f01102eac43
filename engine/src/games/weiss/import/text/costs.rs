//! Costs in square brackets.

use super::cards::{Group, only};
use super::parser::Parser;
use super::tokens::Token;
use crate::games::weiss::cards::{Amount, Cards, Cost, To, Who, Zone};

impl Parser<'_> {
    /// `[(1) Put a card from your hand into your waiting room & 【REST】 this card]`
    pub(super) fn cost(&mut self) -> Option<Vec<Cost>> {
        self.want("[")?;
        // Some cards have lost the parentheses of their stock.
        let stock = self.token(|token| match token {
            Token::Stock(stock) | Token::Number(stock) => Some(Cost::Stock(*stock)),
            _ => None,
        });
        let part = |p: &mut Self| {
            p.eat("?, ?&|and");
            p.attempt(Self::resting)
                .or_else(|| p.first(&[Self::sending, Self::revealing]).map(|it| vec![it]))
        };
        let parts = std::iter::from_fn(|| self.attempt(part)).flatten();
        let cost: Vec<Cost> = stock.into_iter().chain(parts).collect();
        (self.eat("?. ]") && !cost.is_empty()).then_some(cost)
    }

    /// So many of the payer's own cards. Without a place, they are on the stage.
    fn own_cards(&mut self) -> Option<(i32, Cards)> {
        if self.eat("this") {
            let state = Vec::from_iter(self.adjective());
            self.want("card")?;
            if let Some(zone) = self.after("from|in your", Self::zone) {
                self.state.zone = Some(zone).filter(|&zone| zone != Zone::Stage);
            }
            return Some((1, only(Cards::This, state)));
        }
        if let Some(pile) = self.attempt(Self::end_of_pile) {
            let (Cards::Top(Who::Me, _, Amount::Number(number))
            | Cards::Bottom(Who::Me, _, Amount::Number(number))) = pile
            else {
                return None;
            };
            return Some((number, pile));
        }
        let number = self.number().unwrap_or(1);
        Some((number, self.after("?of", Self::group).filter(Group::has_place)?.of(Who::Me)?))
    }

    fn resting(&mut self) -> Option<Vec<Cost>> {
        let rested = self.after("#rest", |p| p.several("and", Self::own_cards))?;
        self.eat("from #stand");
        Some(rested.into_iter().map(|(number, cards)| Cost::Rest(number, cards)).collect())
    }

    fn sending(&mut self) -> Option<Cost> {
        let (number, cards) = self.after("put|return", Self::own_cards)?;
        Some(match (cards, self.destination()?) {
            (Cards::My(Zone::Hand, tests), To::WaitingRoom) => Cost::Discard(number, tests),
            (Cards::Top(_, Zone::Deck, _), To::WaitingRoom) => Cost::Mill(number),
            (cards, To::Deck) => {
                self.want("?,|. ?&|and shuffle your deck ?afterwards")?;
                Cost::Send(number, cards, To::Deck)
            }
            (cards, to) => Cost::Send(number, cards, to),
        })
    }

    fn revealing(&mut self) -> Option<Cost> {
        let (number, cards) = self.after("reveal", Self::own_cards)?;
        self.eat("to your opponent");
        matches!(cards, Cards::My(Zone::Hand, _)).then_some(Cost::Reveal(number, cards))
    }
}
