//! The duel's bots and strategy files.

mod agreement;
mod strategies;
