//! `winrate show`.

use std::io::Write;

use anyhow::Result;
use clap::Args;
use winrate_engine::InputError;
use winrate_engine::internal::{printable, same_name};
use winrate_strategies::internal::{AnyGame, BotSpec};

use crate::arguments::SetupOptions;
use crate::context::Context;
use crate::files;
use crate::output::console;

/// Print a game's rules file, or a bot's strategy file, to start your own from
#[derive(Args, Debug)]
#[command(after_help = "\
Examples:
  winrate show {game} > rules.toml
  winrate show {game} defaults
  winrate show dominion > rules.toml
  winrate show dominion smithy > mine.toml
  winrate show dominion --position > position.toml
  winrate show dominion defaults
  winrate show weiss deck.txt --set database=DIR")]
pub struct Arguments {
    /// The game
    game: String,
    /// A built-in bot, a file in another format, a deck list, or `defaults` for what every strategy inherits
    bot: Option<String>,
    /// Print a position file, with a comment on each key
    #[arg(long, conflicts_with = "bot")]
    position: bool,
    #[command(flatten)]
    setup: SetupOptions,
}

impl Arguments {
    pub fn execute(self, context: &Context) -> Result<()> {
        let game = context.games.find(&self.game)?;
        let text = match &self.bot {
            None if self.position => match game.facts().example_position {
                "" => {
                    let cause = format!("{} has no position files", game.facts().name);
                    return Err(InputError::new(cause)
                        .with_help("--from takes a saved game of it")
                        .into());
                }
                example => example.to_owned(),
            },
            None => game.facts().default_rules.to_owned(),
            Some(bot) if same_name(bot, "defaults") => game.facts().default_strategy.to_owned(),
            Some(bot) => strategy_files(game, bot, &self.setup)?,
        };
        let between_tabs: Vec<String> = text.split('\t').map(printable).collect();
        Ok(write!(console::stdout(), "{}", between_tabs.join("\t"))?)
    }
}

fn strategy_files(
    game: &dyn AnyGame,
    bot: &str,
    options: &SetupOptions,
) -> Result<String, InputError> {
    let setup = options.setup(game)?;
    let specs = game.specs(bot, &setup, &files::read)?;
    if let [spec] = &specs[..]
        && spec.files.is_empty()
        && spec.entry.is_some()
        && let Some(cards) = game.show_entry(&game.load(setup, &[spec], &files::open)?, spec)?
    {
        return Ok(cards);
    }
    if specs.len() > 1 {
        console::note(format!("{bot} holds {} bots; save each as a file", specs.len()));
    }
    let texts = specs.iter().map(own_file).collect::<Result<Vec<&str>, _>>()?;
    Ok(texts.join("\n# ---------------- another file ----------------\n\n"))
}

fn own_file(spec: &BotSpec) -> Result<&str, InputError> {
    let Some(file) = spec.files.last() else {
        return Err(InputError::new(format!("{} is no strategy file", spec.name))
            .with_help("a file of your own can still name it under `extends`"));
    };
    spec.notices_as(&spec.name).iter().for_each(console::warn);
    if !spec.parameters.is_empty() {
        console::warn(format!("the file is shown without `{}`", spec.parameters));
    }
    Ok(file.text())
}
