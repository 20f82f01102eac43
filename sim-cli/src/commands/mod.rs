//! The commands. Each has a file with its arguments and what it does.

mod check;
mod check_program;
mod compare;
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
mod tune;

use std::io::Write;

use anyhow::Result;
use clap::{CommandFactory, Parser, Subcommand};

use crate::output::console;

const EXAMPLES: &str = "\
Try:
  winrate run dominion                          rank the built-in bots
  winrate compare dominion smithy big-money     play until one is shown to be better
  winrate play duel                             take a seat yourself";

/// Plays millions of games to tell which strategy wins, by how much, and how sure that is
#[derive(Parser, Debug)]
#[command(name = "winrate", version, max_term_width = 100, after_help = EXAMPLES)]
pub struct Cli {
    #[command(subcommand)]
    command: Option<Command>,
}

#[derive(Subcommand, Debug)]
enum Command {
    Run(run::Arguments),
    Compare(compare::Arguments),
    Sweep(sweep::Arguments),
    Tune(tune::Arguments),
    Report(report::Arguments),
    Replay(replay::Arguments),
    Resume(resume::Arguments),
    Repeat(repeat::Arguments),
    Merge(merge::Arguments),
    Play(play::Arguments),
    Check(check::Arguments),
    List(list::Arguments),
    Show(show::Arguments),
    /// Print the script that completes winrate's commands in a shell
    #[command(after_help = "Example:\n  source <(winrate completions bash)")]
    Completions {
        /// The shell
        #[arg(ignore_case = true)]
        shell: clap_complete::Shell,
    },
}

impl Cli {
    /// Does what was asked.
    pub fn execute(self) -> Result<()> {
        match self.command {
            None => greet(),
            Some(Command::Run(command)) => command.execute(),
            Some(Command::Compare(command)) => command.execute(),
            Some(Command::Sweep(command)) => command.execute(),
            Some(Command::Tune(command)) => command.execute(),
            Some(Command::Report(command)) => command.execute(),
            Some(Command::Replay(command)) => command.execute(),
            Some(Command::Resume(command)) => command.execute(),
            Some(Command::Repeat(command)) => command.execute(),
            Some(Command::Merge(command)) => command.execute(),
            Some(Command::Play(command)) => command.execute(),
            Some(Command::Check(command)) => command.execute(),
            Some(Command::List(command)) => command.execute(),
            Some(Command::Show(command)) => command.execute(),
            Some(Command::Completions { shell }) => print_completions(shell),
        }
    }
}

fn greet() -> Result<()> {
    let about = "winrate tells which strategy wins, by how much, and how sure that is.";
    let more = "`winrate list` shows the games, and `winrate --help` the commands.";
    Ok(writeln!(console::stdout(), "{about}\n\n{EXAMPLES}\n\n{more}")?)
}

fn print_completions(shell: clap_complete::Shell) -> Result<()> {
    // Through memory, since clap_complete panics on a closed pipe.
    let mut script = Vec::new();
    clap_complete::generate(shell, &mut Cli::command(), "winrate", &mut script);
    Ok(console::stdout().write_all(&script)?)
}
