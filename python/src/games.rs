//! From what knows no game to code that is compiled for each of the five.

use std::sync::OnceLock;

use winrate_strategies::Registry;
use winrate_strategies::internal::Games;

/// The games. A registry stays in memory for good, so there is only this one.
pub fn games() -> &'static Games {
    static GAMES: OnceLock<Games> = OnceLock::new();
    GAMES.get_or_init(|| Registry::built_in().into())
}

/// Calls a generic function for each game, until it gives `Some`.
macro_rules! for_its_game {
    ($function:ident($($argument:expr),*)) => {
        $function::<winrate_engine::dominion::Dominion>($($argument),*)
            .or_else(|| $function::<winrate_engine::duel::Duel>($($argument),*))
            .or_else(|| $function::<winrate_engine::star_realms::StarRealms>($($argument),*))
            .or_else(|| $function::<winrate_engine::catan::Catan>($($argument),*))
            .or_else(|| $function::<winrate_engine::weiss::Weiss>($($argument),*))
            .expect("the registry has no other game")
    };
}

pub(crate) use for_its_game;
