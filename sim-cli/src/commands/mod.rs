//! The commands. Each has a file with its arguments and what it does.

mod analyse;
mod cards;
mod check;
mod compare;
mod completions;
mod list;
mod merge;
mod play;
mod repeat;
mod replay;
mod report;
mod resume;
mod run;
mod show;
mod sweep;
mod train;
mod tune;

use std::ffi::OsString;
use std::io::Write;

use anyhow::Result;
use clap::{CommandFactory, FromArgMatches, Parser, Subcommand};

use crate::context::Context;
use crate::output::console;
use crate::{help, shell};

const EXAMPLES: &str = "\
Try:
  winrate run {game}
  winrate compare {game} {bot} {rival}
  winrate play {game}
  winrate run dominion                          rank the built-in bots
  winrate compare dominion smithy big-money     play until one is shown to be better
  winrate play duel                             take a seat yourself";

/// Plays millions of games to tell which strategy wins, by how much, and how sure that is
#[derive(Parser, Debug)]
#[command(name = "winrate", version, max_term_width = 100, after_help = EXAMPLES)]
struct Cli {
    #[command(subcommand)]
    command: Option<Command>,
}

#[derive(Subcommand, Debug)]
enum Command {
    Run(run::Arguments),
    Compare(compare::Arguments),
    Sweep(sweep::Arguments),
    Analyse(analyse::Arguments),
    Cards(cards::Arguments),
    Tune(tune::Arguments),
    Train(train::Arguments),
    Report(report::Arguments),
    Replay(replay::Arguments),
    Resume(resume::Arguments),
    Repeat(repeat::Arguments),
    Merge(merge::Arguments),
    Play(play::Arguments),
    Check(check::Arguments),
    List(list::Arguments),
    Show(show::Arguments),
    Completions(completions::Arguments),
}

/// Does what a command line asks. `--help` and words that cannot be read fail with clap's error.
pub fn execute(words: Vec<OsString>, context: &Context) -> Result<()> {
    let mut all = help::fit(Cli::command(), &context.games);
    let cli = Cli::from_arg_matches(&all.try_get_matches_from_mut(words)?);
    match cli.map_err(|error| error.format(&mut all))?.command {
        None => greet(&all),
        Some(Command::Run(command)) => command.execute(context),
        Some(Command::Compare(command)) => command.execute(context),
        Some(Command::Sweep(command)) => command.execute(context),
        Some(Command::Analyse(command)) => command.execute(context),
        Some(Command::Cards(command)) => command.execute(context),
        Some(Command::Tune(command)) => command.execute(context),
        Some(Command::Train(command)) => command.execute(context),
        Some(Command::Report(command)) => command.execute(context),
        Some(Command::Replay(command)) => command.execute(context),
        Some(Command::Resume(command)) => command.execute(context),
        Some(Command::Repeat(command)) => command.execute(context),
        Some(Command::Merge(command)) => command.execute(context),
        Some(Command::Play(command)) => command.execute(context),
        Some(Command::Check(command)) => command.execute(context),
        Some(Command::List(command)) => command.execute(context),
        Some(Command::Show(command)) => command.execute(context),
        Some(Command::Completions(command)) => command.execute(&mut all),
    }
}

fn greet(all: &clap::Command) -> Result<()> {
    let about = "winrate tells which strategy wins, by how much, and how sure that is.";
    let (examples, program) = (all.get_after_help().cloned().unwrap_or_default(), shell::program());
    let more = format!("`{program} list` shows the games, and `{program} --help` the commands.");
    Ok(writeln!(console::stdout(), "{about}\n\n{examples}\n\n{more}")?)
}

#[cfg(test)]
mod tests {
    use winrate_engine::catan::Catan;
    use winrate_strategies::{Listing, Registry};

    use super::*;

    #[test]
    fn help_has_examples_of_the_games_that_there_are_and_names_no_other() {
        let one = Registry::default().with(Listing::<Catan>::new());
        let all = help::fit(Cli::command(), &one.into());
        for command in all.get_subcommands().chain([&all]) {
            let text = command.clone().render_long_help().to_string();
            let examples = command.get_after_help().unwrap().to_string();
            assert!(examples.contains("winrate "), "{text}");
            if command.get_positionals().any(|argument| argument.get_id() == "game") {
                assert!(
                    examples.contains(&format!("winrate {} catan", command.get_name())),
                    "{text}"
                );
            }
            for foreign in ["dominion", "duel", "realms", "weiss", "smithy", "kingdom", "{"] {
                assert!(!text.to_lowercase().contains(foreign), "{text}");
            }
        }
    }
}
