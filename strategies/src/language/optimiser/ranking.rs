//! Picks among the options of one case, by its filters and its values.

use super::bounds::Bounds;
use super::cases::Case;
use super::formula::{Formula, Reader, Test, Translator};
use crate::language::expression::{Expression, Operator};
use crate::language::facts::{Fact, Facts, Foreknowledge, Scan};
use crate::language::options::{MAX_OPTIONS, Options};

/// With no more options, a sum is quicker worked out for each in turn.
const FEW: usize = 3;

#[derive(Debug)]
pub(super) struct Ranking<F> {
    /// The options that pass every filter in any position.
    pub(super) sure: Options,
    filters: Box<[Test<F>]>,
    /// Whether each option must meet all the filters before the next meets any.
    filters_draw_luck: bool,
    keys: Box<[Key<F>]>,
}

/// A value to rank by.
#[derive(Debug)]
struct Key<F> {
    formula: Formula<F>,
    /// -1 where the lowest is best.
    sign: f64,
    /// `by X if X > 2` works X out once, and has its filter here.
    least: f64,
    draws_luck: bool,
}

impl<F: Fact> Ranking<F> {
    /// `None` if the first legal option is the pick.
    pub(super) fn of(
        case: &Case<'_, F>,
        known: &Foreknowledge<'_, F>,
        translator: &mut Translator<F>,
    ) -> Option<Ranking<F>> {
        let always_holds = |filter: &Expression<F>, option| match Bounds::of(filter) {
            Some((Expression::Fact { fact, .. }, bounds)) => {
                bounds.as_least().is_some_and(|least| (known.least)(*fact, option) >= least)
            }
            _ => false,
        };
        let mut filters: Vec<&Expression<F>> = case.rule.filters.iter().collect();
        let sure = case.options.retain(|option| filters.iter().all(|it| always_holds(it, option)));
        if sure == case.options && case.values.is_empty() {
            return None;
        }
        let filters_draw_luck = filters.iter().any(|filter| filter.draws_luck());
        let mut keys: Vec<Key<F>> =
            case.values.iter().map(|value| Key::of(value, translator)).collect();
        if let Some(key) = keys.first_mut().filter(|key| key.sign > 0.0 && !filters_draw_luck) {
            filters.retain(|filter| {
                let of_key = Bounds::of(filter).filter(|(value, _)| *value == &case.values[0]);
                let least = of_key.and_then(|(_, bounds)| bounds.as_least());
                key.least = key.least.max(least.unwrap_or(f64::NEG_INFINITY));
                least.is_none()
            });
        }
        let filters = filters.into_iter().map(|filter| translator.test(filter)).collect();
        Some(Ranking { sure, filters, filters_draw_luck, keys: keys.into() })
    }

    #[inline(always)]
    pub(super) fn pick<P: Facts<F>>(
        &self,
        fitting: Options,
        reader: &mut Reader<'_, P>,
    ) -> Option<usize> {
        let is_sure = (fitting - self.sure).is_empty();
        if is_sure && !fitting.has_several() {
            return fitting.first();
        }
        self.narrow(fitting, reader).first()
    }

    #[inline(never)]
    fn narrow<P: Facts<F>>(&self, mut leaders: Options, reader: &mut Reader<'_, P>) -> Options {
        if self.filters_draw_luck {
            leaders =
                leaders.retain(|option| self.filters.iter().all(|it| reader.holds(it, option)));
        } else {
            for test in &self.filters {
                leaders = match test.formula {
                    Formula::Word(fact) => reader.facts.scan(fact, Filter(leaders, test.bounds)),
                    _ => leaders.retain(|option| reader.holds(test, option)),
                };
                if leaders.is_empty() {
                    return leaders;
                }
            }
        }
        for key in &self.keys {
            if !leaders.has_several() && key.least == f64::NEG_INFINITY {
                break;
            }
            leaders = key.best(leaders, reader);
        }
        leaders
    }
}

impl<F: Fact> Key<F> {
    fn of(value: &Expression<F>, translator: &mut Translator<F>) -> Key<F> {
        let (sign, inner) = match value.sides_of(Operator::Minus) {
            Some([Expression::Number(0.0), inner]) => (-1.0, inner),
            _ => (1.0, value),
        };
        let formula = translator.formula(inner);
        Key { formula, sign, least: f64::NEG_INFINITY, draws_luck: value.draws_luck() }
    }

    #[inline(always)]
    fn best<P: Facts<F>>(&self, options: Options, reader: &mut Reader<'_, P>) -> Options {
        let best = Best { options, sign: self.sign, least: self.least };
        match &self.formula {
            Formula::Word(fact) => reader.facts.scan(*fact, best),
            Formula::Random => best.over(|_| reader.rng.fraction()),
            Formula::Sum(terms) if !self.draws_luck && options.iter().nth(FEW).is_some() => {
                best_sum(terms, best, reader)
            }
            formula => best.over(|option| reader.value(formula, option)),
        }
    }
}

#[inline(never)]
fn best_sum<F: Copy, P: Facts<F>>(
    terms: &[(f64, Formula<F>)],
    best: Best,
    reader: &mut Reader<'_, P>,
) -> Options {
    let mut sums = [0.0; MAX_OPTIONS];
    for &(weight, ref term) in terms {
        let add = Add { options: best.options, weight, sums: &mut sums };
        match term {
            Formula::Word(fact) => reader.facts.scan(*fact, add),
            _ => add.over(|option| reader.value(term, option)),
        };
    }
    best.over(|option| sums[option])
}

struct Filter(Options, Bounds);

impl Scan for Filter {
    #[inline(always)]
    fn over(self, mut value: impl FnMut(usize) -> f64) -> Options {
        self.0.retain(
            #[inline(always)]
            |option| self.1.hold(value(option)),
        )
    }

    #[inline(always)]
    fn over_truths(self, truths: Options) -> Options {
        (self.0 & truths).when(self.1.hold(1.0)) | (self.0 - truths).when(self.1.hold(0.0))
    }

    #[inline(always)]
    fn over_candidates(self, candidates: Options, value: impl FnMut(usize) -> f64) -> Options {
        let wants_a_gain = self.1.as_least().is_some_and(|least| least > 0.0);
        Filter(if wants_a_gain { self.0 & candidates } else { self.0 }, self.1).over(value)
    }
}

struct Best {
    options: Options,
    sign: f64,
    least: f64,
}

impl Scan for Best {
    #[inline(always)]
    fn over(self, mut value: impl FnMut(usize) -> f64) -> Options {
        self.options.best(
            self.least,
            #[inline(always)]
            |option| self.sign * value(option),
        )
    }
}

struct Add<'a> {
    options: Options,
    weight: f64,
    sums: &'a mut [f64; MAX_OPTIONS],
}

impl Scan for Add<'_> {
    #[inline(always)]
    fn over(self, mut value: impl FnMut(usize) -> f64) -> Options {
        self.options.retain(
            #[inline(always)]
            |option| {
                self.sums[option] += self.weight * value(option);
                false
            },
        )
    }
}
