//! The decisions of a Catan strategy, and what their options stand for.

use winrate_engine::catan::{
    Build, Bundle, Bundles, Corners, Development, Edges, Hexes, Offer, Offers, Resource, Resources,
    View,
};
use winrate_engine::internal::{MAX_PLAYERS, same_name};
use winrate_engine::{InputError, Seat};

use crate::language::{Options, decisions};

decisions! {
    BUILD "build" &["build"], "what to pay for now: `road`, `settlement`, `city` or `development`";
    GOAL "goal" &["build"], "what to save and trade for, of those that have a place; by default the build list", follows BUILD;
    SETTLE "settle" &["corner"], "the corner for a settlement";
    OPENING "opening" &["corner"], "the corner for a settlement of the set-up; by default the settle list", follows SETTLE;
    ROAD "road" &["road"], "the edge for a road, paid for or free";
    CITY "city" &["corner"], "the settlement to make a city";
    PLAY "play" &[], "a card to play, before the roll or after: `Knight`, `Road Building`, `Year of Plenty`, `Monopoly`";
    PLENTY "plenty" &["take", "trade"], "the two cards of a Year of Plenty";
    MONOPOLY "monopoly" &["resource"], "the resource of a Monopoly";
    BANK "bank" &["give", "take", "trade"], "a trade with the bank; a resource stands for those that take it";
    OFFER "offer" &["give", "take", "trade"], "a trade to offer: as `bank`, or `1 for 1`, `2 for 1`, `1 for 2`; none is made twice in vain";
    ACCEPT "accept" &["give", "take", "trade", "opponent"], "whether to accept an offer; names and words are from your side of it";
    PARTNER "partner" &["opponent"], "with whom to trade, of several who accept";
    DISCARD "discard" &["resource"], "the next card to discard on a 7";
    ROBBER "robber" &["hex"], "the hex for the robber";
    VICTIM "victim" &["opponent"], "whom to rob there";
}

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

/// The builds that are `possible`, without a branch.
#[inline(always)]
pub(super) fn builds(possible: impl Fn(Build) -> bool) -> Options {
    let bit = |build| u8::from(possible(build)) << build as u8;
    let [a, b, c, d] = Build::ALL;
    Options::from_bits(bit(a) | bit(b) | bit(c) | bit(d))
}

#[inline]
pub(super) fn exchange_option((give, take): (Resource, Resource)) -> usize {
    give as usize * Resource::ALL.len() + take as usize
}

/// The trades with the bank that take a kind of these cards.
#[inline]
pub(super) fn exchanges_for(cards: Resources) -> Options {
    let of_any = |take| {
        Resource::ALL.into_iter().fold(0, |all, give| all | 1 << exchange_option((give, take)))
    };
    let of_wanted = |take| of_any(take) * u32::from(cards.get(take) > 0);
    Options::from_bits(Resource::ALL.into_iter().fold(0, |all, take| all | of_wanted(take)))
}

#[inline]
pub(super) fn exchange_at(option: usize) -> (Resource, Resource) {
    let kinds = Resource::ALL.len();
    (Resource::ALL[option / kinds], Resource::ALL[option % kinds])
}

#[inline]
pub(super) fn seat_at(option: usize) -> Seat {
    Seat::all(MAX_PLAYERS).nth(option).unwrap_or_default()
}

/// What an option of trade would bring.
#[inline(always)]
pub(super) fn takes(decision: usize, option: usize) -> Resources {
    match decision {
        PLENTY => Bundle::at(option).cards(),
        BANK => Resources::of(exchange_at(option).1, 1),
        OFFER => Offer::at(option).wants(),
        ACCEPT => Offer::at(option).gives(),
        _ => Resources::NONE,
    }
}

/// Whether an option is a thing or takes it, unless that depends on the board.
pub(super) fn is(thing: Thing, decision: usize, option: usize) -> Option<bool> {
    Some(match decision {
        BUILD | GOAL => thing == Thing::Build(Build::ALL[option]),
        PLAY => thing == Thing::Card(Development::ALL[option]),
        MONOPOLY | DISCARD => thing == Thing::Resource(Resource::ALL[option]),
        SETTLE | OPENING | CITY | ROAD | ROBBER => return None,
        _ => thing.resource().is_some_and(|resource| takes(decision, option).get(resource) > 0),
    })
}

/// What an option of trade would cost.
#[inline(always)]
pub(super) fn gives(decision: usize, option: usize, view: &View<'_>) -> Resources {
    match decision {
        BANK => {
            let (give, _) = exchange_at(option);
            Resources::of(give, view.rates(view.seat()).get(give))
        }
        OFFER => Offer::at(option).gives(),
        ACCEPT => Offer::at(option).wants(),
        _ => Resources::NONE,
    }
}

fn every_option(decision: usize) -> Options {
    let count = match decision {
        BUILD | GOAL => Build::ALL.len(),
        SETTLE | OPENING | CITY => Corners::ALL.len(),
        ROAD => Edges::ALL.len(),
        PLAY => Development::ALL.len(),
        PLENTY => Bundles::ALL.len(),
        MONOPOLY | DISCARD => Resource::ALL.len(),
        BANK => Resource::ALL.len().pow(2),
        OFFER | ACCEPT => Offers::ALL.len(),
        PARTNER | VICTIM => MAX_PLAYERS,
        _ => Hexes::ALL.len(),
    };
    (0..count).collect()
}

/// The offers that a name such as `2 for 1` stands for: you give 2 cards, and take 1.
fn offers_sized(decision: usize, name: &str) -> Option<Options> {
    let is_of_offers = matches!(decision, OFFER | ACCEPT);
    let is_so_sized = |offer: &Offer| {
        let taken = takes(decision, offer.index()).total();
        let given = (offer.gives() + offer.wants()).total() - taken;
        same_name(&format!("{given} for {taken}"), name)
    };
    let offers = Offers::ALL.iter().filter(|_| is_of_offers).filter(is_so_sized);
    Some(offers.map(Offer::index).collect::<Options>()).filter(|offers| !offers.is_empty())
}

/// The options that a name stands for, at a table of `players`.
pub(super) fn options(decision: usize, name: &str, players: usize) -> Result<Options, InputError> {
    if same_name(name, "any") {
        return Ok(every_option(decision));
    }
    if let Some(offers) = offers_sized(decision, name) {
        return Ok(offers);
    }
    let resource = || Thing::named("resource", name, Thing::resource);
    let option = match decision {
        BUILD | GOAL => Thing::named("build", name, Thing::build)? as usize,
        PLAY => Thing::named("card to play", name, Thing::playable_card)? as usize,
        MONOPOLY | DISCARD => resource()? as usize,
        PLENTY | BANK | OFFER | ACCEPT => {
            let taken = resource()?;
            let takes_it = |&option: &usize| takes(decision, option).get(taken) > 0;
            return Ok(every_option(decision).iter().filter(takes_it).collect());
        }
        SETTLE | OPENING | CITY => place("corner", "18", name, Corners::ALL.iter())?,
        ROAD => place("edge", "18-23", name, Edges::ALL.iter())?,
        ROBBER => place("hex", "4", name, Hexes::ALL.iter())?,
        _ => place("seat", "1", name, Seat::all(players))?,
    };
    Ok(Options::of(option))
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
