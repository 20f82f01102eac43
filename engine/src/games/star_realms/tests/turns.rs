//! Turns and drawing, allies, bases, and tables of three and four.

use super::super::StarRealms;
use super::scenario::{holding, scenario};
use crate::deckbuilding::scenario::{Play, seat};
use crate::{Asking, Game, Setup};

fn dealt(setup: Setup) -> Play<StarRealms> {
    Play::dealt(&setup, Asking::Everything, 0)
}

#[test]
fn a_ships_primary_ability_is_not_optional_but_playing_it_is() {
    assert_eq!(holding("Corvette").play("play Corvette").hand(1), "Viper");
    assert_eq!(holding("Corvette").play("end turn").discards(1), "Corvette");
}

#[test]
fn base_and_ally_abilities_may_be_left_unused() {
    let game = holding("2 Blob Fighter").bases("Machine Base").play("play all, end turn");
    assert_eq!((game.asked(), game.scrapped().as_str(), game.hand(1).as_str()), (2, "", "5 Viper"));
}

#[test]
fn the_first_hands_depend_on_the_seat() {
    for (players, sizes) in [(2, &[3, 5][..]), (3, &[3, 4, 5]), (4, &[3, 4, 5, 5])] {
        let game = dealt(Setup::default().players(players));
        assert_eq!(Vec::from_iter((1..=players).map(|n| game.view(n).hand().count())), sizes);
    }
}

#[test]
fn seat_1_draws_five_after_its_first_turn_and_shuffles_for_its_third_hand() {
    let mut game = dealt(Setup::default());
    let sizes = |game: &Play<StarRealms>| {
        let own = game.view(1).possessions(seat(1));
        (own.hand_size(), own.draw_pile_size(), own.shuffles())
    };
    assert_eq!(sizes(game.play("end turn")), (5, 2, 0));
    assert_eq!(sizes(game.play("end turn, end turn")), (5, 5, 1));
}

#[test]
fn a_shuffle_in_mid_turn_takes_in_bought_cards_but_not_those_in_play() {
    let mut game = scenario().hand("Explorer, Corvette").play("play Explorer, buy Cutter");
    assert_eq!(game.shuffles(), 0);
    assert_eq!((game.play("play Corvette").hand(1).as_str(), game.shuffles()), ("Cutter", 1));
}

#[test]
fn with_no_deck_and_no_discards_a_draw_gives_nothing() {
    let mut game = scenario().hand("Corvette").play("play Corvette");
    assert_eq!(game.hand(1), "");
    assert_eq!(game.play("end turn").hand(1), "Corvette");
}

#[test]
fn buying_playing_and_attacking_mix_freely() {
    let mut game = holding("Explorer, Viper, Trade Pod").play("play Explorer, buy Cutter");
    game.play("play Viper, attack seat 2, play Trade Pod, buy Ram");
    assert_eq!((game.discards(1).as_str(), game.points(2)), ("Ram, Cutter", 49));
}

#[test]
fn damage_to_a_base_does_not_add_up_and_combat_can_be_split() {
    let mut game = holding("Battle Mech, Blob Fighter").seat(2).bases("The Hive").start();
    assert_eq!(game.play("play Battle Mech, pass").moves("attack"), ["attack seat 2"]);
    game.play("play Blob Fighter, attack The Hive of seat 2, attack seat 2");
    assert_eq!((game.discards(2).as_str(), game.points(2)), ("The Hive", 48));
}

#[test]
fn a_destroyed_base_is_not_in_its_owners_next_hand() {
    let position = holding("Ram").seat(2).hand("Scout").bases("The Hive");
    let game = position.play("play Ram, attack The Hive of seat 2, end turn");
    assert_eq!([game.hand(2), game.discards(2), game.bases(2)], ["Scout", "The Hive", ""]);
}

#[test]
fn the_game_ends_in_the_middle_of_the_turn() {
    let game = holding("Ram, Scout").set("seat.2.authority=3").play("play Ram, attack seat 2");
    assert_eq!(
        (game.outcome(), game.points(2), game.turns()),
        (Some(("authority", vec![1])), 0, 1)
    );
}

#[test]
fn two_allies_unlock_each_other_and_a_third_only_itself() {
    let mut game = holding("3 Blob Fighter").play("play Blob Fighter");
    assert!(!game.allows("ally"));
    game.play("play Blob Fighter, ally Blob Fighter, ally Blob Fighter");
    assert_eq!((game.combat(), game.allows("ally")), (6, false));
    game.play("play Blob Fighter, ally Blob Fighter");
    assert_eq!((game.hand(1).as_str(), game.allows("ally")), ("3 Viper", false));
}

#[test]
fn cards_of_no_faction_or_another_are_no_allies() {
    let game = holding("Scout, Viper, Explorer, Ram, Cutter").play("play all");
    assert_eq!(game.gains(), (5, 6, 4));
}

#[test]
fn two_bases_of_a_faction_unlock_each_other_in_every_turn() {
    let mut game = scenario().bases("War World, Space Station").start();
    assert_eq!(game.combat(), 11);
    assert_eq!(game.play("end turn, end turn").combat(), 11);
}

#[test]
fn an_unlocked_ability_survives_its_ally() {
    let game = holding("Ram, Blob Fighter").play("play all, scrap Ram, ally Blob Fighter");
    assert_eq!(game.hand(1), "Viper");
}

#[test]
fn an_ally_that_has_gone_unlocks_nothing() {
    assert!(
        !holding("Ram, Blob Fighter").play("play Ram, scrap Ram, play Blob Fighter").allows("ally")
    );
}

#[test]
fn a_card_may_give_all_three_abilities_in_a_turn() {
    assert_eq!(holding("Ram").bases("Mech World").play("play Ram, scrap Ram").gains(), (3, 7, 0));
}

#[test]
fn a_waiting_ability_is_lost_with_its_card() {
    let mut game = holding("Battle Blob").bases("Mech World").play("play Battle Blob");
    assert!(game.allows("ally Battle Blob") && !game.play("scrap Battle Blob").allows("ally"));
}

#[test]
fn of_two_copies_the_used_one_is_scrapped() {
    let mut game = scenario().bases("2 Trading Post").play("use Trading Post, choose trade 1");
    game.play("scrap Trading Post, use Trading Post, choose authority 1");
    assert_eq!((game.gains(), game.allows("use")), ((1, 3, 1), false));
}

#[test]
fn mech_world_unlocks_every_other_card_once() {
    let mut game = holding("Ram, Cutter, Mech World, Trade Pod").play("play Ram, play Cutter");
    assert_eq!(game.play("play Mech World").combat(), 5 + 2 + 4);
    assert_eq!(game.play("play Trade Pod").combat(), 11 + 2);
}

#[test]
fn a_base_works_at_once_stays_and_may_be_used_and_then_scrapped() {
    let mut game =
        holding("Trading Post").play("play Trading Post, use Trading Post, choose trade 1");
    assert_eq!(game.play("end turn").bases(1), "Trading Post");
    game.play("end turn, use Trading Post, choose trade 1, scrap Trading Post");
    assert_eq!((game.gains(), game.bases(1).as_str()), ((1, 3, 0), ""));
}

#[test]
fn a_base_chooses_afresh_and_once_in_each_turn() {
    let mut game = scenario().bases("Barter World").play("use Barter World, choose trade 2");
    assert!(!game.allows("use"));
    assert_eq!(
        game.play("end turn, end turn, use Barter World, choose authority 2").gains(),
        (0, 0, 2)
    );
}

#[test]
fn patrol_mech_chooses_when_played_and_may_decline() {
    let mut game = holding("Patrol Mech").play("play Patrol Mech");
    assert_eq!(game.moves(""), ["choose trade 3", "choose combat 5", "pass"]);
    assert_eq!((game.play("pass").gains(), game.decision()), ((0, 0, 0), "main"));
}

#[test]
fn an_outpost_must_fall_before_anything_else_is_attacked() {
    let position =
        holding("Imperial Frigate, Blob Fighter").seat(2).bases("Battle Station, Barter World");
    let mut game = position.play("play Imperial Frigate");
    assert!(!game.allows("attack"));
    assert_eq!(game.play("play Blob Fighter").moves("attack"), ["attack Battle Station of seat 2"]);
    assert_eq!(game.play("attack Battle Station of seat 2, attack seat 2").points(2), 48);
}

#[test]
fn two_outposts_fall_in_any_order_and_both_must() {
    let mut game = holding("2 Ram").seat(2).bases("Trading Post, Junkyard").play("play all");
    assert_eq!(game.moves("attack").len(), 2);
    assert_eq!(
        game.play("attack Junkyard of seat 2").moves("attack"),
        ["attack Trading Post of seat 2"]
    );
}

#[test]
fn destroy_base_takes_an_opponents_outpost_first_and_costs_nothing() {
    let position =
        holding("Missile Mech").bases("Blob Wheel").seat(2).bases("The Hive, Port of Call");
    let mut game = position.play("play Missile Mech");
    assert_eq!(game.moves(""), ["destroy Port of Call of seat 2", "pass"]);
    assert_eq!(game.play("destroy Port of Call of seat 2").combat(), 6 + 1);
}

#[test]
fn without_a_base_to_destroy_the_rest_of_the_ability_happens() {
    let game = holding("Blob Destroyer")
        .bases("Mech World")
        .play("play Blob Destroyer, ally Blob Destroyer");
    assert_eq!(game.decision(), "scrap_row");
}

#[test]
fn a_plain_base_protects_nothing_and_an_outpost_stops_no_discard() {
    assert!(holding("Viper").seat(2).bases("Fleet HQ").play("play Viper").allows("attack seat 2"));
    let position = holding("Imperial Fighter").seat(2).hand("Scout, Viper").bases("Junkyard");
    assert_eq!(position.play("play Imperial Fighter, end turn").decision(), "discard");
}

#[test]
fn battle_station_is_only_an_ally_and_an_outpost() {
    let mut game = holding("Trade Bot").bases("Battle Station").start();
    assert!(!game.allows("use") && game.view(2).is_shielded(seat(1)));
    assert_eq!(game.play("play Trade Bot").gains(), (1, 2, 0));
}

#[test]
fn each_forced_discard_names_one_opponent() {
    let mut game = holding("2 Imperial Fighter").players(3).play("play Imperial Fighter");
    assert_eq!(game.moves(""), ["target seat 2", "target seat 3"]);
    game.play("target seat 3, play Imperial Fighter, target seat 3");
    assert_eq!([2, 3].map(|number| game.view(1).discards_due(seat(number))), [0, 2]);
}

#[test]
fn at_a_larger_table_an_ally_that_forces_a_discard_waits() {
    let mut game = scenario().players(3).bases("Royal Redoubt, Mech World").start();
    assert_eq!(game.play("ally Royal Redoubt").decision(), "opponent");
}

#[test]
fn an_outpost_protects_only_its_owner() {
    let position = holding("Ram").players(3).seat(2).bases("Brain World").seat(3).bases("The Hive");
    let moves = position.play("play Ram").moves("attack");
    assert_eq!(moves, ["attack The Hive of seat 3", "attack seat 3", "attack seat 3 for 1"]);
}

#[test]
fn combat_can_be_shared_among_the_opponents() {
    let game = holding("Ram")
        .players(3)
        .play("play Ram, attack seat 2 for 1, attack seat 2 for 1, attack seat 3");
    assert_eq!((game.points(2), game.points(3)), (48, 47));
}

#[test]
fn a_player_who_is_out_takes_their_cards_along_and_the_attack_goes_on() {
    let position = holding("Ram").players(3).set("seat.2.authority=2");
    let mut game =
        position.seat(2).hand("Explorer").bases("The Hive").play("play Ram, attack seat 2");
    assert_eq!(game.moves("attack"), ["attack seat 3"]);
    assert_eq!((game.scrapped().as_str(), game.explorers()), ("Explorer, The Hive", 10));
    assert_eq!((game.play("attack seat 3, end turn").asked(), game.points(3)), (3, 47));
    assert_eq!(Vec::from_iter(game.game.knocked_out(&game.state).iter()), [seat(2)]);
}

#[test]
fn at_the_turn_limit_those_still_in_tie() {
    let position = holding("Ram").players(3).set("seat.2.authority=2").set("max_turns=2");
    let game = position.play("play Ram, attack seat 2, end turn, end turn");
    assert_eq!(game.outcome(), Some(("unfinished", vec![1, 3])));
}
