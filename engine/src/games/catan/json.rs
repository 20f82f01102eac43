//! A view as data, for a bot in another language.

use serde::{Serialize, Serializer};

use super::{
    Build, Corner, Corners, Decision, Developments, Edge, Harbour, Hexes, Resource, Resources, View,
};
use crate::Seat;

#[derive(Serialize)]
struct Snapshot {
    seat: Seat,
    active_seat: Seat,
    decision: Option<Decision>,
    turns: u32,
    roll: Option<u8>,
    points_to_win: u32,
    discard_limit: u32,
    hand: Resources,
    developments: Developments,
    new_developments: Developments,
    card_played: bool,
    free_roads: u8,
    offers_left: u32,
    offer: Option<OfferSnapshot>,
    bank: Resources,
    deck_size: u32,
    robber: usize,
    longest_road: Option<Seat>,
    largest_army: Option<Seat>,
    players: Vec<PlayerSnapshot>,
    hexes: Vec<HexSnapshot>,
    harbours: Vec<HarbourSnapshot>,
}

#[derive(Serialize)]
struct OfferSnapshot {
    gives: Resources,
    wants: Resources,
    accepted: Vec<Seat>,
}

#[derive(Serialize)]
struct PlayerSnapshot {
    seat: Seat,
    points: u32,
    hand_size: u32,
    known_cards: Resources,
    discards_due: u32,
    development_count: u32,
    played: Developments,
    settlements: Vec<usize>,
    cities: Vec<usize>,
    roads: Vec<[usize; 2]>,
    roads_left: u32,
    road_length: u32,
    production: Resources,
    rates: Resources,
}

#[derive(Serialize)]
struct HexSnapshot {
    q: i8,
    r: i8,
    resource: Option<&'static str>,
    number: Option<u8>,
    corners: [usize; 6],
}

#[derive(Serialize)]
struct HarbourSnapshot {
    corners: [usize; 2],
    rate: u8,
    resource: Option<&'static str>,
}

fn numbers(corners: Corners) -> Vec<usize> {
    corners.iter().map(Corner::index).collect()
}

fn ends(edge: Edge) -> [usize; 2] {
    edge.ends().map(Corner::index)
}

impl View<'_> {
    fn player_record(&self, seat: Seat) -> PlayerSnapshot {
        PlayerSnapshot {
            seat,
            points: self.points(seat),
            hand_size: self.hand_size(seat),
            known_cards: self.known_cards(seat),
            discards_due: self.discards_due(seat),
            development_count: self.development_count(seat),
            played: self.played(seat),
            settlements: numbers(self.settlements(seat)),
            cities: numbers(self.cities(seat)),
            roads: self.roads(seat).iter().map(ends).collect(),
            roads_left: self.stock(seat, Build::Road),
            road_length: self.road_length(seat),
            production: self.production(seat),
            rates: self.rates(seat),
        }
    }
}

impl Serialize for View<'_> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let board = self.board();
        let hexes = Hexes::ALL.iter().map(|hex| HexSnapshot {
            q: hex.axial().0,
            r: hex.axial().1,
            resource: board.resource(hex).map(Resource::name),
            number: board.number(hex),
            corners: hex.outline().map(Corner::index),
        });
        let harbours = board.harbours().map(|(edge, harbour)| {
            let (rate, resource) = match harbour {
                Harbour::Any => (3, None),
                Harbour::Of(resource) => (2, Some(resource.name())),
            };
            HarbourSnapshot { corners: ends(edge), rate, resource }
        });
        let record = Snapshot {
            seat: self.seat,
            active_seat: self.active_seat(),
            decision: self.decision(),
            turns: self.turns(),
            roll: self.roll(),
            points_to_win: self.settings.points,
            discard_limit: self.settings.discard_limit,
            hand: self.hand(),
            developments: self.developments(),
            new_developments: self.new_developments(),
            card_played: self.state.turn.has_played_card,
            free_roads: self.state.turn.free_roads,
            offers_left: self.offers_left(),
            offer: self.offer().map(|offer| OfferSnapshot {
                gives: offer.gives(),
                wants: offer.wants(),
                accepted: self.accepted().iter().collect(),
            }),
            bank: self.bank(),
            deck_size: self.deck_size(),
            robber: self.robber().index(),
            longest_road: self.longest_road(),
            largest_army: self.largest_army(),
            players: Seat::all(self.settings.players).map(|s| self.player_record(s)).collect(),
            hexes: hexes.collect(),
            harbours: harbours.collect(),
        };
        record.serialize(serializer)
    }
}
