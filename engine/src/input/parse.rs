//! Turns TOML files and `KEY=VALUE` arguments into tables.

use std::ops::Range;
use std::sync::Arc;

use toml::Spanned;
use toml::de::{DeTable, DeValue};

use super::table::Content;
use super::{InputError, Key, MAX_FILE_BYTES, Place, Source, Table, Value};
use crate::sorting;

const MAX_KEYS: usize = 1000;
const MAX_KEY_PARTS: usize = 8;

impl Table {
    /// Reads a TOML file.
    pub fn parse(source: &Arc<Source>) -> Result<Table, InputError> {
        check_size(source)?;
        let reader = Reader { source, offset: 0 };
        let text = tidied(source.text());
        let table = DeTable::parse(&text).map_err(|error| reader.syntax_error(&error))?;
        reader.table(table.get_ref())
    }

    /// Reads the bytes `span` of `source` as `KEY=VALUE`. Dots in the key make tables. The value is
    /// plain text, unless it is in quotes, or is a TOML list or table.
    pub fn parse_assignment(source: &Arc<Source>, span: Range<usize>) -> Result<Table, InputError> {
        check_size(source)?;
        let whole = Place::new(source, span.clone());
        let Some((path, _)) = whole.text().split_once('=') else {
            return Err(whole.error("a setting needs a value").with_help("write KEY=VALUE"));
        };
        let mut end = span.start + path.len();
        let mut value = loose_value(source, end + 1..span.end)?;
        if path.split('.').count() > MAX_KEY_PARTS {
            return Err(whole.error(format!("a key has at most {MAX_KEY_PARTS} parts")));
        }
        for part in path.rsplit('.') {
            let place = Place::new(source, end - part.len()..end);
            end = end.saturating_sub(part.len() + 1);
            let mut table = Table::default();
            table.insert(Key::new(unquoted(part), place.clone()), value)?;
            value = Value { content: Content::Table(table), place };
        }
        value.table().cloned()
    }
}

fn check_size(source: &Source) -> Result<(), InputError> {
    if source.text().len() <= MAX_FILE_BYTES {
        return Ok(());
    }
    let limit = MAX_FILE_BYTES / 1024;
    Err(InputError::new(format!("{} is larger than the limit of {limit} KiB", source.name())))
}

/// Mends what TOML refuses but people mean: `True`, and spaces that only look like spaces. Every
/// byte keeps its position, so that errors point into the text as written.
fn tidied(text: &str) -> String {
    let mut text = text.to_owned();
    let errors = DeTable::parse_recoverable(&text).1;
    let suspects: Vec<Range<usize>> = errors.iter().filter_map(toml::de::Error::span).collect();
    if suspects.is_empty() {
        return text;
    }
    for space in ['\u{a0}', '\u{202f}', '\u{3000}'] {
        text = text.replace(space, &" ".repeat(space.len_utf8()));
    }
    for span in suspects {
        if let Some(word) = text.get_mut(span)
            && ["true", "false"].iter().any(|flag| word.trim().eq_ignore_ascii_case(flag))
        {
            word.make_ascii_lowercase();
        }
    }
    text
}

fn unquoted(text: &str) -> &str {
    let text = text.trim();
    let inside = |quote: char| text.strip_prefix(quote)?.strip_suffix(quote);
    inside('"').or_else(|| inside('\'')).unwrap_or(text)
}

fn loose_value(source: &Arc<Source>, span: Range<usize>) -> Result<Value, InputError> {
    let place = Place::new(source, span.clone());
    let text = place.text().trim_start();
    if text.starts_with(['[', '{']) {
        let reader = Reader { source, offset: span.end - text.len() };
        let value = DeValue::parse(text.trim_end()).map_err(|error| reader.syntax_error(&error))?;
        return reader.value(&value);
    }
    Ok(Value { content: Content::Text(unquoted(text).trim().to_owned()), place })
}

/// Copies TOML that was parsed from `source`, `offset` bytes in.
struct Reader<'a> {
    source: &'a Arc<Source>,
    offset: usize,
}

impl Reader<'_> {
    fn place(&self, span: Range<usize>) -> Place {
        Place::new(self.source, self.offset + span.start..self.offset + span.end)
    }

    fn syntax_error(&self, error: &toml::de::Error) -> InputError {
        let cause = InputError::new(format!("{} is not valid TOML", self.source.name()));
        let cause = cause.with_help(error.message());
        match error.span() {
            Some(span) => cause.at(&self.place(span)),
            None => cause,
        }
    }

    fn table(&self, parsed: &DeTable<'_>) -> Result<Table, InputError> {
        // The parser's order depends on a cargo feature, and card ids must not.
        let mut entries: Vec<_> = parsed.iter().collect();
        sorting::by_key(&mut entries, |(key, _)| key.span().start);
        if let Some((key, _)) = entries.get(MAX_KEYS) {
            return Err(self
                .place(key.span())
                .error(format!("more than {MAX_KEYS} keys in a table")));
        }
        let mut table = Table::default();
        for (key, value) in entries {
            table.insert(Key::new(key.get_ref(), self.place(key.span())), self.value(value)?)?;
        }
        Ok(table)
    }

    fn value(&self, parsed: &Spanned<DeValue<'_>>) -> Result<Value, InputError> {
        let place = self.place(parsed.span());
        let content = match parsed.get_ref() {
            DeValue::String(text) => Content::Text(text.trim().to_owned()),
            DeValue::Array(items) => {
                Content::List(items.iter().map(|item| self.value(item)).collect::<Result<_, _>>()?)
            }
            DeValue::Table(table) => Content::Table(self.table(table)?),
            _ => Content::Text(place.text().trim().replace('_', "")),
        };
        Ok(Value { content, place })
    }
}
