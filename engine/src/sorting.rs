//! Sorting for code off the hot paths. It allocates, so no game may use it in play.
//!
//! The standard library compiles a whole sort for each closure, and for each iterator that is
//! collected into a `BTreeMap` or a `BTreeSet`. Those copies were a tenth of the engine's code.

use std::cmp::Ordering;
use std::collections::{BTreeMap, BTreeSet};

/// As [`slice::sort_by`]: equal items keep their order.
pub fn by<T>(items: &mut [T], mut compare: impl FnMut(&T, &T) -> Ordering) {
    let partners = partners(items.len(), &mut |a, b| compare(&items[a], &items[b]));
    for (place, &partner) in partners.iter().enumerate() {
        items.swap(place, partner);
    }
}

/// As [`slice::sort_by_key`].
pub fn by_key<T, K: Ord>(items: &mut [T], mut key: impl FnMut(&T) -> K) {
    by(items, |a, b| key(a).cmp(&key(b)));
}

/// The place that each is to be swapped with, from the first on.
fn partners(count: usize, compare: &mut dyn FnMut(usize, usize) -> Ordering) -> Vec<usize> {
    let mut sources: Vec<usize> = (0..count).collect();
    sources.sort_by(|&a, &b| compare(a, b));
    for place in 0..count {
        // An item from an earlier place has been swapped away from there.
        while sources[place] < place {
            sources[place] = sources[sources[place]];
        }
    }
    sources
}

/// As [`BTreeMap::from_iter`]: of equal keys, the last one's value stays.
pub fn map<K: Ord, V>(entries: impl IntoIterator<Item = (K, V)>) -> BTreeMap<K, V> {
    let mut map = BTreeMap::new();
    map.extend(entries);
    map
}

/// As [`BTreeSet::from_iter`].
pub fn set<T: Ord>(items: impl IntoIterator<Item = T>) -> BTreeSet<T> {
    let mut set = BTreeSet::new();
    set.extend(items);
    set
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::Rng;

    #[test]
    fn the_order_is_that_of_the_standard_stable_sort() {
        let mut rng = Rng::new(1);
        for count in 0..200 {
            let mut ours: Vec<_> = (0..count).map(|place| (rng.below(20), place)).collect();
            let mut theirs = ours.clone();
            by_key(&mut ours, |it| it.0);
            theirs.sort_by_key(|it| it.0);
            assert_eq!(ours, theirs);
        }
    }
}
