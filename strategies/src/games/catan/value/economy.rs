//! What production is worth for the rest of the game.

use std::array::from_fn;
use std::sync::LazyLock;

use winrate_engine::catan::{Corner, Resource, Resources, View};

use super::weights::{APPETITE, LAST_PIP, PIP, POINT, SURPLUS};

/// The points of the set-up.
const FIRST_POINTS: u32 = 2;
const RATES: usize = 5;
const PIPS: usize = 128;

/// For each resource, rate and number of pips, how many are of use. The first are all used. Of
/// later ones, ever more go to the bank.
static USEFUL: LazyLock<[[[f32; PIPS]; RATES]; 5]> = LazyLock::new(|| {
    let useful = |appetite: f32, rate: f32, pips: f32| {
        let used = pips * appetite / (pips + appetite);
        used + (pips - used) * SURPLUS / rate
    };
    APPETITE
        .map(|appetite| from_fn(|rate| from_fn(|pips| useful(appetite, rate as f32, pips as f32))))
});

pub(super) struct Economy<'a> {
    view: &'a View<'a>,
    per_pip: f32,
    pub(super) worth: f32,
}

impl<'a> Economy<'a> {
    /// That of a seat with so many points.
    pub(super) fn new(view: &'a View<'a>, points: u32) -> Economy<'a> {
        let me = view.seat();
        let leader = view.opponents().map(|seat| view.shown_points(seat)).fold(points, u32::max);
        let to_go = view.settings().points_to_win().saturating_sub(leader.max(FIRST_POINTS));
        let per_pip = LAST_PIP + PIP * to_go as f32;
        Economy { view, per_pip, worth: per_pip * useful_pips(view.production(me), view.rates(me)) }
    }

    /// What a settlement on a corner would add, or a city on a settlement.
    #[inline]
    pub(super) fn gain_at(&self, corner: Corner) -> f32 {
        let (board, me) = (self.view.board(), self.view.seat());
        let rates = self.view.rates(me);
        let rates = board.harbour(corner).map_or(rates, |harbour| harbour.improve(rates));
        let production = self.view.production(me) + board.corner_pips(corner);
        POINT + self.per_pip * useful_pips(production, rates) - self.worth
    }
}

#[inline]
fn useful_pips(production: Resources, rates: Resources) -> f32 {
    let table = &*USEFUL;
    let useful = |r: Resource| table[r as usize][rates.get(r) as usize][production.get(r) as usize];
    Resource::ALL.into_iter().map(useful).sum()
}

/// The rolls to wait for one card of each resource, from the board or by the bank.
pub(super) fn waits(production: Resources, rates: Resources) -> [f32; 5] {
    let exchanged = Resource::ALL.map(|r| production.get(r) as f32 / rates.get(r) as f32);
    let all: f32 = exchanged.iter().sum();
    Resource::ALL.map(|r| 36.0 / (1.0 + production.get(r) as f32 + all - exchanged[r as usize]))
}
