//! The bots and strategy files of Star Realms.

mod agreement;
mod expansions;
mod strategies;
