//! Writes down the moves of bots, and plays written moves back.

use std::cell::RefCell;
use std::collections::VecDeque;
use std::rc::Rc;

use crate::statistics::Transcript;
use crate::{Bot, BotFault, Game, Outcome, Rng, Seat};

/// The moves so far of the game in progress, which all its bots write to.
#[derive(Clone, Default)]
pub struct MoveLog(Rc<RefCell<Vec<String>>>);

impl MoveLog {
    /// A bot that plays as `bot` does, and writes its moves here.
    pub(super) fn recording<G: Game>(&self, bot: Box<dyn Bot<G>>) -> Box<dyn Bot<G>> {
        Box::new(Scribe { bot, log: self.clone() })
    }

    pub(super) fn take(&self) -> Vec<String> {
        self.0.take()
    }
}

struct Scribe<G: Game> {
    bot: Box<dyn Bot<G>>,
    log: MoveLog,
}

impl<G: Game> Bot<G> for Scribe<G> {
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
pub struct Reciter {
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
