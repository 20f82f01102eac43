//! Tournaments with Python's functions in them.

use std::ops::Range;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};

use winrate_engine::internal::{
    Agenda, Chunk, ChunkPlayer, Crowd, Detail, Finish, Playable, Referee, play_abreast,
};
use winrate_engine::{Deal, InputError, Next, RunError, Seating};
use winrate_strategies::internal::Experiment;

use crate::guest::Function;
use crate::table::{Matchup, Player, Table, ask_policies, blind_spots, matchup};

/// The deals of a chunk whose games are played one after another.
const DEALS_IN_TURN: u64 = 8;

struct Adapted {
    tournament: Box<dyn Playable>,
    /// They do not follow the clock, so that on one thread a function is always asked in the same
    /// order, and may keep a generator of its own.
    deals_per_chunk: u64,
    /// Empty unless the games are played side by side.
    matchups: Vec<Arc<dyn Matchup>>,
    notices: Vec<String>,
}

/// The tournament of an experiment, some of whose bots may be `functions`.
pub fn adapt(
    tournament: Box<dyn Playable>,
    experiment: &Experiment,
    functions: &[Option<Function>],
    stop: &Arc<AtomicBool>,
) -> Result<Box<dyn Playable>, InputError> {
    if functions.iter().all(Option::is_none) {
        return Ok(tournament);
    }
    let mut adapted = Adapted {
        deals_per_chunk: DEALS_IN_TURN,
        matchups: Vec::new(),
        notices: tournament.notices(),
        tournament,
    };
    let Some(batch) = functions.iter().flatten().filter_map(|it| it.batch).max() else {
        return Ok(Box::new(adapted));
    };
    let (schedule, mut matchups) = (adapted.tournament.schedule(), Vec::new());
    for (index, members) in schedule.matchups().iter().enumerate() {
        let player = |&member: &usize| Player::of(functions[members.bots()[member]].as_ref());
        let players = Vec::from_iter(members.entries().iter().map(player));
        let experiment = experiment.of_matchup(schedule, index);
        let matchup = matchup(&experiment, &players, stop)?;
        for notice in blind_spots(&*matchup, &experiment) {
            adapted.notices.extend((!adapted.notices.contains(&notice)).then_some(notice));
        }
        matchups.push(matchup);
    }
    // Each table has its own bots: too many, if they are searches or processes. And only a referee
    // tests goals.
    let mut others = experiment.specs().zip(functions).filter(|(_, it)| it.is_none());
    if experiment.goals.is_empty() && !others.any(|(bot, _)| bot.is_slow()) {
        adapted.deals_per_chunk = (batch / schedule.players() as u64).max(1);
        adapted.matchups = matchups;
    }
    Ok(Box::new(adapted))
}

impl Playable for Adapted {
    fn agenda(&self) -> &Agenda {
        self.tournament.agenda()
    }

    fn referee(&self) -> Box<dyn Referee + '_> {
        self.tournament.referee()
    }

    fn notices(&self) -> Vec<String> {
        self.notices.clone()
    }

    fn deals_per_chunk(&self) -> Option<u64> {
        Some(self.deals_per_chunk)
    }

    fn chunk_player(&self) -> Box<dyn ChunkPlayer + '_> {
        if self.matchups.is_empty() {
            return self.tournament.chunk_player();
        }
        Box::new(Hall { of: self, tables: Vec::new(), matchup: 0 })
    }
}

/// One thread's tables, which are all of the match-up that it played last.
struct Hall<'a> {
    of: &'a Adapted,
    tables: Vec<Box<dyn Table>>,
    matchup: usize,
}

impl ChunkPlayer for Hall<'_> {
    fn play_chunk(
        &mut self,
        blocks: Range<u64>,
        detail: Detail,
        halt: &AtomicBool,
    ) -> Result<Option<Chunk>, RunError> {
        play_abreast(self.of.agenda(), self, blocks, detail, halt)
    }
}

impl Crowd for Hall<'_> {
    fn play(
        &mut self,
        matchup: usize,
        games: &[(Deal, Seating)],
        halt: &AtomicBool,
    ) -> Result<Option<Vec<Finish>>, (usize, String)> {
        if std::mem::replace(&mut self.matchup, matchup) != matchup {
            self.tables.clear();
        }
        let matchup = &self.of.matchups[matchup];
        for (at, &(deal, seating)) in games.iter().enumerate() {
            let dealt = match self.tables.get_mut(at) {
                Some(table) => table.deal(deal, seating),
                None => {
                    Arc::clone(matchup).table(deal, seating, true).map(|it| self.tables.push(it))
                }
            };
            dealt.map_err(|cause| (at, cause))?;
        }
        let mut open = Vec::from_iter(self.tables.iter_mut().take(games.len()).enumerate());
        while !open.is_empty() {
            for (at, table) in &mut open {
                if halt.load(Ordering::Relaxed) {
                    return Ok(None);
                }
                table.advance(None).map_err(|cause| (*at, cause))?;
            }
            open.retain(|(_, table)| table.seat().is_some());
            let mut waiting =
                Vec::from_iter(open.iter_mut().map(|(_, it)| &mut ***it as &mut dyn Table));
            ask_policies(&**matchup, &mut waiting).map_err(|(at, cause)| (open[at].0, cause))?;
        }
        let finishes = self.tables[..games.len()].iter().map(|table| match table.next() {
            Next::Over(outcome) => table.finish(outcome),
            Next::Decide(_) => unreachable!("no table is open"),
        });
        Ok(Some(finishes.collect()))
    }

    fn moves(&self, game: usize) -> Vec<String> {
        self.tables[game].moves_made()
    }
}
