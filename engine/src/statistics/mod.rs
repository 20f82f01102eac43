//! Who meets whom, what a run counts, and the claims that follow.
//!
//! The unit is the block, never the game: games of one block share a deal.
//!
//! Logarithms and powers come from `libm`, so that every platform prints the same figures.

mod cards;
mod comparison;
mod cycles;
mod doubt;
mod goals;
mod graph;
mod interval;
mod moves;
mod ratings;
mod record;
mod results;
mod schedule;
mod score;
mod tally;
#[cfg(test)]
mod tests;
mod transcript;

pub use cards::{CardTally, Trend, Valuation, Worth, games_for_a_point};
pub use comparison::{Contrast, DEFAULT_MARGIN, FRESH_DEALS, Verdict, next_look};
pub use cycles::cycles;
pub use doubt::{judge, open_wins, rests_on_forfeits};
pub use goals::{GoalTally, Reached};
pub use interval::Interval;
pub(crate) use interval::{Moments, Z};
pub use moves::Lead;
pub(crate) use moves::MoveTally;
pub use ratings::{Rating, ratings, why_no_intervals};
pub(crate) use record::GoalTurns;
pub use record::{GameRecord, MAX_GOALS};
pub use results::{Results, ResultsExt, Standing};
pub use schedule::{MAX_GAMES, MAX_MATCHUPS, Matchup, Schedule};
pub(crate) use score::BlockScore;
use score::WIN;
pub use score::{Score, ScoreExt};
pub(crate) use tally::Scorer;
pub use tally::Tally;
use tally::{GROUPS, MatchupTally};
pub use transcript::{Transcript, Transcripts};
