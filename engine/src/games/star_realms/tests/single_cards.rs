//! The expansions' cards that scrap, test, count, copy and move other cards.

use super::scenario::with_all;
use crate::deckbuilding::scenario::seat;

#[test]
fn a_scrap_from_one_zone_cannot_take_from_the_other() {
    let position = with_all("Battle Bot, Repair Bot, Scout").discards("Viper");
    let from_hand = ["scrap Scout from hand", "scrap Repair Bot from hand", "pass"];
    assert_eq!(position.clone().play("play Battle Bot").moves(""), from_hand);
    assert_eq!(
        position.play("play Repair Bot").moves(""),
        ["scrap Viper from discard pile", "pass"]
    );
    assert_eq!(with_all("Repair Bot, Scout").play("play Repair Bot").decision(), "main");
}

#[test]
fn ravager_cannot_scrap_a_replacement() {
    let mut game = with_all("Ravager").play("play Ravager, scrap Cutter from row");
    assert!(!game.allows("scrap Ram") && game.allows("scrap Flagship"));
    assert_eq!(
        game.play("scrap Flagship from row").row(),
        "Trade Pod, Blob Wheel, 2 Ram, Junkyard"
    );
    let game = with_all("Ravager").play("play Ravager, scrap Cutter from row, pass");
    assert_eq!(game.row(), "Trade Pod, Blob Wheel, Ram, Flagship, Junkyard");
}

#[test]
fn without_together_each_card_of_the_row_is_replaced_at_once() {
    let position = with_all("Ram").set("cards.Ram.primary=scrap_row 2");
    assert!(position.play("play Ram, scrap Cutter from row").allows("scrap Ram from row"));
}

#[test]
fn a_test_is_made_once_when_its_ability_resolves() {
    let position = with_all("2 Lancer").seat(2).bases("Trading Post");
    let mut game = position.play("play Lancer");
    assert_eq!(game.combat(), 6);
    assert_eq!(game.play("attack Trading Post of seat 2, play Lancer").combat(), 2 + 4);
}

#[test]
fn heroes_and_gambits_are_no_bases() {
    let position =
        with_all("Lancer").seat(2).key("heroes", "Ram Pilot").key("gambits", "Frontier Fleet");
    assert_eq!(position.play("play Lancer").combat(), 4);
}

#[test]
fn one_opponent_alone_must_have_the_bases() {
    let position = with_all("Obliterator").players(3).seat(2).bases("The Hive").seat(3);
    assert_eq!(position.clone().bases("Junkyard").play("play Obliterator").combat(), 7);
    assert_eq!(position.bases("Junkyard, Blob Wheel").play("play Obliterator").combat(), 13);
}

#[test]
fn central_station_waits_and_counts_itself() {
    let position = with_all("Junkyard").bases("Central Station, Battle Station");
    assert_eq!(position.clone().play("use Central Station, play Junkyard").gains(), (2, 0, 0));
    let game = position.play("play Junkyard, use Central Station");
    assert_eq!((game.gains(), game.hand(1).as_str()), ((2, 0, 4), "Viper"));
}

#[test]
fn the_ships_that_want_two_bases_get_their_reward() {
    let with_two = |ship| with_all(ship).bases("2 Battle Station").play(&format!("play {ship}"));
    let game = with_two("Orbital Shuttle");
    assert_eq!((game.gains(), game.hand(1).as_str()), ((3, 0, 4), "Viper"));
    assert_eq!(with_two("Defense Bot").combat(), 9);
    let game = with_two("Battle Barge");
    assert_eq!((game.combat(), game.decision()), (8, "return_base"));
}

#[test]
fn death_world_takes_only_a_card_of_another_faction() {
    let position =
        with_all("Scout, Explorer, Ram, Blob Bot").discards("Cutter").bases("Death World");
    let mut game = position.start();
    assert_eq!(game.combat(), 0);
    let offered = ["scrap Cutter from discard pile", "scrap Blob Bot from hand", "pass"];
    assert_eq!(game.play("use Death World").moves(""), offered);
    assert_eq!(game.play("scrap Blob Bot from hand").hand(1), "Scout, Viper, Explorer, Ram");
    assert_eq!(game.combat(), 4);
}

#[test]
fn each_command_center_rewards_each_empire_ship() {
    let position =
        with_all("Trade Star, Scout, Stealth Needle, Merc Cruiser").bases("2 Command Center");
    let mut game = position.play("play Scout");
    assert_eq!((game.combat(), game.play("play Trade Star").combat()), (0, 4));
    assert_eq!(game.play("play Stealth Needle, copy Trade Star").combat(), 4);
    assert_eq!(game.play("play Merc Cruiser, join Empire").combat(), 4 + 5 + 4);
}

#[test]
fn stealth_tower_copies_any_other_base_once_in_each_turn() {
    let position = with_all("").bases("2 Stealth Tower").seat(2).bases("The Hive, Junkyard");
    let mut game = position.play("use Stealth Tower");
    assert_eq!(game.moves(""), ["copy The Hive", "copy Junkyard"]);
    game.play("copy The Hive, use Stealth Tower, copy The Hive");
    assert_eq!((game.combat(), game.allows("use")), (6, false));
    assert_eq!(game.moves("ally"), ["ally Stealth Tower as The Hive"]);
    assert!(game.play("end turn, end turn").allows("use Stealth Tower"));
}

#[test]
fn a_tower_with_nothing_to_copy_can_be_used_later() {
    let mut game = with_all("Blob Wheel").bases("Stealth Tower").start();
    assert!(!game.allows("use"));
    assert_eq!(game.play("play Blob Wheel, use Stealth Tower, copy Blob Wheel").combat(), 2);

    let position = with_all("Ram, Blob Wheel").bases("Stealth Tower").seat(2).bases("The Hive");
    let mut game = position.play("play Ram, attack The Hive of seat 2, use Stealth Tower");
    assert_eq!((game.decision(), game.allows("use")), ("main", false));
    assert!(game.play("play Blob Wheel").allows("use Stealth Tower"));
}

#[test]
fn a_tower_has_both_factions_and_works_from_then_on_but_is_not_played() {
    let position = with_all("Scout, Missile Bot, Corvette").bases("Stealth Tower, Breeding Site");
    let mut game = position.seat(2).bases("Fleet HQ").play("use Stealth Tower, copy Fleet HQ");
    assert_eq!((game.combat(), game.play("play Scout").combat()), (0, 1));
    assert_eq!(game.play("play Corvette").combat(), 1 + 1 + 1 + 2);
    assert_eq!(game.play("play Missile Bot, pass").combat(), 5 + 1 + 2 + 2);
}

#[test]
fn a_copied_scrap_ability_scraps_the_tower_which_comes_back_as_mobile_market() {
    let copying = |base: &str| {
        let moves =
            format!("use Stealth Tower, copy {base}, scrap Stealth Tower as {base}, end turn");
        with_all("").bases("Stealth Tower").seat(2).bases(base).play(&moves)
    };
    assert_eq!(copying("Blob Wheel").scrapped(), "Stealth Tower");
    let game = copying("Mobile Market");
    assert_eq!((game.scrapped().as_str(), game.discards(1).as_str()), ("", "Viper, Stealth Tower"));
}

#[test]
fn in_other_turns_the_tower_is_an_outpost_of_five() {
    let position = with_all("").bases("Stealth Tower").seat(2).hand("Ram").bases("Fleet HQ");
    let game = position.play("use Stealth Tower, copy Fleet HQ, end turn, play Ram");
    assert_eq!(game.moves("attack"), ["attack Stealth Tower of seat 1"]);
}

#[test]
fn supply_depot_chooses_for_each_card_apart() {
    let mut game = with_all("3 Scout").bases("Supply Depot").play("use Supply Depot");
    game.play("discard Scout, choose trade 2, discard Scout, choose combat 2");
    assert_eq!((game.gains(), game.decision()), ((2, 2, 0), "main"));
}

#[test]
fn warpgate_cruiser_discards_before_it_draws() {
    let position = with_all("Warpgate Cruiser, Ram").deck("");
    let game = position.play("play Warpgate Cruiser, discard Ram");
    assert_eq!((game.combat(), game.hand(1).as_str(), game.shuffles()), (2, "Ram", 1));
    let game = with_all("Warpgate Cruiser, Ram").play("play Warpgate Cruiser, pass");
    assert_eq!((game.combat(), game.hand(1).as_str()), (0, "Viper, Ram"));
}

#[test]
fn the_incinerator_counts_earlier_scraps_from_hand_and_discards_only() {
    let position = with_all("Battle Bot, Explorer, Swarmer, The Incinerator, 2 Scout");
    let mut game =
        position.play("play Battle Bot, scrap Scout from hand, play Explorer, scrap Explorer");
    game.play("play Swarmer, scrap Cutter from row, play The Incinerator");
    let before = game.play("use The Incinerator, scrap Scout from hand").combat();
    assert_eq!(game.play("ally The Incinerator").combat(), before + 4);
}

#[test]
fn reclamation_station_counts_itself_and_heroes_but_no_gambit() {
    let position = with_all("").discards("Scout").bases("Reclamation Station");
    let position = position.key("heroes", "CEO Torres").key("gambits", "Political Maneuver");
    let mut game = position.play("use Reclamation Station, scrap Scout from discard pile");
    game.play("scrap CEO Torres, scrap Political Maneuver, scrap Reclamation Station");
    assert_eq!(game.combat(), 9);
}

#[test]
fn a_draw_comes_before_its_discard_which_is_due_even_without_one() {
    let game = with_all("Frontier Hawk").play("play Frontier Hawk");
    assert_eq!(game.moves(""), ["discard Viper"]);
    let game = with_all("Frontier Hawk, Ram").deck("").play("play Frontier Hawk");
    assert_eq!(game.moves(""), ["discard Ram"]);
}

#[test]
fn pulverizer_must_scrap_in_the_row_for_that_cost() {
    let mut game = with_all("Pulverizer").play("play Pulverizer");
    assert!(!game.allows("pass") && !game.allows("scrap Explorer"));
    assert_eq!(game.play("scrap Flagship from row").combat(), 6);
    assert_eq!(with_all("Pulverizer").market("", "").play("play Pulverizer").combat(), 0);
}

#[test]
fn a_reward_for_scrapping_needs_the_scrap() {
    let position = with_all("Scout, Explorer").bases("Neural Nexus, Conversion Yard");
    for (moves, combat) in [
        ("use Neural Nexus, scrap Scout from hand", 0),
        ("use Neural Nexus, scrap Explorer from hand", 2),
        ("use Conversion Yard, pass", 0),
        ("use Conversion Yard, scrap Scout from hand", 4),
    ] {
        assert_eq!(position.clone().play(moves).combat(), combat, "{moves}");
    }
}

#[test]
fn unity_station_must_scrap_from_either_zone() {
    let game = with_all("Ram").discards("Cutter").bases("Unity Station").play("use Unity Station");
    assert_eq!(game.moves(""), ["scrap Cutter from discard pile", "scrap Ram from hand"]);
}

#[test]
fn mobile_market_is_out_of_play_until_it_joins_the_discards_before_the_new_hand() {
    let position = with_all("Cutter").deck("Scout").bases("Mobile Market");
    let mut game = position.play("scrap Mobile Market, play Cutter");
    assert_eq!((game.combat(), game.bases(1), game.discards(1)), (0, "".into(), "".into()));
    assert_eq!(game.play("end turn").hand(1), "Scout, Cutter, Mobile Market");
    let position = with_all("Battle Bot, Mobile Market");
    let game = position.play("play Battle Bot, scrap Mobile Market from hand, end turn");
    assert_eq!(game.scrapped(), "Mobile Market");
}

#[test]
fn a_recall_must_move_a_card_that_fits() {
    let choice = "play Repair Mech, choose recall Base any top";
    let mut game = with_all("Repair Mech").discards("Ram, The Hive").play(choice);
    assert_eq!(game.moves(""), ["recall The Hive"]);
    assert_eq!(game.play("recall The Hive").top_of_deck()[0], "The Hive");
    assert_eq!(with_all("Repair Mech").discards("Ram").play(choice).decision(), "main");
    let position =
        with_all("Coalition Messenger").bases("Battle Station").discards("The Hive, Flagship");
    let game = position.play("play Coalition Messenger, ally Coalition Messenger");
    assert_eq!(game.moves(""), ["recall The Hive"]);
}

#[test]
fn a_returned_base_joins_its_owners_hand_and_outposts_come_first() {
    let position = with_all("Mega Mech").bases("Blob Wheel, Trading Post").seat(2).hand("5 Scout");
    let mut game = position.bases("The Hive, Junkyard").play("play Mega Mech");
    let own = ["return Blob Wheel of seat 1", "return Trading Post of seat 1"];
    assert_eq!(game.moves("return"), [own[0], own[1], "return Junkyard of seat 2"]);
    assert_eq!(game.play("return Junkyard of seat 2").hand(2), "5 Scout, Junkyard");
    let known = game.view(1).possessions(seat(2)).known_in_hand();
    assert!(known.map(|it| game.game.cards().name(it)).any(|name| name == "Junkyard"));
}

#[test]
fn ones_own_base_is_a_new_card_when_it_is_played_again() {
    let mut game = with_all("Mega Mech").bases("The Hive").play("play Mega Mech");
    assert_eq!(game.play("return The Hive of seat 1, play The Hive").combat(), 3 + 6 + 3);
}

#[test]
fn a_base_that_wants_one_played_counts_itself_and_is_then_locked_until_one_is() {
    assert_eq!(with_all("Breeding Site").play("play Breeding Site").combat(), 5);
    let mut game = with_all("2 Battle Station").bases("Breeding Site, Starmarket").start();
    assert_eq!((game.combat(), game.allows("use")), (0, false));
    game.play("play Battle Station, use Starmarket, choose trade 3, play Battle Station");
    assert_eq!((game.gains(), game.allows("use")), ((3, 5, 0), false));
}
