//! What a user can tell the search.

use winrate_engine::{Game, InputError, Table, Value};

use crate::hints::SearchHints;

/// The parameter that names the bot which plays the games out.
pub const ROLLOUT: &str = "rollout";
pub(super) const KEYS: &[&str] = &[
    "iterations",
    "exploration",
    ROLLOUT,
    "prior",
    "depth",
    "horizon",
    "margin",
    "same_worlds",
    "skip_trivial",
];

const MAX_ITERATIONS: u32 = 10_000_000;
const MAX_DEPTH: u32 = 16;
const MAX_HORIZON: u32 = 10_000;

#[derive(Clone, Copy, Debug)]
pub(super) struct Parameters {
    /// The most games played out for one decision.
    pub(super) iterations: u32,
    /// How many standard errors behind the leader a move may lie and still be tried.
    pub(super) exploration: f64,
    /// How strongly the rollout bot's own move is believed in.
    pub(super) prior: f64,
    /// How many of its own decisions deep the tree grows.
    pub(super) depth: u32,
    /// The turns of all players that a rollout lasts, unless it goes on to the end.
    pub(super) horizon: Option<u32>,
    /// The share of a game's worth that goes by the lead in points, and not by who won.
    pub(super) margin: f64,
    pub(super) same_worlds: bool,
    pub(super) skip_trivial: bool,
}

impl Parameters {
    /// What is not `given` is as the game's `hints` have it.
    pub(super) fn read<G: Game>(
        given: &Table,
        hints: &SearchHints<G>,
    ) -> Result<Parameters, InputError> {
        let number = |key: &str, most: f64| {
            given.read(key, |value| match value.number()? {
                number if (0.0..=most).contains(&number) => Ok(number),
                _ => Err(value.error(format!("`{key}` is a number from 0 to {most}"))),
            })
        };
        let given_iterations =
            given.read("iterations", |value| value.integer(1..=MAX_ITERATIONS))?;
        let given_horizon = given.read("horizon", |value| value.integer(0..=MAX_HORIZON))?;
        let horizon = given_horizon.or(hints.horizon).filter(|&turns| turns > 0);
        // A chance to win is weighed against wins, and not against leads.
        let margin = if hints.trusts_rollout && horizon.is_some() { 0.0 } else { 0.5 };
        Ok(Parameters {
            iterations: given_iterations.unwrap_or(hints.iterations),
            exploration: number("exploration", 100.0)?.unwrap_or(2.0),
            prior: number("prior", 1e6)?.unwrap_or(30.0),
            depth: given.read("depth", |value| value.integer(1..=MAX_DEPTH))?.unwrap_or(2),
            horizon,
            margin: number("margin", 1.0)?.unwrap_or(margin),
            same_worlds: given.read("same_worlds", Value::flag)?.unwrap_or(true),
            skip_trivial: given.read("skip_trivial", Value::flag)?.unwrap_or(true),
        })
    }
}
