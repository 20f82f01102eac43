//! How soon the bots met a run's goals.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use super::{GameRecord, Interval, Matchup, Moments, Score};
use crate::Seat;
use crate::sorting;

/// A bot, a goal, and a turn of the bot's own.
type Moment = (usize, usize, u32);

/// What each turn adds to the games of a deal that have met a goal, and to their square. Games of
/// one deal share their luck, so the deal is the unit here too.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(from = "Vec<(Moment, [u64; 2])>", into = "Vec<(Moment, [u64; 2])>")]
pub struct GoalTally(BTreeMap<Moment, [u64; 2]>);

impl From<Vec<(Moment, [u64; 2])>> for GoalTally {
    fn from(counts: Vec<(Moment, [u64; 2])>) -> GoalTally {
        GoalTally(sorting::map(counts))
    }
}

impl From<GoalTally> for Vec<(Moment, [u64; 2])> {
    fn from(tally: GoalTally) -> Self {
        tally.0.into_iter().collect()
    }
}

/// The games in which a bot had met a goal by the end of one of its turns.
#[derive(Clone, Copy, Debug)]
pub struct Reached {
    /// The turn. 0 is the set-up.
    pub turn: u32,
    /// How many.
    pub games: u64,
    /// Their share of all its games.
    pub share: f64,
    /// The 95% interval of that.
    pub interval: Interval,
}

impl GoalTally {
    /// Whether no goal has been met.
    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    /// Adds to `deal` what the seats of one game met.
    pub(crate) fn note(deal: &mut Vec<Moment>, record: &GameRecord, matchup: &Matchup) {
        let Some(goals) = &record.goals else { return };
        for seat in Seat::all(matchup.entries().len()) {
            let bot = matchup.bots()[record.member(seat)];
            deal.extend((0..).zip(goals[seat]).filter_map(|(goal, turn)| Some((bot, goal, turn?))));
        }
    }

    /// Counts all that was met in one deal, and empties it.
    pub(crate) fn close_deal(&mut self, deal: &mut Vec<Moment>) {
        deal.sort_unstable();
        for games in deal.chunk_by(|a, b| (a.0, a.1) == (b.0, b.1)) {
            for (before, &moment) in (0..).zip(games) {
                self.add(moment, [1, 2 * before + 1]);
            }
        }
        deal.clear();
    }

    fn add(&mut self, moment: Moment, [games, squares]: [u64; 2]) {
        let counts = self.0.entry(moment).or_default();
        *counts = [counts[0] + games, counts[1].saturating_add(squares)];
    }

    pub(super) fn merge(&mut self, other: &GoalTally) {
        other.0.iter().for_each(|(&moment, &counts)| self.add(moment, counts));
    }

    /// Whether bots with these scores could have given it.
    pub(super) fn fits(&self, bots: &[Score]) -> bool {
        let mut totals = BTreeMap::<(usize, usize), u128>::new();
        for (&(bot, goal, _), &[games, _]) in &self.0 {
            *totals.entry((bot, goal)).or_default() += u128::from(games);
        }
        let is_played = |(&(bot, _), &games): (&(usize, usize), &u128)| {
            bots.get(bot).is_some_and(|score| games <= score.games().into())
        };
        totals.iter().all(is_played) && self.0.keys().all(|&(.., turn)| turn <= 1_000_000)
    }

    /// For each turn up to the last in which a bot with this `score` first met a goal: from turn 1,
    /// or from 0 if it ever did so in the set-up.
    pub fn curve(&self, bot: usize, goal: usize, score: Score) -> Vec<Reached> {
        let Some(Moments { blocks, .. }) = score.moments() else { return Vec::new() };
        let turns = || self.0.range((bot, goal, 0)..=(bot, goal, u32::MAX)).map(|it| it.0.2);
        let (first, last) = (turns().next().unwrap_or(1), turns().next_back().unwrap_or(1));
        let (mut games, mut squares) = (0, 0);
        let reached = |turn| {
            let [more, more_squares] = self.0.get(&(bot, goal, turn)).copied().unwrap_or_default();
            (games, squares) = (games + more, squares + u128::from(more_squares));
            let moments = Moments::new(blocks as u64, games, squares, score.games());
            Reached { turn, games, share: moments.mean, interval: moments.interval() }
        };
        (first.min(1)..=last.max(1)).map(reached).collect()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_deal_whose_games_agree_counts_as_one() {
        let mut tally = GoalTally::default();
        for deal in 0..100 {
            tally.close_deal(&mut vec![(0, 0, 2 + deal % 2); 2]);
        }
        let counts = r#"{"blocks":100,"games":200,"wins":0,"ties":0,"sum":0,"squares":0}"#;
        let curve = tally.curve(0, 0, serde_json::from_str(counts).unwrap());
        assert_eq!(Vec::from_iter(curve.iter().map(|it| it.games)), [0, 100, 200]);
        assert_eq!(curve[1].interval, Moments::new(100, 50, 50, 100).interval());
    }
}
