//! Turns a list of rules into a [`Program`] that picks the same option, with the same luck.
//!
//! Most of a rule bot's time would go to branches that no processor can predict. So:
//!
//! - Each rule becomes some [`Case`](cases::Case)s: one for each side of an `or`, and for each rank
//!   that the settings fix. A case is a bit of a mask.
//! - Tables give the cases that the legal options allow, and those that each kept word allows. The
//!   first case that all of them leave usually is the answer.
//! - Any other word that is compared with numbers is worked out when a case first needs it, and then
//!   settles all the cases that ask about it.
//! - A filter that the game can settle for an option beforehand is not asked of it.
//! - What remains is a [`Formula`](formula::Formula), which goes through all the options with one
//!   word before it turns to the next.

mod bounds;
mod cases;
mod formula;
mod program;
mod ranking;
mod sieve;
#[cfg(test)]
mod tests;

pub(super) use program::Program;
pub(super) use sieve::Cases;
