//! One card as the database has it. The files are scraped, so any field may be wrong.

use serde::{Deserialize, Serialize};
use serde_json::Value as Json;

use super::decklist::text_of;
use super::errata::{self, Erratum};
use super::spelling::{plain_characters, with_zeros, without_japanese};
use super::text;
use crate::games::weiss::cards::notation::{MAX_NUMBER, Notation, Term};
use crate::games::weiss::cards::{Card, CardType, Doubt, Icon, Side};

/// The fields that play needs, of whatever JSON type they came in.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
#[serde(default)]
pub(super) struct Record {
    code: Json,
    name: Json,
    #[serde(rename = "type")]
    card_type: Json,
    color: Json,
    side: Json,
    level: Json,
    cost: Json,
    power: Json,
    soul: Json,
    trigger: Json,
    attributes: Json,
    ability: Json,
    image: Json,
    /// What its review found. Release 0.1.0 stored records without one.
    #[serde(rename = "winrate_doubts")]
    doubts: Option<Vec<Doubt>>,
}

fn text(field: &Json) -> String {
    if field.is_null() {
        String::new()
    } else {
        plain_characters(&text_of(field)).trim().to_owned()
    }
}

fn items(field: &Json) -> &[Json] {
    field.as_array().map_or(std::slice::from_ref(field), Vec::as_slice)
}

fn texts(field: &Json) -> Vec<String> {
    items(field).iter().map(text).filter(|item| !is_placeholder(item)).collect()
}

fn is_placeholder(text: &str) -> bool {
    matches!(text, "" | "-" | "0")
}

fn number(field: &Json, most: i32) -> Option<i32> {
    text(field).parse().ok().filter(|number| (0..=most).contains(number))
}

pub(super) fn word<T: Notation>(text: &str) -> Option<T> {
    T::read(&Term::word(text, Vec::new())).ok()
}

impl Record {
    pub(super) fn code(&self) -> String {
        text(&self.code)
    }

    pub(super) fn name(&self) -> String {
        with_zeros(&text(&self.name))
    }

    pub(super) fn corrected_name(&self) -> String {
        let has_errata = errata::of(&self.code()).next().is_some();
        if has_errata { self.corrected().0.name() } else { self.name() }
    }

    pub(super) fn text(&self) -> Vec<String> {
        texts(&self.ability)
    }

    pub(super) fn is_level_0_character(&self) -> bool {
        self.stated_type() == Some(CardType::Character) && number(&self.level, 0).is_some()
    }

    pub(super) fn has_icons(&self) -> bool {
        !texts(&self.trigger).is_empty()
    }

    /// Whether its text holds these characters. It is quick, and mends nothing.
    pub(super) fn speaks_of(&self, words: &str) -> bool {
        items(&self.ability).iter().any(|entry| entry.as_str().is_some_and(|it| it.contains(words)))
    }

    pub(super) fn set_icons(&mut self, icons: impl Iterator<Item = Icon>) {
        self.trigger = icons.map(|icon| icon.to_string()).collect();
    }

    pub(super) fn with_text_replaced(&self, wrong: &str, right: &str) -> Record {
        let entries = self.text().into_iter().map(|entry| with_zeros(&entry).replace(wrong, right));
        Record { ability: entries.collect(), ..self.clone() }
    }

    /// The record with its errata applied, and a notice of each.
    pub(super) fn corrected(&self) -> (Record, Vec<Doubt>) {
        let (mut record, mut notices) = (self.clone(), Vec::new());
        for erratum in errata::of(&self.code()) {
            if let Erratum::Field(key, wrong, right) = erratum {
                let field = match key {
                    "name" => &mut record.name,
                    "power" => &mut record.power,
                    "soul" => &mut record.soul,
                    "triggers" => &mut record.trigger,
                    _ => &mut record.attributes,
                };
                if items(field).iter().map(text).collect::<Vec<_>>().join(", ") == wrong {
                    *field =
                        if field.is_array() { right.split(", ").collect() } else { right.into() };
                    let words = format!(
                        "has `{wrong}` as its {key} in the database, which is read as `{right}`"
                    );
                    notices.push(Doubt::passing(key, words));
                }
            } else {
                let mut entries = record.text();
                if let Some(words) = erratum.mend(&mut entries) {
                    record.ability = entries.into();
                    notices.push(Doubt::passing("text", words));
                }
            }
        }
        (record, notices)
    }

    pub(super) fn with_doubts(self, doubts: Vec<Doubt>) -> Record {
        Record { doubts: Some(doubts), ..self }
    }

    /// A stored record as it was played. Release 0.1.0 reviewed none, but gave a climax the icon
    /// that its text had in brackets.
    pub(super) fn migrated(mut self) -> Record {
        if self.doubts.is_none() && self.card_type(&mut Vec::new()) == CardType::Climax {
            let mut icons = self.triggers(&mut Vec::new());
            for entry in self.text() {
                let label = entry.strip_prefix("(【").and_then(|rest| rest.split_once('】'));
                let icon = label.and_then(|(name, _)| word(name));
                icons.extend(icon.filter(|icon| icons.len() < 2 && !icons.contains(icon)));
            }
            self.set_icons(icons.into_iter());
        }
        self
    }

    /// The card, with a doubt for each field that had to be mended or could not be read.
    pub(super) fn card(&self) -> Card {
        let mut card = Card::blank(&self.code());
        let doubts = &mut Vec::new();
        let name = Some(self.name()).filter(|name| !name.is_empty());
        card.name = readable(name, "name", &self.name, doubts).unwrap_or(card.name);
        card.color =
            readable(word(&text(&self.color)), "color", &self.color, doubts).unwrap_or(card.color);
        card.card_type = self.card_type(doubts);
        card.side = match text(&self.side).to_uppercase().as_str() {
            "W" => Side::Weiss,
            "S" => Side::Schwarz,
            _ => Side::Both,
        };
        let is_character = card.card_type == CardType::Character;
        let is_ranked = card.card_type != CardType::Climax;
        let mut read = |has_it: bool, key, field, most| match has_it {
            true => readable(number(field, most), key, field, doubts).unwrap_or_default(),
            false => 0,
        };
        card.level = read(is_ranked, "level", &self.level, 9);
        card.cost = read(is_ranked, "cost", &self.cost, 50);
        card.power = read(is_character, "power", &self.power, MAX_NUMBER);
        card.soul = read(is_character, "soul", &self.soul, 50);
        card.triggers = self.triggers(doubts);
        card.traits = self.traits();
        card.picture = Some(text(&self.image)).filter(|image| !is_placeholder(image));
        card.doubts = doubts.iter().chain(self.doubts.iter().flatten()).cloned().collect();
        text::compile(&mut card, &self.text());
        card
    }

    fn stated_type(&self) -> Option<CardType> {
        word(&text(&self.card_type))
    }

    fn card_type(&self, doubts: &mut Vec<Doubt>) -> CardType {
        let stated = readable(self.stated_type(), "type", &self.card_type, doubts);
        let has = |field| number(field, MAX_NUMBER).is_some_and(|number| number > 0);
        let (mended, why) = match (stated, has(&self.power), has(&self.soul)) {
            (Some(CardType::Character), false, false) if !self.has_icons() => {
                (CardType::Event, "is typed as a character with no power, and is read as an event")
            }
            (Some(CardType::Character), false, false) => {
                (CardType::Climax, "is typed as a character with no power, and is read as a climax")
            }
            (Some(CardType::Event), true, true) => {
                (CardType::Character, "is typed as an event with power, and is read as a character")
            }
            (Some(CardType::Climax), false, false) if self.reads_as_event() => {
                (CardType::Event, "is typed as a climax with a cost, and is read as an event")
            }
            _ => return stated.unwrap_or(CardType::Character),
        };
        doubts.push(Doubt::passing("type", why));
        mended
    }

    /// Whether it has a cost, no icon, and a text that is no ability.
    fn reads_as_event(&self) -> bool {
        number(&self.cost, 50).is_some_and(|cost| cost > 0)
            && !self.has_icons()
            && self.text().first().is_some_and(|entry| entry.starts_with(char::is_alphabetic))
    }

    fn triggers(&self, doubts: &mut Vec<Doubt>) -> Vec<Icon> {
        // One set has the colour of the soul icon in the place of its name.
        let icon =
            |name: &String| word(if name.eq_ignore_ascii_case("blue") { "soul" } else { name });
        let icons: Option<Vec<Icon>> = texts(&self.trigger).iter().map(icon).collect();
        let icons = icons.filter(|icons| icons.len() <= 2);
        readable(icons, "triggers", &self.trigger, doubts).unwrap_or_default()
    }

    pub(super) fn traits(&self) -> Vec<String> {
        let entries = texts(&self.attributes);
        let joined = entries.iter().flat_map(|entry| without_japanese(entry).split('・'));
        let traits = joined.map(str::trim).filter(|name| !is_placeholder(name));
        traits.map(with_zeros).collect()
    }
}

/// Passes on what was read of a field, and keeps the card from play if that is nothing.
fn readable<T>(read: Option<T>, key: &str, field: &Json, doubts: &mut Vec<Doubt>) -> Option<T> {
    if read.is_none() {
        let words = format!("has `{}` as its {key} in the database", text(field));
        doubts.push(Doubt::barring(key, words));
    }
    read
}
