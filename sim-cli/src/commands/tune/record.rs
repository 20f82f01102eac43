//! `tune.json`: what was asked, and how far the search has come.

use std::path::Path;

use anyhow::Result;
use serde::{Deserialize, Serialize};
use winrate_engine::InputError;
use winrate_strategies::internal::{AnyGame, Scope, Search, Tuning};

use crate::folder::{Folder, TUNE_RECORD, damaged, read_versioned};
use crate::options::Typed;
use crate::terminal;

/// Changes whenever an older winrate could misread the file.
const FORMAT: u32 = 1;

/// The state of a search.
#[derive(Debug, Serialize, Deserialize)]
pub(super) struct TuneRecord {
    format: u32,
    version: String,
    typed: Typed,
    /// Whatever was known before the first game to change what the results mean.
    #[serde(default)]
    pub(super) notices: Vec<String>,
    pub(super) tuning: Tuning,
    pub(super) search: Search,
}

impl TuneRecord {
    pub(super) fn new(tuning: Tuning, typed: Typed, notices: Vec<String>) -> TuneRecord {
        let version = env!("CARGO_PKG_VERSION").to_owned();
        TuneRecord { format: FORMAT, version, typed, notices, tuning, search: Search::default() }
    }

    pub(super) fn is_in(folder: &Path) -> bool {
        folder.join(TUNE_RECORD).exists()
    }

    pub(super) fn read(folder: &Path) -> Result<TuneRecord, InputError> {
        let path = folder.join(TUNE_RECORD);
        let record: TuneRecord = read_versioned(&path, FORMAT)?;
        if !record.search.is_possible() {
            return Err(damaged(&path, &"its counts do not add up"));
        }
        Ok(record)
    }

    pub(super) fn write(&self, folder: &Folder) -> Result<()> {
        folder.write(TUNE_RECORD, |file| {
            serde_json::to_writer_pretty(&mut *file, self)?;
            Ok(writeln!(file)?)
        })
    }

    /// Refuses to mix games of two revisions of the rules.
    pub(super) fn check_revision(&self, game: &dyn AnyGame) -> Result<(), InputError> {
        let Some(cause) = game.outdated(&self.tuning.experiment) else { return Ok(()) };
        Err(InputError::new(cause).with_help(format!("start it again with `{}`", self.command())))
    }

    /// The command that makes the same search.
    pub(super) fn command(&self) -> String {
        let Tuning { experiment, scope, rounds, games } = &self.tuning;
        let mut words = vec!["tune".to_owned(), experiment.game.clone()];
        words.extend(self.typed.words());
        words.extend((*scope == Scope::Lists).then(|| "--evolve".to_owned()));
        words.extend(scope.is_from_scratch().then(|| "--from-scratch".to_owned()));
        let options =
            [("--rounds", u64::from(*rounds)), ("--games", *games), ("--seed", experiment.seed)];
        words.extend(options.iter().flat_map(|(key, value)| [key.to_string(), value.to_string()]));
        terminal::command(words)
    }
}
