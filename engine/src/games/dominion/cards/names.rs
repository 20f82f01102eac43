//! The names of a library's cards, piles, mats and tokens.

use std::collections::BTreeMap;
use std::sync::{Mutex, PoisonError};

use super::effect::Label;
use super::kinds::{BASE_TYPES, Id, Kind, TYPES};
use crate::InputError;
use crate::deckbuilding::library::{APOSTROPHES, without_apostrophes};
use crate::input::names::{listed, normalise, same_name};

/// The cards of the sets that are not built in: a line for each set, `SET: NAME, NAME`.
const MISSING: &str = include_str!("../sets/missing.txt");
const MAX_LABELS: usize = 64;

#[derive(Debug)]
pub(crate) struct Names {
    cards: Vec<String>,
    known: BTreeMap<String, Kind>,
    /// An effect makes a mat or a kind of token by naming it.
    labels: Mutex<Vec<String>>,
}

impl Names {
    pub(super) fn new() -> Names {
        let labels = Mutex::new(Label::KNOWN.map(str::to_owned).into());
        Names { cards: Vec::new(), known: BTreeMap::new(), labels }
    }

    pub(super) fn add(&mut self, name: &str) -> Id {
        let id = Id::at(self.cards.len());
        self.cards.push(name.to_owned());
        self.known.insert(normalise(name), Kind::Card(id));
        self.alias(name, Kind::Card(id));
        id
    }

    /// Adds a card that stands in for `original`, and has its name.
    pub(super) fn add_stand_in(&mut self, original: Id) -> Id {
        self.cards.push(self.of(original).to_owned());
        Id::at(self.cards.len() - 1)
    }

    /// Adds another name for something, unless that is taken.
    pub(super) fn alias(&mut self, name: &str, kind: Kind) {
        self.known.entry(without_apostrophes(name)).or_insert(kind);
    }

    pub(crate) fn of(&self, id: Id) -> &str {
        &self.cards[id.index()]
    }

    /// The card or the mixed pile with this name.
    pub(crate) fn find(&self, name: &str) -> Option<Kind> {
        let loosely =
            || name.contains(APOSTROPHES).then(|| self.known.get(&without_apostrophes(name)))?;
        self.known.get(&normalise(name)).or_else(loosely).copied()
    }

    /// The most words of a name that starts with this one, however it is split.
    pub(super) fn words_from(&self, word: &str) -> usize {
        let start = without_apostrophes(word);
        let alike =
            self.known.range(start.clone()..).take_while(|(name, _)| name.starts_with(&start));
        alike.map(|(name, _)| 1 + name.len() - start.len()).max().unwrap_or(1)
    }

    /// The card with this name. A mixed pile's name stands for its first card.
    pub(crate) fn card(&self, name: &str) -> Result<Id, InputError> {
        match self.find(name) {
            Some(Kind::Card(id) | Kind::Pile(id)) => Ok(id),
            _ => Err(self.unknown(name, &[])),
        }
    }

    pub(crate) fn find_kind(&self, name: &str) -> Option<Kind> {
        let of = |types: &[(&str, _)]| {
            types.iter().find(|it| same_name(it.0, name)).map(|it| Kind::Type(it.1))
        };
        let any = same_name(name, "any").then_some(Kind::Any);
        any.or_else(|| of(&TYPES[..BASE_TYPES])).or_else(|| self.find(name)).or_else(|| of(&TYPES))
    }

    /// What a name stands for: a type, a card, a mixed pile, or `any`.
    pub(crate) fn kind(&self, name: &str) -> Result<Kind, InputError> {
        self.find_kind(name).ok_or_else(|| self.unknown(name, &TYPES.map(|it| it.0)))
    }

    fn unknown(&self, name: &str, others: &[&str]) -> InputError {
        self.refuse_missing([name]).err().unwrap_or_else(|| {
            let known = self.cards.iter().map(String::as_str).chain(others.iter().copied());
            InputError::unknown("card", name, &Vec::from_iter(known))
        })
    }

    /// Refuses, all at once, those of these names that are cards of sets which are not built in.
    pub(crate) fn refuse_missing<'a>(
        &self,
        names: impl IntoIterator<Item = &'a str>,
    ) -> Result<(), InputError> {
        let unknown = names.into_iter().filter(|name| self.find_kind(name).is_none());
        let unknown: Vec<String> = unknown.map(without_apostrophes).collect();
        if unknown.is_empty() {
            return Ok(());
        }
        let of_set = |(set, cards): (&str, &str)| {
            let meant = cards.split(", ").filter(|it| unknown.contains(&without_apostrophes(it)));
            Some(listed(meant, "and")).filter(|it| !it.is_empty()).map(|it| format!("{it} ({set})"))
        };
        let sets = MISSING.lines().filter_map(|line| line.split_once(": ")).filter_map(of_set);
        match Vec::from_iter(sets).join("; ") {
            cards if cards.is_empty() => Ok(()),
            cards => Err(InputError::new(format!("winrate does not have the set of {cards}"))
                .with_help("`winrate list dominion` shows its sets; a rules file can add a card")),
        }
    }

    pub(super) fn is_whole(set: &str) -> bool {
        !MISSING.lines().filter_map(|line| line.split_once(": ")).any(|it| same_name(it.0, set))
    }

    pub(crate) fn label(&self, name: &str) -> Result<Label, InputError> {
        let mut labels = self.labels.lock().unwrap_or_else(PoisonError::into_inner);
        let place = labels.iter().position(|known| same_name(known, name)).unwrap_or_else(|| {
            labels.push(name.replace('_', " "));
            labels.len() - 1
        });
        if place >= MAX_LABELS {
            return Err(InputError::new(format!("more than {MAX_LABELS} mats and kinds of token")));
        }
        Ok(Label(place as u8))
    }

    pub(crate) fn labels(&self) -> Vec<(String, Label)> {
        let labels = self.labels.lock().unwrap_or_else(PoisonError::into_inner);
        labels.iter().cloned().zip((0..).map(Label)).collect()
    }

    pub(crate) fn of_label(&self, label: Label) -> String {
        self.labels.lock().unwrap_or_else(PoisonError::into_inner)[usize::from(label.0)].clone()
    }
}
