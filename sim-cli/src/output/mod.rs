//! What is made of a run's counts: tables for programs, and sentences and reports for people.

pub mod conclusion;
pub mod console;
mod findings;
mod notices;
pub mod numbers;
mod print;
pub mod progress;
pub mod report;
mod sentences;
mod sheet;
mod summary;
mod tables;
pub mod tuning;
mod verdict;

pub use findings::{Finding, Findings};
pub use notices::{of_faults, sentence};
pub use sheet::{Cell, Sheet, csv_field};
