//! The name of a folder or a file that the user has not named.

use chrono::Local;

/// `GAME-DATE-TIME`, by the local clock.
pub fn dated_name(game: &str) -> String {
    format!("{game}-{}", Local::now().format("%Y%m%d-%H%M%S"))
}
