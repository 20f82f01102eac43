//! Each card of the core set, played: alone, with an ally, and scrapped.

use super::super::{StarRealms, Timing};
use super::scenario::{Scenario, scenario};
use crate::deckbuilding::scenario::{Play, seat};
use crate::{Asking, Setup};

/// A card's name and kinds; its copies for sale, cost and defense; and what its primary, ally and
/// scrap abilities come to, with the questions that they ask.
#[rustfmt::skip]
const CARDS: [(&str, &str, [u32; 3], [&str; 3]); 49] = [
    ("Scout", "Ship", [0, 0, 0], ["1 trade", "", ""]),
    ("Viper", "Ship", [0, 0, 0], ["1 combat", "", ""]),
    ("Explorer", "Ship", [10, 2, 0], ["2 trade", "", "2 combat"]),
    ("Blob Fighter", "Blob Ship", [3, 1, 0], ["3 combat", "1 drawn", ""]),
    ("Battle Pod", "Blob Ship", [2, 2, 0], ["4 combat, scrap_row", "2 combat", ""]),
    ("Trade Pod", "Blob Ship", [3, 2, 0], ["3 trade", "2 combat", ""]),
    ("Blob Wheel", "Blob Base", [3, 3, 5], ["1 combat", "", "3 trade"]),
    ("Ram", "Blob Ship", [2, 3, 0], ["5 combat", "2 combat", "3 trade"]),
    ("Blob Destroyer", "Blob Ship", [2, 4, 0], ["6 combat", "destroy_base, scrap_row", ""]),
    ("The Hive", "Blob Base", [1, 5, 5], ["3 combat", "1 drawn", ""]),
    ("Battle Blob", "Blob Ship", [1, 6, 0], ["8 combat", "1 drawn", "4 combat"]),
    ("Blob Carrier", "Blob Ship", [1, 6, 0], ["7 combat", "free_ship", ""]),
    ("Mothership", "Blob Ship", [1, 7, 0], ["6 combat, 1 drawn", "1 drawn", ""]),
    ("Blob World", "Blob Base", [1, 8, 7], ["5 combat | 1 drawn", "", ""]),
    ("Federation Shuttle", "Federation Ship", [3, 1, 0], ["2 trade", "4 authority", ""]),
    ("Cutter", "Federation Ship", [3, 2, 0], ["2 trade, 4 authority", "4 combat", ""]),
    ("Embassy Yacht", "Federation Ship", [2, 3, 0], ["2 trade, 3 authority", "", ""]),
    ("Trading Post", "Federation Outpost", [2, 3, 4], ["1 authority | 1 trade", "", "3 combat"]),
    ("Barter World", "Federation Base", [2, 4, 4], ["2 authority | 2 trade", "", "5 combat"]),
    ("Freighter", "Federation Ship", [2, 4, 0], ["4 trade", "1 to top", ""]),
    ("Defense Center", "Federation Outpost", [1, 5, 5], ["3 authority | 2 combat", "2 combat", ""]),
    ("Trade Escort", "Federation Ship", [1, 5, 0], ["4 combat, 4 authority", "1 drawn", ""]),
    ("Flagship", "Federation Ship", [1, 6, 0], ["5 combat, 1 drawn", "5 authority", ""]),
    ("Port of Call", "Federation Outpost", [1, 6, 6], ["3 trade", "", "1 drawn, destroy_base"]),
    ("Central Office", "Federation Base", [1, 7, 6], ["2 trade, 1 to top", "1 drawn", ""]),
    ("Command Ship", "Federation Ship", [1, 8, 0], ["5 combat, 4 authority, 2 drawn", "destroy_base", ""]),
    ("Trade Bot", "Cult Ship", [3, 1, 0], ["1 trade, scrap_own", "2 combat", ""]),
    ("Missile Bot", "Cult Ship", [3, 2, 0], ["2 combat, scrap_own", "2 combat", ""]),
    ("Battle Station", "Cult Outpost", [2, 3, 5], ["", "", "5 combat"]),
    ("Supply Bot", "Cult Ship", [3, 3, 0], ["2 trade, scrap_own", "2 combat", ""]),
    ("Patrol Mech", "Cult Ship", [2, 4, 0], ["3 trade | 5 combat", "scrap_own", ""]),
    ("Stealth Needle", "Cult Ship", [1, 4, 0], ["", "", ""]),
    ("Battle Mech", "Cult Ship", [1, 5, 0], ["4 combat, scrap_own", "1 drawn", ""]),
    ("Mech World", "Cult Outpost", [1, 5, 6], ["", "", ""]),
    ("Junkyard", "Cult Outpost", [1, 6, 5], ["scrap_own", "", ""]),
    ("Missile Mech", "Cult Ship", [1, 6, 0], ["6 combat, destroy_base", "1 drawn", ""]),
    ("Machine Base", "Cult Outpost", [1, 7, 6], ["1 drawn, must_scrap", "", ""]),
    ("Brain World", "Cult Outpost", [1, 8, 6], ["2 drawn, scrap_own, scrap_own", "", ""]),
    ("Imperial Fighter", "Empire Ship", [3, 1, 0], ["2 combat, 1 due", "2 combat", ""]),
    ("Corvette", "Empire Ship", [2, 2, 0], ["1 combat, 1 drawn", "2 combat", ""]),
    ("Imperial Frigate", "Empire Ship", [3, 3, 0], ["4 combat, 1 due", "2 combat", "1 drawn"]),
    ("Survey Ship", "Empire Ship", [3, 3, 0], ["1 trade, 1 drawn", "", "1 due"]),
    ("Recycling Station", "Empire Outpost", [2, 4, 4], ["1 trade | 2 drawn, cycle, cycle", "", ""]),
    ("Space Station", "Empire Outpost", [2, 4, 4], ["2 combat", "2 combat", "4 trade"]),
    ("War World", "Empire Outpost", [1, 5, 4], ["3 combat", "4 combat", ""]),
    ("Battlecruiser", "Empire Ship", [1, 6, 0], ["5 combat, 1 drawn", "1 due", "1 drawn, destroy_base"]),
    ("Royal Redoubt", "Empire Outpost", [1, 6, 6], ["3 combat", "1 due", ""]),
    ("Dreadnaught", "Empire Ship", [1, 7, 0], ["7 combat, 1 drawn", "", "5 combat"]),
    ("Fleet HQ", "Empire Base", [1, 8, 8], ["", "", ""]),
];

fn amounts(game: &Play<StarRealms>) -> [(u32, &'static str); 6] {
    let view = game.view(1);
    [
        (view.trade(), "trade"),
        (view.combat(), "combat"),
        (game.points(1) as u32, "authority"),
        (
            20 - view.possessions(seat(1)).top_of_draw_pile().filter(|c| c.index() == 1).count()
                as u32,
            "drawn",
        ),
        (view.discards_due(seat(2)), "due"),
        (view.ships_to_top(), "to top"),
    ]
}

/// What comes of making `moves` where they are legal, and of taking one side of any choice and the
/// first answer to every other question.
fn outcome(game: &mut Play<StarRealms>, moves: &[String], side: usize) -> (String, bool) {
    let (before, mut asked, mut had_choice) = (amounts(game), Vec::new(), false);
    for words in moves {
        if game.allows(words) {
            game.play(words);
        }
        while game.decision() != "main" {
            let is_choice = game.decision() == "or";
            had_choice |= is_choice;
            asked.extend((!is_choice).then(|| game.decision().to_owned()));
            let answer = game.moves("").swap_remove(if is_choice { side } else { 0 });
            game.play(&answer);
        }
    }
    let changes = amounts(game).into_iter().zip(before).filter(|(now, then)| now != then);
    let changes = changes.map(|((now, what), (then, _))| format!("{} {what}", now - then));
    (Vec::from_iter(changes.chain(asked)).join(", "), had_choice)
}

fn outcomes(position: &Scenario, name: &str, side: usize) -> [(String, bool); 3] {
    let mut game = position.clone().start();
    let primary = [format!("play {name}"), format!("use {name}")];
    let ally = ["play Mech World".to_owned(), format!("ally {name}")];
    let scrap = [format!("scrap {name}")];
    [&primary[..], &ally, &scrap].map(|moves| outcome(&mut game, moves, side))
}

#[test]
fn each_card_does_what_it_says() {
    for (name, _, _, expected) in CARDS {
        let hand = format!("{name}, Mech World, 3 Scout");
        let position = scenario().hand(&hand).deck("20 Viper").seat(2).bases("The Hive");
        let sides = outcomes(&position, name, 0).into_iter().zip(outcomes(&position, name, 1));
        let found = sides.map(|((first, is_choice), (second, _))| match is_choice {
            true => format!("{first} | {second}"),
            false => first,
        });
        assert_eq!(Vec::from_iter(found), expected, "{name}");
    }
}

#[test]
fn each_card_has_its_kinds_and_numbers() {
    let game = Play::<StarRealms>::dealt(&Setup::default(), Asking::Everything, 0);
    let cards = game.game.cards();
    assert_eq!(cards.catalogue.names(cards.catalogue.all().iter()), CARDS.map(|card| card.0));
    for (name, kinds, numbers, abilities) in CARDS {
        let card = cards.named(name).unwrap();
        let copies = game.state.stock.cards().filter(|&other| other == card).count();
        assert_eq!([copies as u32, cards.cost(card), cards.defense(card)], numbers, "{name}");
        assert!(kinds.split(' ').all(|kind| cards.of_kind(kind).contains(card)), "{name}");
        assert_eq!(cards.of_kind("Outpost").contains(card), kinds.ends_with("Outpost"));
        assert_eq!(cards.text(card, Timing::Scrap).is_empty(), abilities[2].is_empty());
    }
}
