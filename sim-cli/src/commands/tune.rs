//! `winrate tune`.

use std::path::Path;

use anyhow::Result;
use clap::Args;
use winrate_engine::InputError;
use winrate_strategies::internal::{AnyGame, MAX_ROUNDS, Recipe, Scope, Tuning, find_game};

use crate::arguments::{Destination, Format, Lineup, Pace, Trust, parse_count, random_seed};
use crate::interrupt;
use crate::output::console;
use crate::output::numbers::counted;
use crate::output::tuning;
use crate::run::execute;
use crate::run::execute::rounds;
use crate::run::store::Folder;
use crate::run::store::TuneCheckpoint;

/// A full round has this many times fewer games than a default run.
const ROUNDS_PER_RUN: u64 = 5;

const BOT_HELP: &str = "The one strategy file or built-in bot to start from [default: the game's \
    strongest file; its defaults with --evolve or --from-scratch]";
const FIELD_HELP: &str = "The opponents to beat [default: the game's fast built-in bots]";

/// Search for a stronger strategy file
#[derive(Args, Debug)]
#[command(
    override_usage = "winrate tune [OPTIONS] <GAME> [BOT]",
    mut_arg("bots", |bot| bot.help(BOT_HELP)),
    mut_arg("against", |field| field.help(FIELD_HELP)),
    after_help = "\
Examples:
  winrate tune dominion smithy --against witch
  winrate tune dominion mine.toml --evolve
  winrate tune dominion --set kingdom=first-game --from-scratch"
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
    /// The rounds of the search [default: 15; 40 with --evolve or --from-scratch]
    #[arg(long, value_name = "N", value_parser = parse_rounds)]
    rounds: Option<u32>,
    /// The games of a full round, such as 1M or 250k [default: a fifth of a default run]
    #[arg(long, value_name = "N", value_parser = parse_count, allow_negative_numbers = true)]
    games: Option<u64>,
    /// The seed of the deals and of the search [default: random]
    #[arg(long, value_name = "N", allow_negative_numbers = true)]
    seed: Option<u64>,
    #[command(flatten)]
    destination: Destination,
    /// The form of the results on standard output
    #[arg(long, value_enum, default_value_t, ignore_case = true)]
    format: Format,
    /// Exit with 1 if any game of the final measurement was forfeited or unfinished
    #[arg(long)]
    strict: bool,
    #[command(flatten)]
    pace: Pace,
}

/// Reads a number of rounds.
pub fn parse_rounds(typed: &str) -> Result<u32, String> {
    let rounds = u32::try_from(parse_count(typed)?).ok().filter(|&rounds| rounds <= MAX_ROUNDS);
    rounds.ok_or_else(|| format!("the limit is {MAX_ROUNDS}"))
}

/// Whether a folder holds a search, and not a run.
pub fn is_in(folder: &Path) -> bool {
    TuneCheckpoint::is_in(folder)
}

impl Arguments {
    pub fn execute(self) -> Result<()> {
        let (game, tuning) = self.tuning()?;
        let mut tuner = game.tuner(&tuning)?;
        tuner.notices().iter().for_each(console::warn);
        let mut checkpoint = TuneCheckpoint::new(tuning, self.lineup.typed(), tuner.notices());

        interrupt::flag();
        let folder = Folder::at(&self.destination, game.facts().name)?;
        if self.destination.force {
            let experiment = &checkpoint.tuning.experiment;
            if folder.first_result_file().is_some() {
                execute::try_out(experiment, &*game.tournament(experiment, None)?)?;
            }
            folder.clear_for_search(&self.lineup.inputs(experiment))?;
        } else if let Some(stored) = self.same_search_in(&folder, &checkpoint.tuning)? {
            checkpoint = stored;
            tuner = game.tuner(&checkpoint.tuning)?;
        }
        rounds::play(&folder, &mut checkpoint, &*tuner, &self.pace)?;
        tuning::conclude(&folder, &checkpoint, &*tuner, self.format, self.strict)
    }

    fn tuning(&self) -> Result<(&'static dyn AnyGame, Tuning), InputError> {
        // With no bot named, the line-up holds the game's fast bots, which are the default field.
        let (game, mut experiment) = self.lineup.experiment()?;
        let has_bot = !self.lineup.bots.is_empty();
        let has_field = !experiment.field.is_empty();
        if !has_field && has_bot {
            let left_out;
            (experiment.field, left_out) = game.default_bots(&experiment.setup)?;
            left_out.iter().for_each(console::note);
        } else if !has_field {
            experiment.field = experiment.bots.clone();
        }
        let is_strategy = |bot: &Recipe| !bot.files.is_empty() || bot.rust_bot.is_some();
        if self.from_scratch && has_bot && experiment.bots.iter().any(is_strategy) {
            return Err(InputError::new("--from-scratch starts from no strategy")
                .with_help("leave the bot out, or start from it with --evolve"));
        }
        let scope = match (self.from_scratch, self.evolve) {
            (true, _) if has_field => Scope::SelfPlayAndField,
            (true, _) => Scope::SelfPlay,
            (false, true) => Scope::Lists,
            (false, false) => Scope::Params,
        };
        if !has_bot {
            let start = if scope == Scope::Params {
                game.best_bot(&experiment.setup)?
            } else {
                Recipe::of_defaults()
            };
            experiment.bots = vec![start];
        }
        experiment.seed = self.seed.unwrap_or_else(random_seed);
        let rounds = match scope {
            Scope::Params => 15,
            Scope::Lists | Scope::SelfPlay | Scope::SelfPlayAndField => 40,
        };
        let games = self.games.unwrap_or(experiment.default_games(game) / ROUNDS_PER_RUN);
        Ok((game, Tuning { experiment, scope, rounds: self.rounds.unwrap_or(rounds), games }))
    }

    /// The search that `folder` holds, if it is the one that is `wanted`. Anything else is refused.
    fn same_search_in(&self, folder: &Folder, wanted: &Tuning) -> Result<Option<TuneCheckpoint>> {
        let Some(file) = folder.first_result_file() else { return Ok(None) };
        let path = folder.path().to_string_lossy();
        let refusal = |cause: String, way_on: &str| Err(Folder::refusal(cause, way_on).into());
        if !is_in(folder.path()) {
            return refusal(format!("{path} holds a {file} already"), "");
        }
        let stored = TuneCheckpoint::read(folder.path())?;
        let mut wanted = wanted.clone();
        wanted.experiment.seed = self.seed.unwrap_or(stored.tuning.experiment.seed);
        let resume = folder.resume_command(&stored.tuning.experiment);
        if wanted != stored.tuning {
            let rounds = wanted.rounds;
            let is_longer = rounds > stored.tuning.rounds
                && Tuning { rounds: stored.tuning.rounds, ..wanted } == stored.tuning;
            let extend = format!("extend it with `{resume} --rounds {rounds}`, ");
            let cause = format!("{path} holds another search: `{}`", stored.command());
            return refusal(cause, if is_longer { &extend } else { "" });
        }
        if wanted.experiment.runs_program() {
            return refusal(
                format!("{path} holds results of a program, which may have changed since"),
                &format!("go on with `{resume}`, "),
            );
        }
        Ok(Some(stored))
    }
}

/// How a stored search goes on.
pub struct Continuation<'a> {
    /// The rounds that it is to have in all, if more than it was given.
    pub rounds: Option<u32>,
    pub trust: Trust,
    pub format: Format,
    pub strict: bool,
    pub pace: &'a Pace,
}

/// Goes on from the last round that a folder holds.
pub fn resume(path: &Path, how: &Continuation<'_>) -> Result<()> {
    interrupt::flag();
    let folder = Folder::open(path)?;
    let mut checkpoint = TuneCheckpoint::read(path)?;
    if let Some(rounds) = how.rounds.filter(|&rounds| rounds != checkpoint.tuning.rounds) {
        if (rounds as usize) < checkpoint.search.rounds() {
            let cause =
                format!("it has had {}", counted(checkpoint.search.rounds() as u64, "round"));
            return Err(InputError::new(cause).with_help("give a larger --rounds, or none").into());
        }
        (checkpoint.tuning.rounds, checkpoint.search.confirmation) = (rounds, None);
    }
    let experiment = &checkpoint.tuning.experiment;
    let game = find_game(&experiment.game)?;
    if checkpoint.search.confirmation.is_none() {
        how.trust.check(experiment)?;
        checkpoint.check_revision(game)?;
    }
    let tuner = game.tuner(&checkpoint.tuning)?;
    rounds::play(&folder, &mut checkpoint, &*tuner, how.pace)?;
    tuning::conclude(&folder, &checkpoint, &*tuner, how.format, how.strict)
}
