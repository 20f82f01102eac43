//! The course of a game: the set-up, a turn from the roll to its end, and the win.

use crate::games::catan::event::Happening;
use crate::games::catan::state::Turn;
use crate::games::catan::{
    Build, Catan, Corner, Decision, Edge, Event, Move, Resources, Settings, State,
};
use crate::{Asking, Ending, Fault, Observer, Outcome, Seat, Seats};

pub(crate) const ENDINGS: &[&str] = &["points"];
const ROBBERS_ROLL: u8 = 7;

/// A game in motion. The rules are its methods.
pub(crate) struct Dealer<'a, O> {
    pub(crate) settings: &'a Settings,
    pub(crate) state: &'a mut State,
    asking: Asking,
    observer: &'a mut O,
}

impl<'a, O: Observer<Catan>> Dealer<'a, O> {
    #[inline]
    pub(crate) fn new(game: &'a Catan, state: &'a mut State, observer: &'a mut O) -> Self {
        Dealer { settings: &game.settings, state, asking: game.asking, observer }
    }

    #[inline]
    pub(super) fn announce(&mut self, happening: Happening) {
        self.observer.hear(Event(happening));
    }

    #[inline]
    pub(super) fn ask(&mut self, seat: Seat, decision: Decision) {
        (self.state.asked, self.state.decision) = (seat, decision);
    }

    /// Goes back to the player on turn, once a card, a robbery or a trade is done with.
    #[inline]
    pub(super) fn resume(&mut self) {
        let Turn { seat, roll, .. } = self.state.turn;
        self.ask(seat, if roll.is_some() { Decision::Act } else { Decision::Roll });
    }

    #[inline(always)]
    pub(crate) fn apply(&mut self, chosen: Move) -> Result<(), Fault> {
        if self.state.outcome.is_some() || !self.state.is_legal(self.settings, chosen) {
            return Err(Fault::Illegal);
        }
        self.make(chosen);
        if self.asking == Asking::RealChoices {
            self.make_forced_moves();
        }
        Ok(())
    }

    /// Most turns are a roll and nothing more. Their two moves, and the refusal of an offer, have
    /// arms of their own here, which spares each a jump that is hard to predict.
    #[inline(always)]
    pub(crate) fn make_forced_moves(&mut self) {
        while self.state.outcome.is_none() {
            match self.state.forced_move(self.settings) {
                Some(Move::Roll) => self.roll(),
                Some(Move::EndTurn) => self.end_turn(),
                Some(Move::Decline) => self.ask_the_next_to_answer(),
                Some(forced) => self.make_out_of_line(forced),
                None => return,
            }
        }
    }

    #[inline(never)]
    fn make_out_of_line(&mut self, chosen: Move) {
        self.make(chosen);
    }

    #[inline(always)]
    fn make(&mut self, chosen: Move) {
        match chosen {
            Move::Roll => self.roll(),
            Move::EndTurn => self.end_turn(),
            Move::Road(edge) => self.road(edge),
            Move::Settle(corner) => self.settle(corner),
            Move::City(corner) => {
                self.pay_for(Build::City);
                self.place_city(self.state.turn.seat, corner);
                self.check_for_win();
            }
            Move::BuyDevelopment => self.buy_development(),
            Move::Knight => self.play_knight(),
            Move::RoadBuilding => self.play_road_building(),
            Move::YearOfPlenty(cards) => self.play_year_of_plenty(cards),
            Move::Monopoly(resource) => self.play_monopoly(resource),
            Move::Exchange(give, take) => self.exchange(give, take),
            Move::Offer(offer) => self.offer(offer),
            Move::Accept => self.accept(),
            Move::Decline => self.ask_the_next_to_answer(),
            Move::TradeWith(partner) => self.trade_with(partner),
            Move::Discard(card) => self.discard(card),
            Move::Robber(hex, victim) => self.move_robber(hex, victim),
        }
    }

    #[inline]
    pub(super) fn pay_for(&mut self, build: Build) {
        self.state.pay_bank(self.state.turn.seat, build.cost());
    }

    fn settle(&mut self, corner: Corner) {
        let seat = self.state.turn.seat;
        self.place_settlement(seat, corner);
        if self.state.decision == Decision::Act {
            self.pay_for(Build::Settlement);
            return self.check_for_win();
        }
        if self.state.active().settlements.len() == 2 {
            let resources = corner.hexes().iter().filter_map(|hex| self.state.board.resource(hex));
            let cards = resources.map(|resource| Resources::of(resource, 1)).sum();
            self.collect(seat, cards);
        }
        self.ask(seat, Decision::OpeningRoad);
    }

    fn road(&mut self, edge: Edge) {
        self.place_road(self.state.turn.seat, edge);
        match self.state.decision {
            Decision::OpeningRoad => return self.go_on_setting_up(),
            Decision::FreeRoad => self.count_free_road(),
            _ => self.pay_for(Build::Road),
        }
        self.check_for_win();
    }

    /// The seats place in turn order, and then back again.
    fn go_on_setting_up(&mut self) {
        let seats = Seat::all(self.settings.players);
        match seats.clone().chain(seats.rev()).nth(self.state.buildings.len()) {
            Some(seat) => {
                self.state.turn.seat = seat;
                self.ask(seat, Decision::OpeningSettlement);
            }
            None => self.begin_turn(Seat::FIRST),
        }
    }

    #[inline(always)]
    fn begin_turn(&mut self, seat: Seat) {
        self.state.turn = Turn { seat, ..Turn::default() };
        self.state.turns += 1;
        self.announce(Happening::TurnBegan { seat, turn: self.state.turns });
        self.ask(seat, Decision::Roll);
        // Longest Road can come to a player in another's turn, and wins only now.
        self.check_for_win();
    }

    #[inline(always)]
    fn roll(&mut self) {
        let throw = self.state.luck.dice.below(36) as u8;
        self.resolve_roll(throw / 6 + throw % 6 + 2);
    }

    #[inline(always)]
    pub(crate) fn resolve_roll(&mut self, roll: u8) {
        self.state.turn.roll = Some(roll);
        self.announce(Happening::Rolled { seat: self.state.turn.seat, roll });
        if roll == ROBBERS_ROLL {
            self.call_for_discards();
        } else {
            self.produce(roll);
            self.state.decision = Decision::Act;
        }
    }

    #[inline(always)]
    fn end_turn(&mut self) {
        let seat = self.state.turn.seat;
        let player = &mut self.state.players[seat];
        player.shown_last_turn = player.shown_points;
        self.announce(Happening::TurnEnded(self.state.standing(seat)));
        if self.state.turns < self.settings.max_turns {
            self.begin_turn(seat.next(self.settings.players));
        } else {
            self.finish(Seat::all(self.settings.players).collect(), Ending::Unfinished);
        }
    }

    #[inline]
    pub(super) fn check_for_win(&mut self) {
        if self.state.active().points() >= self.settings.points {
            let seat = self.state.turn.seat;
            self.announce(Happening::Won(self.state.standing(seat)));
            self.finish(Seats::default().with(seat), Ending::ByRule(0));
        }
    }

    #[cold]
    fn finish(&mut self, winners: Seats, ending: Ending) {
        self.state.outcome = Some(Outcome::new(winners, ending));
    }
}
