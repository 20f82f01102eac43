//! What deck-building games have in common: cards as bytes, a player's deck, a market row, and a
//! table of cards read from a rules file.

mod assay;
mod card;
mod catalogue;
mod counts;
mod deck;
mod draw;
mod holdings;
mod keywords;
pub(crate) mod library;
mod list;
mod market;
mod row;
#[cfg(test)]
pub(crate) mod scenario;
mod scene;
pub(crate) mod stall;
mod wide;
pub(crate) mod zones;

pub(crate) use card::MAX_OWNED;
pub use card::{ByCard, Card, CardSet, MAX_CARDS};
pub use catalogue::{Catalogue, Catalogued, Named, PriceList};
pub(crate) use catalogue::{check_card_name, lacking, no_room};
pub use counts::CardCounts;
pub use deck::{Deck, Drawn, Visibility};
pub(crate) use draw::Draw;
pub(crate) use holdings::{Holdings, PossessionsSnapshot};
pub use holdings::{Origin, Possessions};
pub use keywords::{EffectWords, Keyword};
pub(crate) use list::{read_counted, read_counted_up_to, read_deck, split_count};
pub use market::Market;
pub(crate) use market::{MarketSnapshot, Stock, Wares};
pub(crate) use scene::deck_choice;
pub(crate) use wide::{Census, WideCounts, WideTable};
pub use wide::{MAX_WIDE, WideSet};
