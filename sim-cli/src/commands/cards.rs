//! `winrate cards`.

use anyhow::Result;
use clap::Args;
use winrate_engine::InputError;

use crate::arguments::{Defaults, Errand, Lineup, Start, parse_count};
use crate::context::Context;
use crate::output::cards;
use crate::run::plan::{Assay, Axis, random_seed};
use crate::shell;

const BOT_HELP: &str = "The bot in every seat: a built-in one, a file or a program [default: a learned \
                        one: `expert` if it has learnt these rules, or else one that is trained first]";

/// Measure what each card is worth, and what it should cost
#[derive(Args, Debug)]
#[command(
    override_usage = format!("{} cards [OPTIONS] <GAME> [BOT]", shell::program()),
    mut_arg("bots", |bot| bot.help(BOT_HELP)),
    mut_arg("against", |field| field.hide(true)),
    mut_arg("strict", |strict| strict.help("Exit with 1 if any game was forfeited or unfinished")),
    after_help = "\
Examples:
  winrate cards {game}
  winrate cards star-realms
  winrate cards star-realms --rules my-cards.toml
  winrate cards star-realms --vary cards.Cutter.cost=2..4
  winrate cards dominion --set kingdom=first-game
  winrate cards weiss --set deck=my-deck.txt"
)]
pub struct Arguments {
    #[command(flatten)]
    lineup: Lineup,
    /// A setting, `players` or BOT.PARAMETER, with a list (2,3,5) or a range that includes its
    /// end (2..6). The cards are measured at each value
    #[arg(long, value_name = "KEY=VALUES")]
    vary: Vec<String>,
    /// The games of each card's gift, and of its ban, apart from training. With more than a folder
    /// has had, it goes on from there [default: enough to know each gift to within a point]
    #[arg(long, value_name = "N", value_parser = parse_count, allow_negative_numbers = true)]
    games: Option<u64>,
    /// Train the bot from so many games, even where there is an `expert` [default: as for `train`]
    #[arg(long, value_name = "GAMES", value_parser = parse_count, allow_negative_numbers = true)]
    train: Option<u64>,
    /// The seed of the deals and of the training [default: random]
    #[arg(long, value_name = "N", allow_negative_numbers = true)]
    seed: Option<u64>,
    #[command(flatten)]
    errand: Errand,
}

impl Arguments {
    pub fn execute(self, context: &Context) -> Result<()> {
        if !self.lineup.against.is_empty() {
            let cause = "one bot takes every seat while cards are measured";
            return Err(InputError::new(cause).with_help("leave out --against").into());
        }
        let (_, mut experiment) =
            self.lineup.starting(&Start::default(), Defaults::Strongest, context)?;
        if self.lineup.bots.is_empty() {
            experiment.bots.clear();
        }
        experiment.seed = self.seed.unwrap_or_else(random_seed);
        let axes = self.vary.iter().map(|typed| Axis::of(typed, &experiment));
        let axes = axes.collect::<Result<_, _>>()?;
        let request = self.lineup.request(&experiment, self.seed);
        let assay = Assay { experiment, axes, games: self.games, training_games: self.train };
        let (executor, destination) = self.errand.begin(context);
        let stored = executor.assay(request.asking(assay), &destination)?;
        cards::conclude(&stored, self.errand.format, self.errand.strict)
    }
}
