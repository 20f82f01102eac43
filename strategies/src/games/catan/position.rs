//! The values of the words in a position, and a strategy's answers to its decisions.

use std::cell::Cell;

use winrate_engine::catan::{
    Build, Corner, Corners, Decision, Development, Edge, Hex, Hexes, Resource,
};
use winrate_engine::catan::{Offer, Offers, Resources, View};
use winrate_engine::internal::MAX_PLAYERS;
use winrate_engine::internal::catan::lots;
use winrate_engine::{Rng, Seat, Seats};

use super::decisions::{self as list, Thing, seat_at};
use super::expansion::{NEAR, most_of_opponents, sites_near};
use super::words::{Fact, Kept, OfBuild, OfCards, OfCorner, OfHex, OfOpponent, OfRoad, Own};
use crate::language::{Choice, Facts, Options, Pick, Scan, Strategy, scan_apart};

/// A position as a strategy sees it.
pub(super) struct Position<'a> {
    strategy: &'a Strategy<Fact>,
    view: View<'a>,
    /// Worked out when a word first asks.
    goal: Cell<Option<Option<Build>>>,
    best_pips: [Cell<Option<u8>>; Build::ALL.len()],
}

impl<'a> Position<'a> {
    #[inline]
    pub(super) fn new(strategy: &'a Strategy<Fact>, view: &'a View<'a>) -> Position<'a> {
        Position { strategy, view: *view, goal: Cell::new(None), best_pips: Default::default() }
    }

    #[inline(always)]
    pub(super) fn decide(&self, choice: Choice, rng: &mut Rng) -> Pick {
        self.strategy.decide(choice, || Question { position: self, decision: choice.decision }, rng)
    }

    /// What the seat can pay for and place now.
    #[inline(always)]
    pub(super) fn can_build(&self, build: Build) -> bool {
        match self.view.decision() {
            Some(Decision::Act) => {
                self.view.hand().covers(build.cost()) & self.has_place_for(build)
            }
            // Pieces of the set-up and of Road Building are free.
            _ => match build {
                Build::Road => !self.view.road_options().is_empty(),
                Build::Settlement => !self.view.settlement_options().is_empty(),
                _ => false,
            },
        }
    }

    #[inline(always)]
    fn has_place_for(&self, build: Build) -> bool {
        let has_site = match build {
            Build::Road => !self.view.road_sites(self.view.seat()).is_empty(),
            Build::Settlement | Build::City => !self.corners_for(build).is_empty(),
            _ => true,
        };
        has_site & (self.view.stock(self.view.seat(), build) > 0)
    }

    #[inline(always)]
    fn corners_for(&self, build: Build) -> Corners {
        match build {
            Build::Settlement => self.view.settlement_sites(self.view.seat()),
            Build::City => self.view.settlements(self.view.seat()),
            _ => Corners::NONE,
        }
    }

    #[inline(always)]
    fn goal(&self) -> Option<Build> {
        self.goal.get().unwrap_or_else(|| self.pick_goal())
    }

    #[inline(never)]
    fn pick_goal(&self) -> Option<Build> {
        // While the goal is being picked there is none.
        self.goal.set(Some(None));
        let options = list::builds(
            #[inline(always)]
            |build| self.has_place_for(build),
        );
        let possible = options.iter().map(|option| Build::ALL[option]);
        // The same luck all turn, so that a goal picked at random does not change between trades.
        let rng = &mut Rng::new(self.view.vacant().bits() ^ u64::from(self.view.turns()));
        let goal = match self.decide(Choice::may(list::GOAL, options), rng) {
            Pick::Take(option) => Some(Build::ALL[option]),
            Pick::Pass => None,
            Pick::Defer => possible.min_by_key(|&build| self.lacking(build.cost()).total()),
        };
        self.goal.set(Some(goal));
        goal
    }

    #[inline(always)]
    fn goal_cost(&self) -> Resources {
        self.goal().map_or(Resources::NONE, Build::cost)
    }

    fn lacking(&self, cost: Resources) -> Resources {
        cost.beyond(self.view.hand())
    }

    /// The cards that the bank would give for those that `cost` does not need.
    fn exchanges(&self, cost: Resources) -> u32 {
        lots(self.view.hand().beyond(cost), self.view.rates(self.view.seat()))
    }

    #[inline(always)]
    pub(super) fn value(&self, fact: Fact, decision: usize, option: usize) -> f64 {
        match fact {
            Fact::Kept(count) => self.kept(count).into(),
            Fact::Own(word) => self.own(word),
            Fact::Is(thing) => self.is(thing, decision, option).into(),
            Fact::Build(word) => self.of_build(word, Build::ALL[option]).into(),
            Fact::Corner(word) => self.of_corner(word, Corner::at(option)),
            Fact::Road(word) => self.of_road(word, Edge::at(option)),
            Fact::Hex(word) => self.of_hex(word, Hex::at(option)).into(),
            Fact::Opponent(word) => {
                let is_answer = decision == list::ACCEPT;
                let seat = if is_answer { self.view.active_seat() } else { seat_at(option) };
                self.of_opponent(word, seat).into()
            }
            Fact::Resource(word) => self.of_cards(word, Resources::of(Resource::ALL[option], 1)),
            Fact::Give(word) => self.of_cards(word, list::gives(decision, option, &self.view)),
            Fact::Take(word) => self.of_cards(word, list::takes(decision, option)),
            Fact::Progress => self.progress(self.goal_cost(), decision, option),
        }
    }

    #[inline(always)]
    fn progress(&self, cost: Resources, decision: usize, option: usize) -> f64 {
        let hand = self.view.hand();
        let after = (hand + list::takes(decision, option))
            .beyond(list::gives(decision, option, &self.view));
        (cost.beyond(hand).total() as i32 - cost.beyond(after).total() as i32).into()
    }

    /// Some options of trade, among which are all that make progress.
    #[inline(never)]
    fn helpful(&self, decision: usize) -> Options {
        match (decision, self.view.offer()) {
            (list::OFFER, _) => {
                Options::from_bits(Offers::wanting(self.lacking(self.goal_cost())).bits())
            }
            (list::BANK, _) => list::exchanges_for(self.lacking(self.goal_cost())),
            // Most offers help towards no build at all, and then the goal need not be picked.
            (list::ACCEPT, Some(offer)) => {
                let helps =
                    |build: Build| self.progress(build.cost(), list::ACCEPT, offer.index()) > 0.0;
                Options::ALL
                    .when(Build::ALL.into_iter().fold(false, |any, build| any | helps(build)))
            }
            _ => Options::ALL,
        }
    }

    #[inline(always)]
    fn kept(&self, count: Kept) -> u32 {
        let (view, me) = (&self.view, self.view.seat());
        match count {
            Kept::Bank(resource) => view.bank().get(resource),
            Kept::Stock(build) => view.stock(me, build),
            Kept::HandSize => view.hand_size(me),
            Kept::Points => view.points(me),
            Kept::Rolled => view.roll().is_some().into(),
        }
    }

    #[inline(never)]
    fn own(&self, word: Own) -> f64 {
        let (view, me) = (&self.view, self.view.seat());
        let lead =
            |of: &dyn Fn(Seat) -> u32| f64::from(of(me)) - f64::from(most_of_opponents(view, of));
        let count = match word {
            Own::Owned(thing) => self.in_hand(thing) + self.on_table(thing),
            Own::InHand(thing) => self.in_hand(thing),
            Own::Played(card) => view.played(me).get(card),
            Own::Production(resource) => view.production(me).get(resource),
            Own::Rate(resource) => view.rates(me).get(resource),
            Own::CanBuild(build) => self.can_build(build).into(),
            Own::Lacks(build) => self.lacking(build.cost()).total(),
            Own::Goal(build) => (self.goal() == Some(build)).into(),
            Own::Missing => self.lacking(self.goal_cost()).total(),
            Own::Exchanges => self.exchanges(self.goal_cost()),
            Own::Pips => view.production(me).total(),
            Own::Blocked => self.of_hex(OfHex::Own, view.robber()),
            Own::Sites => view.settlement_sites(me).len() as u32,
            Own::Prospect => {
                let ends = view.road_sites(me).iter().flat_map(Edge::ends);
                return self.prospect(ends.collect());
            }
            Own::Lead => return lead(&|seat| view.points(seat)),
            Own::RoadLength => view.road_length(me),
            Own::RoadLead => return lead(&|seat| view.road_length(seat)),
            Own::ArmyLead => return lead(&|seat| view.played(seat).get(Development::Knight)),
            Own::HasLongestRoad => (view.longest_road() == Some(me)).into(),
            Own::HasLargestArmy => (view.largest_army() == Some(me)).into(),
            Own::Haul => {
                Resource::ALL.map(|r| view.opponents_cards().get(r)).into_iter().fold(0, u32::max)
            }
            Own::Turn => view
                .turns()
                .saturating_sub(me.index() as u32)
                .div_ceil(view.settings().players() as u32),
            Own::OffersLeft => view.offers_left(),
        };
        count.into()
    }

    fn in_hand(&self, thing: Thing) -> u32 {
        match thing {
            Thing::Resource(resource) => self.view.hand().get(resource),
            Thing::Card(card) => self.view.developments().get(card),
            Thing::Build(Build::Development) => self.view.developments().total(),
            Thing::Build(_) => 0,
        }
    }

    fn on_table(&self, thing: Thing) -> u32 {
        let (view, me) = (&self.view, self.view.seat());
        match thing {
            Thing::Resource(_) => 0,
            Thing::Card(card) => view.played(me).get(card),
            Thing::Build(Build::Road) => view.roads(me).len() as u32,
            Thing::Build(Build::Settlement) => view.settlements(me).len() as u32,
            Thing::Build(Build::City) => view.cities(me).len() as u32,
            Thing::Build(_) => view.played(me).total(),
        }
    }

    #[inline(never)]
    fn is(&self, thing: Thing, decision: usize, option: usize) -> bool {
        list::is(thing, decision, option).unwrap_or_else(|| {
            let hexes = match decision {
                list::ROAD => Edge::at(option).hexes(),
                list::ROBBER => Hexes::of(Hex::at(option)),
                _ => Corner::at(option).hexes(),
            };
            let mut resources = hexes.iter().filter_map(|hex| self.view.board().resource(hex));
            resources.any(|resource| thing == Thing::Resource(resource))
        })
    }

    #[inline(never)]
    fn of_any_build(&self, word: OfBuild, build: Build) -> f64 {
        self.of_build(word, build).into()
    }

    #[inline(always)]
    fn of_build(&self, word: OfBuild, build: Build) -> u32 {
        let missing = || self.lacking(build.cost()).total();
        match word {
            OfBuild::Missing => missing(),
            OfBuild::Short => missing().saturating_sub(self.exchanges(build.cost())),
            OfBuild::Pips => self.best_pips(build).into(),
        }
    }

    /// What a build would add in the best place.
    #[inline(always)]
    fn best_pips(&self, build: Build) -> u8 {
        let known = &self.best_pips[build as usize];
        let best = known.get().unwrap_or_else(|| {
            let pips = |corner| self.view.board().corner_pips(corner).total();
            self.corners_for(build).iter().map(pips).fold(0, u32::max) as u8
        });
        known.set(Some(best));
        best
    }

    #[inline(always)]
    fn of_corner(&self, word: OfCorner, corner: Corner) -> f64 {
        let (view, board) = (&self.view, self.view.board());
        let (pips, own) = (board.corner_pips(corner), view.production(self.view.seat()));
        let new_resources = || pips.one_of_each().beyond(own);
        let harbour_pips = || {
            let bettered = view.rates(self.view.seat()).beyond(board.corner_rates(corner));
            (own + pips).of_kinds(bettered).total()
        };
        let numbers = |hexes: Hexes| {
            hexes.iter().filter_map(|hex| board.number(hex)).fold(0_u16, |all, n| all | 1 << n)
        };
        match word {
            OfCorner::Pips => pips.total().into(),
            OfCorner::PipsOf(resource) => pips.get(resource).into(),
            OfCorner::Resources => pips.one_of_each().total().into(),
            OfCorner::NewResources => new_resources().total().into(),
            OfCorner::NewNumbers => {
                let buildings = view.settlements(self.view.seat()) | view.cities(self.view.seat());
                (numbers(corner.hexes()) & !numbers(buildings.hexes())).count_ones().into()
            }
            OfCorner::Harbour => board.harbour(corner).is_some().into(),
            OfCorner::HarbourPips => harbour_pips().into(),
            OfCorner::Worth => {
                f64::from(8 * (pips + new_resources()).total() + harbour_pips()) / 8.0
            }
        }
    }

    #[inline(never)]
    fn of_road(&self, word: OfRoad, edge: Edge) -> f64 {
        let (view, me) = (&self.view, self.view.seat());
        let ends = edge.ends().into_iter().collect();
        match word {
            OfRoad::Length => (view.road_length_with(me, edge) - view.road_length(me)).into(),
            OfRoad::Distance => {
                let mut sites = sites_near(view, self.new_among(ends));
                sites.position(|sites| !sites.is_empty()).unwrap_or(NEAR + 1) as f64
            }
            OfRoad::Prospect => self.prospect(ends),
        }
    }

    fn new_among(&self, ends: Corners) -> Corners {
        ends - self.view.reach(self.view.seat()) - self.view.settlements(self.view.seat())
    }

    /// The best site beyond the ends of some new roads.
    fn prospect(&self, ends: Corners) -> f64 {
        let (mut best, mut share) = (0.0, 1.0);
        // A corner has three hexes, of 5 pips and one new resource each.
        let most = 18.0 + f64::from(self.view.production(self.view.seat()).total() + 15) / 8.0;
        for sites in sites_near(&self.view, self.new_among(ends)) {
            let worths = sites.iter().map(|corner| share * self.of_corner(OfCorner::Worth, corner));
            best = worths.fold(best, |best, worth| if worth > best { worth } else { best });
            share /= 2.0;
            if best >= share * most {
                break;
            }
        }
        best
    }

    #[inline(always)]
    fn of_hex(&self, word: OfHex, hex: Hex) -> u32 {
        let pips = self.view.board().hex_pips(hex).total();
        match word {
            OfHex::Pips => pips,
            OfHex::Victims => self.view.victims(hex).count() as u32,
            OfHex::Own => self.view.share_of(self.view.seat(), hex) * pips,
            _ => self.losers(word).iter().map(|seat| self.view.share_of(seat, hex) * pips).sum(),
        }
    }

    /// The seats whose losses to the robber a word counts.
    #[inline]
    fn losers(&self, word: OfHex) -> Seats {
        let view = &self.view;
        match word {
            OfHex::Own => Seats::default().with(self.view.seat()),
            OfHex::Theirs => view.opponents().collect(),
            _ => {
                let most = most_of_opponents(view, |seat| view.points(seat));
                view.opponents().filter(|&seat| view.points(seat) == most).collect()
            }
        }
    }

    /// How many opponents could be robbed on each hex.
    #[inline(always)]
    fn victims(&self) -> [u8; Hexes::ALL.len()] {
        let view = &self.view;
        let holding: Seats =
            Seat::all(MAX_PLAYERS).filter(|&seat| view.hand_size(seat) > 0).collect();
        self.sum_by_hex(holding.without(view.active_seat()), |share| share.min(1))
    }

    /// For each hex, a sum over some seats of what follows from the cards that it pays them.
    #[inline(always)]
    fn sum_by_hex(&self, seats: Seats, of_share: impl Fn(u8) -> u8) -> [u8; Hexes::ALL.len()] {
        let mut sums = [0; Hexes::ALL.len()];
        for seat in Seat::all(MAX_PLAYERS) {
            let mask = u8::from(seats.contains(seat)).wrapping_neg();
            for (hex, sum) in sums.iter_mut().enumerate() {
                *sum += of_share(self.view.share_of(seat, Hex::at(hex)) as u8) & mask;
            }
        }
        sums
    }

    fn of_opponent(&self, word: OfOpponent, seat: Seat) -> u32 {
        match word {
            OfOpponent::Points => self.view.points(seat),
            OfOpponent::HandSize => self.view.hand_size(seat),
            OfOpponent::Pips => self.view.production(seat).total(),
            OfOpponent::Known(resource) => self.view.known_cards(seat).get(resource),
        }
    }

    #[inline(always)]
    fn of_cards(&self, word: OfCards, cards: Resources) -> f64 {
        mean_of(self.counts_for(word), cards)
    }

    /// What a word says of each resource, unless it counts the cards themselves.
    #[inline(always)]
    fn counts_for(&self, word: OfCards) -> Option<Resources> {
        Some(match word {
            OfCards::Count => return None,
            OfCards::InHand => self.view.hand(),
            OfCards::Production => self.view.production(self.view.seat()),
            OfCards::Needed => self.lacking(self.goal_cost()),
            OfCards::Spare => self.view.hand().beyond(self.goal_cost()),
            OfCards::WithOpponents => self.view.opponents_cards(),
        })
    }
}

/// The mean of the `counts` over the kinds of some cards, or with none how many those are.
#[inline(always)]
fn mean_of(counts: Option<Resources>, cards: Resources) -> f64 {
    let Some(counts) = counts else { return cards.total().into() };
    // A side of a trade has one kind or two.
    let halves = counts.of_kinds(cards).total() << u32::from(cards.one_of_each().total() != 2);
    0.5 * f64::from(halves)
}

/// A position and a decision, which says what an option stands for.
struct Question<'a> {
    position: &'a Position<'a>,
    decision: usize,
}

impl Question<'_> {
    #[inline(never)]
    fn any_value(&self, fact: Fact, option: usize) -> f64 {
        self.inlined(fact, option)
    }

    #[inline(always)]
    fn inlined(&self, fact: Fact, option: usize) -> f64 {
        self.position.value(fact, self.decision, option)
    }
}

impl Facts<Fact> for Question<'_> {
    /// The words of builds, which pick every goal, are spared the registers that the others save.
    #[inline(always)]
    fn value(&self, fact: Fact, option: usize) -> f64 {
        match fact {
            Fact::Build(word) => {
                self.position.of_any_build(word, Build::ALL[option % Build::ALL.len()])
            }
            Fact::Own(word) => self.position.own(word),
            _ => self.any_value(fact, option),
        }
    }

    #[inline(always)]
    fn kept(&self, count: Kept) -> u32 {
        self.position.kept(count)
    }

    #[inline(always)]
    fn candidates(&self, fact: Fact) -> Options {
        match fact {
            Fact::Progress => self.position.helpful(self.decision),
            _ => Options::ALL,
        }
    }

    #[inline(always)]
    fn scan(&self, fact: Fact, scan: impl Scan) -> Options {
        let position = self.position;
        match fact {
            Fact::Progress if self.decision == list::OFFER => {
                let cost = position.goal_cost();
                scan.over(move |offer| position.progress(cost, list::OFFER, offer))
            }
            Fact::Take(word) if self.decision == list::OFFER => {
                let counts = position.counts_for(word);
                scan.over(move |offer| mean_of(counts, Offer::at(offer).wants()))
            }
            Fact::Give(word) if self.decision == list::OFFER => {
                let counts = position.counts_for(word);
                scan.over(move |offer| mean_of(counts, Offer::at(offer).gives()))
            }
            Fact::Hex(OfHex::Victims) => {
                let counts = &position.victims();
                scan.over(move |hex| counts[hex].into())
            }
            Fact::Corner(OfCorner::PipsOf(resource)) => {
                let board = position.view.board();
                scan.over(move |corner| board.corner_pips(Corner::at(corner)).get(resource).into())
            }
            Fact::Hex(word @ (OfHex::Own | OfHex::Theirs | OfHex::Leaders)) => {
                let (shares, board) = (
                    &position.sum_by_hex(position.losers(word), |share| share),
                    position.view.board(),
                );
                scan.over(move |hex| {
                    (u32::from(shares[hex]) * board.hex_pips(Hex::at(hex)).total()).into()
                })
            }
            _ => scan_apart!(
                self.inlined,
                fact,
                scan,
                [
                    Fact::Progress,
                    Fact::Corner(OfCorner::Worth),
                    Fact::Corner(OfCorner::NewResources),
                    Fact::Build(OfBuild::Short),
                    Fact::Build(OfBuild::Pips),
                ]
            ),
        }
    }
}
