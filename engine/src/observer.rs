//! Listening to a game.

use crate::Game;

/// Hears what happens in a game. `()` hears nothing and costs nothing; a `Vec` keeps it all.
pub trait Observer<G: Game> {
    /// Called for each event, hidden ones included.
    fn hear(&mut self, event: G::Event);

    /// Whether it wants events at all. A game may skip the work of making them if not.
    #[inline]
    fn is_listening(&self) -> bool {
        true
    }
}

impl<G: Game> Observer<G> for () {
    #[inline(always)]
    fn hear(&mut self, _event: G::Event) {}

    #[inline(always)]
    fn is_listening(&self) -> bool {
        false
    }
}

impl<G: Game> Observer<G> for Vec<G::Event> {
    fn hear(&mut self, event: G::Event) {
        self.push(event);
    }
}
