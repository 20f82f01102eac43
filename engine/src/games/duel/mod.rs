//! The duel: a deck-builder for two with money, attack, and no text on its cards. The cards and
//! every default are in `rules.toml`.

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
pub(crate) mod settings;
mod state;
#[cfg(test)]
mod tests;
pub(crate) mod view;

pub use cards::Cards;
pub use event::Event;
pub use moves::{Decision, Move};
pub use settings::Settings;
pub use state::State;
pub use view::View;

use crate::deckbuilding::PriceList;
use crate::scene::{Opening, Scene};
use crate::{
    Asking, Deal, Fault, Game, InputError, Measure, Measures, Moves, Narration, Next, Observer,
    Presentation, Rng, Seat, Seating, Setting, Sheet,
};
use rules::Dealer;
use settings::{Need, SeatSettings};
use state::PLAYERS;

/// The rules of a duel.
#[derive(Clone, Debug)]
pub struct Duel {
    settings: Settings,
    asking: Asking,
    /// Whether all other moves are made without asking.
    asks_only_for_buys: bool,
    /// What each amount of money can buy, with the reserve left over.
    prices: PriceList,
}

impl Duel {
    /// The table of cards.
    #[inline]
    pub fn cards(&self) -> &Cards {
        self.settings.cards()
    }

    #[inline]
    fn of_seat(&self, seat: Seat) -> &SeatSettings {
        &self.settings.seats[seat.index() % PLAYERS]
    }
}

impl Game for Duel {
    const NAME: &'static str = "duel";
    const ENDINGS: &'static [&'static str] = rules::ENDINGS;
    const SETTINGS: &'static [Setting] = settings::SETTINGS;
    const DEFAULT_RULES: &'static str = include_str!("rules.toml");

    type Settings = Settings;
    type Entry = Need;
    type State = State;
    type Move = Move;
    type View<'a> = View<'a>;
    type Event = Event;

    fn settings(sheet: &Sheet) -> Result<Settings, InputError> {
        Settings::read(sheet)
    }

    fn new(settings: &Settings, _: &[&Need], asking: Asking) -> Result<Duel, InputError> {
        let cards = settings.cards();
        let asks_only_for_buys = asking == Asking::RealChoices && cards.scrappers.is_empty();
        let prices =
            PriceList::new(cards.catalogue.all(), |card| cards.cost(card) + settings.reserve);
        Ok(Duel { settings: settings.clone(), asking, asks_only_for_buys, prices })
    }

    fn shortfall(settings: &Settings, need: &Need) -> Option<String> {
        let scrappers = settings.cards().scrappers & settings.cards_in_game();
        (*need == Need::Scrapping && scrappers.is_empty())
            .then(|| "needs a card with `scrap`, which only custom rules have".to_owned())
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
            None => Dealer { game: self, state, observer }.set_up(deal),
            Some(position) => Dealer { game: self, state, observer }.lay_out(position, deal),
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
        view.routine_move()
    }

    #[inline(always)]
    fn apply(
        &self,
        state: &mut State,
        chosen: Move,
        observer: &mut impl Observer<Self>,
    ) -> Result<(), Fault> {
        Dealer { game: self, state, observer }.apply(chosen)
    }

    fn sample(&self, view: &View<'_>, rng: &mut Rng) -> State {
        view.sample(rng)
    }

    #[inline]
    fn points(&self, state: &State, seat: Seat) -> i32 {
        state.player(seat).health
    }

    #[inline]
    fn turns(&self, state: &State) -> u32 {
        state.turns
    }

    fn write_move(&self, _: &View<'_>, chosen: Move) -> String {
        chosen.words(self.cards())
    }

    fn seen_by(&self, event: &Event, seat: Seat) -> Option<Event> {
        Some(event.seen_by(seat))
    }

    fn narrate(&self, event: &Event) -> Narration {
        event.narrate(self.cards())
    }
}

impl Presentation for Duel {
    const ABOUT: &'static str = "A small deck-builder for two: buy from a row, attack to win";

    fn seat_name(&self, seat: Seat) -> Option<&str> {
        self.of_seat(seat).name.as_deref()
    }

    fn scene(&self, view: &View<'_>) -> Scene {
        scene::scene(view)
    }

    fn opening(settings: &Settings) -> Opening {
        scene::opening(settings)
    }
}

impl Measures for Duel {
    const COUNTERS: &'static [&'static str] = event::COUNTERS;
    const CURVES: &'static [&'static str] = event::CURVES;

    fn measure(&self, event: &Event, record: &mut dyn FnMut(Measure<'_>)) {
        event.measure(self.cards(), record);
    }
}
