//! Catan's decisions and built-in bots.

mod course;
mod decisions;
mod expansion;
mod hints;
mod pilot;
mod position;
mod value;
mod vocabulary;
mod words;

use winrate_engine::catan::{Catan, Move};

use super::built_in::BuiltIn;
use crate::listing::Listing;

impl BuiltIn for Catan {
    fn listing() -> Listing<Catan> {
        Listing::new()
            .presented()
            .measured()
            .assayed()
            .with_positions()
            .with_strategies(hints::SEARCH, hints::TUNE)
            .learning()
            .rust_bot(value::bot(), |rules, _| value::entrant(rules.settings()))
            .idling(&[Move::Roll, Move::EndTurn, Move::Decline])
            .opposed_by(value::NAME)
    }
}
