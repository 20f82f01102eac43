//! How a turn goes on after its best move.

use std::collections::BTreeMap;

use super::playing::{Break, Effort, Field, Track};
use super::race::clear_lead;
use super::rollouts::{Plan, Question};
use crate::Deal;

/// The worlds that are looked at to find what is asked.
pub(super) const PROBES: u64 = 48;
const PROBE_WORLDS: u64 = 1 << 61;
/// The worlds of each later race start so far from those of the one before.
const STEP_WORLDS: u64 = 1 << 56;
const MOST_MOVES: usize = 12;

/// The item that comes most often, and how often. The first in order wins a tie.
pub(super) fn commonest<T: Ord>(items: impl Iterator<Item = T>) -> Option<(T, u64)> {
    let mut counts = BTreeMap::new();
    items.for_each(|item| *counts.entry(item).or_default() += 1);
    counts.into_iter().rev().max_by_key(|&(_, count)| count)
}

impl Track<'_> {
    /// What is asked after a plan, in each of a few worlds where anything is.
    pub(super) fn questions(&self, plan: Plan<'_>) -> Result<Vec<Question>, Break> {
        let (mut player, mut questions) = (self.rollouts.player(), Vec::new());
        for world in 0..PROBES {
            let asked = player.question(Deal::new(self.effort.seed, PROBE_WORLDS + world), plan);
            questions.extend(asked.map_err(|failure| Break::of(failure, plan.moves, self.stop))?);
        }
        Ok(questions)
    }

    /// `first`, and the moves that best follow it in this turn. The line ends with the turn, or
    /// where luck decides what is asked next.
    pub(super) fn line(&self, first: &str, settles: bool) -> Result<Vec<String>, Break> {
        let effort = Effort {
            margin: 2.0 * self.effort.margin,
            games_in_race: self.effort.games_in_race / 12,
            ..self.effort
        };
        let mut line = vec![first.to_owned()];
        while line.len() < MOST_MOVES {
            let so_far = Vec::from_iter(line.iter().map(String::as_str));
            let plan = Plan { moves: &so_far, settles };
            let questions = self.questions(plan)?;
            let usual = commonest(questions.iter().map(|it| &it.moves));
            let is_usual = |count| 2 * count > questions.len() as u64 && 8 * count >= PROBES;
            let Some((moves, _)) = usual.filter(|&(_, count)| is_usual(count)) else { break };
            let advised = commonest(questions.iter().filter_map(|it| it.advised.as_ref()));
            let advised = advised.and_then(|(words, _)| moves.iter().position(|it| it == words));
            let mut field = Field::new(plan, moves, line.len() as u64 * STEP_WORLDS);
            self.race(&mut field, advised, effort)?;
            // Among many moves that are as good, the bot's own is the one that makes sense.
            let (leader, z) = (field.ranking(advised)[0], clear_lead(moves.len()) - 1.0);
            let holds = |&advised: &usize| field.tally.lead(leader, advised, z).interval.low <= 0.0;
            line.push(moves[advised.filter(holds).unwrap_or(leader)].clone());
        }
        Ok(line)
    }
}
