//! Catan, the base game, by the rules of its fifth edition, for 2 to 4 players.
//!
//! Trade between players is bounded: the player on turn makes a few [`Offer`]s, and the others
//! accept or decline.

mod assay;
mod board;
pub(crate) mod cards;
mod encode;
mod event;
mod json;
mod moves;
mod numbered;
mod position;
mod rules;
mod sample;
mod scene;
mod settings;
mod state;
#[cfg(test)]
mod tests;
mod view;

use std::ops::RangeInclusive;

pub use board::geometry::{Corner, Corners, Edge, Edges, Hex, Hexes};
pub use board::{Board, Harbour};
pub use cards::components::{Build, Development, Developments, Resource, Resources};
pub use cards::counts::Counts;
pub use cards::offer::{Bundle, Bundles, Offer, Offers};
pub use event::Event;
pub use moves::{Decision, Move};
pub use settings::Settings;
pub use state::State;
pub use view::View;

use crate::core::game::move_with_words;
use crate::scene::{Opening, Scene};
use crate::{
    Asking, Deal, Fault, Game, InputError, Measure, Measures, Moves, Narration, Next, Observer,
    Presentation, Rng, Seat, Seating, Setting, Sheet,
};
use event::Happening;
use rules::turn::Dealer;

/// The rules of one match-up of Catan.
#[derive(Clone, Debug)]
pub struct Catan {
    settings: Settings,
    asking: Asking,
}

impl Game for Catan {
    const NAME: &'static str = "catan";
    const PLAYERS: RangeInclusive<usize> = 2..=4;
    const DEFAULT_PLAYERS: usize = 4;
    const DEFAULT_GAMES: u64 = 100_000;
    const ENDINGS: &'static [&'static str] = rules::turn::ENDINGS;
    const SETTINGS: &'static [Setting] = settings::SETTINGS;
    const DEFAULT_RULES: &'static str = include_str!("rules.toml");

    type Settings = Settings;
    type Entry = ();
    type State = State;
    type Move = Move;
    type View<'a> = View<'a>;
    type Event = Event;

    fn settings(sheet: &Sheet) -> Result<Settings, InputError> {
        Settings::read(sheet)
    }

    fn new(settings: &Settings, _: &[&()], asking: Asking) -> Result<Catan, InputError> {
        Ok(Catan { settings: settings.clone(), asking })
    }

    fn warnings(&self) -> Vec<String> {
        self.settings.warnings()
    }

    fn start(&self, deal: Deal, _: Seating, observer: &mut impl Observer<Self>) -> State {
        let mut state = State::new(&self.settings, deal);
        (-2..=2).for_each(|r| observer.hear(Event(Happening::Row { r, board: state.board })));
        observer.hear(Event(Happening::Harbours(state.board)));
        if let Some(position) = &self.settings.position {
            position.lay_out(self, &mut state, deal, observer);
        }
        state
    }

    #[inline]
    fn next(&self, state: &State) -> Next {
        Next::of(state.outcome, state.asked)
    }

    #[inline]
    fn view<'a>(&'a self, state: &'a State, seat: Seat) -> View<'a> {
        View { settings: &self.settings, state, seat }
    }

    #[inline]
    fn moves(&self, view: &View<'_>, moves: &mut Moves<Move>) {
        if view.decision().is_some() {
            view.state.list_moves(&self.settings, moves);
        }
    }

    fn routine_move(&self, view: &View<'_>) -> Option<Move> {
        view.decision().and_then(|_| view.state.forced_move(&self.settings))
    }

    #[inline(always)]
    fn apply(
        &self,
        state: &mut State,
        chosen: Move,
        observer: &mut impl Observer<Self>,
    ) -> Result<(), Fault> {
        Dealer::new(self, state, observer).apply(chosen)
    }

    fn sample(&self, view: &View<'_>, rng: &mut Rng) -> State {
        view.sample(rng)
    }

    #[inline]
    fn points(&self, state: &State, seat: Seat) -> i32 {
        state.players[seat].points() as i32
    }

    #[inline]
    fn turns(&self, state: &State) -> u32 {
        state.turns
    }

    fn write_move(&self, _: &View<'_>, chosen: Move) -> String {
        chosen.to_string()
    }

    fn parse_move(&self, view: &View<'_>, words: &str) -> Result<Move, InputError> {
        move_with_words(self, view, &moves::respell(words))
    }

    fn seen_by(&self, event: &Event, seat: Seat) -> Option<Event> {
        Some(event.seen_by(seat))
    }

    fn narrate(&self, event: &Event) -> Narration {
        event.narrate()
    }
}

impl Presentation for Catan {
    const ABOUT: &'static str = "Catan's base game, with harbours and trade between players";

    fn scene(&self, view: &View<'_>) -> Scene {
        scene::scene(self, view)
    }

    fn opening(_: &Settings) -> Opening {
        scene::opening()
    }
}

impl Measures for Catan {
    const COUNTERS: &'static [&'static str] = event::COUNTERS;
    const CURVES: &'static [&'static str] = event::CURVES;

    fn measure(&self, event: &Event, record: &mut dyn FnMut(Measure<'_>)) {
        event.measure(record);
    }
}
