//! The observers that come with the engine.

use crate::{Game, Observer};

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
