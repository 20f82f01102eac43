//! All cards and sentences here are invented.

mod exceptions;
mod faults;
mod grammar;
mod lists;
mod playing;
