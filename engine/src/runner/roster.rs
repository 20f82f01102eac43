//! Which of a referee's bots plays which entry.

use std::ops::Range;
use std::sync::atomic::AtomicBool;

use super::agenda::{Agenda, Fixture, Lineup};
use super::chunk::ChunkPlayer;
use super::recital::MoveLog;
use super::referee::{Audience, Player, Referee};
use super::{Chunk, Detail, RunError};
use crate::statistics::GameRecord;

/// A referee, with a bot for every entry of every match-up.
pub(super) struct Roster<'a> {
    pub(super) agenda: &'a Agenda,
    pub(super) referee: Box<dyn Referee + 'a>,
    /// For each match-up.
    pub(super) lineups: Vec<Lineup>,
    /// Where the bots write their moves, if anywhere.
    pub(super) log: Option<MoveLog>,
    /// The first number that no bot has had.
    pub(super) unused: usize,
}

impl<'a> Roster<'a> {
    /// `player_of` says who plays for an entrant, by its position. Match-ups share their bots, but
    /// each copy of an entrant at one table has its own.
    pub(super) fn new(
        agenda: &'a Agenda,
        mut referee: Box<dyn Referee + 'a>,
        log: Option<MoveLog>,
        player_of: &dyn Fn(usize) -> Player,
    ) -> Roster<'a> {
        let mut copies = vec![Vec::new(); agenda.schedule.names().len()];
        let (mut lineups, mut unused) = (Vec::new(), 0);
        for matchup in agenda.schedule.matchups() {
            let mut lineup = Lineup::default();
            for (entry, member) in matchup.entries().iter().enumerate() {
                let entrant = matchup.bots()[*member];
                let copy = matchup.entries()[..entry].iter().filter(|&m| m == member).count();
                if copy == copies[entrant].len() {
                    referee.engage(unused, player_of(entrant), log.as_ref());
                    copies[entrant].push(unused);
                    unused += 1;
                }
                lineup[entry] = copies[entrant][copy];
            }
            lineups.push(lineup);
        }
        Roster { agenda, referee, lineups, log, unused }
    }

    /// Plays one game. Gives `None` if `halt` is raised first.
    pub(super) fn play(
        &mut self,
        fixture: Fixture,
        halt: &AtomicBool,
        audience: Audience<'_>,
    ) -> Result<Option<GameRecord>, RunError> {
        self.referee.play(fixture, &self.lineups[fixture.matchup], halt, audience)
    }
}

impl ChunkPlayer for Roster<'_> {
    fn play_chunk(
        &mut self,
        blocks: Range<u64>,
        detail: Detail,
        halt: &AtomicBool,
    ) -> Result<Option<Chunk>, RunError> {
        self.referee.play_chunk(&self.lineups, blocks, detail, halt)
    }
}
