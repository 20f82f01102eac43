//! Lists of cards in a rules file, such as `["8 Serf", "2 Squire"]`.

use super::{Card, Catalogue, MAX_OWNED};
use crate::{InputError, Value};

pub(super) fn read_list(value: &Value, catalogue: &Catalogue) -> Result<Vec<Card>, InputError> {
    read_counted(value, |name| catalogue.listed_card(name))
}

/// Reads a list of `[COPIES] NAME`, or a table of copies by name. Gives each copy, in order.
pub(crate) fn read_counted<T: Clone>(
    value: &Value,
    find: impl Fn(&str) -> Result<T, InputError>,
) -> Result<Vec<T>, InputError> {
    read_counted_up_to(MAX_OWNED, value, find)
}

/// As [`read_counted`], for a list that may hold more than a player can own.
pub(crate) fn read_counted_up_to<T: Clone>(
    most: usize,
    value: &Value,
    find: impl Fn(&str) -> Result<T, InputError>,
) -> Result<Vec<T>, InputError> {
    let mut cards = Vec::new();
    let mut add = |name: &str, copies: usize, at: &Value| {
        let card = find(name).map_err(|error| error.at(at.place()))?;
        if copies > most - cards.len() {
            return Err(at.error(format!("a list holds at most {most} cards")));
        }
        cards.extend(std::iter::repeat_n(card, copies));
        Ok(())
    };
    if let Ok(table) = value.table() {
        for (key, copies) in table.iter() {
            add(key.name(), copies.integer(0..=most)?, copies)?;
        }
    } else {
        for item in value.list()? {
            let text = item.text()?;
            let counted = split_count(text).filter(|_| find(text).is_err());
            let (copies, name) = counted.unwrap_or((1, text));
            add(name, copies, &item)?;
        }
    }
    Ok(cards)
}

/// As [`read_list`], for the setting `key`, which cannot be empty.
pub(crate) fn read_deck(
    key: &str,
    value: &Value,
    catalogue: &Catalogue,
) -> Result<Vec<Card>, InputError> {
    read_deck_up_to(MAX_OWNED, key, value, catalogue)
}

pub(super) fn read_deck_up_to(
    most: usize,
    key: &str,
    value: &Value,
    catalogue: &Catalogue,
) -> Result<Vec<Card>, InputError> {
    let cards = read_counted_up_to(most, value, |name| catalogue.listed_card(name))?;
    if cards.is_empty() {
        let help = format!("list some cards, as in `8 {}`", catalogue.name(Card::default()));
        return Err(value.error(format!("`{key}` is empty")).with_help(help));
    }
    Ok(cards)
}

impl Catalogue {
    /// A list first tries `8 Serf` as a name, and the nearest name takes long to find.
    pub(super) fn listed_card(&self, name: &str) -> Result<Card, InputError> {
        match split_count(name) {
            Some(_) => {
                self.find(name).ok_or_else(|| InputError::new(format!("unknown card `{name}`")))
            }
            None => self.card(name),
        }
    }
}

/// Splits `8 Serf`, `8x Serf`, `8 x Serf` or `Serf x8`.
pub(crate) fn split_count(text: &str) -> Option<(usize, &str)> {
    const TIMES: [char; 3] = ['x', 'X', '×'];
    let number = |digits: &str| {
        let is_number = !digits.is_empty() && digits.bytes().all(|byte| byte.is_ascii_digit());
        is_number.then(|| digits.parse().unwrap_or(usize::MAX))
    };
    let (first, rest) = text.split_once(char::is_whitespace)?;
    if let Some(count) = number(first.trim_end_matches(TIMES)) {
        // A capital X may begin a name.
        return Some((count, rest.strip_prefix("x ").or(rest.strip_prefix("× ")).unwrap_or(rest)));
    }
    let (name, last) = text.rsplit_once(char::is_whitespace)?;
    Some((number(last.strip_prefix(TIMES)?)?, name))
}

#[test]
fn a_count_stands_before_or_after_its_card() {
    for text in ["8 Old Serf", "8x Old Serf", "8 x Old Serf", "8 × Old Serf", "Old Serf x8"] {
        assert_eq!(split_count(text), Some((8, "Old Serf")), "{text}");
    }
    assert_eq!(split_count("2 X Wing"), Some((2, "X Wing")));
    assert_eq!(["Serf", "Old Serf", "Serf 8", "Serf x"].map(split_count), [None; 4]);
}
