//! Weiss Schwarz, by its comprehensive rules since August 2022. A competitor is a deck and the bot
//! that pilots it. The built-in cards and decks are data, in `rules.toml`.

mod assay;
pub(crate) mod cards;
pub(crate) mod compile;
mod encode;
mod event;
pub(crate) mod hints;
pub(crate) mod import;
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

use std::sync::Arc;

pub use cards::deck::Deck;
pub use cards::piece::{Piece, Pieces};
pub use cards::stage::Posture;
pub use cards::{AttackType, Card, CardType, Color, Icon, Phase, Slot, Zone};
pub use moves::{Decision, Move, Spot};
pub use settings::Settings;
pub use state::State;
pub use view::View;

use crate::input::{Attachment, Open, Source};
use crate::scene::{Opening, Scene};
use crate::{
    Asking, Deal, Fault, Files, Game, InputError, Measure, Measures, Moves, Narration, Next,
    Observer, Presentation, Rng, Seat, Seating, Setting, Sheet,
};
use compile::table::CardTable;
pub use event::Event;
use event::{Gift, Told};
use hints::name::Name;
use position::Layout;
use rules::dealer::Dealer;
use state::{CLOCK_PER_LEVEL, LOSING_LEVEL, Status};
use view::sight::Sight;

/// The rules of one match-up of Weiss Schwarz. A bot's entry is its deck, or `None` for the one of
/// the setting `deck`.
#[derive(Clone, Debug)]
pub struct Weiss {
    table: Arc<CardTable>,
    decks: [Arc<Deck>; 2],
    asking: Asking,
    max_turns: u32,
    loops_are_draws: bool,
    /// Whether a position file can call both decks by their names.
    has_decks_of_the_rules: bool,
    /// The position that games start from. The decks then stay in their seats.
    layout: Option<Arc<Layout>>,
}

impl Weiss {
    /// What is printed on a card.
    ///
    /// # Panics
    /// If the piece is not of this match-up.
    #[inline]
    pub fn card(&self, piece: Piece) -> &Card {
        self.table.prints.card(piece)
    }
}

impl Game for Weiss {
    const NAME: &'static str = "weiss";
    const REVISION: u32 = 3;
    const DEFAULT_GAMES: u64 = 100_000;
    const ENDINGS: &'static [&'static str] = rules::dealer::ENDINGS;
    const SETTINGS: &'static [Setting] = settings::SETTINGS;
    const DEFAULT_RULES: &'static str = include_str!("rules.toml");

    type Settings = Settings;
    type Entry = Option<Arc<Deck>>;
    type State = State;
    type Move = Move;
    type View<'a> = View<'a>;
    type Event = Event;

    fn settings(sheet: &Sheet) -> Result<Settings, InputError> {
        Settings::read(sheet)
    }

    fn new(
        settings: &Settings,
        entries: &[&Self::Entry],
        asking: Asking,
    ) -> Result<Self, InputError> {
        let [first, second] = entries else {
            return Err(InputError::new("Weiss Schwarz is for 2 players"));
        };
        let deck = |seat, entry: &Self::Entry| {
            let own = || Arc::clone(entry.as_ref().unwrap_or(&settings.default_deck));
            Ok::<_, InputError>(settings.deck_in(seat)?.unwrap_or_else(own))
        };
        let decks = [deck(Seat::FIRST, first)?, deck(Seat::FIRST.next(2), second)?];
        decks.iter().try_for_each(|deck| deck.check())?;
        let table = Arc::new(CardTable::new([&decks[0], &decks[1]])?);
        let (max_turns, loops_are_draws) = (settings.max_turns, settings.loops_are_draws);
        let has_decks_of_the_rules = decks.iter().all(|deck| settings.decks().contains(deck));
        let layout = settings
            .position
            .as_ref()
            .map(|it| Layout::read(it, &table).map(Arc::new))
            .transpose()?;
        Ok(Weiss {
            table,
            decks,
            asking,
            max_turns,
            loops_are_draws,
            has_decks_of_the_rules,
            layout,
        })
    }

    fn warnings(&self) -> Vec<String> {
        let [first, second] = [0, 1].map(|seat| self.decks[seat].name());
        let seated =
            format!("seat 1 has the deck {first} and seat 2 {second}, whoever plays there");
        Vec::from_iter(self.layout.is_some().then_some(seated))
    }

    fn shortfall(settings: &Settings, entry: &Self::Entry) -> Option<String> {
        let mut cards = entry.as_ref().unwrap_or(&settings.default_deck).cards();
        let lacks_lua = !cfg!(feature = "lua") && cards.any(|(card, _)| card.script.is_some());
        lacks_lua.then(|| "has a card with a script, and this build has no Lua".to_owned())
    }

    fn caveats(settings: &Settings, entry: &Self::Entry) -> Vec<String> {
        entry.as_ref().unwrap_or(&settings.default_deck).caveats()
    }

    fn start(&self, deal: Deal, seating: Seating, observer: &mut impl Observer<Self>) -> State {
        let mut state = State::undealt(deal, seating);
        self.restart(&mut state, deal, seating, observer);
        state
    }

    fn restart(
        &self,
        state: &mut State,
        deal: Deal,
        seating: Seating,
        observer: &mut impl Observer<Self>,
    ) {
        let Some(layout) = &self.layout else {
            *state = State::undealt(deal, seating);
            return Dealer::new(self, state, observer).set_up();
        };
        *state = State::undealt(deal, Seating::default());
        layout.lay_out(state, &mut deal.shared(0));
        Dealer::new(self, state, observer).take_up();
    }

    #[inline]
    fn next(&self, state: &State) -> Next {
        match state.status {
            Status::Over(outcome) => Next::Over(outcome),
            _ => Next::Decide(state.seat(state.question.player)),
        }
    }

    #[inline]
    fn view<'a>(&'a self, state: &'a State, seat: Seat) -> View<'a> {
        View(Sight { game: self, state, me: state.player(seat) })
    }

    fn moves(&self, View(view): &View<'_>, moves: &mut Moves<Move>) {
        if view.question().is_some() {
            view.position().each_move(|legal| moves.push(legal));
        }
    }

    fn routine_move(&self, View(view): &View<'_>) -> Option<Move> {
        view.question().and_then(|_| view.position().routine_move())
    }

    #[inline]
    fn apply(
        &self,
        state: &mut State,
        chosen: Move,
        observer: &mut impl Observer<Self>,
    ) -> Result<(), Fault> {
        Dealer::new(self, state, observer).apply(chosen)
    }

    fn sample(&self, View(view): &View<'_>, rng: &mut Rng) -> State {
        view.state.sample(&self.table, view.me, rng)
    }

    /// The cards that have gone through the opponent's clock: 28 win.
    fn points(&self, state: &State, seat: Seat) -> i32 {
        state.damage_taken(state.player(seat).other()).min(CLOCK_PER_LEVEL * LOSING_LEVEL) as i32
    }

    #[inline]
    fn turns(&self, state: &State) -> u32 {
        state.turn.number
    }

    fn write_move(&self, View(view): &View<'_>, chosen: Move) -> String {
        view.write_move(chosen)
    }

    fn seen_by(&self, event: &Event, seat: Seat) -> Option<Event> {
        event.0.seen_by(seat).map(Event)
    }

    fn narrate(&self, event: &Event) -> Narration {
        event.0.narrate(&self.table)
    }
}

impl Presentation for Weiss {
    const ABOUT: &'static str = "Weiss Schwarz: four built-in decks, or real ones from their lists";

    fn scene(&self, view: &View<'_>) -> Scene {
        scene::scene(view)
    }

    fn opening(settings: &Settings) -> Opening {
        scene::opening(settings)
    }
}

impl Measures for Weiss {
    const COUNTERS: &'static [&'static str] = event::COUNTERS;
    const CURVES: &'static [&'static str] = event::CURVES;

    fn measure(&self, event: &Event, record: &mut dyn FnMut(Measure<'_>)) {
        event.0.measure(&self.table, record);
    }
}

impl Files for Weiss {
    const TITLE: &'static str = "Card database";

    fn load(
        sheet: &Sheet,
        decks: &[&Arc<Source>],
        open: Open<'_>,
    ) -> Result<Vec<Attachment>, InputError> {
        import::load(sheet, decks, open)
    }

    fn describe(sheet: &Sheet, open: Open<'_>) -> Result<Vec<(String, String)>, InputError> {
        import::describe(sheet, open)
    }
}
