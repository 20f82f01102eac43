//! A program that lives in this process: a function of the language that has called winrate.

use std::any::Any;
use std::fmt::Debug;

use winrate_engine::internal::EntrantExt;
use winrate_engine::{Entrant, Game, InputError, Rules};

/// How the command of a function in Python begins. A result folder holds no more of it.
pub const PYTHON: &str = "python:";

/// Plays in the place of a program's process.
pub trait Guest: Debug + Send + Sync {
    /// Is given a game's `Rules<G>` and the `Entrant<G>` that makes the moves which it leaves, and
    /// gives its own `Entrant<G>`.
    fn entrant(&self, rules: &dyn Any, deputy: &dyn Any) -> Result<Box<dyn Any>, InputError>;
}

pub(super) fn entrant<G: Game>(
    guest: &dyn Guest,
    rules: &Rules<G>,
    deputy: &Entrant<G>,
) -> Result<Entrant<G>, InputError> {
    let made = guest.entrant(rules, deputy)?.downcast::<Entrant<G>>();
    Ok(made.expect("a guest plays the game that it is given").bringing_as(deputy).program())
}
