//! The events of Crisis.

use super::super::StarRealms;
use super::scenario::{Scenario, with_all};
use crate::deckbuilding::scenario::{Play, seat};
use crate::{Asking, Game, Rng, Setup};

/// Seat 1 can buy a Cutter, and so turn up the event. The zones that follow are seat 2's.
fn before(event: &str, hand: &str) -> Scenario {
    let position = with_all(hand).market("Cutter, Flagship", event).set("position.trade=2");
    position.seat(2).hand("3 Scout, Ram").deck("9 Viper")
}

#[test]
fn an_event_is_scrapped_and_the_next_card_is_turned() {
    let mut game = before("2 Galactic Summit", "").play("buy Cutter");
    assert_eq!((game.points(1), game.points(2)), (64, 64));
    assert_eq!((game.scrapped().as_str(), game.row().as_str()), ("2 Galactic Summit", "Flagship"));
    assert_eq!(game.play("end turn").points(1), 64);
}

#[test]
fn comet_can_scrap_the_card_that_turned_it_up_and_the_others_wait() {
    let mut game = before("Comet", "Scout").play("buy Cutter, scrap Cutter from discard pile");
    assert_eq!((game.play("scrap Scout from hand").asked(), game.decision()), (1, "main"));
    game.play("end turn, scrap Scout from hand, scrap Scout from hand");
    assert_eq!((game.hand(2).as_str(), game.decision()), ("Scout, Ram", "main"));
}

#[test]
fn an_ability_that_empties_several_places_finishes_before_an_event() {
    let mut game = before("Galactic Summit", "Ravager").play("play Ravager, scrap Cutter from row");
    assert_eq!((game.points(1), game.play("scrap Flagship from row").points(1)), (50, 57));
}

#[test]
fn what_waits_comes_in_order_of_arrival_with_forced_discards() {
    let mut game =
        before("Comet", "2 Imperial Fighter").play("play Imperial Fighter, buy Cutter, pass");
    game.play("play Imperial Fighter, end turn");
    let asked = ["discard Scout", "pass", "discard Scout", "play Ram"].map(|answer| {
        let question = game.decision();
        game.play(answer);
        question
    });
    assert_eq!(asked, ["discard", "scrap_own", "discard", "main"]);
}

#[test]
fn every_other_player_takes_part_in_turn_order() {
    let position = before("Comet", "").players(3).seat(3).hand("Scout");
    let mut game = position.play("buy Cutter, pass, end turn, pass");
    assert_eq!((game.play("end turn").asked(), game.decision()), (3, "scrap_own"));
}

#[test]
fn events_are_kept_out_of_the_first_row() {
    let setup = Setup::default().set("trade_deck=5 Ram, 20 Quasar");
    for deal in 0..5 {
        let game = Play::<StarRealms>::dealt(&setup, Asking::Everything, deal);
        assert_eq!((game.row().as_str(), game.view(1).market().deck_size()), ("5 Ram", 20));
        assert_eq!(game.view(2).hand().count(), 5);
    }
}

#[test]
fn supernova_never_takes_the_last_authority_and_clears_the_row() {
    let game = before("Supernova", "").key("authority", "3").play("buy Cutter");
    assert_eq!((game.points(1), game.points(2)), (45, 1));
    assert_eq!((game.scrapped().as_str(), game.row().as_str()), ("Flagship, Supernova", ""));
}

#[test]
fn a_cleared_row_is_dealt_anew_and_its_events_resolve_one_by_one() {
    let position = with_all("Ram").set("cards.Ram.primary=clear_row");
    let game =
        position.market("Cutter, Flagship", "2 Trade Pod, 30 Galactic Summit").play("play Ram");
    let summits = 30 - game.view(1).market().deck_size() as i32;
    assert_eq!((game.row().as_str(), game.points(2)), ("2 Trade Pod", 50 + 7 * summits));
    assert!(summits > 1);
}

#[test]
fn black_hole_takes_four_for_each_card_not_discarded() {
    for (moves, left) in
        [("pass", 42), ("discard Scout, pass", 46), ("discard Scout, discard Scout", 50)]
    {
        let mut game = before("Black Hole", "3 Scout").play("buy Cutter");
        assert_eq!((game.play(moves).points(1), game.points(2)), (left, 50));
        assert_eq!(game.play("end turn").play(moves).points(2), left);
    }
    assert_eq!(before("Black Hole", "").play("buy Cutter").points(1), 42);
}

#[test]
fn bombardment_takes_any_base_or_six() {
    let position = before("Bombardment", "").bases("The Hive, Junkyard");
    let mut game = position.clone().play("buy Cutter, end turn");
    assert_eq!(game.points(1), 44);
    assert_eq!(game.moves(""), ["give up The Hive", "give up Junkyard", "pass"]);
    game.play("give up The Hive");
    assert_eq!((game.points(2), game.discards(2).as_str(), game.combat()), (50, "The Hive", 0));
    let game = position.play("buy Cutter, end turn, pass");
    assert_eq!((game.points(2), game.combat()), (44, 3));
}

#[test]
fn a_player_without_a_base_has_no_choice_and_loses_at_once() {
    let mut game = before("Bombardment", "").seat(1).bases("The Hive").play("buy Cutter");
    assert_eq!((game.play("give up The Hive").points(1), game.points(2)), (50, 44));
}

#[test]
fn warp_jump_puts_back_two_of_those_three_and_only_their_owner_knows_which() {
    let position = before("Warp Jump", "Scout").seat(1).deck("Ram, Corvette, Flagship");
    let mut game = position.key("draw_pile", "5 Viper").play("buy Cutter");
    assert_eq!(game.moves(""), ["put back Ram", "put back Flagship", "put back Corvette"]);
    assert_eq!(game.play("put back Ram, put back Corvette").hand(1), "Scout, Flagship");
    assert!(game.saw(2, "1 puts a card ×2 back on top") && game.top_of_deck().is_empty());
    let top = |watcher, seed| {
        let world = game.game.sample(&game.view(watcher), &mut Rng::new(seed));
        let top = world.players[seat(1)].cards.deck.pile().take(2);
        game.game.cards().catalogue.names(top)
    };
    assert!((0..9).all(|seed| top(1, seed) == ["Corvette", "Ram"]));
    assert!((0..9).any(|seed| top(2, seed).contains(&"Viper")));
    assert_eq!((game.play("end turn").asked(), game.decision()), (2, "put_back"));
}

#[test]
fn with_fewer_to_draw_warp_jump_puts_back_what_there_is() {
    let mut game = before("Warp Jump", "Scout").seat(1).deck("").play("buy Cutter");
    assert_eq!((game.play("put back Cutter").hand(1).as_str(), game.decision()), ("Scout", "main"));
}

#[test]
fn cards_that_quasar_gives_another_player_stay_for_their_turn() {
    let mut game = before("Quasar", "").play("buy Cutter");
    assert_eq!(
        (game.hand(1).as_str(), game.hand(2).as_str()),
        ("2 Viper", "3 Scout, 2 Viper, Ram")
    );
    assert_eq!(game.play("end turn").hand(2), "3 Scout, 2 Viper, Ram");
}

#[test]
fn trade_mission_is_for_later_purchases_of_this_turn() {
    let game = before("Trade Mission", "").play("buy Cutter");
    assert_eq!(
        (game.gains().0, game.discards(1).as_str(), game.hand(1).as_str()),
        (4, "Cutter", "")
    );
    assert!(game.allows("buy Explorer to top") && game.hand(2).contains("2 Viper"));
}
