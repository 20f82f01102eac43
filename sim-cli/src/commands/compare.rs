//! `winrate compare`.

use anyhow::{Result, bail};
use clap::{Args, ValueEnum};
use winrate_engine::InputError;
use winrate_engine::internal::{DEFAULT_MARGIN, Verdict};

use crate::arguments::{GoalOptions, Launch, Spread, parse_count, parse_margin};
use crate::context::Context;
use crate::run::plan::Question;
use crate::shell;

/// Play two bots until one is shown to be better, or both to be equal
#[derive(Args, Debug)]
#[command(
    override_usage = format!("{} compare [OPTIONS] <GAME> <BOT> <BOT>", shell::program()),
    after_help = "\
Examples:
  winrate compare {game} {bot} {rival}
  winrate compare {game} new.toml old.toml --expect not-worse
  winrate compare dominion smithy big-money
  winrate compare dominion smithy:copies=1 smithy --against witch militia --margin 0.5%
  winrate compare dominion new.toml old.toml --expect not-worse
  winrate compare weiss mine.txt theirs.txt --train --set database=DIR"
)]
pub struct Arguments {
    #[command(flatten)]
    launch: Launch,
    /// How near to 50% the score must be shown to be for "equal", such as 0.01 or 1%
    #[arg(long, default_value_t = DEFAULT_MARGIN, value_parser = parse_margin)]
    margin: f64,
    /// Exit with 1 unless the verdict on the first bot is this
    #[arg(long, value_enum, value_name = "VERDICT", ignore_case = true)]
    expect: Option<Expectation>,
    /// Where bots bring decks: first learn a pilot for each of the two, as `train` does, from so many games
    #[arg(long, value_name = "GAMES", require_equals = true, value_parser = parse_count)]
    #[allow(clippy::option_option, reason = "so clap tells --train from --train=GAMES")]
    train: Option<Option<u64>>,
    #[arg(long, hide = true)]
    shard: Option<String>,
}

#[derive(ValueEnum, Clone, Copy, Debug)]
enum Expectation {
    /// It is shown to be better
    Better,
    /// It is shown to be better, or equal within the margin
    NotWorse,
}

impl Arguments {
    pub fn execute(mut self, context: &Context) -> Result<()> {
        if self.shard.is_some() {
            let cause = "compare decides as it goes, and so cannot be played in shards";
            let help = format!("use `{}` with --shard", shell::command(["run"]));
            return Err(InputError::new(cause).with_help(help).into());
        }
        if self.launch.lineup.bots.is_empty() {
            let example =
                shell::command(["compare", &self.launch.lineup.game, "new.toml", "old.toml"]);
            let help = format!("name them, as in `{example}`");
            return Err(InputError::new("a comparison takes two bots").with_help(help).into());
        }
        if let Some(games) = self.train {
            self.launch.learn_pilots(games, context)?;
        }
        let question = &|_: &_| Ok(Question::Compare { margin: self.margin });
        let verdict =
            self.launch.execute(question, &GoalOptions::default(), &Spread::default(), context)?;
        let found = match (self.expect, verdict) {
            (None, _)
            | (_, Some(Verdict::First))
            | (Some(Expectation::NotWorse), Some(Verdict::Equal)) => return Ok(()),
            (_, Some(Verdict::Equal)) => "the first bot is only equal to the second",
            (_, Some(Verdict::Second)) => "the first bot is worse than the second",
            (_, Some(Verdict::Open) | None) => "there is no verdict",
        };
        bail!("--expect is not met: {found}")
    }
}
