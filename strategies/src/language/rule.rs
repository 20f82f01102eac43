//! A rule with its names resolved, as the optimiser gets it.

use super::expression::{Expression, is_true};
use super::facts::Foreknowledge;
use super::options::Options;

/// The answer to a decision.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Pick {
    /// Takes this option.
    Take(usize),
    /// Declines.
    Pass,
    /// Leaves the choice to the Rust bot that the strategy extends.
    Defer,
}

/// Which [`Pick`] a rule makes.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Action {
    Take,
    Pass,
    Defer,
}

/// It applies if one of its options is legal, then its guards hold, and then some legal option passes
/// its filters. Each value in turn keeps the best of those while there are several, and the first
/// that is left is taken. `random` is drawn in just that order.
#[derive(Clone, Debug)]
pub struct Rule<F> {
    pub(super) action: Action,
    /// The options that it can take, less those that its condition can never hold for.
    pub(super) options: Options,
    /// The conditions on the position alone.
    pub(super) guards: Vec<Expression<F>>,
    /// The conditions on an option.
    pub(super) filters: Vec<Expression<F>>,
    pub(super) values: Vec<Expression<F>>,
    /// Its number among the strategy's rules.
    pub(super) id: usize,
    /// The option that it names, if it names just one.
    pub(super) named: Options,
}

impl<F: Copy> Rule<F> {
    /// A rule that takes one of `options`, or with `None` passes.
    pub(super) fn new(
        options: Option<Options>,
        values: Vec<Expression<F>>,
        condition: Option<Expression<F>>,
    ) -> Rule<F> {
        let action = options.map_or(Action::Pass, |_| Action::Take);
        let named = options.filter(|options| !options.has_several()).unwrap_or_default();
        let mut options = options.unwrap_or(Options::ALL);
        let (mut conditions, mut guards, mut filters) = (Vec::new(), Vec::new(), Vec::new());
        condition.into_iter().for_each(|condition| condition.split_into(&mut conditions));
        for condition in conditions {
            if condition.fixed(0).is_some() {
                options = options.retain(|option| condition.fixed(option).is_some_and(is_true));
            } else if condition.is_about_an_option() {
                filters.push(condition);
            } else {
                guards.push(condition);
            }
        }
        Rule { action, options, guards, filters, values, id: 0, named }
    }

    /// The rule that stands for a Rust bot's whole decision.
    pub(super) fn deferring() -> Rule<F> {
        Rule { action: Action::Defer, ..Rule::new(None, Vec::new(), None) }
    }

    /// The same rule, without the options and the filters that are settled beforehand.
    pub(super) fn narrowed(mut self, known: &Foreknowledge<'_, F>) -> Rule<F> {
        self.options = self.options & known.options;
        // With fewer options, such a rule would draw its luck less often.
        if self.tries_its_luck() {
            return self;
        }
        self.filters.retain(|filter| {
            let verdict = |option| filter.settled(option, &known.fixed).map(is_true);
            self.options = self.options.retain(|option| verdict(option) != Some(false));
            self.options.iter().any(|option| verdict(option).is_none())
        });
        self
    }

    pub(super) fn is_unconditional(&self) -> bool {
        self.guards.is_empty() && self.filters.is_empty()
    }

    /// Whether it may draw luck, and then not apply.
    pub(super) fn tries_its_luck(&self) -> bool {
        self.guards.iter().chain(&self.filters).any(Expression::draws_luck)
    }

    /// Whether it takes a legal one of its options, whatever the position.
    pub(super) fn always_takes(&self) -> bool {
        let is_fixed = |value: &Expression<F>| value.fixed(0).is_some();
        let is_settled = !self.options.has_several() || self.values.iter().all(is_fixed);
        self.action == Action::Take && self.is_unconditional() && is_settled
    }
}

/// A strategy's lists, before they are optimised.
pub struct Lists<'a, F>(pub(super) &'a [Vec<Rule<F>>]);

impl<F: Copy + PartialEq> Lists<'_, F> {
    /// The options that a decision's rules can take while a fact is 0.
    pub fn takeable_without(&self, decision: usize, fact: F) -> Options {
        let is_it = |guard: &_| matches!(guard, Expression::Fact { fact: it, .. } if *it == fact);
        let taking = self.0[decision].iter().filter(|rule| rule.action == Action::Take);
        let open = taking.filter(|rule| !rule.guards.iter().any(is_it));
        open.fold(Options::default(), |all, rule| all | rule.options)
    }
}
