//! Plays one game of a tournament again, and tells it.

use std::sync::atomic::AtomicBool;

use super::RunError;
use super::agenda::{Agenda, Fixture};
use super::recital::{MoveLog, Reciter};
use super::referee::{Audience, Player, Referee};
use super::roster::Roster;
use crate::Narration;
use crate::scene::Scene;
use crate::statistics::{GameRecord, Transcript};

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

/// Passes the game on as it is played, so that none is ever held whole.
pub(super) fn replay<'a>(
    agenda: &'a Agenda,
    referee: Box<dyn Referee + 'a>,
    GameAddress { matchup, game, transcript }: GameAddress<'_>,
    halt: &AtomicBool,
    listener: &mut dyn FnMut(Told),
) -> Result<Option<Replay>, RunError> {
    let (log, reciter) = (MoveLog::default(), transcript.map(Reciter::of).unwrap_or_default());
    let seated = agenda.schedule.matchups()[matchup].bots();
    let mut roster = Roster::new(agenda, referee, Some(log.clone()), &|entrant| {
        let is_asked = transcript.is_none() && seated.contains(&entrant);
        if is_asked { Player::Bot(entrant) } else { Player::Reciter(reciter.clone()) }
    });
    let players = agenda.schedule.players() as u64;
    let (block, rotation) = ((game - 1) / players, ((game - 1) % players) as usize);
    let new_moves = || log.take().into_iter().map(Told::Move);
    let tell = &mut |event| new_moves().chain([Told::Event(event)]).for_each(&mut *listener);
    let record = roster.play(Fixture { matchup, block, rotation }, halt, Audience::Words(tell))?;
    new_moves().for_each(listener);
    Ok(record.map(|record| Replay { record, last: roster.referee.last_scene(matchup) }))
}
