//! The moves of a game, for replaying it when one of its bots cannot be asked again.

use serde::{Deserialize, Serialize};

use super::GameRecord;
use crate::{Ending, Seat};

/// How many games a match-up keeps for each reason.
const KEPT: usize = 3;

/// Why the moves of a game were kept.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
enum Reason {
    LostBy(usize),
    Forfeit,
    Unfinished,
}

/// The moves of one game.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct Transcript {
    reason: Reason,
    /// The game's number in its match-up.
    pub game: u64,
    pub(crate) moves: Vec<String>,
    pub(crate) forfeit: Option<Box<str>>,
}

/// The first few lost, forfeited and unfinished games of a match-up.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Transcripts(Vec<Transcript>);

impl Transcripts {
    /// The one of a game, if it was kept.
    pub fn of_game(&self, game: u64) -> Option<&Transcript> {
        self.0.iter().find(|transcript| transcript.game == game)
    }

    pub(super) fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    /// Keeps a game that `players` have just played, if it is among the first of its kind.
    pub(crate) fn offer(&mut self, record: &GameRecord, players: usize, moves: &[String]) {
        for reason in reasons(record, players) {
            let (game, forfeit) = (record.game, record.forfeit.clone());
            self.keep(Transcript { reason, game, moves: moves.to_vec(), forfeit });
        }
    }

    /// Whether a game that comes after all those offered so far would be kept.
    pub(crate) fn has_room_for(&self, record: &GameRecord, players: usize) -> bool {
        let kept_for = |reason| self.0.iter().filter(|kept| kept.reason == reason).count();
        reasons(record, players).any(|reason| kept_for(reason) < KEPT)
    }

    pub(super) fn merge(&mut self, other: &Transcripts) {
        other.0.iter().for_each(|transcript| self.keep(transcript.clone()));
    }

    fn keep(&mut self, transcript: Transcript) {
        let reason = transcript.reason;
        let Err(place) = self.0.binary_search(&transcript) else { return };
        self.0.insert(place, transcript);
        let first = self.0.partition_point(|kept| kept.reason < reason);
        if self.0.get(first + KEPT).is_some_and(|kept| kept.reason == reason) {
            self.0.remove(first + KEPT);
        }
    }
}

fn reasons(record: &GameRecord, players: usize) -> impl Iterator<Item = Reason> {
    let losers = Seat::all(players).filter(|&seat| !record.outcome.winners().contains(seat));
    let ending = match record.outcome.ending() {
        Ending::ByRule(_) => None,
        Ending::Forfeit(_) => Some(Reason::Forfeit),
        Ending::Unfinished => Some(Reason::Unfinished),
    };
    losers.map(|seat| Reason::LostBy(record.member(seat))).chain(ending)
}
