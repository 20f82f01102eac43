//! Stealth Needle, the cards with rules of their own, and scrapping and discarding.

use super::super::{Move, StarRealms};
use super::scenario::{holding, scenario};
use crate::deckbuilding::scenario::{Play, seat};
use crate::{Fault, Game, Rng};

#[test]
fn the_needle_copies_an_earlier_ship_but_no_base_and_must() {
    let mut game = holding("Scout, Patrol Mech, The Hive, Stealth Needle, Ram").start();
    game.play("play Scout, play The Hive, play Patrol Mech, choose trade 3, play Stealth Needle");
    assert_eq!(game.moves(""), ["copy Scout", "copy Patrol Mech"]);
    assert_eq!(game.game.apply(&mut game.state, Move::Pass, &mut ()), Err(Fault::Illegal));
    assert_eq!(game.play("copy Patrol Mech, choose combat 5").gains(), (4, 3 + 5, 0));
    assert_eq!(game.moves("ally"), ["ally Patrol Mech", "ally Stealth Needle as Patrol Mech"]);
}

#[test]
fn the_needle_has_the_copied_faction_and_its_own() {
    let position = holding("Cutter, Stealth Needle, Trade Bot");
    let mut game = position.play("play Cutter, play Stealth Needle, copy Cutter");
    assert_eq!(game.gains(), (4, 8, 8));
    assert_eq!(game.play("play Trade Bot").gains(), (5, 10, 8));
}

#[test]
fn a_needle_with_nothing_to_copy_is_just_an_ally() {
    let mut game = holding("Stealth Needle, Trade Bot").play("play Stealth Needle");
    assert_eq!((game.gains(), game.decision()), ((0, 0, 0), "main"));
    assert_eq!((game.play("play Trade Bot").gains(), game.allows("copy")), ((1, 2, 0), false));
}

#[test]
fn a_copied_scrap_ability_scraps_the_needle_which_is_no_explorer() {
    let mut game = holding("Explorer, Stealth Needle").play("play Explorer, play Stealth Needle");
    game.play("copy Explorer, scrap Stealth Needle as Explorer");
    assert_eq!((game.scrapped().as_str(), game.explorers()), ("Stealth Needle", 10));
    assert_eq!((game.gains(), game.moves("scrap")), ((4, 2, 0), vec!["scrap Explorer".into()]));
}

#[test]
fn a_discarded_needle_is_a_needle_again() {
    let game =
        holding("Ram, Stealth Needle").play("play Ram, play Stealth Needle, copy Ram, end turn");
    assert_eq!(game.discards(1), "Ram, Stealth Needle");
}

#[test]
fn the_needle_may_copy_a_scrapped_ship_which_is_no_ally() {
    let game =
        holding("Ram, Stealth Needle").play("play Ram, scrap Ram, play Stealth Needle, copy Ram");
    assert_eq!(game.gains(), (3, 10, 0));
}

#[test]
fn fleet_hq_counts_each_later_ship_once() {
    let mut game =
        holding("4 Scout, Fleet HQ, Stealth Needle, Junkyard").play("play Scout, play Fleet HQ");
    assert_eq!(game.play("play Junkyard").combat(), 0);
    assert_eq!(game.play("play Scout, play Stealth Needle, copy Scout").combat(), 2);
    assert_eq!(game.play("play all").combat(), 4);
}

#[test]
fn blob_world_counts_the_blobs_played_so_far_even_if_scrapped() {
    let position = holding("Ram, Blob Wheel, Blob World, Trade Pod");
    let mut game = position.play("play Ram, scrap Ram, play Blob Wheel, play Blob World");
    assert_eq!(
        game.play("use Blob World, choose draw_per_played Blob").hand(1),
        "3 Viper, Trade Pod"
    );
}

#[test]
fn blob_world_counts_no_old_base_nor_mech_world_nor_a_needle() {
    let position = holding("Ram, Stealth Needle, Mech World").bases("Blob World, 2 Blob Wheel");
    let mut game = position.play("play Ram, play Stealth Needle, copy Ram, play Mech World");
    game.play("scrap Blob Wheel, use Blob World, choose draw_per_played Blob");
    assert_eq!(game.hand(1), "Viper");
}

#[test]
fn embassy_yacht_counts_bases_and_outposts_when_it_is_played() {
    let position = holding("Embassy Yacht, Junkyard").bases("The Hive");
    assert_eq!(position.clone().play("play Junkyard, play Embassy Yacht").hand(1), "2 Viper");
    assert_eq!(position.play("play Embassy Yacht, play Junkyard").hand(1), "");
}

#[test]
fn brain_world_scraps_first_and_then_draws_as_many() {
    let position = holding("2 Scout").discards("Cutter").bases("Brain World");
    let mut game = position.clone().play("use Brain World, scrap Cutter from discard pile");
    assert_eq!(game.hand(1), "2 Scout");
    assert_eq!(game.play("scrap Scout from hand").hand(1), "Scout, 2 Viper");
    assert_eq!(
        position.clone().play("use Brain World, scrap Scout from hand, pass").hand(1),
        "Scout, Viper"
    );
    assert_eq!(position.play("use Brain World, pass").hand(1), "2 Scout");
}

#[test]
fn machine_base_draws_and_then_must_scrap_from_the_hand() {
    let game = holding("Scout").discards("Cutter").bases("Machine Base").play("use Machine Base");
    assert_eq!(game.moves(""), ["scrap Scout from hand", "scrap Viper from hand"]);
    assert_eq!(scenario().bases("Machine Base").play("use Machine Base").decision(), "main");
}

#[test]
fn recycling_station_discards_first_and_may_draw_the_same_cards_again() {
    let position = scenario().hand("Scout, Viper, Ram").bases("Recycling Station");
    let mut game =
        position.play("use Recycling Station, choose discard_then_draw 2, discard Scout");
    assert_eq!(game.hand(1), "Viper, Ram");
    assert_eq!(
        (game.play("discard Viper").hand(1).as_str(), game.shuffles()),
        ("Scout, Viper, Ram", 1)
    );
}

#[test]
fn a_right_to_the_top_serves_one_ship_and_is_kept_until_used() {
    let mut game = scenario().hand("3 Trade Pod").bases("Central Office").play("play all");
    assert!(!game.allows("buy Blob Wheel to top"));
    game.play("buy Blob Wheel, buy Cutter, buy Explorer to top");
    assert_eq!(game.top_of_deck(), ["Explorer"]);
    assert!(game.allows("buy Trade Pod") && !game.allows("buy Trade Pod to top"));
}

#[test]
fn two_rights_serve_two_ships_the_later_on_top() {
    let position = scenario().hand("Freighter").bases("Central Office");
    let game = position.play("play Freighter, buy Cutter to top, buy Trade Pod to top");
    assert_eq!(game.top_of_deck(), ["Trade Pod", "Cutter"]);
}

#[test]
fn a_right_to_the_top_lapses_with_the_turn() {
    let mut game = scenario().hand("2 Freighter").play("play all");
    assert_eq!(game.view(1).ships_to_top(), 2);
    assert_eq!(game.play("end turn, end turn").view(1).ships_to_top(), 0);
}

#[test]
fn a_ship_on_an_empty_deck_is_drawn_before_the_shuffle() {
    let position = scenario().hand("Corvette").discards("9 Scout").bases("Central Office");
    let game = position.play("buy Cutter to top, play Corvette");
    assert_eq!((game.hand(1).as_str(), game.shuffles()), ("Cutter", 0));
}

#[test]
fn everyone_knows_that_a_ship_on_top_is_in_the_next_hand() {
    let position = scenario().discards("9 Scout, 9 Viper").bases("Central Office");
    let Play { game, state, .. } = position.play("buy Cutter to top, end turn");
    let (cutter, mut rng) = (game.cards().named("Cutter").unwrap(), Rng::new(1));
    for _ in 0..20 {
        let world = StarRealms::sample(&game, &game.view(&state, seat(2)), &mut rng);
        assert!(game.view(&world, seat(1)).hand().any(|card| card == cutter));
    }
}

#[test]
fn blob_carrier_takes_any_ship_to_the_top_and_uses_up_no_right() {
    let position = scenario().hand("Blob Carrier").bases("Mech World, Central Office");
    let mut game = position.play("play Blob Carrier, ally Blob Carrier");
    assert_eq!(game.moves(""), ["take Explorer", "take Trade Pod", "take Cutter", "take Flagship"]);
    assert_eq!(game.play("take Flagship").row(), "Trade Pod, Blob Wheel, Ram, Cutter, Junkyard");
    assert_eq!(game.play("buy Cutter to top").top_of_deck(), ["Cutter", "Flagship"]);
}

#[test]
fn blob_destroyer_may_do_either_both_or_neither() {
    let position = holding("Blob Destroyer").bases("Mech World").seat(2).bases("The Hive");
    for (destroy, bases) in [("destroy The Hive of seat 2", ""), ("pass", "The Hive")] {
        for (scrap, scrapped) in [("scrap Cutter from row", "Cutter"), ("pass", "")] {
            let mut game = position.clone().play("play Blob Destroyer, ally Blob Destroyer");
            game.play(destroy).play(scrap);
            assert_eq!([game.bases(2), game.scrapped()], [bases, scrapped]);
        }
    }
}

#[test]
fn battlecruiser_and_port_of_call_draw_before_they_destroy() {
    for (name, hand) in [("Battlecruiser", "2 Viper"), ("Port of Call", "Viper")] {
        let game =
            holding(name).seat(2).bases("The Hive").play(&format!("play {name}, scrap {name}"));
        assert_eq!((game.hand(1).as_str(), game.decision()), (hand, "destroy_base"));
    }
}

#[test]
fn scrap_own_reaches_the_hand_and_the_discards_and_gives_no_ability() {
    let mut game =
        holding("Scout, Trade Bot, Ram").discards("Cutter").play("play Scout, play Trade Bot");
    assert_eq!(game.moves(""), ["scrap Cutter from discard pile", "scrap Ram from hand", "pass"]);
    assert_eq!(game.play("scrap Ram from hand").gains(), (2, 0, 0));
}

#[test]
fn a_ships_scrap_own_is_now_or_never_but_an_allys_and_a_bases_wait() {
    assert!(!holding("Trade Bot, Scout").play("play Trade Bot, pass").allows("scrap"));
    let mut game = holding("Patrol Mech")
        .bases("Junkyard")
        .play("play Patrol Mech, choose trade 3, buy Cutter");
    assert_eq!(
        game.play("ally Patrol Mech, pass, use Junkyard, scrap Cutter from discard pile")
            .scrapped(),
        "Cutter"
    );
}

#[test]
fn a_scrapped_explorer_returns_to_its_pile_which_can_run_out() {
    let mut game = holding("3 Explorer, Trade Bot").set("position.piles.Explorer=1").start();
    game.play("play Explorer, play Explorer, buy Explorer");
    assert!(!game.allows("buy Explorer") && game.play("scrap Explorer").allows("buy Explorer"));
    game.play("play Trade Bot, scrap Explorer from hand");
    assert_eq!((game.explorers(), game.scrapped().as_str()), (2, ""));
}

#[test]
fn a_card_scrapped_from_the_row_is_replaced_at_once_and_is_never_an_explorer() {
    let mut game = holding("Battle Pod").play("play Battle Pod");
    assert!(!game.allows("scrap Explorer"));
    assert_eq!(
        game.play("scrap Blob Wheel from row").row(),
        "Trade Pod, Ram, Cutter, Flagship, Junkyard"
    );
    assert_eq!(game.gains(), (0, 4, 0));
}

#[test]
fn without_a_trade_deck_the_row_shrinks_and_the_game_goes_on() {
    let game = holding("Explorer").market("Cutter", "").play("play Explorer, buy Cutter, end turn");
    assert_eq!((game.row().as_str(), game.asked()), ("", 2));
}

#[test]
fn forced_discards_add_up_and_are_the_victims_choice() {
    let position =
        holding("2 Imperial Fighter").seat(2).hand("2 Scout, Viper, Ram").deck("9 Scout");
    let mut game = position.play("play all, end turn");
    assert_eq!(game.moves(""), ["discard Scout", "discard Viper", "discard Ram"]);
    assert_eq!(
        (game.play("discard Ram, discard Scout").hand(2).as_str(), game.decision()),
        ("Scout, Viper", "main")
    );
}

#[test]
fn discards_beyond_the_hand_lapse_and_bases_still_work() {
    let position = holding("7 Imperial Fighter").seat(2).hand("5 Scout").bases("The Hive");
    let mut game = position.play("play all, end turn");
    game.play(&["discard Scout"; 5].join(", "));
    assert_eq!((game.combat(), game.decision()), (3, "main"));
    assert_eq!(
        (game.play("end turn, end turn").hand(2).as_str(), game.decision()),
        ("5 Scout", "main")
    );
}
