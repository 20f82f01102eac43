//! Values and conditions with their names resolved. Whatever the settings fix is worked out here.

use std::sync::Arc;

use super::options::MAX_OPTIONS;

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
    pub(super) fn apply(self, left: f64, right: f64) -> f64 {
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

    /// Whether it gives only 0 and 1.
    pub(super) fn gives_a_truth(self) -> bool {
        !matches!(self, Operator::Plus | Operator::Minus | Operator::Times | Operator::Over)
    }
}

/// Anything but 0 is true, except 0/0, which is not a number.
#[inline]
pub(super) fn is_true(value: f64) -> bool {
    value.abs() > 0.0
}

/// 0/0 ranks lowest of all.
#[inline]
pub(super) fn as_rank(value: f64) -> f64 {
    value.max(f64::NEG_INFINITY)
}

#[derive(Clone, Debug, PartialEq)]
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

    /// The same, given the facts that no position can change.
    pub(super) fn settled(
        &self,
        option: usize,
        fixed: &dyn Fn(F, usize) -> Option<f64>,
    ) -> Option<f64> {
        match self {
            Expression::Fact { fact, .. } => fixed(*fact, option),
            Expression::Binary(operator, sides) => {
                let [left, right] = sides.each_ref().map(|side| side.settled(option, fixed));
                Some(operator.apply(left?, right?))
            }
            _ => self.fixed(option),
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

    pub(super) fn draws_luck(&self) -> bool {
        match self {
            Expression::Random => true,
            Expression::Binary(_, sides) => sides.iter().any(Expression::draws_luck),
            _ => false,
        }
    }

    /// What it is the [denial](Expression::denied) of, if it is one.
    pub(super) fn undenied(&self) -> Option<&Self> {
        match self.sides_of(Operator::Equal)? {
            [truth, Expression::Number(0.0)] => match truth.sides_of(Operator::And)? {
                [inner, Expression::Number(1.0)] => Some(inner),
                _ => None,
            },
            _ => None,
        }
    }

    pub(super) fn sides_of(&self, wanted: Operator) -> Option<&[Self; 2]> {
        match self {
            Expression::Binary(operator, sides) if *operator == wanted => Some(sides),
            _ => None,
        }
    }
}
