//! What a seat knows, and that being asked gives nothing away.

use serde_json::{Value, json};

use super::expect::{among, holding};
use super::scenario::{Play, scenario, seat};
use crate::{Game, Rng};

fn known(game: &Play, number: usize) -> Value {
    serde_json::to_value(game.view(number)).unwrap()
}

/// Some worlds that fit what a seat knows.
fn samples(game: &Play, number: usize) -> Vec<Play> {
    let sample = |seed| {
        let mut world = game.clone();
        world.state = game.game.sample(&game.view(number), &mut Rng::new(seed));
        world
    };
    (0..40).map(sample).collect()
}

#[test]
fn an_opponents_hand_cannot_be_told_from_their_deck() {
    let [rich, poor] = [("Gold", "Estate"), ("Estate", "Gold")]
        .map(|(hand, deck)| scenario().seat(2).hand(hand).shuffled_deck(deck).start());
    assert_eq!(known(&rich, 1), known(&poor, 1));
    assert_ne!(known(&rich, 2), known(&poor, 2));
    let hands: Vec<String> = samples(&rich, 1).iter().map(|world| world.hand(2)).collect();
    assert!(hands.contains(&"Gold".into()) && hands.contains(&"Estate".into()));
}

#[test]
fn a_sample_does_not_know_the_next_draw() {
    let game = scenario().hand("Village").shuffled_deck("Gold, Estate").start();
    let drawn: Vec<String> =
        samples(&game, 1).iter_mut().map(|world| world.play("play Village").hand(1)).collect();
    assert!(drawn.contains(&"Gold".into()) && drawn.contains(&"Estate".into()));
}

#[test]
fn drawn_cards_are_seen_by_their_owner_alone() {
    let mut game = scenario().hand("Moat").deck("Duchy, Estate").start();
    game.play("play Moat");
    assert!(game.saw(1, "1 draws Duchy, Estate") && game.saw(2, "1 draws a card ×2"));
}

#[test]
fn a_card_shown_going_on_a_deck_stays_known_to_all() {
    let game = scenario().hand("Bureaucrat").seat(2).hand("Duchy, Gold").shuffled_deck("5 Copper");
    let mut game = game.start();
    game.play("play Bureaucrat");
    assert_eq!(known(&game, 1)["players"][1]["top_of_draw_pile"], json!(["Duchy"]));
    assert!(samples(&game, 1).iter().all(|world| world.top(2) == ["Duchy"]));
}

#[test]
fn a_card_put_on_a_deck_in_secret_is_known_to_its_owner_alone() {
    let mut game = scenario().hand("Artisan, Duchy").shuffled_deck("5 Estate").start();
    game.play("play Artisan, gain Market, topdeck Duchy");
    assert!(game.saw(2, "1 puts a card on the deck"));
    assert_eq!(known(&game, 2)["players"][0]["top_of_draw_pile"], json!([null]));
    assert!(samples(&game, 1).iter().all(|world| world.top(1) == ["Duchy"]));
    assert!(samples(&game, 2).iter().any(|world| world.top(1) != ["Duchy"]));
}

#[test]
fn only_sentrys_owner_sees_what_it_looks_at() {
    let mut game = scenario().hand("Sentry").deck("Gold, Curse, Silver").start();
    game.play("play Sentry");
    assert_eq!(known(&game, 1)["aside"], json!({ "Curse": 1, "Silver": 1 }));
    assert_eq!([&known(&game, 2)["aside"], &known(&game, 2)["options"]], [&json!({}), &json!([])]);
    assert!(game.saw(2, "1 looks at a card ×2"));
}

#[test]
fn of_cards_discarded_at_once_the_others_see_the_number_and_the_last() {
    let mut game = scenario().hand("Militia").seat(2).hand("Curse, Duchy, 3 Gold").start();
    let top = |game: &Play| {
        game.view(1).top_of_discard_pile(seat(2)).map(|c| game.game.cards().name(c).to_owned())
    };
    assert_eq!(top(game.play("play Militia, discard Curse")), None);
    assert_eq!(top(game.play("discard Duchy")).unwrap(), "Duchy");
    assert!(game.saw(1, "2 discards a card ×2"));
}

#[test]
fn a_tournament_skips_a_question_with_one_answer() {
    let mut game = scenario().hand("Witch, Village").seat(2).hand("Copper").start();
    assert_eq!((game.play("play Witch").asked(), game.decision()), (1, "buy"));
}

#[test]
fn with_everything_asked_a_hand_without_a_moat_is_asked_too() {
    for (hand, is_routine) in [("Copper", true), ("Moat", false)] {
        let mut game = scenario().asking_everything().hand("Witch").seat(2).hand(hand).start();
        assert_eq!((game.play("play Witch").asked(), game.decision()), (2, "react"));
        assert_eq!(game.game.routine_move(&game.view(2)).is_some(), is_routine);
    }
}

#[test]
fn with_everything_asked_a_hand_without_actions_has_an_action_phase() {
    let mut game = scenario().asking_everything().hand("Gold").start();
    assert_eq!((game.decision(), game.moves()), ("play", vec!["pass".into()]));
    assert_eq!((game.play("pass").decision(), game.coins()), ("buy", 3));
}

#[test]
fn with_everything_asked_library_asks_about_every_card_that_it_draws() {
    let mut game = scenario().asking_everything().hand("Library").deck("Gold").start();
    assert_eq!(
        (game.play("play Library").decision(), game.moves()),
        ("set_aside", vec!["pass".into()])
    );
}

#[test]
fn what_an_opponent_played_or_gained_is_known_to_be_in_their_discards_until_they_shuffle() {
    let game = scenario().hand("Moat, Gold, Duchy").shuffled_deck("4 Copper, 3 Estate, 2 Curse");
    let mut game = game.seat(2).hand("Militia").start();
    game.play("play Moat, buy Silver");
    let discards = known(&game, 2)["players"][0]["known_discards"].clone();
    assert!(
        ["Moat", "Gold", "Silver"].iter().all(|card| discards[card] == 1)
            && discards["Duchy"].is_null()
    );
    let holds_them =
        |world: &Play| ["Moat", "Gold", "Silver"].iter().all(|it| world.discards(1).contains(it));
    assert!(samples(&game, 2).iter().all(holds_them));
    assert!(samples(&game, 2).iter().any(|world| !world.discards(1).contains("Duchy")));
}

#[test]
fn a_card_put_deep_in_the_deck_gives_away_none_above_it() {
    let game = scenario()
        .hand("Secret Passage, Gold")
        .deck("2 Estate")
        .shuffled_deck("Curse, Duchy, Silver");
    let mut game = game.start();
    game.play("play Secret Passage, topdeck Gold, choose 3");
    assert_eq!(known(&game, 1)["players"][0]["top_of_draw_pile"], json!([null, null, "Gold"]));
    let tops: Vec<String> = samples(&game, 1).iter().map(|world| world.top(1).join(", ")).collect();
    assert!(tops.iter().all(|top| top.split(", ").nth(2) == Some("Gold")));
    assert!(
        ["Curse", "Duchy", "Silver"]
            .iter()
            .all(|card| tops.iter().any(|top| top.starts_with(card)))
    );
}

#[test]
fn a_card_passed_between_two_others_stays_unknown() {
    let [with_gold, with_curse] = ["Gold", "Curse"].map(|card| {
        let game = scenario().players(3).hand("Masquerade, Estate").seat(2).hand("Gold, Curse");
        let mut game = game.seat(3).hand("Duchy").start();
        game.play(&format!("play Masquerade, give {card}"));
        game
    });
    assert_eq!(known(&with_gold, 1), known(&with_curse, 1));
    assert_eq!(with_gold.seen_by(1), with_curse.seen_by(1));
    assert_ne!(known(&with_gold, 3), known(&with_curse, 3));
}

#[test]
fn being_asked_about_a_discard_does_not_show_that_it_was_a_tunnel() {
    for (discard, is_routine) in [("Duchy", true), ("Tunnel", false)] {
        let mut game = scenario().asking_everything().hand("Oasis, Tunnel, Duchy").start();
        assert_eq!(game.play(&format!("play Oasis, discard {discard}")).decision(), "react");
        assert_eq!(game.game.routine_move(&game.view(1)).is_some(), is_routine);
    }
}

#[test]
fn a_possessor_sees_the_steered_players_cards_and_nobody_else_does() {
    let mut game = among(3, "Possession").seat(2).hand("Smithy").deck("8 Curse").start();
    game.play("play Possession, pass");
    assert_eq!(known(&game, 1)["hand"], known(&game, 2)["hand"]);
    game.play("play Smithy, pass");
    for line in ["2 draws Curse ×3", "2 draws Curse ×5"] {
        assert!(game.saw(1, line) && !game.saw(3, line), "{:?}", game.seen_by(1));
    }
    assert_eq!(known(&game, 1)["hand"][0], "Estate");
}

#[test]
fn the_tavern_mat_is_public_and_of_what_is_set_aside_only_the_number() {
    let mats = |hand, moves| {
        let mut game = holding(hand).start();
        known(game.play(moves), 2)["players"][0]["mats"].to_string()
    };
    assert_eq!(mats("Guide", "play Guide"), r#"{"tavern":{"Guide":1}}"#);
    assert_eq!(mats("Gear", "play Gear, set aside Estate, pass"), r#"{"aside":{"?":1}}"#);
    assert_eq!(mats("Church, Gold", "play Church, set aside Gold"), r#"{"aside":{"?":1}}"#);
    assert_eq!(mats("Archive", "play Archive"), r#"{"aside":{"?":2}}"#);
}
