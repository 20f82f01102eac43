//! The duel's decisions and built-in bots.

mod course;
mod decisions;
mod hints;
mod original;
mod pilot;
mod vocabulary;
mod words;

use winrate_engine::duel::{Duel, Move};

use super::built_in::BuiltIn;
use crate::listing::Listing;

impl BuiltIn for Duel {
    fn listing() -> Listing<Duel> {
        Listing::new()
            .presented()
            .measured()
            .assayed()
            .with_positions()
            .with_strategies(hints::SEARCH, hints::TUNE)
            .learning()
            .rust_bot(original::bot(), |_, _| Ok(original::entrant()))
            .idling(&[Move::EndTurn, Move::Pass])
    }
}
