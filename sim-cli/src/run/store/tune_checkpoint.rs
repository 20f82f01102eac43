//! `tune.json`: what was asked, and how far the search has come.

use std::path::Path;

use anyhow::Result;
use serde::{Deserialize, Serialize};
use winrate_engine::InputError;
use winrate_strategies::internal::{Scope, Search, Tuning};

use super::folder::Folder;
use super::names::TUNE_CHECKPOINT;
use super::versioned::{damaged, read_versioned};
use crate::run::plan::Typed;
use crate::shell;

/// Changes whenever an older winrate could misread the file.
const FORMAT: u32 = 1;

/// How far a search has come.
#[derive(Debug, Serialize, Deserialize)]
pub struct TuneCheckpoint {
    format: u32,
    version: String,
    typed: Typed,
    /// Whatever was known before the first game to change what the results mean.
    #[serde(default)]
    pub notices: Vec<String>,
    /// What was asked.
    pub tuning: Tuning,
    /// What the rounds so far have found.
    pub search: Search,
}

impl TuneCheckpoint {
    /// A search with no rounds played.
    pub fn new(tuning: Tuning, typed: Typed, notices: Vec<String>) -> TuneCheckpoint {
        let version = env!("CARGO_PKG_VERSION").to_owned();
        TuneCheckpoint {
            format: FORMAT,
            version,
            typed,
            notices,
            tuning,
            search: Search::default(),
        }
    }

    /// Whether `folder` holds a search, and not a run.
    pub fn is_in(folder: &Path) -> bool {
        folder.join(TUNE_CHECKPOINT).exists()
    }

    /// Reads and checks the one in `folder`.
    pub fn read(folder: &Path) -> Result<TuneCheckpoint, InputError> {
        let path = folder.join(TUNE_CHECKPOINT);
        let checkpoint: TuneCheckpoint = read_versioned(&path, FORMAT)?;
        if !checkpoint.search.is_possible() {
            return Err(damaged(&path, &"its counts do not add up"));
        }
        Ok(checkpoint)
    }

    /// The games of its first `rounds`. The confirmation counts as one more round.
    pub fn games_in(&self, rounds: usize) -> u64 {
        (1..=rounds).map(|round| self.tuning.games_of_round(round)).sum()
    }

    /// Replaces the folder's.
    pub fn write(&self, folder: &Folder) -> Result<()> {
        folder.write(TUNE_CHECKPOINT, |file| {
            serde_json::to_writer_pretty(&mut *file, self)?;
            Ok(writeln!(file)?)
        })
    }

    /// The command that makes the same search.
    pub fn command(&self) -> String {
        let Tuning { experiment, scope, swaps, rounds, games } = &self.tuning;
        let mut words = vec!["tune".to_owned(), experiment.game.clone()];
        words.extend(self.typed.words());
        words.extend((*scope == Scope::Lists).then(|| "--evolve".to_owned()));
        words.extend(scope.is_from_scratch().then(|| "--from-scratch".to_owned()));
        if let Some(swaps) = swaps {
            words.extend(["--swaps".to_owned(), swaps.most.to_string()]);
            let pool = ["--pool".to_owned(), swaps.pool.name().to_owned()];
            words.extend(pool.into_iter().filter(|_| swaps.is_given));
        }
        let options =
            [("--rounds", u64::from(*rounds)), ("--games", *games), ("--seed", experiment.seed)];
        words.extend(options.iter().flat_map(|(key, value)| [key.to_string(), value.to_string()]));
        shell::command(words)
    }
}
