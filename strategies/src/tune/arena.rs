//! Plays candidates against a field, all on the same deals.

use std::ops::Range;
use std::sync::atomic::{AtomicBool, Ordering};

use winrate_engine::internal::{Detail, Job, MAX_MATCHUPS, Playable, Schedule, Tally, count};
use winrate_engine::{Entrant, Game, Rules, RunError, Score, Tournament};

/// Where a search plays its games, and who watches.
pub struct Venue<'a> {
    /// The threads to play on.
    pub threads: usize,
    /// When raised, the step under way is dropped.
    pub stop: &'a AtomicBool,
    /// Hears the counts of each chunk of games.
    pub watch: &'a mut dyn FnMut(&Schedule, &Tally),
}

/// Why a step of a search was not finished.
#[derive(Debug)]
pub enum Setback {
    /// It was told to stop.
    Stopped,
    /// Its games cannot be played.
    Failed(RunError),
}

impl<E: Into<RunError>> From<E> for Setback {
    fn from(error: E) -> Setback {
        Setback::Failed(error.into())
    }
}

impl Venue<'_> {
    pub(super) fn play(
        &mut self,
        tournament: &dyn Playable,
        blocks: Range<u64>,
    ) -> Result<Tally, Setback> {
        let job = Job { blocks, threads: self.threads, detail: Detail::Counts, stop: self.stop };
        let tally = count(tournament, &job, |chunk| (self.watch)(tournament.schedule(), chunk))?;
        if self.stop.load(Ordering::Relaxed) { Err(Setback::Stopped) } else { Ok(tally) }
    }
}

/// A field, under some rules.
pub(super) struct Arena<'a, G: Game> {
    pub(super) rules: &'a Rules<G>,
    pub(super) seed: u64,
    pub(super) field: Vec<Entrant<G>>,
}

impl<G: Game> Arena<'_, G> {
    /// Each contender's score in about `games` games, on the deals from `first` on.
    pub(super) fn scores(
        &self,
        contenders: &[Entrant<G>],
        first: u64,
        games: u64,
        venue: &mut Venue<'_>,
    ) -> Result<Vec<Score>, Setback> {
        let names: Vec<&str> = self.field.iter().map(Entrant::name).collect();
        let of_one = Schedule::new(self.rules.players(), &["one"], &names)?;
        let blocks = first..first + games.div_ceil(of_one.games_per_deal()).max(1);
        let mut scores = Vec::new();
        for batch in contenders.chunks(MAX_MATCHUPS / of_one.matchups().len()) {
            let tournament = Tournament::against(self.rules, batch.to_vec(), self.field.clone())?;
            let tally = venue.play(&tournament.seed(self.seed), blocks.clone())?;
            scores.extend(&tally.bots[..batch.len()]);
        }
        Ok(scores)
    }
}
