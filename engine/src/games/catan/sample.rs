//! Makes up a position that fits what one seat knows.

use std::ops::Range;

use super::Development::VictoryPoint;
use super::cards::components::FULL_DECK;
use super::numbered::for_each;
use super::state::Luck;
use super::{Decision, Developments, Resources, State, View};
use crate::{BySeat, Deal, Rng, Seat, Seats};

/// A number of deals for each number of Victory Point cards.
type Deals = [usize; 6];

impl View<'_> {
    pub(crate) fn sample(&self, rng: &mut Rng) -> State {
        let mut world = self.state.clone();
        world.luck = Luck::of(Deal::new(rng.word(), 0));
        self.deal_resources(&mut world, rng);
        self.deal_developments(&mut world, rng);
        if world.decision == Decision::Answer {
            self.make_up_answers(&mut world, rng);
        }
        world
    }

    fn deal_resources(&self, world: &mut State, rng: &mut Rng) {
        let known: Resources = self.opponents().map(|seat| self.known_cards(seat)).sum();
        let mut unplaced = self.opponents_cards() - known;
        for seat in self.opponents() {
            let known = self.known_cards(seat);
            world.players[seat].hand =
                known + unplaced.deal(self.hand_size(seat) - known.total(), rng);
        }
    }

    fn deal_developments(&self, world: &mut State, rng: &mut Rng) {
        let played = Seat::all(self.settings.players).map(|seat| self.played(seat)).sum();
        let unseen = FULL_DECK - played - self.developments();
        let mut hidden_points = BySeat::default();
        self.place_points(self.seat, unseen.get(VictoryPoint), &mut hidden_points, rng);

        world.deck = unseen.without(VictoryPoint);
        let mut points_left = unseen.get(VictoryPoint);
        for seat in self.opponents() {
            let others = world.deck.deal(self.development_count(seat) - hidden_points[seat], rng);
            let mut held = others + Developments::of(VictoryPoint, hidden_points[seat]);
            points_left -= hidden_points[seat];
            world.players[seat].developments = held;
            if seat == self.active_seat() {
                world.turn.bought = held.deal(world.turn.bought.total(), rng);
            }
        }
        world.deck += Developments::of(VictoryPoint, points_left);
    }

    /// Shares out `points` Victory Point cards among the opponents after `seat` and the deck, each
    /// share as likely as the deals that give it.
    fn place_points(&self, seat: Seat, points: u32, shares: &mut BySeat<u32>, rng: &mut Rng) {
        let next = seat.next(self.settings.players);
        if next == self.seat {
            return;
        }
        let later = self.deals_after(next);
        let possible = self.shares_of(next, points, &later);
        let mut deal = rng.below(possible.clone().map(|(_, deals)| deals).sum());
        for (share, deals) in possible {
            if deal < deals {
                shares[next] = share;
                return self.place_points(next, points - share, shares, rng);
            }
            deal -= deals;
        }
    }

    /// The ways in which Victory Point cards can lie with the opponents after `seat` and in the deck.
    fn deals_after(&self, seat: Seat) -> Deals {
        let next = seat.next(self.settings.players);
        if next == self.seat {
            return ways_to_pick(self.deck_size());
        }
        let (own, later) = (ways_to_pick(self.development_count(next)), self.deals_after(next));
        let mut deals = Deals::default();
        for share in self.possible_points(next).map(|share| share as usize) {
            for (deals, later) in deals.iter_mut().skip(share).zip(later) {
                *deals += own[share] * later;
            }
        }
        deals
    }

    /// Each share of `points` that an opponent can have, and the deals that give it.
    fn shares_of(
        &self,
        seat: Seat,
        points: u32,
        later: &Deals,
    ) -> impl Iterator<Item = (u32, usize)> + Clone {
        let own = ways_to_pick(self.development_count(seat));
        let shares = self.possible_points(seat).take_while(move |&share| share <= points);
        shares.map(move |share| (share, own[share as usize] * later[(points - share) as usize]))
    }

    /// The Victory Point cards that an opponent can hold without having won in their latest turn.
    fn possible_points(&self, seat: Seat) -> Range<u32> {
        let player = &self.state.players[seat];
        if self.state.outcome.is_some() {
            let shown = self.points(seat) - u32::from(player.shown_points);
            return shown..shown + 1;
        }
        let is_active = seat == self.active_seat();
        let shown = if is_active { player.shown_points } else { player.shown_last_turn };
        0..(self.settings.points - u32::from(shown)).min(self.development_count(seat) + 1)
    }

    /// Those who have answered in secret accepted on the toss of a coin, if they could.
    fn make_up_answers(&self, world: &mut State, rng: &mut Rng) {
        let answered = self.active_seat().others(self.settings.players);
        let mut accepted = Seats::default();
        for seat in answered.take_while(|&seat| seat != self.state.asked) {
            let accepts = if seat == self.seat {
                world.turn.accepted.contains(seat)
            } else {
                world.players[seat].hand.covers(world.turn.offer.wants()) && rng.below(2) == 0
            };
            if accepts {
                accepted = accepted.with(seat);
            }
        }
        world.turn.accepted = accepted;
    }
}

/// The ways to pick each number of cards among `all`, which are no more than the deck has.
#[inline]
fn ways_to_pick(all: u32) -> Deals {
    static PASCAL: [Deals; 32] = {
        let mut ways = [[1, 0, 0, 0, 0, 0]; 32];
        for_each!(all in 1, ways.len() => {
            for_each!(picked in 1, ways[all].len() => {
                ways[all][picked] = ways[all - 1][picked - 1] + ways[all - 1][picked];
            });
        });
        ways
    };
    PASCAL[all as usize]
}
