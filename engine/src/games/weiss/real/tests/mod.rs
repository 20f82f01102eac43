//! All cards and sentences here are invented.

mod grammar;
mod lists;
mod playing;
