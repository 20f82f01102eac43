//! What a roll brings: cards, or on a 7 the discards and the robber.

use super::turn::Dealer;
use crate::core::seat::MAX_PLAYERS;
use crate::games::catan::event::Happening;
use crate::games::catan::{Catan, Decision, Hex, Resource, Resources};
use crate::{BySeat, Observer, Seat, Seats};

impl<O: Observer<Catan>> Dealer<'_, O> {
    #[inline(always)]
    pub(super) fn produce(&mut self, roll: u8) {
        let mut due = self.state.payouts[usize::from(roll)];
        let demand: Resources = Seat::all(MAX_PLAYERS).map(|seat| due[seat]).sum();
        if !self.state.bank.covers(demand) {
            self.ration(&mut due, demand);
        }
        // An empty seat is due nothing, and paying all four takes no branch.
        for seat in Seat::all(MAX_PLAYERS) {
            self.collect(seat, due[seat]);
        }
    }

    /// Where the bank is short, a single claimant takes what there is, and several get nothing.
    #[cold]
    fn ration(&mut self, due: &mut BySeat<Resources>, demand: Resources) {
        for resource in demand.beyond(self.state.bank).kinds() {
            let seats = Seat::all(self.settings.players);
            let claimants: Seats = seats.filter(|&seat| due[seat].get(resource) > 0).collect();
            let paid = if claimants.count() == 1 { self.state.bank.get(resource) } else { 0 };
            for seat in claimants.iter() {
                due[seat] = due[seat].without(resource) + Resources::of(resource, paid);
            }
            self.announce(Happening::Shortage { resource, claimants: claimants.count() });
        }
    }

    #[inline]
    pub(crate) fn collect(&mut self, seat: Seat, cards: Resources) {
        self.state.take_from_bank(seat, cards);
        if !cards.is_empty() {
            self.announce(Happening::Collected { seat, cards });
        }
    }

    pub(super) fn call_for_discards(&mut self) {
        for seat in Seat::all(MAX_PLAYERS) {
            let player = &mut self.state.players[seat];
            let size = player.hand.total();
            player.discards_due =
                if size > self.settings.discard_limit { size as u8 / 2 } else { 0 };
        }
        self.ask_for_a_discard();
    }

    /// Discards go in turn order from the roller, and then the robber moves.
    #[inline]
    fn ask_for_a_discard(&mut self) {
        let (roller, asked) = (self.state.turn.seat, self.state.asked);
        let mut in_order = std::iter::once(asked).chain(asked.others(self.settings.players));
        match in_order.find(|&seat| self.state.players[seat].discards_due > 0) {
            Some(seat) => self.ask(seat, Decision::Discard),
            None => self.ask(roller, Decision::Robber),
        }
    }

    #[inline]
    pub(crate) fn discard(&mut self, card: Resource) {
        let seat = self.state.asked;
        self.state.pay_bank(seat, Resources::of(card, 1));
        self.state.players[seat].discards_due -= 1;
        self.announce(Happening::Discarded { seat, card });
        self.ask_for_a_discard();
    }

    pub(super) fn move_robber(&mut self, hex: Hex, victim: Option<Seat>) {
        self.place_robber(hex);
        let seat = self.state.turn.seat;
        self.announce(Happening::Robber { seat, hex, board: self.state.board });
        if let Some(victim) = victim {
            self.steal(seat, victim);
        }
        self.resume();
    }

    pub(crate) fn place_robber(&mut self, hex: Hex) {
        let state = &mut *self.state;
        let freed = std::mem::replace(&mut state.robber, hex);
        if let Some((roll, card)) = state.board.payout(freed) {
            for seat in Seat::all(MAX_PLAYERS) {
                state.payouts[roll][seat] += card * state.players[seat].share_of(freed);
            }
        }
        if let Some((roll, card)) = state.board.payout(hex) {
            for seat in Seat::all(MAX_PLAYERS) {
                state.payouts[roll][seat] -= card * state.players[seat].share_of(hex);
            }
        }
    }

    fn steal(&mut self, thief: Seat, victim: Seat) {
        let robbed = &mut self.state.players[victim];
        let card = robbed.hand.draw(&mut self.state.luck.thefts[thief]);
        // For all that the others know, it was any of the victim's cards.
        robbed.known -= robbed.known.one_of_each();
        self.state.players[thief].hand += Resources::of(card, 1);
        self.announce(Happening::Stole { seat: thief, victim, card: Some(card) });
    }
}
