//! Makes up a position that fits what one seat knows.

use super::{State, View};
use crate::Rng;
use crate::deckbuilding::CardCounts;

impl View<'_> {
    pub(crate) fn sample(&self, rng: &mut Rng) -> State {
        let mut world = self.state.clone();
        let (ships, none) = (self.state.fleet.ships(self.cards()), CardCounts::default());
        world.players[self.seat].cards.sample_as_owner(rng);
        for seat in self.seat.others(self.game.settings.players()) {
            let played = if seat == self.active_seat() { &ships } else { &none };
            world.players[seat].cards.sample_as_opponent(played, rng);
        }
        world.stock.sample(rng);
        world.count_hand();
        ships.iter().for_each(|ship| world.hand.remove(ship));
        world
    }
}
