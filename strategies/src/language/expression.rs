//! Compiled values and conditions. Whatever the settings fix is worked out before the first game.

use std::sync::Arc;

use winrate_engine::Rng;

use super::options::MAX_OPTIONS;

/// Gives the value of a fact in the position at hand, for one option.
pub trait Facts<F>: Fn(F, usize) -> f64 {}

impl<F, T: Fn(F, usize) -> f64> Facts<F> for T {}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Operator {
    Or,
    And,
    Less,
    AtMost,
    Equal,
    Unequal,
    AtLeast,
    More,
    Plus,
    Minus,
    Times,
    Over,
}

impl Operator {
    #[inline]
    fn apply(self, left: f64, right: f64) -> f64 {
        let holds = match self {
            Operator::Plus => return left + right,
            Operator::Minus => return left - right,
            Operator::Times => return left * right,
            Operator::Over => return left / right,
            Operator::Or => is_true(left) || is_true(right),
            Operator::And => is_true(left) && is_true(right),
            Operator::Less => left < right,
            Operator::AtMost => left <= right,
            Operator::Equal => left == right,
            Operator::Unequal => left != right,
            Operator::AtLeast => left >= right,
            Operator::More => left > right,
        };
        f64::from(u8::from(holds))
    }

    /// The values of `x` for which `x OPERATOR bound` holds, if they form a range.
    fn range(self, bound: f64) -> Option<(f64, f64)> {
        match self {
            _ if !bound.is_finite() => None,
            Operator::Less => Some((f64::NEG_INFINITY, bound.next_down())),
            Operator::AtMost => Some((f64::NEG_INFINITY, bound)),
            Operator::Equal => Some((bound, bound)),
            Operator::AtLeast => Some((bound, f64::INFINITY)),
            Operator::More => Some((bound.next_up(), f64::INFINITY)),
            _ => None,
        }
    }
}

/// Anything but 0 is true, except 0/0, which is not a number.
#[inline]
pub(super) fn is_true(value: f64) -> bool {
    value.abs() > 0.0
}

#[derive(Clone, Debug)]
pub(super) enum Expression<F> {
    Number(f64),
    /// A number for each option.
    Table(Arc<[f64; MAX_OPTIONS]>),
    Random,
    Fact {
        fact: F,
        is_about_an_option: bool,
    },
    Binary(Operator, Arc<[Expression<F>; 2]>),
}

impl<F: Copy> Expression<F> {
    pub(super) fn table(value: &dyn Fn(usize) -> f64) -> Self {
        Expression::Table(Arc::new(std::array::from_fn(value)))
    }

    pub(super) fn binary(operator: Operator, left: Self, right: Self) -> Self {
        let apply = |option| Some(operator.apply(left.fixed(option)?, right.fixed(option)?));
        match apply(0) {
            None => Expression::Binary(operator, Arc::new([left, right])),
            Some(_) if left.is_about_an_option() || right.is_about_an_option() => {
                Expression::table(&|option| apply(option).unwrap_or_default())
            }
            Some(number) => Expression::Number(number),
        }
    }

    pub(super) fn negated(self) -> Self {
        Expression::binary(Operator::Minus, Expression::Number(0.0), self)
    }

    pub(super) fn denied(self) -> Self {
        let truth = Expression::binary(Operator::And, self, Expression::Number(1.0));
        Expression::binary(Operator::Equal, truth, Expression::Number(0.0))
    }

    /// Its value for an option, if no position can change that.
    pub(super) fn fixed(&self, option: usize) -> Option<f64> {
        match self {
            Expression::Number(number) => Some(*number),
            Expression::Table(table) => Some(table[option]),
            _ => None,
        }
    }

    pub(super) fn is_about_an_option(&self) -> bool {
        match self {
            Expression::Number(_) | Expression::Random => false,
            Expression::Table(_) => true,
            Expression::Fact { is_about_an_option, .. } => *is_about_an_option,
            Expression::Binary(_, sides) => sides.iter().any(Expression::is_about_an_option),
        }
    }

    /// Adds the conditions that `and` joins here.
    pub(super) fn split_into(self, conditions: &mut Vec<Self>) {
        match self {
            Expression::Binary(Operator::And, sides) => {
                sides.iter().for_each(|side| side.clone().split_into(conditions));
            }
            single => conditions.push(single),
        }
    }

    /// Most sides of an operator are a number or a fact, and so are read without a call.
    #[inline(always)]
    fn as_operand(&self, facts: &impl Facts<F>, option: usize, rng: &mut Rng) -> f64 {
        match self {
            Expression::Number(number) => *number,
            Expression::Fact { fact, .. } => facts(*fact, option),
            _ => self.value(facts, option, rng),
        }
    }

    pub(super) fn value(&self, facts: &impl Facts<F>, option: usize, rng: &mut Rng) -> f64 {
        match self {
            Expression::Number(number) => *number,
            Expression::Table(table) => table[option],
            Expression::Random => rng.fraction(),
            Expression::Fact { fact, .. } => facts(*fact, option),
            Expression::Binary(operator, sides) => {
                let left = sides[0].as_operand(facts, option, rng);
                match operator {
                    Operator::And if !is_true(left) => 0.0,
                    Operator::Or if is_true(left) => 1.0,
                    _ => operator.apply(left, sides[1].as_operand(facts, option, rng)),
                }
            }
        }
    }
}

/// One condition. Most compare a fact with a number, and so are a range test.
#[derive(Clone, Debug)]
pub(super) enum Test<F> {
    Range { fact: F, low: f64, high: f64 },
    General(Expression<F>),
}

impl<F: Copy> Test<F> {
    pub(super) fn new(condition: Expression<F>) -> Test<F> {
        if let Expression::Binary(operator, sides) = &condition
            && let [Expression::Fact { fact, .. }, Expression::Number(bound)] = &**sides
            && let Some((low, high)) = operator.range(*bound)
        {
            return Test::Range { fact: *fact, low, high };
        }
        Test::General(condition)
    }

    #[inline]
    pub(super) fn holds(&self, facts: &impl Facts<F>, option: usize, rng: &mut Rng) -> bool {
        match self {
            Test::Range { fact, low, high } => {
                let value = facts(*fact, option);
                (*low <= value) & (value <= *high)
            }
            Test::General(condition) => is_true(condition.value(facts, option, rng)),
        }
    }
}
