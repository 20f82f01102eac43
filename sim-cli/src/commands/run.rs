//! `winrate run`.

use anyhow::Result;
use clap::Args;

use crate::arguments::{Launch, Spread};
use crate::run::plan::Question;

/// Play a tournament: every combination of the bots that fills the table
#[derive(Args, Debug)]
#[command(after_help = "\
Examples:
  winrate run dominion
  winrate run dominion smithy:copies=1 witch mine.toml --games 1M --report
  winrate run catan value --against builder --set points=12")]
pub struct Arguments {
    #[command(flatten)]
    launch: Launch,
    #[command(flatten)]
    spread: Spread,
}

impl Arguments {
    pub fn execute(self) -> Result<()> {
        self.launch.execute(Question::Run, &self.spread).map(drop)
    }
}
