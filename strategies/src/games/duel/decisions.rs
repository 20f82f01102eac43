//! The lists of a strategy for the duel.

use crate::language::{CARD, decisions};

decisions! {
    BUY "buy" CARD, "a card to buy, asked until no rule applies";
    SCRAP "scrap" CARD, "a card to scrap from the discard pile or the hand, for a custom card with `scrap`";
}
