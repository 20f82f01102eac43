//! Information-set Monte Carlo tree search. It plays on in worlds sampled from its view, so it
//! never sees a hidden card.

mod parameters;
mod race;
mod searcher;
mod tree;

use std::sync::Arc;
use std::sync::atomic::AtomicBool;

use winrate_engine::internal::EntrantExt;
use winrate_engine::{Entrant, Game, InputError, Table};

pub use parameters::ROLLOUT;

use super::rust_bot::RustBot;
use crate::hints::SearchHints;
use parameters::Parameters;
use searcher::Searcher;

pub const NAME: &str = "mcts";

pub fn bot(revision: u32) -> RustBot {
    let about =
        "Tree search: tries its moves in sampled worlds, and plays each out with a rule bot.";
    RustBot { revision, ..RustBot::slow(NAME, about, parameters::KEYS) }
}

/// An entrant that searches with the `given` parameters, until `stop` is raised. It brings what the
/// `rollout` bot does.
pub fn entrant<G: Game>(
    hints: SearchHints<G>,
    players: usize,
    given: &Table,
    rollout: Entrant<G>,
    stop: Arc<AtomicBool>,
) -> Result<Entrant<G>, InputError> {
    let parameters = Parameters::read(given, &hints)?;
    let model = rollout.clone();
    let searcher = move || Searcher::new(parameters, hints, players, &rollout, Arc::clone(&stop));
    Ok(Entrant::new(NAME, searcher).bringing_as(&model))
}
