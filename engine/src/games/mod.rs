//! The games, a folder each. No game knows another.

pub mod dominion;
