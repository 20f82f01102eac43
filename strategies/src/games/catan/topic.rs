//! The decisions of a Catan strategy, and what their options stand for.

use winrate_engine::catan::{Build, Bundle, Corners, Development, Edges, Hexes};
use winrate_engine::catan::{Offer, Offers, Resource, Resources, View};
use winrate_engine::internal::catan::Bundles;
use winrate_engine::internal::{MAX_PLAYERS, same_name};
use winrate_engine::{InputError, Seat};

use crate::language::Options;
use crate::playbook::DecisionInfo;

/// A list of `[rules]`. Its value is its position in [`DECISIONS`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Topic {
    Build,
    Goal,
    Settle,
    Opening,
    Road,
    City,
    Play,
    Plenty,
    Monopoly,
    Bank,
    Offer,
    Accept,
    Partner,
    Discard,
    Robber,
    Victim,
}

const fn info(
    name: &'static str,
    parts: &'static [&'static str],
    about: &'static str,
) -> DecisionInfo {
    DecisionInfo { name, about, parts, follows: None }
}

#[rustfmt::skip]
pub(super) const DECISIONS: &[DecisionInfo] = &[
    info("build", &["build"], "what to pay for now: `road`, `settlement`, `city` or `development`"),
    info("goal", &["build"], "what to save and trade for, of those that have a place; by default the build list").following(Topic::Build as usize),
    info("settle", &["corner"], "the corner for a settlement"),
    info("opening", &["corner"], "the corner for a settlement of the set-up; by default the settle list").following(Topic::Settle as usize),
    info("road", &["road"], "the edge for a road, paid for or free"),
    info("city", &["corner"], "the settlement to make a city"),
    info("play", &[], "a card to play, before the roll or after: `Knight`, `Road Building`, `Year of Plenty`, `Monopoly`"),
    info("plenty", &["take", "trade"], "the two cards of a Year of Plenty"),
    info("monopoly", &["resource"], "the resource of a Monopoly"),
    info("bank", &["give", "take", "trade"], "a trade with the bank; a resource stands for those that take it"),
    info("offer", &["give", "take", "trade"], "a trade to offer: as `bank`, or `1 for 1`, `2 for 1`, `1 for 2`; none is made twice in vain"),
    info("accept", &["give", "take", "trade", "opponent"], "whether to accept an offer; names and words are from your side of it"),
    info("partner", &["opponent"], "with whom to trade, of several who accept"),
    info("discard", &["resource"], "the next card to discard on a 7"),
    info("robber", &["hex"], "the hex for the robber"),
    info("victim", &["opponent"], "whom to rob there"),
];

/// Whatever a name can stand for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Thing {
    Resource(Resource),
    Build(Build),
    Card(Development),
}

impl Thing {
    fn all() -> impl Iterator<Item = Thing> + Clone {
        let resources = Resource::ALL.map(Thing::Resource).into_iter();
        resources.chain(Build::ALL.map(Thing::Build)).chain(Development::ALL.map(Thing::Card))
    }

    fn name(self) -> &'static str {
        match self {
            Thing::Resource(resource) => resource.name(),
            Thing::Build(Build::Development) => "development",
            Thing::Build(build) => build.name(),
            Thing::Card(card) => card.name(),
        }
    }

    fn is_named(self, name: &str) -> bool {
        match self {
            Thing::Resource(resource) => Resource::named(name) == Some(resource),
            Thing::Build(build) => same_name(build.name(), name) || same_name(self.name(), name),
            Thing::Card(card) => same_name(card.name(), name),
        }
    }

    /// What `select` makes of the thing with this name. It refuses all but one `kind` of thing.
    pub(super) fn named<T>(
        kind: &str,
        name: &str,
        select: impl Fn(Thing) -> Option<T>,
    ) -> Result<T, InputError> {
        Thing::all().filter(|thing| thing.is_named(name)).find_map(&select).ok_or_else(|| {
            let fitting = Thing::all().filter(|&thing| select(thing).is_some());
            InputError::unknown(kind, name, &fitting.map(Thing::name).collect::<Vec<_>>())
        })
    }

    pub(super) fn resource(self) -> Option<Resource> {
        if let Thing::Resource(resource) = self { Some(resource) } else { None }
    }

    pub(super) fn build(self) -> Option<Build> {
        if let Thing::Build(build) = self { Some(build) } else { None }
    }

    pub(super) fn playable_card(self) -> Option<Development> {
        let Thing::Card(card) = self else { return None };
        (card != Development::VictoryPoint).then_some(card)
    }
}

pub(super) fn exchange_option((give, take): (Resource, Resource)) -> usize {
    give as usize * Resource::ALL.len() + take as usize
}

pub(super) fn exchange_at(option: usize) -> (Resource, Resource) {
    let kinds = Resource::ALL.len();
    (Resource::ALL[option / kinds], Resource::ALL[option % kinds])
}

pub(super) fn seat_at(option: usize) -> Seat {
    Seat::all(MAX_PLAYERS).nth(option).unwrap_or_default()
}

impl Topic {
    pub(super) const ALL: [Topic; 16] = {
        use Topic::*;
        [
            Build, Goal, Settle, Opening, Road, City, Play, Plenty, Monopoly, Bank, Offer, Accept,
            Partner, Discard, Robber, Victim,
        ]
    };

    /// What an option of trade would bring.
    pub(super) fn takes(self, option: usize) -> Resources {
        match self {
            Topic::Plenty => Bundle::at(option).cards(),
            Topic::Bank => Resources::of(exchange_at(option).1, 1),
            Topic::Offer => Offer::at(option).wants(),
            Topic::Accept => Offer::at(option).gives(),
            _ => Resources::NONE,
        }
    }

    /// What an option of trade would cost.
    pub(super) fn gives(self, option: usize, view: &View<'_>) -> Resources {
        match self {
            Topic::Bank => {
                let (give, _) = exchange_at(option);
                Resources::of(give, view.rates(view.seat()).get(give))
            }
            Topic::Offer => Offer::at(option).gives(),
            Topic::Accept => Offer::at(option).wants(),
            _ => Resources::NONE,
        }
    }

    fn every_option(self) -> Options {
        let count = match self {
            Topic::Build | Topic::Goal => Build::ALL.len(),
            Topic::Settle | Topic::Opening | Topic::City => Corners::ALL.len(),
            Topic::Road => Edges::ALL.len(),
            Topic::Play => Development::ALL.len(),
            Topic::Plenty => Bundles::ALL.len(),
            Topic::Monopoly | Topic::Discard => Resource::ALL.len(),
            Topic::Bank => Resource::ALL.len().pow(2),
            Topic::Offer | Topic::Accept => Offers::ALL.len(),
            Topic::Partner | Topic::Victim => MAX_PLAYERS,
            Topic::Robber => Hexes::ALL.len(),
        };
        (0..count).collect()
    }

    /// The offers that a name such as `2 for 1` stands for: you give 2 cards, and take 1.
    fn offers_sized(self, name: &str) -> Option<Options> {
        let is_of_offers = matches!(self, Topic::Offer | Topic::Accept);
        let is_so_sized = |offer: &Offer| {
            let taken = self.takes(offer.index()).total();
            let given = (offer.gives() + offer.wants()).total() - taken;
            same_name(&format!("{given} for {taken}"), name)
        };
        let offers = Offers::ALL.iter().filter(|_| is_of_offers).filter(is_so_sized);
        Some(offers.map(Offer::index).collect::<Options>()).filter(|offers| !offers.is_empty())
    }

    /// The options that a name stands for, at a table of `players`.
    pub(super) fn options(self, name: &str, players: usize) -> Result<Options, InputError> {
        if same_name(name, "any") {
            return Ok(self.every_option());
        }
        if let Some(offers) = self.offers_sized(name) {
            return Ok(offers);
        }
        let resource = || Thing::named("resource", name, Thing::resource);
        let option = match self {
            Topic::Build | Topic::Goal => Thing::named("build", name, Thing::build)? as usize,
            Topic::Play => Thing::named("card to play", name, Thing::playable_card)? as usize,
            Topic::Monopoly | Topic::Discard => resource()? as usize,
            Topic::Plenty | Topic::Bank | Topic::Offer | Topic::Accept => {
                let taken = resource()?;
                let takes_it = |&option: &usize| self.takes(option).get(taken) > 0;
                return Ok(self.every_option().iter().filter(takes_it).collect());
            }
            Topic::Settle | Topic::Opening | Topic::City => {
                place("corner", "18", name, Corners::ALL.iter())?
            }
            Topic::Road => place("edge", "18-23", name, Edges::ALL.iter())?,
            Topic::Robber => place("hex", "4", name, Hexes::ALL.iter())?,
            Topic::Partner | Topic::Victim => place("seat", "1", name, Seat::all(players))?,
        };
        Ok(Options::of(option))
    }
}

fn place(
    kind: &str,
    example: &str,
    name: &str,
    mut all: impl Iterator<Item = impl ToString>,
) -> Result<usize, InputError> {
    let name: String = name.split_whitespace().collect();
    all.position(|place| place.to_string() == name).ok_or_else(|| {
        InputError::new(format!("there is no {kind} `{name}`")).with_help(format!(
            "write `any`, with `by` or `if` to choose; or name one {kind}, such as `{example}`"
        ))
    })
}
