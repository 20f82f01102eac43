//! Players, and how they enter a tournament.

use std::sync::Arc;

use super::sitting::Kin;
use crate::{BotFault, Game, Outcome, Rng, Seat};

/// Picks moves from what its seat may know.
///
/// A run makes one for each thread and seat. Results repeat only if the bot takes its chances from
/// the `rng` that it is given, and keeps nothing that sways its next game.
pub trait Bot<G: Game> {
    /// The move to make. An illegal one forfeits the game.
    ///
    /// # Errors
    /// A [`BotFault`] forfeits the game, or stops the run.
    fn choose(&mut self, game: &G, view: &G::View<'_>, rng: &mut Rng) -> Result<G::Move, BotFault>;

    /// Its own idea of its chance to win, from 0 to 1, at a decision where it has one. A search
    /// may take that for the end of a rollout.
    fn win_chance(&mut self, _game: &G, _view: &G::View<'_>) -> Option<f64> {
        None
    }

    /// Does ahead whatever is slow about its first game, such as starting a process.
    fn warm_up(&mut self) {}

    /// Called before each game.
    fn begin(&mut self, _game: &G, _seat: Seat) {}

    /// Called after each game, with the last view of it.
    fn end(&mut self, _game: &G, _view: &G::View<'_>, _outcome: Outcome) {}

    /// Only built-in bots have any.
    #[doc(hidden)]
    fn kin(&self) -> Option<&dyn Kin<G>> {
        None
    }
}

/// A competitor: a name, a way to make its bots, and what it brings to the table.
pub struct Entrant<G: Game> {
    name: String,
    entry: G::Entry,
    pub(crate) amendment: Option<Amendment<G>>,
    factory: Arc<dyn Fn() -> Box<dyn Bot<G>> + Send + Sync>,
    pub(crate) is_program: bool,
}

impl<G: Game> Entrant<G> {
    /// An entrant whose bots come from `factory`.
    pub fn new<B: Bot<G> + 'static>(
        name: impl Into<String>,
        factory: impl Fn() -> B + Send + Sync + 'static,
    ) -> Entrant<G> {
        let factory = Arc::new(move || Box::new(factory()) as Box<dyn Bot<G>>);
        Entrant {
            name: name.into(),
            entry: G::Entry::default(),
            amendment: None,
            factory,
            is_program: false,
        }
    }

    /// Sets what it brings to the table.
    pub fn bringing(self, entry: G::Entry) -> Entrant<G> {
        Entrant { entry, ..self }
    }

    /// Marks its bots as programs, which may remember a deal and may be gone by a replay. None is
    /// shown a deal twice, and the moves of a few of their games are kept.
    pub fn program(self) -> Entrant<G> {
        Entrant { is_program: true, ..self }
    }

    /// Gives it another name.
    pub fn named(self, name: impl Into<String>) -> Entrant<G> {
        Entrant { name: name.into(), ..self }
    }

    /// Its name.
    pub fn name(&self) -> &str {
        &self.name
    }

    /// What it brings to the table.
    pub fn entry(&self) -> &G::Entry {
        &self.entry
    }

    /// Makes one of its bots.
    pub fn bot(&self) -> Box<dyn Bot<G>> {
        (self.factory)()
    }
}

impl<G: Game> Clone for Entrant<G> {
    fn clone(&self) -> Entrant<G> {
        let Entrant { name, entry, amendment, factory, .. } = self;
        let (entry, amendment) = (entry.clone(), amendment.clone());
        Entrant { name: name.clone(), entry, amendment, factory: Arc::clone(factory), ..*self }
    }
}

/// Gives the settings of a match-up what a bot needs that its entry cannot say. It is told the
/// bot's place among the entries.
pub type Amendment<G> =
    Arc<dyn Fn(&<G as Game>::Settings, usize) -> <G as Game>::Settings + Send + Sync>;

/// For the built-in bots.
pub trait EntrantExt<G: Game> {
    /// Sets what it changes in the settings of its match-ups.
    fn amending(self, amendment: Option<Amendment<G>>) -> Entrant<G>;

    /// Has it bring all that another does.
    fn bringing_as(self, other: &Entrant<G>) -> Entrant<G>;
}

impl<G: Game> EntrantExt<G> for Entrant<G> {
    fn amending(self, amendment: Option<Amendment<G>>) -> Entrant<G> {
        Entrant { amendment, ..self }
    }

    fn bringing_as(self, other: &Entrant<G>) -> Entrant<G> {
        self.bringing(other.entry.clone()).amending(other.amendment.clone())
    }
}
