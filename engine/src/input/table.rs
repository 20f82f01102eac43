//! Keys and their values, in the order written.

use std::sync::Arc;

use super::names::{normalise, same_name};
use super::{InputError, Place};

/// A value as the user wrote it. Each way to read it gives an error that points at it.
///
/// The command line has only text, so text also reads as a number, as `true` or `false`, and as a
/// list with commas.
#[derive(Clone, Debug)]
pub struct Value {
    pub(super) content: Content,
    pub(super) place: Place,
}

#[derive(Clone, Debug)]
pub(super) enum Content {
    Text(String),
    List(Vec<Value>),
    Table(Table),
}

/// A key as the user wrote it.
#[derive(Clone, Debug)]
pub struct Key {
    name: String,
    normalised: String,
    place: Place,
}

impl Key {
    pub(super) fn new(name: &str, place: Place) -> Key {
        Key { name: name.trim().to_owned(), normalised: normalise(name), place }
    }

    /// The key, without spaces at its ends.
    pub fn name(&self) -> &str {
        &self.name
    }

    /// Where it was written.
    pub fn place(&self) -> &Place {
        &self.place
    }

    /// Its position among the `known` names, each a `kind` of thing.
    pub fn among<S: AsRef<str>>(&self, kind: &str, known: &[S]) -> Result<usize, InputError> {
        (known.iter().position(|name| same_name(name.as_ref(), &self.name)))
            .ok_or_else(|| InputError::unknown(kind, &self.name, known).at(&self.place))
    }
}

/// Keys and their values. Keys match as names do.
// Copies share their entries until one is changed: to copy Dominion's cards took a seventh of a start.
#[derive(Clone, Debug, Default)]
pub struct Table(Arc<Vec<(Key, Value)>>);

impl Table {
    fn entries_mut(&mut self) -> &mut Vec<(Key, Value)> {
        Arc::make_mut(&mut self.0)
    }

    fn position(&self, normalised: &str) -> Option<usize> {
        self.0.iter().position(|(key, _)| key.normalised == normalised)
    }

    /// The value of a key.
    pub fn get(&self, key: &str) -> Option<&Value> {
        self.0.iter().find(|(known, _)| same_name(&known.normalised, key)).map(|(_, value)| value)
    }

    /// Reads the value of a key, if it is there.
    pub fn read<'a, T>(
        &'a self,
        key: &str,
        read: impl FnOnce(&'a Value) -> Result<T, InputError>,
    ) -> Result<Option<T>, InputError> {
        self.get(key).map(read).transpose()
    }

    /// The keys and values, in the order first written.
    pub fn iter(&self) -> impl ExactSizeIterator<Item = (&Key, &Value)> {
        self.0.iter().map(|(key, value)| (key, value))
    }

    /// Refuses any key but the `known` ones, each a `kind` of thing.
    pub fn allow_only<S: AsRef<str>>(&self, kind: &str, known: &[S]) -> Result<(), InputError> {
        self.0.iter().try_for_each(|(key, _)| key.among(kind, known).map(drop))
    }

    /// Adds a key that must be new.
    pub(super) fn insert(&mut self, key: Key, value: Value) -> Result<(), InputError> {
        if let Some(index) = self.position(&key.normalised) {
            let help = format!("it is the same key as `{}`; keep one", self.0[index].0.name);
            return Err(key.place.error(format!("`{}` is given twice", key.name)).with_help(help));
        }
        self.entries_mut().push((key, value));
        Ok(())
    }

    /// Adds the keys of `other` that it lacks.
    pub(crate) fn or(mut self, other: &Table) -> Table {
        let lacking = other.0.iter().filter(|(key, _)| self.position(&key.normalised).is_none());
        let lacking: Vec<_> = lacking.cloned().collect();
        self.entries_mut().extend(lacking);
        self
    }

    /// Lays `other` over this table. Tables merge key by key; any other value replaces.
    pub fn overlay(&mut self, other: Table) {
        for (key, value) in Arc::unwrap_or_clone(other.0) {
            let Some(index) = self.position(&key.normalised) else {
                self.entries_mut().push((key, value));
                continue;
            };
            let Value { content, place } = &mut self.entries_mut()[index].1;
            *place = value.place;
            match (content, value.content) {
                (Content::Table(under), Content::Table(over)) => under.overlay(over),
                (under, over) => *under = over,
            }
        }
    }
}
