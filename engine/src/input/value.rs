//! The ways to read one value from a file or the command line.

use std::ops::{Range, RangeInclusive};
use std::path::{Path, PathBuf};

use super::names::same_name;
use super::table::Content;
use super::{InputError, Place, Table, Value};

const MAX_ITEMS: usize = 2000;

fn within_limit(items: Vec<Value>) -> Result<Vec<Value>, InputError> {
    match items.get(MAX_ITEMS) {
        Some(item) => Err(item.error(format!("a list has at most {MAX_ITEMS} items"))),
        None => Ok(items),
    }
}

impl Value {
    /// An error that points at the value.
    pub fn error(&self, message: impl Into<String>) -> InputError {
        self.place.error(message)
    }

    /// Where the value was written.
    pub fn place(&self) -> &Place {
        &self.place
    }

    /// Where the bytes `part` of [`text`](Value::text) were written.
    pub fn place_of(&self, part: Range<usize>) -> Place {
        self.place.within(self.text().unwrap_or_default(), part)
    }

    fn expected(&self, wanted: &str) -> InputError {
        let found = match &self.content {
            Content::Text(text) if text.is_empty() => "nothing".to_owned(),
            Content::Text(text) => format!("`{text}`"),
            Content::List(_) => "a list".to_owned(),
            Content::Table(_) => "a table".to_owned(),
        };
        self.error(format!("expected {wanted}, found {found}"))
    }

    /// The value as text, without spaces at its ends.
    ///
    /// # Errors
    /// If it is a list or a table.
    pub fn text(&self) -> Result<&str, InputError> {
        match &self.content {
            Content::Text(text) => Ok(text),
            _ => Err(self.expected("text")),
        }
    }

    /// The value as a path, which starts from the folder of the file that it was written in.
    ///
    /// # Errors
    /// If it is a list or a table.
    pub fn path(&self) -> Result<PathBuf, InputError> {
        let folder = Path::new(self.place.source.name()).parent().unwrap_or(Path::new(""));
        Ok(folder.join(self.text()?))
    }

    /// The value as a whole number.
    ///
    /// # Errors
    /// If it is none, or is outside `range`.
    pub fn integer<T>(&self, range: RangeInclusive<T>) -> Result<T, InputError>
    where
        T: TryFrom<i64> + PartialOrd + std::fmt::Display,
    {
        let number = self.text().ok().and_then(|text| text.parse::<i64>().ok());
        number.and_then(|n| T::try_from(n).ok()).filter(|n| range.contains(n)).ok_or_else(|| {
            self.expected(&format!("a whole number from {} to {}", range.start(), range.end()))
        })
    }

    /// The value as a number, which may have a fraction.
    ///
    /// # Errors
    /// If it is none, or is not finite.
    pub fn number(&self) -> Result<f64, InputError> {
        let number = self.text().ok().and_then(|text| text.parse::<f64>().ok());
        number.filter(|number| number.is_finite()).ok_or_else(|| self.expected("a number"))
    }

    /// The value as `true` or `false`.
    ///
    /// # Errors
    /// If it is neither, nor one of `yes`, `no`, `on` and `off`.
    pub fn flag(&self) -> Result<bool, InputError> {
        match self.text().map(str::to_lowercase).as_deref() {
            Ok("true" | "yes" | "on") => Ok(true),
            Ok("false" | "no" | "off") => Ok(false),
            _ => Err(self.expected("`true` or `false`")),
        }
    }

    /// What the value names among `choices`, each a `kind` of thing.
    ///
    /// # Errors
    /// If it names none, with the nearest.
    pub fn choice<T: Clone>(&self, kind: &str, choices: &[(&str, T)]) -> Result<T, InputError> {
        let text = self.text()?;
        match choices.iter().find(|(name, _)| same_name(name, text)) {
            Some((_, chosen)) => Ok(chosen.clone()),
            None => {
                let names: Vec<&str> = choices.iter().map(|&(name, _)| name).collect();
                Err(InputError::unknown(kind, text, &names).at(&self.place))
            }
        }
    }

    /// The items of a list, or the parts of a text between its commas. Blank ones are left out.
    ///
    /// # Errors
    /// If the value is a table, or has more than 2,000 items.
    pub fn list(&self) -> Result<Vec<Value>, InputError> {
        match &self.content {
            Content::Text(_) => self.split(&[',']),
            _ => within_limit(self.items()?),
        }
    }

    /// The parts between the `separators` of a text, or of each text of a list, but for blank ones.
    pub(crate) fn split(&self, separators: &[char]) -> Result<Vec<Value>, InputError> {
        let mut parts = Vec::new();
        for item in self.items()? {
            let (text, mut start) = (item.text()?, 0);
            // Once for all parts: a search for each would take a long text minutes.
            let found = item.place.find(text);
            for piece in text.split_inclusive(separators) {
                let part = piece.trim_end_matches(separators).trim();
                let at = start + piece.len() - piece.trim_start().len();
                start += piece.len();
                if !part.is_empty() {
                    let place = item.place.part(found, at..at + part.len());
                    parts.push(Value { content: Content::Text(part.to_owned()), place });
                }
            }
        }
        within_limit(parts)
    }

    /// As [`list`](Value::list), but a text is one item, commas and all.
    ///
    /// # Errors
    /// If the value is a table.
    pub fn items(&self) -> Result<Vec<Value>, InputError> {
        let items = match &self.content {
            Content::List(items) => items,
            Content::Text(_) => std::slice::from_ref(self),
            Content::Table(_) => return Err(self.expected("a list")),
        };
        Ok(items.iter().filter(|item| !item.is_blank()).cloned().collect())
    }

    /// Whether it has the same contents as another, wherever they were written.
    pub(crate) fn says(&self, other: &Value) -> bool {
        match (&self.content, &other.content) {
            (Content::Text(own), Content::Text(other)) => own == other,
            (Content::List(own), Content::List(other)) => {
                own.len() == other.len()
                    && own.iter().zip(other).all(|(own, other)| own.says(other))
            }
            (Content::Table(own), Content::Table(other)) => {
                let mut pairs = own.iter().zip(other.iter());
                own.iter().len() == other.iter().len()
                    && pairs.all(|(a, b)| a.0.name() == b.0.name() && a.1.says(b.1))
            }
            _ => false,
        }
    }

    fn is_blank(&self) -> bool {
        matches!(&self.content, Content::Text(text) if text.is_empty())
    }

    /// The value as a table of keys.
    ///
    /// # Errors
    /// If it is none.
    pub fn table(&self) -> Result<&Table, InputError> {
        match &self.content {
            Content::Table(table) => Ok(table),
            _ => Err(self.expected("a table of keys")),
        }
    }
}
