//! Takes rules apart into cases, each of which asks as little as can be.

use super::bounds::Bounds;
use crate::language::expression::{Expression, Operator, as_rank};
use crate::language::options::Options;
use crate::language::rule::{Action, Rule};

/// An `or` that would give a rule more ways to hold than this stays a formula.
const MOST_WAYS: usize = 4;

/// A word about the position, compared with a number.
type Check<F> = (F, Bounds);

/// One way in which a rule can apply, to options that its leading fixed values rank alike.
pub(super) struct Case<'a, F> {
    pub(super) rule: &'a Rule<F>,
    pub(super) options: Options,
    pub(super) checks: Vec<Check<F>>,
    /// The guards that are no checks.
    pub(super) guards: Vec<&'a Expression<F>>,
    /// The values that still have to choose among its options.
    pub(super) values: &'a [Expression<F>],
}

/// The cases of a list, in the order in which they are tried. None is left that can never apply.
pub(super) fn of<F: Copy>(rules: &[Rule<F>]) -> Vec<Case<'_, F>> {
    let (mut cases, mut taken) = (Vec::new(), Options::default());
    for rule in rules {
        // A rule that draws luck before it applies must be tried exactly once.
        let is_whole = rule.tries_its_luck();
        let (ways, guards) = ways(&rule.guards, if is_whole { 1 } else { MOST_WAYS });
        let fixed = rule.values.iter().take_while(|it| !is_whole && it.fixed(0).is_some()).count();
        let (fixed, values) = rule.values.split_at(fixed);
        // An option that an earlier rule always takes is not legal, if this one is reached.
        let open = if rule.action == Action::Take { rule.options - taken } else { rule.options };
        let ranks = ranks(open, fixed);
        for checks in ways {
            cases.extend(ranks.iter().map(|&options| Case {
                rule,
                options,
                checks: checks.clone(),
                guards: guards.clone(),
                values: if options.has_several() { values } else { &[] },
            }));
        }
        if rule.action == Action::Take && rule.is_unconditional() {
            taken = taken | rule.options;
        }
    }
    cases
}

/// The options that a list takes whenever no other is legal, by whichever rule.
pub(super) fn inevitable<F: Copy>(rules: &[Rule<F>]) -> Options {
    let (mut open, mut inevitable) = (Options::ALL, Options::default());
    for rule in rules {
        if rule.action != Action::Take || rule.tries_its_luck() {
            open = open - rule.options;
        } else if rule.is_unconditional() {
            inevitable = inevitable | rule.options & open;
        }
    }
    inevitable
}

/// The options in groups that `values` rank alike, the best first.
fn ranks<F: Copy>(mut options: Options, values: &[Expression<F>]) -> Vec<Options> {
    let mut ranks = Vec::new();
    while !options.is_empty() {
        let best = values.iter().fold(options, |leaders, value| {
            leaders.best(f64::NEG_INFINITY..=f64::INFINITY, |option| {
                as_rank(value.fixed(option).unwrap_or_default())
            })
        });
        ranks.push(best);
        options = options - best;
    }
    ranks
}

/// Sets of checks, one of which must hold, and the guards that are left over.
type Ways<F> = Vec<Vec<Check<F>>>;

fn ways<F: Copy>(guards: &[Expression<F>], most: usize) -> (Ways<F>, Vec<&Expression<F>>) {
    let (mut ways, mut rest) = (vec![Vec::new()], Vec::<&Expression<F>>::new());
    for guard in guards {
        // A guard that comes after a draw of luck must not prevent it.
        let may_move = !rest.iter().any(|earlier| earlier.draws_luck());
        let own = as_ways(guard, true).filter(|own| may_move && ways.len() * own.len() <= most);
        match own {
            Some(own) => ways = both(&ways, &own),
            None => rest.push(guard),
        }
    }
    (ways, rest)
}

/// The ways in which a condition made of checks alone has the `wanted` truth.
fn as_ways<F: Copy>(condition: &Expression<F>, wanted: bool) -> Option<Ways<F>> {
    if let Some(inner) = condition.undenied() {
        return as_ways(inner, !wanted);
    }
    if let Some((Expression::Fact { fact, .. }, bounds)) = Bounds::of(condition) {
        return Some(vec![vec![(*fact, if wanted { bounds } else { bounds.inverted() })]]);
    }
    let Expression::Binary(operator @ (Operator::And | Operator::Or), sides) = condition else {
        return None;
    };
    let (left, right) = (as_ways(&sides[0], wanted)?, as_ways(&sides[1], wanted)?);
    let needs_both = (*operator == Operator::And) == wanted;
    let ways = if needs_both { both(&left, &right) } else { [left, right].concat() };
    Some(ways).filter(|ways| ways.len() <= MOST_WAYS)
}

fn both<F: Copy>(left: &Ways<F>, right: &Ways<F>) -> Ways<F> {
    left.iter().flat_map(|one| right.iter().map(move |other| [&one[..], other].concat())).collect()
}
