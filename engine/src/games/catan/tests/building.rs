//! The set-up, and what may be built where.

use super::super::*;
use super::scenario::*;

const RICH: &str = "9 lumber, 9 brick, 9 wool, 9 grain, 9 ore";

/// Each seat has placed once, and D is to place again.
fn halfway() -> Scenario {
    new_game(&[]).play(
        "settle 8, road 8-12, settle 14, road 9-14, settle 39, road 39-43, settle 45, road 45-49",
    )
}

#[test]
fn the_second_road_of_the_set_up_touches_the_second_settlement() {
    assert_eq!(halfway().play("settle 25").options("road"), ["19-25", "20-25", "25-31"]);
}

#[test]
fn only_the_second_settlement_yields_cards_one_for_each_producing_hex() {
    assert_eq!(halfway().bank.total(), 95);
    let yields = |corner| halfway().play(&format!("settle {corner}")).hand(D);
    assert_eq!(yields(25), cards("1 brick, 1 lumber, 1 ore"));
    assert_eq!(yields(23), cards("1 brick, 1 lumber"));
    assert_eq!(yields(20), cards("1 brick, 1 ore"));
    assert_eq!(yields(26), cards("1 ore"));

    let mut game = halfway();
    game.state.board = Board::spiral_with_desert_on(Hex::at(11));
    let mut world = game.state.clone();
    crate::Game::apply(&game.game, &mut world, Move::Settle(Corner::at(26)), &mut ()).unwrap();
    assert!(world.players[D].hand.is_empty());
}

#[test]
fn the_seats_place_there_and_back_anywhere_and_then_the_first_begins() {
    let mut game = halfway();
    // A harbour, the desert's side, and the far coast: none is near a road.
    for (seat, moves) in [
        (D, "settle 0, road 0-3"),
        (C, "settle 23, road 23-29"),
        (B, "settle 47, road 47-51"),
        (A, "settle 32, road 32-37"),
    ] {
        assert_eq!((game.question(), game.turns), ((seat, Decision::OpeningSettlement), 0));
        game = game.play(moves);
    }
    assert_eq!((game.question(), game.turns), ((A, Decision::Roll), 1));
}

#[test]
fn the_distance_rule_holds_whoever_owns_the_neighbour() {
    let free = new_game(&[]).play("settle 18, road 18-23").options("settle");
    assert_eq!(free.len(), 50);
    assert!(["13", "18", "23", "24"].iter().all(|near| !free.contains(&near.to_string())));
    let game = after_roll().settlements(A, &[16]).path(A, &MIDDLE[..5]).holding(A, RICH);
    assert_eq!(game.settlements(B, &[13]).options("settle"), ["17", "23"]);
}

#[test]
fn each_build_has_its_cost() {
    let paid = |words| {
        let game = after_roll().settlements(A, &[16]).path(A, &MIDDLE[..3]).holding(A, RICH);
        cards(RICH) - game.play(words).hand(A)
    };
    assert_eq!(paid("road 17-23"), cards("1 lumber, 1 brick"));
    assert_eq!(paid("settle 17"), cards("1 lumber, 1 brick, 1 wool, 1 grain"));
    assert_eq!(paid("city 16"), cards("2 grain, 3 ore"));
    assert_eq!(paid("buy development card"), cards("1 wool, 1 grain, 1 ore"));
}

#[test]
fn the_robber_stops_neither_building_nor_a_harbour() {
    let game =
        after_roll().path(A, &[4, 0]).robber(0).holding(A, "4 lumber, 1 brick, 1 wool, 1 grain");
    assert_eq!(game.play("settle 0, exchange lumber for ore").hand(A), cards("1 ore"));
}

#[test]
fn a_road_runs_up_to_an_opponents_building_but_not_past_it() {
    let game = after_roll().settlements(B, &[18]).path(A, &[17, 23]).holding(A, RICH);
    let game = game.play("road 18-23");
    assert_eq!(game.options("road"), ["12-17", "17-22", "23-29"]);
    assert!(game.path(A, &[19, 24]).can("road 18-24"));
}

#[test]
fn an_opponents_road_at_a_corner_blocks_nothing() {
    let game = after_roll().path(B, &[13, 18]).path(A, &[23, 18]).holding(A, RICH);
    assert!(game.can("road 18-24") && !game.can("road 13-18"));
}

#[test]
fn a_settlement_on_a_roads_tip_closes_it() {
    let game = after_roll().path(B, &[23, 18]).path(A, &[13, 18]).holding(A, RICH).holding(B, RICH);
    let game = game.play("settle 18").pass_to(B).roll(2);
    assert_eq!(game.options("road"), ["17-23", "23-29"]);
}

#[test]
fn the_part_of_a_road_that_is_cut_off_may_still_be_extended_and_settled() {
    let game = after_roll().settlements(B, &[16]).path(B, &MIDDLE[..6]).path(A, &[29, 23]);
    let game = game.holding(A, RICH).holding(B, RICH).play("settle 23").pass_to(B).roll(2);
    assert_eq!(game.play("road 19-24, settle 19").points(B), 2);
}

#[test]
fn a_sixth_settlement_waits_until_one_becomes_a_city() {
    let game =
        after_roll().settlements(A, &[0, 1, 2, 16, 17]).path(A, &[17, 23, 18]).holding(A, RICH);
    assert!(!game.can("settle"));
    assert_eq!(game.options("city"), ["0", "1", "2", "16", "17"]);
    assert_eq!(game.play("city 0").options("settle"), ["18"]);
}

#[test]
fn there_are_four_cities_and_fifteen_roads() {
    let game = after_roll().cities(A, &[0, 1, 2]).settlements(A, &[16, 17]).holding(A, RICH);
    assert!(!game.play("city 16").can("city"));
    let game = after_roll().path(A, &MIDDLE).path(A, &TOP[..6]).holding(A, RICH);
    assert!(!game.play("road 2-6").can("road"));
}

#[test]
fn a_settlement_may_become_a_city_in_the_same_turn() {
    let game = after_roll().path(A, &[23, 18]).holding(A, RICH);
    assert_eq!(game.play("settle 18, city 18").points(A), 2);
}

#[test]
fn any_number_of_cards_may_be_bought_until_the_deck_is_empty() {
    let game = after_roll().deck_of(Development::Knight, 2).holding(A, RICH);
    assert!(!game.play("buy development card, buy development card").can("buy"));
}
