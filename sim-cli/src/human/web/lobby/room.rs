//! One table of the lobby, on a thread of its own, and who holds its seats.

use std::sync::{Arc, mpsc};
use std::thread::{self, JoinHandle};
use std::time::Duration;

use anyhow::Result;
use hyper::StatusCode;
use serde::Serialize;
use winrate_engine::internal::TableError;

use crate::context::Context;
use crate::human::party::Party;
use crate::human::saved::Keys;
use crate::human::session::Session;
use crate::human::web::frame::{Action, Refusal, SeatLink, Update};
use crate::human::web::gate::Token;
use crate::human::web::hosting::Hosting;
use crate::human::web::links::Link;
use crate::human::web::live::{Home, Live};
use crate::human::web::pictures::Pictures;

/// As much as the main thread has, on which a table otherwise runs.
const STACK_BYTES: usize = 8 << 20;

pub(super) struct Room {
    game: String,
    seed: u64,
    /// A seat's link is told to whoever takes it, once.
    keys: Keys,
    pub(super) links: Vec<Arc<Link>>,
    /// The settings that were changed for it.
    settings: Vec<String>,
    thread: JoinHandle<Result<String>>,
}

/// What anyone may know of a room.
#[derive(Serialize)]
pub(super) struct Sign<'a> {
    id: &'a str,
    game: &'a str,
    settings: &'a [String],
    is_over: bool,
    players: Vec<Sitter>,
}

#[derive(Serialize)]
struct Sitter {
    name: String,
    /// Which of the people it is. `None` is a bot.
    person: Option<usize>,
    is_free: bool,
}

impl Room {
    /// Opens a room for the session that `deal` makes for `party`. `keys` has a place for each person.
    pub(super) fn open(
        party: &Party,
        keys: Keys,
        settings: Vec<String>,
        (pace, pictures, context): (Duration, Arc<Pictures>, Context),
        deal: impl FnOnce(&Context) -> Result<Session, TableError> + Send + 'static,
    ) -> Result<Room, Refusal> {
        let token = |kept: &Option<String>| kept.as_deref().and_then(Token::read);
        let tokens = keys.tokens.iter().map(|it| token(it).unwrap_or_else(Token::new)).collect();
        let (opened, links) = mpsc::channel();
        let own_keys = keys.clone();
        let host = move || {
            let mut session =
                deal(&context).inspect_err(|fault| drop(opened.send(Err(fault.clone()))))?;
            session.set_keys(own_keys);
            let mut live = Live::new(session, pace, Home::Room);
            let (hosting, links) = Hosting::new(&mut live, tokens, &pictures);
            drop(opened.send(Ok(links)));
            let (farewell, served) = hosting.run(&context);
            served.and(farewell)
        };
        let failed =
            || Refusal::new(StatusCode::SERVICE_UNAVAILABLE, "The room could not be opened.");
        let thread = thread::Builder::new().name("room".to_owned()).stack_size(STACK_BYTES);
        let thread = thread.spawn(host).map_err(|_| failed())?;
        let links = links.recv().map_err(|_| failed())??;
        let (game, seed) = (party.experiment.game.clone(), party.experiment.seed);
        Ok(Room { game, seed, keys, links, settings, thread })
    }

    pub(super) fn id(&self) -> &str {
        &self.keys.room
    }

    /// Whether it plays a game of this seed, whose cards another room must not give away.
    pub(super) fn plays(&self, game: &str, seed: u64) -> bool {
        (&*self.game, self.seed) == (game, seed)
    }

    /// Gives a free seat to someone, for good. With no name, the seat keeps the one that it has.
    pub(super) fn take(
        &mut self,
        person: usize,
        name: Option<String>,
    ) -> Result<SeatLink, Refusal> {
        let Some(key @ None) = self.keys.tokens.get_mut(person) else {
            return Err(Refusal::untimely("That seat is taken."));
        };
        let link = &self.links[person];
        *key = Some(link.token.as_str().to_owned());
        drop(link.send(Action::Sit { name, keys: self.keys.clone() }));
        Ok(SeatLink { room: self.id().to_owned(), person, link: link.path() })
    }

    /// `None` once it has closed.
    pub(super) fn sign(&self) -> Option<Sign<'_>> {
        let updates: Vec<_> =
            self.links.iter().map(|it| Arc::clone(&it.updates.borrow())).collect();
        let frames = updates.iter().map(|update| match &**update {
            Update::Table(frame, _) => Some(frame),
            _ => None,
        });
        let frames: Vec<_> = frames.collect::<Option<_>>()?;
        let (names, is_over) = (&frames[0].names, frames[0].result.is_some());
        let sitter = |seat| {
            let person = frames.iter().position(|frame| frame.you == seat);
            let is_free = person.is_some_and(|person| self.keys.tokens[person].is_none());
            Sitter { name: names.of(seat).to_owned(), person, is_free }
        };
        let players = names.seats().map(sitter).collect();
        Some(Sign { id: self.id(), game: &self.game, settings: &self.settings, is_over, players })
    }

    /// Whether its links have ended, which they do once its game is saved.
    pub(super) fn has_closed(&self) -> bool {
        !self.links[0].is_live()
    }

    /// Waits until it has closed, and gives what went wrong in it.
    pub(super) fn finish(self) -> Option<anyhow::Error> {
        // A panic there has been printed.
        self.thread.join().ok()?.err()
    }
}
