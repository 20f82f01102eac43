//! A tally, read as standings.

use super::{Schedule, Score, Tally};
use crate::Seat;
use crate::sorting;

/// What a tournament found.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Results {
    schedule: Schedule,
    tally: Tally,
}

/// One bot's place in the results.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Standing<'a> {
    /// From 1, by win rate. Equal rates share a rank.
    pub rank: usize,
    /// The bot's position among the entrants, the field coming last.
    pub entrant: usize,
    /// Its name.
    pub name: &'a str,
    /// How it did over all its match-ups.
    pub score: Score,
}

impl Results {
    /// The bots, the best first.
    pub fn standings(&self) -> Vec<Standing<'_>> {
        let rate = |row: &Standing<'_>| row.score.win_rate().unwrap_or(0.0);
        let bots = self.schedule.names().iter().zip(&self.tally.bots).enumerate();
        let mut rows: Vec<Standing<'_>> = bots
            .map(|(entrant, (name, &score))| Standing { rank: 1, entrant, name, score })
            .collect();
        sorting::by(&mut rows, |a, b| rate(b).total_cmp(&rate(a)).then(a.name.cmp(b.name)));
        for place in 1..rows.len() {
            let is_level = rate(&rows[place]) == rate(&rows[place - 1]);
            rows[place].rank = if is_level { rows[place - 1].rank } else { place + 1 };
        }
        rows
    }

    /// How a seat did over all games, whoever sat there.
    pub fn of_seat(&self, seat: Seat) -> Score {
        self.tally.seats.get(seat.index()).copied().unwrap_or_default()
    }

    /// The games played, over all match-ups.
    pub fn games(&self) -> u64 {
        self.tally.blocks * self.schedule.games_per_deal()
    }

    /// The games that reached the limit of turns or moves, and counted as ties.
    pub fn unfinished(&self) -> u64 {
        self.tally.unfinished()
    }

    /// The games that a bot forfeited.
    pub fn forfeits(&self) -> u64 {
        self.tally.forfeits()
    }
}

/// For tables and reports.
pub trait ResultsExt {
    /// The results of a `tally` that fits `schedule`.
    fn new(schedule: Schedule, tally: Tally) -> Self;

    /// Its counts.
    fn tally(&self) -> &Tally;
}

impl ResultsExt for Results {
    fn new(schedule: Schedule, tally: Tally) -> Self {
        Results { schedule, tally }
    }

    fn tally(&self) -> &Tally {
        &self.tally
    }
}
