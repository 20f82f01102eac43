//! The settings that a game declares, and the values that it is handed for them.

use std::sync::Arc;

use crate::input::{Attachment, Key, Source, Table};
use crate::{Description, InputError, Seat, Value};

/// The settings of every game.
pub const COMMON_SETTINGS: &[Setting] = &[Setting::new(
    "max_turns",
    "turns of all players together, after which a game is an unfinished tie",
)];

/// A key that a rules file may set.
#[derive(Clone, Copy, Debug)]
#[non_exhaustive]
pub struct Setting {
    /// The key.
    pub key: &'static str,
    /// What it means, in one line.
    pub about: &'static str,
    /// Whether `seat.N.KEY` sets it for one seat.
    pub is_per_seat: bool,
}

impl Setting {
    /// The setting of a game that has [`Positions`](crate::Positions).
    pub const POSITION: Setting = Setting::new(
        "position",
        "a table that starts the game in the middle; `winrate show GAME --position` explains it",
    );

    /// A setting of the whole table.
    pub const fn new(key: &'static str, about: &'static str) -> Setting {
        Setting { key, about, is_per_seat: false }
    }

    /// Lets `seat.N.KEY` set it for one seat.
    pub const fn per_seat(self) -> Setting {
        Setting { is_per_seat: true, ..self }
    }
}

/// A card that the user has added or changed.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct OwnCard {
    /// What the rules file calls it.
    pub key: String,
    /// What the players do.
    pub name: String,
}

/// A game's default rules with the user's laid over them, for [`Game::settings`](crate::Game::settings) to read. It holds
/// no key that the game has not declared.
#[derive(Debug)]
pub struct Sheet {
    pub(super) players: usize,
    pub(super) max_turns: u32,
    pub(super) keys: Table,
    pub(super) defaults: Arc<Table>,
    pub(super) own: Table,
    pub(super) attachments: Vec<Attachment>,
}

impl Sheet {
    /// The number of players.
    pub fn players(&self) -> usize {
        self.players
    }

    /// The turns of all players together after which the game must end as unfinished.
    pub fn max_turns(&self) -> u32 {
        self.max_turns
    }

    /// The value of a setting.
    ///
    /// # Errors
    /// If neither the user nor the default rules give it.
    pub fn get(&self, key: &str) -> Result<&Value, InputError> {
        self.keys.get(key).ok_or_else(|| {
            InputError::new(format!("`{key}` is not set")).with_help(format!("add --set {key}=..."))
        })
    }

    /// The value of a setting for one seat: its own, or else the table's.
    ///
    /// # Errors
    /// If it has neither.
    pub fn of_seat(&self, seat: Seat, key: &str) -> Result<&Value, InputError> {
        let own = || {
            let seats = self.keys.get("seat")?.table().ok()?;
            seats.get(&seat.to_string())?.table().ok()?.get(key)
        };
        own().map_or_else(|| self.get(key), Ok)
    }

    /// The position that games start from, if they do not start from the deal.
    ///
    /// # Errors
    /// If it is no table, or has a seat that the game has not.
    pub fn position(&self) -> Result<Option<Description>, InputError> {
        self.keys.read("position", |value| Description::read(value, self.players, self.max_turns))
    }

    /// What [`Files::load`](crate::Files::load) kept of the file that `value` names, which is the setting with this
    /// dotted `key`.
    ///
    /// # Errors
    /// If nothing was kept for this value.
    pub fn attached(&self, key: &str, value: &Value) -> Result<&Arc<Source>, InputError> {
        let path = value.text()?;
        self.attachments.iter().find_map(|kept| kept.contents_of(key, path)).ok_or_else(|| {
            let help = "a setting that names a file cannot be changed once the files are read";
            value.error(format!("{path} has not been read")).with_help(help)
        })
    }

    /// The cards, in `cards` or in a set of `expansions`, that are not as the default rules have them.
    pub(super) fn own_cards(&self) -> Vec<OwnCard> {
        fn entries(table: Option<&Value>) -> impl Iterator<Item = (&Key, &Value)> {
            table.and_then(|it| it.table().ok()).into_iter().flat_map(Table::iter)
        }
        fn cards(keys: &Table) -> impl Iterator<Item = (&Key, &Value)> {
            let sets = entries(keys.get("expansions")).map(|(_, set)| Some(set));
            sets.chain([keys.get("cards")]).flat_map(entries)
        }
        let is_printed = |key: &Key, card: &Value| {
            cards(&self.defaults).any(|it| it.0.name() == key.name() && it.1.says(card))
        };
        let name = |(key, card): (&Key, &Value)| {
            let given = card.table().ok().and_then(|keys| keys.get("name")?.text().ok());
            OwnCard { key: key.name().to_owned(), name: given.unwrap_or(key.name()).to_owned() }
        };
        cards(&self.keys).filter(|&(key, card)| !is_printed(key, card)).map(name).collect()
    }

    /// What the user has set, without the defaults.
    pub(crate) fn own(&self) -> &Table {
        &self.own
    }

    /// The default rules alone, which tell a changed card from a new one.
    pub(crate) fn defaults(&self) -> &Table {
        &self.defaults
    }
}
