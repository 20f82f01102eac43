//! How far a player can get: by new roads, and by trade with the bank.

use winrate_engine::catan::{Corner, Corners, Resource, Resources, View};

/// The corners that new roads can get to from `start`: first `start` itself, then those one road
/// further, and so on. None of the seat's own roads is crossed again.
fn rings(view: &View<'_>, start: Corners) -> impl Iterator<Item = Corners> + use<> {
    let (empty, barriers) = (view.empty_edges(), view.barriers(view.seat()));
    let mut seen = view.reach(view.seat()) | start;
    let mut last: Option<Corners> = None;
    std::iter::from_fn(move || {
        let onward = |corner: Corner| (corner.edges() & empty).iter().flat_map(|edge| edge.ends());
        let ring = last.map_or(start, |last| {
            (last - barriers).iter().flat_map(onward).collect::<Corners>() - seen
        });
        seen |= ring;
        last = Some(ring);
        (!ring.is_empty()).then_some(ring)
    })
}

/// How many further roads are still near.
pub(super) const NEAR: usize = 3;

/// The vacant corners in each of the [`rings`] that are near.
pub(super) fn sites_near(view: &View<'_>, start: Corners) -> impl Iterator<Item = Corners> + use<> {
    let vacant = view.vacant();
    rings(view, start).take(NEAR + 1).map(move |ring| ring & vacant)
}

/// The cards that the bank gives for `spare` ones, at these rates.
#[inline]
pub(super) fn exchanges(spare: Resources, rates: Resources) -> u32 {
    // Most hands have too few of anything.
    if spare.beyond(rates - rates.one_of_each()).is_empty() {
        return 0;
    }
    Resource::ALL.map(|resource| spare.get(resource) / rates.get(resource)).iter().sum()
}
