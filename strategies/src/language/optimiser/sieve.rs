//! Tables that strike out the cases that cannot apply, without a branch.

use super::bounds::Bounds;
use super::cases::{Case, Check};
use crate::language::facts::{Fact, Facts, Purse};
use crate::language::options::{MAX_OPTIONS, Options};

/// A bit for each case of a stretch, the first case lowest.
pub(super) type Cases = u64;

/// The counts that a table tells apart. The last stands for all above it too.
const COUNTS: usize = 64;
/// A case with so many options nearly always has a legal one, and is not worth a table.
const NEARLY_ALL: u32 = 56;

/// For each value of a count, the cases that it allows.
type Table = [Cases; COUNTS];

#[derive(Debug)]
pub(super) struct Sieve<F> {
    by_purse: Table,
    /// The cases that `by_options` leaves alone.
    with_any_options: Cases,
    /// For some bytes of the legal options, the cases that each value of the byte allows.
    by_options: Box<[(u8, [Cases; 256])]>,
    by_words: Box<[(F, Table)]>,
}

impl<F: Fact> Sieve<F> {
    /// Takes from the cases those checks that tables can make.
    pub(super) fn of(cases: &mut [Case<'_, F>], purse: Option<&Purse<'_, F>>) -> Sieve<F> {
        let all = those(cases, |_| true);
        let mut by_purse = [all; COUNTS];
        if let Some(purse) = purse {
            for (amount, allowed) in (0..).zip(&mut by_purse[..COUNTS - 1]) {
                let affordable = (purse.affords)(amount);
                *allowed = those(cases, |case| !(case.options & affordable).is_empty());
            }
        }
        let mut by_words: Vec<(F, Table)> = Vec::new();
        for (place, case) in cases.iter_mut().enumerate() {
            for (fact, bounds) in case.checks.extract_if(.., |check| fits_a_table(*check)) {
                if purse.is_some_and(|purse| purse.fact == fact) {
                    strike(&mut by_purse, place, bounds);
                    continue;
                }
                let known = by_words.iter().position(|(known, _)| *known == fact);
                let word = known.unwrap_or_else(|| {
                    by_words.push((fact, [all; COUNTS]));
                    by_words.len() - 1
                });
                strike(&mut by_words[word].1, place, bounds);
            }
        }
        let mut with_any_options =
            those(cases, |case| purse.is_some() || case.options.count() >= NEARLY_ALL);
        let of_byte = |byte| of_byte(cases, all & !with_any_options, byte);
        let mut by_options: Box<[_]> = (0..MAX_OPTIONS / 8).filter_map(of_byte).collect();
        // A few cases are quicker tried than looked up.
        if by_options.len() >= 2 * cases.len() - usize::from(!cases.is_empty()) {
            (with_any_options, by_options) = (all, Box::default());
        }
        Sieve { by_purse, with_any_options, by_options, by_words: by_words.into() }
    }

    /// The cases that may apply. Some may yet have no legal option.
    #[inline(always)]
    pub(super) fn sift(&self, legal: Options, facts: &impl Facts<F>) -> Cases {
        let allowed = |table: &Table, count: u32| table[(count as usize).min(COUNTS - 1)];
        let mut cases = self.with_any_options;
        if !self.by_options.is_empty() {
            let bytes = legal.bytes();
            for (byte, table) in &self.by_options {
                cases |= table[usize::from(bytes[usize::from(*byte) % bytes.len()])];
            }
        }
        cases &= allowed(&self.by_purse, facts.purse());
        for (fact, table) in &self.by_words {
            cases &= allowed(table, facts.kept(*fact));
        }
        cases
    }
}

pub(super) fn those<T>(cases: &[T], mut is_wanted: impl FnMut(&T) -> bool) -> Cases {
    cases.iter().rev().fold(0, |bits, case| bits << 1 | Cases::from(is_wanted(case)))
}

fn fits_a_table<F: Fact>((fact, bounds): Check<F>) -> bool {
    fact.is_kept() && bounds.are_steady_from((COUNTS - 1) as f64)
}

fn strike(table: &mut Table, case: usize, bounds: Bounds) {
    for (count, allowed) in (0..).zip(table) {
        *allowed &= !(Cases::from(!bounds.hold(f64::from(count))) << case);
    }
}

/// The table of one byte of the options, if any case `among` these has an option there.
fn of_byte<F>(cases: &[Case<'_, F>], among: Cases, byte: usize) -> Option<(u8, [Cases; 256])> {
    let with = |bit: usize| among & those(cases, |case| case.options.contains(8 * byte + bit));
    let by_bit: [Cases; 8] = std::array::from_fn(with);
    (by_bit != [0; 8]).then(|| {
        let mut table = [0; 256];
        for bits in 1..256_usize {
            table[bits] = table[bits & (bits - 1)] | by_bit[bits.trailing_zeros() as usize];
        }
        (byte as u8, table)
    })
}
