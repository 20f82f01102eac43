//! The race and its figures, on moves whose chances are known.

use std::sync::atomic::AtomicBool;

use super::rollouts::{End, Failure, Plan, Player, Question, Rollout};
use super::{Analysis, Analyst, Effort, Rollouts};
use crate::scene::Scene;
use crate::statistics::Interval;
use crate::{Asking, Deal, Ending, Outcome, Seat, Seats};

const SEEDS: u64 = 1000;

/// Move `N` wins with the `N`th chance. In half of the worlds, all moves have the same luck.
struct Urns(Vec<f64>);

impl Rollouts for Urns {
    fn player(&self) -> Box<dyn Player + '_> {
        Box::new(self)
    }

    fn has_program(&self) -> bool {
        false
    }

    fn notices(&self) -> &[String] {
        &[]
    }
}

impl Player for &Urns {
    fn question(&mut self, _: Deal, plan: Plan<'_>) -> Result<Option<Question>, Failure> {
        let moves = (0..self.0.len()).map(|number| format!("{number:02}")).collect();
        Ok(plan.moves.is_empty().then_some(Question { seat: Seat::FIRST, moves, advised: None }))
    }

    fn scene(&mut self, _: Deal, _: bool) -> Option<Scene> {
        None
    }

    fn play(
        &mut self,
        deal: Deal,
        plan: Plan<'_>,
        horizon: Option<u32>,
        _: &AtomicBool,
    ) -> Result<Rollout, Failure> {
        let (number, mut rng) = (plan.moves[0].parse::<u8>().unwrap(), deal.shared(0));
        if horizon.is_some() {
            return Ok(Rollout {
                end: End::Judged(self.0[usize::from(number)]),
                is_followed: true,
            });
        }
        if rng.below(2) == 0 {
            rng = deal.shared(1 + number);
        }
        let wins = rng.fraction() < self.0[usize::from(number)];
        let winner = if wins { Seat::FIRST } else { Seat::FIRST.next(2) };
        let end = End::Over(Outcome::new(Seats::from_iter([winner]), Ending::ByRule(0)));
        Ok(Rollout { end, is_followed: true })
    }
}

impl Urns {
    fn rank(&self, seed: u64, margin: f64, threads: usize) -> Analysis {
        self.rank_within(None, seed, margin, threads)
    }

    fn rank_within(
        &self,
        horizon: Option<u32>,
        seed: u64,
        margin: f64,
        threads: usize,
    ) -> Analysis {
        let effort = Effort {
            seed,
            margin,
            games_per_move: 100_000,
            games_in_race: 1_000_000,
            horizon,
            threads,
        };
        let stop = AtomicBool::new(false);
        let analyst = Analyst::new(self, Asking::RealChoices, effort, &stop, &drop);
        analyst.unwrap().unwrap().rank().unwrap()
    }

    fn chance(&self, words: &str) -> f64 {
        self.0[words.parse::<usize>().unwrap()]
    }

    /// The shares of intervals that hold the truth: the best move's win rate, that of any move, and
    /// the distance of any other from the best.
    fn coverage(&self) -> [f64; 3] {
        let mut counts = [[0.0; 2]; 3];
        let mut count = |kind: usize, Interval { low, high }, truth| {
            counts[kind][0] += f64::from((low..=high).contains(&truth));
            counts[kind][1] += 1.0;
        };
        for seed in 0..SEEDS {
            let moves = self.rank(seed, 0.06, 1).moves;
            let best = self.chance(&moves[0].words);
            count(0, moves[0].score.interval().unwrap(), best);
            for (place, rated) in moves.iter().enumerate() {
                count(1, rated.score.interval().unwrap(), self.chance(&rated.words));
                if place > 0 {
                    count(2, rated.behind.interval, best - self.chance(&rated.words));
                }
            }
        }
        counts.map(|[covered, all]| covered / all)
    }
}

/// The luckiest of 54 equal moves would lie over two standard errors too high.
#[test]
fn intervals_cover_and_the_best_of_many_is_not_flattered() {
    let equal = vec![0.3; 54];
    let close = Vec::from_iter((0..10).map(|step| 0.6 - 0.015 * f64::from(step)));
    for chances in [equal, close, vec![0.97, 0.95, 0.02]] {
        let (moves, coverage) = (chances.len(), Urns(chances).coverage());
        println!("{moves} moves: {coverage:.3?}");
        let slack = 3.0 * (0.95 * 0.05 / SEEDS as f64).sqrt();
        assert!(coverage.iter().all(|&share| share > 0.95 - slack), "{coverage:?}");
        assert!(coverage[0] < 0.99, "the intervals are too wide: {coverage:?}");
    }
}

#[test]
fn the_pick_is_within_the_margin_and_clear_losers_get_few_games() {
    let urns = Urns(vec![0.1, 0.48, 0.2, 0.55, 0.5, 0.1]);
    for seed in 0..20 {
        let moves = urns.rank(seed, 0.02, 1).moves;
        let Interval { low, high } = moves[0].score.interval().unwrap();
        assert!(moves[0].words == "03" && high - low <= 0.04, "{moves:?}");
        assert!(10 * moves[5].score.games() < moves[0].score.games(), "{moves:?}");
    }
}

#[test]
fn the_threads_change_nothing() {
    let urns = Urns(vec![0.5, 0.45, 0.52, 0.3]);
    assert_eq!(urns.rank(1, 0.02, 1), urns.rank(1, 0.02, 3));
    assert_ne!(urns.rank(1, 0.02, 1), urns.rank(2, 0.02, 1));
}

#[test]
fn chances_at_a_horizon_are_not_biased_by_rounding() {
    let urns = Urns(vec![0.507, 0.48, 0.994]);
    let judged = urns.rank_within(Some(1), 1, 0.005, 1);
    for rated in &judged.moves {
        let error = rated.score.win_rate().unwrap() - urns.chance(&rated.words);
        assert!(error.abs() < 0.001, "{rated:?}");
    }
    assert_eq!((judged.moves.len(), judged.mishaps.unfinished), (3, 0));
}
