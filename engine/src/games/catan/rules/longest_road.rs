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
    1 + walk(one, others, barriers, &|unused| walk(other, unused, barriers, &|_| 0))
}

/// The best, over the walks that go on from a corner, of the length plus `then` of the roads left.
fn walk(from: Corner, unused: Edges, barriers: Corners, then: &impl Fn(Edges) -> u8) -> u8 {
    let stopping = then(unused);
    if barriers.contains(from) {
        return stopping;
    }
    let onward = |edge: Edge| 1 + walk(edge.beyond(from), unused - Edges::of(edge), barriers, then);
    (from.edges() & unused).iter().map(onward).fold(stopping, u8::max)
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
