//! A chunk is a range of deals, played in all match-ups. It is the unit of parallel work, and the
//! one place where code that knows no game reaches code that is compiled for one.

use std::collections::BTreeMap;
use std::ops::Range;
use std::sync::atomic::AtomicBool;
use std::time::Duration;

use super::programs::Programs;
use super::recital::{MoveLog, Reciter};
use super::referee::{Fixture, Referee};
use super::{GameAddress, Profile, Replay, RunError, Sample, Told, Tournament};
use crate::Game;
use crate::statistics::{GameRecord, Schedule, Scorer, Tally};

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

    /// Whatever is known before the first game to change what its results mean.
    fn notices(&self) -> Vec<String> {
        [self.warnings(), self.caveats()].concat()
    }

    /// Whether each chunk must start programs anew.
    fn restarts_programs(&self) -> bool;

    /// Makes the bots for one thread.
    fn chunk_player(&self) -> Box<dyn ChunkPlayer + '_>;

    /// Plays one game again. Gives `None` if `halt` is raised first.
    fn replay(
        &self,
        game: GameAddress<'_>,
        halt: &AtomicBool,
        listener: &mut dyn FnMut(Told),
    ) -> Result<Option<Replay>, RunError>;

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

    fn restarts_programs(&self) -> bool {
        self.outnumbers_kept_programs()
    }

    fn chunk_player(&self) -> Box<dyn ChunkPlayer + '_> {
        if !self.entrants.iter().any(|entrant| entrant.is_program) {
            return Box::new(Referee::with_bots(self, |entrant| self.entrants[entrant].bot()));
        }
        let log = MoveLog::default();
        let referee = Referee::with_bots(self, |entrant| match &self.entrants[entrant] {
            entrant if entrant.is_program => Box::new(Reciter::default()),
            entrant => log.recording(entrant.bot()),
        });
        Box::new(WithPrograms { referee, programs: Programs::new(Some(log.clone())), log })
    }

    fn replay(
        &self,
        game: GameAddress<'_>,
        halt: &AtomicBool,
        listener: &mut dyn FnMut(Told),
    ) -> Result<Option<Replay>, RunError> {
        super::replay::replay(self, game, halt, listener)
    }

    fn profile(&self, sample: &Sample, halt: &AtomicBool) -> Result<Option<Profile>, RunError> {
        super::profile::profile(self, sample, halt)
    }
}

impl<G: Game> ChunkPlayer for Referee<'_, G> {
    fn play_chunk(
        &mut self,
        blocks: Range<u64>,
        detail: Detail,
        halt: &AtomicBool,
    ) -> Result<Option<Chunk>, RunError> {
        let schedule = &self.tournament.schedule;
        let scorer = Scorer::new(schedule, G::ENDINGS.len());
        count(schedule, scorer, blocks, detail, |fixture| self.play(fixture, halt, &mut ()))
    }
}

/// Plays the chunks of a tournament in which some bots are programs.
struct WithPrograms<'a, G: Game> {
    referee: Referee<'a, G>,
    programs: Programs<G>,
    /// Where all the bots write their moves.
    log: MoveLog,
}

impl<G: Game> ChunkPlayer for WithPrograms<'_, G> {
    fn play_chunk(
        &mut self,
        blocks: Range<u64>,
        detail: Detail,
        halt: &AtomicBool,
    ) -> Result<Option<Chunk>, RunError> {
        let WithPrograms { referee, programs, log } = self;
        let schedule = &referee.tournament.schedule;
        let mut scorer = Scorer::new(schedule, G::ENDINGS.len());
        let mut played = BTreeMap::new();
        for (matchup, counts) in scorer.tally.matchups.iter_mut().enumerate() {
            let play = &mut |referee: &mut Referee<'_, G>, fixture| {
                let Some(record) = referee.play(fixture, halt, &mut ())? else { return Ok(None) };
                counts.transcripts.offer(&record, schedule.players(), &log.take());
                played.insert(fixture, record);
                Ok(Some(()))
            };
            if programs.play_passes(referee, matchup, blocks.clone(), play)?.is_none() {
                return Ok(None);
            }
        }
        let chunk = count(schedule, scorer, blocks, detail, |it| Ok(played.remove(&it)))?;
        Ok(chunk.map(|chunk| Chunk { start_up: std::mem::take(&mut programs.start_up), ..chunk }))
    }
}

/// Counts the games of the deals `blocks` in their order, unless `game` has none for one.
#[inline]
fn count(
    schedule: &Schedule,
    mut scorer: Scorer,
    blocks: Range<u64>,
    detail: Detail,
    mut game: impl FnMut(Fixture) -> Result<Option<GameRecord>, RunError>,
) -> Result<Option<Chunk>, RunError> {
    let mut records = Vec::new();
    for block in blocks {
        for (index, matchup) in schedule.matchups().iter().enumerate() {
            for rotation in 0..schedule.players() {
                let Some(record) = game(Fixture { matchup: index, block, rotation })? else {
                    return Ok(None);
                };
                scorer.count_game(&record);
                if detail == Detail::EveryGame {
                    records.push(record);
                }
            }
            scorer.close_block(block, index, matchup);
        }
        scorer.close_deal();
    }
    Ok(Some(Chunk { tally: scorer.tally, records, start_up: Duration::ZERO }))
}
