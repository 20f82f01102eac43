//! The numbers and the conditions in an effect.

use super::{Filter, Label};

/// A whole number. As a condition, it holds unless it is 0.
#[derive(Clone, Debug, PartialEq)]
pub enum Amount {
    Number(i32),
    Counter(Counter),
    Cards(Heap, Tally, Box<Filter>),
    Binary(Operator, Box<[Amount; 2]>),
}

impl Amount {
    pub(crate) fn binary(self, operator: Operator, other: Amount) -> Amount {
        Amount::Binary(operator, Box::new([self, other]))
    }

    /// Whether it or any part of it `is_meant`.
    pub fn has(&self, is_meant: &dyn Fn(&Amount) -> bool) -> bool {
        is_meant(self)
            || matches!(self, Amount::Binary(_, sides) if sides.iter().any(|it| it.has(is_meant)))
    }

    pub fn reads(&self, counter: Counter) -> bool {
        self.has(&|part| matches!(part, Amount::Counter(read) if *read == counter))
    }

    /// Its value, given that of each part that is not a number or a sum.
    #[inline]
    pub fn value(&self, leaf: &dyn Fn(&Amount) -> i32) -> i32 {
        match self {
            Amount::Number(number) => *number,
            Amount::Binary(operator, sides) => operator.apply(sides, leaf),
            _ => leaf(self),
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Counter {
    Hand,
    Count,
    Cost,
    TotalCost,
    ThisCost,
    Types,
    EmptyPiles,
    Buying,
    Bought,
    TheirTurn,
    Tokens(Label),
    PileTokens(Label, Pile),
    Placed(Label),
    Number,
    Overpaid,
    OverpaidPotions,
    PotionCost,
    CoinsLeft,
    ActionsLeft,
    Undrawn,
    ActionPhase,
    FromSupply,
    Echoed,
    There,
}

/// How some cards are counted.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Tally {
    Copies,
    Names,
    /// The names with one copy, and with three or more.
    Singles,
    Triples,
    /// The copies of the rarest name, and of the commonest but one.
    Fewest,
    SecondMost,
    /// The names of which no player has more.
    Leading,
}

impl Tally {
    /// Its value, given the copies of each name, and the most that any player has of it.
    pub(crate) fn of(self, each: impl Iterator<Item = (u32, u32)>) -> u32 {
        let names = |is_counted: fn(u32, u32) -> bool| {
            move |count, (copies, most)| count + u32::from(is_counted(copies, most))
        };
        match self {
            Tally::Copies => each.map(|it| it.0).sum(),
            Tally::Names => each.fold(0, names(|copies, _| copies > 0)),
            Tally::Singles => each.fold(0, names(|copies, _| copies == 1)),
            Tally::Triples => each.fold(0, names(|copies, _| copies >= 3)),
            Tally::Leading => each.fold(0, names(|copies, most| copies > 0 && copies >= most)),
            Tally::Fewest => each.map(|it| it.0).min().unwrap_or(0),
            Tally::SecondMost => {
                let keep = |(first, second): (u32, u32), (copies, _)| {
                    (first.max(copies), second.max(first.min(copies)))
                };
                each.fold((0, 0), keep).1
            }
        }
    }
}

/// Some cards that can be counted.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Heap {
    Hand,
    Play,
    Owned,
    Revealed,
    Aside,
    Played,
    Gained,
    GainedBuying,
    Moved,
    Lost,
    Tapped,
    It,
    Was,
    Trash,
    AnyPlay,
    OtherPlay,
    Leaving,
    Tavern,
    RightGained,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Operator {
    And,
    Less,
    AtMost,
    Equal,
    AtLeast,
    More,
    Plus,
    Minus,
    Times,
    Over,
}

/// No amount is further from 0, so with the limits on effects and plays no counter overflows.
pub(crate) const LARGEST: i32 = 1000;

impl Operator {
    /// How tightly it binds.
    pub(crate) fn binding(self) -> u8 {
        match self {
            Operator::And => 0,
            Operator::Plus | Operator::Minus => 2,
            Operator::Times | Operator::Over => 3,
            _ => 1,
        }
    }

    /// Whether its value is 1 or 0.
    pub(crate) fn is_a_test(self) -> bool {
        self.binding() < Operator::Plus.binding()
    }

    fn apply(self, [left, right]: &[Amount; 2], leaf: &dyn Fn(&Amount) -> i32) -> i32 {
        let (left, right) = (left.value(leaf), right.value(leaf));
        let value = match self {
            Operator::And => (left != 0 && right != 0).into(),
            Operator::Less => (left < right).into(),
            Operator::AtMost => (left <= right).into(),
            Operator::Equal => (left == right).into(),
            Operator::AtLeast => (left >= right).into(),
            Operator::More => (left > right).into(),
            Operator::Plus => left + right,
            Operator::Minus => left - right,
            Operator::Times => left.saturating_mul(right),
            Operator::Over => left.checked_div(right).unwrap_or(0),
        };
        value.clamp(-LARGEST, LARGEST)
    }
}

/// A pile, by the card that an effect belongs to or the one that `same` means.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Pile {
    This,
    Same,
}
