//! Fits the commands' help to the binary that runs: its name, and its games.
//!
//! An argument's help may say `{games}`. Examples come in two kinds. Particular ones name a game,
//! and are shown if the binary has all the games that they name. Otherwise the general ones are,
//! which say `{game}`, `{bot}` and `{rival}` for its first game and two of that game's bots.

use clap::{Arg, Command};
use winrate_engine::internal::listed;
use winrate_strategies::internal::Games;

use crate::shell;

/// `all` the commands, with their help filled in.
pub fn fit(all: Command, games: &Games) -> Command {
    let names = listed(games.all().iter().map(|game| game.facts().name), "or");
    fit_examples(all, games).mut_subcommands(|command| {
        fit_examples(command, games).mut_args(|argument| fit_argument(argument, &names))
    })
}

fn fit_argument(argument: Arg, names: &str) -> Arg {
    let Some(help) = argument.get_help().map(ToString::to_string) else { return argument };
    argument.help(shell::with_program(&help).replace("{games}", names))
}

fn fit_examples(command: Command, games: &Games) -> Command {
    let Some(text) = command.get_after_help().map(ToString::to_string) else { return command };
    let takes_game = command.has_subcommands()
        || command.get_positionals().any(|argument| argument.get_id() == "game");
    let lines = text.lines().map(|line| (line, game_of(line).filter(|_| takes_game)));
    let has_all = lines
        .clone()
        .filter_map(|(_, game)| game)
        .all(|game| game == "{game}" || games.find(game).is_ok());
    let shown = lines.filter(|(_, game)| game.is_none_or(|game| (game == "{game}") != has_all));
    let mut text = shown.map(|(line, _)| line).collect::<Vec<_>>().join("\n");
    text = text.replace("winrate ", &format!("{} ", shell::program()));
    if let Some(game) = games.all().first().filter(|_| !has_all) {
        let bots = game.bots();
        let bot = |place: usize| bots.get(place).map_or("mine.toml", |&(name, _)| name);
        text = text
            .replace("{game}", game.facts().name)
            .replace("{bot}", bot(0))
            .replace("{rival}", bot(1));
    }
    command.after_help(text)
}

/// The word of an example that follows the program and the command, unless it is an option.
fn game_of(line: &str) -> Option<&str> {
    line.split_whitespace().nth(2).filter(|word| !word.starts_with('-'))
}
