//! Double allies, cards of two factions, and allies that are no cards.

use super::scenario::with_all;

#[test]
fn a_double_ally_needs_two_others_at_one_moment() {
    let position = with_all("Hive Queen, 2 Stinger");
    let stingers = 2 * (3 + 3);
    let game = position.clone().play("play Hive Queen, play Stinger, play Stinger");
    assert_eq!(game.combat(), stingers + 7 + 3 + 3);
    let game = position.play("play Hive Queen, play Stinger, scrap Stinger, play Stinger");
    assert_eq!(game.combat(), stingers + 7 + 3);
}

#[test]
fn a_double_ally_ability_is_apart_and_stays_unlocked() {
    let mut game = with_all("2 Ram").bases("Infested Moon").play("play all, scrap Ram, scrap Ram");
    assert_eq!(game.play("double ally Infested Moon").hand(1), "Viper");
    assert!(!game.allows("double ally"));
    assert_eq!(game.play("ally Infested Moon").hand(1), "2 Viper");
}

#[test]
fn mech_world_is_one_ally() {
    let mut game = with_all("Blob Wheel").bases("Swarm Cluster, Mech World").start();
    assert_eq!((game.combat(), game.play("play Blob Wheel").combat()), (5 + 3, 5 + 3 + 1 + 3));
}

#[test]
fn merc_cruiser_has_its_faction_while_in_play_and_counts_as_played() {
    let position = with_all("Merc Cruiser, Blob Fighter").bases("Blob World");
    let mut game = position.play("play Merc Cruiser");
    assert_eq!(game.moves(""), ["join Blob", "join Federation", "join Cult", "join Empire"]);
    game.play("join Blob, use Blob World, choose draw_per_played Blob");
    assert_eq!(game.hand(1), "Viper, Blob Fighter");
    let position = with_all("Cutter, Merc Cruiser").discards("Merc Cruiser").bases("Death World");
    let mut game = position.play("play Cutter, play Merc Cruiser, join Federation");
    assert_eq!(game.combat(), 5 + 4);
    assert_eq!(game.play("use Death World").moves(""), ["pass"]);
}

#[test]
fn a_needle_chooses_afresh_and_its_faction_is_not_played() {
    let position = with_all("Merc Cruiser, Stealth Needle, Ram").bases("Blob World");
    let mut game = position.play("play Merc Cruiser, join Empire, play Stealth Needle");
    game.play("copy Merc Cruiser, join Blob, use Blob World, choose draw_per_played Blob");
    assert_eq!(game.hand(1), "Ram");
}

#[test]
fn a_card_of_two_factions_is_an_ally_of_both_and_never_its_own() {
    let mut game = with_all("Assault Pod, Ram, Corvette").play("play Assault Pod");
    assert!(!game.allows("ally"));
    assert_eq!(game.play("play Ram, play Corvette").combat(), 3 + 5 + 2 + 1 + 2);
    let position = with_all("Trade Star").bases("Blob World");
    assert_eq!(
        position.play("play Trade Star, use Blob World, choose draw_per_played Blob").hand(1),
        "Viper"
    );
}

#[test]
fn an_ally_ability_of_either_faction_is_used_once() {
    for first in ["Battle Station", "Cutter"] {
        let position = with_all("Battle Station, Cutter").bases("Coalition Fortress");
        let mut game =
            position.play(&format!("play {first}, ally Coalition Fortress, choose combat 2"));
        let other = game.moves("play").remove(0);
        assert!(!game.play(&other).allows("ally"));
    }
}

#[test]
fn each_faction_unlocks_its_own_ability_and_two_copies_unlock_all() {
    let mut game =
        with_all("Blob Bot, Battle Station, Scout").play("play Blob Bot, play Battle Station");
    assert_eq!((game.gains().0, game.moves("second")), (0, vec!["second ally Blob Bot".into()]));
    assert_eq!(game.play("second ally Blob Bot").decision(), "scrap_own");
    let mut game = with_all("2 Blob Bot").play("play all");
    game.play("second ally Blob Bot, second ally Blob Bot");
    assert_eq!((game.gains(), game.allows("second")), ((4, 10, 0), false));
}

#[test]
fn mech_world_unlocks_the_abilities_of_both_factions() {
    let game = with_all("Alliance Frigate").bases("Mech World").play("play Alliance Frigate");
    assert_eq!(game.gains(), (0, 4 + 3, 5));
}

#[test]
fn a_heros_ally_lasts_the_turn_and_is_one_card_for_a_double() {
    let position = with_all("Hive Queen").key("heroes", "2 Ram Pilot");
    let mut game = position.play("scrap Ram Pilot, play Hive Queen");
    assert_eq!((game.combat(), game.play("scrap Ram Pilot").combat()), (2 + 7 + 3, 12 + 2 + 3));
    let position = with_all("").bases("Nesting Ground").key("heroes", "Ram Pilot");
    let mut game = position.play("scrap Ram Pilot");
    assert_eq!((game.combat(), game.play("end turn, end turn").combat()), (2 + 4, 0));
}
