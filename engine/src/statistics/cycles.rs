//! Finds where A beats B beats C beats A, which a ranking hides.

use super::graph::Graph;
use super::{Schedule, Tally, open_wins};
use crate::sorting;

/// A shortest cycle of sure wins in each group of bots that has one. In each, a bot beats the next
/// and the last beats the first. Only match-ups of two players count.
pub fn cycles(schedule: &Schedule, tally: &Tally) -> Vec<Vec<usize>> {
    if schedule.players() != 2 {
        return Vec::new();
    }
    // Wide enough that all the match-ups together show a false arrow in under 5% of runs.
    let z = (2.0 * libm::log(20.0 * schedule.matchups().len() as f64)).sqrt();
    let mut arrows = Vec::new();
    for (matchup, counts) in schedule.matchups().iter().zip(&tally.matchups) {
        let &[a, b] = matchup.bots() else { continue };
        for (member, arrow) in counts.members.iter().zip([(a, b), (b, a)]) {
            let swing = open_wins(counts.unfinished, 2) / member.score.games() as f64;
            if member.score.moments().is_some_and(|it| it.interval_at(z).low - swing > 0.5) {
                arrows.push(arrow);
            }
        }
    }
    let bots = schedule.names().len();
    let graph = Graph::new(bots, arrows);
    let mut found: Vec<Vec<usize>> = (0..bots).filter_map(|bot| graph.cycle_through(bot)).collect();
    sorting::by_key(&mut found, Vec::len);
    let mut is_reported = vec![false; bots];
    found.retain(|cycle| {
        let is_new = !is_reported[cycle[0]];
        if is_new {
            graph.component_of(cycle[0]).into_iter().for_each(|bot| is_reported[bot] = true);
        }
        is_new
    });
    found
}
