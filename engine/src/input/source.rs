//! Texts, and places in them.

use std::ops::Range;
use std::sync::Arc;

use serde::{Deserialize, Serialize};

/// The most that a strategy or rules file may hold.
pub const MAX_FILE_BYTES: usize = 256 * 1024;

/// A text that a user wrote, with the name to show in messages.
#[derive(Clone, Debug, Eq, Serialize, Deserialize)]
pub struct Source {
    name: String,
    text: String,
}

impl Source {
    /// Drops carriage returns, so that a file is the same from any editor.
    pub fn new(name: impl Into<String>, text: &str) -> Arc<Source> {
        let text = text.replace("\r\n", "\n").replace('\r', "\n");
        Arc::new(Source { name: name.into(), text })
    }

    /// The path, or what else the text came from.
    pub fn name(&self) -> &str {
        &self.name
    }

    /// The text.
    pub fn text(&self) -> &str {
        &self.text
    }
}

/// An experiment is the contents of its inputs, not their paths.
impl PartialEq for Source {
    fn eq(&self, other: &Source) -> bool {
        self.text == other.text
    }
}

/// A range of bytes in a source.
#[derive(Clone, Debug)]
pub struct Place {
    pub(super) source: Arc<Source>,
    pub(super) span: Range<usize>,
}

impl Place {
    /// The bytes `span` of `source`, widened to whole characters.
    pub fn new(source: &Arc<Source>, span: Range<usize>) -> Place {
        let text = source.text();
        let start = (0..=span.start.min(text.len())).rfind(|&at| text.is_char_boundary(at));
        let start = start.unwrap_or(0);
        let end = (span.end.max(start)..text.len()).find(|&at| text.is_char_boundary(at));
        Place { source: Arc::clone(source), span: start..end.unwrap_or(text.len()) }
    }

    /// The text at this place.
    pub fn text(&self) -> &str {
        &self.source.text[self.span.clone()]
    }

    /// The bytes `part` of the string `value`, which was written here. If escapes have shifted the
    /// columns, the whole place.
    pub fn within(&self, value: &str, part: Range<usize>) -> Place {
        self.part(self.find(value), part)
    }

    /// Where in the source the string `value` starts, if it stands here as it is.
    pub(super) fn find(&self, value: &str) -> Option<usize> {
        Some(self.span.start + self.text().find(value)?)
    }

    /// The bytes `part` of a string that was `found` there, or else the whole place.
    pub(super) fn part(&self, found: Option<usize>, part: Range<usize>) -> Place {
        let place = |start| Place::new(&self.source, start + part.start..start + part.end);
        found.map_or_else(|| self.clone(), place)
    }

    /// The source's name and the line, as in `mine.toml:3`.
    pub fn line(&self) -> String {
        let breaks =
            self.source.text[..self.span.start].bytes().filter(|&byte| byte == b'\n').count();
        format!("{}:{}", self.source.name, breaks + 1)
    }
}
