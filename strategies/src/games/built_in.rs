//! What the five games have in common.

use std::sync::Arc;

use winrate_engine::{Game, Rules};

use crate::listing::{Listing, Workshop};

/// One of the engine's five games.
pub trait BuiltIn: Game {
    /// All that it offers.
    fn listing() -> Listing<Self>;
}

pub(crate) fn workshop<G: BuiltIn>(rules: &Rules<G>) -> Workshop<G> {
    Workshop::new(Arc::new(G::listing()), rules.clone())
}
