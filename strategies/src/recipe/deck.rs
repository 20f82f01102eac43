//! The deck that a bot brings, in a game where each plays its own.

use std::path::Path;
use std::sync::Arc;

use winrate_engine::internal::{Source, same_name};
use winrate_engine::{InputError, Value};

use super::ReadFile;
use crate::playbook::Playbook;

/// The key of a strategy file, and the parameter of any bot, that names a deck.
pub const DECK: &str = "deck";

/// Whether a file that is given as a bot is a deck list, and not a strategy file.
pub(super) fn is_deck_list<G: Playbook>(file: &Source) -> bool {
    let extension = Path::new(file.name()).extension().unwrap_or_default();
    let names_game = |line: &str| line.split_once('=').is_some_and(|(k, _)| same_name(k, "game"));
    G::TAKES_DECKS
        && !extension.eq_ignore_ascii_case("toml")
        && !file.text().lines().any(names_game)
}

/// The list that `value` names. A name that is no path is left for the game to look up, as a list
/// that holds only that name.
pub(super) fn find(value: &Value, read: ReadFile<'_>) -> Result<Arc<Source>, InputError> {
    let (name, path) = (value.text()?, value.path()?);
    if name.is_empty() {
        return Err(value.error("`deck` names no deck").with_help("give a deck list's path"));
    }
    match read(&path).map_err(|error| error.at(value.place()))? {
        Some(text) => Ok(Source::new(path.to_string_lossy(), &text)),
        None if !name.contains(['.', '/', '\\']) => Ok(Source::new(name, name)),
        None => Err(value
            .error(format!("there is no deck list {}", path.display()))
            .with_help("check the path")),
    }
}
