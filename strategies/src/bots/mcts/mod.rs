//! Information-set Monte Carlo tree search. It plays on in worlds sampled from its view, so it
//! never sees a hidden card.

mod race;
mod search;
mod tree;

use winrate_engine::internal::Table;
use winrate_engine::{Entrant, InputError, Rules, Value};

use super::RustBot;
use crate::playbook::Playbook;
use crate::recipe::Recipe;
use search::Search;

pub const NAME: &str = "mcts";
/// The parameter that names the bot which plays the games out.
pub const ROLLOUT: &str = "rollout";

const MAX_ITERATIONS: u32 = 10_000_000;
const MAX_DEPTH: u32 = 16;
const MAX_HORIZON: u32 = 10_000;

pub(super) fn bot<G: Playbook>() -> RustBot<G> {
    RustBot {
        name: NAME,
        about: "Tree search: tries its moves in sampled worlds, and plays each out with a rule bot.",
        parameters: &[
            "iterations",
            "exploration",
            ROLLOUT,
            "prior",
            "depth",
            "horizon",
            "margin",
            "same_worlds",
            "skip_trivial",
        ],
        revision: G::ADVICE.revision,
        is_default: false,
        make: |rules, parameters| entrant(rules, parameters, Recipe::best(rules)?.entrant(rules)?),
    }
}

#[derive(Clone, Copy, Debug)]
struct Parameters {
    /// The most games played out for one decision.
    iterations: u32,
    /// How many standard errors behind the leader a move may lie and still be tried.
    exploration: f64,
    /// How strongly the rollout bot's own move is believed in.
    prior: f64,
    /// How many of its own decisions deep the tree grows.
    depth: u32,
    /// The turns of all players that a rollout lasts, unless it goes on to the end.
    horizon: Option<u32>,
    /// The share of a game's worth that goes by the lead in points, and not by who won.
    margin: f64,
    same_worlds: bool,
    skip_trivial: bool,
}

impl Parameters {
    fn read<G: Playbook>(given: &Table) -> Result<Parameters, InputError> {
        let number = |key: &str, most: f64| {
            given.read(key, |value| match value.number()? {
                number if (0.0..=most).contains(&number) => Ok(number),
                _ => Err(value.error(format!("`{key}` is a number from 0 to {most}"))),
            })
        };
        let iterations = given.read("iterations", |value| value.integer(1..=MAX_ITERATIONS))?;
        let horizon = given.read("horizon", |value| value.integer(0..=MAX_HORIZON))?;
        Ok(Parameters {
            iterations: iterations.unwrap_or(G::ADVICE.iterations),
            exploration: number("exploration", 100.0)?.unwrap_or(2.0),
            prior: number("prior", 1e6)?.unwrap_or(30.0),
            depth: given.read("depth", |value| value.integer(1..=MAX_DEPTH))?.unwrap_or(2),
            horizon: horizon.or(G::ADVICE.horizon).filter(|&turns| turns > 0),
            margin: number("margin", 1.0)?.unwrap_or(0.5),
            same_worlds: given.read("same_worlds", Value::flag)?.unwrap_or(true),
            skip_trivial: given.read("skip_trivial", Value::flag)?.unwrap_or(true),
        })
    }
}

/// An entrant that searches with the `given` parameters. It brings what the `rollout` bot does.
pub fn entrant<G: Playbook>(
    rules: &Rules<G>,
    given: &Table,
    rollout: Entrant<G>,
) -> Result<Entrant<G>, InputError> {
    let (parameters, players) = (Parameters::read::<G>(given)?, rules.players());
    let entry = rollout.entry().clone();
    Ok(Entrant::new(NAME, move || Search::new(parameters, players, &rollout)).bringing(entry))
}
