//! Seats the bots that are programs, so that none is shown a deal twice.
//!
//! A deal is played in every rotation of every match-up, and a program that met it again would know
//! the dice. So games with programs go in passes: one rotation of one match-up, over many deals. A
//! process takes part in a pass only if all those deals are new to it.

use std::collections::BTreeMap;
use std::ops::Range;
use std::sync::atomic::AtomicBool;
use std::time::{Duration, Instant};

use super::agenda::{Agenda, Fixture};
use super::chunk::{ChunkPlayer, count};
use super::recital::{MoveLog, Reciter};
use super::referee::{Audience, Player, Referee};
use super::roster::Roster;
use super::{Chunk, Detail, RunError};
use crate::statistics::Scorer;

/// The processes that one thread keeps between passes. Any more are started again for each chunk.
const KEPT: usize = 8;

/// Plays one game of a pass. Gives `None` if the run has been halted.
type PlayOne<'a> = &'a mut dyn FnMut(&mut Roster<'_>, Fixture) -> Result<Option<()>, RunError>;

/// Makes the bots for one thread.
pub(super) fn chunk_player<'a>(
    agenda: &'a Agenda,
    referee: Box<dyn Referee + 'a>,
) -> Box<dyn ChunkPlayer + 'a> {
    if agenda.is_program.contains(&true) {
        Box::new(Passes::new(agenda, referee, Some(MoveLog::default()), &|_| true))
    } else {
        Box::new(Roster::new(agenda, referee, None, &Player::Bot))
    }
}

/// Whether one deal takes more processes than a thread keeps, so that each chunk starts some anew.
pub(super) fn are_restarted(agenda: &Agenda) -> bool {
    let matchups = 0..agenda.schedule.matchups().len();
    let seats = matchups.flat_map(|matchup| programs_in(agenda, matchup)).count();
    seats * agenda.schedule.players() > KEPT
}

/// The programs at one table: which entry each is, and which entrant.
fn programs_in(agenda: &Agenda, matchup: usize) -> impl Iterator<Item = (usize, usize)> {
    let matchup = &agenda.schedule.matchups()[matchup];
    let entrants = matchup.entries().iter().map(|&member| matchup.bots()[member]);
    entrants.enumerate().filter(|&(_, entrant)| agenda.is_program[entrant])
}

struct Process {
    entrant: usize,
    /// Its bot's, with the referee.
    number: usize,
    /// It has seen no deal from this one on.
    unseen_from: u64,
}

/// One thread's bots, of which some may be programs.
pub(super) struct Passes<'a> {
    roster: Roster<'a>,
    kept: Vec<Process>,
    /// The numbers of the processes that have been ended.
    vacant: Vec<usize>,
    /// The time that went into starting and ending processes.
    start_up: Duration,
}

impl<'a> Passes<'a> {
    /// Only the entrants that `will_play` get bots.
    pub(super) fn new(
        agenda: &'a Agenda,
        referee: Box<dyn Referee + 'a>,
        log: Option<MoveLog>,
        will_play: &dyn Fn(usize) -> bool,
    ) -> Passes<'a> {
        let roster = Roster::new(agenda, referee, log, &|entrant| {
            let is_made = will_play(entrant) && !agenda.is_program[entrant];
            if is_made { Player::Bot(entrant) } else { Player::Reciter(Reciter::default()) }
        });
        Passes { roster, kept: Vec::new(), vacant: Vec::new(), start_up: Duration::ZERO }
    }

    /// Has the deals `blocks` played in every rotation of a match-up.
    pub(super) fn play(
        &mut self,
        matchup: usize,
        blocks: Range<u64>,
        play: PlayOne<'_>,
    ) -> Result<Option<()>, RunError> {
        let agenda = self.roster.agenda;
        for rotation in (0..agenda.schedule.players()).filter(|_| !blocks.is_empty()) {
            let start = Instant::now();
            for (entry, entrant) in programs_in(agenda, matchup) {
                self.roster.lineups[matchup][entry] = self.unspoilt(entrant, blocks.start);
            }
            self.start_up += start.elapsed();
            for block in blocks.clone() {
                if play(&mut self.roster, Fixture { matchup, block, rotation })?.is_none() {
                    return Ok(None);
                }
            }
            let start = Instant::now();
            for (entry, entrant) in programs_in(agenda, matchup) {
                let number = self.roster.lineups[matchup][entry];
                self.keep_or_end(Process { entrant, number, unseen_from: blocks.end });
            }
            self.start_up += start.elapsed();
        }
        Ok(Some(()))
    }

    /// The number of a bot of `entrant` that has seen no deal from `first` on.
    fn unspoilt(&mut self, entrant: usize, first: u64) -> usize {
        let fits = |kept: &Process| kept.entrant == entrant && kept.unseen_from <= first;
        if let Some(place) = self.kept.iter().position(fits) {
            return self.kept.remove(place).number;
        }
        let Roster { referee, log, unused, .. } = &mut self.roster;
        let number = self.vacant.pop().unwrap_or(*unused);
        *unused = (number + 1).max(*unused);
        referee.engage(number, Player::WarmBot(entrant), log.as_ref());
        number
    }

    fn keep_or_end(&mut self, process: Process) {
        if self.kept.len() < KEPT {
            self.kept.push(process);
        } else {
            self.roster.referee.engage(process.number, Player::Reciter(Reciter::default()), None);
            self.vacant.push(process.number);
        }
    }
}

impl ChunkPlayer for Passes<'_> {
    fn play_chunk(
        &mut self,
        blocks: Range<u64>,
        detail: Detail,
        halt: &AtomicBool,
    ) -> Result<Option<Chunk>, RunError> {
        let Agenda { schedule, endings, .. } = self.roster.agenda;
        let mut scorer = Scorer::new(schedule, endings.len());
        let mut played = BTreeMap::new();
        for (matchup, counts) in scorer.tally.matchups.iter_mut().enumerate() {
            let play = &mut |roster: &mut Roster<'_>, fixture| {
                let Some(record) = roster.play(fixture, halt, Audience::Nobody)? else {
                    return Ok(None);
                };
                let moves = roster.log.as_ref().map(MoveLog::take).unwrap_or_default();
                counts.transcripts.offer(&record, schedule.players(), &moves);
                played.insert(fixture, record);
                Ok(Some(()))
            };
            if self.play(matchup, blocks.clone(), play)?.is_none() {
                return Ok(None);
            }
        }
        let chunk = count(schedule, scorer, blocks, detail, |it| Ok(played.remove(&it)))?;
        Ok(chunk.map(|chunk| Chunk { start_up: std::mem::take(&mut self.start_up), ..chunk }))
    }
}
