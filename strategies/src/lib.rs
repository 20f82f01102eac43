//! Strategy files and built-in bots for the games of `winrate-engine`.
//!
//! Each function here gives [`Entrant`]s for a [`Tournament`](winrate_engine::Tournament). A
//! strategy file is compiled once, against the [`Rules`] that it will play under. Their `G` is
//! any of the engine's five games.
//!
//! What these pages show stays in later releases. What they hide may change in any.

mod advice;
mod bots;
mod deckbuilding;
mod experiment;
mod games;
mod language;
mod manual;
mod playbook;
mod recipe;
mod registry;
mod strategy;
mod tune;

use winrate_engine::internal::Source;
use winrate_engine::{Entrant, InputError, Rules};

use playbook::Playbook;
use recipe::Recipe;

/// A built-in bot, named as on the command line: `big-money`, or `smithy:copies=2`.
///
/// # Errors
/// If the game has no such bot, or the bot no such parameter.
pub fn built_in<G: Playbook>(rules: &Rules<G>, bot: &str) -> Result<Entrant<G>, InputError> {
    Recipe::built_in::<G>(bot)?.entrant(rules)
}

/// The game's fast built-in bots, but for those that need something that `rules` leave out.
///
/// # Errors
/// If a bot names something that custom rules have taken away.
pub fn default_bots<G: Playbook>(rules: &Rules<G>) -> Result<Vec<Entrant<G>>, InputError> {
    let (recipes, _left_out) = recipe::default_bots(rules)?;
    recipes.iter().map(|recipe| recipe.entrant(rules)).collect()
}

/// The bot of a strategy file with this `text`, which may extend a built-in bot. Errors call the
/// file `name`, and so do the results unless it gives a name of its own.
///
/// # Errors
/// For the first mistake in the file.
pub fn from_text<G: Playbook>(
    rules: &Rules<G>,
    name: &str,
    text: &str,
) -> Result<Entrant<G>, InputError> {
    Recipe::of_file::<G>(Source::new(name, text), &recipe::no_files)?.entrant(rules)
}

/// What winrate's own crates need from each other. Nothing here is promised to stay.
#[doc(hidden)]
pub mod internal {
    pub use crate::bots::INTERRUPTED;
    pub use crate::experiment::Experiment;
    pub use crate::manual::Section;
    pub use crate::recipe::Recipe;
    pub use crate::registry::{AnyGame, GAMES, find_game};
    pub use crate::strategy::{Coverage, DecisionUse};
    pub use crate::tune::{
        Confirmation, DECK_FILE, Leader, MAX_ROUNDS, Scope, Search, Setback, Tuner, Tuning, Venue,
    };
}
