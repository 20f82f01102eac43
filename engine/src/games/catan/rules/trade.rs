//! Trade with the bank, and between players.

use super::turn::Dealer;
use crate::games::catan::event::Happening;
use crate::games::catan::{Catan, Decision, Offer, Offers, Resource, Resources};
use crate::{Observer, Seat, Seats};

impl<O: Observer<Catan>> Dealer<'_, O> {
    #[inline]
    pub(crate) fn exchange(&mut self, give: Resource, take: Resource) {
        let seat = self.state.turn.seat;
        let gives = Resources::of(give, self.state.active().rates.get(give));
        self.state.pay_bank(seat, gives);
        self.state.take_from_bank(seat, Resources::of(take, 1));
        self.announce(Happening::Exchanged { seat, gives, take });
    }

    pub(crate) fn offer(&mut self, offer: Offer) {
        let seat = self.state.turn.seat;
        self.state.turn.offers_made += 1;
        self.state.turn.offer = offer;
        self.state.players[seat].show(offer.gives());
        self.announce(Happening::Offered { seat, offer });
        self.ask_the_next_to_answer();
    }

    pub(crate) fn accept(&mut self) {
        self.state.turn.accepted = self.state.turn.accepted.with(self.state.asked);
        self.ask_the_next_to_answer();
    }

    #[inline(always)]
    pub(super) fn ask_the_next_to_answer(&mut self) {
        let next = self.state.asked.next(self.settings.players);
        if next == self.state.turn.seat {
            self.reveal_answers();
        } else {
            self.ask(next, Decision::Answer);
        }
    }

    #[inline(never)]
    fn reveal_answers(&mut self) {
        let (seat, offer) = (self.state.turn.seat, self.state.turn.offer);
        let accepted = self.state.turn.accepted;
        self.announce(Happening::Answered { accepted });
        accepted.iter().for_each(|willing| self.state.players[willing].show(offer.wants()));
        let mut willing = accepted.iter();
        match (willing.next(), willing.next()) {
            (None, _) => {
                self.state.turn.declined |= Offers::of(offer);
                self.resume();
            }
            (Some(partner), None) => self.trade_with(partner),
            _ => self.ask(seat, Decision::Partner),
        }
    }

    pub(super) fn trade_with(&mut self, partner: Seat) {
        let (seat, offer) = (self.state.turn.seat, self.state.turn.offer);
        self.state.hand_over(seat, partner, offer.gives());
        self.state.hand_over(partner, seat, offer.wants());
        self.state.turn.accepted = Seats::default();
        self.announce(Happening::Traded { seat, partner, offer });
        self.resume();
    }
}
