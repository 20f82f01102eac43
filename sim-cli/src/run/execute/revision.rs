//! Games of two revisions of the rules, or of a bot, are never mixed.

use winrate_engine::InputError;
use winrate_strategies::internal::{AnyGame, Experiment};

/// Refuses to go on with a stored experiment that would now give other games. `command` began it.
pub(super) fn check_revision(
    game: &dyn AnyGame,
    experiment: &Experiment,
    command: &str,
) -> Result<(), InputError> {
    let Some(cause) = game.outdated(experiment) else { return Ok(()) };
    Err(InputError::new(cause).with_help(format!("start it again with `{command}`")))
}
