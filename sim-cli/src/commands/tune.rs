//! `winrate tune`.

use std::path::PathBuf;
use std::sync::Arc;

use anyhow::Result;
use clap::Args;
use winrate_engine::{InputError, Source};
use winrate_strategies::internal::{AnyGame, BotSpec, Experiment, Scope, Swaps, Tuning};

use crate::arguments::{Errand, Lineup, parse_count, parse_rounds};
use crate::context::Context;
use crate::files;
use crate::output::{console, tuning};
use crate::run::plan::random_seed;
use crate::shell;

/// A full round has this many times fewer games than a default run.
const ROUNDS_PER_RUN: u64 = 5;

/// A swap sways the win rate far less than a rule does.
const RUNS_PER_ROUND_OF_SWAPS: u64 = 2;

const BOT_HELP: &str = "The one strategy file or built-in bot to start from [default: the game's \
    strongest file; its defaults with --evolve or --from-scratch]";
const FIELD_HELP: &str = "The opponents to beat [default: the game's fast built-in bots]";

/// Search for a stronger strategy file, or for swaps in a deck
#[derive(Args, Debug)]
#[command(
    override_usage = format!("{} tune [OPTIONS] <GAME> [BOT]", shell::program()),
    mut_arg("bots", |bot| bot.help(BOT_HELP)),
    mut_arg("against", |field| field.help(FIELD_HELP)),
    after_help = "\
Examples:
  winrate tune {game} mine.toml --evolve
  winrate tune dominion smithy --against witch
  winrate tune dominion mine.toml --evolve
  winrate tune dominion --set kingdom=first-game --from-scratch
  winrate tune weiss mine.txt --swaps 4 --against theirs.txt --set database=DIR"
)]
pub struct Arguments {
    #[command(flatten)]
    lineup: Lineup,
    /// Also change the order, members and thresholds of its lists, and its options
    #[arg(long)]
    evolve: bool,
    /// Evolve from the game's defaults, against the search's own earlier champions
    #[arg(long)]
    from_scratch: bool,
    /// Search the deck and not the strategy: at most so many of its cards make way for others
    #[arg(long, value_name = "N", conflicts_with_all = ["evolve", "from_scratch"], value_parser = clap::value_parser!(u8).range(1..=50))]
    swaps: Option<u8>,
    /// The cards that may come in, as a deck list; a line `AB/*` is a whole title [default: the deck's titles]
    #[arg(long, value_name = "FILE", requires = "swaps")]
    pool: Option<PathBuf>,
    /// The rounds of the search [default: 15; 40 with --evolve or --from-scratch]
    #[arg(long, value_name = "N", value_parser = parse_rounds)]
    rounds: Option<u32>,
    /// The games of a full round, such as 1M or 250k [default: a fifth of a default run; two runs with --swaps]
    #[arg(long, value_name = "N", value_parser = parse_count, allow_negative_numbers = true)]
    games: Option<u64>,
    /// The seed of the deals and of the search [default: random]
    #[arg(long, value_name = "N", allow_negative_numbers = true)]
    seed: Option<u64>,
    #[command(flatten)]
    errand: Errand,
}

impl Arguments {
    pub fn execute(self, context: &Context) -> Result<()> {
        let tuning = self.tuning(context)?;
        let mut new = self.lineup.request(&tuning.experiment, self.seed).asking(tuning);
        new.inputs.extend(self.pool.clone());
        let (executor, destination) = self.errand.begin(context);
        let stored = executor.tune(new, &destination)?;
        tuning::conclude(&stored, self.errand.format, self.errand.strict)
    }

    fn tuning(&self, context: &Context) -> Result<Tuning, InputError> {
        // With no bot named, the line-up holds the game's fast bots, which are the default field.
        let (game, mut experiment) = self.lineup.experiment(context)?;
        let has_bot = !self.lineup.bots.is_empty();
        let has_field = !experiment.field.is_empty();
        if !has_field && has_bot {
            let left_out;
            (experiment.field, left_out) = game.default_bots(&experiment.setup)?;
            left_out.iter().for_each(console::note);
        } else if !has_field {
            experiment.field = experiment.bots.clone();
        }
        if self.from_scratch && !has_field {
            experiment.field = game.sparring_partners(&experiment.setup)?;
        }
        let is_strategy = |bot: &BotSpec| !bot.files.is_empty() || bot.rust_bot.is_some();
        if self.from_scratch && has_bot && experiment.bots.iter().any(is_strategy) {
            return Err(InputError::new("--from-scratch starts from no strategy")
                .with_help("leave the bot out, or start from it with --evolve"));
        }
        let scope = match (self.from_scratch, self.evolve) {
            (true, _) if has_field => Scope::SelfPlayAndField,
            (true, _) => Scope::SelfPlay,
            (false, true) => Scope::Lists,
            (false, false) if self.swaps.is_some() => Scope::Deck,
            (false, false) => Scope::Params,
        };
        if !has_bot {
            let start = if matches!(scope, Scope::Params | Scope::Deck) {
                game.best_bot(&experiment.setup)?
            } else {
                BotSpec::of_defaults()
            };
            experiment.bots = vec![start];
        }
        experiment.seed = self.seed.unwrap_or_else(random_seed);
        let rounds = match scope {
            Scope::Params | Scope::Deck => 15,
            Scope::Lists | Scope::SelfPlay | Scope::SelfPlayAndField => 40,
        };
        let swaps = self.swaps.map(|most| self.swaps(most, game, &mut experiment)).transpose()?;
        let run = experiment.default_games(&game.facts());
        let games = self.games.unwrap_or(if swaps.is_some() {
            RUNS_PER_ROUND_OF_SWAPS * run
        } else {
            run / ROUNDS_PER_RUN
        });
        Ok(Tuning { experiment, scope, swaps, rounds: self.rounds.unwrap_or(rounds), games })
    }

    /// Reads the pool, and adds its cards to those that the experiment keeps.
    fn swaps(
        &self,
        most: u8,
        game: &dyn AnyGame,
        experiment: &mut Experiment,
    ) -> Result<Swaps, InputError> {
        let pool = match &self.pool {
            Some(path) => Source::new(path.to_string_lossy(), &files::read_existing("pool", path)?),
            None => game.usual_pool(experiment)?,
        };
        let of_pool = BotSpec { entry: Some(Arc::clone(&pool)), ..BotSpec::of_defaults() };
        let bots: Vec<&BotSpec> = experiment.specs().chain([&of_pool]).collect();
        experiment.setup = game.load(experiment.setup.clone(), &bots, &files::open)?;
        Ok(Swaps { most: most.into(), pool, is_given: self.pool.is_some() })
    }
}
