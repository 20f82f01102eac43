//! The value function: what a position is worth to the seat that sees it.

use winrate_engine::Seat;
use winrate_engine::catan::{Build, Development, Resource, Resources, View};

use super::super::expansion::{NEAR, sites_near};
use super::economy::{Economy, waits};
use super::weights::*;

const WIN: f32 = 1000.0;
const AWARD_POINTS: f32 = 2.0;
const SHORTEST_ROAD: u32 = 5;
const SMALLEST_ARMY: u32 = 3;

/// A position's worth, in a form that can price any hand in it.
pub(super) struct Appraisal {
    /// All but the resource cards.
    board: f32,
    city: Goal,
    /// A settlement, for each number of roads to be built first.
    settlements: [Goal; NEAR + 1],
    development: Goal,
    rates: Resources,
    /// As many of each resource as a hand has a use for.
    handy: Resources,
    /// The rolls to wait for one card of each resource.
    waits: [f32; 5],
    discard_limit: u32,
}

/// Something to save for, and what it would gain beyond its cards.
#[derive(Clone, Copy, Default)]
struct Goal {
    cost: Resources,
    gain: f32,
}

impl Goal {
    fn new(cost: Resources, worth: f32) -> Goal {
        Goal { cost, gain: (worth - CARD * cost.total() as f32).max(0.0) }
    }
}

/// The two highest of some values.
#[derive(Clone, Copy, Default)]
struct TopTwo(f32, f32);

impl TopTwo {
    fn with(self, value: f32) -> TopTwo {
        TopTwo(self.0.max(value), self.1.max(self.0.min(value)))
    }

    fn blended(self) -> f32 {
        self.0 + SECOND_GOAL * self.1
    }
}

impl Appraisal {
    pub(super) fn of(view: &View<'_>) -> Appraisal {
        let me = view.seat();
        let economy = Economy::new(view, own_points(view));
        let has = |build| view.stock(me, build) > 0;

        let cities = view.settlements(me).iter().filter(|_| has(Build::City));
        let city = cities.map(|corner| economy.gain_at(corner)).fold(0.0, f32::max);

        let mut settlements = [Goal::default(); NEAR + 1];
        let (mut sites, mut share) = (TopTwo::default(), SITE);
        let rings = sites_near(view, view.reach(me) | view.settlements(me))
            .into_iter()
            .zip(0..=view.stock(me, Build::Road));
        for (ring, roads) in rings {
            let best = ring.iter().map(|corner| economy.gain_at(corner)).fold(0.0, f32::max);
            sites = sites.with(share * best);
            share *= DISTANCE;
            if has(Build::Settlement) {
                let cost = Build::Settlement.cost() + Build::Road.cost() * roads;
                settlements[roads as usize] = Goal::new(cost, best);
            }
        }
        let can_grow = has(Build::Settlement) || has(Build::City);
        let room = if can_grow { sites.blended() } else { 0.0 };

        let card = if has(Build::Development) { unseen_card(view) } else { 0.0 };
        Appraisal {
            board: points(view) + awards(view) + developments(view) + economy.worth + room,
            city: Goal::new(Build::City.cost(), city),
            settlements,
            development: Goal::new(Build::Development.cost(), card),
            rates: view.rates(me),
            handy: Build::City.cost() + Build::Road.cost() * 2 + Resources::of(Resource::Wool, 2),
            waits: waits(view.production(me), view.rates(me)),
            discard_limit: view.settings().discard_limit(),
        }
    }

    /// The position's worth with this hand.
    pub(super) fn with(&self, hand: Resources) -> f32 {
        let size = hand.total();
        let plenty = hand.beyond(self.handy);
        let sold = |resource| plenty.get(resource) as f32 / self.rates.get(resource) as f32;
        let sold: f32 = Resource::ALL.map(sold).iter().sum();
        let cards = CARD * (hand - plenty).total() as f32 + SPARE_LOT * sold;
        let kept = if size > self.discard_limit { 1.0 - DISCARD_RISK } else { 1.0 };
        let settlement = self.settlements.iter().map(|goal| self.promise(goal, hand));
        let goals = TopTwo::default()
            .with(settlement.fold(0.0, f32::max))
            .with(self.promise(&self.city, hand))
            .with(self.promise(&self.development, hand));
        self.board + kept * cards + (1.0 - GOAL_RISK * (1.0 - kept)) * goals.blended()
    }

    /// A goal's gain, less for every roll that the hand must wait for it.
    fn promise(&self, goal: &Goal, hand: Resources) -> f32 {
        let missing = goal.cost.beyond(hand);
        let wait =
            |resource: Resource| missing.get(resource) as f32 * self.waits[resource as usize];
        let rolls: f32 = Resource::ALL.map(wait).iter().sum();
        READINESS * goal.gain / (1.0 + rolls / PATIENCE)
    }
}

/// The seat's points, but for cards bought this turn: in a look-ahead, those are only a guess.
fn own_points(view: &View<'_>) -> u32 {
    view.points(view.seat()) - view.new_developments().get(Development::VictoryPoint)
}

fn points(view: &View<'_>) -> f32 {
    if own_points(view) >= view.settings().points_to_win() {
        return WIN;
    }
    let rival = view.opponents().map(|seat| view.shown_points(seat)).fold(0, u32::max);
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

struct Race {
    holder: Option<Seat>,
    least: u32,
    steps_left: u32,
    hope: f32,
}

impl Race {
    /// The share of the award that the seat may expect, beyond what it has.
    fn share(&self, view: &View<'_>, size: impl Fn(Seat) -> u32) -> f32 {
        let fading = |steps| (0..steps).fold(1.0, |share, _| share * RACE_STEP);
        let (own, rival) = (size(view.seat()), view.opponents().map(size).fold(0, u32::max));
        if self.holder == Some(view.seat()) {
            return -INSECURITY * fading(own - rival);
        }
        let needed = self.least.max(rival + 1) - own;
        if needed > self.steps_left { 0.0 } else { self.hope * fading(needed - 1) }
    }
}
