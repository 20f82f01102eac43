//! `winrate list`.

use std::io::Write;

use anyhow::Result;
use clap::Args;
use winrate_strategies::internal::{GAMES, Section, find_game};

use crate::output::console::{self, Align, STRONG};

/// List the games, or one game's bots, settings and rule words
#[derive(Args, Debug)]
#[command(after_help = "Examples:\n  winrate list\n  winrate list dominion")]
pub struct Arguments {
    /// The game
    game: Option<String>,
}

impl Arguments {
    pub fn execute(self) -> Result<()> {
        let out = &mut console::stdout();
        let Some(name) = self.game else { return list_games(out) };
        let game = find_game(&name)?;
        writeln!(out, "{STRONG}{}{STRONG:#}: {}", game.facts().name, game.facts().about)?;
        print_sections(game.manual(), out)
    }
}

/// Prints each section's terms and their meanings, under its title.
pub(super) fn print_sections(sections: Vec<Section>, out: &mut impl Write) -> Result<()> {
    for section in sections {
        writeln!(out, "\n{STRONG}{}{STRONG:#}", section.title)?;
        let rows = section.rows.into_iter().map(|(term, about)| vec![term, about]);
        console::table(out, &[("", Align::Left); 2], rows)?;
    }
    Ok(())
}

fn list_games(out: &mut impl Write) -> Result<()> {
    let rows = GAMES.iter().map(|game| {
        let facts = game.facts();
        let players = match facts.players.into_inner() {
            (fewest, most) if fewest == most => most.to_string(),
            (fewest, most) => format!("{fewest} to {most}"),
        };
        vec![facts.name.to_owned(), players, facts.about.to_owned()]
    });
    console::table(out, &["game", "players", "about"].map(|name| (name, Align::Left)), rows)?;
    Ok(writeln!(out, "\n`winrate list GAME` shows a game's bots, settings and rule words.")?)
}
