//! The games, a folder each. No game knows another.

pub mod dominion;
pub mod weiss;
