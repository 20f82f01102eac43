//! From a checked position to the state of one game.

use super::Position;
use crate::games::catan::Development::VictoryPoint;
use crate::games::catan::event::Happening;
use crate::games::catan::rules::turn::Dealer;
use crate::games::catan::{Catan, Decision, Developments, Event, Resources, State};
use crate::{Asking, BySeat, Deal, Observer, Rng, Seat};

/// After the board's, the dice's and the deck's.
const HIDDEN_STREAM: u8 = 3;
/// So many deals of the hidden development cards may give someone the game, before one is arranged.
const TRIES: usize = 200;

impl Position {
    /// Takes a new game's `state` there.
    #[cold]
    #[inline(never)]
    pub(crate) fn lay_out(
        &self,
        game: &Catan,
        state: &mut State,
        deal: Deal,
        observer: &mut impl Observer<Catan>,
    ) {
        self.place_pieces(game, state);
        self.deal_cards(game, state, &mut deal.shared(HIDDEN_STREAM));
        if self.turns > 0 {
            observer.hear(Event(Happening::TurnBegan { seat: self.turn.seat, turn: self.turns }));
        }
        if game.asking == Asking::RealChoices {
            Dealer::new(game, state, observer).make_forced_moves();
        }
    }

    fn place_pieces(&self, game: &Catan, state: &mut State) {
        let (seats, mut deaf) = (Seat::all(game.settings.players), ());
        let mut dealer = Dealer::new(game, state, &mut deaf);
        for seat in seats.clone() {
            for corner in self.pieces[seat].cities.iter() {
                dealer.place_settlement(seat, corner);
                dealer.place_city(seat, corner);
            }
            self.pieces[seat]
                .settlements
                .iter()
                .for_each(|&corner| dealer.place_settlement(seat, corner));
        }
        for seat in seats.clone() {
            self.pieces[seat].roads.iter().for_each(|edge| dealer.place_road(seat, edge));
        }
        self.robber.into_iter().for_each(|hex| dealer.place_robber(hex));
        (state.longest_road, state.largest_army) = (self.longest_road, self.largest_army);
        for seat in seats {
            let player = &mut state.players[seat];
            player.shown_points = self.shown_points(seat) as u8;
            player.shown_last_turn = self.points_last_turn(seat, &game.settings) as u8;
            player.discards_due = self.discards_due[seat];
        }
        (state.turn, state.turns) = (self.turn.clone(), self.turns);
        (state.asked, state.decision) = (self.asked, self.decision);
    }

    fn deal_cards(&self, game: &Catan, state: &mut State, rng: &mut Rng) {
        let (seats, mut unseen) = (Seat::all(game.settings.players), self.unseen.0);
        let (hidden, deck) = self.deal_developments(game.settings.players, rng);
        for seat in seats {
            let (own, player) = (&self.holdings[seat], &mut state.players[seat]);
            (player.hand, player.known) =
                (own.hand.unwrap_or_default() + unseen.deal(own.unknown_cards, rng), own.known);
            if let (0, None, [_, second]) =
                (self.turns, own.hand, &self.pieces[seat].settlements[..])
            {
                let resources = second.hexes().iter().filter_map(|hex| state.board.resource(hex));
                let due: Resources = resources.map(|resource| Resources::of(resource, 1)).sum();
                player.take(due - due.beyond(unseen));
                unseen -= player.hand;
            }
            (player.developments, player.played) = (own.developments + hidden[seat], own.played);
            state.bank -= player.hand;
        }
        state.deck = deck;
        if self.decision == Decision::Answer {
            // Those who have answered in secret accepted on the toss of a coin, if they could.
            for seat in
                self.turn.seat.others(game.settings.players).take_while(|&it| it != self.asked)
            {
                if state.players[seat].hand.covers(self.turn.offer.wants()) && rng.below(2) == 0 {
                    state.turn.accepted = state.turn.accepted.with(seat);
                }
            }
        }
    }

    /// Each seat's unknown development cards, with which none has won, and the deck.
    fn deal_developments(
        &self,
        players: usize,
        rng: &mut Rng,
    ) -> (BySeat<Developments>, Developments) {
        let (seats, unknown) =
            (Seat::all(players), |seat| self.holdings[seat].unknown_developments);
        for _ in 0..TRIES {
            let mut deck = self.unseen.1;
            let hidden = BySeat::from_fn(|seat| deck.deal(unknown(seat), rng));
            if seats
                .clone()
                .all(|seat| hidden[seat].get(VictoryPoint) <= self.room_for_points[seat])
            {
                return (hidden, deck);
            }
        }
        let mut deck = self.unseen.1.without(VictoryPoint);
        let safe = BySeat::from_fn(|seat| {
            deck.deal(unknown(seat).saturating_sub(self.room_for_points[seat]), rng)
        });
        deck += Developments::of(VictoryPoint, self.unseen.1.get(VictoryPoint));
        (
            BySeat::from_fn(|seat| safe[seat] + deck.deal(unknown(seat) - safe[seat].total(), rng)),
            deck,
        )
    }
}
