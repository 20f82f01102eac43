//! The games, a folder each. No game knows another.

pub mod catan;
mod decision;
pub mod dominion;
pub mod duel;
pub mod star_realms;
#[cfg(test)]
mod tests;
pub mod weiss;
