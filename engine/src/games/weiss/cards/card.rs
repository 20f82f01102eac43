//! A card as it is printed.

use std::sync::Arc;

use serde::{Deserialize, Serialize};

use super::notation::{MAX_NUMBER, Notation, Term};
use super::{Ability, CardType, Color, Icon};
use crate::games::weiss::import;
use crate::input::{Source, Table, check_name};
use crate::{InputError, Value};

/// The keys of a card in a rules file, and what they mean.
pub const KEYS: [(&str, &str); 18] = [
    ("name", "by which decks count it and other cards name it"),
    ("name_ja", "its Japanese name; an effect that names a card matches either"),
    ("type", "`character` (the default), `event` or `climax`"),
    ("color", "`yellow`, `green`, `red` or `blue`"),
    ("side", "`weiss`, `schwarz` or `both` (the default); it has no effect on play"),
    ("level", "0 by default"),
    ("cost", "in stock; 0 by default"),
    ("power", "of a character"),
    ("soul", "of a character; 1 by default"),
    ("triggers", "up to two trigger icons"),
    ("traits", "a list of names"),
    ("counter", "`true` for an event with the counter icon"),
    ("copies", "how many of its name a deck may hold; 4 by default"),
    ("counts_as", "the name whose limit of copies it shares"),
    ("abilities", "a list of abilities, which replaces all that the card had"),
    (
        "script",
        "Lua, or the path of a `.lua` file, that adds abilities or functions for `script(NAME)`",
    ),
    ("text", "its abilities in English; beside `abilities` or `script`, only a description"),
    ("picture", "a reference to its picture, for the play screen"),
];

const MAX_ABILITIES: usize = 16;

/// The half of the game that a card's title belongs to.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Side {
    /// The white side.
    Weiss,
    /// The black side.
    Schwarz,
    /// Either.
    Both,
}

/// A card as it is printed.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Card {
    /// What tells it from every other card.
    pub code: String,
    /// Its name, which other cards may share.
    pub name: String,
    /// Its Japanese name.
    pub(crate) name_ja: Option<String>,
    /// Character, event or climax.
    pub card_type: CardType,
    /// Its colour.
    pub color: Color,
    /// Its side.
    pub(crate) side: Side,
    /// Its level: 0 for a climax.
    pub level: i32,
    /// Its cost in stock.
    pub cost: i32,
    /// A character's power.
    pub power: i32,
    /// A character's soul.
    pub soul: i32,
    /// Its trigger icons: two at most.
    pub triggers: Vec<Icon>,
    /// Its traits.
    pub traits: Vec<String>,
    /// Whether it is an event with the counter icon.
    pub is_counter: bool,
    /// How many cards of its name a deck may hold.
    pub(crate) copies: usize,
    /// The name whose limit of copies it shares.
    pub(crate) counts_as: Option<String>,
    /// Its description, a paragraph for each ability. Empty if it has only the data.
    pub(crate) text: Vec<String>,
    /// A reference to its picture.
    pub(crate) picture: Option<String>,
    /// The abilities that were understood.
    pub(crate) abilities: Vec<Ability>,
    /// The text of each ability that was not.
    pub(crate) not_understood: Vec<String>,
    pub(crate) script: Option<Arc<Source>>,
    pub(crate) doubts: Vec<Doubt>,
}

/// A field of the card database that is wrong, or may be.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Doubt {
    /// The key of a rules file that settles it.
    pub(crate) key: String,
    /// What is wrong, in words that follow the card's name.
    pub(crate) words: String,
    pub(crate) weight: Weight,
}

/// What a doubt means for play.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum Weight {
    /// The card is played in spite of it.
    Passing,
    /// An ability needs this card or trait, and so counts as one that is not understood.
    Missing(String),
    /// The card cannot be played until it is settled.
    Barring,
}

impl Doubt {
    pub(crate) fn passing(key: &str, words: impl Into<String>) -> Doubt {
        Doubt { key: key.to_owned(), words: words.into(), weight: Weight::Passing }
    }

    pub(crate) fn barring(key: &str, words: impl Into<String>) -> Doubt {
        Doubt { weight: Weight::Barring, ..Doubt::passing(key, words) }
    }
}

impl Card {
    /// A yellow character of level 0 with 1 soul and no power, named by its code.
    pub(crate) fn blank(code: &str) -> Card {
        Card {
            code: code.to_owned(),
            name: code.to_owned(),
            name_ja: None,
            card_type: CardType::Character,
            color: Color::Yellow,
            side: Side::Both,
            level: 0,
            cost: 0,
            power: 0,
            soul: 1,
            triggers: Vec::new(),
            traits: Vec::new(),
            is_counter: false,
            copies: 4,
            counts_as: None,
            text: Vec::new(),
            picture: None,
            abilities: Vec::new(),
            not_understood: Vec::new(),
            script: None,
            doubts: Vec::new(),
        }
    }

    /// Whether all of it is understood, and nothing keeps it from play.
    pub(crate) fn is_whole(&self) -> bool {
        self.not_understood.is_empty() && self.doubts.iter().all(|it| it.weight == Weight::Passing)
    }

    /// Its English name, and its Japanese one if it has one.
    pub(crate) fn both_names(&self) -> impl Iterator<Item = &String> {
        std::iter::once(&self.name).chain(&self.name_ja)
    }

    /// Its abilities in words: its text, or else sentences that are made from its data.
    pub fn description(&self) -> Vec<String> {
        match self.text.is_empty() {
            true => self.abilities.iter().map(Ability::in_english).collect(),
            false => self.text.clone(),
        }
    }

    /// The card that a rules file's `[cards.CODE]` makes of `base`, or of nothing.
    pub(crate) fn read(code: &str, value: &Value, base: Option<&Card>) -> Result<Card, InputError> {
        let keys = value.table()?;
        keys.allow_only("key of a card", &KEYS.map(|(key, _)| key))?;
        let mut card = base.cloned().unwrap_or_else(|| Card::blank(code));
        card.read_face(keys)?;
        card.read_abilities(keys)?;
        let has = |key: &str| keys.get(key).is_some();
        let replaces_text = has("abilities") || has("script");
        card.doubts.retain(|doubt| !(has(&doubt.key) || doubt.key == "text" && replaces_text));
        let is_character = card.card_type == CardType::Character;
        for key in ["color"].into_iter().chain(is_character.then_some("power")) {
            if base.is_none() && !has(key) {
                let help = "a new card needs it; to correct a known card, check the code";
                return Err(value.error(format!("the card {code} has no `{key}`")).with_help(help));
            }
        }
        if !is_character {
            (card.power, card.soul) = (0, 0);
        }
        if card.card_type == CardType::Climax {
            (card.level, card.cost) = (0, 0);
        }
        Ok(card)
    }

    fn read_face(&mut self, keys: &Table) -> Result<(), InputError> {
        let sides = [("weiss", Side::Weiss), ("schwarz", Side::Schwarz), ("both", Side::Both)];
        let texts = |value: &Value| value.items()?.iter().map(text).collect();
        set(&mut self.name, keys.read("name", name)?);
        set(&mut self.name_ja, keys.read("name_ja", name)?.map(Some));
        set(&mut self.card_type, keys.read("type", word)?);
        set(&mut self.color, keys.read("color", word)?);
        set(&mut self.side, keys.read("side", |value| value.choice("side", &sides))?);
        set(&mut self.level, keys.read("level", |value| value.integer(0..=9))?);
        set(&mut self.cost, keys.read("cost", |value| value.integer(0..=50))?);
        set(&mut self.power, keys.read("power", |value| value.integer(0..=MAX_NUMBER))?);
        set(&mut self.soul, keys.read("soul", |value| value.integer(0..=50))?);
        set(&mut self.triggers, keys.read("triggers", icons)?);
        set(&mut self.traits, keys.read("traits", |v| v.list()?.iter().map(text).collect())?);
        set(&mut self.is_counter, keys.read("counter", Value::flag)?);
        set(&mut self.copies, keys.read("copies", |value| value.integer(0..=50))?);
        set(&mut self.counts_as, keys.read("counts_as", name)?.map(Some));
        set(&mut self.picture, keys.read("picture", text)?.map(Some));
        // The old text would describe abilities that the card no longer has.
        set(&mut self.text, keys.read("text", texts)?.or(keys.get("abilities").map(|_| vec![])));
        Ok(())
    }

    fn read_abilities(&mut self, keys: &Table) -> Result<(), InputError> {
        let has = |key| keys.get(key).is_some();
        // An event's text is read otherwise than a character's.
        let is_retyped = has("type") && !self.text.is_empty();
        if !has("abilities") && (has("text") && !has("script") || is_retyped && !has("text")) {
            let text = std::mem::take(&mut self.text);
            import::compile(self, &text);
        }
        if let Some(abilities) = keys.read("abilities", Value::items)? {
            if let Some(extra) = abilities.get(MAX_ABILITIES) {
                return Err(extra.error(format!("a card has at most {MAX_ABILITIES} abilities")));
            }
            self.abilities = abilities.iter().map(Ability::from_value).collect::<Result<_, _>>()?;
            self.not_understood.clear();
        }
        if let Some(script) = keys.read("script", text)? {
            self.script = Some(Source::new(format!("the script of {}", self.code), &script));
            self.not_understood.clear();
        }
        Ok(())
    }
}

fn set<T>(field: &mut T, given: Option<T>) {
    if let Some(value) = given {
        *field = value;
    }
}

fn text(value: &Value) -> Result<String, InputError> {
    value.text().map(str::to_owned)
}

fn name(value: &Value) -> Result<String, InputError> {
    check_name(value.text()?).map_err(|error| error.at(value.place()))?;
    text(value)
}

fn word<T: Notation>(value: &Value) -> Result<T, InputError> {
    T::read(&Term::word(value.text()?, Vec::new())).map_err(|mistake| {
        mistake.help.into_iter().fold(value.error(mistake.message), InputError::with_help)
    })
}

fn icons(value: &Value) -> Result<Vec<Icon>, InputError> {
    let icons = value.list()?;
    match icons.get(2) {
        Some(third) => Err(third.error("a card has at most two trigger icons")),
        None => icons.iter().map(word).collect(),
    }
}
