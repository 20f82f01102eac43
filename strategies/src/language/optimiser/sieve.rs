//! Tables that strike out the cases that cannot apply, without a branch.

use super::bounds::Bounds;
use super::cases::Case;
use crate::language::facts::{Fact, Facts, Purse};
use crate::language::options::Options;

/// A bit for each case of a stretch, the first case lowest.
pub type Cases = u64;

/// The counts that a table tells apart. The last stands for all above it too.
const COUNTS: usize = 64;
/// Only the first 96 options are looked up, in groups of so many bytes. Few decisions have more.
const BYTES: usize = 4;
const GROUPS: usize = 3;

/// For each value of a count, the cases that it allows.
type Table = [Cases; COUNTS];

#[derive(Debug)]
pub(super) struct Sieve<F: Fact> {
    by_purse: Option<Table>,
    /// The cases that `by_options` leaves alone.
    with_any_options: Cases,
    /// For each byte of the legal options, the cases that each value of it allows. A group that
    /// would allow no more is left out.
    by_options: [Option<Box<[[Cases; 256]; BYTES]>>; GROUPS],
    /// In the order of their sorts.
    by_words: Box<[(F::Kept, Table)]>,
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
        let mut by_words: Vec<(F::Kept, Table)> = Vec::new();
        for (place, case) in cases.iter_mut().enumerate() {
            case.checks.retain(|&(fact, bounds)| {
                let fits = bounds.are_steady_from((COUNTS - 1) as f64);
                let Some(count) = fact.as_kept().filter(|_| fits) else { return true };
                if purse.is_some_and(|purse| purse.fact == fact) {
                    strike(&mut by_purse, place, bounds);
                    return false;
                }
                let known = by_words.iter().position(|(known, _)| *known == count);
                let word = known.unwrap_or_else(|| {
                    by_words.push((count, [all; COUNTS]));
                    by_words.len() - 1
                });
                strike(&mut by_words[word].1, place, bounds);
                false
            });
        }
        by_words.sort_by_key(|(count, _)| F::sort(*count));
        let is_worth_it =
            purse.is_none() && cases.iter().any(|case| case.options != cases[0].options);
        let with_any_options = those(cases, |case| {
            !is_worth_it || case.options.iter().any(|option| option >= 8 * BYTES * GROUPS)
        });
        let by_options = std::array::from_fn(|group| {
            let is_in_group = |option| option / (8 * BYTES) == group;
            let concerned = those(cases, |case| case.options.iter().any(is_in_group));
            (concerned & !with_any_options != 0)
                .then(|| Box::new(std::array::from_fn(|byte| of_byte(cases, group * BYTES + byte))))
        });
        let by_purse = purse.map(|_| by_purse);
        Sieve { by_purse, with_any_options, by_options, by_words: by_words.into() }
    }

    /// The cases that may apply. Some may yet have no legal option.
    #[inline(always)]
    pub(super) fn sift(&self, legal: Options, facts: &impl Facts<F>) -> Cases {
        let mut cases = self.with_any_options;
        if let (Some(amount), Some(by_purse)) = (facts.purse(), &self.by_purse) {
            cases = allowed(by_purse, amount);
        } else {
            cases |= self.allowed_by_group(0, legal);
            if facts.has_scattered_options() || legal.has_any_from(8 * BYTES) {
                cases |= self.allowed_by_group(1, legal) | self.allowed_by_group(2, legal);
            }
        }
        self.sift_by_words(cases, facts)
    }

    #[inline(always)]
    fn sift_by_words(&self, mut cases: Cases, facts: &impl Facts<F>) -> Cases {
        let mut words = self.by_words.iter();
        let Some(mut word) = words.next() else { return cases };
        macro_rules! sort_by_sort {
            ($($sort:literal)*) => {
                const { assert!(F::SORTS <= [$($sort),*].len()) };
                $(while F::SORTS > $sort && F::sort(word.0) == $sort {
                    cases &= allowed(&word.1, facts.kept(word.0));
                    let Some(next) = words.next() else { return cases };
                    word = next;
                })*
            };
        }
        sort_by_sort!(0 1 2 3 4 5 6 7 8 9 10 11);
        cases
    }

    /// Written out, since the compiler leaves a loop here rolled up.
    #[inline(always)]
    fn allowed_by_group(&self, group: usize, legal: Options) -> Cases {
        let Some([a, b, c, d]) = self.by_options[group].as_deref() else { return 0 };
        let byte = |place| usize::from(legal.byte(group * BYTES + place));
        a[byte(0)] | b[byte(1)] | c[byte(2)] | d[byte(3)]
    }
}

#[inline(always)]
fn allowed(table: &Table, count: u32) -> Cases {
    table[(count as usize).min(COUNTS - 1)]
}

pub(super) fn those<T>(cases: &[T], mut is_wanted: impl FnMut(&T) -> bool) -> Cases {
    cases.iter().rev().fold(0, |bits, case| bits << 1 | Cases::from(is_wanted(case)))
}

fn strike(table: &mut Table, case: usize, bounds: Bounds) {
    for (count, allowed) in (0..).zip(table) {
        *allowed &= !(Cases::from(!bounds.hold(f64::from(count))) << case);
    }
}

fn of_byte<F>(cases: &[Case<'_, F>], byte: usize) -> [Cases; 256] {
    let by_bit: [Cases; 8] =
        std::array::from_fn(|bit| those(cases, |case| case.options.contains(8 * byte + bit)));
    let mut table = [0; 256];
    for bits in 1..256_usize {
        table[bits] = table[bits & (bits - 1)] | by_bit[bits.trailing_zeros() as usize];
    }
    table
}
