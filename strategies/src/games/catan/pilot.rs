//! Puts the game's questions to a strategy's lists.

use winrate_engine::catan::{Build, Bundle, Corner, Decision, Development, Edge, Hex, Move};
use winrate_engine::catan::{Offer, Resource, View};
use winrate_engine::{Rng, Seat, Seats};

use super::decisions::{self as list, exchange_at, exchange_option, seat_at};
use super::position::Position;
use super::words::Fact;
use crate::language::{Choice, Options, Pick, Strategy};

#[inline(always)]
pub(super) fn choose(strategy: &Strategy<Fact>, view: &View<'_>, rng: &mut Rng) -> Option<Move> {
    let mut player = Player { position: Position::new(strategy, view), view, rng };
    match view.decision()? {
        Decision::OpeningSettlement => player.settle(list::OPENING),
        Decision::OpeningRoad | Decision::FreeRoad => player.road(),
        Decision::Roll => player.may(list::PLAY).unwrap_or(Some(Move::Roll)),
        Decision::Act => player.act(strategy.order()),
        Decision::Discard => {
            let held = view.hand().kinds().map(|resource| resource as usize).collect();
            Some(Move::Discard(Resource::ALL[player.must(list::DISCARD, held)?]))
        }
        Decision::Robber => player.robber(),
        Decision::Answer => player.may(list::ACCEPT).unwrap_or(Some(Move::Decline)),
        _ => player.seat(list::PARTNER, view.accepted()).map(Move::TradeWith),
    }
}

/// Puts a move together from a strategy's answers. `None` leaves it to the bot that it extends.
struct Player<'a> {
    position: Position<'a>,
    view: &'a View<'a>,
    rng: &'a mut Rng,
}

impl Player<'_> {
    #[inline(never)]
    fn must(&mut self, decision: usize, options: Options) -> Option<usize> {
        match self.position.decide(Choice::must(decision, options), self.rng) {
            Pick::Take(option) => Some(option),
            Pick::Pass | Pick::Defer => None,
        }
    }

    /// The move of the first of these decisions that does not decline.
    #[inline(always)]
    fn act(&mut self, decisions: &[usize]) -> Option<Move> {
        for &decision in decisions {
            // Each gets a copy of the code, whose branches are easier to predict.
            let answer = match decision {
                list::PLAY => self.may(list::PLAY),
                list::BUILD => self.may(list::BUILD),
                list::OFFER => self.may(list::OFFER),
                _ => self.may(list::BANK),
            };
            if let Some(chosen) = answer {
                return chosen;
            }
        }
        Some(Move::EndTurn)
    }

    /// The answer to a decision, unless that declines.
    #[inline(always)]
    fn may(&mut self, decision: usize) -> Option<Option<Move>> {
        let options = Some(self.options(decision)).filter(|options| !options.is_empty())?;
        match self.position.decide(Choice::may(decision, options), self.rng) {
            Pick::Take(option) => Some(self.take(decision, option)),
            Pick::Pass => None,
            Pick::Defer => Some(None),
        }
    }

    /// The options of a decision that may be declined.
    #[inline(always)]
    fn options(&self, decision: usize) -> Options {
        let view = self.view;
        match decision {
            list::PLAY => Options::from_bits(
                view.playable().kinds().fold(0, |all: u8, card| all | 1 << card as u8),
            ),
            list::BUILD => list::builds(
                #[inline(always)]
                |build| self.position.can_build(build),
            ),
            list::BANK => Options::from_bits(
                view.exchange_options().fold(0, |all: u32, it| all | 1 << exchange_option(it)),
            ),
            list::OFFER => {
                Options::from_bits((view.offer_options() - view.declined_offers()).bits())
            }
            _ => view.offer().filter(|_| view.may_accept()).map(Offer::index).into_iter().collect(),
        }
    }

    #[inline(always)]
    fn take(&mut self, decision: usize, option: usize) -> Option<Move> {
        match decision {
            list::PLAY => self.play(Development::ALL[option]),
            list::BUILD => self.build(Build::ALL[option]),
            list::BANK => {
                let (give, take) = exchange_at(option);
                Some(Move::Exchange(give, take))
            }
            list::OFFER => Some(Move::Offer(Offer::at(option))),
            _ => Some(Move::Accept),
        }
    }

    #[inline(never)]
    fn build(&mut self, build: Build) -> Option<Move> {
        match build {
            Build::Road => self.road(),
            Build::Settlement => self.settle(list::SETTLE),
            Build::City => {
                let corners = Options::from_bits(self.view.city_options().bits());
                self.must(list::CITY, corners).map(Corner::at).map(Move::City)
            }
            _ => Some(Move::BuyDevelopment),
        }
    }

    fn settle(&mut self, decision: usize) -> Option<Move> {
        let corners = Options::from_bits(self.view.settlement_options().bits());
        self.must(decision, corners).map(Corner::at).map(Move::Settle)
    }

    fn road(&mut self) -> Option<Move> {
        let edges = Options::from_bits(self.view.road_options().bits());
        self.must(list::ROAD, edges).map(Edge::at).map(Move::Road)
    }

    #[inline(never)]
    fn play(&mut self, card: Development) -> Option<Move> {
        match card {
            Development::Knight => Some(Move::Knight),
            Development::RoadBuilding => Some(Move::RoadBuilding),
            Development::YearOfPlenty => {
                let bundles = Options::from_bits(self.view.plenty_options().bits());
                self.must(list::PLENTY, bundles).map(Bundle::at).map(Move::YearOfPlenty)
            }
            _ => {
                let resource = self.must(list::MONOPOLY, (0..Resource::ALL.len()).collect())?;
                Some(Move::Monopoly(Resource::ALL[resource]))
            }
        }
    }

    #[inline(never)]
    fn robber(&mut self) -> Option<Move> {
        let hexes = Options::from_bits(self.view.robber_options().bits());
        let hex = Hex::at(self.must(list::ROBBER, hexes)?);
        let victims = self.view.victims(hex);
        if victims.count() < 2 {
            return Some(Move::Robber(hex, victims.iter().next()));
        }
        Some(Move::Robber(hex, Some(self.seat(list::VICTIM, victims)?)))
    }

    fn seat(&mut self, decision: usize, seats: Seats) -> Option<Seat> {
        self.must(decision, seats.iter().map(Seat::index).collect()).map(seat_at)
    }
}
