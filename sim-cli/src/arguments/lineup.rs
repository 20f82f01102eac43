//! From a game, its bots and its settings, as typed, to an experiment.

use std::ops::RangeInclusive;
use std::path::PathBuf;
use std::time::Duration;

use clap::Args;
use winrate_engine::InputError;
use winrate_engine::internal::SetupExt;
use winrate_strategies::internal::{AnyGame, BotSpec, Experiment};

use super::namesakes::tell_apart;
use super::setup::SetupOptions;
use super::start::Start;
use crate::context::Context;
use crate::files;
use crate::output::console;
use crate::run::analysis::{rollout_bot, suit_searches};
use crate::run::execute::Request;
use crate::run::plan::Typed;

/// Who plays what.
#[derive(Args, Clone, Debug)]
pub struct Lineup {
    /// {games}
    pub game: String,
    /// A built-in bot or a file, perhaps with parameters (BOT:KEY=VALUE), or a program
    /// (exec:"python3 bot.py"). `winrate list GAME` shows the built-in ones
    #[arg(value_name = "BOT")]
    pub bots: Vec<String>,
    /// A field: each of the other bots takes one seat, and these fill the rest
    #[arg(long, value_name = "BOT", num_args = 1..)]
    pub against: Vec<String>,
    #[command(flatten)]
    pub setup: SetupOptions,
    /// How long a program may take over one move, in seconds or as 500ms [default: 10]
    #[arg(long, value_name = "TIME", value_parser = parse_move_time, allow_negative_numbers = true)]
    pub move_time: Option<Duration>,
}

/// Who plays from the deal if no bot is named.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Defaults {
    /// The game's fast built-in bots.
    All,
    /// Its rollout bot.
    Strongest,
}

/// Reads `2`, `0.5s` or `500ms`.
fn parse_move_time(typed: &str) -> Result<Duration, &'static str> {
    const ALLOWED: RangeInclusive<Duration> = Duration::from_millis(1)..=Duration::from_hours(24);
    let typed = typed.trim().to_lowercase();
    let time = match typed.trim_end_matches('s').parse() {
        Ok(seconds) => Duration::try_from_secs_f64(seconds).ok(),
        Err(_) => humantime::parse_duration(&typed).ok(),
    };
    let time = time.filter(|time| ALLOWED.contains(time));
    time.ok_or("expected from 1ms to a day, such as 2, 0.5s or 500ms")
}

impl Lineup {
    /// Reads all its files. With no bot named, the game's fast built-in ones play. The seed is 0.
    pub fn experiment(
        &self,
        context: &Context,
    ) -> Result<(&'static dyn AnyGame, Experiment), InputError> {
        self.starting(&Start::default(), Defaults::All, context)
    }

    /// The same, with games that begin at `start`. From a position the bots keep their seats, and by
    /// default the rollout bot takes all.
    pub fn starting(
        &self,
        start: &Start,
        defaults: Defaults,
        context: &Context,
    ) -> Result<(&'static dyn AnyGame, Experiment), InputError> {
        let game = context.games.find(&self.game)?;
        let (setup, from) = start.read(game, &self.setup)?;
        let is_seated = start.from.is_some() || setup.has_position();
        let arguments: Vec<&String> = self.bots.iter().chain(&self.against).collect();
        let found = arguments.iter().map(|bot| game.specs(bot, &setup, &files::read));
        let mut found = found.collect::<Result<Vec<_>, _>>()?;
        tell_apart(&arguments, &mut found);
        let (bots, field) = found.split_at(self.bots.len());
        let (mut bots, mut field) = (bots.concat(), field.concat());
        if bots.is_empty() && (is_seated || defaults == Defaults::Strongest) {
            bots.push(rollout_bot(game, &setup, from.as_deref(), context)?);
        } else if bots.is_empty() {
            let left_out;
            (bots, left_out) = game.default_bots(&setup)?;
            left_out.iter().for_each(console::note);
        }
        for program in bots.iter_mut().chain(&mut field).flat_map(|bot| &mut bot.program) {
            program.move_time = self.move_time.unwrap_or(program.move_time);
            program.guest = context.host.as_ref().and_then(|host| host.guest(&program.command));
        }
        let all: Vec<&BotSpec> = bots.iter().chain(&field).collect();
        let setup = game.load(setup, &all, &files::open)?;
        let players = setup.players_or(game.facts().default_players);
        let experiment = Experiment::new(&game.facts(), players, setup, bots);
        let mut experiment = Experiment { field, is_seated, from, ..experiment };
        suit_searches(game, &mut experiment, context);
        Ok((game, experiment))
    }

    /// The paths that its `experiment` may have been read from.
    pub fn inputs(&self, experiment: &Experiment) -> Vec<PathBuf> {
        let of_bots = experiment.specs().flat_map(BotSpec::paths).map(PathBuf::from);
        of_bots.chain(self.setup.rules.iter().cloned()).collect()
    }

    /// All but the work of a request for its `experiment`, with the `seed` that the user chose.
    pub fn request(&self, experiment: &Experiment, seed: Option<u64>) -> Request<()> {
        let (typed, inputs) = (self.typed(), self.inputs(experiment));
        Request { asked: (), typed, has_chosen_seed: seed.is_some(), inputs }
    }

    /// Its words.
    fn typed(&self) -> Typed {
        let move_time =
            self.move_time.map(|time| ["--move-time".into(), time.as_secs_f64().to_string()]);
        Typed {
            bots: self.bots.clone(),
            against: self.against.clone(),
            options: self
                .setup
                .words()
                .into_iter()
                .chain(move_time.into_iter().flatten())
                .collect(),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_move_time_is_in_seconds_unless_it_has_a_unit() {
        for typed in ["1.5", "1.5s", " 1.5 S ", "15e-1", "1500ms", "1500 MS", "1s 500ms"] {
            assert_eq!(parse_move_time(typed), Ok(Duration::from_millis(1500)), "{typed}");
        }
        assert_eq!(parse_move_time("2.5ms"), Ok(Duration::from_micros(2500)));
        assert!(parse_move_time("25h").is_err() && parse_move_time("999us").is_err());
    }
}
