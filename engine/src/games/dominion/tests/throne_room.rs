//! Throne Room, with each card that makes it tricky.

use super::scenario::{Play, Scenario, scenario};

fn throned(position: Scenario, card: &str) -> Play {
    let mut game = position.start();
    game.play("play Throne Room").play(&format!("play {card}"));
    game
}

#[test]
fn it_plays_a_card_twice_for_one_action() {
    let with = |hand, card| throned(scenario().hand(hand).deck("9 Estate"), card);
    let game = with("Throne Room, Smithy", "Smithy");
    assert_eq!([game.hand(1), game.actions_in_play()], ["6 Estate", "Smithy, Throne Room"]);
    let game = with("Throne Room, Village", "Village");
    assert_eq!((game.hand(1).as_str(), game.counters()), ("2 Estate", (4, 1, 0)));
    assert_eq!(with("Throne Room, Market", "Market").counters(), (2, 3, 2));
}

#[test]
fn with_no_action_or_by_choice_it_does_nothing_but_spend_the_action() {
    let mut game = scenario().hand("Throne Room, Estate").start();
    assert_eq!((game.play("play Throne Room").decision(), game.counters()), ("buy", (0, 1, 0)));
    let mut game = scenario().hand("Throne Room, Village").start();
    assert_eq!(game.play("play Throne Room, pass").decision(), "buy");
    assert_eq!(game.hand(1), "Village");
}

#[test]
fn on_another_throne_room_it_plays_two_cards_twice_each() {
    let position = scenario().hand("2 Throne Room, Moat").deck("Festival, 9 Estate");
    let mut game = throned(position, "Throne Room");
    assert_eq!(game.play("play Moat").moves(), ["play Festival", "pass"]);
    game.play("play Festival");
    assert_eq!((game.hand(1).as_str(), game.counters()), ("3 Estate", (4, 3, 4)));
}

#[test]
fn on_another_throne_room_with_one_action_left_the_second_half_is_lost() {
    let mut game = throned(scenario().hand("2 Throne Room, Woodcutter"), "Throne Room");
    assert_eq!((game.play("play Woodcutter").decision(), game.counters()), ("buy", (0, 3, 4)));
}

#[test]
fn feast_is_trashed_once_and_gains_twice() {
    let mut game = throned(scenario().hand("Throne Room, Feast"), "Feast");
    game.play("gain Duchy, gain Market");
    assert_eq!([game.trash(), game.actions_in_play()], ["Feast", "Throne Room"]);
    assert_eq!(game.play("pass").hand(1), "Duchy, Throne Room, Market");
}

#[test]
fn merchant_gives_two_coins_with_the_first_silver() {
    let game = throned(scenario().hand("Throne Room, Merchant").deck("3 Silver"), "Merchant");
    assert_eq!((game.hand(1).as_str(), game.counters()), ("2 Silver", (2, 1, 6)));
}

#[test]
fn vassal_plays_each_top_card_once_and_completely() {
    let position = scenario().hand("Throne Room, Vassal").deck("Moat, 2 Estate, Woodcutter");
    let mut game = throned(position, "Vassal");
    assert_eq!((game.coins(), game.moves()), (2, vec!["play Moat".into(), "pass".into()]));
    game.play("play Moat, play Woodcutter");
    assert_eq!((game.hand(1).as_str(), game.counters()), ("2 Estate", (0, 2, 6)));
}

#[test]
fn remodel_trashes_two_cards_with_no_other_play_between() {
    let mut game =
        throned(scenario().hand("Throne Room, Remodel, Estate, Gold, Village"), "Remodel");
    assert_eq!(game.play("trash Gold, gain Province").moves(), ["trash Estate", "trash Village"]);
    game.play("trash Estate, gain Smithy");
    assert_eq!([game.trash(), game.discards(1)], ["Gold, Estate", "Province, Smithy"]);
}

#[test]
fn moneylender_with_one_copper_pays_once() {
    let mut game = throned(scenario().hand("Throne Room, Moneylender, Copper"), "Moneylender");
    assert_eq!((game.play("trash Copper").decision(), game.coins()), ("buy", 3));
}

#[test]
fn mine_can_turn_a_copper_into_a_gold() {
    let mut game = throned(scenario().hand("Throne Room, Mine, Copper"), "Mine");
    game.play("trash Copper, gain Silver, trash Silver, gain Gold");
    assert_eq!((game.hand(1).as_str(), game.coins()), ("Gold", 3));
}

#[test]
fn militia_pays_twice_and_leaves_three_cards() {
    let position = scenario().hand("Throne Room, Militia").seat(2).hand("5 Copper");
    let game = throned(position, "Militia");
    assert_eq!((game.coins(), game.hand(2).as_str()), (4, "3 Copper"));
}

#[test]
fn witch_deals_two_rounds_of_curses() {
    let game =
        throned(scenario().players(3).hand("Throne Room, Witch").supply("Curse", 3), "Witch");
    assert_eq!([game.owned(2), game.owned(3)], ["2 Curse", "Curse"]);
}

#[test]
fn moat_is_revealed_afresh_for_each_play() {
    let position = scenario().hand("Throne Room, Witch").seat(2).hand("Moat");
    for (answers, gained) in [("reveal Moat, reveal Moat", ""), ("reveal Moat, pass", "Curse")] {
        assert_eq!(throned(position.clone(), "Witch").play(answers).discards(2), gained);
    }
}

#[test]
fn library_draws_nothing_the_second_time_if_the_hand_is_full() {
    let game = throned(scenario().hand("Throne Room, Library").deck("12 Estate"), "Library");
    assert_eq!(game.hand(1), "7 Estate");
}

#[test]
fn library_that_stopped_short_offers_the_skipped_cards_again() {
    let mut game = throned(scenario().hand("Throne Room, Library").deck("Moat, Gold"), "Library");
    assert_eq!(game.play("set aside Moat").moves(), ["set aside Moat", "pass"]);
    assert_eq!((game.play("pass").hand(1).as_str(), game.shuffles(1)), ("Gold, Moat", 1));
}
