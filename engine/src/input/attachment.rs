//! Files that settings name. Their contents travel with the settings, so that a run needs no file.

use std::path::{Path, PathBuf};
use std::sync::Arc;

use serde::{Deserialize, Serialize};

use super::names::same_name;
use super::{InputError, Source, Value};

/// What is at a path.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub enum Opened {
    /// No such file or folder.
    Nothing,
    /// A file, with its text.
    File(String),
    /// A folder, with the paths of what it holds.
    Folder(Vec<PathBuf>),
}

/// Looks at a path on the engine's behalf.
pub type Open<'a> = &'a dyn Fn(&Path) -> Result<Opened, InputError>;

/// What a run needs of the file or folder that one setting names.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Attachment {
    key: String,
    /// The setting's value, which tells whether it has been changed since.
    path: String,
    contents: Arc<Source>,
}

impl Attachment {
    /// The `contents` that stand for `value`, which is the setting with this dotted `key`.
    pub fn new(key: &str, value: &Value, contents: Arc<Source>) -> Result<Attachment, InputError> {
        Ok(Attachment { key: key.to_owned(), path: value.text()?.to_owned(), contents })
    }

    pub(crate) fn is_for(&self, key: &str) -> bool {
        same_name(&self.key, key)
    }

    pub(crate) fn contents_of(&self, key: &str, path: &str) -> Option<&Arc<Source>> {
        (self.is_for(key) && self.path == path).then_some(&self.contents)
    }
}

/// An experiment is the contents of its inputs, not their paths.
impl PartialEq for Attachment {
    fn eq(&self, other: &Attachment) -> bool {
        self.is_for(&other.key) && self.contents == other.contents
    }
}
