//! `--from`.

use std::path::PathBuf;
use std::sync::Arc;

use clap::Args;
use winrate_engine::{InputError, Setup};
use winrate_strategies::internal::{AnyGame, Past};

use super::setup::SetupOptions;
use crate::human::Saved;
use crate::{files, shell};

/// Where the games start.
#[derive(Args, Clone, Debug, Default)]
pub struct Start {
    /// Start from a position file or a saved game. `winrate show GAME --position` prints one to
    /// start from
    #[arg(long, value_name = "FILE")]
    pub from: Option<PathBuf>,
}

impl Start {
    /// Reads the rules, and the saved game if that is what it names.
    pub fn read(
        &self,
        game: &dyn AnyGame,
        options: &SetupOptions,
    ) -> Result<(Setup, Option<Arc<Past>>), InputError> {
        let Some(path) = &self.from else { return Ok((options.setup(game)?, None)) };
        let (text, name) = (files::read_existing("position or saved game", path)?, path.display());
        let own = game.facts().name;
        if text.trim().is_empty() {
            let show = shell::command(["show", own, "--position"]);
            return Err(InputError::new(format!("{name} is empty"))
                .with_help(format!("`{show}` prints a position to start from")));
        }
        if !text.trim_start().starts_with('{') {
            let position = Setup::default().rules_file(&name.to_string(), &text);
            return Ok((options.laid_over(position, game)?, None));
        }
        let past = Saved::read(path)?.past();
        if past.experiment.game != own {
            let cause = format!("{name} is a game of {}, not {own}", past.experiment.game);
            return Err(InputError::new(cause));
        }
        if !options.words().is_empty() {
            return Err(InputError::new("a saved game has its own rules and players").with_help(
                "leave out --players, --rules and --set; or write it as a file, with `position` in play",
            ));
        }
        Ok((past.experiment.setup.clone().players(past.experiment.players), Some(Arc::new(past))))
    }

    /// Its words.
    pub fn words(&self) -> Vec<String> {
        self.from.iter().flat_map(|path| ["--from".into(), path.to_string_lossy().into()]).collect()
    }
}
