//! Plays one game of a tournament again, and tells it.

use std::sync::atomic::AtomicBool;

use super::recital::{MoveLog, Reciter};
use super::referee::{Fixture, Referee};
use super::{RunError, Tournament};
use crate::scene::Scene;
use crate::statistics::{GameRecord, Transcript};
use crate::{Game, Narration, Observer, Seat};

/// One game of a run.
#[derive(Clone, Copy, Debug)]
pub struct GameAddress<'a> {
    /// The match-up's position in the schedule.
    pub matchup: usize,
    /// The game's number in its match-up, from 1.
    pub game: u64,
    /// Its moves, if they were kept. Then no bot is made.
    pub transcript: Option<&'a Transcript>,
}

/// The next thing that happens in a game, hidden or not.
#[derive(Clone, Debug)]
pub enum Told {
    /// What a bot chose, in words.
    Move(String),
    /// An event.
    Event(Narration),
}

/// How a replayed game ended.
#[derive(Clone, Debug)]
pub struct Replay {
    /// Its result.
    pub record: GameRecord,
    /// What the first seat saw last.
    pub last: Scene,
}

/// Passes a game on as it is played, so that none is ever held whole.
struct Teller<'a, G> {
    game: &'a G,
    log: &'a MoveLog,
    listener: &'a mut dyn FnMut(Told),
}

impl<G> Teller<'_, G> {
    fn tell_moves(&mut self) {
        self.log.take().into_iter().map(Told::Move).for_each(&mut self.listener);
    }
}

impl<G: Game> Observer<G> for Teller<'_, G> {
    fn hear(&mut self, event: G::Event) {
        self.tell_moves();
        (self.listener)(Told::Event(self.game.narrate(&event)));
    }
}

pub(super) fn replay<G: Game>(
    tournament: &Tournament<G>,
    GameAddress { matchup, game, transcript }: GameAddress<'_>,
    halt: &AtomicBool,
    listener: &mut dyn FnMut(Told),
) -> Result<Option<Replay>, RunError> {
    let (log, reciter) = (MoveLog::default(), transcript.map(Reciter::of).unwrap_or_default());
    let seated = tournament.schedule.matchups()[matchup].bots();
    let mut referee = Referee::with_bots(tournament, |entrant| {
        let is_asked = transcript.is_none() && seated.contains(&entrant);
        log.recording(match is_asked {
            true => tournament.entrants[entrant].bot(),
            false => Box::new(reciter.clone()),
        })
    });
    let players = tournament.schedule.players() as u64;
    let (block, rotation) = ((game - 1) / players, ((game - 1) % players) as usize);
    let rules = &tournament.games[matchup];
    let mut teller = Teller { game: rules, log: &log, listener };
    let record = referee.play(Fixture { matchup, block, rotation }, halt, &mut teller)?;
    teller.tell_moves();
    let last = || (tournament.extras.scene)(rules, &referee.state, Seat::FIRST);
    Ok(record.map(|record| Replay { record, last: last() }))
}
