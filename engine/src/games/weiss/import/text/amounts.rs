//! Numbers, X, and comparisons.

use super::cards::{Group, all_in, only};
use super::parser::{Noted, Noun, Parser};
use crate::games::weiss::cards::{Amount, Aspect, Cards, Condition, Cost, Step, To, Who, Zone};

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

pub(super) fn different(aspect: Aspect, cards: Cards) -> Amount {
    Amount::Different(aspect, Box::new(cards))
}

pub(super) fn level_of(player: Who) -> Amount {
    count(all_in(player, Zone::Level))
}

pub(super) fn measured(measure: Measure, cards: Cards) -> Amount {
    measure((cards != Cards::It).then(|| Box::new(cards)))
}

impl Parser<'_> {
    /// A number, or X as a later sentence defines it.
    pub(super) fn quantity(&mut self) -> Option<Amount> {
        if self.eat("same number of") || self.eat("1 equal number of") {
            let is_moved = !self.state.sent_to.is_empty() && self.mentions_of(&[Noun::Batch]) == 0;
            return if is_moved { Some(Cards::Moved) } else { self.recall(&[Noun::Batch]) }
                .map(count);
        }
        if !self.eat("x") {
            return self.number().map(Amount::Number);
        }
        self.definition(Self::cases)
    }

    /// What X is. That may differ by case: `X is equal to 2 if ..., otherwise it is equal to 1`.
    fn cases(&mut self) -> Option<Amount> {
        let cases = self.several(", ?and", |p| {
            let first = p.attempt(Self::if_clause);
            let is_else = p.eat("otherwise ?,");
            let is_named = p.eat("x|it is|equals|= ?equal|equals ?to");
            let amount = p.amount()?;
            let is_else = is_else || p.eat("if otherwise");
            let test = first.or_else(|| p.after("if", Self::alternatives));
            (is_named || is_else).then_some((test, is_else, amount))
        })?;
        let is_plain = |(index, (test, is_else, _)): (usize, &(Option<_>, bool, _))| {
            test.is_some() || cases.len() == 1 || *is_else && index + 1 == cases.len()
        };
        cases.iter().enumerate().all(is_plain).then_some(())?;
        Some(cases.into_iter().rfold(
            Amount::Number(0),
            |otherwise, (test, _, amount)| match test {
                Some(test) => Amount::If(Box::new(test), Box::new(amount), Box::new(otherwise)),
                None => amount,
            },
        ))
    }

    /// `500 multiplied by that character's level`, `the level of that card +1`.
    pub(super) fn amount(&mut self) -> Option<Amount> {
        let mut amount = self.factor()?;
        if self.eat("×|x|*|time") || self.eat("multiplied ?by") {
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
            |p| p.after("?total number of", Self::number_of),
            |p| p.after("number ?that", Self::declared),
            |p| {
                p.want("total")?;
                let measure = p.measure()?;
                p.after("of", Self::counted).map(|cards| measured(measure, cards))
            },
            |p| {
                let among = p.after("level of highest level character among", Self::every)?;
                Some(Amount::Highest(Box::new(among), Box::new(Amount::Level(None))))
            },
            |p| p.measure_of_card().map(|(measure, cards)| measured(measure, cards)),
            |p| p.owner().filter(|_| p.eat("level")).map(level_of),
            |p| {
                p.want("this card's total number of color")
                    .map(|()| different(Aspect::Color, Cards::This))
            },
        ])
    }

    /// What follows "the number of".
    pub(super) fn number_of(&mut self) -> Option<Amount> {
        self.first(&[
            |p| {
                let icon = p.icon();
                match icon {
                    Some(_) => p.want("?in trigger icon ?of|on")?,
                    None => {
                        p.eat("icon in");
                        p.want("?#trigger trigger icon ?of|on")?
                    }
                }
                Some(Amount::Icons(Box::new(p.counted()?), icon))
            },
            |p| {
                let aspect =
                    p.pick(&[("color ?of", Aspect::Color), ("different trait on", Aspect::Trait)])?;
                let cards = p.counted()?;
                p.eat("have");
                Some(different(aspect, cards))
            },
            |p| {
                let kind = p.kind().filter(|_| p.eat("with different card name"))?;
                kind.within(p.place()?).map(|cards| different(Aspect::Name, cards))
            },
            |p| {
                let cards = p.after("soul", Self::card).filter(|_| p.eat("have"))?;
                Some(measured(Amount::Soul, cards))
            },
            |p| {
                p.want("time you paid cost ?for ?this ?ability")?;
                (p.state.noted == Some(Noted::Payments)).then_some(Amount::Noted)
            },
            |p| p.moved_by_this_effect().map(count),
            |p| p.paid_whole().map(count),
            |p| p.group().filter(Group::has_place).map(|group| count(group.cards())),
            |p| p.place().map(|place| count(place.cards())),
            |p| p.batch().map(count),
            |p| {
                p.after("?your", Self::zone)
                    .filter(|&it| it == Zone::Stock)
                    .map(|it| count(all_in(Who::Me, it)))
            },
        ])
    }

    /// `cards put into your clock by this effect`
    fn moved_by_this_effect(&mut self) -> Option<Cards> {
        let zone =
            self.after("card put into your", Self::zone).filter(|_| self.eat("by this effect"))?;
        let is_batch = self.state.sent_to == [zone] && self.mentions_of(&[Noun::Sent(zone)]) == 0;
        (zone != Zone::WaitingRoom)
            .then(|| self.recall(&[if is_batch { Noun::Batch } else { Noun::Sent(zone) }]))?
    }

    /// `markers put into the waiting room by this ability's cost`, `cards you revealed`: what a cost
    /// took as many of as there were, or as the player liked.
    fn paid_whole(&mut self) -> Option<Cards> {
        let paid = self.state.paid.clone();
        let mut takings =
            paid.iter().filter(|part| !matches!(part, Cost::Stock(_) | Cost::Rest(..)));
        let (Some(Cost::Steps(steps)), None) = (takings.next(), takings.next()) else {
            return None;
        };
        let (words, cards) = match &steps[..] {
            [Step::Send(Cards::Markers(_), To::WaitingRoom)] => {
                ("marker put into waiting-room by this ability's cost", Cards::Paid)
            }
            [Step::Send(Cards::Markers(_), To::DeckBottom)] => {
                ("marker put at bottom of your deck for cost of this ability", Cards::Paid)
            }
            [_, Step::Reveal(_)] if self.mentions_of(&[Noun::Card, Noun::Character]) == 0 => {
                ("card you revealed", Cards::Chosen)
            }
            _ => return None,
        };
        (self.eat(words) && !paid.iter().any(|part| matches!(part, Cost::Rest(..))))
            .then_some(cards)
    }

    /// `you declared`, after "the number".
    pub(super) fn declared(&mut self) -> Option<Amount> {
        self.want("you|your ?opponent declared|chose")?;
        (self.state.noted == Some(Noted::Number)).then_some(Amount::Noted)
    }

    fn counted(&mut self) -> Option<Cards> {
        self.first(&[
            |p| p.group().filter(|group| group.has_place()).map(|group| group.cards()),
            |p| p.place().map(|place| place.cards()),
            |p| p.after("revealed card", Self::last_batch),
            Self::batch,
            Self::card,
        ])
    }

    pub(super) fn measure(&mut self) -> Option<Measure> {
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
            return self
                .after("of", |p| p.first(&[Self::card, Self::fighter]))
                .map(|cards| (measure, cards));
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

    /// The same amount for the opponent, of which the text gives only `your opponent's hand`.
    fn counterpart(&mut self, amount: &Amount) -> Option<Amount> {
        if self.state.saw_both && self.eat("yours") {
            return Some(measured(Amount::Level, only(Cards::Seen, vec![Condition::Of(Who::Me)])));
        }
        self.want("your opponent's")?;
        match amount {
            Amount::Count(cards) => {
                let zone = self.zone().filter(|&zone| **cards == all_in(Who::Me, zone))?;
                Some(count(all_in(Who::Opponent, zone)))
            }
            Amount::Level(None) if self.state.saw_both => {
                self.eat("card ?revealed ?by ?this ?effect");
                let theirs = only(Cards::Seen, vec![Condition::Of(Who::Opponent)]);
                Some(measured(Amount::Level, theirs))
            }
            _ => None,
        }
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
            let limit = self.attempt(Self::amount).or_else(|| self.counterpart(&amount))?;
            return Some(match relation(amount, limit) {
                Condition::Equal(a, b) => self.bound().unwrap_or(Condition::Equal)(a, b),
                test => test,
            });
        }
        let limit =
            self.attempt(Self::quantity).or_else(|| self.after("number ?that", Self::declared))?;
        Some(self.bound().unwrap_or(Condition::Equal)(amount, limit))
    }
}
