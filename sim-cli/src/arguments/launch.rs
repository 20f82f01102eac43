//! What `run`, `compare` and `sweep` share: from arguments to a new run.

use anyhow::Result;
use clap::Args;
use winrate_engine::InputError;
use winrate_engine::internal::Verdict;
use winrate_strategies::internal::Experiment;

use super::count::parse_count;
use super::delivery::Delivery;
use super::lineup::{Defaults, Lineup};
use super::pilots;
use super::start::Start;
use crate::context::Context;
use crate::run::plan::{Axis, Question, Run, random_seed};
use crate::run::shard::Shard;

/// The arguments of every command that starts a run.
#[derive(Args, Debug)]
pub struct Launch {
    #[command(flatten)]
    pub lineup: Lineup,
    #[command(flatten)]
    start: Start,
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

/// What a run watches for, besides who wins.
#[derive(Args, Debug, Default)]
pub struct GoalOptions {
    /// A condition in the words of strategy files: tells how soon each bot first meets it. Repeatable
    #[arg(long = "goal", value_name = "CONDITION", allow_hyphen_values = true)]
    goals: Vec<String>,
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
    /// Puts a learnt pilot in the place of each of its two decks' own.
    pub fn learn_pilots(&mut self, games: Option<u64>, context: &Context) -> Result<()> {
        self.lineup.bots =
            pilots::learn(&self.lineup, games, self.seed, &mut self.delivery, context)?;
        Ok(())
    }

    /// Checks all that the user can have got wrong, and only then plays. Gives a comparison's verdict.
    pub fn execute(
        &self,
        question: &dyn Fn(&Experiment) -> Result<Question, InputError>,
        GoalOptions { goals }: &GoalOptions,
        spread: &Spread,
        context: &Context,
    ) -> Result<Option<Verdict>> {
        let (game, mut experiment) = self.lineup.starting(&self.start, Defaults::All, context)?;
        let question = question(&experiment)?;
        experiment.seed = self.seed.unwrap_or_else(random_seed);
        experiment.compares = matches!(question, Question::Compare { .. });
        experiment.is_seated |= question.axes().iter().any(Axis::is_of_position);
        experiment.goals = goals.iter().map(|goal| goal.trim().to_owned()).collect();

        let (shard, logs_games) = (spread.shard, self.log_games);
        let mut run = Run { question, games: 1, shard, logs_games, experiment };
        run.games = self.games.map_or_else(|| run.default_games(game), Ok)?;
        let mut new = self.lineup.request(&run.experiment, self.seed).asking(run);
        new.inputs.extend(self.start.from.clone());
        new.typed.options.extend(self.start.words());
        match spread.plan {
            true => self.delivery.plan(new, context).map(|()| None),
            false => self.delivery.play(new, context),
        }
    }
}
