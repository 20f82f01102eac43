//! All cards and sentences here are invented.

mod faults;
mod grammar;
mod lists;
mod playing;
