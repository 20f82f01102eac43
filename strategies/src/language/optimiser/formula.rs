//! The values that no table can hold, in the form in which a game works them out.

use std::sync::Arc;

use winrate_engine::Rng;

use super::bounds::Bounds;
use crate::language::expression::{Expression, Operator, is_true};
use crate::language::facts::{Fact, Facts, Scan};
use crate::language::options::{MAX_OPTIONS, Options};

/// How many values one decision remembers.
const NOTES: usize = 8;
/// Adding to this changes no number, not even the sign of a 0.
const EMPTY_SUM: f64 = -0.0;

#[derive(Clone, Debug)]
pub(super) enum Formula<F> {
    Number(f64),
    Table(Arc<[f64; MAX_OPTIONS]>),
    Random,
    Word(F),
    /// A word that is the same for every option, and noted under this number once it is known.
    Noted(u8, F),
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
    noted: Vec<F>,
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
                if *is_about_an_option || fact.as_kept().is_some() =>
            {
                Formula::Word(*fact)
            }
            Expression::Fact { fact, .. } => self.noted(*fact),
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

    fn noted(&mut self, fact: F) -> Formula<F> {
        if !self.noted.contains(&fact) {
            self.noted.push(fact);
        }
        match self.noted.iter().take(NOTES).position(|&noted| noted == fact) {
            Some(note) => Formula::Noted(note as u8, fact),
            None => Formula::Word(fact),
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
    pub(super) fn holds<F: Fact>(&mut self, test: &Test<F>, option: usize) -> bool
    where
        P: Facts<F>,
    {
        test.bounds.hold(self.value(&test.formula, option))
    }

    /// Most formulas are a number or a word, and so are read without a call of their own.
    #[inline(always)]
    pub(super) fn value<F: Fact>(&mut self, formula: &Formula<F>, option: usize) -> f64
    where
        P: Facts<F>,
    {
        match *formula {
            Formula::Word(fact) => self.facts.value(fact, option),
            Formula::Number(number) => number,
            Formula::Table(ref table) => table[option],
            Formula::Noted(note, fact) => {
                let note = &mut self.notes[usize::from(note) % NOTES];
                if note.is_nan() {
                    *note = self.facts.value(fact, option);
                }
                *note
            }
            Formula::Random => self.rng.fraction(),
            Formula::Sum(ref terms) => self.sum(terms, option),
            Formula::Binary(operator, ref sides) => self.apply(operator, sides, option),
        }
    }

    #[inline(never)]
    fn sum<F: Fact>(&mut self, terms: &[(f64, Formula<F>)], option: usize) -> f64
    where
        P: Facts<F>,
    {
        let mut sum = EMPTY_SUM;
        for (weight, term) in terms {
            sum += weight * self.value(term, option);
        }
        sum
    }

    #[inline(never)]
    fn apply<F: Fact>(&mut self, operator: Operator, sides: &[Formula<F>; 2], option: usize) -> f64
    where
        P: Facts<F>,
    {
        let left = self.value(&sides[0], option);
        match operator {
            Operator::And if !is_true(left) => 0.0,
            Operator::Or if is_true(left) => 1.0,
            _ => operator.apply(left, self.value(&sides[1], option)),
        }
    }

    /// The values of a formula that draws no luck, one for each of the `options` in turn. It goes
    /// through them all with one word before it turns to the next.
    #[inline(never)]
    pub(super) fn fill<F: Fact>(
        &mut self,
        formula: &Formula<F>,
        options: Options,
        values: &mut [f64],
    ) where
        P: Facts<F>,
    {
        match formula {
            Formula::Word(fact) => drop(self.facts.scan(*fact, Fill(options, values))),
            Formula::Number(_) | Formula::Noted(..) => values.fill(self.value(formula, 0)),
            Formula::Sum(terms) => {
                let others = &mut [0.0; MAX_OPTIONS][..values.len()];
                values.fill(EMPTY_SUM);
                for (weight, term) in terms {
                    self.fill(term, options, others);
                    values.iter_mut().zip(&*others).for_each(|(sum, term)| *sum += weight * term);
                }
            }
            Formula::Binary(operator, sides)
                if !matches!(operator, Operator::And | Operator::Or) =>
            {
                let others = &mut [0.0; MAX_OPTIONS][..values.len()];
                self.fill(&sides[0], options, values);
                self.fill(&sides[1], options, others);
                values.iter_mut().zip(others).for_each(|(a, b)| *a = operator.apply(*a, *b));
            }
            _ => drop(Fill(options, values).over(|option| self.value(formula, option))),
        }
    }
}

struct Fill<'a>(Options, &'a mut [f64]);

impl Scan for Fill<'_> {
    #[inline(never)]
    fn over(self, mut value: impl FnMut(usize) -> f64) -> Options {
        let (Fill(options, values), mut place) = (self, 0);
        options.for_each(
            #[inline(always)]
            |option| {
                values[place] = value(option);
                place += 1;
            },
        );
        options
    }
}
