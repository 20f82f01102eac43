//! Strategy files and built-in bots for the games of `winrate-engine`, and the registry through which
//! any game gets winrate's commands.
//!
//! Each function here gives [`Entrant`]s for a [`Tournament`](winrate_engine::Tournament). A
//! strategy file is compiled once, against the [`Rules`] that it will play under. Their `G` is
//! any of the engine's five games.
//!
//! ```
//! use winrate_engine::dominion::Dominion;
//! use winrate_engine::{Setup, Tournament};
//!
//! let rules = Setup::default().rules::<Dominion>()?;
//! let file = "game = 'dominion'\nrules.buy = ['Province', 'Gold', 'Silver']";
//! let mine = winrate_strategies::from_text(&rules, "mine", file)?;
//! let smithy = winrate_strategies::built_in(&rules, "smithy")?;
//! let results = Tournament::new(&rules, vec![mine, smithy])?.games(1000).run()?;
//! assert_eq!(results.standings()[0].name, "smithy");
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
//!
//! What these pages show stays in later releases. What they hide may change in any.

mod bots;
mod deckbuilding;
mod experiment;
mod games;
mod hints;
mod language;
mod listing;
mod manual;
mod quoting;
mod registry;
mod spec;
mod train;
mod tune;

use winrate_engine::{Entrant, InputError, Rules};

pub use listing::Listing;
pub use registry::Registry;

use games::{BuiltIn, workshop};

/// A built-in bot, named as on the command line: `big-money`, or `smithy:copies=2`.
///
/// # Errors
/// If the game has no such bot, or the bot no such parameter.
pub fn built_in<G: BuiltIn>(rules: &Rules<G>, bot: &str) -> Result<Entrant<G>, InputError> {
    let workshop = workshop(rules);
    workshop.entrant(&workshop.roster.built_in(bot)?)
}

/// The game's fast built-in bots, but for those that need something that `rules` leave out.
///
/// # Errors
/// If a bot names something that custom rules have taken away.
pub fn default_bots<G: BuiltIn>(rules: &Rules<G>) -> Result<Vec<Entrant<G>>, InputError> {
    let workshop = workshop(rules);
    let (specs, _left_out) = workshop.default_bots()?;
    specs.iter().map(|spec| workshop.entrant(spec)).collect()
}

/// The bot of a strategy file with this `text`, which may extend a built-in bot. Errors call the
/// file `name`, and so do the results unless it gives a name of its own.
///
/// # Errors
/// For the first mistake in the file.
pub fn from_text<G: BuiltIn>(
    rules: &Rules<G>,
    name: &str,
    text: &str,
) -> Result<Entrant<G>, InputError> {
    let workshop = workshop(rules);
    workshop.entrant(&workshop.roster.of_text(name, text)?)
}

/// What winrate's own crates need from each other. Nothing here is promised to stay.
#[doc(hidden)]
pub mod internal {
    pub use crate::bots::program::{Guest, PYTHON, illegal};
    pub use crate::experiment::{Experiment, GameFacts, Past};
    pub use crate::hints::{Condition, Ideas, Subject};
    pub use crate::language::{Coverage, DecisionUse};
    pub use crate::listing::AnyGame;
    pub use crate::manual::Section;
    pub use crate::quoting::split_outside_quotes;
    pub use crate::registry::Games;
    pub use crate::spec::BotSpec;
    pub use crate::train::{Calibration, Findings, League, Opening, Plan, Trainer, Training};
    pub use crate::tune::{
        Confirmation, ENTRY_FILE, Leader, MAX_ROUNDS, Scope, Search, Setback, Swaps, Tuner, Tuning,
        Venue,
    };
}
