//! Counts of things, in words.

use indicatif::HumanCount;

/// `1 game`, or `1,000 games`.
pub fn counted(count: u64, thing: &str) -> String {
    format!("{} {thing}{}", HumanCount(count), if count == 1 { "" } else { "s" })
}
