//! The cards that a search may put into a deck: a deck list, in which a line may end in `*`.

use std::collections::BTreeSet;
use std::sync::Arc;

use super::code::is_code;
use crate::games::weiss::Deck;
use crate::input::Source;
use crate::sorting;

/// The start of the codes that a line such as `AB/*` or `AB/W31-*` stands for, in capitals.
fn start_of_codes(line: &str) -> Option<String> {
    let start = line.trim().strip_suffix('*')?;
    let is_plain = start.chars().all(|c| c.is_ascii_alphanumeric() || "/-".contains(c));
    (is_plain && !is_code(start)).then(|| start.to_ascii_uppercase())
}

/// Its lines that stand for many cards, and a list of the other lines.
pub(super) fn split(pool: &Arc<Source>) -> (Vec<String>, Arc<Source>) {
    let starts: Vec<String> = pool.text().lines().filter_map(start_of_codes).collect();
    if starts.is_empty() {
        return (starts, Arc::clone(pool));
    }
    let lines = pool.text().lines().map(|it| if start_of_codes(it).is_some() { "" } else { it });
    (starts, Source::new(pool.name(), &lines.collect::<Vec<_>>().join("\n")))
}

/// Whether a start stands for a code. `*` alone is the cards of the rules, and no real ones.
pub(super) fn covers(start: &str, code: &str) -> bool {
    if start.is_empty() { !is_code(code) } else { code.to_ascii_uppercase().starts_with(start) }
}

/// The titles of a deck's real cards, and the cards of the rules if it has any of those.
pub(crate) fn of_titles(deck: &Deck) -> Arc<Source> {
    let title = |code: &str| match code.split_once('/').filter(|_| is_code(code)) {
        Some((title, _)) => format!("{title}/*\n"),
        None => "*\n".to_owned(),
    };
    let titles: BTreeSet<String> = sorting::set(deck.cards().map(|(card, _)| title(&card.code)));
    Source::new("the deck's title", &titles.into_iter().collect::<String>())
}
