//! Catan in numbers. A place is worth something else on each board, so a move's details say what.

use super::{
    Build, Bundles, Catan, Corner, Corners, Decision, Development, Edges, Harbour, Hex, Hexes,
    Move, Offers, Resource, Resources, Settings, View,
};
use crate::core::encoding::{Declared, Encode, Encoder, Layout, side_of, sides, small, write};
use crate::{InputError, Seat};

const OF_THE_TURN: [Declared; 8] = [
    ("decision", 0..=Decision::ALL.len() as i16, 4, 0.0),
    ("seat", 0..=3, 0, 0.0),
    ("round", 0..=30, 8, 0.15),
    ("points", 0..=12, 4, 0.5),
    ("best opposing points", 0..=12, 4, 0.5),
    ("sites", 0..=3, 0, 0.5),
    ("best site", 0..=13, 0, 0.15),
    ("development deck", 0..=25, 15, 0.05),
];

const OF_A_RESOURCE: [Declared; 3] =
    [("in hand", 0..=6, 0, 0.3), ("pips", 0..=24, 4, 0.15), ("rate", 2..=4, 4, 0.3)];

const OF_A_PLAYER: [Declared; 8] = [
    ("shown points", 0..=10, 3, 0.3),
    ("pips", 0..=70, 25, 0.1),
    ("blocked pips", 0..=12, 0, 0.1),
    ("hand size", 0..=14, 4, 0.15),
    ("development cards", 0..=5, 0, 0.3),
    ("knights", 0..=6, 0, 0.3),
    ("road length", 0..=12, 2, 0.2),
    ("settlements", 0..=5, 2, 0.3),
];

#[rustfmt::skip]
const DETAILS: &[&str] = &[
    "lumber pips", "brick pips", "wool pips", "grain pips", "ore pips",
    "new resources", "3:1 harbour", "pips for its harbour", "site beyond",
    "site reached", "site one road on", "site two roads on", "longer road", "takes Longest Road",
    "own pips blocked", "leader's pips blocked", "others' pips blocked",
    "other's lead", "victim's cards",
    "lumber", "brick", "wool", "grain", "ore",
    "nearer a road", "nearer a settlement", "nearer a city", "nearer a development card",
    "haul",
];
const OF_A_CORNER: usize = 5;
const OF_A_ROAD: usize = 9;
const OF_THE_ROBBER: usize = 14;
const OF_ANOTHER: usize = 17;
const OF_A_TRADE: usize = 19;
const HAUL: usize = 28;

/// The moves that name nothing, in the order of their actions.
const PLAIN: [(Move, &str, &str); 7] = [
    (Move::Roll, "pass", "roll"),
    (Move::EndTurn, "pass", "act"),
    (Move::Decline, "pass", "answer"),
    (Move::Accept, "accept", ""),
    (Move::BuyDevelopment, "buy", "development card"),
    (Move::Knight, "play", "Knight"),
    (Move::RoadBuilding, "play", "Road Building"),
];

/// Catan's encoder.
pub struct CatanEncoder {
    layout: Layout,
    players: usize,
    /// The first action of each kind of move that names something.
    firsts: Vec<usize>,
}

impl Encode for Catan {
    type Encoder = CatanEncoder;
}

fn best_pips(view: &View<'_>, corners: Corners) -> u32 {
    let sites = (corners & view.vacant()).iter();
    sites.map(|corner| view.board().corner_pips(corner).total()).max().unwrap_or(0)
}

fn pips_at(view: &View<'_>, seat: Seat, hex: Hex) -> u32 {
    view.share_of(seat, hex) * view.board().hex_pips(hex).total()
}

fn best_opposing(view: &View<'_>) -> u32 {
    view.opponents().map(|seat| view.shown_points(seat)).max().unwrap_or(0)
}

fn tell_pips(view: &View<'_>, corner: Corner, tell: &mut impl FnMut(usize, f32)) -> Resources {
    let pips = view.board().corner_pips(corner);
    pips.kinds().for_each(|resource| tell(resource as usize, 0.2 * pips.get(resource) as f32));
    pips
}

fn tell_settlement(view: &View<'_>, corner: Corner, tell: &mut impl FnMut(usize, f32)) {
    let (pips, own) = (tell_pips(view, corner, tell), view.production(view.seat()));
    tell(OF_A_CORNER, 0.5 * pips.kinds().filter(|&it| own.get(it) == 0).count() as f32);
    match view.board().harbour(corner) {
        Some(Harbour::Any) => tell(OF_A_CORNER + 1, 1.0),
        Some(Harbour::Of(it)) => tell(OF_A_CORNER + 2, 0.15 * (own + pips).get(it) as f32),
        None => {}
    }
    let beyond = view.one_road_from(corner.neighbours()) - Corners::of(corner);
    tell(OF_A_CORNER + 3, 0.1 * best_pips(view, beyond) as f32);
}

fn tell_road(view: &View<'_>, edge: super::Edge, tell: &mut impl FnMut(usize, f32)) {
    let me = view.seat();
    let mut seen = view.reach(me) | view.settlements(me);
    let mut ring = Corners::from_iter(edge.ends()) - seen;
    for distance in 0..3 {
        tell(OF_A_ROAD + distance, 0.1 * best_pips(view, ring) as f32);
        seen |= ring;
        ring = view.one_road_from(ring - view.barriers(me)) - seen;
    }
    let length = view.road_length_with(me, edge);
    tell(OF_A_ROAD + 3, 0.5 * (length - view.road_length(me)) as f32);
    let to_beat = view.opponents().map(|seat| view.road_length(seat)).fold(4, u32::max);
    if length > to_beat && view.longest_road() != Some(me) {
        tell(OF_A_ROAD + 4, 1.0);
    }
}

fn tell_lead(view: &View<'_>, other: Seat, tell: &mut impl FnMut(usize, f32)) {
    tell(OF_ANOTHER, 0.3 * (view.shown_points(other) as f32 - view.points(view.seat()) as f32));
}

fn tell_robber(view: &View<'_>, hex: Hex, tell: &mut impl FnMut(usize, f32)) {
    tell(OF_THE_ROBBER, 0.2 * pips_at(view, view.seat(), hex) as f32);
    let most = best_opposing(view);
    for seat in view.opponents().filter(|&seat| view.share_of(seat, hex) > 0) {
        let trails = usize::from(view.shown_points(seat) < most);
        tell(OF_THE_ROBBER + 1 + trails, 0.2 * pips_at(view, seat, hex) as f32);
    }
}

fn tell_trade(view: &View<'_>, [out, back]: [Resources; 2], tell: &mut impl FnMut(usize, f32)) {
    for resource in (out + back).kinds() {
        let change = back.get(resource) as f32 - out.get(resource) as f32;
        tell(OF_A_TRADE + resource as usize, 0.4 * change);
    }
    let (before, after) = (view.hand(), view.hand().beyond(out) + back);
    for (at, build) in Build::ALL.into_iter().enumerate() {
        let nearness = |hand| 1.0 / (1 + build.cost().beyond(hand).total()) as f32;
        tell(OF_A_TRADE + 5 + at, 2.0 * (nearness(after) - nearness(before)));
    }
}

impl Encoder<Catan> for CatanEncoder {
    const VERSION: u32 = 1;

    fn new(settings: &Settings, (): &()) -> Result<Self, InputError> {
        let players = settings.players();
        let mut layout = Layout { details: DETAILS, ..Layout::default() };
        layout.inputs("", &OF_THE_TURN);
        Resource::ALL.iter().for_each(|it| layout.inputs(it.name(), &OF_A_RESOURCE));
        Development::ALL.iter().for_each(|it| layout.input(&format!("own {it}"), 0..=4, 0, 0.4));
        sides(players).iter().for_each(|side| layout.inputs(side, &OF_A_PLAYER));
        layout.end_glance();

        for resource in Resource::ALL {
            layout.inputs(resource.name(), &[("in bank", 0..=19, 15, 0.1)]);
            layout
                .inputs(resource.name(), &[("offered", 0..=2, 0, 0.5), ("wanted", 0..=2, 0, 0.5)]);
        }
        for hex in Hexes::ALL.iter() {
            let all =
                [("resource", 0..=5, 0, 0.0), ("pips", 0..=5, 3, 0.3), ("robber", 0..=1, 0, 1.0)];
            layout.inputs(&format!("hex {hex}"), &all);
        }
        for corner in Corners::ALL.iter() {
            layout.input(&format!("corner {corner} harbour"), 0..=6, 0, 0.0);
        }
        for side in sides(players) {
            for resource in Resource::ALL {
                layout.input(&format!("{side} known {resource}"), 0..=19, 0, 0.3);
            }
            Corners::ALL
                .iter()
                .for_each(|it| layout.input(&format!("{side} corner {it}"), 0..=2, 0, 1.0));
            Edges::ALL
                .iter()
                .for_each(|it| layout.input(&format!("{side} road {it}"), 0..=1, 0, 1.0));
        }

        PLAIN.into_iter().for_each(|(_, kind, subject)| layout.actions(kind, &[subject], ""));
        let resources = || Resource::ALL.iter().map(ToString::to_string);
        let pairs =
            resources().flat_map(|give| resources().map(move |it| format!("{give} for {it}")));
        let robberies = Hexes::ALL.iter().flat_map(|hex| {
            let victims = sides(players)[1..].iter().map(move |side| format!("{hex} rob {side}"));
            std::iter::once(hex.to_string()).chain(victims)
        });
        let kinds: [(_, Vec<String>); 10] = [
            ("road", Edges::ALL.iter().map(|it| it.to_string()).collect()),
            ("settle", Corners::ALL.iter().map(|it| it.to_string()).collect()),
            ("city", Corners::ALL.iter().map(|it| it.to_string()).collect()),
            ("plenty", Bundles::ALL.iter().map(|it| it.to_string()).collect()),
            ("monopoly", resources().collect()),
            ("exchange", pairs.collect()),
            ("offer", Offers::ALL.iter().map(|it| it.to_string()).collect()),
            ("trade with", sides(players)[1..].iter().map(ToString::to_string).collect()),
            ("discard", resources().collect()),
            ("robber", robberies.collect()),
        ];
        let mut firsts = Vec::new();
        for (kind, places) in kinds {
            firsts.push(layout.actions.len());
            layout.places(kind, places.iter());
        }
        Ok(CatanEncoder { layout, players, firsts })
    }

    fn layout(&self) -> &Layout {
        &self.layout
    }

    fn glance(&self, view: &View<'_>, mut inputs: &mut [i16]) {
        let me = view.seat();
        let of_the_turn: [_; OF_THE_TURN.len()] = [
            view.decision().map_or(0, |decision| 1 + decision.index() as u32),
            me.index() as u32,
            view.turns().div_ceil(self.players as u32),
            view.points(me),
            best_opposing(view),
            view.settlement_sites(me).len() as u32,
            best_pips(view, view.settlement_sites(me)),
            view.deck_size(),
        ];
        write(&mut inputs, of_the_turn.map(small));
        let counts = [view.hand(), view.production(me), view.rates(me)];
        for resource in Resource::ALL {
            write(&mut inputs, counts.map(|counts| small(counts.get(resource))));
        }
        write(&mut inputs, Development::ALL.map(|card| small(view.developments().get(card))));
        for seat in std::iter::once(me).chain(view.opponents()) {
            let of_a_player: [_; OF_A_PLAYER.len()] = [
                view.shown_points(seat),
                view.production(seat).total(),
                pips_at(view, seat, view.robber()),
                view.hand_size(seat),
                view.development_count(seat),
                view.played(seat).get(Development::Knight),
                view.road_length(seat),
                view.settlements(seat).len() as u32,
            ];
            write(&mut inputs, of_a_player.map(small));
        }
    }

    fn look_closer(&self, view: &View<'_>, mut inputs: &mut [i16]) {
        let (board, none) = (view.board(), Resources::NONE);
        let (gives, wants) = view.offer().map_or((none, none), |it| (it.gives(), it.wants()));
        for resource in Resource::ALL {
            write(&mut inputs, [view.bank(), gives, wants].map(|it| small(it.get(resource))));
        }
        for hex in Hexes::ALL.iter() {
            let resource = board.resource(hex).map_or(0, |resource| 1 + resource as i16);
            let pips = small(board.hex_pips(hex).total());
            write(&mut inputs, [resource, pips, (view.robber() == hex).into()]);
        }
        for corner in Corners::ALL.iter() {
            let harbour = board.harbour(corner).map_or(0, |harbour| match harbour {
                Harbour::Of(resource) => 1 + resource as i16,
                Harbour::Any => 6,
            });
            write(&mut inputs, [harbour]);
        }
        for seat in std::iter::once(view.seat()).chain(view.opponents()) {
            write(&mut inputs, Resource::ALL.map(|it| small(view.known_cards(seat).get(it))));
            for corner in Corners::ALL.iter() {
                let has = |corners: Corners| i16::from(corners.contains(corner));
                write(&mut inputs, [has(view.settlements(seat)) + 2 * has(view.cities(seat))]);
            }
            for edge in Edges::ALL.iter() {
                write(&mut inputs, [view.roads(seat).contains(edge).into()]);
            }
        }
    }

    #[inline]
    fn action(&self, view: &View<'_>, legal: Move) -> Option<usize> {
        let side = |seat| side_of(view.seat(), seat, self.players);
        let (kind, place) = match legal {
            Move::Road(edge) => (0, edge.index()),
            Move::Settle(corner) => (1, corner.index()),
            Move::City(corner) => (2, corner.index()),
            Move::YearOfPlenty(bundle) => (3, bundle.index()),
            Move::Monopoly(resource) => (4, resource as usize),
            Move::Exchange(give, take) => (5, 5 * give as usize + take as usize),
            Move::Offer(offer) => (6, offer.index()),
            Move::TradeWith(seat) => (7, side(seat) - 1),
            Move::Discard(resource) => (8, resource as usize),
            Move::Robber(hex, victim) => (9, self.players * hex.index() + victim.map_or(0, side)),
            _ => return PLAIN.iter().position(|&(plain, ..)| plain == legal),
        };
        Some(self.firsts[kind] + place)
    }

    #[inline]
    fn details(&self, view: &View<'_>, legal: Move, tell: &mut impl FnMut(usize, f32)) {
        let (one, none) = (|resource| Resources::of(resource, 1), Resources::NONE);
        match legal {
            Move::Settle(corner) => tell_settlement(view, corner, tell),
            Move::City(corner) => drop(tell_pips(view, corner, tell)),
            Move::Road(edge) => tell_road(view, edge, tell),
            Move::Robber(hex, victim) => {
                tell_robber(view, hex, tell);
                if let Some(victim) = victim {
                    tell_lead(view, victim, tell);
                    tell(OF_ANOTHER + 1, 0.2 * view.hand_size(victim) as f32);
                }
            }
            Move::Exchange(give, take) => {
                let given = Resources::of(give, view.rates(view.seat()).get(give));
                tell_trade(view, [given, one(take)], tell);
            }
            Move::Offer(offer) => tell_trade(view, [offer.gives(), offer.wants()], tell),
            Move::Accept => {
                let Some(offer) = view.offer() else { return };
                tell_trade(view, [offer.wants(), offer.gives()], tell);
                tell_lead(view, view.active_seat(), tell);
            }
            Move::TradeWith(seat) => tell_lead(view, seat, tell),
            Move::Discard(resource) => tell_trade(view, [one(resource), none], tell),
            Move::YearOfPlenty(bundle) => tell_trade(view, [none, bundle.cards()], tell),
            Move::Monopoly(it) => tell(HAUL, 0.3 * view.opponents_cards().get(it) as f32),
            _ => {}
        }
    }
}
