//! Gambits and missions.

use super::super::StarRealms;
use super::scenario::{Scenario, with_all};
use crate::deckbuilding::scenario::{Play, seat};
use crate::{Asking, Game, Rng, Setup};

fn dealt(sets: &str, deal: u64) -> Play<StarRealms> {
    Play::dealt(&Setup::default().set(&format!("sets=core,{sets}")), Asking::Everything, deal)
}

#[test]
fn each_player_is_dealt_two_gambits_and_three_missions_that_the_others_cannot_see() {
    let game = dealt("gambit,united-missions", 0);
    assert_eq!([1, 2].map(|number| game.view(1).face_down(seat(number))), [[2, 3]; 2]);
    assert!(game.saw(1, "2 is dealt a card ×5 face down"));
    assert_eq!(game.view(1).possessions(seat(1)).deck_size(), 10);
    let secrets = |seed| {
        let world = game.game.sample(&game.view(1), &mut Rng::new(seed));
        [1, 2].map(|number| world.players[seat(number)].secrets.clone())
    };
    assert!(secrets(1)[0] == secrets(2)[0] && secrets(1)[1] != secrets(2)[1]);
}

#[test]
fn a_gambit_may_be_revealed_before_the_first_turn() {
    let mut all = (0..).map(|deal| dealt("gambit", deal));
    let mut game = all.find(|game| game.allows("reveal Energy Shield")).unwrap();
    assert_eq!((game.asked(), game.decision(), game.turns()), (2, "reveal", 0));
    game.play("reveal Energy Shield, pass");
    assert_eq!((game.asked(), game.turns(), game.view(1).shield(seat(2))), (1, 1, 1));
}

#[test]
fn a_revealed_gambit_can_be_scrapped_at_once_or_later_and_cannot_be_attacked() {
    let position = with_all("").face_down("Surprise Assault").seat(2).hand("Ram");
    assert!(!position.clone().start().allows("scrap"));
    let mut game = position.play("reveal Surprise Assault, end turn, play Ram");
    assert_eq!(game.moves("attack"), ["attack seat 1"]);
    assert_eq!(game.play("end turn, scrap Surprise Assault").combat(), 8);
}

#[test]
fn frontier_fleet_gives_its_combat_in_every_turn_from_the_one_of_its_reveal() {
    let mut game = with_all("").face_down("Frontier Fleet").start();
    assert_eq!((game.combat(), game.play("reveal Frontier Fleet").combat()), (0, 1));
    assert_eq!(game.play("end turn, end turn").combat(), 1);
}

#[test]
fn shields_take_their_share_once_in_a_turn_and_not_for_bases() {
    let position = with_all("2 Ram, Viper").seat(2).key("gambits", "2 Energy Shield");
    let mut game = position.clone().play("play Viper, attack seat 2");
    assert_eq!((game.points(2), game.play("play Ram, attack seat 2").points(2)), (50, 46));
    assert_eq!(game.play("end turn, end turn, play all, attack seat 2").points(2), 43);
    let mut game = position.clone().bases("The Hive").play("play Ram, attack The Hive of seat 2");
    assert_eq!(game.play("play Ram, attack seat 2").points(2), 50 - (5 + 2 + 2 - 2));
    assert_eq!(position.key("authority", "4").play("play Ram, attack seat 2").points(2), 1);
}

#[test]
fn a_shield_does_nothing_against_an_event() {
    let position = with_all("").market("Cutter", "Supernova").set("position.trade=2");
    assert_eq!(position.seat(2).key("gambits", "Energy Shield").play("buy Cutter").points(2), 45);
}

/// Makes the `moves`, of which only the last lets seat 1 complete the mission, and completes it.
#[track_caller]
fn completing(mission: &str, position: Scenario, moves: &str) -> Play<StarRealms> {
    let spare = if mission == "Armada" { "Defend" } else { "Armada" };
    let (mut game, reveal) =
        (position.face_down(&format!("{mission}, {spare}")).start(), format!("reveal {mission}"));
    for words in moves.split(", ") {
        assert!(!game.allows(&reveal), "before {words}");
        game.play(words);
    }
    game.play(&reveal);
    game
}

#[test]
fn one_mission_is_completed_in_a_turn_and_the_last_wins() {
    let position = with_all("").bases("2 Battle Station").face_down("Colonize, Defend");
    let mut game =
        position.key("missions_done", "Armada").key("authority", "1").play("reveal Colonize");
    assert_eq!((game.hand(1).as_str(), game.allows("reveal")), ("2 Viper", false));
    game.play("end turn, end turn, reveal Defend");
    assert_eq!(game.outcome(), Some(("missions", vec![1])));
}

#[test]
fn ally_wants_ally_abilities_of_two_factions_used() {
    let position = with_all("Ram, Blob Fighter, 2 Cutter");
    let mut game =
        completing("Ally", position, "play Ram, play Blob Fighter, play Cutter, play Cutter");
    assert_eq!(
        game.moves(""),
        ["take Explorer", "take Trade Pod", "take Blob Wheel", "take Cutter"]
    );
    assert_eq!(game.play("take Blob Wheel").top_of_deck()[0], "Blob Wheel");
    let moves = "play all, ally Assault Pod, ally Assault Pod";
    completing("Ally", with_all("2 Assault Pod"), moves);
}

#[test]
fn armada_wants_seven_ships_played_even_if_scrapped() {
    let moves = format!("play Explorer, scrap Explorer{}", ", play Scout".repeat(6));
    let mut game = completing("Armada", with_all("Explorer, 6 Scout"), &moves);
    assert_eq!(game.play("take Explorer").hand(1), "Viper, Explorer");
}

#[test]
fn colonize_wants_two_bases_of_one_faction() {
    let position = with_all("Junkyard, Exchange Point").bases("The Hive");
    assert_eq!(
        completing("Colonize", position, "play Junkyard, play Exchange Point").hand(1),
        "2 Viper"
    );
}

#[test]
fn convert_shows_three_cards_and_gives_each_its_place() {
    let position = with_all("Stealth Needle").bases("Battle Station");
    let mut game = completing(
        "Convert",
        position.clone().deck("Ram, Cutter, Scout, Viper"),
        "play Stealth Needle",
    );
    assert_eq!(game.moves(""), ["keep Scout", "keep Ram", "keep Cutter"]);
    assert!(game.saw(2, "1 shows Scout, Ram, Cutter"));
    game.play("keep Ram, discard Scout, put back Cutter");
    assert_eq!((game.hand(1), game.discards(1)), ("Ram".into(), "Scout".into()));
    assert_eq!(game.top_of_deck(), ["Cutter", "Viper"]);
    let mut game =
        completing("Convert", position.deck("Ram").discards("Scout"), "play Stealth Needle");
    assert_eq!((game.play("keep Scout, discard Ram").decision(), game.shuffles()), ("main", 1));
}

#[test]
fn defend_wants_two_outposts() {
    let position = with_all("The Hive, Junkyard").bases("Battle Station");
    let game = completing("Defend", position, "play The Hive, play Junkyard");
    assert_eq!((game.hand(1).as_str(), game.decision()), ("Viper", "return_base"));
}

#[test]
fn diversify_counts_what_was_gained_spent_or_not() {
    let moves = "play Trade Pod, buy Cutter, play Flagship, attack seat 2, play Cutter";
    let game = completing(
        "Diversify",
        with_all("Trade Pod, Flagship, Cutter").set("cards.Flagship.ally="),
        moves,
    );
    assert_eq!(game.moves("choose"), ["choose trade 4", "choose combat 5", "choose authority 6"]);
}

#[test]
fn a_ship_must_be_played_while_a_base_of_its_faction_is_in_play_and_that_holds_for_the_turn() {
    let moves = "play Survey Ship, play Space Station, play Survey Ship";
    let game = completing("Dominate", with_all("2 Survey Ship, Space Station"), moves);
    assert_eq!((game.combat(), game.hand(1).as_str()), (2 + 2 + 3, "3 Viper"));
    let game =
        completing("Exterminate", with_all("Trade Star").bases("Blob Wheel"), "play Trade Star");
    assert_eq!((game.combat(), game.moves("scrap").len()), (1 + 3, 5));
    let position = with_all("Embassy Yacht").bases("Trading Post").face_down("Monopolize, Armada");
    assert_eq!(
        position.play("play Embassy Yacht, scrap Trading Post, reveal Monopolize").points(1),
        63
    );
    let position = with_all("Embassy Yacht").bases("Mech World").face_down("Monopolize");
    assert!(!position.play("play Embassy Yacht").allows("reveal"));
}

#[test]
fn influence_wants_three_cards_of_one_faction_in_play() {
    let position = with_all("Ram, Cutter, Trade Star").bases("Blob Wheel");
    let mut game = completing("Influence", position, "play Ram, play Cutter, play Trade Star");
    assert_eq!(game.play("take Explorer, take Explorer").hand(1), "2 Explorer");
}

#[test]
fn rule_wants_two_bases_each_of_another_faction() {
    let position = with_all("Exchange Point, The Hive");
    let mut game = completing("Rule", position, "play Exchange Point, play The Hive");
    assert!(!game.allows("take Flagship"));
    assert_eq!(game.play("take Blob Wheel").hand(1), "Blob Wheel");
}

#[test]
fn unite_lets_a_card_of_two_factions_count_as_either_but_not_as_both() {
    let position = with_all("Trade Star, 2 Ram, Cutter");
    let game = completing("Unite", position, "play Trade Star, play Cutter, play Ram");
    assert_eq!((game.points(1), game.hand(1).as_str()), (50 + 4 + 5, "Viper, Ram"));
}
