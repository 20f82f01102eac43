//! Dominion, by its current rules, with all the cards up to Empires, of both editions.
//! The cards are data, in `rules.toml` and `sets/`.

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

use std::ops::RangeInclusive;
use std::sync::Arc;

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
    Asking, BySeat, Card, CardSet, Deal, Fault, Game, InputError, Measure, Measures, Moves,
    Narration, Next, Observer, Presentation, Rng, Seat, Seating, Setting, Sheet,
};
use cards::CardsExt;
use cards::definition::Role;
use cards::kinds::Id;
use cards::traits::Trait;
use position::Position;
use rules::dealer::Dealer;
use settings::Inclusion;
use settings::kingdom::Kingdom;
use settings::listed::KINGDOM_SIZE;
use settings::start::Start;

/// The rules of one match-up of Dominion. A bot's entry is the cards of the settings' table that it
/// wants in the kingdom.
#[derive(Clone, Debug)]
pub struct Dominion {
    settings: Settings,
    asking: Asking,
    cards: Arc<Cards>,
    /// Whether those are the settings' own, and whether each deal adds its own to them.
    has_usual_cards: bool,
    deals_cards: bool,
    kingdom: Kingdom,
    /// The plain piles of every deal, and the other cards that each lays out.
    plain_supply: CardCounts,
    other_piles: Vec<Id>,
    /// By the bots' places in the match-up. The last serves the rest.
    /// Each is without Shelters and with them, as are the cards that all start with.
    starts: Vec<[Start; 2]>,
    starting: [CardSet; 2],
    openings: BySeat<Option<Vec<Card>>>,
    position: Option<Position>,
}

impl Dominion {
    /// The table of the cards that are in every deal, and mostly of all that can be in one.
    /// [`View::cards`] always has all those of its game.
    #[inline]
    pub fn cards(&self) -> &Cards {
        &self.cards
    }

    #[inline]
    fn start_of(&self, place: usize, has_shelters: bool) -> &Start {
        &self.starts[place.min(self.starts.len() - 1)][usize::from(has_shelters)]
    }

    #[inline(never)]
    fn apply_lively(
        &self,
        state: &mut State,
        chosen: Move,
        observer: &mut impl Observer<Self>,
    ) -> Result<(), Fault> {
        let mut dealer = Dealer::new(self, state, observer);
        match dealer.state.question.decision {
            _ if matches!(chosen, Move::Spend | Move::Repay) => dealer.answer_with_a_token(chosen),
            Decision::Buy => dealer.answer_lively_buy(chosen),
            Decision::Play => dealer.answer_play(chosen),
            Decision::Treasure => dealer.answer_treasure(chosen),
            _ => dealer.answer_a_card(chosen),
        }?;
        if state.board.pace.is_intricate { self.follow_up(state, observer) } else { Ok(()) }
    }

    /// Does what a dealer cannot: changes the table of cards, and hands a question to who steers.
    #[inline(never)]
    fn follow_up(
        &self,
        state: &mut State,
        observer: &mut impl Observer<Self>,
    ) -> Result<(), Fault> {
        while let State { board, cards: Some(cards) } = state
            && board.outcome.is_none()
            && board.lenders(cards) != board.lending
        {
            board.lending = board.lenders(cards);
            for card in (cards.with(Trait::Lends) & board.in_game).iter() {
                cards.switch_changes(cards.id(card), board.lending.contains(card));
            }
            if board.stack.is_empty() {
                Dealer::new(self, state, observer).go_on_lively()?;
            }
        }
        let board = &mut state.board;
        let is_own = board.question.seat == board.turn.seat && board.outcome.is_none();
        let possessor = board.ledger.possessor.filter(|_| is_own);
        board.steering = possessor.into_iter().collect();
        board.question.seat = possessor.unwrap_or(board.question.seat);
        Ok(())
    }

    fn match_up(
        settings: &Settings,
        entries: &[&CardSet],
        asking: Asking,
    ) -> Result<Dominion, InputError> {
        let (kingdom, library) = (settings.kingdom(entries), settings.library());
        let (cards, deals_cards) = kingdom.table(&settings.cards)?;
        let has_own_starts = settings.wishes.iter().any(|wish| wish.start.is_some());
        let own = settings.wishes.iter().filter(|_| has_own_starts).map(|wish| wish.start.as_ref());
        let sheltered = [kingdom.shelters == Inclusion::Yes, kingdom.shelters != Inclusion::No];
        let starts = Vec::from_iter(
            own.chain([None]).map(|own| sheltered.map(|it| Start::new(own, it, &cards))),
        );
        let largest = starts.iter().map(|[start, _]| start.totals.size as usize).max().unwrap_or(0);
        kingdom.check_copies(library, settings.players * largest)?;
        if has_own_starts
            && (settings.position.is_some()
                || Seat::all(settings.players).any(|it| settings.openings[it].is_some()))
        {
            return Err(InputError::new(
                "a bot with a `start` of its own cannot take an opening or a position",
            ));
        }
        let mut openings = BySeat::default();
        for seat in Seat::all(settings.players) {
            openings[seat] = settings.openings[seat]
                .map(|coins| starts[0][0].opening(coins, &cards))
                .transpose()?;
        }

        let is_plain = |&id: &Id| {
            matches!(library[id].role, Role::Kingdom | Role::Basic)
                && !library[id].traits.has(Trait::Mixed)
        };
        let (plain, other_piles): (Vec<Id>, Vec<Id>) =
            kingdom.certain.iter().partition(|id| is_plain(id));
        let mut plain_supply = CardCounts::default();
        plain
            .iter()
            .filter_map(|&id| cards.find(id))
            .for_each(|card| plain_supply.set(card, cards.facts[card].pile));
        let position = settings
            .position
            .as_ref()
            .map(|it| Position::read(it, &cards, &kingdom))
            .transpose()?;
        let named = position.as_ref().map_or(CardSet::NONE, |it| it.named);
        let dealt = |kind: usize| {
            starts.iter().fold(named, |all, start| all | start[kind].totals.owned.kinds())
        };
        Ok(Dominion {
            settings: settings.clone(),
            asking,
            has_usual_cards: Arc::ptr_eq(&cards, &settings.cards),
            deals_cards,
            starting: [0, 1].map(dealt),
            cards,
            kingdom,
            plain_supply,
            other_piles,
            starts,
            openings,
            position,
        })
    }
}

impl Game for Dominion {
    const NAME: &'static str = "dominion";
    const PLAYERS: RangeInclusive<usize> = 1..=4;
    const ENDINGS: &'static [&'static str] = rules::turn::ENDINGS;
    const SETTINGS: &'static [Setting] = settings::SETTINGS;
    const DEFAULT_RULES: &'static str = concat!(
        include_str!("rules.toml"),
        include_str!("sets/intrigue.toml"),
        include_str!("sets/seaside.toml"),
        include_str!("sets/prosperity.toml"),
        include_str!("sets/hinterlands.toml"),
        include_str!("sets/alchemy.toml"),
        include_str!("sets/cornucopia.toml"),
        include_str!("sets/dark-ages.toml"),
        include_str!("sets/guilds.toml"),
        include_str!("sets/promo.toml"),
        include_str!("sets/adventures.toml"),
        include_str!("sets/empires.toml"),
    );

    type Settings = Settings;
    type Entry = CardSet;
    type State = State;
    type Move = Move;
    type View<'a> = View<'a>;
    type Event = Event;

    fn settings(sheet: &Sheet) -> Result<Settings, InputError> {
        let settings = Settings::read(sheet)?;
        if let Some(position) = &settings.position {
            Position::read(position, settings.cards(), &settings.kingdom(&[]))?;
        }
        Ok(settings)
    }

    fn new(settings: &Settings, entries: &[&CardSet], asking: Asking) -> Result<Self, InputError> {
        Dominion::match_up(settings, entries, asking)
    }

    fn shortfall(settings: &Settings, wanted: &CardSet) -> Option<String> {
        let (library, kingdom) = (settings.library(), settings.kingdom(&[wanted]));
        let absent = settings.wanted(&[wanted]).into_iter().filter(|&id| !kingdom.always_has(id));
        let mut absent: Vec<Id> = absent
            .filter(|&id| !library[id].role.is_outside())
            .map(|id| library[id].head)
            .collect();
        absent.sort_unstable();
        absent.dedup();
        let names = listed(absent.iter().map(|&head| library.pile_name(head)), "and");
        (!absent.is_empty()).then(|| format!("wants {names}, which this kingdom lacks"))
    }

    fn warnings(&self) -> Vec<String> {
        let (library, piles) = (self.settings.library(), self.kingdom.piles.len());
        let is_used = |id| self.kingdom.always_has(id) || library[id].start > 0;
        let custom =
            library.ids().filter(|&id| library[id].set.is_none() && !library[id].role.is_outside());
        let unused: Vec<&str> =
            custom.filter(|&id| !is_used(id)).map(|id| library.names.of(id)).collect();
        let mut warnings = Vec::new();
        if piles > KINGDOM_SIZE {
            warnings.push(format!(
                "a kingdom has {piles} cards instead of {KINGDOM_SIZE}, to hold all that are listed, custom \
                 or named by its bots; `--set kingdom=` with ten cards keeps to ten"
            ));
        }
        if !unused.is_empty() {
            warnings.push(format!(
                "the kingdom is given in full, and leaves out the custom {}",
                listed(unused, "and")
            ));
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
        seating: Seating,
        observer: &mut impl Observer<Self>,
    ) {
        let drawn = self.draw_kingdom(state, deal);
        match &self.position {
            None => Dealer::new(self, state, observer).set_up(&drawn, deal, seating),
            Some(position) => Dealer::new(self, state, observer).lay_out(position, &drawn, deal),
        }
        if state.board.pace.is_intricate && self.follow_up(state, observer).is_err() {
            state.board.give_up(self.settings.players);
        }
    }

    #[inline]
    fn next(&self, State { board, .. }: &State) -> Next {
        if board.outcome.is_some() { board.verdict() } else { Next::Decide(board.question.seat) }
    }

    #[inline]
    fn view<'a>(&'a self, state: &'a State, seat: Seat) -> View<'a> {
        View {
            game: self,
            cards: state.cards.as_ref().unwrap_or(&self.cards),
            state: &state.board,
            seat: state.board.played_by(seat),
            viewer: seat,
        }
    }

    #[inline]
    fn moves(&self, view: &View<'_>, moves: &mut Moves<Move>) {
        let Some(decision) = view.decision() else { return };
        moves.extend(view.options().iter().map(|card| decision.with(card)));
        if decision == Decision::Treasure
            && !(view.options() & view.cards.with(Trait::Cash)).is_empty()
        {
            moves.push(Move::PlayAll);
        }
        if view.state.pace.is_intricate {
            moves.extend(view.state.may_spend().then_some(Move::Spend));
            moves.extend(view.state.may_repay().then_some(Move::Repay));
        }
        moves.extend(view.may_pass().then_some(Move::Pass));
    }

    fn routine_move(&self, view: &View<'_>) -> Option<Move> {
        // A tournament asks for every Buy of the Buy phase, even with nothing on offer.
        let decision =
            view.decision().filter(|&it| it != Decision::Buy || !view.state.stack.is_empty())?;
        if decision == Decision::Treasure && !view.options().is_empty() {
            return view.state.is_cash_routine(view.cards).then_some(Move::PlayAll);
        }
        Some(view.state.forced_answer()?.map_or(Move::Pass, |card| decision.with(card)))
    }

    #[inline(always)]
    fn apply(
        &self,
        state: &mut State,
        chosen: Move,
        observer: &mut impl Observer<Self>,
    ) -> Result<(), Fault> {
        match state.board.outcome {
            Some(_) => Err(Fault::Illegal),
            None if state.board.pace.is_lively => self.apply_lively(state, chosen, observer),
            None => Dealer::new(self, state, observer).answer_plainly(chosen),
        }
    }

    fn sample(&self, view: &View<'_>, rng: &mut Rng) -> State {
        let mut world = State {
            board: view.state.clone(),
            cards: self.deals_cards.then(|| view.cards.clone()),
        };
        view.sample(&mut world.board, rng);
        world
    }

    #[inline]
    fn points(&self, state: &State, seat: Seat) -> i32 {
        state.board.points(seat, self.settings.players, self.view(state, seat).cards)
    }

    #[inline]
    fn turns(&self, state: &State) -> u32 {
        state.board.turns
    }

    fn write_move(&self, view: &View<'_>, chosen: Move) -> String {
        match (chosen, chosen.card()) {
            (Move::Choose(number), _) => format!("choose {}", u32::from(number) + 1),
            (_, Some(card)) => format!("{} {}", chosen.verb(), view.cards.name(card)),
            (_, None) => chosen.verb().to_owned(),
        }
    }

    fn seen_by(&self, event: &Event, seat: Seat) -> Option<Event> {
        Some(event.seen_by(seat))
    }

    fn narrate(&self, event: &Event) -> Narration {
        event.narrate(self.settings.library())
    }
}

impl Presentation for Dominion {
    const ABOUT: &'static str = "Dominion, with every expansion up to Empires";

    fn scene(&self, view: &View<'_>) -> Scene {
        scene::scene(view)
    }

    fn opening(settings: &Settings) -> Opening {
        scene::opening::opening(settings)
    }
}

impl Measures for Dominion {
    const COUNTERS: &'static [&'static str] = event::COUNTERS;
    const CURVES: &'static [&'static str] = event::CURVES;

    fn measure(&self, event: &Event, record: &mut dyn FnMut(Measure<'_>)) {
        event.measure(self.settings.library(), record);
    }
}
