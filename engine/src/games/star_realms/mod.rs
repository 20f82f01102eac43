//! Star Realms, for two players or a free-for-all of three or four. The cards are data: the core
//! set's in `rules.toml`, and the expansions' in `sets/`.

mod assay;
pub(crate) mod cards;
mod encode;
mod event;
mod json;
mod moves;
mod position;
mod rules;
mod sample;
mod scene;
mod settings;
mod state;
#[cfg(test)]
mod tests;
pub(crate) mod view;

use std::ops::RangeInclusive;
use std::sync::Arc;

pub use cards::Cards;
pub use cards::ability::{Destination, Side, Timing};
pub use event::Event;
pub use moves::{Decision, Move, Piece};
pub use settings::Settings;
pub use state::State;
pub use view::View;

use crate::deckbuilding::MAX_WIDE;
use crate::scene::{Opening, Scene};
use crate::{
    Asking, Card, Deal, Fault, Game, InputError, Measure, Measures, Moves, Narration, Next,
    Observer, Presentation, Rng, Seat, Seating, Seats, Setting, Sheet,
};
use rules::dealer::Dealer;
use rules::turn::Illegal;
use state::fleet::Newcomer;

/// The rules of a game of Star Realms.
#[derive(Clone, Debug)]
pub struct StarRealms {
    settings: Settings,
    asking: Asking,
    newcomers: Arc<[Newcomer; MAX_WIDE]>,
}

impl StarRealms {
    /// The table of cards.
    #[inline]
    pub fn cards(&self) -> &Cards {
        self.settings.cards()
    }
}

impl Game for StarRealms {
    const NAME: &'static str = "star-realms";
    const PLAYERS: RangeInclusive<usize> = 2..=4;
    const ENDINGS: &'static [&'static str] = rules::turn::ENDINGS;
    const SETTINGS: &'static [Setting] = settings::SETTINGS;
    const DEFAULT_RULES: &'static str = concat!(
        include_str!("rules.toml"),
        include_str!("sets/colony-wars.toml"),
        include_str!("sets/frontiers.toml"),
        include_str!("sets/crisis.toml"),
        include_str!("sets/united.toml"),
        include_str!("sets/gambit.toml"),
        include_str!("sets/promo-1.toml"),
    );

    type Settings = Settings;
    type Entry = ();
    type State = State;
    type Move = Move;
    type View<'a> = View<'a>;
    type Event = Event;

    fn settings(sheet: &Sheet) -> Result<Settings, InputError> {
        Settings::read(sheet)
    }

    fn new(settings: &Settings, _: &[&()], asking: Asking) -> Result<StarRealms, InputError> {
        let newcomer = |card| Newcomer::new(Piece::of(Card::at(card)), settings.cards());
        let newcomers = Arc::new(std::array::from_fn(newcomer));
        Ok(StarRealms { settings: settings.clone(), asking, newcomers })
    }

    fn warnings(&self) -> Vec<String> {
        self.settings.warnings()
    }

    fn start(&self, deal: Deal, seating: Seating, observer: &mut impl Observer<Self>) -> State {
        let mut state = State::blank();
        self.restart(&mut state, deal, seating, observer);
        state
    }

    #[inline]
    fn restart(
        &self,
        state: &mut State,
        deal: Deal,
        _: Seating,
        observer: &mut impl Observer<Self>,
    ) {
        match &self.settings.position {
            None => Dealer::new(self, state, observer).set_up(deal),
            Some(position) => Dealer::new(self, state, observer).lay_out(position, deal),
        }
    }

    #[inline]
    fn next(&self, state: &State) -> Next {
        Next::of(state.outcome, state.turn.seat)
    }

    #[inline]
    fn view<'a>(&'a self, state: &'a State, seat: Seat) -> View<'a> {
        View { game: self, state, seat }
    }

    #[inline]
    fn moves(&self, view: &View<'_>, moves: &mut Moves<Move>) {
        view.list_moves(moves);
    }

    fn routine_move(&self, view: &View<'_>) -> Option<Move> {
        view.forced_move()
    }

    #[inline(always)]
    fn apply(
        &self,
        state: &mut State,
        chosen: Move,
        observer: &mut impl Observer<Self>,
    ) -> Result<(), Fault> {
        Dealer::new(self, state, observer).apply(chosen).map_err(|Illegal| Fault::Illegal)
    }

    fn sample(&self, view: &View<'_>, rng: &mut Rng) -> State {
        view.sample(rng)
    }

    #[inline]
    fn points(&self, state: &State, seat: Seat) -> i32 {
        self.view(state, seat).authority(seat)
    }

    #[inline]
    fn turns(&self, state: &State) -> u32 {
        state.turns
    }

    fn knocked_out(&self, state: &State) -> Seats {
        Seat::all(self.settings.players()).filter(|&seat| !state.still_in.contains(seat)).collect()
    }

    fn write_move(&self, view: &View<'_>, chosen: Move) -> String {
        chosen.words(self.cards(), view.resolving())
    }

    fn seen_by(&self, event: &Event, seat: Seat) -> Option<Event> {
        Some(event.seen_by(seat))
    }

    fn narrate(&self, event: &Event) -> Narration {
        event.narrate(self.cards())
    }
}

impl Presentation for StarRealms {
    const ABOUT: &'static str = "Star Realms and its expansions, for two or as a free-for-all";

    fn scene(&self, view: &View<'_>) -> Scene {
        scene::scene(view)
    }

    fn opening(settings: &Settings) -> Opening {
        scene::opening(settings)
    }
}

impl Measures for StarRealms {
    const COUNTERS: &'static [&'static str] = event::COUNTERS;
    const CURVES: &'static [&'static str] = event::CURVES;

    fn measure(&self, event: &Event, record: &mut dyn FnMut(Measure<'_>)) {
        event.measure(self.cards(), record);
    }
}
