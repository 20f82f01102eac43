//! The settings of Weiss Schwarz: the cards that there are, and the decks.

use std::sync::Arc;

use super::Deck;
use super::cards::Card;
use super::import::{self, Catalogue};
use crate::input::names::same_name;
use crate::input::{Key, Source};
use crate::{Description, InputError, Seat, Setting, Sheet, Value};

pub(crate) const SETTINGS: &[Setting] = &[
    Setting::new("database", "the folder of the card database's JSON files, for real cards"),
    Setting::new(
        "unknown-abilities",
        "`refuse` a deck with an ability that is not understood, or `ignore` that ability",
    ),
    Setting::new("loops", "an endless chain of abilities can `stop` the run, or be a `draw`"),
    Setting::new("deck", "the deck of a bot that brings none: a name, or a deck list's path"),
    Setting::new("decks", "`decks.NAME.CODE=COPIES` changes a deck; a new NAME adds one"),
    Setting::new("cards", "`cards.CODE.KEY` corrects a card; a new CODE adds one"),
    Setting::POSITION,
];

/// The checked settings of Weiss Schwarz.
#[derive(Clone, Debug)]
pub struct Settings {
    pub(crate) max_turns: u32,
    pub(crate) loops_are_draws: bool,
    shelf: Shelf,
    pub(crate) default_deck: Arc<Deck>,
    /// It is checked once the decks are known.
    pub(crate) position: Option<Arc<Description>>,
}

/// All that decks are made from.
#[derive(Clone, Debug)]
struct Shelf {
    catalogue: Catalogue,
    decks: Vec<Arc<Deck>>,
    ignores_unknown: bool,
}

impl Settings {
    pub(crate) fn read(sheet: &Sheet) -> Result<Settings, InputError> {
        let catalogue = Catalogue::read(sheet)?;
        let policy = |value: &Value| value.choice("policy", &[("refuse", false), ("ignore", true)]);
        let ignores_unknown = sheet.get("unknown-abilities").map_or(Ok(false), policy)?;
        let deck = |(name, list): (&Key, &Value)| {
            let mut deck = catalogue.deck_of_table(name.name(), list.table()?)?;
            deck.ignores_unknown = ignores_unknown;
            Ok(Arc::new(deck))
        };
        let decks =
            sheet.get("decks")?.table()?.iter().map(deck).collect::<Result<_, InputError>>()?;
        let shelf = Shelf { catalogue, decks, ignores_unknown };
        let chosen = sheet.get("deck")?.place();
        let default_deck =
            shelf.listed(&import::deck_list(sheet)?).map_err(|error| error.at(chosen))?;
        let loops_are_draws =
            sheet.get("loops")?.choice("policy", &[("stop", false), ("draw", true)])?;
        let position = sheet.position()?.map(Arc::new);
        position.iter().try_for_each(|described| super::position::check_keys(described))?;
        Ok(Settings {
            max_turns: sheet.max_turns(),
            loops_are_draws,
            shelf,
            default_deck,
            position,
        })
    }

    /// The deck that the position gives a seat, if it does.
    pub(crate) fn deck_in(&self, seat: Seat) -> Result<Option<Arc<Deck>>, InputError> {
        let Some(position) = &self.position else { return Ok(None) };
        position
            .seat(seat)
            .read("deck", |name| self.deck(name.text()?).map_err(|it| it.at(name.place())))
    }

    pub(crate) fn catalogue(&self) -> &Catalogue {
        &self.shelf.catalogue
    }

    /// Every card that a deck may hold.
    pub fn cards(&self) -> impl Iterator<Item = &Card> {
        self.shelf.catalogue.cards()
    }

    /// The decks of the rules: those built in, and those that the user added.
    pub fn decks(&self) -> &[Arc<Deck>] {
        &self.shelf.decks
    }

    /// The deck of the rules that has this name.
    ///
    /// # Errors
    /// If there is none.
    pub fn deck(&self, name: &str) -> Result<Arc<Deck>, InputError> {
        self.shelf.named(name)
    }
}

impl Shelf {
    fn named(&self, name: &str) -> Result<Arc<Deck>, InputError> {
        self.decks.iter().find(|deck| same_name(deck.name(), name)).cloned().ok_or_else(|| {
            let names: Vec<&str> = self.decks.iter().map(|deck| deck.name()).collect();
            InputError::unknown("deck", name, &names)
        })
    }

    fn listed(&self, list: &Arc<Source>) -> Result<Arc<Deck>, InputError> {
        if list.name() == list.text() {
            return self.named(list.text());
        }
        let mut deck = self.catalogue.deck_of_list(list)?;
        deck.ignores_unknown = self.ignores_unknown;
        Ok(Arc::new(deck))
    }
}

/// For the built-in bots.
pub trait SettingsExt {
    /// Whether the setting `deck` is the deck of the rules with this name.
    fn is_default_deck(&self, name: &str) -> bool;

    /// The deck of a list in any format, or of a list that is only a deck's name. It need not be
    /// legal.
    fn listed_deck(&self, list: &Arc<Source>) -> Result<Arc<Deck>, InputError>;
}

impl SettingsExt for Settings {
    fn is_default_deck(&self, name: &str) -> bool {
        self.shelf.named(name).is_ok_and(|deck| Arc::ptr_eq(&deck, &self.default_deck))
    }

    fn listed_deck(&self, list: &Arc<Source>) -> Result<Arc<Deck>, InputError> {
        self.shelf.listed(list)
    }
}
