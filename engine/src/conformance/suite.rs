//! What a game tells the tests about itself.

use crate::extras::Extras;
use crate::{Asking, Game, Measures, Presentation, Setup};

const DEFAULT_GAMES: u64 = 10;
/// The fewest comparisons of each kind that a check makes for each of its games.
const LEAST_PER_GAME: usize = 5;

type Equality<T> = fn(&T, &T) -> bool;

/// The conformance tests of one game under one setup.
pub struct Suite<G: Game> {
    setup: Setup,
    entries: Vec<G::Entry>,
    pub(super) games: u64,
    pub(super) invariants: fn(&G, &G::State),
    pub(super) equality: Option<Equality<G::State>>,
    pub(super) has_secrets: bool,
    pub(super) has_scenes: bool,
    pub(super) revealing: &'static [&'static str],
    pub(super) terse: &'static [&'static str],
    pub(super) untold: &'static [&'static str],
    pub(super) extras: Extras<G>,
}

impl<G: Game> Suite<G> {
    /// Ten games under the default settings, with the default entry in every seat.
    pub fn new() -> Suite<G> {
        Suite {
            setup: Setup::default(),
            entries: Vec::new(),
            games: DEFAULT_GAMES,
            invariants: |_, _| {},
            equality: None,
            has_secrets: false,
            has_scenes: false,
            revealing: &[],
            terse: &[],
            untold: &[],
            extras: Extras::new(),
        }
    }

    /// Sets the settings to play under, at every number of players.
    pub fn setup(self, setup: Setup) -> Suite<G> {
        Suite { setup, ..self }
    }

    /// Sets the entries, which are repeated to fill the table.
    pub fn entries(self, entries: &[G::Entry]) -> Suite<G> {
        Suite { entries: entries.to_vec(), ..self }
    }

    /// Sets the random games for each number of players and each way of asking.
    pub fn games(self, games: u64) -> Suite<G> {
        Suite { games, ..self }
    }

    /// Sets a function that sees every position, sampled ones included. It should panic unless
    /// everything is conserved and every running total equals a recount.
    pub fn invariants(self, invariants: fn(&G, &G::State)) -> Suite<G> {
        Suite { invariants, ..self }
    }

    /// Compares states with `==`. Otherwise two count as equal if every seat sees the same in them,
    /// and the same happens in the next few moves.
    pub fn comparing_states(self) -> Suite<G>
    where
        G::State: PartialEq,
    {
        Suite { equality: Some(PartialEq::eq), ..self }
    }

    /// Says that the deal hides cards from some seats and shows them to others. A check then fails
    /// if its samples differed too seldom in such cards for a leak to show, or if a view
    /// gains what no narration told.
    pub fn with_secrets(self) -> Suite<G> {
        Suite { has_secrets: true, ..self }
    }

    /// Names the kinds of narration that may tell a seat more than its view keeps, such as a hand
    /// that is shown once.
    pub fn revealing(self, kinds: &'static [&'static str]) -> Suite<G> {
        Suite { revealing: kinds, ..self }
    }

    /// Names the kinds of narration after which a view may show more than was told, such as the
    /// cards of a hand that is discarded.
    pub fn terse(self, kinds: &'static [&'static str]) -> Suite<G> {
        Suite { terse: kinds, ..self }
    }

    /// Names the keys of a view's data that show what lies open, but that no narration tells.
    pub fn untold(self, keys: &'static [&'static str]) -> Suite<G> {
        Suite { untold: keys, ..self }
    }

    /// Checks the game's own scenes too. Each must have an area for every seat, an active seat, a
    /// prompt if it has moves, and a sentence for an ending by the rules.
    pub fn with_scenes(self) -> Suite<G>
    where
        G: Presentation,
    {
        Suite { has_scenes: true, extras: self.extras.presented(), ..self }
    }

    /// Checks too that the game measures only the counters and curves that it declares.
    pub fn with_measures(self) -> Suite<G>
    where
        G: Measures,
    {
        Suite { extras: self.extras.measured(), ..self }
    }

    pub(super) fn game(&self, players: usize, asking: Asking) -> G {
        let rules = self.setup.clone().players(players).rules::<G>();
        let rules = rules.expect("the game takes the suite's setup");
        let usual = [G::Entry::default()];
        let entries = if self.entries.is_empty() { &usual } else { &self.entries[..] };
        let entries: Vec<&G::Entry> = entries.iter().cycle().take(players).collect();
        G::new(rules.settings(), &entries, asking).expect("the game takes the suite's entries")
    }

    /// Fails a check that has compared too little to show anything.
    #[track_caller]
    pub(super) fn require_enough(&self, what: &str, compared: usize) {
        let least = LEAST_PER_GAME * (self.games as usize).max(1);
        assert!(compared >= least, "only {compared} {what} were compared, of at least {least}");
    }
}

impl<G: Game> Default for Suite<G> {
    fn default() -> Suite<G> {
        Suite::new()
    }
}

#[cfg(test)]
impl<G: Measures + Presentation> Suite<G>
where
    G::State: PartialEq,
{
    /// With every check that there is, as all the built-in games take it.
    pub(crate) fn strict(setup: Setup, games: u64) -> Suite<G> {
        let suite = Suite::new().setup(setup).games(games);
        suite.comparing_states().with_secrets().with_scenes().with_measures()
    }
}
