//! Ability text, compiled.

use crate::games::weiss::cards::{Ability, Card, CardType};
use crate::games::weiss::import::compile;

fn card_with(entries: &[&str]) -> Card {
    let mut card = Card::blank("ZZ/W01-E001");
    let is_ability =
        ["【AUTO】", "【CONT】", "【ACT】", "["].iter().any(|it| entries[0].starts_with(it));
    card.card_type = if is_ability { CardType::Character } else { CardType::Event };
    compile(&mut card, &entries.iter().map(|&entry| entry.to_owned()).collect::<Vec<_>>());
    card
}

/// Each text of the table, with its abilities in the notation of rules files.
fn table() -> Vec<(&'static str, Vec<&'static str>)> {
    let mut table: Vec<(&str, Vec<&str>)> = Vec::new();
    for line in
        include_str!("grammar.txt").lines().filter(|it| !it.is_empty() && !it.starts_with('#'))
    {
        match line.strip_prefix("  ") {
            Some("not understood") => {}
            Some(ability) => table.last_mut().unwrap().1.push(ability),
            None => table.push((line, Vec::new())),
        }
    }
    table
}

fn written(abilities: &[Ability]) -> Vec<String> {
    abilities.iter().map(Ability::to_string).collect()
}

#[test]
fn each_text_of_the_table_gives_its_abilities() {
    let mut misses = Vec::new();
    for (text, expected) in table() {
        let card = card_with(&[text]);
        let expected: Vec<Ability> = expected.iter().map(|it| it.parse().unwrap()).collect();
        if card.abilities != expected || card.not_understood.is_empty() == expected.is_empty() {
            misses.push(format!(
                "{text}\n  {:?} {:?}",
                written(&card.abilities),
                card.not_understood
            ));
        }
    }
    assert!(misses.is_empty(), "{}", misses.join("\n"));
}

#[test]
fn an_unknown_word_anywhere_outside_names_and_reminders_is_never_passed_over() {
    for (text, _) in table()
        .into_iter()
        .filter(|(text, _)| !text.contains(['"', '“', '（']) && !text.contains("(A"))
    {
        for (at, _) in text.match_indices(' ').chain([(text.len(), "")]) {
            let spoiled = format!("{} seldom{}", &text[..at], &text[at..]);
            assert!(!card_with(&[&spoiled]).not_understood.is_empty(), "{spoiled}");
        }
    }
}

#[test]
fn an_ability_that_is_not_understood_spoils_no_other_and_shows_where_reading_stopped() {
    let card = card_with(&["【AUTO】 When this card attacks, bake a loaf.【AUTO】 Encore [(4)]"]);
    assert_eq!(written(&card.abilities), ["encore cost stock(4)"]);
    assert_eq!(card.not_understood, ["【AUTO】 When this card attacks, ▶bake a loaf."]);
}

#[test]
fn an_entry_may_continue_the_one_before() {
    let card = card_with(&[
        "【ACT】 [(4)] Choose 1 of the following effects, and perform it.",
        "\"Draw 3 cards.\"",
        "\"Draw 5 cards.\"",
    ]);
    assert_eq!(written(&card.abilities), ["act cost stock(4) do one_of(draw(3), draw(5))"]);
}

#[test]
fn an_events_entries_are_one_effect_and_its_icon_makes_it_a_counter() {
    let card = card_with(&["【COUNTER】 Draw 3 cards.", "【AUTO】 Shift Level 3", "Draw 5 cards."]);
    assert_eq!(written(&card.abilities), ["effect do draw(3), draw(5)", "shift(3)"]);
    assert!(card.is_counter);
}

#[test]
fn placeholders_and_reminders_are_no_abilities() {
    let card = card_with(&["-", "－", "", "0", "(【GATE】: A reminder of the icon)"]);
    assert!(card.abilities.is_empty() && card.not_understood.is_empty() && card.text.is_empty());
}

#[test]
fn text_can_lift_the_limit_on_copies() {
    let text =
        "【CONT】 You can put up to seven cards with the same card name as this card in your deck.";
    assert_eq!(card_with(&[text]).copies, 7);
}

#[test]
fn text_that_nests_or_runs_without_end_is_not_understood() {
    for clause in
        ["you may ", "if you have a \"Rye\", ", "draw 3 cards, ", "\"【CONT】 This card gets "]
    {
        for times in [60, 5000] {
            let text =
                format!("{}draw 3 cards. {}", clause.repeat(times), "Draw 3 cards. ".repeat(400));
            assert_eq!(card_with(&[&text]).not_understood.len(), 1, "{clause}");
        }
    }
}

#[test]
fn text_that_nests_deeper_than_the_notation_is_not_understood() {
    let unread = |times| {
        let text = "If your clock has 2 or less cards, draw 3 cards, and ".repeat(times);
        card_with(&[&format!("{text}draw 5 cards.")]).not_understood.len()
    };
    assert_eq!([unread(8), unread(14)], [0, 1]);
}
