//! One game in progress, at which people and bots sit.

mod cast;
mod position;
mod table;
#[cfg(test)]
mod tests;

pub use cast::{Cast, luck_of_bot, seating_of};
pub use table::{GameTable, Round, TableError, resumed};
