//! What users can set, and what is refused.

use super::super::Duel;
use super::scenario::dealt;
use crate::Asking::Everything;
use crate::Presentation;
use crate::deckbuilding::scenario::{refusal, seat};
use crate::{Game, Setup};

#[test]
fn each_player_has_a_deck_a_hand_size_a_health_and_a_name() {
    let settings =
        ["seat.2.deck=9 Knight", "seat.2.hand_size=7", "seat.2.health=9", "seat.2.name=Ada"];
    let game = dealt(&settings, Everything, 0);
    assert_eq!((game.hand(1).as_str(), game.points(1)), ("3 Serf, 2 Squire", 30));
    assert_eq!((game.hand(2).as_str(), game.points(2)), ("7 Knight", 9));
    assert_eq!([1, 2].map(|number| game.game.seat_name(seat(number))), [None, Some("Ada")]);
}

#[test]
fn a_card_can_be_changed_and_renamed_and_keeps_its_old_name_too() {
    let settings = ["cards.levy={name='Militia',cost=3,attack=9,money=4}", "deck=Levy"];
    let mut game = dealt(&settings, Everything, 0);
    assert_eq!(game.play("play Militia, buy Militia").money_and_attack(), (1, 9));
}

#[test]
fn a_new_card_joins_the_central_deck_by_its_copies() {
    let game = dealt(&["cards.Dragon={cost=9,attack=12,copies=4}"], Everything, 0);
    assert_eq!(game.view(1).market().deck_size(), 36 + 4 - 5);
}

#[test]
fn a_list_of_cards_reads_alike_in_every_form() {
    for deck in ["2 Serf, Thug", "Serf,serf , 1 THUG,", "['2x Serf', 'Thug']", "{Serf=2, Thug=1}"] {
        assert_eq!(dealt(&[&format!("deck={deck}")], Everything, 0).hand(1), "2 Serf, Thug");
    }
}

#[test]
fn the_supplements_may_be_several_piles() {
    let settings = ["supplements=Thief, 2 Baker", "central_deck=9 Knight", "row_size=2"];
    let mut game = dealt(&settings, Everything, 0);
    assert_eq!(game.play("play all").moves("buy"), ["buy Baker", "buy Thief"]);
    assert_eq!(game.play("buy Thief").moves("buy"), ["buy Baker"]);
    assert_eq!(game.row(), ["Knight", "Knight"]);
}

#[test]
fn settings_that_cannot_make_a_game_are_refused_by_name() {
    for (setting, cause) in [
        ("deck=", "`deck` is empty"),
        ("seat.2.deck=0 Serf", "`deck` is empty"),
        ("central_deck=[]", "`central_deck` is empty"),
        ("hand_size=0", "hand_size=0"),
        ("health=0", "health=0"),
        ("row_size=17", "from 1 to 16"),
        ("deck=211 Serf", "could own 257 cards"),
        ("supplements=99999999999999999999999 Levy", "at most 256 cards"),
        ("deck=8 Serff", "did you mean `Serf`?"),
        ("cards.Archr.attack=4", "did you mean `Archer`?"),
        ("cards.Archer.name=Knight", "another card is called `Knight`"),
        ("cards.all.cost=1", "cannot be called `all`"),
        ("cards.Archer.money=-1", "from 0 to 1000"),
        ("name=a;b", "holds a `;`"),
        ("cleanup=bin", "`discard` or `deck`"),
    ] {
        let message = refusal::<Duel>(&[setting]);
        assert!(message.contains(cause), "{setting}: {message}");
    }
}

#[test]
fn the_most_cards_that_are_allowed_can_all_be_owned() {
    let settings =
        ["deck=55 Merchant", "hand_size=55", "central_deck=Catapult", "supplements=200 Thief"];
    let mut game = dealt(&settings, Everything, 0);
    game.play("play all").play(&["buy Thief"; 200].join(", ")).play("buy Catapult, end turn");
    assert_eq!(game.view(1).possessions(seat(1)).deck_size(), 256);
    game.state.player(seat(1)).cards.check_totals(std::iter::empty());
}

#[test]
fn no_attack_anywhere_and_an_unused_card_are_warned_of() {
    let warnings = |settings: &[&str]| dealt(settings, Everything, 0).game.warnings();
    assert_eq!(warnings(&[]), [""; 0]);
    let peaceful = warnings(&["deck=9 Serf", "central_deck=30 Baker", "supplements="]);
    assert!(peaceful.len() == 1 && peaceful[0].starts_with("no card has attack"));
    assert!(warnings(&["cards.Dragon.cost=9"])[0].contains("custom Dragon"));
}

#[test]
fn the_default_rules_load_as_a_file_of_the_users() {
    let setup = Setup::default().rules_file("copy.toml", Duel::DEFAULT_RULES);
    assert_eq!(setup.rules::<Duel>().unwrap().settings().wares.deck.len(), 36);
}
