//! What deck-building games have in common: cards as bytes, a player's deck, and a table of cards
//! read from a rules file.

mod card;
mod catalogue;
mod counts;
mod deck;
mod keywords;

pub use card::{ByCard, Card, CardSet, MAX_CARDS};
pub use catalogue::{CardDefinition, Catalogue, PriceList};
pub use counts::CardCounts;
pub use deck::{Deck, Drawn, Visibility};
pub use keywords::{EffectWords, Keyword};
