//! `--players`, `--set` and `--rules`.

use std::path::PathBuf;

use clap::Args;
use winrate_engine::internal::SetupExt;
use winrate_engine::{InputError, Setup, Source, Table};
use winrate_strategies::internal::AnyGame;

use crate::context::Context;
use crate::{files, shell};

/// How the game is set up.
#[derive(Args, Clone, Debug, Default)]
pub struct SetupOptions {
    /// The seats at each table [default: the game's usual number]
    #[arg(long, value_name = "N")]
    pub players: Option<usize>,
    /// One setting of the game, such as max_turns=200. Repeatable. `winrate list GAME` shows them
    #[arg(long, value_name = "KEY=VALUE")]
    set: Vec<String>,
    /// Settings and custom cards, as TOML. `winrate show GAME` prints one to start from
    #[arg(long, value_name = "FILE")]
    pub(super) rules: Vec<PathBuf>,
}

impl SetupOptions {
    /// Reads the rules files, and the files that the settings name.
    pub fn setup(&self, game: &dyn AnyGame) -> Result<Setup, InputError> {
        self.laid_over(Setup::default(), game)
    }

    pub(super) fn laid_over(
        &self,
        mut setup: Setup,
        game: &dyn AnyGame,
    ) -> Result<Setup, InputError> {
        for path in &self.rules {
            let text = files::read_existing("rules file", path)?;
            if text.trim().is_empty() {
                let show = shell::command(["show", game.facts().name]);
                return Err(InputError::new(format!("the rules file {} is empty", path.display()))
                    .with_help(format!("`{show}` prints one to start from")));
            }
            setup = setup.rules_file(&path.to_string_lossy(), &text);
        }
        let setup = self.set.iter().fold(setup, |setup, assignment| setup.set(assignment));
        let players =
            self.players.unwrap_or_else(|| setup.players_or(game.facts().default_players));
        game.load(setup.players(players), &[], &files::open)
    }

    /// Whether `--set` was given.
    pub fn has_assignments(&self) -> bool {
        !self.set.is_empty()
    }

    /// Of rules files for several games, those whose key `game` names this one.
    pub fn only_for(
        &self,
        game: &dyn AnyGame,
        context: &Context,
    ) -> Result<SetupOptions, InputError> {
        let mut rules = Vec::new();
        for path in &self.rules {
            let name = path.to_string_lossy();
            let file =
                Table::parse(&Source::new(&*name, &files::read_existing("rules file", path)?))?;
            let named =
                file.read("game", |value| context.games.find(value.text()?))?.ok_or_else(|| {
                    InputError::new(format!("{name} does not say which game it is for")).with_help(
                        format!("begin it with a line such as game = \"{}\"", game.facts().name),
                    )
                })?;
            rules.extend((named.facts().name == game.facts().name).then(|| path.clone()));
        }
        Ok(SetupOptions { rules, ..SetupOptions::default() })
    }

    pub(super) fn words(&self) -> Vec<String> {
        let players = self.players.map(|players| ("--players", players.to_string()));
        let rules = self.rules.iter().map(|path| ("--rules", path.to_string_lossy().into_owned()));
        let set = self.set.iter().map(|assignment| ("--set", assignment.clone()));
        let options = players.into_iter().chain(rules).chain(set);
        options.flat_map(|(option, value)| [option.to_owned(), value]).collect()
    }
}
