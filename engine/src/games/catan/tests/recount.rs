//! Everything that a state keeps up to date, worked out again the plain way.

use super::super::cards::components::{FULL_BANK, FULL_DECK};
use super::super::state::{CITIES, ROADS, SETTLEMENTS};
use super::super::*;
use crate::{BySeat, Seat};

/// Panics unless all cards and pieces are accounted for, and every cache equals its recount.
pub(super) fn invariants(game: &Catan, state: &State) {
    let seats = Seat::all(game.settings.players);
    let players = || seats.clone().map(|seat| &state.players[seat]);
    assert_eq!(players().map(|p| p.hand).sum::<Resources>() + state.bank, FULL_BANK);
    let drawn: Developments = players().map(|p| p.developments + p.played).sum();
    assert_eq!(drawn + state.deck, FULL_DECK);
    assert!(state.active().developments.covers(state.turn.bought));

    assert_eq!(state.roads, players().flat_map(|p| p.roads.iter()).collect());
    assert_eq!(state.roads.len(), players().map(|p| p.roads.len()).sum::<usize>());
    for corner in Corners::ALL.iter() {
        let beyond = (corner.edges() - state.roads).iter().map(|edge| edge.beyond(corner));
        assert_eq!(state.open.leading_from(Corners::of(corner)), beyond.collect());
    }
    assert_eq!(state.buildings, players().flat_map(|p| p.buildings().iter()).collect());
    assert_eq!(
        state.buildings.len(),
        players().map(|p| p.settlements.len() + p.cities.len()).sum::<usize>()
    );
    let has_neighbour = |c: Corner| c.neighbours().iter().any(|n| state.buildings.contains(n));
    assert!(!state.buildings.iter().any(has_neighbour));
    let is_vacant = |&c: &Corner| !state.buildings.contains(c) && !has_neighbour(c);
    assert_eq!(state.vacant, Corners::ALL.iter().filter(is_vacant).collect());

    assert_eq!(state.payouts, payouts(game, state));
    for seat in seats.clone() {
        check_pieces(state, seat);
        check_buildings(state, seat);
        let player = &state.players[seat];
        assert!(player.hand.covers(player.known));
        assert!(
            !state.turn.accepted.contains(seat) || player.hand.covers(state.turn.offer.wants())
        );
    }
    check_awards(game, state);
    assert!(state.outcome.is_some() || state.active().points() < game.settings.points);
}

fn payouts(game: &Catan, state: &State) -> [BySeat<Resources>; 13] {
    let mut payouts: [BySeat<Resources>; 13] = Default::default();
    for hex in Hexes::ALL.iter().filter(|&hex| hex != state.robber) {
        let Some((resource, roll)) = state.board.resource(hex).zip(state.board.number(hex)) else {
            continue;
        };
        for seat in Seat::all(game.settings.players) {
            let on_hex = |corners: Corners| (corners & hex.corners()).len() as u32;
            let player = &state.players[seat];
            let cards = on_hex(player.settlements) + 2 * on_hex(player.cities);
            payouts[usize::from(roll)][seat] += Resources::of(resource, cards);
        }
    }
    payouts
}

fn check_pieces(state: &State, seat: Seat) {
    let player = &state.players[seat];
    assert_eq!(player.roads.len() as u8 + player.roads_left, ROADS);
    assert_eq!(player.settlements.len() as u8 + player.settlements_left, SETTLEMENTS);
    assert_eq!(player.cities.len() as u8 + player.cities_left, CITIES);

    let reach: Corners = player.roads.iter().flat_map(Edge::ends).collect();
    assert_eq!(player.reach, reach);
    let connects = |end: Corner| {
        player.buildings().contains(end) || reach.contains(end) && !state.buildings.contains(end)
    };
    let empty = (Edges::ALL - state.roads).iter();
    assert_eq!(player.road_sites, empty.filter(|e| e.ends().into_iter().any(connects)).collect());
    let walks = reach.iter().map(|start| walk(start, player.roads, state.barriers(seat)));
    assert_eq!(player.road_length, walks.max().unwrap_or(0));
}

/// The longest walk that starts at a corner.
fn walk(from: Corner, roads: Edges, barriers: Corners) -> u8 {
    let over = |edge: Edge| {
        let to = edge.ends().into_iter().find(|&end| end != from).unwrap();
        if barriers.contains(to) { 1 } else { 1 + walk(to, roads - Edges::of(edge), barriers) }
    };
    (roads & from.edges()).iter().map(over).max().unwrap_or(0)
}

fn check_buildings(state: &State, seat: Seat) {
    let player = &state.players[seat];
    let pips =
        |corners: Corners| corners.iter().map(|c| state.board.corner_pips(c)).sum::<Resources>();
    assert_eq!(player.hexes, player.buildings().hexes());
    for hex in Hexes::ALL.iter() {
        let on_hex = |corners: Corners| (corners & hex.corners()).len() as u32;
        assert_eq!(player.share_of(hex), on_hex(player.settlements) + 2 * on_hex(player.cities));
    }
    assert_eq!(player.production, pips(player.settlements) + pips(player.cities) * 2);

    let has = |wanted| {
        let mut harbours = state.board.harbours().filter(|&(_, harbour)| harbour == wanted);
        harbours.any(|(edge, _)| edge.ends().iter().any(|&end| player.buildings().contains(end)))
    };
    let usual = if has(Harbour::Any) { 3 } else { 4 };
    for resource in Resource::ALL {
        assert_eq!(player.rates.get(resource), if has(Harbour::Of(resource)) { 2 } else { usual });
    }

    let awards =
        [state.longest_road, state.largest_army].iter().filter(|&&h| h == Some(seat)).count();
    let points = player.settlements.len() + 2 * player.cities.len() + 2 * awards;
    assert_eq!(usize::from(player.shown_points), points);
}

fn check_awards(game: &Catan, state: &State) {
    let check = |holder: Option<Seat>, least: u32, size: &dyn Fn(Seat) -> u32| {
        let sizes = Seat::all(game.settings.players).map(size);
        let best = sizes.clone().max().unwrap();
        match holder {
            Some(seat) => assert!(size(seat) == best && best >= least),
            None => assert!(best < least || sizes.filter(|&size| size == best).count() > 1),
        }
    };
    check(state.longest_road, 5, &|seat| state.players[seat].road_length.into());
    check(state.largest_army, 3, &|seat| state.players[seat].played.get(Development::Knight));
}
