//! `winrate run`.

use anyhow::Result;
use clap::Args;

use crate::arguments::{GoalOptions, Launch, Spread};
use crate::context::Context;
use crate::run::plan::Question;

/// Play a tournament: every combination of the bots that fills the table
#[derive(Args, Debug)]
#[command(after_help = "\
Examples:
  winrate run {game}
  winrate run {game} {bot} {rival} --games 10k --report
  winrate run dominion
  winrate run dominion smithy:copies=1 witch mine.toml --games 1M --report
  winrate run dominion smithy --players 1 --goal 'owned(Province) >= 4'
  winrate run catan value --against builder --set points=12")]
pub struct Arguments {
    #[command(flatten)]
    launch: Launch,
    #[command(flatten)]
    goals: GoalOptions,
    #[command(flatten)]
    spread: Spread,
}

impl Arguments {
    pub fn execute(self, context: &Context) -> Result<()> {
        self.launch.execute(&|_| Ok(Question::Run), &self.goals, &self.spread, context).map(drop)
    }
}
