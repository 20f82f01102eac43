//! Numbers, X, and comparisons.

use super::parser::{Noun, Parser};
use crate::games::weiss::cards::{Amount, Cards, Condition, Who, Zone};

/// What can be read off a card.
type Measure = fn(Option<Box<Cards>>) -> Amount;

pub(super) fn count(cards: Cards) -> Amount {
    Amount::Count(Box::new(cards))
}

pub(super) fn times(a: Amount, b: Amount) -> Amount {
    match a {
        Amount::Number(1) => b,
        _ => Amount::Times(Box::new(a), Box::new(b)),
    }
}

fn measured(measure: Measure, cards: Cards) -> Amount {
    measure((cards != Cards::It).then(|| Box::new(cards)))
}

impl Parser<'_> {
    /// A number, or X as a later sentence defines it.
    pub(super) fn quantity(&mut self) -> Option<Amount> {
        if self.eat("same number of") {
            return self.recall(&[Noun::Batch]).map(count);
        }
        if !self.eat("x") {
            return self.number().map(Amount::Number);
        }
        self.read_ahead("x is|equals|=", |p| {
            p.want("x is|equals|= ?equal ?to")?;
            p.amount().filter(|_| p.sees(".") || p.is_at_end())
        })
    }

    /// `500 multiplied by that character's level`, `the level of that card +1`.
    fn amount(&mut self) -> Option<Amount> {
        let mut amount = self.factor()?;
        if self.eat("×|x|*|time") || self.eat("multiplied by") {
            amount = times(amount, self.factor()?);
        }
        let term = |p: &mut Self| p.number().map(Amount::Number).map(Box::new);
        if let Some(more) = self.after("+|plus", term) {
            amount = Amount::Plus(Box::new(amount), more);
        } else if let Some(less) = self.after("-|minus", term) {
            amount = Amount::Minus(Box::new(amount), less);
        }
        Some(amount)
    }

    pub(super) fn factor(&mut self) -> Option<Amount> {
        self.first(&[
            |p| p.number().map(Amount::Number),
            |p| {
                p.want("?total number of")?;
                let icon = p.icon();
                p.want(if icon.is_some() { "in trigger icon of" } else { "trigger icon" })?;
                Some(Amount::Icons(Box::new(p.counted()?), icon))
            },
            |p| p.after("?total number of", Self::counted).map(count),
            |p| {
                p.want("total")?;
                let measure = p.measure()?;
                p.after("of", Self::counted).map(|cards| measured(measure, cards))
            },
            |p| p.measure_of_card().map(|(measure, cards)| measured(measure, cards)),
            |p| {
                let level = match p.owner().filter(|_| p.eat("level"))? {
                    Who::Me => Cards::My(Zone::Level, Vec::new()),
                    _ => Cards::Their(Zone::Level, Vec::new()),
                };
                Some(count(level))
            },
        ])
    }

    fn counted(&mut self) -> Option<Cards> {
        self.first(&[
            |p| p.group().filter(|group| group.has_place()).map(|group| group.cards()),
            |p| p.place().map(|place| place.cards()),
            Self::batch,
        ])
    }

    fn measure(&mut self) -> Option<Measure> {
        self.pick(&[
            ("level", Amount::Level as Measure),
            ("cost", Amount::Cost),
            ("power", Amount::Power),
            ("soul", Amount::Soul),
        ])
    }

    /// `the level of that card`, `that character's soul`.
    pub(super) fn measure_of_card(&mut self) -> Option<(Measure, Cards)> {
        if let Some(measure) = self.measure() {
            return self.after("of", Self::card).map(|cards| (measure, cards));
        }
        let cards = if self.eat("this card's battle opponent's") {
            self.mention(Noun::Character, Cards::BattleOpponent);
            Cards::BattleOpponent
        } else if self.eat("this card's") {
            Cards::This
        } else if self.eat("that character's") {
            self.recall(&[Noun::Character])?
        } else if self.eat("revealed card's") {
            self.recall_where(|_, cards| cards == Some(&Cards::Seen))?
        } else {
            self.after("that card's", Self::that_card)?
        };
        Some((self.measure()?, cards))
    }

    /// `or more`, after a number.
    pub(super) fn bound(&mut self) -> Option<fn(Amount, Amount) -> Condition> {
        self.pick(&[
            ("or more|higher|greater|above", Condition::AtLeast as fn(_, _) -> _),
            ("or less|lower|fewer|below", Condition::AtMost),
        ])
    }

    /// What `amount` is said to be: `2 or more`, `3`, `higher than your level`.
    pub(super) fn comparison(&mut self, amount: Amount) -> Option<Condition> {
        let relation = self.pick(&[
            ("equal ?to or lower|less than", Condition::AtMost as fn(_, _) -> _),
            ("lower|less ?than or equal to", Condition::AtMost),
            ("equal ?to or higher|greater|more than", Condition::AtLeast),
            ("higher|greater|more ?than or equal to", Condition::AtLeast),
            ("higher|greater|more than", Condition::Above),
            ("lower|less than", Condition::Below),
            ("equal to", Condition::Equal),
        ]);
        if let Some(relation) = relation {
            return Some(relation(amount, self.amount()?));
        }
        let limit = self.quantity()?;
        Some(self.bound().unwrap_or(Condition::Equal)(amount, limit))
    }
}
