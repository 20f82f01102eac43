//! Each ship, base, hero and gambit of the expansions, played: alone, with allies, and scrapped.

use super::super::cards::CardsExt;
use super::super::event::Deed;
use super::super::{StarRealms, Timing};
use super::scenario::{Scenario, scenario};
use crate::deckbuilding::scenario::{Play, seat};
use crate::deckbuilding::{Catalogued, Draw};
use crate::{Asking, Setup};

const CARDS: &str = include_str!("expansions.txt");

/// The cells of each card's line, after its set.
fn lines() -> impl Iterator<Item = (&'static str, Vec<&'static str>)> {
    CARDS.split("\n[").skip(1).flat_map(|part| {
        let (set, cards) = part.split_once("]\n").unwrap();
        cards.lines().map(move |line| (set, line.split('|').map(str::trim).collect()))
    })
}

fn amounts(game: &Play<StarRealms>) -> [(u32, &'static str); 6] {
    let view = game.view(1);
    let drawn = game.events.iter().filter(|it| matches!(it.deed, Deed::Draw(Draw::Card(_))));
    [
        (view.trade() + game.state.turn.trade_spent, "trade"),
        (view.combat(), "combat"),
        (game.points(1) as u32, "authority"),
        (drawn.count() as u32, "drawn"),
        (view.discards_due(seat(2)), "due"),
        (view.ships_to_top(), "to top"),
    ]
}

/// What comes of making `moves` where they are legal, and of taking one side of any choice and the
/// first answer to every other question.
fn outcome(game: &mut Play<StarRealms>, moves: &[String], side: usize) -> (String, bool) {
    let (before, mut asked, mut had_choice) = (amounts(game), Vec::new(), false);
    let mut make = |game: &mut Play<StarRealms>, words: &str, question: &str| {
        let told = game.events.len();
        asked.extend(["main", "or"].iter().all(|it| *it != question).then(|| question.to_owned()));
        game.play(words);
        asked.extend(game.events[told..].iter().filter_map(|event| match event.deed {
            Deed::Right(_) => Some("right".to_owned()),
            Deed::GainAlly(it) => {
                Some(format!("{} ally", game.game.cards().faction_names(it).next()?))
            }
            _ => None,
        }));
    };
    for words in moves {
        if game.moves("").contains(words) {
            make(game, words, "main");
        }
        while game.decision() != "main" {
            let question = game.decision();
            had_choice |= question == "or";
            let answer = game.moves("").swap_remove(if question == "or" { side } else { 0 });
            make(game, &answer, question);
        }
    }
    let changes = amounts(game).into_iter().zip(before).filter(|(now, then)| now != then);
    let changes = changes.map(|((now, what), (then, _))| format!("{} {what}", now - then));
    let asked = asked.chunk_by(|a, b| a == b).map(|run| match run.len() {
        1 => run[0].clone(),
        times => format!("{} ×{times}", run[0]),
    });
    (Vec::from_iter(changes.chain(asked)).join(", "), had_choice)
}

/// Each ally ability gets one more ally that does nothing: of the first faction, of the second, and of the first again.
fn outcomes(
    position: &Scenario,
    name: &str,
    factions: &[&str],
    side: usize,
) -> Vec<(String, bool)> {
    let mut game = position.clone().start();
    let with = |verbs: &[&str]| Vec::from_iter(verbs.iter().map(|verb| format!("{verb} {name}")));
    let is_hero = game.allows(&format!("buy {name}")) && !game.allows(&format!("play {name}"));
    let primary = with(if is_hero { &["buy"] } else { &["play", "reveal", "use"] });
    let mut all = vec![outcome(&mut game, &primary, side)];
    for (place, verb) in [(0, "ally"), (1, "second ally"), (0, "double ally")] {
        let envoy = factions.get(place).map(|faction| format!("{faction} Envoy"));
        envoy.iter().for_each(|envoy| game.conjure(envoy));
        let moves = [Vec::from_iter(envoy.map(|it| format!("play {it}"))), with(&[verb])].concat();
        all.push(outcome(&mut game, &moves, side));
    }
    all.push(outcome(&mut game, &with(&["scrap"]), side));
    all
}

fn position(set: &str, name: &str, kinds: &[&str]) -> Scenario {
    let (kind, factions) = kinds.split_last().unwrap();
    let mut position =
        scenario().set(&format!("sets=core,{set}")).set("gambits=0").discards("Blob Wheel, Cutter");
    let mut hand = vec!["3 Scout".to_owned()];
    for faction in factions {
        let envoy = format!("cards.{faction} Envoy={{type='Ship',cost=9,faction='{faction}'}}");
        position = position.set(&envoy);
    }
    match *kind {
        "Hero" => {
            let row = format!("Trade Pod, Blob Wheel, Cutter, Flagship, {name}");
            position = position.market(&row, "20 Ram").set("position.trade=9");
        }
        "Gambit" => position = position.face_down(name),
        _ => hand.push(name.to_owned()),
    }
    position.hand(&hand.join(", ")).deck("20 Viper").seat(2).bases("The Hive")
}

#[test]
fn each_card_does_what_it_says() {
    let mut wrong = Vec::new();
    for (set, cells) in lines() {
        let (name, kinds) = (cells[0], Vec::from_iter(cells[1].split(' ')));
        let (position, factions) = (position(set, name, &kinds), &kinds[..kinds.len() - 1]);
        let first = outcomes(&position, name, factions, 0);
        let has_choice = first.iter().any(|it| it.1);
        let second =
            if has_choice { outcomes(&position, name, factions, 1) } else { first.clone() };
        let is_split = cells[3].contains(&format!("{}:", kinds[0]));
        let labels = if is_split { [factions[0], factions[1]] } else { ["ally", "second ally"] };
        let labels = ["", labels[0], labels[1], "double", "scrap"];
        let found =
            first.into_iter().zip(second).zip(labels).filter_map(|((first, second), label)| {
                let second = if second.0.is_empty() { "nothing" } else { &second.0 };
                let text = if first.1 { format!("{} or {second}", first.0) } else { first.0 };
                let labelled =
                    if label.is_empty() { text.clone() } else { format!("{label}: {text}") };
                (!text.is_empty()).then_some(labelled)
            });
        let found = Vec::from_iter(found).join("; ");
        wrong.extend((found != cells[3]).then(|| format!("{name}: {found}\n  not {}", cells[3])));
    }
    assert!(wrong.is_empty(), "{}", wrong.join("\n"));
}

#[test]
fn each_card_has_its_kinds_and_numbers() {
    let game = Play::<StarRealms>::dealt(&Setup::default().set("sets=all"), Asking::Everything, 0);
    let cards = game.game.cards();
    for (_, cells) in lines() {
        let card = cards.named(cells[0]).unwrap();
        let all = game.state.stock.cards().chain(cards.gambits.iter().copied());
        let copies = all.filter(|&other| other == card).count();
        let numbers = format!("{copies} {} {}", cards.cost(card), cards.defense(card));
        assert_eq!([cards.kind_in_words(card), numbers], cells[1..3], "{}", cells[0]);
        assert_eq!(cards.text(card, Timing::Scrap).is_empty(), !cells[3].contains("scrap:"));
    }
    let new = cards.catalogue().every().iter().filter(|&card| !cards.is_core(card)).count();
    assert_eq!((lines().count(), new), (154, 154 + 8 + 12));
}

#[test]
fn each_set_has_its_copies_and_its_sum_of_costs() {
    for (set, expected) in [
        ("colony-wars", (80, 272)),
        ("frontiers", (80, 282)),
        ("crisis", (48, 40 + 42 + 16)),
        ("united", (36, 44 + 46 + 48)),
        ("promo-1", (15, 61)),
    ] {
        let rules = Setup::default().set(&format!("sets={set}")).rules::<StarRealms>().unwrap();
        let (cards, deck) = (rules.settings().cards(), &rules.settings().wares.deck);
        assert_eq!((deck.len(), deck.iter().map(|&it| cards.cost(it)).sum()), expected, "{set}");
    }
}
