//! The words of Catan's rules.

use winrate_engine::InputError;
use winrate_engine::catan::{Build, Development, Resource, Settings};

use super::decisions::Thing;
use crate::language::{self, Word};

// A plain tag is quicker to test than one packed into a field.
#[derive(Clone, Copy, Debug, PartialEq)]
#[repr(u8)]
pub enum Fact {
    Kept(Kept),
    Own(Own),
    Is(Thing),
    Build(OfBuild),
    Corner(OfCorner),
    Road(OfRoad),
    Hex(OfHex),
    Opponent(OfOpponent),
    Resource(OfCards),
    Give(OfCards),
    Take(OfCards),
    Progress,
}

#[derive(Clone, Copy, Debug, PartialEq)]
#[repr(u8)]
pub enum Kept {
    Bank(Resource),
    Stock(Build),
    HandSize,
    Points,
    Rolled,
}

/// About the position, whatever the option.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Own {
    Owned(Thing),
    InHand(Thing),
    Played(Development),
    Production(Resource),
    Rate(Resource),
    CanBuild(Build),
    Lacks(Build),
    Goal(Build),
    Missing,
    Exchanges,
    Pips,
    Blocked,
    Sites,
    Prospect,
    Lead,
    RoadLength,
    RoadLead,
    ArmyLead,
    HasLongestRoad,
    HasLargestArmy,
    Haul,
    Turn,
    OffersLeft,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum OfBuild {
    Missing,
    Short,
    Pips,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum OfCorner {
    Pips,
    PipsOf(Resource),
    Resources,
    NewResources,
    NewNumbers,
    Harbour,
    HarbourPips,
    Worth,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum OfRoad {
    Length,
    Distance,
    Prospect,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum OfHex {
    Pips,
    Own,
    Theirs,
    Leaders,
    Victims,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum OfOpponent {
    Points,
    HandSize,
    Pips,
    Known(Resource),
}

/// About one resource, or one side of a trade.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum OfCards {
    Count,
    InHand,
    Production,
    Needed,
    Spare,
    WithOpponents,
}

impl language::Fact for Fact {
    type Kept = Kept;

    const SORTS: usize = 5;

    #[inline(always)]
    fn sort(count: Kept) -> usize {
        match count {
            Kept::Stock(_) => 0,
            Kept::HandSize => 1,
            Kept::Points => 2,
            Kept::Rolled => 3,
            Kept::Bank(_) => 4,
        }
    }

    fn as_kept(self) -> Option<Kept> {
        if let Fact::Kept(count) = self { Some(count) } else { None }
    }
}

fn thing(name: &str) -> Result<Thing, InputError> {
    Thing::named("name", name, Some)
}

fn card_in_hand(name: &str) -> Result<Thing, InputError> {
    let is_card = |thing: &Thing| thing.build().is_none_or(|build| build == Build::Development);
    Thing::named("card", name, |thing| Some(thing).filter(is_card))
}

fn in_supply(name: &str) -> Result<Kept, InputError> {
    let count = |thing: Thing| thing.resource().map(Kept::Bank).or(thing.build().map(Kept::Stock));
    Thing::named("resource or build", name, count)
}

fn resource(name: &str) -> Result<Resource, InputError> {
    Thing::named("resource", name, Thing::resource)
}

fn build(name: &str) -> Result<Build, InputError> {
    Thing::named("build", name, Thing::build)
}

#[rustfmt::skip]
pub(super) const WORDS: &[Word<Settings, Fact>] = &[
    Word::live_of("in_hand(X)", "your cards of a resource, or your unplayed cards: `Knight`, `development`",
        |_, x| card_in_hand(x).map(Own::InHand).map(Fact::Own)),
    Word::live_of("owned(X)", "your pieces on the board (`road`, `settlement`, `city`), or your cards, played or not",
        |_, x| thing(x).map(Own::Owned).map(Fact::Own)),
    Word::live_of("played(X)", "the development cards of a kind that you have played",
        |_, x| Thing::named("card to play", x, Thing::playable_card).map(Own::Played).map(Fact::Own)),
    Word::live_of("supply(X)", "a resource in the bank, your unbuilt pieces, or `development` cards in the deck",
        |_, x| in_supply(x).map(Fact::Kept)),
    Word::live_of("production(X)", "your pips of a resource: the cards that 36 rolls bring on average",
        |_, x| resource(x).map(Own::Production).map(Fact::Own)),
    Word::live_of("rate(X)", "how many of a resource the bank wants from you for one card",
        |_, x| resource(x).map(Own::Rate).map(Fact::Own)),
    Word::live_of("can_build(X)", "1 if you can build X now",
        |_, x| build(x).map(Own::CanBuild).map(Fact::Own)),
    Word::live_of("lacks(X)", "the cards that you lack to pay for X",
        |_, x| build(x).map(Own::Lacks).map(Fact::Own)),
    Word::live_of("goal(X)", "1 if X is what your goal list picks",
        |_, x| build(x).map(Own::Goal).map(Fact::Own)),
    Word::live("missing", "the cards that you lack for your goal", Fact::Own(Own::Missing)),
    Word::live("exchanges", "the cards that the bank would give for those that your goal does not need", Fact::Own(Own::Exchanges)),
    Word::live("hand_size", "your resource cards", Fact::Kept(Kept::HandSize)),
    Word::live("pips", "your production of all resources; a city counts twice", Fact::Own(Own::Pips)),
    Word::live("blocked", "the pips of yours that the robber is on", Fact::Own(Own::Blocked)),
    Word::live("sites", "vacant corners on your roads", Fact::Own(Own::Sites)),
    Word::live("prospect", "the best `road.prospect` that you have; 0 if no vacant corner is near", Fact::Own(Own::Prospect)),
    Word::live("points", "yours, with your Victory Point cards", Fact::Kept(Kept::Points)),
    Word::live("lead", "your points less the most that an opponent shows", Fact::Own(Own::Lead)),
    Word::live("road_length", "your longest walk", Fact::Own(Own::RoadLength)),
    Word::live("road_lead", "that, less the best opponent's", Fact::Own(Own::RoadLead)),
    Word::live("army_lead", "your played Knights less the best opponent's", Fact::Own(Own::ArmyLead)),
    Word::live("longest_road", "1 if you hold Longest Road", Fact::Own(Own::HasLongestRoad)),
    Word::live("largest_army", "1 if you hold Largest Army", Fact::Own(Own::HasLargestArmy)),
    Word::live("haul", "the most cards that a Monopoly would bring", Fact::Own(Own::Haul)),
    Word::live("rolled", "1 once this turn's dice are rolled", Fact::Kept(Kept::Rolled)),
    Word::live("turn", "your own turn's number, from 1; 0 in the set-up", Fact::Own(Own::Turn)),
    Word::live("offers_left", "the offers that may still be made this turn", Fact::Own(Own::OffersLeft)),
    Word::constant("players", "at the table", |s| s.players() as f64),
    Word::constant("points_to_win", "the setting `points`", |s| s.points_to_win().into()),
    Word::constant("discard_limit", "the setting `discard_limit`", |s| s.discard_limit().into()),
    Word::live_of("is(X)", "1 if the option is X; or is a corner, edge or hex on that resource; or a trade that takes it",
        |_, x| thing(x).map(Fact::Is)),

    Word::printed("build.cost", "the cards that it costs", |_, b| Build::ALL[b].cost().total().into()),
    Word::live("build.missing", "those of them that you lack", Fact::Build(OfBuild::Missing)),
    Word::live("build.short", "those that you would still lack after trading all else to the bank", Fact::Build(OfBuild::Short)),
    Word::live("build.pips", "the production that it would add in the best place", Fact::Build(OfBuild::Pips)),

    Word::live("corner.pips", "the cards that a settlement there gets in 36 rolls, on average", Fact::Corner(OfCorner::Pips)),
    Word::live_of("corner.production(X)", "its pips of one resource",
        |_, x| resource(x).map(OfCorner::PipsOf).map(Fact::Corner)),
    Word::live("corner.resources", "the different resources that it touches", Fact::Corner(OfCorner::Resources)),
    Word::live("corner.new_resources", "those of them that you do not produce yet", Fact::Corner(OfCorner::NewResources)),
    Word::live("corner.new_numbers", "its numbers that you have no building on yet", Fact::Corner(OfCorner::NewNumbers)),
    Word::live("corner.harbour", "1 if it has a harbour", Fact::Corner(OfCorner::Harbour)),
    Word::live("corner.harbour_pips", "the pips, yours and its own, whose rate its harbour would better", Fact::Corner(OfCorner::HarbourPips)),
    Word::live("corner.worth", "its pips, and a little for new resources and a useful harbour", Fact::Corner(OfCorner::Worth)),

    Word::live("road.length", "how much it adds to your longest walk", Fact::Road(OfRoad::Length)),
    Word::live("road.distance", "the further roads from it to a new vacant corner; 4 if there is none within 3", Fact::Road(OfRoad::Distance)),
    Word::live("road.prospect", "the best `corner.worth` that it leads to, halved for each further road", Fact::Road(OfRoad::Prospect)),

    Word::live("hex.pips", "the ways in 36 to roll its number", Fact::Hex(OfHex::Pips)),
    Word::live("hex.own", "the pips that you would lose there", Fact::Hex(OfHex::Own)),
    Word::live("hex.theirs", "the pips that your opponents would lose there", Fact::Hex(OfHex::Theirs)),
    Word::live("hex.leaders", "the same, of the opponents who show the most points", Fact::Hex(OfHex::Leaders)),
    Word::live("hex.victims", "the opponents who could be robbed there", Fact::Hex(OfHex::Victims)),

    Word::live("opponent.points", "the points that they show", Fact::Opponent(OfOpponent::Points)),
    Word::live("opponent.hand_size", "their resource cards", Fact::Opponent(OfOpponent::HandSize)),
    Word::live("opponent.pips", "their production", Fact::Opponent(OfOpponent::Pips)),
    Word::live_of("opponent.known(X)", "their cards of a resource that everyone knows of",
        |_, x| resource(x).map(OfOpponent::Known).map(Fact::Opponent)),

    Word::live("resource.in_hand", "your cards of it", Fact::Resource(OfCards::InHand)),
    Word::live("resource.production", "your pips of it", Fact::Resource(OfCards::Production)),
    Word::live("resource.needed", "how many of it you lack for your goal", Fact::Resource(OfCards::Needed)),
    Word::live("resource.spare", "how many of it you hold beyond your goal's cost", Fact::Resource(OfCards::Spare)),
    Word::live("resource.with_opponents", "how many of it your opponents hold together", Fact::Resource(OfCards::WithOpponents)),

    Word::live("give.count", "the cards that you would give", Fact::Give(OfCards::Count)),
    Word::live("give.in_hand", "as `resource.in_hand`; for two resources, the mean", Fact::Give(OfCards::InHand)),
    Word::live("give.production", "as `resource.production`", Fact::Give(OfCards::Production)),
    Word::live("give.spare", "as `resource.spare`", Fact::Give(OfCards::Spare)),
    Word::live("take.count", "the cards that you would get", Fact::Take(OfCards::Count)),
    Word::live("take.in_hand", "as `resource.in_hand`; for two resources, the mean", Fact::Take(OfCards::InHand)),
    Word::live("take.production", "as `resource.production`", Fact::Take(OfCards::Production)),
    Word::live("take.needed", "as `resource.needed`", Fact::Take(OfCards::Needed)),
    Word::live("take.with_opponents", "as `resource.with_opponents`", Fact::Take(OfCards::WithOpponents)),
    Word::live("trade.progress", "by how much it lowers `missing`", Fact::Progress),
];
