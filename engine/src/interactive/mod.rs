//! One game in progress, at which people and bots sit.

mod position;
mod table;
#[cfg(test)]
mod tests;

pub use table::{GameTable, Round, TableError, resumed};
