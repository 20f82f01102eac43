//! Sets up a position on the beginners' board, and plays it by the words of its moves.

use std::ops::Deref;

use super::super::rules::turn::Dealer;
use super::super::*;
use super::recount::invariants;
use crate::{Asking, Deal, Game, Moves, Next, Seat, Seating, Setup};

/// The four seats, and A is on turn.
pub(super) const A: Seat = Seat::FIRST;
pub(super) const B: Seat = A.next(4);
pub(super) const C: Seat = B.next(4);
pub(super) const D: Seat = C.next(4);

/// Rows of corners across the island, each joined to the next.
pub(super) const TOP: [usize; 7] = [3, 0, 4, 1, 5, 2, 6];
pub(super) const MIDDLE: [usize; 10] = [16, 22, 17, 23, 18, 24, 19, 25, 20, 26];
pub(super) const LOWER: [usize; 9] = [38, 43, 39, 44, 40, 45, 41, 46, 42];

pub(super) struct Scenario {
    pub(super) game: Catan,
    pub(super) state: State,
    pub(super) events: Vec<Event>,
}

/// Four players before the set-up.
pub(super) fn new_game(settings: &[&str]) -> Scenario {
    let setup = Setup::default().set("board=beginner");
    let setup = settings.iter().fold(setup, |setup, setting| setup.set(setting));
    let rules = setup.rules::<Catan>().unwrap();
    let game = Catan::new(rules.settings(), &[], Asking::Everything).unwrap();
    let state = game.start(Deal::new(1, 0), Seating::default(), &mut ());
    Scenario { game, state, events: Vec::new() }
}

/// An empty board, on which A is about to roll.
pub(super) fn before_roll_with(settings: &[&str]) -> Scenario {
    new_game(&[settings, &["position.sketch=true", "position.phase=roll"]].concat())
}

pub(super) fn before_roll() -> Scenario {
    before_roll_with(&[])
}

/// An empty board, on which A has rolled.
pub(super) fn after_roll() -> Scenario {
    before_roll().roll(2)
}

/// Reads `2 ore, 1 wool`.
pub(super) fn cards(text: &str) -> Resources {
    let lots = text.split(", ").filter_map(|lot| lot.split_once(' '));
    lots.map(|(count, name)| Resources::of(Resource::named(name).unwrap(), count.parse().unwrap()))
        .sum()
}

/// Reads `18-23 18-24`.
pub(super) fn edges(text: &str) -> Edges {
    let edge = |name| Edges::ALL.iter().find(|edge| edge.to_string() == name).unwrap();
    text.split_whitespace().map(edge).collect()
}

impl Scenario {
    fn with_dealer(mut self, act: impl FnOnce(&mut Dealer<'_, Vec<Event>>)) -> Scenario {
        act(&mut Dealer::new(&self.game, &mut self.state, &mut self.events));
        self
    }

    pub(super) fn settlements(self, seat: Seat, corners: &[usize]) -> Scenario {
        self.with_dealer(|dealer| {
            corners.iter().for_each(|&corner| dealer.place_settlement(seat, Corner::at(corner)));
        })
    }

    pub(super) fn cities(self, seat: Seat, corners: &[usize]) -> Scenario {
        corners.iter().fold(self, |game, &corner| {
            let game = game.settlements(seat, &[corner]);
            game.with_dealer(|dealer| dealer.place_city(seat, Corner::at(corner)))
        })
    }

    /// Roads from each of these corners to the next.
    pub(super) fn path(self, seat: Seat, corners: &[usize]) -> Scenario {
        self.roads(seat, corners.windows(2).map(|ends| Edge::between(ends[0], ends[1])).collect())
    }

    pub(super) fn roads(self, seat: Seat, roads: Edges) -> Scenario {
        self.with_dealer(|dealer| roads.iter().for_each(|edge| dealer.place_road(seat, edge)))
    }

    pub(super) fn robber(self, hex: usize) -> Scenario {
        self.with_dealer(|dealer| dealer.place_robber(Hex::at(hex)))
    }

    pub(super) fn holding(mut self, seat: Seat, hand: &str) -> Scenario {
        self.state.take_from_bank(seat, cards(hand));
        self
    }

    pub(super) fn with_cards(mut self, seat: Seat, held: &[Development]) -> Scenario {
        let held = held.iter().map(|&card| Developments::of(card, 1)).sum();
        self.state.deck -= held;
        self.state.players[seat].developments += held;
        self
    }

    pub(super) fn army(mut self, seat: Seat, knights: u32) -> Scenario {
        self.state.deck -= Developments::of(Development::Knight, knights);
        self.state.players[seat].played += Developments::of(Development::Knight, knights);
        self.with_dealer(|dealer| dealer.review_largest_army(seat))
    }

    /// Gives D the rest of the deck.
    pub(super) fn deck_of(self, card: Development, count: u32) -> Scenario {
        let rest: Vec<_> = (self.state.deck - Developments::of(card, count)).iter().collect();
        self.with_cards(D, &rest)
    }

    /// Makes the dice fall so.
    pub(super) fn roll(self, roll: u8) -> Scenario {
        assert_eq!(self.decision, Decision::Roll);
        self.with_dealer(|dealer| dealer.resolve_roll(roll))
    }

    /// Makes moves, separated by commas, for whoever is asked.
    #[track_caller]
    pub(super) fn play(mut self, moves: &str) -> Scenario {
        for words in moves.split(", ") {
            let chosen = self.game.parse_move(&self.view(self.asked), words).unwrap();
            self.game.apply(&mut self.state, chosen, &mut self.events).unwrap();
            invariants(&self.game, &self.state);
        }
        self
    }

    /// Ends this turn, and all others up to the seat's, with rolls that pay next to nobody.
    pub(super) fn pass_to(self, seat: Seat) -> Scenario {
        let next = self.play("end turn");
        if next.turn.seat == seat { next } else { next.roll(12).pass_to(seat) }
    }

    pub(super) fn view(&self, seat: Seat) -> View<'_> {
        self.game.view(&self.state, seat)
    }

    /// The legal moves that start with `verb`, without it.
    pub(super) fn options(&self, verb: &str) -> Vec<String> {
        let mut moves = Moves::new();
        self.game.moves(&self.view(self.asked), &mut moves);
        let rest = |legal: &Move| Some(legal.to_string().strip_prefix(verb)?.trim().to_owned());
        moves.iter().filter_map(rest).collect()
    }

    pub(super) fn can(&self, verb: &str) -> bool {
        !self.options(verb).is_empty()
    }

    pub(super) fn hand(&self, seat: Seat) -> Resources {
        self.players[seat].hand
    }

    pub(super) fn points(&self, seat: Seat) -> i32 {
        self.game.points(&self.state, seat)
    }

    pub(super) fn question(&self) -> (Seat, Decision) {
        (self.asked, self.decision)
    }

    pub(super) fn winners(&self) -> Vec<Seat> {
        match self.game.next(&self.state) {
            Next::Over(outcome) => outcome.winners().iter().collect(),
            Next::Decide(_) => Vec::new(),
        }
    }

    /// What a seat has heard, a line for each event.
    pub(super) fn heard_by(&self, seat: Seat) -> Vec<String> {
        let seen = self.events.iter().filter_map(|event| self.game.seen_by(event, seat));
        seen.map(|event| self.game.narrate(&event).to_string()).collect()
    }
}

impl Deref for Scenario {
    type Target = State;

    fn deref(&self) -> &State {
        &self.state
    }
}

/// Panics unless `hits` of `tries` is within four standard errors of a probability.
#[track_caller]
pub(super) fn assert_share(hits: usize, tries: usize, exact: f64) {
    let error = (exact * (1.0 - exact) / tries as f64).sqrt();
    let share = hits as f64 / tries as f64;
    assert!((share - exact).abs() <= 4.0 * error, "{share} is too far from {exact}");
}
