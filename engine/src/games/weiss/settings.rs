//! The settings of Weiss Schwarz: the cards that there are, and the decks.

use std::collections::BTreeMap;
use std::sync::Arc;

use super::Deck;
use super::model::Card;
use crate::input::names::{normalise, same_name};
use crate::input::{Key, Table};
use crate::{InputError, Setting, Sheet, Value};

pub(super) const SETTINGS: &[Setting] = &[
    Setting::new("deck", "the deck of a bot that brings none"),
    Setting::new("decks", "`decks.NAME.CODE=COPIES` changes a deck; a new NAME adds one"),
    Setting::new("cards", "`cards.CODE.KEY` corrects a card; a new CODE adds one"),
];

/// The checked settings of Weiss Schwarz.
#[derive(Clone, Debug)]
pub struct Settings {
    pub(super) max_turns: u32,
    /// By their normalised codes.
    cards: BTreeMap<String, Arc<Card>>,
    decks: Vec<Arc<Deck>>,
    pub(super) default_deck: Arc<Deck>,
}

impl Settings {
    pub(super) fn read(sheet: &Sheet) -> Result<Settings, InputError> {
        let mut cards = BTreeMap::new();
        for (code, keys) in sheet.get("cards")?.table()?.iter() {
            cards.insert(normalise(code.name()), Arc::new(Card::read(code.name(), keys, None)?));
        }
        let deck = |(name, list): (&Key, &Value)| read_deck(name.name(), list.table()?, &cards);
        let decks: Vec<_> =
            sheet.get("decks")?.table()?.iter().map(deck).collect::<Result<_, _>>()?;
        let chosen = sheet.get("deck")?;
        let default_deck = find_deck(&decks, chosen.text()?).map_err(|e| e.at(chosen.place()))?;
        Ok(Settings { max_turns: sheet.max_turns(), cards, decks, default_deck })
    }

    /// Every card that a deck may hold.
    pub fn cards(&self) -> impl Iterator<Item = &Card> {
        self.cards.values().map(|card| &**card)
    }

    /// The decks of the rules: those built in, and those that the user added.
    pub fn decks(&self) -> &[Arc<Deck>] {
        &self.decks
    }

    /// The deck of the rules that has this name.
    ///
    /// # Errors
    /// If there is none.
    pub fn deck(&self, name: &str) -> Result<Arc<Deck>, InputError> {
        find_deck(&self.decks, name)
    }
}

fn find_deck(decks: &[Arc<Deck>], name: &str) -> Result<Arc<Deck>, InputError> {
    decks.iter().find(|deck| same_name(deck.name(), name)).cloned().ok_or_else(|| {
        InputError::unknown("deck", name, &decks.iter().map(|deck| deck.name()).collect::<Vec<_>>())
    })
}

fn read_deck(
    name: &str,
    list: &Table,
    cards: &BTreeMap<String, Arc<Card>>,
) -> Result<Arc<Deck>, InputError> {
    let line = |(code, copies): (&Key, &Value)| {
        let card = cards.get(&normalise(code.name())).ok_or_else(|| {
            let codes: Vec<&str> = cards.values().map(|card| card.code.as_str()).collect();
            InputError::unknown("card", code.name(), &codes).at(code.place())
        })?;
        Ok((Arc::clone(card), copies.integer(0..=50)?))
    };
    Ok(Arc::new(Deck::new(name, list.iter().map(line).collect::<Result<Vec<_>, InputError>>()?)))
}
