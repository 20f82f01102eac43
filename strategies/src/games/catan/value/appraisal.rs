//! The value function: what a position is worth to the seat that sees it.

use std::array::from_fn;
use std::ops::BitOr;
use std::sync::LazyLock;

use winrate_engine::Seat;
use winrate_engine::catan::{Build, Corners, Development, Resource, Resources, View};

use super::super::expansion::{NEAR, most_of_opponents, sites_near};
use super::economy::{Economy, Rows, higher, per_pip, sum_of};
use super::weights::*;

const WIN: f32 = 1000.0;
const AWARD_POINTS: f32 = 2.0;
const SHORTEST_ROAD: u32 = 5;
const SMALLEST_ARMY: u32 = 3;

/// A position's worth, in a form that can price any hand in it.
pub(super) struct Appraisal {
    /// All but the resource cards.
    board: f32,
    goals: Goals,
    at_the_bank: Rows,
    /// The rolls to wait for one card of each resource.
    waits: [f32; 5],
    discard_limit: u32,
}

/// The places of the goals. Those before these are a settlement, for each number of roads to be built
/// first.
const CITY: usize = NEAR + 1;
const CARD_GOAL: usize = NEAR + 2;
/// Enough for them all, in whole vector registers.
const LANES: usize = 8;

/// No goal takes more of one resource.
const MOST_NEEDED: usize = NEAR + 1;

/// For each resource and each number of its cards in hand, how many more each goal takes.
static LACKS: LazyLock<[[Lanes; MOST_NEEDED + 1]; 5]> = LazyLock::new(|| {
    let lack =
        |resource, held, goal| cost_of(goal).get(resource).saturating_sub(held as u32) as f32;
    Resource::ALL.map(|resource| from_fn(|held| Lanes(from_fn(|goal| lack(resource, held, goal)))))
});

#[repr(align(16))]
struct Lanes([f32; LANES]);

#[inline(always)]
fn cost_of(goal: usize) -> Resources {
    match goal {
        ..CITY => Build::Settlement.cost() + Build::Road.cost() * goal as u32,
        CITY => Build::City.cost(),
        _ => Build::Development.cost(),
    }
}

/// What each thing to save for would gain beyond its cards, if they were at hand. They lie side by
/// side, so that a hand is held against all at once.
struct Goals([f32; LANES]);

impl Goals {
    /// Given what each would gain.
    #[inline(always)]
    fn new(gains: [f32; LANES]) -> Goals {
        let cards = |goal| CARD * cost_of(goal).total() as f32;
        Goals(from_fn(
            #[inline(always)]
            |goal| READINESS * higher(gains[goal] - cards(goal), 0.0),
        ))
    }

    /// Each one's gain, less for every roll that the hand must wait for it.
    #[inline(always)]
    fn promises(&self, hand: Resources, waits: &[f32; 5]) -> [f32; LANES] {
        let (mut rolls, lacks) = ([0.0; LANES], &*LACKS);
        for resource in Resource::ALL {
            let held = (hand.get(resource) as usize).min(MOST_NEEDED);
            for (rolls, lack) in rolls.iter_mut().zip(lacks[resource as usize][held].0) {
                *rolls += lack * waits[resource as usize];
            }
        }
        from_fn(|goal| self.0[goal] / (1.0 + rolls[goal] / PATIENCE))
    }
}

/// The two highest of some values.
#[derive(Clone, Copy, Default)]
struct TopTwo(f32, f32);

impl TopTwo {
    fn with(self, value: f32) -> TopTwo {
        TopTwo(higher(self.0, value), higher(self.1, if self.0 < value { self.0 } else { value }))
    }

    fn blended(self) -> f32 {
        self.0 + SECOND_GOAL * self.1
    }
}

impl Appraisal {
    #[inline(never)]
    pub(super) fn of(view: &View<'_>) -> Appraisal {
        Appraisal::by(&mut Economy::new(view), view)
    }

    /// The same, with the help of the economy of some position on the same board.
    #[inline(never)]
    pub(super) fn by(economy: &mut Economy, view: &View<'_>) -> Appraisal {
        let (me, rival) = (view.seat(), most_of_opponents(view, |seat| view.shown_points(seat)));
        let has = |build| view.stock(me, build) > 0;
        let per_pip = per_pip(view, rival.max(own_points(view)));

        let mut rings = sites_near(view, view.reach(me) | view.settlements(me));
        let rings: [Corners; NEAR + 1] = from_fn(
            #[inline(always)]
            |_| rings.next().unwrap_or_default(),
        );
        economy.follow(view);
        economy.weigh(view.board(), rings.into_iter().fold(view.settlements(me), Corners::bitor));

        let city =
            if has(Build::City) { economy.best_gain(view.settlements(me), per_pip) } else { 0.0 };
        let mut gains = [0.0; LANES];
        let (mut sites, mut share) = (TopTwo::default(), SITE);
        for (roads, ring) in rings.into_iter().enumerate() {
            let is_within_reach = roads as u32 <= view.stock(me, Build::Road);
            let best = if is_within_reach { economy.best_gain(ring, per_pip) } else { 0.0 };
            sites = sites.with(share * best);
            share *= DISTANCE;
            gains[roads] = if has(Build::Settlement) { best } else { 0.0 };
        }
        let can_grow = has(Build::Settlement) || has(Build::City);
        let room = if can_grow { sites.blended() } else { 0.0 };

        gains[CITY] = city;
        gains[CARD_GOAL] = if has(Build::Development) { unseen_card(view) } else { 0.0 };
        Appraisal {
            board: points(view, rival)
                + awards(view)
                + developments(view)
                + economy.worth(per_pip)
                + room,
            goals: Goals::new(gains),
            at_the_bank: economy.at_the_bank,
            waits: economy.waits,
            discard_limit: view.settings().discard_limit(),
        }
    }

    /// The position's worth with this hand.
    pub(super) fn with(&self, hand: Resources) -> f32 {
        let size = hand.total();
        // As many of each resource as a hand has a use for.
        let handy = Build::City.cost() + Build::Road.cost() * 2 + Resources::of(Resource::Wool, 2);
        let plenty = hand.beyond(handy);
        let sold = sum_of(&self.at_the_bank, plenty);
        let cards = CARD * (hand - plenty).total() as f32 + SPARE_LOT * sold;
        let kept = if size > self.discard_limit { 1.0 - DISCARD_RISK } else { 1.0 };
        let promises = self.goals.promises(hand, &self.waits);
        let settlement = promises[..CITY].iter().copied().fold(0.0, higher);
        let goals = TopTwo(settlement, 0.0).with(promises[CITY]).with(promises[CARD_GOAL]);
        self.board + kept * cards + (1.0 - GOAL_RISK * (1.0 - kept)) * goals.blended()
    }
}

/// The seat's points, but for cards bought this turn: in a look-ahead, those are only a guess.
fn own_points(view: &View<'_>) -> u32 {
    view.points(view.seat()) - view.new_developments().get(Development::VictoryPoint)
}

fn points(view: &View<'_>, rival: u32) -> f32 {
    if own_points(view) >= view.settings().points_to_win() {
        return WIN;
    }
    POINT * (own_points(view) as f32 - RIVALRY * rival as f32)
}

fn unseen_card(view: &View<'_>) -> f32 {
    let to_go = view.settings().points_to_win().saturating_sub(own_points(view));
    DEVELOPMENT + LATE_DEVELOPMENT / (1 + to_go) as f32
}

fn developments(view: &View<'_>) -> f32 {
    let held = view.developments() - view.new_developments();
    let count = |card| held.get(card) as f32;
    unseen_card(view) * view.new_developments().total() as f32
        + KNIGHT * count(Development::Knight)
        + PROGRESS * (count(Development::RoadBuilding) + count(Development::YearOfPlenty))
        + MONOPOLY * count(Development::Monopoly)
}

/// The hope of each award, or the fear of losing it.
fn awards(view: &View<'_>) -> f32 {
    let road = Race {
        holder: view.longest_road(),
        least: SHORTEST_ROAD,
        steps_left: view.stock(view.seat(), Build::Road),
        hope: ROAD_RACE,
    };
    let army = Race {
        holder: view.largest_army(),
        least: SMALLEST_ARMY,
        // About half of the deck is Knights.
        steps_left: view.developments().total() + view.deck_size() / 2,
        hope: ARMY_RACE,
    };
    let share = road.share(view, |seat| view.road_length(seat))
        + army.share(view, |seat| view.played(seat).get(Development::Knight));
    AWARD_POINTS * POINT * share
}

/// What is left of a hope so many steps away. No race has more steps than the deck has cards.
const FADING: [f32; 32] = {
    let (mut shares, mut steps) = ([1.0; 32], 1);
    while steps < shares.len() {
        shares[steps] = shares[steps - 1] * RACE_STEP;
        steps += 1;
    }
    shares
};

struct Race {
    holder: Option<Seat>,
    least: u32,
    steps_left: u32,
    hope: f32,
}

impl Race {
    /// The share of the award that the seat may expect, beyond what it has.
    fn share(&self, view: &View<'_>, size: impl Fn(Seat) -> u32) -> f32 {
        let fading = |steps: u32| FADING[steps as usize];
        let (own, rival) = (size(view.seat()), most_of_opponents(view, size));
        if self.holder == Some(view.seat()) {
            return -INSECURITY * fading(own - rival);
        }
        let needed = self.least.max(rival + 1) - own;
        if needed > self.steps_left { 0.0 } else { self.hope * fading(needed - 1) }
    }
}
