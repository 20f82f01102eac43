//! Measures what each card is worth: equal bots play, and one seat is given the card or denied it.

mod bench;
mod deals;
mod minder;

pub use bench::{Bench, Recruit, bench, specimens};
pub use deals::{AssayJob, assay};
