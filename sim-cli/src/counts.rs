//! Counts of things, in words.

use winrate_engine::internal::with_commas;

/// `1 game`, or `1,000 games`.
pub fn counted(count: u64, thing: &str) -> String {
    format!("{} {thing}{}", with_commas(count), if count == 1 { "" } else { "s" })
}
