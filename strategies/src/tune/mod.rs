//! Searches for a stronger strategy file, a round at a time.
//!
//! A round depends on the seed, its number and the [`Search`] so far, and on nothing else. So a
//! search that is stored between rounds goes on as if it had never stopped.

mod arena;
mod blueprint;
mod genome;
mod heat;
mod mutate;
mod round;
mod search;
mod steps;
mod swaps;
mod tuner;
mod tuning;
mod write;

pub use arena::{Made, Maker, Setback, Venue};
pub use search::{Confirmation, Search};
pub use tuner::{Leader, Tuner};
pub use tuning::{MAX_ROUNDS, Scope, Swaps, Tuning};
pub use write::ENTRY_FILE;
