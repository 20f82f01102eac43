//! Star Realms' decisions and built-in bots.

mod course;
mod decisions;
mod hints;
mod pilot;
mod position;
mod vocabulary;
mod words;

use winrate_engine::star_realms::{Move, StarRealms};

use super::built_in::BuiltIn;
use crate::listing::Listing;

impl BuiltIn for StarRealms {
    fn listing() -> Listing<StarRealms> {
        Listing::new()
            .presented()
            .measured()
            .assayed()
            .with_positions()
            .with_strategies(hints::SEARCH, hints::TUNE)
            .idling(&[Move::EndTurn, Move::Pass])
            .learning()
    }
}
