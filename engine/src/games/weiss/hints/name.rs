//! What strategies can call a card.

use crate::games::weiss::cards::notation::Notation;
use crate::games::weiss::cards::{Card, CardType, Color, Label, trait_key};

/// A card's name, code, type, colour, trait or keyword, in a form that compares quickly.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Name(i32);

impl Name {
    /// Case, spaces and punctuation do not count.
    pub fn new(words: &str) -> Name {
        Name(trait_key(words))
    }
}

/// The types, colours and keywords, which a strategy can name whether or not a card has them.
pub fn keywords() -> impl Iterator<Item = String> {
    [CardType::WORDS, Color::WORDS, Label::WORDS]
        .into_iter()
        .flatten()
        .map(|entry| entry.word.to_owned())
}

impl Card {
    pub(crate) fn names(&self) -> impl Iterator<Item = Name> {
        self.spellings().into_iter().map(|words| Name::new(&words))
    }
}

/// For the built-in bots.
pub trait CardExt {
    /// All that a strategy can call it.
    fn spellings(&self) -> Vec<String>;
}

impl CardExt for Card {
    fn spellings(&self) -> Vec<String> {
        let names = [&self.name, &self.code].into_iter().chain(&self.name_ja).chain(&self.traits);
        let labels = self.abilities.iter().flat_map(|ability| ability.all_labels());
        let kinds = [self.card_type.to_string(), self.color.to_string()];
        names.cloned().chain(kinds).chain(labels.map(|label| label.to_string())).collect()
    }
}
