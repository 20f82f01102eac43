//! What the strategies of the deck-builders share: their common words, and options that
//! are a card in one of two places.

mod words;

use winrate_engine::internal::{Catalogue, MAX_CARDS};
use winrate_engine::{Card, CardSet, InputError, Origin};

use crate::language::Options;

pub(crate) use words::with_deck_words;
pub use words::{DeckFact, DeckView, Size, Sizes, count};

/// The options of a decision in which a card counts twice, such as in two places.
#[inline]
pub fn paired(first: CardSet, second: CardSet) -> Options {
    Options::from(first) | Options::from(second).moved_up(MAX_CARDS)
}

/// Whether an option is of the second half of a [`paired`] set.
#[inline]
pub fn is_second(option: usize) -> bool {
    option >= MAX_CARDS
}

/// The options that a name stands for in both halves of a [`paired`] set.
pub fn paired_by_name(catalogue: &Catalogue, name: &str) -> Result<Options, InputError> {
    catalogue.cards(name).map(|cards| paired(cards, cards))
}

/// The card of an option, in either half.
#[inline]
pub fn card_of(option: usize) -> Card {
    Card::at(option % MAX_CARDS)
}

/// The cards that may be scrapped. Those of the discard pile come first, and so win ties.
#[inline]
pub fn scrap_options(kinds_in: impl Fn(Origin) -> CardSet) -> Options {
    paired(kinds_in(Origin::Discards), kinds_in(Origin::Hand))
}

/// Where one of the [`scrap_options`] lies.
#[inline]
pub fn origin_of(option: usize) -> Origin {
    if is_second(option) { Origin::Hand } else { Origin::Discards }
}
