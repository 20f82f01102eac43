//! What a search is asked to do.

use std::sync::Arc;

use serde::{Deserialize, Serialize};
use winrate_engine::internal::counted;
use winrate_engine::{InputError, Source};

use crate::experiment::Experiment;

/// The most rounds in a search.
pub const MAX_ROUNDS: u32 = 10_000;
/// The most games in a round.
const MAX_ROUND_GAMES: u64 = 1_000_000_000;

/// What a search may change, and whom it plays.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Scope {
    /// The parameters that have a range, against the field.
    Params,
    /// Those, the lists and the options, against the field.
    Lists,
    /// All of that, against its own earlier champions and the hardest bot of the field.
    SelfPlay,
    /// All of that, against its own earlier champions and the field.
    SelfPlayAndField,
    /// The cards of its deck, against the field.
    Deck,
}

/// How far a search may change a deck.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Swaps {
    /// The most cards that may make way for others.
    pub most: usize,
    /// The cards that may come in.
    pub pool: Arc<Source>,
    /// Whether the user gave the pool, by its name.
    pub is_given: bool,
}

impl Scope {
    /// Whether the search plays its own champions.
    pub fn is_from_scratch(self) -> bool {
        matches!(self, Scope::SelfPlay | Scope::SelfPlayAndField)
    }
}

/// Everything that decides a search.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Tuning {
    /// The rules, the seed, the one bot to start from, and the field.
    pub experiment: Experiment,
    /// What may change.
    pub scope: Scope,
    /// With [`Scope::Deck`], how far.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub swaps: Option<Swaps>,
    /// The rounds.
    pub rounds: u32,
    /// The games of a full round.
    pub games: u64,
}

impl Tuning {
    /// Refuses what no game can tune, before anything is compiled.
    pub(crate) fn check(&self) -> Result<(), InputError> {
        let Experiment { bots, field, .. } = &self.experiment;
        let ([spec], [_, ..]) = (&bots[..], &field[..]) else {
            let count = counted(bots.len() as u32, "bot");
            return Err(InputError::new(format!("tune takes one bot and a field, not {count}"))
                .with_help("give its opponents with --against"));
        };
        let has_files = !self.experiment.defaults.text().is_empty();
        if !has_files || spec.runs_program() || spec.files.is_empty() && spec.is_slow() {
            return Err(InputError::new(format!("{} is no strategy file", spec.name))
                .with_help("tune changes strategy files; `winrate sweep` varies any parameter"));
        }
        if self.rounds > MAX_ROUNDS || self.games > MAX_ROUND_GAMES {
            let cause = format!("a search has at most {MAX_ROUNDS} rounds of 1e9 games");
            return Err(InputError::new(cause).with_help("ask for fewer"));
        }
        Ok(())
    }

    /// The games of a round, counted from 1. Evolution's first gains are large, and show in few
    /// games, so its rounds start at a fifth of the full size and reach it with the fortieth.
    pub fn games_of_round(&self, round: usize) -> u64 {
        match self.scope {
            Scope::Params | Scope::Deck => self.games,
            _ => self.games.saturating_mul((round as u64 + 10).min(50)) / 50,
        }
    }
}
