//! What the user typed, which is kept beside what it was read as.

use serde::{Deserialize, Serialize};

/// A line-up in the user's own words, for the command that repeats a run.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct Typed {
    /// The bots.
    pub bots: Vec<String>,
    /// The field.
    pub against: Vec<String>,
    /// The options that set the game up.
    pub options: Vec<String>,
}

impl Typed {
    /// What follows the game's name on the command line.
    pub fn words(&self) -> Vec<String> {
        let against = (!self.against.is_empty()).then(|| "--against".to_owned());
        let words = self.bots.iter().chain(&against).chain(&self.against).chain(&self.options);
        words.cloned().collect()
    }
}
