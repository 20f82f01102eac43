//! Tries builds and cards on copies of a world, a few in a row.

use winrate_engine::catan::{Build, Catan, Decision, Development, Move, Resource, Resources};
use winrate_engine::catan::{State, View};
use winrate_engine::internal::catan::lots;
use winrate_engine::{Game, Seat};

use super::appraisal::Appraisal;
use super::best;
use super::economy::Economy;
use super::robber::pips_at;
use super::weights::{BLOCKED, ROBBERY};

/// How many builds and cards it looks ahead. The trades that pay for a build are part of it.
const DEPTH: u32 = 3;

/// A move, and the worth of where it leads.
type Rated = (Move, f32);

pub(super) struct LookAhead<'a> {
    /// Rules that stop after every move.
    pub(super) game: &'a Catan,
    pub(super) me: Seat,
}

impl LookAhead<'_> {
    /// The best place for a piece that costs nothing.
    pub(super) fn placement(&self, world: &State, build: Build) -> Option<Move> {
        self.best_place(world, build, 0).map(|(chosen, _)| chosen)
    }

    /// The first move of the best play, which is to end the turn if there is nothing better.
    pub(super) fn first_move(&self, world: &State, appraisal: &Appraisal) -> Move {
        let view = &self.game.view(world, self.me);
        let cards = cards(view, appraisal);
        let cards =
            cards.map(|card| (card, self.after(world, card, |next| self.worth(next, DEPTH - 1))));
        let exchanges = view.exchange_options().map(|(give, take)| {
            (Move::Exchange(give, take), appraisal.with(exchanged(view, give, take)))
        });
        let chosen = best(self.builds(world, appraisal, DEPTH).chain(cards).chain(exchanges));
        chosen.map_or(Move::EndTurn, |(chosen, _)| chosen)
    }

    /// What `judge` makes of the world after a move. To return that would copy it again.
    #[inline(always)]
    fn after<T>(&self, world: &State, chosen: Move, judge: impl FnOnce(&State) -> T) -> T {
        let mut next = world.clone();
        self.make(chosen, &mut next);
        judge(&next)
    }

    #[inline(never)]
    fn make(&self, chosen: Move, world: &mut State) {
        self.game.apply(world, chosen, &mut ()).expect("only legal moves are tried");
    }

    /// What a world is worth, with up to `depth` more builds.
    fn worth(&self, world: &State, depth: u32) -> f32 {
        let view = &self.game.view(world, self.me);
        if view.decision() == Some(Decision::FreeRoad) {
            return self.best_place(world, Build::Road, depth).map_or(0.0, |(_, worth)| worth);
        }
        let appraisal = Appraisal::of(view);
        if view.decision() == Some(Decision::Robber) {
            let relief = BLOCKED * pips_at(view, self.me, view.robber());
            return appraisal.with(view.hand()) + ROBBERY + relief;
        }
        let depth = if view.decision() == Some(Decision::Act) { depth } else { 0 };
        self.builds(world, &appraisal, depth).map(|(_, worth)| worth).fold(f32::MIN, f32::max)
    }

    /// Ending the turn, and the best way to each build.
    fn builds(
        &self,
        world: &State,
        appraisal: &Appraisal,
        depth: u32,
    ) -> impl Iterator<Item = Rated> {
        let ending = (Move::EndTurn, appraisal.with(self.game.view(world, self.me).hand()));
        let builds = Build::ALL.into_iter().filter(move |_| depth > 0);
        let builds = builds.filter_map(move |build| self.pay_for(world, build, appraisal, depth));
        std::iter::once(ending).chain(builds)
    }

    /// Trades with the bank until `build` can be paid for, and then builds it.
    fn pay_for(
        &self,
        world: &State,
        build: Build,
        appraisal: &Appraisal,
        depth: u32,
    ) -> Option<Rated> {
        let view = &self.game.view(world, self.me);
        let missing = build.cost().beyond(view.hand());
        let Some(take) = missing.kinds().next() else {
            return self.best_place(world, build, depth - 1);
        };
        let (spare, rates) = (view.hand().beyond(build.cost()), view.rates(self.me));
        if lots(spare, rates) < missing.total() || !view.bank().covers(missing) {
            return None;
        }
        let gives = spare.kinds().filter(|&give| spare.get(give) >= rates.get(give));
        let (give, _) =
            best(gives.map(|give| (give, appraisal.with(exchanged(view, give, take)))))?;
        let exchange = Move::Exchange(give, take);
        let (_, worth) =
            self.after(world, exchange, |next| self.pay_for(next, build, appraisal, depth))?;
        Some((exchange, worth))
    }

    /// The place that looks best at once. Only from there does it look `depth` builds further.
    fn best_place(&self, world: &State, build: Build, depth: u32) -> Option<Rated> {
        let view = &self.game.view(world, self.me);
        let mut economy = None;
        let mut tried = |chosen| (chosen, self.worth_at_once(world, chosen, &mut economy));
        let (chosen, at_once) = match build {
            Build::Road => best(view.road_options().iter().map(Move::Road).map(tried)),
            Build::Settlement => {
                best(view.settlement_options().iter().map(Move::Settle).map(tried))
            }
            Build::City => best(view.city_options().iter().map(Move::City).map(tried)),
            _ => view.may_buy_development().then(|| tried(Move::BuyDevelopment)),
        }?;
        let further = || self.after(world, chosen, |next| self.worth(next, depth));
        Some((chosen, if depth > 0 { further() } else { at_once }))
    }

    #[inline(never)]
    fn worth_at_once(&self, world: &State, chosen: Move, economy: &mut Option<Economy>) -> f32 {
        self.after(world, chosen, |next| {
            let view = &self.game.view(next, self.me);
            Appraisal::by(economy.get_or_insert_with(|| Economy::new(view)), view).with(view.hand())
        })
    }
}

fn exchanged(view: &View<'_>, give: Resource, take: Resource) -> Resources {
    let given = Resources::of(give, view.rates(view.seat()).get(give));
    view.hand() - given + Resources::of(take, 1)
}

/// The best way to play each card that may be played.
fn cards(view: &View<'_>, appraisal: &Appraisal) -> impl Iterator<Item = Move> {
    let with = |chosen, cards| (chosen, appraisal.with(view.hand() + cards));
    view.playable().kinds().filter_map(move |card| match card {
        Development::Knight => Some(Move::Knight),
        Development::RoadBuilding => Some(Move::RoadBuilding),
        Development::YearOfPlenty => {
            let bundles = view.plenty_options().iter();
            Some(best(bundles.map(|bundle| with(Move::YearOfPlenty(bundle), bundle.cards())))?.0)
        }
        _ => {
            let haul = |resource| Resources::of(resource, view.opponents_cards().get(resource));
            Some(best(Resource::ALL.map(|r| with(Move::Monopoly(r), haul(r))))?.0)
        }
    })
}
