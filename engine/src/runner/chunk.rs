//! A chunk is a range of deals, played in all match-ups. It is the unit of parallel work, and the
//! one place where code that knows no game reaches code that is compiled for one.

use std::ops::Range;
use std::sync::atomic::AtomicBool;

use super::referee::{Fixture, Referee};
use super::tally::Counter;
use super::transcript::MoveLog;
use super::{
    GameAddress, GameRecord, Profile, Replay, RunError, Sample, Schedule, Tally, Tournament,
};
use crate::Game;

/// What a chunk gave.
#[derive(Clone, Debug)]
pub struct Chunk {
    /// Its counts.
    pub tally: Tally,
    /// With [`Detail::EveryGame`], its games: by deal, then match-up, then rotation.
    pub records: Vec<GameRecord>,
}

/// How much a chunk keeps.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Detail {
    /// The tally alone.
    Counts,
    /// A record of each game too.
    EveryGame,
}

/// A tournament of any game.
pub trait Playable: Sync {
    /// Who meets whom.
    fn schedule(&self) -> &Schedule;

    /// The game's words for its endings.
    fn endings(&self) -> &'static [&'static str];

    /// What the user should hear before the first game.
    fn warnings(&self) -> &[String];

    /// What belongs beside its results.
    fn caveats(&self) -> &[String];

    /// Makes the bots for one thread.
    fn chunk_player(&self) -> Box<dyn ChunkPlayer + '_>;

    /// Plays one game again. Gives `None` if `halt` is raised first.
    fn replay(&self, game: GameAddress<'_>, halt: &AtomicBool) -> Result<Option<Replay>, RunError>;

    /// Watches some games. Gives `None` if `halt` is raised first.
    fn profile(&self, sample: &Sample, halt: &AtomicBool) -> Result<Option<Profile>, RunError>;

    /// A tally of no games.
    fn empty_tally(&self) -> Tally {
        Tally::empty(self.schedule(), self.endings().len())
    }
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

impl<G: Game> Playable for Tournament<G> {
    fn schedule(&self) -> &Schedule {
        &self.schedule
    }

    fn endings(&self) -> &'static [&'static str] {
        G::ENDINGS
    }

    fn warnings(&self) -> &[String] {
        Tournament::warnings(self)
    }

    fn caveats(&self) -> &[String] {
        Tournament::caveats(self)
    }

    fn chunk_player(&self) -> Box<dyn ChunkPlayer + '_> {
        let log = self.keeps_moves.then(MoveLog::default);
        let referee = Referee::with_bots(self, |entrant| match &log {
            Some(log) => log.recording(self.entrants[entrant].bot()),
            None => self.entrants[entrant].bot(),
        });
        Box::new(Worker { referee, log })
    }

    fn replay(&self, game: GameAddress<'_>, halt: &AtomicBool) -> Result<Option<Replay>, RunError> {
        super::replay::replay(self, game, halt)
    }

    fn profile(&self, sample: &Sample, halt: &AtomicBool) -> Result<Option<Profile>, RunError> {
        super::profile::profile(self, sample, halt)
    }
}

struct Worker<'a, G: Game> {
    referee: Referee<'a, G>,
    /// Where the bots write their moves, if the tournament keeps some.
    log: Option<MoveLog>,
}

impl<G: Game> ChunkPlayer for Worker<'_, G> {
    fn play_chunk(
        &mut self,
        blocks: Range<u64>,
        detail: Detail,
        halt: &AtomicBool,
    ) -> Result<Option<Chunk>, RunError> {
        let Worker { referee, log } = self;
        let schedule = &referee.tournament.schedule;
        let mut counter = Counter::new(schedule, G::ENDINGS.len());
        let mut records = Vec::new();
        for block in blocks {
            for (index, matchup) in schedule.matchups().iter().enumerate() {
                for rotation in 0..schedule.players() {
                    let fixture = Fixture { matchup: index, block, rotation };
                    let Some(record) = referee.play(fixture, halt, &mut ())? else {
                        return Ok(None);
                    };
                    counter.count_game(&record);
                    if let Some(log) = log {
                        let kept = &mut counter.tally.matchups[index].transcripts;
                        kept.offer(&record, schedule.players(), &log.take());
                    }
                    if detail == Detail::EveryGame {
                        records.push(record);
                    }
                }
                counter.close_block(block, index, matchup);
            }
            counter.close_deal();
        }
        Ok(Some(Chunk { tally: counter.tally, records }))
    }
}
