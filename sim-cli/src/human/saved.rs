//! A saved game is its rules, its cards, its bots, its seed and its moves.

use std::path::Path;

use serde::{Deserialize, Serialize};
use winrate_engine::InputError;
use winrate_engine::internal::check_name;
use winrate_strategies::internal::Past;

use super::party::Party;
use crate::files;
use crate::shell;

const FORMAT: u32 = 1;

/// The contents of a saved game's file.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Saved {
    /// The version of the format, under a key that no other file has.
    saved_game: u32,
    /// Tells a list of saved games so without a replay.
    #[serde(default)]
    pub(super) is_over: bool,
    pub(super) party: Party,
    pub(super) moves: Vec<String>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub(super) keys: Option<Keys>,
}

/// Who holds the seats of a lobby's room.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Keys {
    /// The room's public name.
    pub(super) room: String,
    /// For each person, the secret of their link. A seat with none is free.
    pub(super) tokens: Vec<Option<String>>,
}

impl Saved {
    pub(super) fn new(party: Party, moves: Vec<String>, is_over: bool) -> Saved {
        Saved { saved_game: FORMAT, is_over, party, moves, keys: None }
    }

    /// Reads a file, and checks all but its moves.
    pub fn read(path: &Path) -> Result<Saved, InputError> {
        #[derive(Deserialize)]
        struct Head {
            saved_game: u32,
        }
        let (text, name) = (files::read_existing("saved game", path)?, path.display());
        let damaged = |cause: &dyn std::fmt::Display| {
            InputError::new(format!("{name} is not a saved game: {cause}"))
                .with_help(format!("give a file that `{}` has written", shell::command(["play"])))
        };
        if serde_json::from_str::<Head>(&text).is_ok_and(|head| head.saved_game > FORMAT) {
            return Err(InputError::new(format!("{name} was saved by a newer winrate"))
                .with_help("upgrade winrate"));
        }
        let saved: Saved = serde_json::from_str(&text).map_err(|error| damaged(&error))?;
        let Party { experiment, people, .. } = &saved.party;
        let is_seated = people.last().is_some_and(|&last| last < experiment.players);
        if !is_seated || !people.is_sorted_by(|a, b| a < b) {
            return Err(damaged(&"its people do not fit its seats"));
        }
        experiment.bots.iter().try_for_each(|bot| check_name(&bot.name))?;
        Ok(saved)
    }

    /// Who plays what.
    pub fn party(&self) -> &Party {
        &self.party
    }

    /// The game so far.
    pub fn past(self) -> Past {
        Past { experiment: self.party.experiment, round: self.party.round, moves: self.moves }
    }

    pub(super) fn text(&self) -> String {
        serde_json::to_string_pretty(self).expect("a saved game is plain data") + "\n"
    }
}
