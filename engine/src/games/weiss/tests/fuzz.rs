//! Damaged ability text, notation, deck lists and card databases. What is accepted is played.

use std::path::Path;
use std::sync::Arc;

use winrate_fuzz::{Fuzzer, accepted};

use super::super::cards::glossary::glossary;
use super::super::cards::{Ability, Card, CardType, Color};
use super::super::{Deck, Settings, Weiss, import};
use super::conformance::invariants;
use crate::extras::Extras;
use crate::input::{Opened, Source};
use crate::internal::weiss::{DeckExt, Pool, SettingsExt};
use crate::{
    Asking, Deal, Fault, Game, InputError, Moves, Next, Presentation, Rng, Rules, Seating, Setup,
};

const GRAMMAR: &str = include_str!("../import/tests/grammar.txt");
const DATABASE: &str = include_str!("../../../../../examples/weiss/database/BKR_W01.json");
const BAKERY: &str = include_str!("../../../../../examples/weiss/bakery.txt");
const MOVES: usize = 300;

/// Plays the start of a game at random, unless the deck is refused.
fn play(settings: &Settings, deck: Arc<Deck>, seed: u64) -> Option<()> {
    assert!(deck.findings().iter().all(|(title, _)| !title.is_empty()));
    let entry = &Some(deck);
    let game = accepted(Weiss::new(settings, &[entry, entry], Asking::RealChoices))?;
    let (mut rng, mut events) = (Rng::new(seed), Vec::new());
    let mut state = game.start(Deal::new(seed, 0), Seating::default(), &mut events);
    for _ in 0..MOVES {
        let Next::Decide(seat) = game.next(&state) else { break };
        let (view, mut moves) = (game.view(&state, seat), Moves::new());
        game.moves(&view, &mut moves);
        assert!(!moves.is_empty(), "seat {seat} must decide, but has no move");
        if rng.below(MOVES / 2) == 0 {
            assert_eq!(game.scene(&view).moves.len(), moves.len());
            invariants(&game, &game.sample(&view, &mut rng));
        }
        match game.apply(&mut state, moves[rng.below(moves.len())], &mut events) {
            Err(Fault::Fatal(_)) => return Some(()),
            applied => assert_eq!(applied, Ok(())),
        }
    }
    invariants(&game, &state);
    assert!(events.iter().all(|event| !game.narrate(event).to_string().is_empty()));
    Some(())
}

/// Plays a built-in deck in which every other character is `card`.
fn play_card(settings: &Settings, card: &Card, text: &str) -> Option<()> {
    for ability in &card.abilities {
        let printed = ability.to_string().parse::<Ability>().map_err(|error| error.to_string());
        assert!(printed.as_ref() == Ok(ability), "not read as printed: {ability}\n{printed:?}");
    }
    let ember = settings.deck("ember").unwrap();
    let cards = ember.cards().enumerate().map(|(index, (own, copies))| {
        let is_replaced = index % 2 == 0 && own.card_type == CardType::Character;
        (Arc::new(if is_replaced { card } else { own }.clone()), copies)
    });
    play(settings, Arc::new(Deck::new("fuzzed", cards)), text.len() as u64)
}

fn blank_card(card_type: CardType) -> Card {
    let (name, traits) = ("Rye".to_owned(), vec!["Baker".to_owned(), "Forge".to_owned()]);
    let color = Color::Red;
    Card { name, traits, card_type, color, power: 2000, copies: 50, ..Card::blank("ZZ/W01-E001") }
}

#[test]
fn fuzzed_ability_text_is_played_or_not_understood() {
    let rules = Setup::default().rules::<Weiss>().unwrap();
    let texts = GRAMMAR.lines().filter(|line| !line.is_empty() && !line.starts_with(['#', ' ']));
    Fuzzer::new("ability-text", texts).run(300, |fuzzer| {
        let text = fuzzer.input();
        let is_ability = text.starts_with(['【', '[']) && !text.starts_with("【COUNTER】");
        let mut card = blank_card(if is_ability { CardType::Character } else { CardType::Event });
        import::compile(&mut card, &text.split('\n').map(str::to_owned).collect::<Vec<_>>());
        play_card(rules.settings(), &card, &text).is_some()
    });
}

#[test]
fn fuzzed_notation_is_played_or_refused() {
    let setup = Setup::default().rules_file("cards", include_str!("cards.toml"));
    let rules = setup.rules::<Weiss>().unwrap();
    let of_cards =
        rules.settings().cards().flat_map(|card| &card.abilities).map(Ability::to_string);
    let of_texts = GRAMMAR.lines().filter_map(|line| line.strip_prefix("  ")).map(str::to_owned);
    let corpus = of_cards.chain(of_texts.filter(|text| text != "not understood"));
    let words = glossary().into_iter().flat_map(|(_, words)| words).map(|(usage, _)| usage);
    Fuzzer::new("notation", corpus).borrowing(words).run(300, |fuzzer| {
        let text = fuzzer.input();
        let Some(ability) = accepted(text.parse::<Ability>()) else { return false };
        let is_event = text.starts_with("effect");
        let card = blank_card(if is_event { CardType::Event } else { CardType::Character });
        play_card(rules.settings(), &Card { abilities: vec![ability], ..card }, &text).is_some()
    });
}

/// The rules with those cards of `database` that the bakery has.
fn bakery_rules(database: &str) -> Result<Rules<Weiss>, InputError> {
    let open = |_: &Path| Ok(Opened::File(database.to_owned()));
    let setup = Setup::default().set("database=cards.json").set("unknown-abilities=ignore");
    let extras = Extras::<Weiss>::new().with_files();
    assert!(!extras.describe(&setup, &open)?.is_empty());
    extras.load(setup, &[&Source::new("bakery.txt", BAKERY)], &open)?.rules()
}

#[test]
fn fuzzed_deck_lists_are_played_or_refused() {
    let rows = |layout: &str, separator: &str| {
        let rows = BAKERY.lines().filter_map(|line| {
            let [code, copies, name] = line.split('\t').collect::<Vec<_>>()[..] else {
                return None;
            };
            Some(layout.replace("CODE", code).replace("COPIES", copies).replace("NAME", name))
        });
        rows.collect::<Vec<_>>().join(separator)
    };
    let cockatrice = rows(r#"<card number="COPIES" name="CODE"/>"#, "\n");
    let corpus = [
        BAKERY.to_owned(),
        format!("Code,Quantity,Name\n{}", rows("CODE,COPIES.0,\"NAME\"", "\n")),
        format!("# Bakery\n{}", rows("- COPIESx NAME (CODE) // why", "\n")),
        rows("CODESP ×COPIES", ", "),
        format!(r#"{{"list": [{}]}}"#, rows(r#"{"card_number": "CODE", "num": COPIES}"#, ",")),
        format!("Bakery\n```\n{{\"Ratios\": {{{}}}}}\n```", rows(r#""CODE": COPIES"#, ",\n")),
        r#"{"cards": [{"set": "BKR", "side": "W", "release": "01", "sid": "E001"}]}"#.to_owned(),
        format!(r#"<?xml version="1.0"?><deck><zone name="main">{cockatrice}</zone></deck>"#),
        "4 Spark Runner\nPowder Monkey x4\n42 EMB-03\nBKR/W01-E001|BKR/EN-W01-E002|".to_owned(),
    ];
    let rules = bakery_rules(DATABASE).unwrap();
    Fuzzer::new("deck-lists", corpus).run(200, |fuzzer| {
        let text = fuzzer.input();
        let deck = accepted(rules.settings().listed_deck(&Source::new("deck.txt", &text)));
        deck.is_some_and(|deck| {
            let is_legal = deck.faults().is_empty();
            let is_played = play(rules.settings(), deck, text.len() as u64).is_some();
            assert_eq!(is_played, is_legal);
            true
        })
    });
}

#[test]
fn fuzzed_card_databases_are_played_or_refused() {
    Fuzzer::new("card-database", [DATABASE]).run(10, |fuzzer| {
        let text = fuzzer.input();
        let Some(rules) = accepted(bakery_rules(&text)) else { return false };
        let deck = accepted(rules.settings().listed_deck(&Source::new("bakery.txt", BAKERY)));
        deck.and_then(|deck| play(rules.settings(), deck, text.len() as u64)).is_some()
    });
}

#[test]
fn fuzzed_pools_are_read_or_refused() {
    let rules = bakery_rules(DATABASE).unwrap();
    let corpus = [BAKERY, "BKR/*\n2 EMB-03", "bkr/w01-*\n*\n# all of them"];
    Fuzzer::new("pools", corpus).run(100, |fuzzer| {
        let list = Source::new("pool.txt", &fuzzer.input());
        let read = accepted(Pool::read(rules.settings(), &None, &list));
        read.is_some_and(|(pool, start)| {
            assert!(pool.allows(&start));
            true
        })
    });
}
