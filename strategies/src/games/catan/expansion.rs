//! What words and `value` share: how far new roads can get, and how far ahead the others are.

use winrate_engine::Seat;
use winrate_engine::catan::{Corners, View};
use winrate_engine::internal::MAX_PLAYERS;

/// How many further roads are still near.
pub(super) const NEAR: usize = 3;

/// The vacant corners that new roads can get to from `start`: first those of `start` itself, then those
/// one road further, and so on. None of the seat's own roads is crossed again.
#[inline]
pub(super) fn sites_near(view: &View<'_>, start: Corners) -> impl Iterator<Item = Corners> {
    let barriers = view.barriers(view.seat());
    let (mut seen, mut ring) = (view.reach(view.seat()) | start, start);
    (0..NEAR + 1).map(move |roads| {
        if roads > 0 {
            ring = view.one_road_from(ring - barriers) - seen;
            seen |= ring;
        }
        ring & view.vacant()
    })
}

/// The most that an opponent has of something. An empty seat has none, so this needs no loop.
#[inline(always)]
pub(super) fn most_of_opponents(view: &View<'_>, amount: impl Fn(Seat) -> u32) -> u32 {
    let of_opponent = |seat| amount(seat) * u32::from(seat != view.seat());
    Seat::all(MAX_PLAYERS).map(of_opponent).fold(0, u32::max)
}
