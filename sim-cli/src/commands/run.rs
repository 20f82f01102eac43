//! `winrate run`.

use anyhow::Result;
use clap::Args;

use super::launch::{Launch, Spread};
use crate::study::Question;

/// Play a tournament: every combination of the bots that fills the table
#[derive(Args, Debug)]
#[command(after_help = "\
Examples:
  winrate run dominion
  winrate run dominion smithy:copies=1 witch mine.toml --games 1M --report
  winrate run catan value --against builder --set points=12")]
pub struct Run {
    #[command(flatten)]
    launch: Launch,
    #[command(flatten)]
    spread: Spread,
}

impl Run {
    pub fn execute(self) -> Result<()> {
        self.launch.execute(Question::Run, &self.spread).map(drop)
    }
}
