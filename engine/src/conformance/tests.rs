//! The suite passes a sound game that has no `==`, and finds each fault that is put into it.

use super::{Suite, check};
use crate::{
    Asking, BySeat, Deal, Ending, Fault, Game, InputError, Moves, Narration, Next, Observer,
    Outcome, Rng, Seat, Seating, Seats, Sheet,
};

const SOUND: u8 = 0;
const SAMPLE_KEEPS_THE_DICE: u8 = 1;
const REFUSAL_ROLLS_THE_DICE: u8 = 2;
const LOG_TELLS_THE_SECRET: u8 = 3;

const TURNS: u32 = 12;

/// Each turn a player rolls for points that only they see, or passes, which the last turn forbids.
struct Rollers<const FLAW: u8>;

#[derive(Clone)]
struct State {
    turns: u32,
    points: BySeat<usize>,
    dice: Rng,
}

#[derive(Clone, Copy, serde::Serialize)]
struct View<'a> {
    seat: Seat,
    turns: u32,
    points: usize,
    #[serde(skip)]
    dice: &'a Rng,
}

fn on_turn(turns: u32) -> Option<Seat> {
    Seat::all(2).cycle().nth(turns as usize).filter(|_| turns < TURNS)
}

impl<const FLAW: u8> Game for Rollers<FLAW> {
    const NAME: &'static str = "rollers";
    const ENDINGS: &'static [&'static str] = &["time"];

    type Settings = ();
    type Entry = ();
    type State = State;
    /// Whether to roll.
    type Move = bool;
    type View<'a> = View<'a>;
    type Event = (Seat, usize);

    fn settings(_: &Sheet) -> Result<(), InputError> {
        Ok(())
    }

    fn new(_: &(), _: &[&()], _: Asking) -> Result<Self, InputError> {
        Ok(Rollers)
    }

    fn start(&self, deal: Deal, _: Seating, _: &mut impl Observer<Self>) -> State {
        State { turns: 0, points: BySeat::default(), dice: deal.shared(0) }
    }

    fn next(&self, state: &State) -> Next {
        let best = Seat::all(2).max_by_key(|&seat| state.points[seat]).into_iter();
        let outcome = Outcome::new(best.collect::<Seats>(), Ending::ByRule(0));
        on_turn(state.turns).map_or(Next::Over(outcome), Next::Decide)
    }

    fn view<'a>(&'a self, state: &'a State, seat: Seat) -> View<'a> {
        View { seat, turns: state.turns, points: state.points[seat], dice: &state.dice }
    }

    fn moves(&self, view: &View<'_>, moves: &mut Moves<bool>) {
        if on_turn(view.turns) == Some(view.seat) {
            moves.push(true);
            moves.extend((view.turns + 1 < TURNS).then_some(false));
        }
    }

    fn apply(
        &self,
        state: &mut State,
        rolls: bool,
        observer: &mut impl Observer<Self>,
    ) -> Result<(), Fault> {
        let Some(seat) = on_turn(state.turns).filter(|_| rolls || state.turns + 1 < TURNS) else {
            if FLAW == REFUSAL_ROLLS_THE_DICE {
                state.dice.word();
            }
            return Err(Fault::Illegal);
        };
        if rolls {
            let pips = 1 + state.dice.below(6);
            state.points[seat] += pips;
            observer.hear((seat, pips));
        }
        state.turns += 1;
        Ok(())
    }

    fn sample(&self, view: &View<'_>, rng: &mut Rng) -> State {
        let mut points = BySeat::from_fn(|_| rng.below(30));
        points[view.seat] = view.points;
        let mut dice = rng.fork();
        if FLAW == SAMPLE_KEEPS_THE_DICE {
            dice = Rng::new(view.dice.clone().word());
        }
        State { turns: view.turns, points, dice }
    }

    fn points(&self, state: &State, seat: Seat) -> i32 {
        state.points[seat] as i32
    }

    fn turns(&self, state: &State) -> u32 {
        state.turns
    }

    fn write_move(&self, _: &View<'_>, rolls: bool) -> String {
        if rolls { "roll" } else { "pass" }.to_owned()
    }

    fn seen_by(&self, &(roller, pips): &(Seat, usize), seat: Seat) -> Option<(Seat, usize)> {
        (seat == roller || FLAW == LOG_TELLS_THE_SECRET).then_some((roller, pips))
    }

    fn narrate(&self, &(seat, pips): &(Seat, usize)) -> Narration {
        Narration::of(seat, "roll", format!("rolls a {pips}"))
    }
}

#[test]
fn a_sound_game_passes() {
    check::<Rollers<SOUND>>();
    Suite::<Rollers<SOUND>>::new().games(1).check_rules();
}

#[test]
#[should_panic(expected = "depends on what it cannot know")]
fn a_sample_that_sees_the_future_fails() {
    check::<Rollers<SAMPLE_KEEPS_THE_DICE>>();
}

#[test]
#[should_panic(expected = "a refused move has changed something")]
fn a_refusal_that_leaves_a_trace_fails() {
    Suite::<Rollers<REFUSAL_ROLLS_THE_DICE>>::new().games(50).check_rules();
}

#[test]
#[should_panic(expected = "is told what it cannot know")]
fn a_log_that_tells_a_secret_fails() {
    check::<Rollers<LOG_TELLS_THE_SECRET>>();
}

#[test]
#[should_panic(expected = "too many points")]
fn a_broken_invariant_fails() {
    let invariants =
        |_: &_, state: &State| assert!(state.points[Seat::FIRST] < 9, "too many points");
    Suite::<Rollers<SOUND>>::new().invariants(invariants).check_rules();
}
