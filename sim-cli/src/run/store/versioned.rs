//! The JSON files that a folder is resumed from. Each starts with the number of its format.

use std::fmt::Display;
use std::path::Path;

use serde::Deserialize;
use serde::de::DeserializeOwned;
use winrate_engine::InputError;

use crate::files;

/// Reads one, unless its format is above `newest`.
pub fn read_versioned<T: DeserializeOwned>(path: &Path, newest: u32) -> Result<T, InputError> {
    #[derive(Deserialize)]
    struct Head {
        format: u32,
    }
    let bytes = std::fs::read(path).map_err(|error| files::unreadable(path, &error))?;
    let text = files::decode(&bytes);
    let Head { format } = serde_json::from_str(&text).map_err(|error| damaged(path, &error))?;
    if format > newest {
        let path = path.display();
        let cause = format!("{path} has format {format}, and this winrate reads up to {newest}");
        return Err(InputError::new(cause).with_help("install a newer winrate"));
    }
    serde_json::from_str(&text).map_err(|error| damaged(path, &error))
}

/// That the file at `path` cannot be what winrate wrote.
pub fn damaged(path: &Path, cause: &dyn Display) -> InputError {
    let cause = cause.to_string();
    let cause = cause.lines().next().unwrap_or_default();
    InputError::new(format!("{} is damaged: {cause}", path.display()))
        .with_help("restore it from a copy, or play the run again")
}
