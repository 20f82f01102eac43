//! Each game's side of strategy files, and its built-in bots.

mod built_in;
mod catan;
mod dominion;
mod duel;
mod star_realms;
mod weiss;

pub use built_in::BuiltIn;
pub(crate) use built_in::workshop;
