//! Plays what a folder has still to play.

mod alarms;
pub mod rounds;
mod sitting;
mod trial;

pub use sitting::{Saved, play, prepare, save};
pub use trial::{check_programs, try_out};
