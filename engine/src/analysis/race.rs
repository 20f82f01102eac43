//! Picks the best of some moves, and spends few games on the rest.

use super::playing::{Break, Effort, Field, Track};
use crate::sorting;

/// The worlds that every move gets.
const FIRST_WORLDS: u64 = 32;

/// The standard errors by which a move must trail to be dropped. The leader is the luckiest of
/// several, so it takes more in a crowd.
pub(super) fn clear_lead(moves: usize) -> f64 {
    libm::sqrt(2.0 * libm::log(20.0 * moves as f64))
}

impl Field<'_> {
    /// The moves, the most likely to be best first: those that lasted longest, and then by their
    /// wins. The `advised` one wins a tie.
    pub(super) fn ranking(&self, advised: Option<usize>) -> Vec<usize> {
        let mut ranking: Vec<usize> = (0..self.moves.len()).collect();
        sorting::by(&mut ranking, |&a, &b| {
            let [first, second] = [a, b].map(|it| self.tally.score(it));
            let [rate, other_rate] = [first, second].map(|it| it.win_rate().unwrap_or(0.0));
            (second.games().cmp(&first.games()))
                .then(other_rate.total_cmp(&rate))
                .then((Some(b) == advised).cmp(&(Some(a) == advised)))
        });
        ranking
    }
}

impl Track<'_> {
    /// Plays until no move is left that could be better than the leader by the margin.
    pub(super) fn race(
        &self,
        field: &mut Field<'_>,
        advised: Option<usize>,
        effort: Effort,
    ) -> Result<(), Break> {
        let (mut running, mut worlds) = (Vec::from_iter(0..field.moves.len()), 0);
        loop {
            let more = (worlds + worlds / 2).max(FIRST_WORLDS).min(effort.games_per_move);
            self.play(field, &running, worlds..more)?;
            worlds = more;
            let (ranking, z) = (field.ranking(advised), clear_lead(running.len()));
            let is_open = |&other: &usize| {
                field.tally.lead(ranking[0], other, z).interval.low <= -effort.margin
            };
            let room = (effort.games_in_race / (4 * worlds)) as usize;
            let rivals = ranking[1..running.len()].iter().copied().filter(is_open);
            running = ranking[..1].iter().copied().chain(rivals).take(room).collect();
            running.sort_unstable();
            if running.len() < 2 || worlds >= effort.games_per_move {
                return Ok(());
            }
        }
    }
}
