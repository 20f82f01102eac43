//! Damage, level-up and refresh.

use super::super::cards::Zone;
use super::scenario::{A, B, attacking, doing, scenario};

use super::scenario::Playing;

fn hit(amount: i32, b: &str) -> Playing {
    doing(&format!("damage({amount})"), "", b)
}

#[test]
fn w12_a_climax_stops_the_flipping_and_cancels_all() {
    let game = hit(3, "deck: d, CX, e");
    assert_eq!(
        (game.wr(B), game.deck(B), game.at(B)),
        ("CX, d".into(), "e, 15 c".into(), "0-0".into())
    );
    assert_eq!(hit(3, "deck: d, e, CX").damages(), [-3]);
}

#[test]
fn w13_damage_that_is_cancelled_never_reached_the_clock() {
    let game = hit(2, "at: 3-6; deck: c, CX");
    assert_eq!((game.at(B), game.losers()), ("3-6".into(), vec![]));
}

#[test]
fn w14_the_level_card_is_one_of_the_bottom_seven() {
    let mut game = hit(4, "at: 0-5; deck: c, d, e, f");
    assert_eq!(game.moves(), ["level c", "level d"]);
    game.play("level d");
    assert_eq!(
        (game.at(B), game.clock(B), game.wr(B)),
        ("1-2".into(), "e, f".into(), "6 c".into())
    );
}

#[test]
fn w15_fourteen_cards_are_two_level_ups() {
    assert_eq!(hit(8, "at: 0-6").at(B), "2-0");
}

#[test]
fn w16_a_climax_that_is_put_into_the_clock_cancels_nothing() {
    let mut game = doing(
        "send(top(me, deck, 1), clock), draw(level(my(level)))",
        "at: 0-6; deck: Door; hand: Red",
        "",
    );
    game.play("level Door");
    assert_eq!((game.at(A), game.hand(A)), ("1-0".into(), "Red".into()));
    assert!(game.can("play Red on left"));
}

#[test]
fn w17_no_damage_flips_nothing_and_fires_no_shot() {
    assert_eq!(hit(-1, "deck: CX").deck(B), "CX, 15 c");
    let mut game = attacking("middle: c; deck: Shot", "middle: Red; deck: CX");
    assert_eq!(game.play("attack side with middle").damages(), [0; 0]);
}

#[test]
fn w18_two_damages_are_cancelled_separately() {
    assert_eq!(doing("repeated(2, damage(1))", "", "deck: CX, c").damages(), [-1, 1]);
}

#[test]
fn w19_a_deck_refreshes_when_its_last_card_leaves() {
    let game = doing("draw(2)", "only: d; wr: 5 c", "");
    assert_eq!(
        (game.hand(A), game.clock(A), game.deck(A)),
        ("c, d".into(), "c".into(), "3 c".into())
    );
    assert_eq!(doing("draw(1)", "only: d; wr: 5 c", "").at(A), "0-1");
}

#[test]
fn w20_the_penalty_lies_below_the_damage_and_stays_if_that_is_cancelled() {
    assert_eq!(hit(3, "only: d; wr: 5 c").clock(B), "c, d, 2 c");
    let game = hit(3, "only: d; wr: 4 CX");
    assert_eq!((game.clock(B), game.wr(B)), ("CX".into(), "CX, d".into()));
}

#[test]
fn w21_the_penalty_levels_up_in_the_middle_of_the_damage() {
    let mut game = hit(3, "clock: 6 e; only: d; wr: 5 c");
    assert_eq!(game.cards(B, Zone::Resolution), "d");
    game.play("level c");
    assert_eq!(
        (game.wr(B), game.deck(B), game.clock(B)),
        ("6 e".into(), "2 c".into(), "d, 2 c".into())
    );
}

#[test]
fn w22_the_last_card_cancels_after_the_refresh() {
    let game = hit(3, "only: d, CX; wr: 5 c");
    assert_eq!(
        (game.deck(B), game.wr(B), game.clock(B)),
        ("4 c".into(), "CX, d".into(), "c".into())
    );
}

#[test]
fn w23_a_trigger_on_the_last_card_refreshes_before_its_icons() {
    let mut game = attacking("middle: c; only: Door; wr: 5 c", "");
    game.play("attack direct with middle");
    assert_eq!(
        (game.hand(A), game.stock(A), game.deck(A)),
        (String::new(), "Door".into(), "4 c".into())
    );
}

#[test]
fn w24_brainstorm_counts_all_four_through_a_refresh_but_not_the_penalty() {
    let cards = scenario().x(["act cost stock(1) do flip(4), damage(count(only(seen, climax)))"]);
    let mut game = cards.start("middle: X; stock: CX; only: d, CX; wr: 3 CX", "");
    game.play("use middle");
    assert_eq!(
        (game.damages(), game.wr(A), game.deck(A)),
        (vec![3], "3 CX, d".into(), "CX".into())
    );
}

#[test]
fn w25_milled_cards_are_shuffled_into_the_new_deck() {
    let game = doing("mill(4), damage(count(seen))", "only: 2 d; wr: 4 d", "");
    assert_eq!((game.deck(A), game.wr(A), game.clock(A)), ("3 d".into(), "2 d".into(), "d".into()));
}

#[test]
fn w26_cards_that_are_looked_at_are_still_in_the_deck() {
    let steps =
        "look(top(me, deck, 4)), choose(1, seen), send(chosen, hand), send(rest, waiting_room)";
    let mut game = doing(steps, "only: d, e; wr: 3 e", "");
    assert_eq!(
        (game.moves(), game.at(A)),
        (vec!["choose d".into(), "choose e".into()], "0-0".into())
    );
    game.play("choose d");
    assert_eq!((game.deck(A), game.at(A)), ("3 e".into(), "0-1".into()));
}

#[test]
fn w27_the_owner_orders_a_level_up_and_a_refresh() {
    let game = doing("send(top(me, deck, 1), clock)", "at: 0-6; only: c; wr: 4 c", "");
    let sizes =
        |game: Playing| (game.at(A), game.size(A, Zone::Deck), game.size(A, Zone::WaitingRoom));
    assert_eq!(sizes(game.after("level up first")), ("1-1".into(), 9, 0));
    assert_eq!(sizes(game.after("refresh first")), ("1-1".into(), 3, 6));
}

#[test]
fn w28_a_cost_is_paid_whole_before_a_refresh() {
    let cards = scenario().x(["act cost send(1, top(me, deck, 1), clock), discard(1)"]);
    let mut game = cards.start("middle: X; hand: d; only: c; wr: 2 d", "");
    game.play("use middle");
    assert_eq!(
        (game.deck(A), game.wr(A), game.clock(A)),
        ("2 d".into(), String::new(), "c, d".into())
    );
}

#[test]
fn w29_running_out_during_damage_loses_at_once_unless_it_was_cancelled() {
    let game = doing("damage(2), draw(1)", "", "only: c");
    assert_eq!((game.losers(), game.hand(A)), (vec![B], String::new()));
    let game = hit(3, "only: c, d, CX");
    assert_eq!((game.losers(), game.size(B, Zone::Deck), game.at(B)), (vec![], 2, "0-1".into()));
}

#[test]
fn w30_running_out_otherwise_loses_at_the_next_check_timing() {
    let game = doing("draw(1), damage(1)", "only: c", "");
    assert_eq!((game.losers(), game.damages()), (vec![A], vec![1]));
    assert_eq!(doing("draw(1), discard(2)", "only: c; hand: c", "").losers(), []);
    assert_eq!(doing("draw(1), discard(1)", "only: c", "").losers(), [A]);
}

#[test]
fn w31_level_4_loses_before_any_waiting_ability_and_both_at_once_draw() {
    let cards = scenario()
        .x(["act do damage(1), draw(1)"])
        .character("Y", ["auto(levels_up(me)) do damage(1)"]);
    let mut game = cards.start("middle: X", "at: 3-6; middle: Y");
    game.play("use middle");
    assert_eq!((game.losers(), game.hand(A), game.damages()), (vec![B], "c".into(), vec![1]));

    let game = doing("damage(1, anyone)", "at: 3-6", "at: 3-6");
    let crate::Next::Over(outcome) = crate::Game::next(&game.game, &game.state) else {
        panic!("it goes on")
    };
    assert_eq!((game.losers(), outcome.winners().count()), (vec![A, B], 2));
}

#[test]
fn w32_healing_an_empty_clock_does_nothing() {
    let game = doing("send(top(me, clock, 1), waiting_room), when(did, draw(1))", "at: 2-0", "");
    assert_eq!((game.at(A), game.hand(A)), ("2-0".into(), String::new()));
}
