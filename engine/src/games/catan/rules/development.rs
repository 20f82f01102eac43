//! Buying and playing development cards.

use super::turn::Dealer;
use crate::games::catan::event::{Award, Happening};
use crate::games::catan::{
    Build, Bundle, Catan, Decision, Development, Developments, Resource, Resources,
};
use crate::{Observer, Seat};

const SMALLEST_ARMY: u32 = 3;
const FREE_ROADS: u8 = 2;

impl<O: Observer<Catan>> Dealer<'_, O> {
    pub(super) fn buy_development(&mut self) {
        self.pay_for(Build::Development);
        let state = &mut *self.state;
        let (seat, card) = (state.turn.seat, state.deck.draw(&mut state.luck.deck));
        state.players[seat].developments += Developments::of(card, 1);
        state.turn.bought += Developments::of(card, 1);
        self.announce(Happening::Bought { seat, card: Some(card) });
        self.check_for_win();
    }

    fn play(&mut self, card: Development) -> Seat {
        let seat = self.state.turn.seat;
        let player = &mut self.state.players[seat];
        player.developments -= Developments::of(card, 1);
        player.played += Developments::of(card, 1);
        self.state.turn.has_played_card = true;
        self.announce(Happening::Played { seat, card });
        seat
    }

    pub(super) fn play_knight(&mut self) {
        let seat = self.play(Development::Knight);
        self.review_largest_army(seat);
        self.ask(seat, Decision::Robber);
        self.check_for_win();
    }

    pub(crate) fn review_largest_army(&mut self, challenger: Seat) {
        let army = |seat: Seat| self.state.players[seat].played.get(Development::Knight);
        let before = self.state.largest_army;
        if army(challenger) > before.map_or(SMALLEST_ARMY - 1, army) {
            self.state.largest_army = Some(challenger);
            self.pass_on(Award::LargestArmy, before, Some(challenger));
        }
    }

    pub(super) fn play_road_building(&mut self) {
        let seat = self.play(Development::RoadBuilding);
        self.state.turn.free_roads = FREE_ROADS;
        self.ask(seat, Decision::FreeRoad);
    }

    /// A free road that cannot be placed at once is lost.
    pub(super) fn count_free_road(&mut self) {
        self.state.turn.free_roads -= 1;
        if self.state.turn.free_roads == 0 || self.state.edges_for_a_road().is_empty() {
            self.state.turn.free_roads = 0;
            self.resume();
        }
    }

    pub(super) fn play_year_of_plenty(&mut self, bundle: Bundle) {
        let seat = self.play(Development::YearOfPlenty);
        self.state.take_from_bank(seat, bundle.cards());
        self.announce(Happening::TookPlenty { seat, cards: bundle.cards() });
    }

    pub(super) fn play_monopoly(&mut self, resource: Resource) {
        let seat = self.play(Development::Monopoly);
        for victim in seat.others(self.settings.players) {
            let count = self.state.players[victim].hand.get(resource);
            self.state.hand_over(victim, seat, Resources::of(resource, count));
            self.announce(Happening::Monopolised { seat, victim, resource, count });
        }
    }
}
