//! What is made of any command's counts: tables for programs, and sentences and reports for people.

pub mod analysis;
pub mod cards;
mod commentary;
pub mod console;
pub mod coverage;
mod findings;
mod format;
mod goals;
pub mod hosted;
mod notices;
pub mod numbers;
mod print;
mod progress;
pub mod report;
pub mod review;
pub mod sections;
mod sentences;
mod spreadsheet;
mod strict;
mod summary;
mod tables;
pub mod training;
pub mod tuning;
mod verdict;
mod worth;

pub use commentary::{Commentary, announce};
pub use findings::Findings;
pub use format::Format;
pub use notices::sentence;
pub use progress::Progress;
pub use spreadsheet::Spreadsheet;
pub use strict::check_strictly;
pub use tables::{read_tables, write_tables};
