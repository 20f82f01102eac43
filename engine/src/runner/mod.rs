//! Plays tournaments: one game, a chunk of deals, and all chunks in parallel.

mod abreast;
mod agenda;
pub(crate) mod bout;
mod chunk;
pub(crate) mod detour;
mod error;
mod parallel;
mod playable;
mod profile;
mod programs;
mod recital;
mod referee;
mod replay;
mod roster;
mod tournament;

pub use abreast::{Crowd, Finish, play_abreast};
pub use agenda::Agenda;
pub use chunk::{Chunk, ChunkPlayer, Detail};
pub use detour::{Goals, Judge, Occasion};
pub use error::RunError;
pub use parallel::{Job, MAX_THREADS, all_cores, count, run};
pub use playable::Playable;
pub use profile::{Acquired, BotProfile, Mean, Profile, Sample};
pub use referee::Referee;
pub use replay::{GameAddress, Replay, Told};
pub use tournament::{Tournament, TournamentExt, playable};
