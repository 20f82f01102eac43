//! Weiss Schwarz's decisions and built-in bots.

mod course;
mod decisions;
mod hints;
mod pilot;
mod position;
mod vocabulary;
mod words;

use winrate_engine::weiss::{Move, Weiss};

use super::built_in::BuiltIn;
use crate::listing::Listing;

impl BuiltIn for Weiss {
    fn listing() -> Listing<Weiss> {
        Listing::new()
            .presented()
            .measured()
            .assayed()
            .with_positions()
            .with_strategies(hints::SEARCH, hints::TUNE)
            .learning()
            .with_files()
            .idling(&[Move::Pass])
    }
}
