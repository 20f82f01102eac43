//! The length of a player's road, and who holds the award for the longest.
//!
//! A walk uses no road twice. It may start or end at a barrier, which is an opponent's building,
//! but may not pass one.

use crate::Seat;
use crate::games::catan::{Corner, Corners, Edge, Edges};

const SHORTEST_FOR_AWARD: u8 = 5;

/// The longest walk over `roads`.
pub(crate) fn longest_walk(mut roads: Edges, barriers: Corners) -> u8 {
    let with_each = roads.iter().map(|edge| {
        // The walks that use the roads before this one have been measured.
        roads -= Edges::of(edge);
        longest_walk_over(edge, roads, barriers)
    });
    with_each.max().unwrap_or(0)
}

/// The longest walk over `edge` and some of the `others`. A new road needs no more than this.
pub(crate) fn longest_walk_over(edge: Edge, others: Edges, barriers: Corners) -> u8 {
    let [mut one, mut other] = edge.ends();
    // Most new roads have a loose end. From there only the empty walk has to be continued.
    if (other.edges() & others).is_empty() {
        (one, other) = (other, one);
    }
    1 + longest_from_both(one, other, others, barriers)
}

/// The roads by which a walk can leave a corner.
#[inline]
fn onward(from: Corner, unused: Edges, barriers: Corners) -> Edges {
    if barriers.contains(from) { Edges::NONE } else { from.edges() & unused }
}

/// The most roads that two walks can cover, one from each corner.
fn longest_from_both(one: Corner, other: Corner, unused: Edges, barriers: Corners) -> u8 {
    let going_on = |edge: Edge| {
        1 + longest_from_both(edge.beyond(one), other, unused - Edges::of(edge), barriers)
    };
    let stopping = longest_from(other, unused, barriers);
    onward(one, unused, barriers).iter().map(going_on).fold(stopping, u8::max)
}

/// The longest walk from a corner. Only a fork takes a call.
fn longest_from(mut from: Corner, mut unused: Edges, barriers: Corners) -> u8 {
    let (mut length, mut longest) = (0, 0);
    loop {
        let mut edges = onward(from, unused, barriers).iter();
        let Some(first) = edges.next() else { return longest.max(length) };
        length += 1;
        for edge in edges {
            let rest = longest_from(edge.beyond(from), unused - Edges::of(edge), barriers);
            longest = longest.max(length + rest);
        }
        (from, unused) = (first.beyond(from), unused - Edges::of(first));
    }
}

/// Who holds Longest Road, given who held it before the lengths changed.
pub(crate) fn holder(
    before: Option<Seat>,
    players: usize,
    length: impl Fn(Seat) -> u8,
) -> Option<Seat> {
    let best = Seat::all(players).map(&length).max().filter(|&best| best >= SHORTEST_FOR_AWARD)?;
    if before.is_some_and(|seat| length(seat) == best) {
        return before;
    }
    let mut leaders = Seat::all(players).filter(|&seat| length(seat) == best);
    leaders.next().filter(|_| leaders.next().is_none())
}
