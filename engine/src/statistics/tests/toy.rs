//! A game of one move each, whose odds follow from the bots' strengths.

use std::ops::RangeInclusive;

use crate::{Asking, Bot, BotFault, BySeat, Deal, Ending, Entrant, Fault, Game, InputError, Moves};
use crate::{Narration, Next, Observer, Outcome, Rng, Seat, Seating, Seats, Setup, Sheet};
use crate::{Rules, Tournament};

/// Each player names a strength, and wins with its share of all of them. One number decides, which
/// the deal fixes, so the games of a block depend on each other as those of a real game do.
pub(super) struct Lottery {
    players: usize,
}

#[derive(Clone)]
pub(super) struct State {
    luck: f64,
    strengths: BySeat<u32>,
    named: usize,
}

impl Game for Lottery {
    const NAME: &'static str = "lottery";
    const PLAYERS: RangeInclusive<usize> = 2..=4;
    const ENDINGS: &'static [&'static str] = &["drawn"];

    type Settings = usize;
    type Entry = ();
    type State = State;
    type Move = u32;
    type View<'a> = ();
    type Event = ();

    fn settings(sheet: &Sheet) -> Result<usize, InputError> {
        Ok(sheet.players())
    }

    fn new(&players: &usize, _: &[&()], _: Asking) -> Result<Lottery, InputError> {
        Ok(Lottery { players })
    }

    fn start(&self, deal: Deal, _: Seating, _: &mut impl Observer<Self>) -> State {
        State { luck: deal.shared(0).fraction(), strengths: BySeat::default(), named: 0 }
    }

    fn next(&self, state: &State) -> Next {
        let seats = Seat::all(self.players);
        if let Some(seat) = seats.clone().nth(state.named) {
            return Next::Decide(seat);
        }
        let tickets = |seat| f64::from(state.strengths[seat]);
        let mut ticket = state.luck * seats.clone().map(tickets).sum::<f64>();
        let winner = seats.filter(|&seat| {
            ticket -= tickets(seat);
            ticket < 0.0
        });
        Next::Over(Outcome::new(winner.take(1).collect::<Seats>(), Ending::ByRule(0)))
    }

    fn view(&self, _: &State, _: Seat) {}

    fn moves(&self, _: &(), moves: &mut Moves<u32>) {
        moves.extend(1..=100);
    }

    fn apply(
        &self,
        state: &mut State,
        chosen: u32,
        _: &mut impl Observer<Self>,
    ) -> Result<(), Fault> {
        let seat = Seat::all(self.players).nth(state.named).ok_or(Fault::Illegal)?;
        state.strengths[seat] = chosen;
        state.named += 1;
        Ok(())
    }

    fn sample(&self, _: &(), rng: &mut Rng) -> State {
        self.start(Deal::new(rng.word(), 0), Seating::default(), &mut ())
    }

    fn points(&self, _: &State, _: Seat) -> i32 {
        0
    }

    fn turns(&self, state: &State) -> u32 {
        state.named as u32
    }

    fn write_move(&self, _: &(), chosen: u32) -> String {
        chosen.to_string()
    }

    fn narrate(&self, _: &()) -> Narration {
        Narration::of_table("draw", "A ticket is drawn")
    }
}

struct Strength(u32);

impl Bot<Lottery> for Strength {
    fn choose(&mut self, _: &Lottery, _: &(), _: &mut Rng) -> Result<u32, BotFault> {
        Ok(self.0)
    }
}

pub(super) fn rules(players: usize) -> Rules<Lottery> {
    Setup::default().players(players).rules().unwrap()
}

pub(super) fn entrants(strengths: &[u32]) -> Vec<Entrant<Lottery>> {
    strengths.iter().map(|&strength| Entrant::new("bot", move || Strength(strength))).collect()
}

pub(super) fn tournament(players: usize, strengths: &[u32]) -> Tournament<Lottery> {
    Tournament::new(&rules(players), entrants(strengths)).unwrap()
}
