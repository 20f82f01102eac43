//! `winrate sweep`.

use anyhow::Result;
use clap::Args;
use winrate_strategies::internal::Experiment;

use crate::arguments::{GoalOptions, Launch, Spread};
use crate::context::Context;
use crate::run::plan::{Axis, Question};

/// Measure win rates across a bot's parameter or a game's setting, on the same deals
#[derive(Args, Debug)]
#[command(after_help = "\
Examples:
  winrate sweep {game} {bot} {rival} --vary max_turns=10,20,30
  winrate sweep dominion smithy big-money --vary smithy.copies=0..4
  winrate sweep dominion smithy big-money --vary cards.smithy.cost=2,3,4,5 --vary players=2..4")]
pub struct Arguments {
    #[command(flatten)]
    launch: Launch,
    /// A setting, `players` or BOT.PARAMETER, with a list (2,3,5) or a range that includes its
    /// end (0..4). A parameter that is a card needs no values. Two make a grid
    #[arg(long, value_name = "KEY=VALUES", required = true)]
    vary: Vec<String>,
    #[command(flatten)]
    goals: GoalOptions,
    #[command(flatten)]
    spread: Spread,
}

impl Arguments {
    pub fn execute(self, context: &Context) -> Result<()> {
        let question = &|experiment: &Experiment| {
            let axes = self.vary.iter().map(|typed| Axis::of(typed, experiment));
            Ok(Question::Sweep { axes: axes.collect::<Result<_, _>>()? })
        };
        self.launch.execute(question, &self.goals, &self.spread, context).map(drop)
    }
}
