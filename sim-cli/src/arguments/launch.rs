//! What `run`, `compare` and `sweep` share: from arguments to a new run.

use anyhow::Result;
use clap::Args;
use winrate_engine::internal::Verdict;

use super::count::parse_count;
use super::delivery::Delivery;
use super::lineup::Lineup;
use crate::context::Context;
use crate::run::execute::NewRun;
use crate::run::plan::{Question, Run, random_seed};
use crate::run::shard::Shard;

/// The arguments of every command that starts a run.
#[derive(Args, Debug)]
pub struct Launch {
    #[command(flatten)]
    pub lineup: Lineup,
    /// The games of each match-up, such as 1M or 250k, rounded up to whole blocks. For compare,
    /// the most that it may play [default: some seconds' worth]
    #[arg(long, value_name = "N", value_parser = parse_count, allow_negative_numbers = true)]
    games: Option<u64>,
    /// The seed of the deals [default: random]
    #[arg(long, value_name = "N", allow_negative_numbers = true)]
    seed: Option<u64>,
    /// Also write games.csv, with a row for each seat of each game
    #[arg(long)]
    log_games: bool,
    #[command(flatten)]
    delivery: Delivery,
}

/// How a run of a fixed size is spread over machines.
#[derive(Args, Debug, Default)]
pub struct Spread {
    /// Play part I of N, counted from 1. `winrate merge` joins the parts
    #[arg(long, value_name = "I/N", requires = "seed")]
    pub shard: Option<Shard>,
    /// Check everything and write the folder, but play nothing. `winrate resume` plays it anywhere
    #[arg(long, conflicts_with = "report")]
    pub plan: bool,
}

impl Launch {
    /// Checks all that the user can have got wrong, and only then plays. Gives a comparison's verdict.
    pub fn execute(
        &self,
        question: Question,
        spread: &Spread,
        context: &Context,
    ) -> Result<Option<Verdict>> {
        let (game, mut experiment) = self.lineup.experiment(context)?;
        experiment.seed = self.seed.unwrap_or_else(random_seed);
        experiment.compares = matches!(question, Question::Compare { .. });

        let (shard, logs_games) = (spread.shard, self.log_games);
        let mut run = Run { question, games: 1, shard, logs_games, experiment };
        run.games = self.games.map_or_else(|| run.default_games(game), Ok)?;
        let inputs = self.lineup.inputs(&run.experiment);
        let new = NewRun {
            run,
            typed: self.lineup.typed(),
            has_chosen_seed: self.seed.is_some(),
            inputs,
        };
        match spread.plan {
            true => self.delivery.plan(new, context).map(|()| None),
            false => self.delivery.play(new, context),
        }
    }
}
