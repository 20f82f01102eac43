//! Compiled rules, and how a list of them picks an option.

use std::ops::RangeInclusive;
use std::sync::Arc;

use winrate_engine::Rng;

use super::expression::{Expression, Facts, Test, is_true};
use super::options::{MAX_OPTIONS, Options};

/// What a rule does when it applies.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Pick {
    /// Takes this option.
    Take(usize),
    /// Declines.
    Pass,
    /// Leaves the choice to the Rust bot that the strategy extends.
    Defer,
}

/// One rule, compiled.
#[derive(Clone, Debug)]
pub struct Rule<F> {
    /// The options that it can take, less those that its condition can never hold for.
    options: Options,
    /// The conditions on the position alone.
    guards: Box<[Test<F>]>,
    method: Method<F>,
    /// Its number among the strategy's rules.
    pub id: usize,
    /// The option that it names, if it names just one.
    pub named: Options,
}

#[derive(Clone, Debug)]
enum Method<F> {
    Pass,
    Defer,
    /// The first option in table order.
    First,
    /// The option that ranks first in an order worked out beforehand.
    Ranked(Arc<Ranking>),
    /// The best by `values` of the options that pass the `filters`.
    Best {
        filters: Box<[Test<F>]>,
        values: Box<[Expression<F>]>,
    },
}

/// For each option, its rank in the high byte and the option itself in the low.
type Ranking = [u16; MAX_OPTIONS];

impl<F: Copy> Rule<F> {
    /// A rule that takes one of `options`, or with `None` passes.
    pub(super) fn new(
        options: Option<Options>,
        values: Vec<Expression<F>>,
        condition: Option<Expression<F>>,
    ) -> Rule<F> {
        let named = options.filter(|options| !options.has_several()).unwrap_or_default();
        let mut possible = options.unwrap_or(Options::ALL);
        let (mut conditions, mut guards, mut filters) = (Vec::new(), Vec::new(), Vec::new());
        condition.into_iter().for_each(|condition| condition.split_into(&mut conditions));
        for condition in conditions {
            if condition.fixed(0).is_some() {
                let holds = |&option: &usize| condition.fixed(option).is_some_and(is_true);
                possible = possible.iter().filter(holds).collect();
            } else if condition.is_about_an_option() {
                filters.push(Test::new(condition));
            } else {
                guards.push(Test::new(condition));
            }
        }
        let method = match (options, ranking(&values)) {
            (None, _) => Method::Pass,
            _ if filters.is_empty() && (values.is_empty() || !possible.has_several()) => {
                Method::First
            }
            (_, Some(ranking)) if filters.is_empty() => Method::Ranked(Arc::new(ranking)),
            _ => Method::Best { filters: filters.into(), values: values.into() },
        };
        Rule { options: possible, guards: guards.into(), method, id: 0, named }
    }

    /// The rule that stands for a Rust bot's whole decision.
    pub fn deferring() -> Rule<F> {
        Rule { method: Method::Defer, ..Rule::new(None, Vec::new(), None) }
    }

    /// The option that it prefers, if that is simply the first in table order.
    fn lowest_option(&self) -> Option<usize> {
        self.options.first().filter(|_| matches!(self.method, Method::First))
    }

    fn sure_choice(&self) -> Option<usize> {
        self.lowest_option().filter(|_| self.guards.is_empty())
    }

    /// Whether it takes an option by the options alone, whatever the position.
    fn is_fixed(&self) -> bool {
        self.guards.is_empty() && matches!(self.method, Method::First | Method::Ranked(_))
    }

    #[inline(always)]
    fn apply(
        &self,
        legal: Options,
        may_pass: bool,
        facts: &impl Facts<F>,
        rng: &mut Rng,
    ) -> Option<Pick> {
        let fitting = self.options & legal;
        let first = fitting.first()?;
        if !self.guards.iter().all(|guard| guard.holds(facts, first, rng)) {
            return None;
        }
        match &self.method {
            Method::First => Some(Pick::Take(first)),
            Method::Ranked(ranking) => {
                let best = fitting.iter().map(|option| ranking[option]).min()?;
                Some(Pick::Take(usize::from(best & 0xff)))
            }
            Method::Best { filters, values } => {
                best(fitting, filters, values, facts, rng).map(Pick::Take)
            }
            Method::Pass => may_pass.then_some(Pick::Pass),
            Method::Defer => Some(Pick::Defer),
        }
    }
}

/// 0/0 counts as the lowest value of all.
fn comparable(value: f64) -> f64 {
    if value.is_nan() { f64::NEG_INFINITY } else { value }
}

/// The order of the options by `values`, if no position can change it.
fn ranking<F: Copy>(values: &[Expression<F>]) -> Option<Ranking> {
    let key = |option| values.iter().map(|value| value.fixed(option).map(comparable)).collect();
    Some(ranked(&(0..MAX_OPTIONS).map(key).collect::<Option<Vec<Vec<f64>>>>()?))
}

fn ranked(keys: &[Vec<f64>]) -> Ranking {
    let mut order: Vec<usize> = (0..MAX_OPTIONS).collect();
    order.sort_by(|&a, &b| keys[b].partial_cmp(&keys[a]).expect("no key holds a NaN"));
    let mut ranking = [0; MAX_OPTIONS];
    for (rank, option) in order.into_iter().enumerate() {
        ranking[option] = (rank << 8 | option) as u16;
    }
    ranking
}

#[inline(never)]
fn best<F: Copy>(
    fitting: Options,
    filters: &[Test<F>],
    values: &[Expression<F>],
    facts: &impl Facts<F>,
    rng: &mut Rng,
) -> Option<usize> {
    let passes = |&option: &usize| filters.iter().all(|filter| filter.holds(facts, option, rng));
    let mut leaders: Options = fitting.iter().filter(passes).collect();
    for value in values {
        if !leaders.has_several() {
            break;
        }
        let mut highest = f64::NEG_INFINITY;
        for option in std::mem::take(&mut leaders).iter() {
            let value = comparable(value.value(facts, option, rng));
            if value > highest {
                (highest, leaders) = (value, Options::of(option));
            } else if value == highest {
                leaders = leaders | Options::of(option);
            }
        }
    }
    leaders.first()
}

/// The start of a list that picks one of two options, where both are legal.
pub struct Fork<F> {
    pub fact: F,
    pub range: RangeInclusive<f64>,
    /// The one for when the fact lies in the range, and then the other.
    pub options: [usize; 2],
}

/// The rules of one decision, in order.
#[derive(Clone, Debug)]
pub struct RuleList<F>(pub Vec<Rule<F>>);

impl<F: Copy> RuleList<F> {
    /// What the first rule that applies does, and that rule's id.
    #[inline]
    pub fn pick(
        &self,
        legal: Options,
        may_pass: bool,
        facts: &impl Facts<F>,
        rng: &mut Rng,
    ) -> Option<(Pick, usize)> {
        for rule in &self.0 {
            if let Some(pick) = rule.apply(legal, may_pass, facts, rng) {
                return Some((pick, rule.id));
            }
        }
        None
    }

    /// The rules that can apply while only `possible` options are legal.
    pub fn shortlist(&self, possible: Options) -> RuleList<F> {
        RuleList(
            self.0.iter().filter(|rule| !(rule.options & possible).is_empty()).cloned().collect(),
        )
    }

    /// The option that it takes whenever that is legal, whatever the position.
    pub fn first_choice(&self) -> Option<usize> {
        self.0.first()?.sure_choice()
    }

    /// Its first two rules, if they say: this option while a fact lies in a range, or else that one.
    pub fn fork(&self) -> Option<Fork<F>> {
        let [first, second, ..] = &self.0[..] else { return None };
        let [Test::Range { fact, low, high }] = *first.guards else { return None };
        let options = [first.lowest_option()?, second.sure_choice()?];
        Some(Fork { fact, range: low..=high, options })
    }

    /// The options that it never declines, whatever the position.
    pub fn always_taken(&self) -> Options {
        let taking =
            self.0.iter().take_while(|rule| !matches!(rule.method, Method::Pass | Method::Defer));
        let certain = taking.filter(|rule| rule.is_fixed());
        certain.fold(Options::default(), |taken, rule| taken | rule.options)
    }

    /// Whether it starts by leaving the choice to the Rust bot.
    #[inline]
    pub fn defers(&self) -> bool {
        self.0.first().is_some_and(|rule| matches!(rule.method, Method::Defer))
    }

    /// The rules at its head that go by the options alone, and whether those are all its rules.
    pub fn fixed_head(&self) -> (RuleList<F>, bool) {
        let head: Vec<Rule<F>> =
            self.0.iter().take_while(|rule| rule.is_fixed()).cloned().collect();
        let is_all = head.len() == self.0.len();
        (RuleList(head), is_all)
    }

    /// The options that its rules name one by one.
    pub fn named(&self) -> Options {
        self.0.iter().flat_map(|rule| rule.named.iter()).collect()
    }
}
