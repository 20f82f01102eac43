//! The moves of a game, for replaying it when one of its bots cannot be asked again.

use std::cell::RefCell;
use std::collections::VecDeque;
use std::rc::Rc;

use serde::{Deserialize, Serialize};

use super::GameRecord;
use crate::{Bot, BotFault, Ending, Game, Outcome, Rng, Seat};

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
    moves: Vec<String>,
    forfeit: Option<Box<str>>,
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
    pub(super) fn offer(&mut self, record: &GameRecord, players: usize, moves: &[String]) {
        let losers = Seat::all(players).filter(|&seat| !record.outcome.winners().contains(seat));
        let ending = match record.outcome.ending() {
            Ending::ByRule(_) => None,
            Ending::Forfeit(_) => Some(Reason::Forfeit),
            Ending::Unfinished => Some(Reason::Unfinished),
        };
        for reason in losers.map(|seat| Reason::LostBy(record.member(seat))).chain(ending) {
            let (game, forfeit) = (record.game, record.forfeit.clone());
            self.keep(Transcript { reason, game, moves: moves.to_vec(), forfeit });
        }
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

/// The moves so far of the game in progress, which all its bots write to.
#[derive(Clone, Default)]
pub(super) struct MoveLog(Rc<RefCell<Vec<String>>>);

impl MoveLog {
    /// A bot that plays as `bot` does, and writes its moves here.
    pub(super) fn recording<G: Game>(&self, bot: Box<dyn Bot<G>>) -> Box<dyn Bot<G>> {
        Box::new(Recorder { bot, log: self.clone() })
    }

    pub(super) fn take(&self) -> Vec<String> {
        self.0.take()
    }
}

struct Recorder<G: Game> {
    bot: Box<dyn Bot<G>>,
    log: MoveLog,
}

impl<G: Game> Bot<G> for Recorder<G> {
    fn choose(&mut self, game: &G, view: &G::View<'_>, rng: &mut Rng) -> Result<G::Move, BotFault> {
        let chosen = self.bot.choose(game, view, rng)?;
        self.log.0.borrow_mut().push(game.write_move(view, chosen));
        Ok(chosen)
    }

    fn begin(&mut self, game: &G, seat: Seat) {
        self.bot.begin(game, seat);
    }

    fn end(&mut self, game: &G, view: &G::View<'_>, outcome: Outcome) {
        self.bot.end(game, view, outcome);
    }
}

/// Stands in for the bots of a transcript. Its clones share one place in it.
#[derive(Clone, Default)]
pub(super) struct Reciter {
    moves: Rc<RefCell<VecDeque<String>>>,
    forfeit: Option<Box<str>>,
}

impl Reciter {
    pub(super) fn of(transcript: &Transcript) -> Reciter {
        let moves = Rc::new(RefCell::new(transcript.moves.iter().cloned().collect()));
        Reciter { moves, forfeit: transcript.forfeit.clone() }
    }
}

impl<G: Game> Bot<G> for Reciter {
    fn choose(&mut self, game: &G, view: &G::View<'_>, _: &mut Rng) -> Result<G::Move, BotFault> {
        let mut moves = self.moves.borrow_mut();
        let chosen = moves.pop_front().and_then(|words| game.parse_move(view, &words).ok());
        chosen.ok_or_else(|| match &self.forfeit {
            Some(cause) if moves.is_empty() => BotFault::forfeit(&**cause),
            _ => BotFault::fatal("its stored moves do not fit the game"),
        })
    }
}
