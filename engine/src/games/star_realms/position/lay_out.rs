//! Starts a game from a position.

use super::Position;
use crate::deckbuilding::{Draw, Drawn, Holdings};
use crate::games::star_realms::event::Deed;
use crate::games::star_realms::rules::dealer::Dealer;
use crate::games::star_realms::rules::secrets::SECRETS_STREAM;
use crate::games::star_realms::rules::turn::TRADE_DECK_STREAM;
use crate::games::star_realms::state::Due;
use crate::games::star_realms::{Event, StarRealms, Timing};
use crate::{BySeat, Card, Deal, Observer, Seat, Seats, WideSet};

impl<O: Observer<StarRealms>> Dealer<'_, O> {
    /// In the place of the set-up.
    #[cold]
    #[inline(never)]
    pub(crate) fn lay_out(&mut self, position: &Position, deal: Deal) {
        self.clear_table();
        let (state, settings, mover) = (&mut *self.state, &self.game.settings, position.to_move);
        let (rng, mut to_be_dealt) = (deal.shared(TRADE_DECK_STREAM), BySeat::default());
        state.still_in = Seats::default();
        position.stall.lay_out(&mut state.stock, rng, |card| state.scrapped.add(card));
        for card in state.stock.in_public().row() {
            self.observer.hear(Event { seat: Seat::FIRST, deed: Deed::TurnUp(card) });
        }
        for (seat, given) in Seat::all(settings.players()).zip(&position.players) {
            let (player, belongings) = (&mut state.players[seat], &given.belongings);
            player.cards =
                Holdings::laid_out(&given.zones, &given.on_table, seat == mover, deal.seat(seat));
            player.cards.turns = given.turns - u32::from(seat == mover);
            player.authority =
                given.authority.map_or(settings.seats[seat.index()].authority, |it| it as i32);
            player.discards_due = given.discards_due.unwrap_or(0);
            belongings.fixtures.iter().for_each(|&card| player.add_fixture(card, self.cards));
            player.secrets.extend(belongings.secrets.iter().copied());
            player.missions_done.extend(belongings.missions_done.iter().copied());
            let after_discards = player.discards_due.min(u16::MAX.into()) as u16;
            for &event in &belongings.events_due {
                let parts = self.cards.parts_that_wait(event);
                player.due.extend(parts.map(|step| Due { event, step, after_discards }));
            }
            to_be_dealt[seat] = belongings.to_be_dealt;
            state.turns += player.cards.turns;
            state.still_in =
                if player.authority > 0 { state.still_in.with(seat) } else { state.still_in };
            for card in player.cards.deck.hand() {
                self.observer.hear(Event { seat, deed: Deed::Draw(Draw::from(Drawn::Card(card))) });
            }
        }
        state.deal_secrets(settings, to_be_dealt, &mut deal.shared(SECRETS_STREAM));
        self.tell_of_secrets();
        self.begin_turn(mover);
        if position.players[mover.index()].belongings.events_due.is_empty() {
            self.catch_up(position);
        }
        self.play_on();
    }

    /// Takes the turn from its start to where the position has it.
    fn catch_up(&mut self, position: &Position) {
        let (cards, mover) = (self.cards, &position.players[position.to_move.index()]);
        for &card in &position.played.in_play {
            self.active().cards.deck.put_in_hand(card);
            self.state.hand.add(card);
            if cards.ships.contains(card) {
                self.launch(card);
                self.gain(cards.ability(card, Timing::Primary).gain);
            } else {
                self.play_base(card);
            }
        }
        // A test may count what has been played and scrapped, so it needs a first fleet.
        let fleet = |holds: &dyn Fn(Card) -> bool| {
            let fleet = position.played.fleet(&mover.belongings.fixtures, cards, holds);
            fleet.expect("the position has been checked")
        };
        self.state.fleet = fleet(&|_| false);
        let in_play = self.state.fleet.busy().map(|slot| slot.piece.card);
        let passing = WideSet::from_iter(in_play.filter(|&it| self.view().passes_its_test(it)));
        self.state.fleet = fleet(&|card| passing.contains(card));

        let pool = &mut self.state.turn.pool;
        for (left, given) in [&mut pool.trade, &mut pool.combat, &mut pool.ships_to_top]
            .into_iter()
            .zip(position.pool)
        {
            *left = given.unwrap_or(*left);
        }
        // What the file gives is as it is now, with this turn's share in it.
        let next = &position.players[self.state.still_in.next_after(position.to_move).index()];
        pool.discards = next.discards_due.map_or(pool.discards, |_| 0);
        let gained = mover.authority.map_or(0, |_| pool.authority as i32);
        self.active().authority -= gained;
    }
}
