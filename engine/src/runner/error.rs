//! Why a run stops.

use crate::InputError;

/// Why a tournament has no results.
#[derive(Clone, Debug, thiserror::Error)]
#[non_exhaustive]
pub enum RunError {
    /// It was set up wrongly. No game was played.
    #[error(transparent)]
    Input(#[from] InputError),
    /// A card or a bot failed in a way that stops the run.
    #[error("game {game} of match-up {matchup} cannot go on: {cause}")]
    #[non_exhaustive]
    Fatal {
        /// The match-up, counted from 1.
        matchup: usize,
        /// The game, counted from 1.
        game: u64,
        /// What failed.
        cause: String,
    },
    /// The same, in a game that was played out to judge a move.
    #[error("a game cannot go on after `{after}`: {cause}")]
    #[non_exhaustive]
    Rollout {
        /// The move, in words.
        after: String,
        /// What failed.
        cause: String,
    },
    /// The same, in a game that was played to measure a card.
    #[error("a game with {treatment} cannot go on: {cause}")]
    #[non_exhaustive]
    Assay {
        /// The gift or the ban, in words.
        treatment: String,
        /// What failed.
        cause: String,
    },
    /// The system would not start the threads.
    #[error("cannot start the threads: {0}")]
    Threads(String),
}
