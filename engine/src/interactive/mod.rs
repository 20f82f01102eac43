//! One game in progress, at which people and bots sit.

mod position;
#[cfg(test)]
pub(crate) mod secrecy;
mod table;
#[cfg(test)]
mod tests;

pub use table::{AnyTable, GameTable, Round, TableError};
