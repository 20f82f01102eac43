//! What the lobby's page sends to open a room.

use std::collections::BTreeMap;

use serde::Deserialize;

/// A room, as the page asks for it.
#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct Order {
    pub(super) game: String,
    pub(super) players: Vec<Player>,
    pub(super) settings: BTreeMap<String, String>,
}

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct Player {
    /// `None` is a person.
    pub(super) bot: Option<String>,
    pub(super) deck: Option<String>,
}
