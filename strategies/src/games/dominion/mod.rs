//! Dominion's decisions and built-in bots.

mod course;
mod decisions;
mod dominionsim;
mod hints;
mod judgement;
mod known_options;
mod pilot;
mod position;
mod sketches;
mod vocabulary;
mod words;

use winrate_engine::dominion::{Dominion, Move};

use super::built_in::BuiltIn;
use crate::listing::Listing;

impl BuiltIn for Dominion {
    fn listing() -> Listing<Dominion> {
        Listing::new()
            .presented()
            .measured()
            .assayed()
            .with_positions()
            .with_strategies(hints::SEARCH, hints::TUNE)
            .idling(&[Move::Pass])
            .learning()
            // Each stronger bot would bring its own cards into every kingdom.
            .opposed_by("big-money")
    }
}
