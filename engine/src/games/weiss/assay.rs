//! Gifts and bans in Weiss Schwarz: a deck with blanks plays the deck as it is.

use std::sync::Arc;

use super::cards::deck::DECK_SIZE;
use super::{Card, Deck, Settings, State, View, Weiss};
use crate::core::assay::{Arm, Assayable, BLANK, Specimen, Supply};
use crate::input::names::same_name;

/// The least with which a character stays on the stage.
const BLANK_POWER: i32 = 500;

impl Assayable for Weiss {
    const SUPPLY: Supply = Supply::Brought;

    fn specimens(settings: &Settings, entry: &Option<Arc<Deck>>) -> Vec<Specimen> {
        let cards = entry.as_ref().unwrap_or(&settings.default_deck).cards().map(|it| it.0);
        let specimen = |(id, card): (usize, &Card)| Specimen {
            id,
            name: match cards.clone().filter(|it| same_name(&it.name, &card.name)).count() {
                1 => card.name.clone(),
                _ => format!("{} [{}]", card.name, card.code),
            },
            cost: u32::try_from(card.cost).ok(),
            can_be_given: true,
            is_for_sale: true,
            is_starter: false,
        };
        cards.clone().enumerate().map(specimen).collect()
    }

    fn blanked(settings: &Settings, entry: &Self::Entry, id: usize, arm: Arm) -> Self::Entry {
        let deck = entry.as_ref().unwrap_or(&settings.default_deck);
        let mut cards = deck.shared_cards().to_vec();
        let (card, copies) = &mut cards[id];
        let blanks = if arm == Arm::Gift { 1 } else { *copies };
        // Its code sorts it into the card's place, so that a deal shuffles both decks alike.
        let blank = Card {
            name: BLANK.to_owned(),
            color: card.color,
            power: BLANK_POWER,
            copies: DECK_SIZE,
            ..Card::blank(&format!("{} {BLANK}", card.code))
        };
        *copies -= blanks;
        cards.push((Arc::new(blank), blanks));
        let mut blanked = Deck::new(deck.name(), cards);
        blanked.ignores_unknown = deck.ignores_unknown;
        Some(Arc::new(blanked))
    }

    fn withholding(View(view): &View<'_>, _: usize) -> State {
        view.state.clone()
    }
}
