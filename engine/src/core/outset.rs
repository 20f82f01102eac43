//! A game in progress, from which other games go on.

use std::sync::{Mutex, PoisonError};

use crate::{Deal, Game, Seat};

/// No game numbers a source of luck this high.
const SAMPLING_STREAM: u8 = u8::MAX - 1;

/// Where a saved game stands.
pub(crate) struct Outset<G: Game> {
    /// What its players brought. Whoever takes their seats plays with that.
    pub(crate) entries: Vec<G::Entry>,
    /// Behind a lock only since a state need not be `Sync`.
    known: Mutex<Known<G>>,
}

/// A position of which only what one seat knows can be got at.
pub(crate) struct Known<G: Game> {
    state: G::State,
    seat: Seat,
}

impl<G: Game> Outset<G> {
    pub(crate) fn new(entries: Vec<G::Entry>, state: G::State, seat: Seat) -> Outset<G> {
        Outset { entries, known: Mutex::new(Known { state, seat }) }
    }

    /// A copy for one thread.
    pub(crate) fn known(&self) -> Known<G> {
        let known = self.known.lock().unwrap_or_else(PoisonError::into_inner);
        Known { state: known.state.clone(), seat: known.seat }
    }
}

impl<G: Game> Known<G> {
    /// The position, with all that its seat cannot know dealt afresh.
    pub(crate) fn world(&self, game: &G, deal: Deal) -> G::State {
        game.sample(&game.view(&self.state, self.seat), &mut deal.shared(SAMPLING_STREAM))
    }
}
