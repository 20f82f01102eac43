//! Plays tournaments: who meets whom, one game, a chunk of deals, and all chunks in parallel.

mod chunk;
mod parallel;
mod referee;
mod results;
mod schedule;
mod score;
mod tally;
mod tournament;

pub use chunk::{Chunk, ChunkPlayer, Detail, Playable};
pub use parallel::{Job, MAX_THREADS, all_cores, run};
pub use referee::{GameRecord, RunError};
pub use results::{Results, Standing};
pub use schedule::{MAX_GAMES, MAX_MATCHUPS, Matchup, Schedule};
pub use score::Score;
pub use tally::{BotTally, Forfeit, MatchupTally, Tally};
pub use tournament::Tournament;
