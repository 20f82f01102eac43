//! Dominion, the base set, by the rules of its second edition: that edition's 26 kingdom cards,
//! and the 6 found only in the first. The cards are data, in `rules.toml`.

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
mod view;

use std::ops::RangeInclusive;

pub use cards::Cards;
pub use event::Event;
pub use moves::{Decision, Move};
pub use settings::Settings;
pub use state::State;
pub use view::View;

use crate::deckbuilding::CardCounts;
use crate::input::names::listed;
use crate::scene::{Opening, Scene};
use crate::{
    Asking, CardSet, Deal, Fault, Game, InputError, Measure, Measures, Moves, Narration, Next,
    Observer, Presentation, Rng, Seat, Seating, Setting, Sheet,
};
use cards::effect::Destination;
use cards::kingdom::{KINGDOM_SIZE, Pool};
use rules::dealer::Dealer;
use state::Totals;

/// The rules of one match-up of Dominion. A bot's entry is the cards that it wants in the kingdom.
#[derive(Clone, Debug)]
pub struct Dominion {
    settings: Settings,
    asking: Asking,
    starting_totals: Totals,
    /// The piles that are in every deal.
    fixed_supply: CardCounts,
    /// How many more are picked for each deal, from the pool.
    random_piles: usize,
    kingdom_pool: Pool,
}

impl Dominion {
    /// The table of cards.
    #[inline]
    pub fn cards(&self) -> &Cards {
        self.settings.cards()
    }
}

impl Game for Dominion {
    const NAME: &'static str = "dominion";
    const PLAYERS: RangeInclusive<usize> = 1..=4;
    const ENDINGS: &'static [&'static str] = rules::turn::ENDINGS;
    const SETTINGS: &'static [Setting] = settings::SETTINGS;
    const DEFAULT_RULES: &'static str = include_str!("rules.toml");

    type Settings = Settings;
    type Entry = CardSet;
    type State = State;
    type Move = Move;
    type View<'a> = View<'a>;
    type Event = Event;

    fn settings(sheet: &Sheet) -> Result<Settings, InputError> {
        Settings::read(sheet)
    }

    fn new(settings: &Settings, entries: &[&CardSet], asking: Asking) -> Result<Self, InputError> {
        let cards = settings.cards();
        let fixed =
            settings.fixed_kingdom(entries.iter().flat_map(|wanted| wanted.iter()).collect());
        let random_piles = KINGDOM_SIZE.saturating_sub(fixed.len());
        settings.check_size(fixed, random_piles)?;

        let mut fixed_supply = CardCounts::default();
        (fixed | cards.basic)
            .iter()
            .for_each(|card| fixed_supply.set(card, cards.facts[card].pile));
        let mut starting_totals = Totals::default();
        cards.starting_deck.iter().for_each(|&card| starting_totals.add(card, cards));
        let kingdom_pool = Pool::new(cards.catalogue.all() - cards.basic - cards.custom);
        let settings = settings.clone();
        Ok(Dominion { settings, asking, starting_totals, fixed_supply, random_piles, kingdom_pool })
    }

    fn shortfall(settings: &Settings, wanted: &CardSet) -> Option<String> {
        let cards = settings.cards();
        let absent = *wanted - cards.basic - settings.fixed_kingdom(*wanted);
        let names = listed(cards.catalogue.names(absent.iter()), "and");
        (!absent.is_empty()).then(|| format!("wants {names}, which this kingdom lacks"))
    }

    fn warnings(&self) -> Vec<String> {
        let cards = self.cards();
        let kingdom = self.fixed_supply.kinds() - cards.basic;
        let unused = cards.custom - self.fixed_supply.kinds() - self.starting_totals.owned.kinds();
        let mut warnings = Vec::new();
        if kingdom.len() > KINGDOM_SIZE {
            warnings.push(format!(
                "a kingdom has {} cards instead of {KINGDOM_SIZE}, to hold all that are listed, custom \
                 or named by its bots; `--set kingdom=` with ten cards keeps to ten",
                kingdom.len()
            ));
        }
        if !unused.is_empty() {
            let names = listed(cards.catalogue.names(unused.iter()), "and");
            warnings
                .push(format!("the kingdom is given in full, and leaves out the custom {names}"));
        }
        warnings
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
        if state.outcome.is_some() { state.verdict() } else { Next::Decide(state.question.seat) }
    }

    #[inline]
    fn view<'a>(&'a self, state: &'a State, seat: Seat) -> View<'a> {
        View { game: self, state, seat }
    }

    #[inline]
    fn moves(&self, view: &View<'_>, moves: &mut Moves<Move>) {
        let Some(decision) = view.decision() else { return };
        moves.extend(view.options().iter().map(|card| decision.with(card)));
        moves.extend(view.may_pass().then_some(Move::Pass));
    }

    fn routine_move(&self, view: &View<'_>) -> Option<Move> {
        // A tournament asks for every Buy, even with nothing on offer.
        let decision = view.decision().filter(|&decision| decision != Decision::Buy)?;
        Some(view.state.forced_answer()?.map_or(Move::Pass, |card| decision.with(card)))
    }

    #[inline(always)]
    fn apply(
        &self,
        state: &mut State,
        chosen: Move,
        observer: &mut impl Observer<Self>,
    ) -> Result<(), Fault> {
        // A dealer for each arm lets the Buy phase's stay in registers.
        match (state.outcome, state.question.decision) {
            (None, Decision::Buy) => Dealer::new(self, state, observer).answer_buy(chosen),
            (None, Decision::Play) => Dealer::new(self, state, observer).answer_play(chosen),
            (None, _) => Dealer::new(self, state, observer).answer_a_card(chosen),
            (Some(_), _) => Err(Fault::Illegal),
        }
    }

    fn sample(&self, view: &View<'_>, rng: &mut Rng) -> State {
        view.sample(rng)
    }

    #[inline]
    fn points(&self, state: &State, seat: Seat) -> i32 {
        state.players[seat].totals.points(self.cards())
    }

    #[inline]
    fn turns(&self, state: &State) -> u32 {
        state.turns
    }

    fn write_move(&self, _: &View<'_>, chosen: Move) -> String {
        match chosen.card() {
            Some(card) => format!("{} {}", chosen.verb(), self.cards().name(card)),
            None => chosen.verb().to_owned(),
        }
    }

    fn seen_by(&self, event: &Event, seat: Seat) -> Option<Event> {
        Some(event.seen_by(seat))
    }

    fn narrate(&self, event: &Event) -> Narration {
        event.narrate(self.cards())
    }
}

impl Presentation for Dominion {
    const ABOUT: &'static str = "Dominion's base set: the 32 kingdom cards of both editions";

    fn scene(&self, view: &View<'_>) -> Scene {
        scene::scene(view)
    }

    fn opening(settings: &Settings) -> Opening {
        scene::opening(settings)
    }
}

impl Measures for Dominion {
    const COUNTERS: &'static [&'static str] = event::COUNTERS;
    const CURVES: &'static [&'static str] = event::CURVES;

    fn measure(&self, event: &Event, record: &mut dyn FnMut(Measure<'_>)) {
        event.measure(self.cards(), record);
    }
}
