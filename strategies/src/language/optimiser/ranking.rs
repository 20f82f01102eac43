//! Picks among the options of one case, by its filters and its values.

use super::bounds::Bounds;
use super::cases::Case;
use super::formula::{Formula, Reader, Test, Translator};
use crate::language::expression::{Expression, Operator, as_rank, is_true};
use crate::language::facts::{Fact, Facts, Foreknowledge, Scan};
use crate::language::options::{MAX_OPTIONS, Options};

/// With no more options, a formula is quicker worked out for each in turn.
const FEW: usize = 3;

#[derive(Debug)]
pub(super) struct Ranking<F> {
    /// The options that pass every filter in any position.
    pub(super) sure: Options,
    filters: Box<[Filter<F>]>,
    /// How many filters come before those whose work the first key does too: `by X if X > 2` works
    /// X out once.
    apart: usize,
    keys: Box<[Key<F>]>,
}

#[derive(Debug)]
struct Filter<F> {
    test: Test<F>,
    /// All options if a 0 passes, and else none; and the same for a 1.
    by_truth: [Options; 2],
    wants_a_gain: bool,
}

/// A value to rank by.
#[derive(Debug)]
struct Key<F> {
    formula: Formula<F>,
    order: Order,
    /// Whether its order leaves some values out.
    is_bounded: bool,
    draws_luck: bool,
}

/// The best value is that whose product with `sign` is highest, from `least` to `most`.
#[derive(Debug)]
struct Order {
    sign: f64,
    least: f64,
    most: f64,
}

impl<F: Fact> Ranking<F> {
    /// `None` if the first legal option is the pick.
    pub(super) fn of(
        case: &Case<'_, F>,
        known: &Foreknowledge<'_, F>,
        translator: &mut Translator<F>,
    ) -> Option<Ranking<F>> {
        let always_holds = |filter: &Expression<F>, option| match Bounds::of(filter) {
            _ if filter.settled(option, &known.fixed).is_some_and(is_true) => true,
            Some((Expression::Fact { fact, .. }, bounds)) => {
                bounds.as_least().is_some_and(|least| (known.least)(*fact, option) >= least)
            }
            _ => false,
        };
        let mut filters = case.rule.filters.clone();
        let sure = case.options.retain(|option| filters.iter().all(|it| always_holds(it, option)));
        if sure == case.options && case.values.is_empty() {
            return None;
        }
        let mut keys: Vec<Key<F>> =
            case.values.iter().map(|value| Key::of(value, translator)).collect();
        let mut taken_over = Vec::new();
        if filters.iter().any(Expression::draws_luck) {
            // Each option must meet them all before the next meets any.
            let both = |left, right| Expression::binary(Operator::And, left, right);
            filters = filters.into_iter().reduce(both).into_iter().collect();
        } else if let Some(key) = keys.first_mut() {
            taken_over.extend(filters.extract_if(.., |it| key.takes_over(it, &case.values[0])));
        }
        let apart = filters.len();
        let filters = filters.iter().chain(&taken_over).map(|it| Filter::of(translator.test(it)));
        Some(Ranking { sure, filters: filters.collect(), apart, keys: keys.into() })
    }

    #[inline(always)]
    pub(super) fn pick<P: Facts<F>>(
        &self,
        mut leaders: Options,
        reader: &mut Reader<'_, P>,
    ) -> Option<usize> {
        let mut filters = self.filters.iter();
        let mut apart = filters.by_ref().take(self.apart);
        while leaders.has_several() {
            let Some(filter) = apart.next() else { return self.best(leaders, reader) };
            leaders = filter.passing(leaders, reader);
        }
        let option = leaders.first()?;
        if !(self.sure & leaders).is_empty() {
            return Some(option);
        }
        for filter in filters {
            if !filter.passes(option, reader) {
                return None;
            }
        }
        Some(option)
    }

    #[inline(always)]
    fn best<P: Facts<F>>(&self, mut leaders: Options, reader: &mut Reader<'_, P>) -> Option<usize> {
        for key in &self.keys {
            leaders = key.best(leaders, reader);
            if !leaders.has_several() {
                break;
            }
        }
        leaders.first()
    }
}

impl<F: Fact> Filter<F> {
    fn of(test: Test<F>) -> Filter<F> {
        let by_truth = [0.0, 1.0].map(|truth| Options::ALL.when(test.bounds.hold(truth)));
        let wants_a_gain = test.bounds.as_least().is_some_and(|least| least > 0.0);
        Filter { test, by_truth, wants_a_gain }
    }

    #[inline(always)]
    fn passing<P: Facts<F>>(&self, options: Options, reader: &mut Reader<'_, P>) -> Options {
        let (Test { formula, bounds }, facts) = (&self.test, reader.facts);
        let &Formula::Word(fact) = formula else {
            return self.passing_by_formula(options, reader);
        };
        if let Some(truths) = facts.truths(fact) {
            return options & ((self.by_truth[0] - truths) | self.by_truth[1] & truths);
        }
        facts.scan(fact, Within(options & self.candidates(fact, facts), bounds))
    }

    /// A word that is compared with one about the position needs that just once.
    #[inline(never)]
    fn passing_by_formula<P: Facts<F>>(
        &self,
        options: Options,
        reader: &mut Reader<'_, P>,
    ) -> Options {
        let Test { formula, bounds } = &self.test;
        if let Formula::Binary(operator, sides) = formula
            && let [Formula::Word(fact), limit @ Formula::Noted(..)] = &**sides
            && *bounds == Bounds::NOT_ZERO
            && let Some(bounds) = Bounds::left_of(*operator, reader.value(limit, 0))
        {
            return reader.facts.scan(*fact, Within(options, &bounds));
        }
        Within(options, bounds).over(move |option| reader.value(formula, option))
    }

    #[inline(always)]
    fn passes<P: Facts<F>>(&self, option: usize, reader: &mut Reader<'_, P>) -> bool {
        let Formula::Word(fact) = self.test.formula else {
            return reader.holds(&self.test, option);
        };
        self.candidates(fact, reader.facts).contains(option)
            && self.test.bounds.hold(reader.facts.value(fact, option))
    }

    #[inline(always)]
    fn candidates(&self, fact: F, facts: &impl Facts<F>) -> Options {
        if self.wants_a_gain { facts.candidates(fact) } else { Options::ALL }
    }
}

/// A value without the minus before it, and -1 if it had one.
fn unsigned<F: Copy>(value: &Expression<F>) -> (&Expression<F>, f64) {
    match value.sides_of(Operator::Minus) {
        Some([Expression::Number(0.0), inner]) => (inner, -1.0),
        _ => (value, 1.0),
    }
}

impl<F: Fact> Key<F> {
    fn of(value: &Expression<F>, translator: &mut Translator<F>) -> Key<F> {
        let (inner, sign) = unsigned(value);
        Key {
            formula: translator.formula(inner),
            order: Order { sign, least: f64::NEG_INFINITY, most: f64::INFINITY },
            is_bounded: false,
            draws_luck: value.draws_luck(),
        }
    }

    /// Does the work of a `filter` too, if that is about its own `value`.
    fn takes_over(&mut self, filter: &Expression<F>, value: &Expression<F>) -> bool {
        let of_value = Bounds::of(filter).filter(|(tested, _)| *tested == unsigned(value).0);
        // 0/0 ranks lowest but must not pass, so a formula that can give it needs a floor.
        let range = of_value.and_then(|(_, bounds)| bounds.as_range(self.order.sign));
        let is_word = matches!(self.formula, Formula::Word(_));
        let Some((least, most)) = range.filter(|(least, _)| is_word || least.is_finite()) else {
            return false;
        };
        self.is_bounded = true;
        self.order.least = self.order.least.max(least);
        self.order.most = self.order.most.min(most);
        true
    }

    #[inline(always)]
    fn best<P: Facts<F>>(&self, options: Options, reader: &mut Reader<'_, P>) -> Options {
        match self.formula {
            Formula::Word(fact) => {
                let (facts, wants_lowest) = (reader.facts, self.order.sign < 0.0);
                match self.is_bounded {
                    false if let Some(leaders) = facts.leaders(fact, options, wants_lowest) => {
                        leaders
                    }
                    _ => facts.scan(fact, Best(options, &self.order)),
                }
            }
            Formula::Random => best(options, &self.order, |_| reader.rng.fraction()),
            _ => self.best_by_formula(options, reader),
        }
    }

    #[inline(never)]
    fn best_by_formula<P: Facts<F>>(
        &self,
        options: Options,
        reader: &mut Reader<'_, P>,
    ) -> Options {
        let Order { sign, least, most } = self.order;
        if self.draws_luck || options.iter().nth(FEW).is_none() {
            return options
                .best(least..=most, |it| as_rank(sign * reader.value(&self.formula, it)));
        }
        let values = &mut [0.0; MAX_OPTIONS][..options.count()];
        reader.fill(&self.formula, options, values);
        let mut values = values.iter();
        options.best(least..=most, |_| as_rank(sign * values.next().unwrap_or(&0.0)))
    }
}

// Each loop is a function of its own. Together they would prepare for all before running one.

struct Within<'a>(Options, &'a Bounds);

impl Scan for Within<'_> {
    #[inline(always)]
    fn over(self, value: impl FnMut(usize) -> f64) -> Options {
        within(self.0, self.1, value)
    }
}

#[inline(never)]
fn within(options: Options, bounds: &Bounds, mut value: impl FnMut(usize) -> f64) -> Options {
    options.retain(
        #[inline(always)]
        |option| bounds.hold(value(option)),
    )
}

struct Best<'a>(Options, &'a Order);

impl Scan for Best<'_> {
    #[inline(always)]
    fn over(self, value: impl FnMut(usize) -> f64) -> Options {
        best(self.0, self.1, value)
    }
}

#[inline(never)]
fn best(options: Options, order: &Order, mut value: impl FnMut(usize) -> f64) -> Options {
    options.best(
        order.least..=order.most,
        #[inline(always)]
        |option| order.sign * value(option),
    )
}
