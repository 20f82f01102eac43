//! Holds a record to the rules of the game and to the rest of its database. What that settles is
//! mended, and the rest keeps the card from play. A run stores the records as they leave here.

use std::collections::{BTreeMap, BTreeSet};

use super::database::Database;
use super::record::Record;
use super::references::References;
use super::reminder::Reminder;
use crate::games::weiss::cards::{Card, CardType, Doubt, Icon, letters};
use crate::input::names::listed;

/// The icons that no card has without a soul icon beside them.
const BESIDE_SOUL: [Icon; 4] = [Icon::Return, Icon::Shot, Icon::Gate, Icon::Standby];
/// A soul icon is rare at level 0. A product has it on so many, and on most, only by mistake.
const STRAY_ICONS: usize = 5;

pub(super) struct Review<'a> {
    references: References<'a>,
    /// The products whose characters have soul icons that are not printed.
    with_stray_icons: BTreeSet<String>,
}

impl<'a> Review<'a> {
    pub(super) fn of(database: &'a Database) -> Review<'a> {
        let mut products = BTreeMap::<String, [usize; 2]>::new();
        for record in database.records().filter(|record| record.is_level_0_character()) {
            let [with_icon, all] = products.entry(product(&record.code())).or_default();
            (*with_icon, *all) = (*with_icon + usize::from(record.has_icons()), *all + 1);
        }
        products.retain(|_, &mut [with_icon, all]| with_icon >= STRAY_ICONS && 2 * with_icon > all);
        Review {
            references: References::of(database),
            with_stray_icons: products.into_keys().collect(),
        }
    }

    /// The record of the rows that have one code.
    pub(super) fn record(&self, rows: &[Record]) -> Record {
        let (mut record, mut doubts) = rows[0].corrected();
        let card = record.card();
        doubts.extend(
            rows[1..].iter().flat_map(|row| disagreements(&card, &row.corrected().0.card())),
        );
        doubts.extend(self.oddities(&card));
        if card.card_type == CardType::Climax {
            doubts.extend(mend_icons(&mut record, &card));
        }
        doubts.extend(self.references.mend(&mut record, &card));
        record.with_doubts(doubts)
    }

    fn oddities(&self, card: &Card) -> impl Iterator<Item = Doubt> {
        let is_character = card.card_type == CardType::Character;
        let is_read = |key: &str| card.doubts.iter().all(|doubt| doubt.key != key);
        let lacks = [
            ("soul", is_character && card.soul == 0, "is a character with soul 0"),
            ("power", is_character && card.power == 0, "is a character with power 0"),
            ("text", !is_character && card.text.is_empty(), "has no text"),
        ];
        let lacks = lacks.into_iter().filter(move |&(key, is_so, _)| is_so && is_read(key));
        let may_be_stray = is_character
            && card.level < 2
            && !card.triggers.is_empty()
            && self.with_stray_icons.contains(&product(&card.code));
        let stray = "may not have its soul icon: the database gives one to most of its set";
        lacks
            .map(|(key, _, words)| Doubt::barring(key, format!("{words} in the database")))
            .chain(may_be_stray.then(|| Doubt::passing("triggers", stray)))
    }
}

/// The release of a code, with a mark for its trial deck.
fn product(code: &str) -> String {
    let (release, number) = code.split_once('-').unwrap_or((code, ""));
    format!("{release}{}", if number.starts_with('T') { "-T" } else { "" })
}

/// Each key on which two rows of one code differ.
fn disagreements(card: &Card, other: &Card) -> Vec<Doubt> {
    let values = |card: &Card| {
        [
            ("name", card.name.clone()),
            ("type", card.card_type.to_string()),
            ("color", card.color.to_string()),
            ("level", card.level.to_string()),
            ("cost", card.cost.to_string()),
            ("power", card.power.to_string()),
            ("soul", card.soul.to_string()),
            ("triggers", icons_in_words(&card.triggers)),
            ("traits", card.traits.join(", ")),
        ]
    };
    let pairs = values(card).into_iter().zip(values(other));
    let differing = pairs.filter(|((_, one), (_, other))| letters(one) != letters(other));
    let in_words = |((key, one), (_, other))| {
        Doubt::barring(key, format!("has both `{one}` and `{other}` as its {key} in the database"))
    };
    let plays_alike =
        card.abilities == other.abilities && card.not_understood == other.not_understood;
    let text = (!plays_alike).then(|| Doubt::barring("text", "has two texts in the database"));
    differing.map(in_words).chain(text).collect()
}

fn icons_in_words(icons: &[Icon]) -> String {
    listed(icons.iter().map(|icon| icon.to_string().to_uppercase()), "and")
}

/// Gives a climax the icon that its reminder text explains.
fn mend_icons(record: &mut Record, card: &Card) -> Option<Doubt> {
    let barring = |words: String| Some(Doubt::barring("triggers", words));
    let has_only_soul = card.triggers.iter().all(|&icon| icon == Icon::Soul);
    match Reminder::find(&record.text()) {
        _ if card.doubts.iter().any(|doubt| doubt.key == "triggers") => None,
        Reminder::Of(icon) if card.triggers.contains(&icon) => None,
        Reminder::Of(icon) if has_only_soul && card.triggers.len() < 2 => {
            let lacks_soul = card.triggers.is_empty() && BESIDE_SOUL.contains(&icon);
            let soul = lacks_soul.then_some(Icon::Soul);
            record.set_icons(card.triggers.iter().copied().chain(soul).chain([icon]));
            let words = format!(
                "is given the {} icon, which only its text has{}",
                icons_in_words(&[icon]),
                if lacks_soul { ", and the SOUL icon that goes with it" } else { "" }
            );
            Some(Doubt::passing("triggers", words))
        }
        Reminder::Of(icon) => barring(format!(
            "has {} as its icons in the database, but {} in its text",
            icons_in_words(&card.triggers),
            icons_in_words(&[icon])
        )),
        Reminder::Unclear if has_only_soul => {
            barring("lacks the icon that its text explains in the database".to_owned())
        }
        _ if card.triggers.is_empty() => {
            barring("is a climax with no trigger icon in the database".to_owned())
        }
        _ => None,
    }
}
