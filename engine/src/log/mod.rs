//! The log of a run's games, `games.csv`, as bytes.

mod fields;
mod reading;
mod rows;

pub use fields::defused;
pub use reading::{LogFault, LogReader};
pub use rows::{LOG_HEADER, LogPart};
