//! Which of a run's games are watched again.

use winrate_engine::internal::{Sample, Schedule};
use winrate_strategies::internal::{AnyGame, Experiment};

use super::point::Point;

/// The sample is this many times smaller than a default run.
const SAMPLE_SHARE: u64 = 20;
const MOST_GAMES: u64 = 10_000;

/// The games of a whole run that can be watched in a moment.
pub fn sample_size(game: &dyn AnyGame, experiment: &Experiment) -> u64 {
    (experiment.default_games(&game.facts()) / SAMPLE_SHARE).clamp(1, MOST_GAMES)
}

impl Point {
    /// About `games` of the first games of so many deals that were `played`.
    pub fn sample(&self, played: u64, games: u64) -> Sample {
        let schedule = &self.schedule;
        let blocks = games.div_ceil(schedule.games_per_deal()).min(played);
        let matchups = spread(schedule, (schedule.games_per_deal() / games).max(1) as usize);
        Sample { blocks: self.blocks.start..self.blocks.start + blocks, matchups }
    }
}

/// One match-up in every `step`, and any more that it takes to see every bot.
fn spread(schedule: &Schedule, step: usize) -> Vec<usize> {
    let mut is_seen = vec![false; schedule.names().len()];
    let chosen = schedule.matchups().iter().enumerate().filter(|(position, matchup)| {
        let is_chosen = position % step == 0 || matchup.bots().iter().any(|&bot| !is_seen[bot]);
        matchup.bots().iter().for_each(|&bot| is_seen[bot] = true);
        is_chosen
    });
    chosen.map(|(position, _)| position).collect()
}
