//! `train.json`: what was asked, and the league as it stands.

use std::path::Path;

use anyhow::Result;
use serde::{Deserialize, Serialize};
use winrate_engine::InputError;
use winrate_strategies::internal::{League, Training};

use super::folder::Folder;
use super::names::TRAIN_CHECKPOINT;
use super::versioned::{damaged, read_versioned};
use crate::run::plan::Typed;
use crate::shell;

/// Changes whenever an older winrate could misread the file.
const FORMAT: u32 = 1;

/// What a training was asked to do.
#[derive(Debug, Serialize, Deserialize)]
pub struct TrainCheckpoint {
    typed: Typed,
    /// The budgets that it had before this one.
    earlier_games: Vec<u64>,
    /// Whatever was known before the first game to change what the results mean.
    pub notices: Vec<String>,
    /// What is asked now.
    pub training: Training,
}

/// The file, whose parts are borrowed to write it.
#[derive(Serialize, Deserialize)]
struct Stored<Asked, State> {
    format: u32,
    version: String,
    asked: Asked,
    league: State,
}

impl TrainCheckpoint {
    /// That of a new training.
    pub fn new(training: Training, typed: Typed, notices: Vec<String>) -> TrainCheckpoint {
        TrainCheckpoint { typed, earlier_games: Vec::new(), notices, training }
    }

    /// Whether `folder` holds a training.
    pub fn is_in(folder: &Path) -> bool {
        folder.join(TRAIN_CHECKPOINT).exists()
    }

    /// Reads the one in `folder`, with its league.
    pub fn read(folder: &Path) -> Result<(TrainCheckpoint, League), InputError> {
        let Stored { asked, league, .. } = read_versioned(&folder.join(TRAIN_CHECKPOINT), FORMAT)?;
        Ok((asked, league))
    }

    /// That the league in `folder` is none that its training could have left.
    pub fn misfit(folder: &Path) -> InputError {
        damaged(&folder.join(TRAIN_CHECKPOINT), &"its networks do not fit its rules")
    }

    /// Replaces the folder's.
    pub fn write(&self, folder: &Folder, league: &League) -> Result<()> {
        let version = env!("CARGO_PKG_VERSION").to_owned();
        let stored = Stored { format: FORMAT, version, asked: self, league };
        folder.write(TRAIN_CHECKPOINT, |file| {
            serde_json::to_writer(&mut *file, &stored)?;
            Ok(writeln!(file)?)
        })
    }

    /// Gives the training another budget.
    pub fn resize(&mut self, league: &mut League, games: u64) -> Result<(), InputError> {
        if games < league.played {
            return Err(InputError::new(format!(
                "it has learnt from {} games already",
                league.played
            ))
            .with_help("give a larger --games, or another --out"));
        }
        if games != self.training.games {
            self.earlier_games.push(std::mem::replace(&mut self.training.games, games));
            league.findings = None;
        }
        Ok(())
    }

    /// The command that makes the same bot.
    pub fn command(&self) -> String {
        let Training { experiment, games } = &self.training;
        let budgets = Vec::from_iter(self.earlier_games.iter().chain([games]).map(u64::to_string));
        let mut words = vec!["train".to_owned(), experiment.game.clone()];
        words.extend(self.typed.words());
        words.extend(["--seed", &experiment.seed.to_string(), "--games"].map(str::to_owned));
        format!("{} {}", shell::command(words), budgets.join(", and again with --games "))
    }
}
