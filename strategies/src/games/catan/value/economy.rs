//! What production is worth for the rest of the game.

use std::array::from_fn;
use std::sync::LazyLock;

use winrate_engine::catan::{Board, Corners, Resource, Resources, View};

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
    /// The rows of [`USEFUL`] at the seat's rates.
    useful: Rows,
    production: Resources,
    per_pip: f32,
    pub(super) worth: f32,
}

type Rows = [&'static [f32; PIPS]; 5];

impl<'a> Economy<'a> {
    /// That of a seat with so many points.
    #[inline(always)]
    pub(super) fn new(view: &'a View<'a>, points: u32) -> Economy<'a> {
        let me = view.seat();
        let leader = view.opponents().map(|seat| view.shown_points(seat)).fold(points, u32::max);
        let to_go = view.settings().points_to_win().saturating_sub(leader.max(FIRST_POINTS));
        let per_pip = LAST_PIP + PIP * to_go as f32;
        let (useful, production) = (rows(view.rates(me)), view.production(me));
        Economy {
            view,
            useful,
            production,
            per_pip,
            worth: per_pip * useful_pips(&useful, production),
        }
    }

    /// The most that a settlement on one of these corners would add, or a city on a settlement.
    #[inline(always)]
    pub(super) fn best_gain(&self, corners: Corners) -> f32 {
        let (board, rates) = (self.view.board(), self.view.rates(self.view.seat()));
        let with = |useful: &Rows, corner| {
            useful_pips(useful, self.production + board.corner_pips(corner))
        };
        let mut pips = f32::NEG_INFINITY;
        for corner in (corners - Board::HARBOUR_CORNERS).iter() {
            pips = higher(pips, with(&self.useful, corner));
        }
        for corner in (corners & Board::HARBOUR_CORNERS).iter() {
            let rates = board.harbour(corner).map_or(rates, |harbour| harbour.improve(rates));
            pips = higher(pips, with(&rows(rates), corner));
        }
        higher(POINT + self.per_pip * pips - self.worth, 0.0)
    }
}

/// `f32::max` in one instruction, for values that are numbers.
#[inline(always)]
pub(super) fn higher(one: f32, other: f32) -> f32 {
    if one > other { one } else { other }
}

#[inline(always)]
fn rows(rates: Resources) -> Rows {
    let table = &*USEFUL;
    Resource::ALL.map(|resource| &table[resource as usize][rates.get(resource) as usize])
}

#[inline(always)]
fn useful_pips(useful: &Rows, production: Resources) -> f32 {
    let [a, b, c, d, e] = Resource::ALL.map(
        #[inline(always)]
        |r| useful[r as usize][production.get(r) as usize % PIPS],
    );
    a + b + c + d + e
}

/// The rolls to wait for one card of each resource, from the board or by the bank.
pub(super) fn waits(production: Resources, rates: Resources) -> [f32; 5] {
    let exchanged = Resource::ALL.map(|r| production.get(r) as f32 / rates.get(r) as f32);
    let all: f32 = exchanged.iter().sum();
    Resource::ALL.map(|r| 36.0 / (1.0 + production.get(r) as f32 + all - exchanged[r as usize]))
}
