//! Makes up a position that fits what one seat knows.

use arrayvec::ArrayVec;

use super::{State, View};
use crate::deckbuilding::MAX_OWNED;
use crate::{BySeat, Card, Rng};

impl View<'_> {
    pub(crate) fn sample(&self, rng: &mut Rng) -> State {
        let (mut world, ledger) = (self.state.clone(), &self.state.ledger);
        let ships = || self.state.fleet.ships(self.cards());
        let in_the_open =
            ledger.shown.iter().chain(ledger.look.iter().filter(|_| ledger.is_look_open));
        let mut seen: ArrayVec<Card, MAX_OWNED> = ships().chain(in_the_open.copied()).collect();
        seen.sort_unstable();

        let mut face_down = BySeat::default();
        world.players[self.seat].cards.sample_as_owner(rng);
        for seat in self.seat.others(self.game.settings.players()) {
            let (player, is_active) = (&mut world.players[seat], seat == self.active_seat());
            player.cards.sample_as_opponent(if is_active { &seen } else { &[] }, rng);
            if is_active && !ledger.is_look_open {
                world.ledger.look =
                    player.cards.deck.hand().rev().take(ledger.look.len()).collect();
                world.ledger.look.sort_unstable();
            }
            face_down[seat] = self.face_down(seat);
            player.secrets.clear();
        }
        world.deal_secrets(&self.game.settings, face_down, rng);
        world.stock.sample(rng);
        world.count_hand(self.cards());
        ships().for_each(|ship| world.hand.remove(ship));
        world
    }
}
