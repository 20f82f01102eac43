//! What production is worth for the rest of the game.

use winrate_engine::catan::{Board, Corners, Resource, Resources, View};

use super::super::expansion::most_of_opponents;
use super::weights::{APPETITE, LAST_PIP, PIP, POINT, SURPLUS};

/// The points of the set-up.
const FIRST_POINTS: u32 = 2;
/// More than any rate, and than any count of one resource.
const RATES: usize = 8;
const PIPS: usize = 128;

/// A number for each rate and each count.
type Table = [[f32; PIPS]; RATES];

/// How many pips are of use. With an `appetite`, the first are all used, and of later ones ever more
/// go to the bank. With none all do.
const fn table(appetite: f32, surplus: f32) -> Table {
    let (mut table, mut place) = ([[0.0; PIPS]; RATES], PIPS);
    while place < RATES * PIPS {
        let (rate, pips) = ((place / PIPS) as f32, (place % PIPS) as f32);
        let used = if appetite > 0.0 { pips * appetite / (pips + appetite) } else { 0.0 };
        table[place / PIPS][place % PIPS] = used + (pips - used) * surplus / rate;
        place += 1;
    }
    table
}

static USEFUL: [Table; 5] = {
    let [a, b, c, d, e] = APPETITE;
    [table(a, SURPLUS), table(b, SURPLUS), table(c, SURPLUS), table(d, SURPLUS), table(e, SURPLUS)]
};

/// The cards that the bank would give for those of one resource, with fractions.
#[inline(always)]
pub(super) fn at_the_bank(cards: Resources, rates: Resources, resource: Resource) -> f32 {
    static QUOTIENTS: Table = table(0.0, 1.0);
    QUOTIENTS[rates.get(resource) as usize % RATES][cards.get(resource) as usize % PIPS]
}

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
        let leader = most_of_opponents(view, |seat| view.shown_points(seat)).max(points);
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
            let rates = rates - rates.beyond(board.corner_rates(corner));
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
    Resource::ALL.map(|resource| &USEFUL[resource as usize][rates.get(resource) as usize % RATES])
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
    let exchanged = Resource::ALL.map(|r| at_the_bank(production, rates, r));
    let all: f32 = exchanged.iter().sum();
    Resource::ALL.map(|r| 36.0 / (1.0 + production.get(r) as f32 + all - exchanged[r as usize]))
}
