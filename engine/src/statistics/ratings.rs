//! Elo ratings by the Bradley-Terry model: a seat's expected share of a match-up is e^strength,
//! over the sum of those at its table.

use std::f64::consts::LN_10;

use arrayvec::ArrayVec;

use super::graph::Graph;
use super::{GROUPS, Interval, Schedule, Score, Tally, WIN};
use crate::core::seat::MAX_PLAYERS;

/// Student's t for 95%, with one degree of freedom fewer than groups.
const T: f64 = 2.042272;
const ELO_PER_STRENGTH: f64 = 400.0 / LN_10;
const SMALL_STEP: f64 = 1e-9;
/// Steps are at most 1, and no gap in strength can pass ln(1e15) for each link in a chain of bots.
const MOST_STEPS: usize = 10_000;

/// A bot's strength on the Elo scale. The mean of all bots is 0.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Rating {
    /// The rating.
    pub elo: f64,
    /// Its 95% interval. [`why_no_intervals`] says when there is none.
    pub interval: Option<Interval>,
}

/// One bot in one match-up.
#[derive(Clone, Copy)]
struct Share {
    bot: usize,
    seats: f64,
    wins: f64,
}

/// The rating of each bot. `None` without a game, or where the seats do not rotate.
pub fn ratings(schedule: &Schedule, tally: &Tally) -> Option<Vec<Rating>> {
    if tally.blocks == 0 || !schedule.is_contest() {
        return None;
    }
    let bots = schedule.names().len();
    let whole = tables(schedule, tally, None);
    let strengths = fit(&whole, vec![0.0; bots]);
    let refit = |group| elo(&fit(&tables(schedule, tally, Some(group)), strengths.clone()));
    let has_intervals = why_no_intervals(schedule, tally).is_none();
    let refits: Option<Vec<Vec<f64>>> = has_intervals.then(|| (0..GROUPS).map(refit).collect());
    let worths = elo_per_win(&whole, &strengths);
    let rated = elo(&strengths).into_iter().enumerate().map(|(bot, elo)| {
        let interval = refits.as_ref().map(|refits| {
            let reach = half_width(refits.iter().map(|refit| refit[bot]));
            // Where few deals tell the bots apart, the groups may all agree by chance.
            let [down, up] = wins_in_doubt(tally.bots[bot]).map(|wins| wins * worths[bot]);
            Interval { low: elo - reach.max(down), high: elo + reach.max(up) }
        });
        Rating { elo, interval }
    });
    Some(rated.collect())
}

/// Why the ratings have no intervals, in words that follow "since".
pub fn why_no_intervals(schedule: &Schedule, tally: &Tally) -> Option<&'static str> {
    if !schedule.is_contest() {
        None
    } else if schedule.is_comparison() {
        Some("a comparison stops when its figures look clear")
    } else if schedule.names().len() == 1 {
        Some("there is only one bot")
    } else if tally.blocks < GROUPS as u64 {
        Some("fewer than 31 deals were played")
    } else if !all_score_on_each_other(schedule, tally) {
        Some("some bots never scored against the rest")
    } else {
        None
    }
}

/// How far a bot's wins may lie below and above those counted, by the interval of its win rate.
/// They are stretched as the log of the odds is, which a rating follows.
fn wins_in_doubt(score: Score) -> [f64; 2] {
    let Some((rate, interval)) = score.win_rate().zip(score.interval()) else { return [0.0; 2] };
    let log_odds = |rate: f64| libm::log(rate / (1.0 - rate));
    let scale = rate * (1.0 - rate) * score.games() as f64;
    [interval.low, interval.high].map(|end| (log_odds(end) - log_odds(rate)).abs() * scale)
}

/// How far one more win would move each bot's rating.
fn elo_per_win(tables: &[Vec<Share>], strengths: &[f64]) -> Vec<f64> {
    let mut curvatures = vec![0.0; strengths.len()];
    for table in tables {
        let games: f64 = table.iter().map(|share| share.wins).sum();
        for (share, chance) in table.iter().zip(chances(table, strengths)) {
            curvatures[share.bot] += games * chance * (1.0 - chance);
        }
    }
    // The mean of all bots moves with it.
    let kept = 1.0 - 1.0 / strengths.len() as f64;
    curvatures.iter().map(|curvature| kept * ELO_PER_STRENGTH / curvature).collect()
}

/// Each bot's expected share of the wins at a table.
fn chances(table: &[Share], strengths: &[f64]) -> ArrayVec<f64, MAX_PLAYERS> {
    let odds =
        |share: &Share| share.seats * libm::exp(strengths[share.bot] - strengths[table[0].bot]);
    let all_odds: f64 = table.iter().map(odds).sum();
    table.iter().map(|share| odds(share) / all_odds).collect()
}

fn half_width(refits: impl Iterator<Item = f64> + Clone) -> f64 {
    let groups = GROUPS as f64;
    let mean = refits.clone().sum::<f64>() / groups;
    let spread: f64 = refits.map(|elo| (elo - mean) * (elo - mean)).sum();
    T * ((groups - 1.0) / groups * spread).sqrt()
}

fn elo(strengths: &[f64]) -> Vec<f64> {
    let mean = strengths.iter().sum::<f64>() / strengths.len() as f64;
    strengths.iter().map(|strength| (strength - mean) * ELO_PER_STRENGTH).collect()
}

/// The wins at each table, with one virtual shared win that keeps the ratings finite.
fn tables(schedule: &Schedule, tally: &Tally, left_out: Option<usize>) -> Vec<Vec<Share>> {
    let tables = schedule.matchups().iter().zip(&tally.matchups).map(|(matchup, counts)| {
        let shares = matchup.bots().iter().zip(&counts.members).enumerate();
        let shares = shares.map(|(member, (&bot, counts))| {
            let sum = counts.groups.iter().sum::<u64>() - left_out.map_or(0, |j| counts.groups[j]);
            let seats = matchup.copies(member) as f64;
            let wins = sum as f64 / f64::from(WIN) + seats / schedule.players() as f64;
            Share { bot, seats, wins }
        });
        shares.collect()
    });
    tables.collect()
}

/// Otherwise the virtual wins alone set some gap.
fn all_score_on_each_other(schedule: &Schedule, tally: &Tally) -> bool {
    let mut arrows = Vec::new();
    for (matchup, counts) in schedule.matchups().iter().zip(&tally.matchups) {
        for (&bot, member) in matchup.bots().iter().zip(&counts.members) {
            if member.score.losses() < member.score.games() {
                arrows.extend(matchup.bots().iter().map(|&other| (bot, other)));
            }
        }
    }
    let bots = schedule.names().len();
    Graph::new(bots, arrows).component_of(0).len() == bots
}

/// The strengths of the highest likelihood, by Newton's method.
fn fit(tables: &[Vec<Share>], mut strengths: Vec<f64>) -> Vec<f64> {
    for _ in 0..MOST_STEPS {
        let mut surplus = vec![0.0; strengths.len()];
        let mut links = Vec::new();
        for table in tables {
            let chances = chances(table, &strengths);
            let games: f64 = table.iter().map(|share| share.wins).sum();
            for (place, a) in table.iter().enumerate() {
                for (b, chance_b) in table[..place].iter().zip(&chances) {
                    let chance_a = chances[place];
                    // Pair by pair, since wins less expected wins loses digits in a one-sided match.
                    let excess = a.wins * chance_b - b.wins * chance_a;
                    surplus[a.bot] += excess;
                    surplus[b.bot] -= excess;
                    links.push((a.bot, b.bot, games * chance_a * chance_b));
                }
            }
        }
        let step = newton_step(&links, surplus);
        let longest = step.iter().fold(0.0, |longest, step| step.abs().max(longest));
        strengths.iter_mut().zip(&step).for_each(|(s, step)| *s += step / longest.max(1.0));
        if longest < SMALL_STEP {
            break;
        }
    }
    strengths
}

/// Solves for the step by conjugate gradients, which stay quick for thousands of bots. The
/// curvature is the Laplacian of the weighted `links`.
fn newton_step(links: &[(usize, usize, f64)], mut residual: Vec<f64>) -> Vec<f64> {
    let bots = residual.len();
    let mut diagonal = vec![0.0; bots];
    for &(a, b, weight) in links {
        diagonal[a] += weight;
        diagonal[b] += weight;
    }
    // Only differences of strength count, so the first bot is held still.
    diagonal[0] = f64::INFINITY;
    let scaled = |r: &[f64]| -> Vec<f64> { r.iter().zip(&diagonal).map(|(r, d)| r / d).collect() };
    let dot = |a: &[f64], b: &[f64]| a.iter().zip(b).map(|(a, b)| a * b).sum::<f64>();

    let mut step = vec![0.0; bots];
    let mut direction = scaled(&residual);
    let mut error = dot(&residual, &direction);
    let enough = error * 1e-20;
    for _ in 0..bots {
        if error <= enough {
            break;
        }
        let mut pull = vec![0.0; bots];
        for &(a, b, weight) in links {
            let force = weight * (direction[a] - direction[b]);
            pull[a] += force;
            pull[b] -= force;
        }
        let length = error / dot(&direction, &pull);
        step.iter_mut().zip(&direction).for_each(|(step, way)| *step += length * way);
        residual.iter_mut().zip(&pull).for_each(|(left, pull)| *left -= length * pull);
        let downhill = scaled(&residual);
        let last_error = std::mem::replace(&mut error, dot(&residual, &downhill));
        let carried = error / last_error;
        direction.iter_mut().zip(downhill).for_each(|(way, down)| *way = down + carried * *way);
    }
    step
}
