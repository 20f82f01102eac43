//! Plays tournaments: one game, a chunk of deals, and all chunks in parallel.

mod chunk;
mod error;
mod parallel;
mod profile;
mod programs;
mod recital;
mod referee;
mod replay;
mod tournament;

pub use chunk::{Chunk, Detail, Playable};
pub use error::RunError;
pub use parallel::{Job, MAX_THREADS, all_cores, count, run};
pub use profile::{Acquired, BotProfile, Mean, Profile, Sample};
pub use replay::{GameAddress, Replay, Told};
pub use tournament::{Tournament, playable};
