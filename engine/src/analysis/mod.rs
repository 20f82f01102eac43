//! Ranks the moves of a position, by playing each out in the same sampled worlds.
//!
//! A race picks the best move. The figures then come from other worlds, in numbers that were fixed
//! beforehand, so that neither the pick nor the stop flatters them.

mod analyst;
mod line;
mod playing;
mod race;
mod rollouts;
#[cfg(test)]
mod tests;

pub use analyst::{Analysis, Analyst, RatedMove};
pub use playing::{Effort, Mishaps};
pub use rollouts::{Rollouts, rollouts};
