//! Changed cards, and cards that a rules file adds.

use super::super::Dominion;
use super::scenario::{Scenario, dealt, scenario};
use crate::{Asking, CardSet, Fault, Game, Setup};

fn action(effects: &str) -> String {
    format!("[cards.Novelty]\ncost = 3\ntypes = [\"Action\"]\neffects = {effects}")
}

fn with_action(effects: &str) -> Scenario {
    scenario().rules(&action(effects))
}

#[track_caller]
fn assert_refused(rules: &str, words: &[&str]) {
    let refusal = Setup::default().rules_file("mine.toml", rules).rules::<Dominion>().err();
    let message = refusal.expect("it is accepted").to_string();
    assert!(words.iter().all(|word| message.contains(word)), "{message}");
}

#[test]
fn a_changed_cost_holds_for_buying_and_for_gaining() {
    let dearer = scenario().set("cards.smithy.cost=5");
    assert!(!dearer.clone().hand("4 Copper").start().allows("buy Smithy"));
    assert!(dearer.clone().hand("5 Copper").start().allows("buy Smithy"));
    assert!(!dearer.hand("Workshop").start().play("play Workshop").allows("gain Smithy"));
}

#[test]
fn a_change_leaves_the_cards_other_keys_as_printed() {
    let game =
        scenario().set("cards.Smithy.effects=cards 1, coins 2").hand("Smithy").deck("3 Estate");
    let mut game = game.start();
    game.play("play Smithy");
    assert_eq!(
        (game.hand(1).as_str(), game.coins(), game.allows("buy Smithy")),
        ("Estate", 2, false)
    );
}

#[test]
fn a_custom_card_is_in_every_kingdom_that_is_not_given_in_full() {
    let setup = Setup::default().rules_file("mine.toml", &action("[]"));
    let mut game = dealt(&setup, "", 0);
    assert!(
        (0..20)
            .all(|block| game.redeal(block).supply("Novelty") == 10 && game.kingdom().len() == 10)
    );
    let game = dealt(&setup.set("kingdom=first-game"), "", 0);
    assert!(game.supply("Novelty") == 0 && game.game.warnings()[0].contains("custom Novelty"));
}

#[test]
fn a_custom_attack_is_blocked_by_a_custom_reaction() {
    let rules = r#"
        cards.Raider = { cost = 4, types = ["Action", "Attack"], effects = ["others discard 1", "others gain Copper to deck"] }
        cards.Wall = { cost = 4, types = ["Victory", "Reaction"], points = 2 }"#;
    let game = scenario().players(3).rules(rules).hand("Raider").seat(2).hand("Wall");
    let mut game = game.seat(3).hand("Gold").start();
    game.play("play Raider, reveal Wall");
    assert_eq!([game.owned(2), game.discards(3), game.deck(3)], ["Wall", "Gold", "Copper"]);
    assert_eq!((game.points(2), game.supply("Wall")), (2, 12));
}

#[test]
fn a_custom_treasure_can_give_buys_and_points() {
    let rules = r#"cards.Hoard = { cost = 6, types = ["Treasure", "Victory"], points = 2, effects = ["coins 2", "buys 1"] }"#;
    let game = scenario().rules(rules).hand("2 Hoard").start();
    assert_eq!((game.counters(), game.points(1)), ((1, 3, 4), 4));
}

#[test]
fn a_custom_basic_card_can_end_the_game() {
    let rules = r#"cards.Realm = { cost = 11, types = ["Victory"], points = 10, basic = true, ends_game = true }"#;
    let mut game = scenario().rules(rules).supply("Realm", 1).hand("4 Gold").start();
    assert_eq!(game.play("buy Realm").outcome(), Some(("provinces", vec![1])));
}

#[test]
fn a_card_that_returns_to_the_hand_can_be_played_while_actions_last() {
    let mut game = with_action(r#"["coins 1", "return_self"]"#).hand("Village, Novelty").start();
    game.play("play Village, play Novelty, play Novelty");
    assert_eq!((game.decision(), game.coins(), game.hand(1).as_str()), ("buy", 2, "Novelty"));
}

#[test]
fn a_card_that_plainly_loops_is_refused_before_any_game() {
    assert_refused(
        &action(r#"["actions 1", "return_self"]"#),
        &["Novelty loops", "mine.toml:1", "take out"],
    );
}

#[test]
fn a_loop_that_shows_only_in_play_stops_the_run_and_names_the_card() {
    let effects = r#"["actions 1", "coins 100", "trash_self", "gain_trashed", "cards 1"]"#;
    let mut game = with_action(effects).hand("Novelty").start();
    let fault = loop {
        match game.try_move("play Novelty") {
            Ok(()) => game.play("gain Novelty"),
            Err(fault) => break fault,
        };
    };
    assert!(matches!(&fault, Fault::Fatal(cause) if cause.contains("loop: Novelty")), "{fault}");
    assert_eq!(game.coins(), 1_000_000);
}

#[test]
fn cards_nested_too_deeply_stop_the_run() {
    let mut game = scenario().set("cards.Vassal.pile=100").hand("Vassal").deck("80 Vassal").start();
    let fault = (0..80).find_map(|_| game.try_move("play Vassal").err()).unwrap();
    assert!(fault.to_string().contains("Vassal is nested over 64"), "{fault}");
}

#[test]
fn a_number_that_could_overflow_a_counter_is_refused() {
    assert_refused(&action(r#"["coins 4000000000"]"#), &["from 0 to 100", "mine.toml:4:19"]);
    assert_refused(&action(&format!("{:?}", ["coins 100"; 17])), &["at most 16 effects"]);
    assert_refused("cards.Estate.points = 40000", &["from -100 to 100"]);
    assert_refused("cards.Gold.cost = 256", &["from 0 to 63"]);
    assert_refused("cards.Gold.pile = 70000", &["from 1 to 500"]);
}

#[test]
fn the_largest_numbers_allowed_do_not_wrap() {
    let game = with_action(&format!("{:?}", ["coins 100"; 16]));
    let game = game
        .set("cards.Throne Room.effects=play_from_hand 100")
        .set("cards.Gold.effects=coins 100");
    let mut game = game.hand("Throne Room, Novelty, 250 Gold").start();
    assert_eq!(game.play("play Throne Room, play Novelty").coins(), 185_000);
    assert!(game.allows("buy Province"));
}

#[test]
fn a_supply_that_no_deck_could_hold_is_refused() {
    let setup = Setup::default().set("cards.Gold.pile=500").set("cards.Silver.pile=500");
    let rules = setup.rules::<Dominion>().unwrap();
    let refusal = Dominion::new(rules.settings(), &[&CardSet::NONE], Asking::RealChoices);
    assert!(refusal.unwrap_err().to_string().contains("past the limit of 1024"));
}

#[test]
fn a_mistake_in_a_card_is_shown_with_its_fix() {
    assert_refused("cards.Smithie.cost = 5", &["unknown card `Smithie`", "did you mean `Smithy`?"]);
    assert_refused("cards.Smithy.cots = 5", &["did you mean `cost`?"]);
    assert_refused("cards.Smithy.types = ['Acton']", &["did you mean `Action`?"]);
    assert_refused(&action(r#"["card 2"]"#), &["unknown effect `card`", "`cards`"]);
    assert_refused(&action(r#"["gain Silvre"]"#), &["did you mean `Silver`?"]);
    assert_refused(&action(r#"["gain Silver to moon"]"#), &["`hand` or `deck`"]);
    assert_refused(&action(r#"["others coins 2"]"#), &["leave out `others`"]);
    assert_refused(
        &action(r#"["gain Cobbler"]"#),
        &["does not have the set of Cobbler (Nocturne)"],
    );
    assert_refused(&action(r#"["choose (cards 1 | coins 1"]"#), &["expected `)`"]);
    assert_refused(&action(r#"["others others cards 1"]"#), &["cannot hold another"]);
    assert_refused(&action(r#"["discard 1 from supply"]"#), &["only `gain` takes from the supply"]);
    assert_refused("cards.Gold.abilities = ['on gains Silver: cards 1']", &["`on gains this`"]);
    assert_refused("cards.Gold.scores = 'hand'", &["only on the types and names"]);
    assert_refused("cards.Duchy.effects = ['cards 1']", &["never played"]);
    assert_refused("cards.any = { cost = 1, types = ['Action'] }", &["cannot be called `any`"]);
    let many = (0..26).map(|n| format!("cards.C{n} = {{ cost = 1, types = ['Victory'] }}\n"));
    assert_refused(&many.collect::<String>(), &["room for 25 custom cards"]);
}
