//! Catan's decisions and built-in bots.

mod advice;
mod expansion;
mod position;
mod topic;
mod value;
mod words;

use winrate_engine::catan::{Build, Bundle, Catan, Corner, Decision, Development, Edge, Hex, Move};
use winrate_engine::catan::{Offer, Resource, Settings, View};
use winrate_engine::internal::Extras;
use winrate_engine::{Entrant, InputError, Rng, Seat, Seats};

use crate::advice::Advice;
use crate::bots::RustBot;
use crate::language::{Options, Pick, Word};
use crate::playbook::{DecisionInfo, Playbook};
use crate::strategy::{Choice, Strategy};
use position::Position;
use topic::{Topic, exchange_at, exchange_option, seat_at};
use words::Fact;

impl Playbook for Catan {
    type Fact = Fact;
    type Plan = ();

    const DECISIONS: &'static [DecisionInfo] = topic::DECISIONS;
    const WORDS: &'static [Word<Settings, Fact>] = words::WORDS;
    const ORDER: &'static [usize] =
        &[Topic::Play as usize, Topic::Build as usize, Topic::Offer as usize, Topic::Bank as usize];
    const ADVICE: Advice<Catan> = advice::ADVICE;
    const DEFAULTS: &'static str = include_str!("defaults.toml");
    const STRATEGIES: &'static [(&'static str, &'static str)] = &[
        ("builder", include_str!("bots/builder.toml")),
        ("buy-most-expensive", include_str!("bots/buy-most-expensive.toml")),
        ("big-money", include_str!("bots/big-money.toml")),
        ("cities", include_str!("bots/cities.toml")),
        ("roads", include_str!("bots/roads.toml")),
        ("development", include_str!("bots/development.toml")),
    ];
    const OPPONENT: &'static str = "value";
    const RUST_BOTS: &'static [RustBot<Catan>] = &[RustBot {
        name: "value",
        about: "Looks ahead through its turn, for the position that its value function likes best.",
        parameters: &[],
        revision: 0,
        is_default: true,
        make: |rules, _| {
            let bot = value::ValueBot::new(rules.settings())?;
            Ok(Entrant::new("value", move || bot.clone()))
        },
    }];

    fn extras() -> Extras<Self> {
        Extras::new().presented().measured()
    }

    fn options(settings: &Settings, decision: usize, name: &str) -> Result<Options, InputError> {
        Topic::ALL[decision].options(name, settings.players())
    }

    fn plan(_: &Settings, _: &Strategy<Fact>) {}

    fn choose(strategy: &Strategy<Fact>, (): &(), view: &View<'_>, rng: &mut Rng) -> Option<Move> {
        let mut player = Player { position: Position::new(strategy, view), view, rng };
        match view.decision()? {
            Decision::OpeningSettlement => player.settle(Topic::Opening),
            Decision::OpeningRoad | Decision::FreeRoad => player.road(),
            Decision::Roll => player.first_of(&[Topic::Play as usize], Move::Roll),
            Decision::Act => player.first_of(strategy.order(), Move::EndTurn),
            Decision::Discard => {
                let held = view.hand().kinds().map(|resource| resource as usize).collect();
                Some(Move::Discard(Resource::ALL[player.must(Topic::Discard, held)?]))
            }
            Decision::Robber => player.robber(),
            Decision::Answer => player.first_of(&[Topic::Accept as usize], Move::Decline),
            _ => player.seat(Topic::Partner, view.accepted()).map(Move::TradeWith),
        }
    }
}

/// Puts a move together from a strategy's answers. `None` leaves it to the bot that it extends.
struct Player<'a> {
    position: Position<'a>,
    view: &'a View<'a>,
    rng: &'a mut Rng,
}

impl Player<'_> {
    fn must(&mut self, topic: Topic, options: Options) -> Option<usize> {
        match self.position.decide(Choice::must(topic as usize, options), self.rng) {
            Pick::Take(option) => Some(option),
            Pick::Pass | Pick::Defer => None,
        }
    }

    /// The move of the first of these decisions that does not decline.
    fn first_of(&mut self, decisions: &[usize], otherwise: Move) -> Option<Move> {
        for &decision in decisions {
            let options = self.options(Topic::ALL[decision]);
            if options.is_empty() {
                continue;
            }
            match self.position.decide(Choice::may(decision, options), self.rng) {
                Pick::Take(option) => return self.take(Topic::ALL[decision], option),
                Pick::Pass => {}
                Pick::Defer => return None,
            }
        }
        Some(otherwise)
    }

    /// The options of a decision that may be declined.
    fn options(&self, topic: Topic) -> Options {
        let view = self.view;
        match topic {
            Topic::Play => view.playable().kinds().map(|card| card as usize).collect(),
            Topic::Build => {
                let possible =
                    Build::ALL.into_iter().filter(|&build| self.position.can_build(build));
                possible.map(|build| build as usize).collect()
            }
            Topic::Bank => view.exchange_options().map(exchange_option).collect(),
            Topic::Offer => {
                Options::from_bits((view.offer_options() - view.declined_offers()).bits())
            }
            _ => view.offer().filter(|_| view.may_accept()).map(Offer::index).into_iter().collect(),
        }
    }

    fn take(&mut self, topic: Topic, option: usize) -> Option<Move> {
        match topic {
            Topic::Play => self.play(Development::ALL[option]),
            Topic::Build => self.build(Build::ALL[option]),
            Topic::Bank => {
                let (give, take) = exchange_at(option);
                Some(Move::Exchange(give, take))
            }
            Topic::Offer => Some(Move::Offer(Offer::at(option))),
            _ => Some(Move::Accept),
        }
    }

    fn build(&mut self, build: Build) -> Option<Move> {
        match build {
            Build::Road => self.road(),
            Build::Settlement => self.settle(Topic::Settle),
            Build::City => {
                let corners = Options::from_bits(self.view.city_options().bits());
                self.must(Topic::City, corners).map(Corner::at).map(Move::City)
            }
            _ => Some(Move::BuyDevelopment),
        }
    }

    fn settle(&mut self, topic: Topic) -> Option<Move> {
        let corners = Options::from_bits(self.view.settlement_options().bits());
        self.must(topic, corners).map(Corner::at).map(Move::Settle)
    }

    fn road(&mut self) -> Option<Move> {
        let edges = Options::from_bits(self.view.road_options().bits());
        self.must(Topic::Road, edges).map(Edge::at).map(Move::Road)
    }

    fn play(&mut self, card: Development) -> Option<Move> {
        match card {
            Development::Knight => Some(Move::Knight),
            Development::RoadBuilding => Some(Move::RoadBuilding),
            Development::YearOfPlenty => {
                let bundles = Options::from_bits(self.view.plenty_options().bits());
                self.must(Topic::Plenty, bundles).map(Bundle::at).map(Move::YearOfPlenty)
            }
            _ => {
                let resource = self.must(Topic::Monopoly, (0..Resource::ALL.len()).collect())?;
                Some(Move::Monopoly(Resource::ALL[resource]))
            }
        }
    }

    fn robber(&mut self) -> Option<Move> {
        let hexes = Options::from_bits(self.view.robber_options().bits());
        let hex = Hex::at(self.must(Topic::Robber, hexes)?);
        let victims = self.view.victims(hex);
        if victims.count() < 2 {
            return Some(Move::Robber(hex, victims.iter().next()));
        }
        Some(Move::Robber(hex, Some(self.seat(Topic::Victim, victims)?)))
    }

    fn seat(&mut self, topic: Topic, seats: Seats) -> Option<Seat> {
        self.must(topic, seats.iter().map(Seat::index).collect()).map(seat_at)
    }
}
