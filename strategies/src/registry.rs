//! The games that a command offers.

use std::sync::Arc;

use winrate_engine::catan::Catan;
use winrate_engine::dominion::Dominion;
use winrate_engine::duel::Duel;
use winrate_engine::internal::same_name;
use winrate_engine::star_realms::StarRealms;
use winrate_engine::weiss::Weiss;
use winrate_engine::{Game, InputError};

use crate::games::BuiltIn;
use crate::listing::{AnyGame, Listing};

/// The games that a command offers. By default there are none.
#[derive(Clone, Default)]
pub struct Registry(Games);

impl Registry {
    /// The five games of `winrate-engine`.
    pub fn built_in() -> Registry {
        Registry::default()
            .with(Dominion::listing())
            .with(Duel::listing())
            .with(StarRealms::listing())
            .with(Catan::listing())
            .with(Weiss::listing())
    }

    /// Adds a game, in the place of any that has its name. It stays in memory for good.
    pub fn with<G: Game>(mut self, listing: Listing<G>) -> Registry {
        let Games(games) = &mut self.0;
        games.retain(|game| !same_name(game.facts().name, G::NAME));
        games.push(Box::leak(Box::new(Arc::new(listing))));
        self
    }
}

/// The commands' side of a [`Registry`].
#[derive(Clone, Default)]
pub struct Games(Vec<&'static dyn AnyGame>);

impl From<Registry> for Games {
    fn from(registry: Registry) -> Games {
        registry.0
    }
}

impl Games {
    /// All of them.
    pub fn all(&self) -> &[&'static dyn AnyGame] {
        &self.0
    }

    /// The one with this name.
    pub fn find(&self, name: &str) -> Result<&'static dyn AnyGame, InputError> {
        let names: Vec<&str> = self.0.iter().map(|game| game.facts().name).collect();
        let place = names.iter().position(|known| same_name(known, name));
        place.map(|place| self.0[place]).ok_or_else(|| InputError::unknown("game", name, &names))
    }
}
