//! The values that no table can hold, in the form in which a game works them out.

use std::sync::Arc;

use winrate_engine::Rng;

use super::bounds::Bounds;
use crate::language::expression::{Expression, Operator, is_true};
use crate::language::facts::{Fact, Facts};
use crate::language::options::MAX_OPTIONS;

/// How many values one decision remembers.
const NOTES: usize = 8;

#[derive(Clone, Debug)]
pub(super) enum Formula<F> {
    Number(f64),
    Table(Arc<[f64; MAX_OPTIONS]>),
    Random,
    Word(F),
    /// The same for every option, and noted under this number once it is known.
    Noted(u8, Box<Formula<F>>),
    /// Each term times its weight, added from the left.
    Sum(Box<[(f64, Formula<F>)]>),
    Binary(Operator, Box<[Formula<F>; 2]>),
}

/// A condition.
#[derive(Clone, Debug)]
pub(super) struct Test<F> {
    pub(super) formula: Formula<F>,
    pub(super) bounds: Bounds,
}

/// Makes the formulas of one list, which share their notes.
pub(super) struct Translator<F> {
    noted: Vec<Expression<F>>,
}

impl<F: Fact> Translator<F> {
    pub(super) fn new() -> Translator<F> {
        Translator { noted: Vec::new() }
    }

    pub(super) fn test(&mut self, condition: &Expression<F>) -> Test<F> {
        if let Some((value, bounds)) = Bounds::of(condition) {
            return Test { formula: self.formula(value), bounds };
        }
        let formula = match self.formula(condition) {
            truth @ Formula::Binary(operator, _) if operator.gives_a_truth() => truth,
            number => Formula::Binary(Operator::And, Box::new([number, Formula::Number(1.0)])),
        };
        Test { formula, bounds: Bounds::NOT_ZERO }
    }

    pub(super) fn formula(&mut self, expression: &Expression<F>) -> Formula<F> {
        match expression {
            Expression::Number(number) => Formula::Number(*number),
            Expression::Table(table) => Formula::Table(Arc::clone(table)),
            Expression::Random => Formula::Random,
            Expression::Fact { fact, is_about_an_option }
                if *is_about_an_option || fact.is_kept() =>
            {
                Formula::Word(*fact)
            }
            Expression::Fact { fact, .. } => self.noted(expression, Formula::Word(*fact)),
            Expression::Binary(Operator::Plus | Operator::Minus, _) => {
                let mut terms = Vec::new();
                self.add_terms(expression, &mut terms);
                Formula::Sum(terms.into())
            }
            Expression::Binary(operator, sides) => Formula::Binary(
                *operator,
                Box::new([self.formula(&sides[0]), self.formula(&sides[1])]),
            ),
        }
    }

    fn noted(&mut self, expression: &Expression<F>, formula: Formula<F>) -> Formula<F> {
        if !self.noted.contains(expression) {
            self.noted.push(expression.clone());
        }
        match self.noted.iter().take(NOTES).position(|noted| noted == expression) {
            Some(note) => Formula::Noted(note as u8, Box::new(formula)),
            None => formula,
        }
    }

    /// Only the left side is taken apart, since another order would round differently.
    fn add_terms(&mut self, sum: &Expression<F>, terms: &mut Vec<(f64, Formula<F>)>) {
        let (sign, last) = match sum {
            Expression::Binary(operator @ (Operator::Plus | Operator::Minus), sides) => {
                self.add_terms(&sides[0], terms);
                (if *operator == Operator::Plus { 1.0 } else { -1.0 }, &sides[1])
            }
            first => (1.0, first),
        };
        terms.push(match last.sides_of(Operator::Times) {
            Some([Expression::Number(weight), term] | [term, Expression::Number(weight)]) => {
                (sign * weight, self.formula(term))
            }
            _ => (sign, self.formula(last)),
        });
    }
}

/// Works formulas out, for one decision in one position.
pub(super) struct Reader<'a, P> {
    pub(super) facts: &'a P,
    pub(super) rng: &'a mut Rng,
    /// 0/0 until it is known.
    notes: [f64; NOTES],
}

impl<'a, P> Reader<'a, P> {
    #[inline(always)]
    pub(super) fn new(facts: &'a P, rng: &'a mut Rng) -> Reader<'a, P> {
        Reader { facts, rng, notes: [f64::NAN; NOTES] }
    }

    #[inline(always)]
    pub(super) fn holds<F: Copy>(&mut self, test: &Test<F>, option: usize) -> bool
    where
        P: Facts<F>,
    {
        test.bounds.hold(self.value(&test.formula, option))
    }

    /// Most formulas are a number or a word, and so are read without a call of their own.
    #[inline(always)]
    pub(super) fn value<F: Copy>(&mut self, formula: &Formula<F>, option: usize) -> f64
    where
        P: Facts<F>,
    {
        match formula {
            Formula::Word(fact) => self.facts.value(*fact, option),
            Formula::Number(number) => *number,
            _ => self.work_out(formula, option),
        }
    }

    fn work_out<F: Copy>(&mut self, formula: &Formula<F>, option: usize) -> f64
    where
        P: Facts<F>,
    {
        match formula {
            Formula::Number(number) => *number,
            Formula::Table(table) => table[option],
            Formula::Random => self.rng.fraction(),
            Formula::Word(fact) => self.facts.value(*fact, option),
            Formula::Noted(note, formula) => {
                let note = usize::from(*note) % NOTES;
                if self.notes[note].is_nan() {
                    self.notes[note] = self.value(formula, option);
                }
                self.notes[note]
            }
            // Adding to -0 changes no number, not even the sign of a 0.
            Formula::Sum(terms) => terms
                .iter()
                .fold(-0.0, |sum, (weight, term)| sum + weight * self.value(term, option)),
            Formula::Binary(operator, sides) => {
                let left = self.value(&sides[0], option);
                match operator {
                    Operator::And if !is_true(left) => 0.0,
                    Operator::Or if is_true(left) => 1.0,
                    _ => operator.apply(left, self.value(&sides[1], option)),
                }
            }
        }
    }
}
