//! The file that says what a bot brings to the table, in a game where each brings its own.

use std::path::Path;
use std::sync::Arc;

use winrate_engine::internal::same_name;
use winrate_engine::{InputError, Source, Value};

use crate::language::EntryFile;

/// Gives the text of a file, or `None` if there is no file at that path.
pub type ReadFile<'a> = &'a dyn Fn(&Path) -> Result<Option<String>, InputError>;

/// Whether a file that is given as a bot may be a strategy file.
pub(super) fn is_strategy(file: &Source) -> bool {
    let extension = Path::new(file.name()).extension().unwrap_or_default();
    let names_game = |line: &str| line.split_once('=').is_some_and(|(k, _)| same_name(k, "game"));
    extension.eq_ignore_ascii_case("toml") || file.text().lines().any(names_game)
}

/// The file that `value` names. A name that is no path is left for the game to look up, as a file
/// that holds only that name.
pub(super) fn find(
    EntryFile { key, noun }: EntryFile,
    value: &Value,
    read: ReadFile<'_>,
) -> Result<Arc<Source>, InputError> {
    let (name, path) = (value.text()?, value.path()?);
    if name.is_empty() {
        return Err(value
            .error(format!("`{key}` names no {key}"))
            .with_help(format!("give a {noun}'s path")));
    }
    match read(&path).map_err(|error| error.at(value.place()))? {
        Some(text) => Ok(Source::new(path.to_string_lossy(), &text)),
        None if !name.contains(['.', '/', '\\']) => Ok(Source::new(name, name)),
        None => Err(value
            .error(format!("there is no {noun} {}", path.display()))
            .with_help("check the path")),
    }
}
