//! Plays one game of a tournament again, and tells it.

use std::sync::atomic::AtomicBool;

use super::referee::{Fixture, Referee};
use super::transcript::{MoveLog, Reciter};
use super::{GameRecord, RunError, Tournament, Transcript};
use crate::{Game, Narration};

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

/// All that happened in a game, hidden things included.
#[derive(Clone, Debug)]
pub struct Replay {
    /// How it ended.
    pub record: GameRecord,
    /// Its events.
    pub narrations: Vec<Narration>,
    /// What the bots chose, in words.
    pub moves: Vec<String>,
}

pub(super) fn replay<G: Game>(
    tournament: &Tournament<G>,
    GameAddress { matchup, game, transcript }: GameAddress<'_>,
    halt: &AtomicBool,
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
    let mut events = Vec::new();
    let record = referee.play(Fixture { matchup, block, rotation }, halt, &mut events)?;
    let narrations = events.iter().map(|event| tournament.games[matchup].narrate(event)).collect();
    Ok(record.map(|record| Replay { record, narrations, moves: log.take() }))
}
