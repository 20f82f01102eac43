//! What an assay needs of a game with a market row.

use super::{Card, Catalogue, Holdings, Wares, WideSet};
use crate::core::assay::Specimen;

impl Wares {
    /// The cards that can come up for sale, and the `starters`.
    pub(crate) fn specimens(
        &self,
        starters: WideSet,
        catalogue: &Catalogue,
        cost: impl Fn(Card) -> u32,
    ) -> Vec<Specimen> {
        let specimen = |card: Card| Specimen {
            id: card.index(),
            name: catalogue.name(card).to_owned(),
            cost: Some(cost(card)),
            can_be_given: true,
            is_for_sale: self.kinds().contains(card),
            is_starter: starters.contains(card),
        };
        (self.kinds() | starters).iter().map(specimen).collect()
    }
}

impl Holdings {
    /// A starting deck with one more card: at the bottom, if it is not shuffled.
    pub(crate) fn with_gift(&self, card: Card) -> Holdings {
        let mut more = Holdings::new(&Vec::from_iter(self.deck.pile().chain([card])));
        if self.deck.placed().len() > 0 {
            more.deck.stack_pile();
        }
        more
    }
}
