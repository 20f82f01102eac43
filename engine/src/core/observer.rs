//! The observers that come with the engine.

use crate::{Deal, Fault, Game, Observer, Seating};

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

/// The one observer of replays, reports and tables, so that the rules are compiled twice and no
/// more: for this, and for `()`.
pub(crate) struct Listener<'a, G: Game>(pub(crate) &'a mut dyn FnMut(G::Event));

impl<G: Game> Observer<G> for Listener<'_, G> {
    #[inline]
    fn hear(&mut self, event: G::Event) {
        self.0(event);
    }
}

// Games inline these two into their callers, and one copy is enough.
impl<G: Game> Listener<'_, G> {
    #[inline(never)]
    pub(crate) fn start(&mut self, game: &G, deal: Deal, seating: Seating) -> G::State {
        game.start(deal, seating, self)
    }

    #[inline(never)]
    pub(crate) fn apply(
        &mut self,
        game: &G,
        state: &mut G::State,
        chosen: G::Move,
    ) -> Result<(), Fault> {
        game.apply(state, chosen, self)
    }
}
