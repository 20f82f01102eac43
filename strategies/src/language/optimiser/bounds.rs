//! Comparisons with a number.

use crate::language::expression::{Expression, Operator};

/// The values from `low` to `high`, or all others.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) struct Bounds {
    low: f64,
    high: f64,
    is_inverted: bool,
}

impl Bounds {
    pub(super) const NOT_ZERO: Bounds = Bounds { low: 0.0, high: 0.0, is_inverted: true };

    /// Reads a condition as a value that must lie within bounds, if it is one.
    pub(super) fn of<F: Copy>(condition: &Expression<F>) -> Option<(&Expression<F>, Bounds)> {
        if let Some(inner) = condition.undenied() {
            return Bounds::of(inner).map(|(value, bounds)| (value, bounds.inverted()));
        }
        match condition {
            Expression::Fact { .. } => Some((condition, Bounds::NOT_ZERO)),
            Expression::Binary(operator, sides) => match &**sides {
                [value, Expression::Number(number)] => {
                    Some((value, Bounds::left_of(*operator, *number)?))
                }
                [Expression::Number(number), value] => {
                    Some((value, Bounds::left_of(mirrored(*operator), *number)?))
                }
                _ => None,
            },
            _ => None,
        }
    }

    /// The values of `x` for which `x OPERATOR number` holds.
    pub(super) fn left_of(operator: Operator, number: f64) -> Option<Bounds> {
        let (low, high) = match operator {
            _ if !number.is_finite() => return None,
            Operator::Less => (f64::NEG_INFINITY, number.next_down()),
            Operator::AtMost => (f64::NEG_INFINITY, number),
            Operator::Equal | Operator::Unequal => (number, number),
            Operator::AtLeast => (number, f64::INFINITY),
            Operator::More => (number.next_up(), f64::INFINITY),
            _ => return None,
        };
        Some(Bounds { low, high, is_inverted: operator == Operator::Unequal })
    }

    pub(super) fn inverted(self) -> Bounds {
        Bounds { is_inverted: !self.is_inverted, ..self }
    }

    #[inline(always)]
    pub(super) fn hold(&self, value: f64) -> bool {
        ((self.low <= value) & (value <= self.high)) != self.is_inverted
    }

    /// The lowest value that they allow, if they allow all above it and none below.
    pub(super) fn as_least(self) -> Option<f64> {
        (self.high == f64::INFINITY && !self.is_inverted).then_some(self.low)
    }

    /// The lowest and the highest that they allow of a value times `sign`, if they allow all between.
    pub(super) fn as_range(self, sign: f64) -> Option<(f64, f64)> {
        let (low, high) = (sign * self.low, sign * self.high);
        (!self.is_inverted).then_some((low.min(high), low.max(high)))
    }

    /// Whether they say the same of `value` and of all above it.
    pub(super) fn are_steady_from(self, value: f64) -> bool {
        self.high < value || self.low <= value && self.high == f64::INFINITY
    }
}

fn mirrored(operator: Operator) -> Operator {
    match operator {
        Operator::Less => Operator::More,
        Operator::AtMost => Operator::AtLeast,
        Operator::AtLeast => Operator::AtMost,
        Operator::More => Operator::Less,
        other => other,
    }
}
