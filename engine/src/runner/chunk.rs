//! A chunk is a range of deals, played in all match-ups. It is the unit of parallel work.

use std::ops::Range;
use std::sync::atomic::AtomicBool;
use std::time::Duration;

use super::RunError;
use super::agenda::Fixture;
use crate::statistics::{GameRecord, GoalTally, Schedule, Scorer, Tally};

/// What a chunk gave.
#[derive(Clone, Debug)]
pub struct Chunk {
    /// Its counts.
    pub tally: Tally,
    /// With [`Detail::EveryGame`], its games: by deal, then match-up, then rotation.
    pub records: Vec<GameRecord>,
    /// The part of its time that went into starting programs.
    pub(super) start_up: Duration,
}

/// How much a chunk keeps.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Detail {
    /// The tally alone.
    Counts,
    /// A record of each game too.
    EveryGame,
}

/// Plays chunks on one thread.
pub trait ChunkPlayer {
    /// Plays the deals `blocks`. If `halt` is raised on the way, they are dropped.
    fn play_chunk(
        &mut self,
        blocks: Range<u64>,
        detail: Detail,
        halt: &AtomicBool,
    ) -> Result<Option<Chunk>, RunError>;
}

/// Counts the games of the deals `blocks` in their order, unless `game` has none for one.
#[inline]
pub(super) fn count(
    schedule: &Schedule,
    mut scorer: Scorer,
    blocks: Range<u64>,
    detail: Detail,
    mut game: impl FnMut(Fixture) -> Result<Option<GameRecord>, RunError>,
) -> Result<Option<Chunk>, RunError> {
    let (mut records, mut goals_met) = (Vec::new(), Vec::new());
    for block in blocks {
        for (index, matchup) in schedule.matchups().iter().enumerate() {
            for rotation in 0..schedule.players() {
                let Some(record) = game(Fixture { matchup: index, block, rotation })? else {
                    return Ok(None);
                };
                scorer.count_game(&record);
                if record.goals.is_some() {
                    GoalTally::note(&mut goals_met, &record, matchup);
                }
                if detail == Detail::EveryGame {
                    records.push(record);
                }
            }
            scorer.close_block(block, index, matchup);
        }
        scorer.close_deal();
        if !goals_met.is_empty() {
            scorer.tally.goals.close_deal(&mut goals_met);
        }
    }
    Ok(Some(Chunk { tally: scorer.tally, records, start_up: Duration::ZERO }))
}
