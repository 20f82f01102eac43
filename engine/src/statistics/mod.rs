//! From counts to claims. The unit is the block, never the game: games of one block share a deal.
//!
//! Logarithms and powers come from `libm`, so that every platform prints the same figures.

mod comparison;
mod cycles;
mod doubt;
mod graph;
mod interval;
mod ratings;
#[cfg(test)]
mod tests;

pub use comparison::{Contrast, DEFAULT_MARGIN, FRESH_DEALS, Verdict, next_look};
pub use cycles::cycles;
pub use doubt::{judge, open_wins, rests_on_forfeits};
pub use interval::Interval;
pub(crate) use interval::Moments;
pub use ratings::{GROUPS, Rating, ratings, why_no_intervals};
