//! The checked rules of a game, from which each match-up makes its own.

use std::sync::Arc;

use super::outset::{Known, Outset};
use crate::{Asking, Entrant, Game, InputError, Sheet};

/// The checked rules of a game, from [`Setup::rules`](crate::Setup::rules).
pub struct Rules<G: Game> {
    players: usize,
    max_turns: u32,
    settings: Arc<G::Settings>,
    /// The saved game that its games go on from.
    outset: Option<Arc<Outset<G>>>,
}

impl<G: Game> Clone for Rules<G> {
    fn clone(&self) -> Rules<G> {
        Rules { settings: Arc::clone(&self.settings), outset: self.outset.clone(), ..*self }
    }
}

impl<G: Game> Rules<G> {
    pub(super) fn of(sheet: &Sheet) -> Result<Rules<G>, InputError> {
        let settings = Arc::new(G::settings(sheet)?);
        Ok(Rules { players: sheet.players, max_turns: sheet.max_turns, settings, outset: None })
    }

    /// The number of players.
    pub fn players(&self) -> usize {
        self.players
    }

    /// The game's own settings.
    pub fn settings(&self) -> &G::Settings {
        &self.settings
    }

    /// The same, but its games go on from `outset`.
    pub(crate) fn going_on_from(&self, outset: Outset<G>) -> Rules<G> {
        Rules { outset: Some(Arc::new(outset)), ..self.clone() }
    }

    /// The position that its games go on from, unless they start as the game has them.
    pub(crate) fn known(&self) -> Option<Known<G>> {
        self.outset.as_deref().map(Outset::known)
    }

    /// What lies on the table of a match-up whose bots bring `entries`.
    pub(crate) fn entries<'a>(&'a self, entries: &[&'a G::Entry]) -> Vec<&'a G::Entry> {
        self.outset.as_ref().map_or_else(|| entries.to_vec(), |it| it.entries.iter().collect())
    }

    /// The same, with all that these bots need of the settings. A saved game has what it needs.
    pub(crate) fn amended_by(&self, entrants: &[&Entrant<G>]) -> Rules<G> {
        let mut rules = self.clone();
        for (place, entrant) in entrants.iter().enumerate().filter(|_| self.outset.is_none()) {
            if let Some(amend) = &entrant.amendment {
                rules.settings = Arc::new(amend(&rules.settings, place));
            }
        }
        rules
    }

    /// The moves after which a game is unfinished, though it is within its turns.
    pub(crate) fn max_moves(&self) -> u64 {
        1000 * u64::from(self.max_turns.max(100))
    }
}

/// For code that sets bots against each other.
pub trait RulesExt<G: Game> {
    /// The rules of a match-up, which has one entrant for each seat.
    fn game(&self, entrants: &[&Entrant<G>], asking: Asking) -> Result<G, InputError>;

    /// What an entrant needs that they rule out, in words that follow its name.
    fn shortfall(&self, entrant: &Entrant<G>) -> Option<String>;
}

impl<G: Game> RulesExt<G> for Rules<G> {
    fn game(&self, entrants: &[&Entrant<G>], asking: Asking) -> Result<G, InputError> {
        let entries: Vec<&G::Entry> = entrants.iter().map(|entrant| entrant.entry()).collect();
        G::new(&self.amended_by(entrants).settings, &self.entries(&entries), asking)
    }

    fn shortfall(&self, entrant: &Entrant<G>) -> Option<String> {
        G::shortfall(&self.amended_by(&[entrant]).settings, entrant.entry())
    }
}
