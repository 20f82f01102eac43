//! Picking cards before the first move: a list to search, and ticks.

use std::io::{self, Write};

use winrate_engine::InputError;
use winrate_engine::internal::normalise;
use winrate_engine::scene::{Candidate, Face};

use crate::human::choices::OpenChoice;
use crate::output::console::{self, Align};

/// The choice that takes cards.
pub(super) fn of_cards(choices: &[OpenChoice]) -> Result<&OpenChoice, InputError> {
    choices.iter().find(|choice| choice.pick.is_some()).ok_or_else(|| {
        InputError::new("there are no cards to pick now")
            .with_help("the first person named picks them, before anyone has moved")
    })
}

/// Writes the cards that have each of these words, and marks those that are ticked.
pub(super) fn list(out: &mut dyn Write, choice: &OpenChoice, words: &str) -> io::Result<()> {
    let Some(pick) = &choice.pick else { return Ok(()) };
    let ticked = choice.ticked();
    let row = |Candidate { item, face: Face { name, cost, kind, text, .. }, .. }: &Candidate| {
        let mark = if ticked.contains(&item.as_str()) { "[x]" } else { "[ ]" };
        let cost = cost.clone().unwrap_or_default();
        vec![format!("{mark} {name}"), cost, kind.clone(), text.join(" · ")]
    };
    let has_words = |row: &Vec<String>| {
        let text = normalise(&row.join("|"));
        words.split_whitespace().all(|word| text.contains(&normalise(word)))
    };
    let rows: Vec<Vec<String>> = pick.cards.iter().map(row).filter(has_words).collect();
    if rows.is_empty() {
        return writeln!(out, "No card has those words.");
    }
    let columns =
        [("card", Align::Left), ("cost", Align::Right), ("type", Align::Left), ("", Align::Left)];
    console::table(out, &columns, rows)?;
    let (count, most) = (ticked.len(), pick.most);
    writeln!(out, "{count} of {most} ticked. `tick NAME, NAME` ticks cards, or unticks them.")
}

/// The choice's value once the cards of a list are ticked, or unticked if they were.
pub(super) fn toggled(choice: &OpenChoice, list: &str) -> Result<String, InputError> {
    let mut ticked = choice.ticked();
    for card in choice.cards(list)? {
        match ticked.iter().position(|&other| other == card) {
            Some(index) => _ = ticked.remove(index),
            None => ticked.push(card),
        }
    }
    Ok(if ticked.is_empty() { choice.values[0].clone() } else { ticked.join(", ") })
}
