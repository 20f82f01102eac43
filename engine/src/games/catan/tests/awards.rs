//! Longest Road, Largest Army, and winning.

use super::super::Development::{Knight, Monopoly, RoadBuilding, VictoryPoint};
use super::super::rules::longest_road::{holder, longest_walk};
use super::super::*;
use super::scenario::*;
use crate::{Ending, Seat};

const RICH: &str = "4 lumber, 4 brick, 4 wool, 4 grain, 4 ore";
const RING: &str = "18-23 18-24 23-29 24-30 29-35 30-35";
const LINE: &str = "16-22 17-22 17-23 18-23 18-24";
const TWO_HEXES: &str = "18-23 18-24 19-24 19-25 23-29 24-30 25-31 29-35 30-35 30-36 31-36";

/// Each length was found by two separate brute forces.
#[test]
fn walks_have_their_known_lengths() {
    let three_hexes = format!("8-12 8-13 9-13 9-14 12-17 13-18 14-19 17-23 19-24 {RING}");
    let two_rings =
        "17-22 17-23 18-23 18-24 19-24 19-25 22-28 23-29 24-30 25-31 28-34 29-34 30-36 31-36";
    let coast = "0-4 1-4 1-5 2-5 2-6 6-10 10-15 15-20 20-26 26-32 32-37 37-42 42-46 46-50 50-53";
    let cases: [(&str, &str, &[usize], u8); 17] = [
        ("line", LINE, &[], 5),
        ("fork", "13-18 17-23 18-23 18-24 19-24 19-25", &[], 5),
        ("two networks", "0-4 1-4 1-5 2-5 47-51 48-51 48-52", &[], 4),
        ("ring", RING, &[], 6),
        ("ring with a tail", &format!("8-13 13-18 {RING}"), &[], 8),
        ("ring with two tails", &format!("8-13 13-18 {RING} 35-40 40-44"), &[], 8),
        ("two hexes", TWO_HEXES, &[], 11),
        ("three hexes", &three_hexes, &[], 14),
        ("two rings and a bridge", two_rings, &[], 14),
        ("line cut in the middle", &format!("{LINE} 19-24 19-25"), &[23], 4),
        ("line with one end at an opponent", LINE, &[24], 5),
        ("line with both ends at opponents", LINE, &[16, 24], 5),
        ("ring with one opponent", RING, &[18], 6),
        ("ring with two opponents", RING, &[18, 30], 4),
        ("ring with a tail and an opponent", &format!("8-13 13-18 {RING}"), &[35], 6),
        ("two hexes with an opponent", TWO_HEXES, &[36], 10),
        ("fifteen in a line", coast, &[], 15),
    ];
    for (shape, roads, opponents, length) in cases {
        let barriers = opponents.iter().copied().map(Corner::at).collect();
        assert_eq!(longest_walk(edges(roads), barriers), length, "{shape}");
        let built_last = after_roll().settlements(B, opponents).roads(A, edges(roads));
        let cut_last = after_roll().roads(A, edges(roads)).settlements(B, opponents);
        assert_eq!(
            [built_last, cut_last].map(|game| game.players[A].road_length),
            [length; 2],
            "{shape}"
        );
    }
}

#[test]
fn the_award_goes_by_the_lengths_and_the_holder() {
    for (before, lengths, after) in [
        (None, [4, 4, 2], None),
        (None, [5, 4, 2], Some(A)),
        (Some(A), [5, 5, 2], Some(A)),
        (Some(A), [5, 6, 2], Some(B)),
        (Some(A), [5, 5, 3], Some(A)),
        (Some(A), [4, 6, 5], Some(B)),
        (Some(A), [5, 6, 6], None),
        (None, [6, 6, 6], None),
        (None, [5, 4, 6], Some(C)),
        (Some(A), [4, 4, 3], None),
    ] {
        assert_eq!(holder(before, 3, |seat: Seat| lengths[seat.index()]), after, "{lengths:?}");
    }
}

#[test]
fn the_fifth_road_earns_the_award_and_equalling_does_not_take_it() {
    let game = after_roll().path(A, &MIDDLE[..5]).holding(A, RICH).holding(B, RICH);
    assert_eq!(game.points(A), 0);
    let game = game.play("road 18-24").path(B, &TOP[..5]).pass_to(B).roll(2).play("road 2-5");
    assert_eq!((game.points(A), game.points(B)), (2, 0));
    let game = game.play("road 2-6");
    assert_eq!((game.points(A), game.points(B)), (0, 2));
}

#[test]
fn ones_own_building_never_cuts() {
    let game = after_roll().path(A, &MIDDLE[..6]).holding(A, RICH).play("settle 17");
    assert_eq!(game.players[A].road_length, 5);
}

/// B holds the award with 7 roads, which A can cut to 5 at corner 17, or to 4 at corner 23.
fn about_to_cut() -> Scenario {
    after_roll().path(B, &MIDDLE[..8]).path(A, &[12, 17]).path(A, &[29, 23]).holding(A, RICH)
}

#[test]
fn a_holder_who_is_cut_but_still_longest_or_level_keeps_it() {
    assert_eq!(about_to_cut().play("settle 17").longest_road, Some(B));
    assert_eq!(about_to_cut().path(C, &TOP[..6]).play("settle 17").longest_road, Some(B));
}

#[test]
fn a_cut_gives_the_award_to_a_third_player_at_once() {
    let game = about_to_cut().path(C, &TOP).play("settle 17");
    assert_eq!((game.points(B), game.points(C)), (0, 2));
}

#[test]
fn after_a_cut_that_leaves_others_tied_it_goes_to_the_first_who_leads_alone() {
    let tied = || about_to_cut().path(C, &TOP).path(D, &LOWER[..7]).play("settle 17");
    assert_eq!(tied().longest_road, None);
    assert_eq!(tied().path(D, &[41, 46]).longest_road, Some(D));
    assert_eq!(tied().path(A, &[34, 39]).play("settle 39").longest_road, Some(C));
}

#[test]
fn a_cut_that_leaves_nobody_five_loses_the_points() {
    let game = about_to_cut().play("settle 23");
    assert_eq!((game.longest_road, game.points(B)), (None, 0));
}

#[test]
fn after_a_cut_the_longest_walk_may_be_elsewhere_and_a_joining_road_counts_both_networks() {
    assert_eq!(about_to_cut().path(B, &TOP).play("settle 23").players[B].road_length, 6);
    let game = after_roll().path(A, &MIDDLE[..3]).path(A, &MIDDLE[3..7]).holding(A, RICH);
    assert_eq!(game.play("road 17-23").players[A].road_length, 6);
}

#[test]
fn the_third_knight_earns_largest_army_and_only_more_take_it() {
    let army_after = |own, other| {
        let game = after_roll().army(B, other).army(A, own).with_cards(A, &[Knight]);
        game.play("play Knight").largest_army
    };
    assert_eq!([army_after(1, 0), army_after(2, 0)], [None, Some(A)]);
    assert_eq!([army_after(2, 3), army_after(3, 3)], [Some(B), Some(A)]);
}

/// Four cities on the south coast.
const EIGHT_POINTS: [usize; 4] = [47, 48, 49, 50];

#[test]
fn ten_points_on_anothers_turn_win_only_when_ones_own_begins() {
    let reached = || about_to_cut().cities(C, &EIGHT_POINTS).path(C, &TOP).play("settle 17");
    assert_eq!((reached().points(C), reached().winners()), (10, vec![]));
    let won = reached().pass_to(C);
    assert_eq!((won.winners(), won.turn.roll), (vec![C], None));
    assert_eq!(reached().path(D, &LOWER).pass_to(C).winners(), []);
}

#[test]
fn the_player_on_turn_wins_even_against_more_points() {
    let game = about_to_cut().cities(A, &[32, 33, 42, 30]).settlements(A, &[15]);
    let game = game.cities(C, &EIGHT_POINTS).with_cards(C, &[VictoryPoint]).path(C, &TOP);
    let game = game.play("settle 17");
    assert_eq!((game.points(A), game.points(C), game.winners()), (10, 11, vec![A]));
}

#[test]
fn victory_point_cards_count_when_bought_even_after_another_card() {
    let game = after_roll().cities(A, &EIGHT_POINTS).with_cards(A, &[Monopoly]);
    let game = game.deck_of(VictoryPoint, 2).holding(A, RICH);
    let game = game.play("play Monopoly ore, buy development card");
    assert_eq!(game.winners(), []);
    assert_eq!(game.play("buy development card").winners(), [A]);
}

#[test]
fn a_knight_wins_before_the_roll_and_before_the_robber_moves() {
    let game = before_roll().cities(A, &EIGHT_POINTS).army(A, 2).with_cards(A, &[Knight]);
    let game = game.play("play Knight");
    assert_eq!((game.winners(), game.robber), (vec![A], Hex::at(9)));
}

#[test]
fn the_first_free_road_can_win() {
    let game =
        before_roll().cities(A, &EIGHT_POINTS).path(A, &TOP[..5]).with_cards(A, &[RoadBuilding]);
    assert_eq!(game.play("play Road Building, road 2-5").winners(), [A]);
}

#[test]
fn the_winner_may_pass_ten_and_everyones_hidden_points_are_shown() {
    let game = after_roll().cities(A, &EIGHT_POINTS).settlements(A, &[26]).path(A, &TOP[..5]);
    let game = game.with_cards(B, &[VictoryPoint; 2]).holding(A, RICH);
    assert_eq!(game.view(A).points(B), 0);
    let game = game.play("road 2-5");
    assert_eq!((game.points(A), game.points(B), game.view(A).points(B)), (11, 2, 2));
}

#[test]
fn the_points_to_win_are_a_setting() {
    let game = before_roll_with(&["points=3"]).roll(2).settlements(A, &[47, 48]).holding(A, RICH);
    assert_eq!(game.play("city 47").winners(), [A]);
}

#[test]
fn a_game_is_an_unfinished_tie_after_its_last_turn() {
    let game = before_roll_with(&["max_turns=2"]).roll(2).pass_to(B).roll(2);
    assert_eq!(game.winners(), []);
    let game = game.play("end turn");
    assert_eq!((game.winners(), game.turns), (vec![A, B, C, D], 2));
    assert_eq!(game.outcome.unwrap().ending(), Ending::Unfinished);
}
