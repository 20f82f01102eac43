//! Seats the bots that are programs, so that none is shown a deal twice.
//!
//! A deal is played in every rotation of every match-up, and a program that met it again would know
//! the dice. So games with programs go in passes: one rotation of one match-up, over many deals. A
//! process takes part in a pass only if all those deals are new to it.

use std::ops::Range;
use std::time::{Duration, Instant};

use super::recital::MoveLog;
use super::referee::{Fixture, Referee};
use super::{RunError, Tournament};
use crate::{Bot, Game};

/// The processes that one thread keeps between passes. Any more are started again for each chunk.
const KEPT: usize = 8;

/// Plays one game of a pass. Gives `None` if the run has been halted.
type PlayOne<'a, G> =
    &'a mut dyn FnMut(&mut Referee<'_, G>, Fixture) -> Result<Option<()>, RunError>;

struct Process<G: Game> {
    entrant: usize,
    bot: Box<dyn Bot<G>>,
    /// It has seen no deal from this one on.
    unseen_from: u64,
}

/// One thread's programs.
pub(super) struct Programs<G: Game> {
    kept: Vec<Process<G>>,
    /// Where they write their moves, if anywhere.
    log: Option<MoveLog>,
    /// The time that went into starting and ending processes.
    pub(super) start_up: Duration,
}

impl<G: Game> Tournament<G> {
    /// The programs at one table: which entry each is, and which entrant.
    fn programs_in(&self, matchup: usize) -> impl Iterator<Item = (usize, usize)> {
        let matchup = &self.schedule.matchups()[matchup];
        let entrants = matchup.entries().iter().map(|&member| matchup.bots()[member]);
        entrants.enumerate().filter(|&(_, entrant)| self.entrants[entrant].is_program)
    }

    /// Whether one deal takes more processes than a thread keeps.
    pub(super) fn outnumbers_kept_programs(&self) -> bool {
        let seats = (0..self.games.len()).flat_map(|matchup| self.programs_in(matchup)).count();
        seats * self.schedule.players() > KEPT
    }
}

impl<G: Game> Programs<G> {
    pub(super) fn new(log: Option<MoveLog>) -> Programs<G> {
        Programs { kept: Vec::new(), log, start_up: Duration::ZERO }
    }

    /// Has the deals `blocks` played in every rotation of a match-up.
    pub(super) fn play_passes(
        &mut self,
        referee: &mut Referee<'_, G>,
        matchup: usize,
        blocks: Range<u64>,
        play: PlayOne<'_, G>,
    ) -> Result<Option<()>, RunError> {
        let tournament = referee.tournament;
        for rotation in (0..tournament.schedule.players()).filter(|_| !blocks.is_empty()) {
            let start = Instant::now();
            let seat = |(entry, entrant)| {
                let bot = self.unspoilt(tournament, entrant, blocks.start);
                (entry, entrant, referee.substitute(matchup, entry, bot))
            };
            let benched: Vec<_> = tournament.programs_in(matchup).map(seat).collect();
            self.start_up += start.elapsed();
            for block in blocks.clone() {
                if play(referee, Fixture { matchup, block, rotation })?.is_none() {
                    return Ok(None);
                }
            }
            let start = Instant::now();
            for (entry, entrant, placeholder) in benched {
                let bot = referee.substitute(matchup, entry, placeholder);
                if self.kept.len() < KEPT {
                    self.kept.push(Process { entrant, bot, unseen_from: blocks.end });
                }
            }
            self.start_up += start.elapsed();
        }
        Ok(Some(()))
    }

    /// A bot of `entrant` that has seen no deal from `first` on.
    fn unspoilt(
        &mut self,
        tournament: &Tournament<G>,
        entrant: usize,
        first: u64,
    ) -> Box<dyn Bot<G>> {
        let fits = |kept: &Process<G>| kept.entrant == entrant && kept.unseen_from <= first;
        if let Some(place) = self.kept.iter().position(fits) {
            return self.kept.remove(place).bot;
        }
        let mut bot = tournament.entrants[entrant].bot();
        bot.warm_up();
        match &self.log {
            Some(log) => log.recording(bot),
            None => bot,
        }
    }
}
