//! What the user must hear about a deck: what is not understood, and what may not be as printed.

use std::collections::BTreeSet;

use super::STOP_MARK;
use crate::InputError;
use crate::games::weiss::Deck;
use crate::games::weiss::cards::{Card, Doubt, Role, Weight, has_words, letters};
use crate::input::names::listed;
use crate::sorting;
use crate::wording::counted;

/// How alike a name in a text and a card's name are, at least, if one is a slip for the other.
const SLIP_LIKENESS: f64 = 0.85;

/// A titled table of two columns.
pub type Findings = (&'static str, Vec<(String, String)>);

/// The start of an ability that is not understood: enough to tell it from the card's others.
fn opening(text: &str) -> String {
    const MOST_SHOWN: usize = 60;
    let text = text.replace(STOP_MARK, "");
    match text.char_indices().nth(MOST_SHOWN) {
        Some((end, _)) => format!("`{}...`", text[..end].trim_end()),
        None => format!("`{text}`"),
    }
}

/// The names that a card's abilities use in this way.
fn mentioned(card: &Card, role: Role) -> BTreeSet<String> {
    let mentions = card.mentions().into_iter().filter(|mention| mention.role == role);
    sorting::set(mentions.flat_map(|mention| mention.names))
}

/// Those of them that are not `known`, each with the name that it may be a slip for.
fn absent<'a>(card: &Card, role: Role, known: &[&'a String]) -> Vec<(String, Option<&'a String>)> {
    let mut names = mentioned(card, role);
    let likeness = |a: &str, b: &str| strsim::normalized_levenshtein(&letters(a), &letters(b));
    names.retain(|name| known.iter().all(|it| letters(it) != letters(name)));
    let alike = |name: &str| known.iter().copied().find(|it| likeness(it, name) >= SLIP_LIKENESS);
    names.iter().map(|name| (name.clone(), alike(name))).collect()
}

/// Each word of a card's text that may be short for the last word of one of the names.
fn short_forms(card: &Card, names: &[&String]) -> Vec<String> {
    let words = mentioned(card, Role::WordOfName);
    let uncounted = names.iter().filter(|name| !words.iter().any(|word| has_words(name, word)));
    let in_words = |name: &&String| {
        let word =
            words.iter().find(|word| name.rsplit(' ').take(1).any(|it| it.starts_with(*word)))?;
        Some(format!("names `{word}`, which is no whole word of the deck's `{name}`"))
    };
    uncounted.filter_map(in_words).collect()
}

impl Deck {
    fn not_understood(&self) -> impl Iterator<Item = (&Card, &String)> {
        self.cards().flat_map(|(card, _)| card.not_understood.iter().map(move |text| (card, text)))
    }

    /// Refuses a deck that has a card which the database leaves in doubt, and says how to settle it.
    fn check_settled(&self) -> Result<(), InputError> {
        let doubts =
            self.cards().flat_map(|(card, _)| card.doubts.iter().map(move |it| (card, it)));
        let (mut causes, mut helps) = (Vec::new(), Vec::new());
        for (card, Doubt { key, words, weight }) in doubts {
            let correct = format!("correct it with --set cards.{}.{key}=...", card.code);
            helps.push(match weight {
                Weight::Barring => correct,
                Weight::Missing(_) if !self.ignores_unknown => format!(
                    "{correct}, add the missing set to the database, or play it as it is by --set \
                     unknown-abilities=ignore; its text is: {}",
                    card.text.join(" ")
                ),
                _ => continue,
            });
            causes.push(format!("{} ({}) {words}", card.code, card.name));
        }
        helps.dedup();
        match causes.is_empty() {
            true => Ok(()),
            false => Err(InputError::new(causes.join("; ")).with_help(helps.join("; "))),
        }
    }

    /// Refuses a deck that would play with less than its cards say.
    pub(crate) fn check_understood(&self) -> Result<(), InputError> {
        self.check_settled()?;
        let unknown =
            self.not_understood().map(|(card, text)| format!("{} {}", card.code, opening(text)));
        let unknown: Vec<String> = unknown.collect();
        let these = match unknown.len() {
            0 => return Ok(()),
            _ if self.ignores_unknown => return Ok(()),
            1 => "an ability that is".to_owned(),
            many => format!("{many} abilities that are"),
        };
        let cause =
            format!("the deck {} has {these} not understood: {}", self.name(), unknown.join("; "));
        Err(InputError::new(cause).with_help(
            "`winrate check weiss` shows each in full; correct the cards with --rules, or play \
             without those abilities by --set unknown-abilities=ignore",
        ))
    }

    fn names(&self) -> Vec<&String> {
        self.cards().flat_map(|(card, _)| card.both_names()).collect()
    }

    /// What may make a card play otherwise than the printed one, in words that follow its code.
    fn doubts(&self, card: &Card) -> impl Iterator<Item = String> {
        let traits: Vec<&String> = self.cards().flat_map(|(card, _)| &card.traits).collect();
        let absent =
            [absent(card, Role::Name, &self.names()), absent(card, Role::Trait, &traits)].concat();
        let slips = absent.into_iter().filter_map(|(name, alike)| {
            Some(format!("names `{name}`, which is not the deck's `{}`", alike?))
        });
        let of_database = card.doubts.iter().map(|doubt| doubt.words.clone());
        of_database.chain(slips).chain(short_forms(card, &self.names()))
    }

    /// What its list holds besides its cards, in words that follow its name.
    pub(crate) fn omissions(&self) -> impl Iterator<Item = String> {
        self.left_out.iter().map(|entry| format!("leaves out {entry}"))
    }

    /// What every reader of its results must know, in words that follow its bot's name.
    pub(crate) fn caveats(&self) -> Vec<String> {
        let ignored = self.not_understood().map(|(card, text)| {
            format!("plays {} ({}) without its ability {}", card.code, card.name, opening(text))
        });
        let doubts = self.cards().flat_map(|(card, _)| {
            self.doubts(card)
                .map(|words| format!("has {} ({}), which {words}", card.code, card.name))
        });
        let substitutes = (!self.substitutes.is_empty())
            .then(|| format!("plays {}", listed(&self.substitutes, "and")));
        ignored.chain(doubts).chain(substitutes).chain(self.omissions()).collect()
    }
}

/// For `winrate check` and `winrate show`.
pub trait DeckExt {
    /// Whether it is legal, and for each card whether every ability is understood.
    fn findings(&self) -> Vec<Findings>;

    /// A rules file that gives each of its cards the abilities that it was read to have.
    fn as_read(&self) -> String;
}

/// A card's table of a rules file, under its text and its reading as comments.
fn table_of(card: &Card, copies: usize) -> String {
    let mut lines = vec![format!("# {copies} {}", card.name)];
    lines.extend(card.text.iter().map(|text| format!("# text: {text}")));
    lines.extend(card.abilities.iter().map(|it| format!("# read: {}", it.in_english())));
    lines.extend(card.not_understood.iter().map(|text| format!("# NOT UNDERSTOOD: {text}")));
    let quoted = |text: String| match text.contains(|c: char| c == '\'' || c.is_control()) {
        true => serde_json::Value::from(text).to_string(),
        false => format!("'{text}'"),
    };
    let abilities = card.abilities.iter().map(|it| format!("  {},", quoted(it.to_string())));
    let table = [format!("[cards.{}]", quoted(card.code.clone())), "abilities = [".to_owned()];
    let table = table.into_iter().chain(abilities).chain(["]".to_owned()]);
    // With its table, the card would play without what is not understood, and nobody would hear of it.
    let is_whole = card.is_whole();
    lines.extend(table.map(|line| if is_whole { line } else { format!("# {line}") }));
    lines.iter().map(|line| line.replace(['\n', '\r'], " ") + "\n").collect()
}

impl DeckExt for Deck {
    fn as_read(&self) -> String {
        let tables = self.cards().map(|(card, copies)| table_of(card, copies));
        std::iter::once("game = \"weiss\"\n".to_owned())
            .chain(tables)
            .collect::<Vec<_>>()
            .join("\n")
    }

    fn findings(&self) -> Vec<Findings> {
        let cards = self.cards().map(|(card, copies)| {
            let verdict = match (card.not_understood.len(), &card.script) {
                (0, Some(_)) => "has a script".to_owned(),
                (0, None) if card.abilities.is_empty() => "has no ability".to_owned(),
                (0, None) => "understood".to_owned(),
                (unknown, _) => format!("NOT UNDERSTOOD: {unknown} of {}", card.text.len()),
            };
            (format!("{copies} {} {}", card.code, card.name), verdict)
        });
        let readings =
            self.cards().filter(|(card, _)| !card.text.is_empty()).flat_map(|(card, _)| {
                card.abilities.iter().map(|ability| (card.code.clone(), ability.in_english()))
            });
        let unknown = self.not_understood().map(|(card, text)| (card.code.clone(), text.clone()));
        let remarks = self.cards().flat_map(|(card, _)| {
            let absent = absent(card, Role::Name, &self.names())
                .into_iter()
                .filter(|(_, alike)| alike.is_none());
            let absent =
                absent.map(|(name, _)| format!("names `{name}`, which is not in this deck"));
            self.doubts(card).chain(absent).map(|words| (card.code.clone(), words))
        });
        let substitutes = self.substitutes.iter().map(|it| ("plays".to_owned(), it.clone()));
        let left_out = self.left_out.iter().map(|it| ("leaves out".to_owned(), it.clone()));

        let legal = match self.faults().as_slice() {
            [] => "yes".to_owned(),
            faults => format!("no: it {}", faults.join("; it ")),
        };
        let whole = self.cards().filter(|(card, _)| card.not_understood.is_empty()).count();
        let different = counted(self.cards().count() as i64, "different card");
        let understood = format!("{whole} of {different}");
        let mut findings = vec![
            ("Cards", cards.collect::<Vec<_>>()),
            ("As read (`winrate show` prints each text beside this)", readings.collect()),
            ("Not understood (the grammar stops at ▶)", unknown.collect()),
            ("Remarks", remarks.chain(substitutes).chain(left_out).collect()),
            ("Deck", vec![("legal".to_owned(), legal), ("understood".to_owned(), understood)]),
        ];
        findings.retain(|(_, rows)| !rows.is_empty());
        findings
    }
}
