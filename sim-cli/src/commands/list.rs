//! `winrate list`.

use std::io::Write;

use anyhow::Result;
use clap::Args;

use crate::arguments::SetupOptions;
use crate::context::Context;
use crate::output::console::{self, Align, STRONG};
use crate::output::sections::print_sections;
use crate::shell;

/// List the games, or one game's bots, settings and rule words
#[derive(Args, Debug)]
#[command(
    mut_args(|option| if option.is_positional() { option } else { option.requires("game") }),
    after_help = "\
Examples:
  winrate list
  winrate list {game}
  winrate list dominion
  winrate list star-realms --set sets=core,colony-wars"
)]
pub struct Arguments {
    /// The game
    game: Option<String>,
    #[command(flatten)]
    setup: SetupOptions,
}

impl Arguments {
    pub fn execute(self, context: &Context) -> Result<()> {
        let out = &mut console::stdout();
        let Some(name) = self.game else { return list_games(out, context) };
        let game = context.games.find(&name)?;
        let (facts, manual) = (game.facts(), game.manual(&self.setup.setup(game)?)?);
        let colon = if facts.about.is_empty() { "" } else { ": " };
        writeln!(out, "{STRONG}{}{STRONG:#}{colon}{}", facts.name, facts.about)?;
        print_sections(manual, out)
    }
}

fn list_games(out: &mut dyn Write, context: &Context) -> Result<()> {
    let rows = context.games.all().iter().map(|game| {
        let facts = game.facts();
        let players = match facts.players.into_inner() {
            (fewest, most) if fewest == most => most.to_string(),
            (fewest, most) => format!("{fewest} to {most}"),
        };
        vec![facts.name.to_owned(), players, facts.about.to_owned()]
    });
    console::table(out, &["game", "players", "about"].map(|name| (name, Align::Left)), rows)?;
    let list = shell::command(["list", "GAME"]);
    Ok(writeln!(out, "\n`{list}` shows a game's bots, settings and rule words.")?)
}
