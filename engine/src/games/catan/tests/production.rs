//! Production, the bank's limit, the 7 and the robber.

use super::super::Development::Knight;
use super::super::*;
use super::scenario::*;
use crate::Rng;

#[test]
fn the_dice_are_two_fair_ones() {
    let (mut game, throws) = (before_roll_with(&[]), 18_000);
    let rolls: Vec<u8> = (0..throws)
        .map(|_| {
            game.state.decision = Decision::Roll;
            crate::Game::apply(&game.game, &mut game.state, Move::Roll, &mut ()).unwrap();
            game.turn.roll.unwrap()
        })
        .collect();
    for (roll, ways) in (2..=12).zip([1, 2, 3, 4, 5, 6, 5, 4, 3, 2, 1]) {
        let hits = rolls.iter().filter(|&&rolled| rolled == roll).count();
        assert_share(hits, throws, f64::from(ways) / 36.0);
    }
}

#[test]
fn the_robber_stops_only_its_own_hex() {
    let game = before_roll().settlements(A, &[26, 38]).robber(11).roll(8);
    assert_eq!(game.hand(A), cards("1 lumber"));
    assert_eq!(game.robber(0).pass_to(B).roll(8).hand(A), cards("2 lumber, 1 ore"));
}

#[test]
fn a_settlement_and_a_city_on_one_hex_take_three() {
    let game = before_roll().settlements(B, &[26]).cities(B, &[37]).roll(8);
    assert_eq!(game.hand(B), cards("3 ore"));
}

#[test]
fn a_building_on_two_hexes_with_one_number_is_paid_by_both() {
    let mut game = before_roll();
    game.state.board.set_number(Hex::at(1), 10);
    assert_eq!(game.settlements(A, &[4]).roll(10).hand(A), cards("1 ore, 1 wool"));
}

#[test]
fn a_short_bank_pays_none_of_several_claimants_but_pays_other_resources() {
    let game = before_roll().cities(A, &[26]).cities(B, &[37, 38]).holding(D, "16 ore").roll(8);
    assert_eq!((game.hand(A), game.hand(B)), (cards(""), cards("2 lumber")));
    assert!(game.heard_by(C).contains(&"The bank is short of ore, and pays nobody any".into()));
}

#[test]
fn demand_is_summed_over_both_hexes_of_a_roll() {
    let mut game = before_roll();
    game.state.board.set_number(Hex::at(0), 8);
    let game = game.cities(A, &[26]).cities(B, &[0]).holding(D, "16 ore").roll(8);
    assert_eq!(game.bank.get(Resource::Ore), 3);
}

#[test]
fn a_short_bank_pays_a_single_claimant_what_it_has() {
    let game = before_roll().cities(A, &[26, 37]).holding(D, "16 ore").roll(8);
    assert_eq!(game.hand(A), cards("3 ore"));
}

#[test]
fn a_bank_with_just_enough_pays_everyone() {
    let game = before_roll().cities(A, &[26]).cities(B, &[37]).holding(D, "15 ore").roll(8);
    assert_eq!((game.hand(A), game.hand(B)), (cards("2 ore"), cards("2 ore")));
}

#[test]
fn a_claim_that_the_robber_blocks_is_no_claim() {
    let mut game = before_roll();
    game.state.board.set_number(Hex::at(0), 8);
    let game = game.cities(A, &[26, 37]).cities(B, &[0]).robber(0).holding(D, "16 ore").roll(8);
    assert_eq!((game.hand(A), game.hand(B)), (cards("3 ore"), cards("")));
}

fn kept_after_a_seven(size: u32, settings: &[&str]) -> u32 {
    let game = before_roll_with(settings).holding(B, &format!("{size} ore"));
    let mut game = game.with_cards(B, &[Knight, Knight]).roll(7);
    while game.decision == Decision::Discard {
        assert_eq!(game.options(""), ["discard ore"]);
        game = game.play("discard ore");
    }
    game.hand(B).total()
}

#[test]
fn more_than_seven_resource_cards_lose_half_rounded_down_once() {
    assert_eq!([7, 8, 9, 17].map(|size| kept_after_a_seven(size, &[])), [7, 4, 5, 9]);
}

#[test]
fn the_discard_limit_is_a_setting() {
    assert_eq!([9, 10].map(|size| kept_after_a_seven(size, &["discard_limit=9"])), [9, 5]);
    assert_eq!([1, 2].map(|size| kept_after_a_seven(size, &["discard_limit=0"])), [1, 1]);
}

#[test]
fn discards_go_in_turn_order_from_the_roller_before_the_robber_moves() {
    let game = after_roll().holding(A, "8 ore").holding(C, "8 wool").holding(D, "8 brick");
    let mut game = game.pass_to(C).roll(7);
    for (seat, card) in [(C, "wool"), (D, "brick"), (A, "ore")] {
        for _ in 0..4 {
            assert_eq!(game.question(), (seat, Decision::Discard));
            game = game.play(&format!("discard {card}"));
        }
    }
    assert_eq!(game.question(), (C, Decision::Robber));
}

#[test]
fn the_robber_must_move_to_any_other_hex() {
    let options = before_roll().settlements(A, &[0]).robber(4).roll(7).options("");
    let others: Vec<_> =
        (0..19).filter(|&hex| hex != 4).map(|hex| format!("robber {hex}")).collect();
    assert_eq!(options, others);
}

#[test]
fn only_an_opponent_with_a_building_and_a_card_is_robbed_and_one_must_be() {
    let game = before_roll().settlements(A, &[8]).settlements(B, &[18]).settlements(C, &[17]);
    let game = game.path(D, &[13, 18]).holding(A, "1 ore").holding(B, "1 ore").holding(D, "1 ore");
    let game = game.roll(7);
    assert_eq!(game.options("robber 4"), ["rob seat 2"]);
    assert_eq!(game.options("robber 8"), [""]);
}

#[test]
fn a_theft_is_of_one_card_each_as_likely_as_the_next() {
    let steals_ore = |&seed: &u64| {
        let mut game = before_roll().cities(B, &[0]).holding(B, "3 ore, 1 wool").roll(7);
        game.state.luck.thefts[A] = Rng::new(seed);
        let theft = Move::Robber(Hex::at(0), Some(B));
        crate::Game::apply(&game.game, &mut game.state, theft, &mut ()).unwrap();
        assert_eq!((game.hand(A).total(), game.hand(B).total()), (1, 3));
        game.hand(A) == cards("1 ore")
    };
    assert_share((0..1000).filter(steals_ore).count(), 1000, 0.75);
}

#[test]
fn the_friendly_robber_spares_opponents_who_show_fewer_than_three_points() {
    let game = before_roll_with(&["friendly_robber=true"]).settlements(A, &[47]);
    let game = game.settlements(B, &[0, 2]).with_cards(B, &[Development::VictoryPoint]);
    let options = game.cities(C, &[26]).settlements(C, &[50]).roll(7).options("robber");
    let is_open = |hex: &str| options.iter().any(|option| option == hex);
    assert_eq!(["0", "2", "11", "16", "18"].map(is_open), [false, false, true, true, true]);
}

#[test]
fn the_friendly_robber_goes_anywhere_if_everywhere_is_spared() {
    let game = before_roll_with(&["friendly_robber=true"]).settlements(B, &[8, 14]);
    let game = game.settlements(C, &[22, 39]).settlements(D, &[31, 45]);
    assert_eq!(game.roll(7).options("robber").len(), 18);
}
