//! Plays tournaments: who meets whom, one game, a chunk of deals, and all chunks in parallel.

mod chunk;
mod parallel;
mod profile;
mod programs;
mod referee;
mod replay;
mod results;
mod schedule;
mod score;
mod tally;
mod tournament;
mod transcript;

pub use chunk::{Chunk, Detail, Playable};
pub use parallel::{Job, MAX_THREADS, all_cores, count, run};
pub use profile::{Acquired, BotProfile, Mean, Profile, Sample};
pub(crate) use referee::still_in;
pub use referee::{GameRecord, RunError};
pub use replay::{GameAddress, Replay, Told};
pub use results::{Results, Standing};
pub use schedule::{MAX_GAMES, MAX_MATCHUPS, Matchup, Schedule};
pub use score::Score;
pub(crate) use score::WIN;
pub(crate) use tally::MatchupTally;
pub use tally::Tally;
pub use tournament::{Tournament, playable};
pub use transcript::{Transcript, Transcripts};
