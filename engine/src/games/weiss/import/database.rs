//! The card database: JSON files, each an array of cards.

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};

use super::record::Record;
use crate::input::names::normalise;
use crate::input::{Open, Opened, Source};
use crate::{InputError, Value};

/// The folder of the public repository that holds its files.
const SUBFOLDER: &str = "DB";

/// All the cards of a database.
#[derive(Default)]
pub(super) struct Database {
    /// The rows of each normalised code, in the order of the files.
    pub(super) rows: BTreeMap<String, Vec<Record>>,
    /// Why each file that gave no card did not. It matters only to a deck that lacks a card.
    pub(super) unread: Vec<String>,
}

impl Database {
    /// Reads the file or the folder that `setting` names.
    pub(super) fn open(setting: &Value, open: Open<'_>) -> Result<Database, InputError> {
        let (path, mut database) = (setting.path()?, Database::default());
        let help = "give the folder that holds the card database's JSON files";
        match open(&path).map_err(|error| error.at(setting.place()))? {
            Opened::Nothing => {
                return Err(setting
                    .error(format!("there is no folder {}", path.display()))
                    .with_help(help));
            }
            Opened::File(text) => database.add(&path, &text),
            Opened::Folder(mut paths) => {
                if let Opened::Folder(below) = open(&path.join(SUBFOLDER))? {
                    paths.extend(below);
                }
                database.add_files(paths, open);
            }
        }
        if database.rows.is_empty() {
            let cause = setting.error(format!("{} holds no cards", path.display()));
            return Err(cause.with_help(database.unread.first().map_or(help, String::as_str)));
        }
        Ok(database)
    }

    /// The first row of each code.
    pub(super) fn records(&self) -> impl Iterator<Item = &Record> {
        self.rows.values().map(|rows| &rows[0])
    }

    fn add_files(&mut self, mut paths: Vec<PathBuf>, open: Open<'_>) {
        paths.retain(|path| path.extension().is_some_and(|it| it.eq_ignore_ascii_case("json")));
        paths.sort();
        for path in paths {
            match open(&path) {
                Ok(Opened::File(text)) => self.add(&path, &text),
                Ok(_) => {}
                Err(_) => self.unread.push(format!("{} cannot be read", path.display())),
            }
        }
    }

    fn add(&mut self, path: &Path, text: &str) {
        match serde_json::from_str::<Vec<Record>>(text) {
            Ok(records) => {
                for record in records.into_iter().filter(|record| !record.code().is_empty()) {
                    self.rows.entry(normalise(&record.code())).or_default().push(record);
                }
            }
            Err(error) => {
                self.unread.push(format!("{} is no array of cards: {error}", path.display()))
            }
        }
    }
}

/// The cards that a run has kept of a database.
pub(super) fn kept(extract: &Source) -> Result<Vec<Record>, InputError> {
    let records: Vec<Record> = serde_json::from_str(extract.text())
        .map_err(|error| InputError::new(format!("the stored cards are damaged: {error}")))?;
    Ok(records.into_iter().map(Record::migrated).collect())
}
