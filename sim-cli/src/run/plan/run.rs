//! A run, and the games that it takes.

use serde::{Deserialize, Serialize};
use winrate_engine::InputError;
use winrate_engine::internal::{MAX_GAMES, MAX_MATCHUPS, with_commas};
use winrate_strategies::internal::{AnyGame, Experiment};

use super::axis;
use super::point::Point;
use super::question::Question;
use crate::run::shard::Shard;

/// Everything that decides a result folder's contents.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Run {
    /// What the games are played for.
    pub question: Question,
    /// The games of each match-up, before they are rounded up to whole blocks.
    pub games: u64,
    /// The part of them that this folder plays, if not all.
    pub shard: Option<Shard>,
    /// Whether it writes `games.csv`.
    pub logs_games: bool,
    /// The rules and the bots, before a sweep varies them.
    pub experiment: Experiment,
}

impl Run {
    /// Its points. This compiles nothing, and so works for results of any rules revision.
    pub fn points(&self) -> Result<Vec<Point>, InputError> {
        let axes = self.question.axes();
        let (mut points, mut matchups, mut games) = (Vec::new(), 0, 0);
        for values in axis::grid(axes)? {
            let mut experiment = self.experiment.clone();
            for (axis, value) in axes.iter().zip(&values) {
                axis.apply(value, &mut experiment)?;
            }
            let schedule = experiment.schedule()?;
            let blocks = schedule.blocks_for(self.games)?;
            let first_matchup = matchups + 1;
            matchups += schedule.matchups().len();
            games += blocks * schedule.games_per_deal();
            if matchups > MAX_MATCHUPS || games > MAX_GAMES {
                let most = with_commas(MAX_MATCHUPS as u64);
                let cause = format!(
                    "this sweep has more than {most} match-ups or {MAX_GAMES:e} games in all"
                );
                return Err(InputError::new(cause).with_help("vary less, or use --against"));
            }
            let blocks = self.shard.map_or(0..blocks, |shard| shard.of(blocks));
            let label = axes.iter().zip(&values).map(|(axis, v)| format!("{}={v}", axis.key));
            let label = label.collect::<Vec<_>>().join(", ");
            points.push(Point { values, label, experiment, schedule, blocks, first_matchup });
        }
        Ok(points)
    }

    /// The games of each match-up that would make the whole run take some seconds.
    pub fn default_games(&self, game: &dyn AnyGame) -> Result<u64, InputError> {
        let in_all = self.experiment.default_games(&game.facts());
        let points = self.points()?;
        let schedule = &points[0].schedule;
        // A comparison seldom reaches its limit.
        let share =
            if schedule.is_comparison() { in_all * 2 } else { in_all / points.len() as u64 };
        Ok(schedule.blocks_for_total(share) * schedule.players() as u64)
    }
}
