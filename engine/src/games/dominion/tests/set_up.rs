//! Piles, kingdoms and openings.

use std::collections::BTreeMap;

use super::super::Dominion;
use super::super::settings::listed::RECOMMENDED;
use super::scenario::{dealt, seat};
use crate::{Game, Setup};

pub fn with(assignment: &str) -> Setup {
    Setup::default().set(assignment)
}

#[track_caller]
pub fn assert_refused(setup: Setup, words: &[&str]) {
    let message = setup.rules::<Dominion>().err().expect("it is accepted").to_string();
    assert!(words.iter().all(|word| message.contains(word)), "{message}");
}

#[test]
fn the_piles_depend_on_the_number_of_players() {
    let piles =
        ["Copper", "Silver", "Gold", "Estate", "Duchy", "Province", "Curse", "Gardens", "Witch"];
    for (players, sizes) in [
        (2, [46, 40, 30, 8, 8, 8, 10, 8, 10]),
        (3, [39, 40, 30, 12, 12, 12, 20, 12, 10]),
        (4, [32, 40, 30, 12, 12, 12, 30, 12, 10]),
    ] {
        let game = dealt(&with("kingdom=Gardens,Witch").players(players), "", 0);
        assert_eq!(piles.map(|pile| game.supply(pile)), sizes);
        for number in 1..=players {
            assert_eq!(game.owned(number), "7 Copper, 3 Estate");
            assert_eq!(game.view(1).draw_pile_size(seat(number)), 5);
        }
        assert_eq!((game.asked(), game.trash().as_str()), (1, ""));
    }
}

#[test]
fn a_kingdom_is_drawn_from_its_sets_and_has_colonies_as_often_as_it_has_prosperity() {
    let mut game = dealt(&Setup::default().set("sets=seaside,prosperity"), "", 0);
    let (mut names, mut with_colonies) = (std::collections::BTreeSet::new(), 0);
    for block in 0..1000 {
        let (colonies, platinums) = (game.redeal(block).supply("Colony"), game.supply("Platinum"));
        assert!(matches!((colonies, platinums, game.kingdom().len()), (0, 0, 10) | (8, 12, 10)));
        with_colonies += colonies / 8;
        names.extend(game.kingdom().into_iter().map(str::to_owned));
    }
    assert!(names.len() == 35 + 34 && names.contains("Wharf") && !names.contains("Smithy"));
    assert!((430..=556).contains(&with_colonies), "{with_colonies}");
    assert_eq!(dealt(&Setup::default().set("kingdom=Goons"), "", 0).supply("Colony"), 0);
    assert_eq!(dealt(&Setup::default().players(3).set("colonies=yes"), "", 0).supply("Colony"), 12);
}

#[test]
fn no_player_or_five_are_refused() {
    for players in [0, 5] {
        assert_refused(Setup::default().players(players), &["1 to 4 players"]);
    }
}

#[test]
fn a_random_kingdom_is_ten_of_the_thirty_two_each_as_likely_as_the_next() {
    const DEALS: u64 = 16_000;
    let (mut game, mut counts) = (dealt(&Setup::default(), "", 0), BTreeMap::new());
    for block in 0..DEALS {
        let kingdom = game.redeal(block).kingdom();
        assert_eq!(kingdom.len(), 10);
        kingdom.iter().for_each(|&card| *counts.entry(card.to_owned()).or_insert(0.0) += 1.0);
    }
    let (chance, deals) = (10.0_f64 / 32.0, DEALS as f64);
    let error = (deals * chance * (1.0 - chance)).sqrt();
    assert_eq!(counts.len(), 32);
    assert!(
        counts.values().all(|count| (count - deals * chance).abs() < 4.0 * error),
        "{counts:?}"
    );
}

#[test]
fn a_recommended_kingdom_has_its_ten_cards() {
    for (name, cards) in RECOMMENDED {
        let game = dealt(&with(&format!("kingdom={}", name.to_uppercase())), "", 0);
        let mut kingdom = game.kingdom();
        kingdom.sort_unstable();
        assert_eq!((kingdom.len(), kingdom.join(", ").as_str()), (10, cards));
    }
}

#[test]
fn listed_and_wanted_cards_are_in_every_deal_and_the_rest_vary() {
    let mut game = dealt(&with("kingdom=council_room, SPY"), "Witch, Gold", 0);
    let first = game.kingdom().join(", ");
    for block in 1..20 {
        let kingdom = game.redeal(block).kingdom();
        assert!(["Council Room", "Spy", "Witch"].iter().all(|card| kingdom.contains(card)));
        assert!(kingdom.len() == 10 && kingdom.join(", ") != first);
    }
}

#[test]
fn more_than_ten_cards_in_all_are_held_with_a_warning() {
    let setup = with("kingdom=Cellar,Chapel,Moat,Village,Smithy,Mine,Spy,Thief,Feast");
    let game = dealt(&setup, "Witch, Market", 0);
    assert_eq!(game.kingdom().len(), 11);
    assert!(game.game.warnings()[0].contains("11 cards instead of 10"));
    assert!(dealt(&setup, "Witch", 0).game.warnings().is_empty());
}

#[test]
fn a_kingdom_given_in_full_is_kept_and_says_what_a_bot_misses() {
    let game = dealt(&with("kingdom=first-game"), "Witch, Smithy", 0);
    assert_eq!((game.kingdom().len(), game.supply("Witch")), (10, 0));
    let lack = |name| {
        let wanted = crate::CardSet::of(game.game.cards().named(name).unwrap());
        Dominion::shortfall(&game.game.settings, &wanted)
    };
    assert_eq!(lack("Witch").unwrap(), "wants Witch, which this kingdom lacks");
    assert_eq!([lack("Smithy"), lack("Gold")], [None, None]);
}

#[test]
fn a_wrong_kingdom_is_refused_with_the_fix() {
    let eleven = "kingdom=Cellar,Chapel,Moat,Village,Smithy,Mine,Spy,Thief,Feast,Witch,Market";
    assert_refused(with(eleven), &["this lists 11", "leave out 1"]);
    assert_refused(with("kingdom=frist-game"), &["did you mean `first-game`?"]);
    assert_refused(with("kingdom=Smithy,Wich"), &["unknown card `Wich`", "`Witch`"]);
    assert_refused(with("kingdom=Smithy,smithy"), &["listed twice"]);
    assert_refused(with("kingdom=Gold"), &["no kingdom card"]);
}

#[test]
fn an_opening_can_be_forced_for_the_table_or_for_one_seat() {
    for (opening, first, second) in [("5/2", 5, 2), ("4/3", 4, 3), ("3/4", 3, 4), ("2/5", 2, 5)] {
        let mut game = dealt(&with(&format!("opening={opening}")).set("seat.2.opening=4/3"), "", 0);
        for block in 0..10 {
            let mut coins = vec![game.redeal(block).coins()];
            coins.extend((0..3).map(|_| game.play("pass").coins()));
            assert_eq!(coins, [first, 4, second, 3]);
        }
    }
}

#[test]
fn an_opening_that_cannot_be_dealt_is_refused() {
    assert_refused(with("opening=6/1"), &["unknown opening"]);
    assert_refused(with("opening=5/2").set("cards.copper.start=6"), &["forced opening needs"]);
}

#[test]
fn the_default_rules_file_changes_nothing() {
    let loaded = Setup::default().rules_file("rules.toml", Dominion::DEFAULT_RULES);
    let [given, default] = [&loaded, &Setup::default()].map(|setup| dealt(setup, "", 3));
    assert_eq!(format!("{:?}", given.game), format!("{:?}", default.game));
}
