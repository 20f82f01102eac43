//! The names and traits that a card's abilities speak of, and when a card answers to one.

use super::notation::{Form, Notation, Term};
use super::{Ability, Card};

/// What an ability does with a name.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Role {
    Name,
    WordOfName,
    Trait,
    GivenTrait,
    GivenName,
}

/// One place where an ability has names. A card must answer to any one of them.
#[derive(Debug)]
pub(crate) struct Mention {
    pub(crate) role: Role,
    pub(crate) names: Vec<String>,
    /// Whether the cards are the opponent's, which may be of any set.
    pub(crate) is_opposing: bool,
}

impl Card {
    pub(crate) fn mentions(&self) -> Vec<Mention> {
        self.abilities.iter().flat_map(Ability::mentions).collect()
    }
}

impl Ability {
    pub(crate) fn mentions(&self) -> Vec<Mention> {
        let mut all = Vec::new();
        add_mentions(&self.write(), "", false, &mut all);
        all
    }
}

fn add_mentions(term: &Term, within: &str, is_opposing: bool, all: &mut Vec<Mention>) {
    let Form::Word(word, terms) = &term.form else { return };
    let role = match (word.as_str(), within) {
        ("named", _) => Role::Name,
        ("name_word", _) => Role::WordOfName,
        ("also_named", _) => Role::GivenName,
        ("trait", "cont" | "give" | "give_until") => Role::GivenTrait,
        ("trait", _) => Role::Trait,
        _ => {
            let narrows_theirs = ["any", "every", "only"].contains(&word.as_str())
                && terms.first().is_some_and(is_theirs);
            let is_opposing = is_opposing || is_theirs(term) || narrows_theirs;
            return terms.iter().for_each(|term| add_mentions(term, word, is_opposing, all));
        }
    };
    let names = terms.iter().filter_map(|term| String::read(term).ok()).collect();
    all.push(Mention { role, names, is_opposing });
}

fn is_theirs(cards: &Term) -> bool {
    let Form::Word(word, _) = &cards.form else { return false };
    ["their", "facing", "battle_opponent"].contains(&word.as_str())
}

/// Whether `name` holds `words` whole, or their plural: "Rem" is no word of "A Day to Remember".
/// Japanese has no spaces, so there any part counts.
pub(crate) fn has_words(name: &str, words: &str) -> bool {
    let is_latin = |c: char| c.is_alphanumeric() && c < '\u{370}';
    name.match_indices(words).any(|(at, _)| {
        let (before, after) = (&name[..at], &name[at + words.len()..]);
        let after = after.strip_prefix('s').unwrap_or(after);
        !(before.ends_with(is_latin) && words.starts_with(is_latin)
            || after.starts_with(is_latin) && words.ends_with(is_latin))
    })
}

/// The letters and digits of a name: real cards differ from the texts that name them in case,
/// quotes and other punctuation. A name with neither stays as it is.
pub fn letters(name: &str) -> String {
    let letters: String =
        name.chars().filter(|c| c.is_alphanumeric()).flat_map(char::to_lowercase).collect();
    if letters.is_empty() { name.trim().to_owned() } else { letters }
}

/// A trait as a number that fits in the state: its FNV-1a hash.
pub fn trait_key(name: &str) -> i32 {
    let step = |hash: u32, byte: u8| (hash ^ u32::from(byte)).wrapping_mul(0x0100_0193);
    letters(name).bytes().fold(0x811c_9dc5, step) as i32
}
