//! Makes up a position that fits what one seat knows.

use arrayvec::ArrayVec;

use super::{State, View};
use crate::deckbuilding::MAX_OWNED;
use crate::{Card, Rng};

impl View<'_> {
    pub(crate) fn sample(&self, rng: &mut Rng) -> State {
        let mut world = self.state.clone();
        let mut played: ArrayVec<Card, MAX_OWNED> = self.played_at_once(self.opponent()).collect();
        played.sort_unstable();
        world.player_mut(self.seat).cards.sample_as_owner(rng);
        world.player_mut(self.opponent()).cards.sample_as_opponent(&played, rng);
        world.stock.sample(rng);
        world
    }
}
