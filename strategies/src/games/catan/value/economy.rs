//! What production is worth for the rest of the game.

use winrate_engine::catan::{Board, Corners, Resource, Resources, View};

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

static QUOTIENTS: Table = table(0.0, 1.0);

/// A row of a table for each resource.
pub(super) type Rows = [&'static [f32; PIPS]; 5];

/// What a seat's production and rates come to on one board. Most of the positions that a look-ahead
/// tries have the same.
pub(super) struct Economy {
    production: Resources,
    rates: Resources,
    /// The rows of [`USEFUL`] at those rates.
    useful: Rows,
    /// The cards that the bank would give for so many, with fractions.
    pub(super) at_the_bank: Rows,
    /// The rolls to wait for one card of each resource, from the board or by the bank.
    pub(super) waits: [f32; 5],
    /// The pips that are of use.
    pips: f32,
    /// The same with a further building, on each of the corners that have been `weighed`.
    pips_with: [f32; Corners::ALL.len().next_power_of_two()],
    weighed: Corners,
}

impl Economy {
    #[inline(always)]
    pub(super) fn new(view: &View<'_>) -> Economy {
        let (production, rates) = (view.production(view.seat()), view.rates(view.seat()));
        let useful = rows(rates);
        let at_the_bank = Resource::ALL.map(|it| &QUOTIENTS[rates.get(it) as usize % RATES]);
        let (exchanged, all) =
            (look_up(&at_the_bank, production), sum_of(&at_the_bank, production));
        let wait = |it| 36.0 / (1.0 + production.get(it) as f32 + all - exchanged[it as usize]);
        Economy {
            production,
            rates,
            useful,
            at_the_bank,
            waits: Resource::ALL.map(wait),
            pips: sum_of(&useful, production),
            pips_with: [0.0; _],
            weighed: Corners::NONE,
        }
    }

    /// Makes it that of another position on the same board.
    #[inline(always)]
    pub(super) fn follow(&mut self, view: &View<'_>) {
        if (self.production, self.rates) != (view.production(view.seat()), view.rates(view.seat()))
        {
            *self = Economy::new(view);
        }
    }

    pub(super) fn worth(&self, per_pip: f32) -> f32 {
        per_pip * self.pips
    }

    /// Prepares for [`best_gain`](Economy::best_gain) of these corners.
    #[inline(always)]
    pub(super) fn weigh(&mut self, board: &Board, corners: Corners) {
        let new = corners - self.weighed;
        self.weighed |= new;
        for corner in (new - Board::HARBOUR_CORNERS).iter() {
            self.pips_with[corner.index()] =
                sum_of(&self.useful, self.production + board.corner_pips(corner));
        }
        for corner in (new & Board::HARBOUR_CORNERS).iter() {
            let useful = rows(self.rates - self.rates.beyond(board.corner_rates(corner)));
            self.pips_with[corner.index()] =
                sum_of(&useful, self.production + board.corner_pips(corner));
        }
    }

    /// The most that a settlement on one of these corners would add, or a city on a settlement.
    #[inline(always)]
    pub(super) fn best_gain(&self, corners: Corners, per_pip: f32) -> f32 {
        let pips = corners.iter().map(|corner| self.pips_with[corner.index()]);
        higher(POINT + per_pip * pips.fold(f32::NEG_INFINITY, higher) - self.worth(per_pip), 0.0)
    }
}

/// What a pip is worth while the leader has so many points.
#[inline(always)]
pub(super) fn per_pip(view: &View<'_>, leader: u32) -> f32 {
    let to_go = view.settings().points_to_win().saturating_sub(leader.max(FIRST_POINTS));
    LAST_PIP + PIP * to_go as f32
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
fn look_up(rows: &Rows, counts: Resources) -> [f32; 5] {
    Resource::ALL.map(
        #[inline(always)]
        |resource| rows[resource as usize][counts.get(resource) as usize % PIPS],
    )
}

/// The sum of what the rows say of each count.
#[inline(always)]
pub(super) fn sum_of(rows: &Rows, counts: Resources) -> f32 {
    let [a, b, c, d, e] = look_up(rows, counts);
    a + b + c + d + e
}
