//! The bots that are written in Rust and can play any game.

pub mod exec;
pub mod mcts;
mod random;
mod rule_bot;

use std::sync::atomic::AtomicBool;
use std::sync::{Arc, LazyLock};

use winrate_engine::internal::Table;
use winrate_engine::{Entrant, Game, InputError, Rules};

pub use rule_bot::RuleBot;

use crate::playbook::Playbook;

/// Raised when the user interrupts the process. A bot whose moves take long then gives up with a
/// fatal fault, which a run that has been told to stop passes over.
pub static INTERRUPTED: LazyLock<Arc<AtomicBool>> = LazyLock::new(Arc::default);

/// A built-in bot that is not a strategy file.
pub struct RustBot<G: Game> {
    /// Its name on the command line.
    pub name: &'static str,
    /// Rises whenever it would play other games from the same seed. Results hold it by name alone.
    pub revision: u32,
    /// One line that describes it.
    pub about: &'static str,
    /// The parameters that it takes, besides `name`.
    pub parameters: &'static [&'static str],
    /// Whether it plays in a run that names no bot.
    pub is_default: bool,
    /// Makes it, from the parameters given.
    pub make: fn(&Rules<G>, &Table) -> Result<Entrant<G>, InputError>,
}

impl<G: Game> Clone for RustBot<G> {
    fn clone(&self) -> Self {
        *self
    }
}

impl<G: Game> Copy for RustBot<G> {}

/// All of a game's Rust bots: its own, and those of every game.
pub fn rust_bots<G: Playbook>() -> impl Iterator<Item = RustBot<G>> {
    G::RUST_BOTS.iter().copied().chain([random::bot(), mcts::bot(), exec::bot()])
}
