//! The games that a command knows.

use winrate_engine::InputError;
use winrate_strategies::internal::{AnyGame, GAMES, find_game};

/// The games that a command knows.
#[derive(Clone)]
pub struct Registry;

impl Registry {
    /// The five games of winrate itself.
    pub fn built_in() -> Registry {
        Registry
    }

    /// The game of this name.
    pub fn find(&self, name: &str) -> Result<&'static dyn AnyGame, InputError> {
        find_game(name)
    }

    /// All of them.
    pub fn games(&self) -> &[&'static dyn AnyGame] {
        GAMES
    }
}
