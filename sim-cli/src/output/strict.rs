//! `--strict`.

use anyhow::{Result, bail};
use winrate_engine::internal::with_commas;

use crate::counts::counted;

/// The games that were not played out, in words, if there are any.
pub(super) fn faults(forfeits: u64, unfinished: u64) -> Option<String> {
    let (games, count) = (counted(forfeits, "game"), with_commas(unfinished));
    (forfeits + unfinished > 0).then(|| format!("{games} forfeited, and {count} unfinished"))
}

/// Fails if any game was not played out.
pub fn check_strictly(forfeits: u64, unfinished: u64) -> Result<()> {
    faults(forfeits, unfinished).map_or(Ok(()), |faults| bail!("--strict: {faults}"))
}
