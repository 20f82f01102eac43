//! What the user must hear about a deck: what is not understood, and what may not be as printed.

use std::collections::BTreeSet;

use super::Deck;
use super::compile::letters;
use super::model::Card;
use super::model::notation::{Form, Notation, Term};
use super::real::STOP_MARK;
use crate::InputError;
use crate::input::names::listed;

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

/// Adds the texts that are given to `word` anywhere in a term.
fn add_texts(term: &Term, word: &str, texts: &mut BTreeSet<String>) {
    let Form::Word(own, terms) = &term.form else { return };
    for term in terms {
        match &term.form {
            Form::Text(text) if own == word => texts.extend([text.clone()]),
            _ => add_texts(term, word, texts),
        }
    }
}

/// What a card's abilities give to `word` that is none of the `known` names, each with the name
/// that it may be a slip for.
fn absent<'a>(card: &Card, word: &str, known: &[&'a String]) -> Vec<(String, Option<&'a String>)> {
    let mut names = BTreeSet::new();
    card.abilities.iter().for_each(|ability| add_texts(&ability.write(), word, &mut names));
    let likeness = |a: &str, b: &str| strsim::normalized_levenshtein(&letters(a), &letters(b));
    names.retain(|name| known.iter().all(|it| letters(it) != letters(name)));
    let alike = |name: &str| known.iter().copied().find(|it| likeness(it, name) >= SLIP_LIKENESS);
    names.iter().map(|name| (name.clone(), alike(name))).collect()
}

impl Deck {
    fn not_understood(&self) -> impl Iterator<Item = (&Card, &String)> {
        self.cards().flat_map(|(card, _)| card.not_understood.iter().map(move |text| (card, text)))
    }

    /// Refuses a deck that would play with less than its cards say.
    pub(super) fn check_understood(&self) -> Result<(), InputError> {
        for (card, _) in self.cards() {
            if let Some(doubt) = card.doubts.iter().find(|doubt| doubt.bars_play) {
                let (code, key) = (&card.code, doubt.key);
                return Err(InputError::new(format!("{code} ({}) {}", card.name, doubt.words))
                    .with_help(format!("correct it with --set cards.{code}.{key}=...")));
            }
        }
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
        self.cards().flat_map(|(card, _)| [&card.name].into_iter().chain(&card.name_ja)).collect()
    }

    /// What may make a card play otherwise than the printed one, in words that follow its code.
    fn doubts(&self, card: &Card) -> impl Iterator<Item = String> {
        let traits: Vec<&String> = self.cards().flat_map(|(card, _)| &card.traits).collect();
        let absent =
            [absent(card, "named", &self.names()), absent(card, "trait", &traits)].concat();
        let slips = absent.into_iter().filter_map(|(name, alike)| {
            Some(format!("names `{name}`, which is not the deck's `{}`", alike?))
        });
        card.doubts.iter().map(|doubt| doubt.words.clone()).chain(slips)
    }

    /// What every reader of its results must know, in words that follow its bot's name.
    pub(super) fn caveats(&self) -> Vec<String> {
        let ignored = self.not_understood().map(|(card, text)| {
            format!("plays {} ({}) without its ability {}", card.code, card.name, opening(text))
        });
        let doubts = self.cards().flat_map(|(card, _)| {
            self.doubts(card)
                .map(|words| format!("has {} ({}), which {words}", card.code, card.name))
        });
        let substitutes = (!self.substitutes.is_empty())
            .then(|| format!("plays {}", listed(&self.substitutes, "and")));
        ignored.chain(doubts).chain(substitutes).collect()
    }

    /// Whether it is legal, and for each card whether every ability is understood.
    #[doc(hidden)]
    pub fn findings(&self) -> Vec<Findings> {
        let cards = self.cards().map(|(card, copies)| {
            let verdict = match (card.not_understood.len(), &card.script) {
                (0, Some(_)) => "has a script".to_owned(),
                (0, None) if card.abilities.is_empty() => "has no ability".to_owned(),
                (0, None) => "understood".to_owned(),
                (unknown, _) => format!("NOT UNDERSTOOD: {unknown} of {}", card.text.len()),
            };
            (format!("{copies} {} {}", card.code, card.name), verdict)
        });
        let unknown = self.not_understood().map(|(card, text)| (card.code.clone(), text.clone()));
        let remarks = self.cards().flat_map(|(card, _)| {
            let absent = absent(card, "named", &self.names())
                .into_iter()
                .filter(|(_, alike)| alike.is_none());
            let absent =
                absent.map(|(name, _)| format!("names `{name}`, which is not in this deck"));
            self.doubts(card).chain(absent).map(|words| (card.code.clone(), words))
        });
        let substitutes = self.substitutes.iter().map(|it| ("plays".to_owned(), it.clone()));

        let legal = match self.faults().as_slice() {
            [] => "yes".to_owned(),
            faults => format!("no: it {}", faults.join("; it ")),
        };
        let whole = self.cards().filter(|(card, _)| card.not_understood.is_empty()).count();
        let understood = format!("{whole} of {} different cards", self.cards().count());
        let mut findings = vec![
            ("Cards", cards.collect::<Vec<_>>()),
            ("Not understood (the grammar stops at ▶)", unknown.collect()),
            ("Remarks", remarks.chain(substitutes).collect()),
            ("Deck", vec![("legal".to_owned(), legal), ("understood".to_owned(), understood)]),
        ];
        findings.retain(|(_, rows)| !rows.is_empty());
        findings
    }
}
