//! `winrate train`.

use anyhow::Result;
use clap::Args;
use winrate_engine::InputError;

use crate::arguments::{Errand, Lineup, parse_count};
use crate::context::Context;
use crate::output::{console, training};
use crate::run::plan::training_for;
use crate::shell;

const DECK_HELP: &str = "In a game where each player brings a deck: the one to learn, or a bot that \
                         has it [default: the game's default deck]";
const FIELD_HELP: &str = "Opponents to practise against and to be measured by, besides the game's \
                          fast built-in bots";

/// Learn a bot by self-play, and tell what it has found
#[derive(Args, Debug)]
#[command(
    override_usage = format!("{} train [OPTIONS] <GAME> [DECK]", shell::program()),
    mut_arg("bots", |deck| deck.help(DECK_HELP).value_name("DECK")),
    mut_arg("against", |field| field.help(FIELD_HELP)),
    mut_arg("move_time", |time| time.hide(true)),
    after_help = "\
Examples:
  winrate train {game} --out learnt
  winrate train dominion --set kingdom=first-game --out learnt
  winrate train star-realms --rules my-cards.toml --games 2M
  winrate train weiss my-deck.txt"
)]
pub struct Arguments {
    #[command(flatten)]
    lineup: Lineup,
    /// The games to learn from, such as 2M. With more than a folder has had, it goes on from there
    /// [default: a minute's worth on two cores, or some minutes' in a slow game]
    #[arg(long, value_name = "N", value_parser = parse_count, allow_negative_numbers = true)]
    games: Option<u64>,
    /// The seed of the deals and of the first weights [default: random]
    #[arg(long, value_name = "N", allow_negative_numbers = true)]
    seed: Option<u64>,
    #[command(flatten)]
    errand: Errand,
}

impl Arguments {
    pub fn execute(self, context: &Context) -> Result<()> {
        let (game, experiment) = self.lineup.experiment(context)?;
        let request = self.lineup.request(&experiment, self.seed);
        let entry = match &experiment.bots[..] {
            _ if self.lineup.bots.is_empty() => None,
            [only] if only.entry.is_some() => {
                if !only.files.is_empty() || only.rust_bot.is_some() {
                    console::note(format!("only the deck of {} is used", only.name));
                }
                only.entry.clone()
            }
            _ => {
                let cause = "train starts from no bot, and takes at most one deck";
                return Err(InputError::new(cause)
                    .with_help("give opponents with --against")
                    .into());
            }
        };
        let training = training_for(game, experiment, entry, self.games, self.seed)?;
        let (executor, destination) = self.errand.begin(context);
        let stored = executor.train(request.asking(training), &destination)?;
        training::conclude(&stored, Some(self.errand.format), self.errand.strict)
    }
}
