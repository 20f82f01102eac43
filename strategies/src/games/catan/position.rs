//! The values of the words in a position, and a strategy's answers to its decisions.

use std::cell::OnceCell;

use winrate_engine::catan::{Build, Corner, Corners, Development, Edge, Hex, Hexes, Resource};
use winrate_engine::catan::{Offers, Resources, View};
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
    goal: OnceCell<Option<Build>>,
    best_pips: OnceCell<[u32; Build::ALL.len()]>,
}

impl<'a> Position<'a> {
    #[inline]
    pub(super) fn new(strategy: &'a Strategy<Fact>, view: &'a View<'a>) -> Position<'a> {
        Position { strategy, view: *view, goal: OnceCell::new(), best_pips: OnceCell::new() }
    }

    #[inline(always)]
    pub(super) fn decide(&self, choice: Choice, rng: &mut Rng) -> Pick {
        self.strategy.decide(choice, || Question { position: self, decision: choice.decision }, rng)
    }

    /// What the seat can pay for and place now.
    #[inline(always)]
    pub(super) fn can_build(&self, build: Build) -> bool {
        match build {
            Build::Road => !self.view.road_options().is_empty(),
            Build::Settlement => !self.view.settlement_options().is_empty(),
            Build::City => !self.view.city_options().is_empty(),
            _ => self.view.may_buy_development(),
        }
    }

    #[inline(always)]
    fn has_place_for(&self, build: Build) -> bool {
        self.view.stock(self.view.seat(), build) > 0
            && match build {
                Build::Road => !self.view.road_sites(self.view.seat()).is_empty(),
                Build::Settlement | Build::City => !self.corners_for(build).is_empty(),
                _ => true,
            }
    }

    #[inline(always)]
    fn corners_for(&self, build: Build) -> Corners {
        match build {
            Build::Settlement => self.view.settlement_sites(self.view.seat()),
            Build::City => self.view.settlements(self.view.seat()),
            _ => Corners::NONE,
        }
    }

    fn goal(&self) -> Option<Build> {
        *self.goal.get_or_init(|| {
            let options = list::builds(|build| self.has_place_for(build));
            let possible = options.iter().map(|option| Build::ALL[option]);
            // While the goal is being picked there is none.
            let aimless =
                Position { goal: OnceCell::from(None), best_pips: OnceCell::new(), ..*self };
            // The same luck all turn, so that a goal picked at random does not change between trades.
            let rng = &mut Rng::new(self.view.vacant().bits() ^ u64::from(self.view.turns()));
            match aimless.decide(Choice::may(list::GOAL, options), rng) {
                Pick::Take(option) => Some(Build::ALL[option]),
                Pick::Pass => None,
                Pick::Defer => possible.min_by_key(|&build| self.lacking(build.cost()).total()),
            }
        })
    }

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

    #[inline(always)]
    fn of_build(&self, word: OfBuild, build: Build) -> u32 {
        let missing = || self.lacking(build.cost()).total();
        match word {
            OfBuild::Missing => missing(),
            OfBuild::Short => missing().saturating_sub(self.exchanges(build.cost())),
            OfBuild::Pips => self.best_pips()[build as usize],
        }
    }

    /// What each build would add in the best place.
    #[inline(always)]
    fn best_pips(&self) -> &[u32; Build::ALL.len()] {
        self.best_pips.get_or_init(|| {
            let pips = |corner| self.view.board().corner_pips(corner).total();
            let mut best = [0; Build::ALL.len()];
            for build in [Build::Settlement, Build::City] {
                best[build as usize] = self.corners_for(build).iter().map(pips).fold(0, u32::max);
            }
            best
        })
    }

    #[inline(always)]
    fn of_corner(&self, word: OfCorner, corner: Corner) -> f64 {
        let (view, board) = (&self.view, self.view.board());
        let (pips, own) = (board.corner_pips(corner), view.production(self.view.seat()));
        let new_resources = || pips.one_of_each().beyond(own).total();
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
            OfCorner::NewResources => new_resources().into(),
            OfCorner::NewNumbers => {
                let buildings = view.settlements(self.view.seat()) | view.cities(self.view.seat());
                (numbers(corner.hexes()) & !numbers(buildings.hexes())).count_ones().into()
            }
            OfCorner::Harbour => board.harbour(corner).is_some().into(),
            OfCorner::HarbourPips => harbour_pips().into(),
            OfCorner::Worth => {
                f64::from(pips.total() + new_resources()) + f64::from(harbour_pips()) / 8.0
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

    /// How many cards each hex pays these seats together.
    #[inline(always)]
    fn shares(&self, seats: Seats) -> [u8; Hexes::ALL.len()] {
        let mut shares = [0; Hexes::ALL.len()];
        for seat in Seat::all(MAX_PLAYERS) {
            let mask = u8::from(seats.contains(seat)).wrapping_neg();
            for (hex, share) in shares.iter_mut().enumerate() {
                *share += self.view.share_of(seat, Hex::at(hex)) as u8 & mask;
            }
        }
        shares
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
        let counts = match word {
            OfCards::Count => return cards.total().into(),
            OfCards::InHand => self.view.hand(),
            OfCards::Production => self.view.production(self.view.seat()),
            OfCards::Needed => self.lacking(self.goal_cost()),
            OfCards::Spare => self.view.hand().beyond(self.goal_cost()),
            OfCards::WithOpponents => self.view.opponents_cards(),
        };
        // A side of a trade has one kind or two.
        f64::from(counts.of_kinds(cards).total())
            * if cards.one_of_each().total() == 2 { 0.5 } else { 1.0 }
    }
}

/// A position and a decision, which says what an option stands for.
struct Question<'a> {
    position: &'a Position<'a>,
    decision: usize,
}

impl Question<'_> {
    #[inline(always)]
    fn inlined(&self, fact: Fact, option: usize) -> f64 {
        self.position.value(fact, self.decision, option)
    }
}

impl Facts<Fact> for Question<'_> {
    #[inline(never)]
    fn value(&self, fact: Fact, option: usize) -> f64 {
        self.inlined(fact, option)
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
            Fact::Build(OfBuild::Pips) => {
                let pips = position.best_pips();
                scan.over(move |build| pips[build % pips.len()].into())
            }
            Fact::Corner(OfCorner::PipsOf(resource)) => {
                let board = position.view.board();
                scan.over(move |corner| board.corner_pips(Corner::at(corner)).get(resource).into())
            }
            Fact::Hex(word @ (OfHex::Own | OfHex::Theirs | OfHex::Leaders)) => {
                let (shares, board) =
                    (&position.shares(position.losers(word)), position.view.board());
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
                    Fact::Take(OfCards::WithOpponents),
                    Fact::Corner(OfCorner::Worth),
                    Fact::Corner(OfCorner::NewResources),
                    Fact::Give(OfCards::Spare),
                    Fact::Build(OfBuild::Short),
                    Fact::Hex(OfHex::Victims),
                ]
            ),
        }
    }
}
