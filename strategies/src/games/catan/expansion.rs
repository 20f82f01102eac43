//! How far a player can get: by new roads, and by trade with the bank.

use winrate_engine::catan::{Corners, Resource, Resources, View};

/// How many further roads are still near.
pub(super) const NEAR: usize = 3;

/// The vacant corners that new roads can get to from `start`: first those of `start` itself, then those
/// one road further, and so on. None of the seat's own roads is crossed again.
#[inline]
pub(super) fn sites_near(view: &View<'_>, start: Corners) -> [Corners; NEAR + 1] {
    let barriers = view.barriers(view.seat());
    let (mut seen, mut ring) = (view.reach(view.seat()) | start, start);
    std::array::from_fn(|_| {
        let sites = ring & view.vacant();
        ring = view.one_road_from(ring - barriers) - seen;
        seen |= ring;
        sites
    })
}

/// The cards that the bank gives for `spare` ones, at these rates.
#[inline]
pub(super) fn exchanges(spare: Resources, rates: Resources) -> u32 {
    // A hand has under 128 cards and a rate is at most 4, for which this divides exactly.
    const RECIPROCALS: [u32; 8] = [0, 512, 256, 171, 128, 0, 0, 0];
    let lots =
        |resource| (spare.get(resource) * RECIPROCALS[rates.get(resource) as usize % 8]) >> 9;
    Resource::ALL.into_iter().map(lots).sum()
}
