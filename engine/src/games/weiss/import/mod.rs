//! Real cards: the public card database, players' deck lists, and ability text in English.

mod catalogue;
mod code;
mod database;
mod decklist;
mod errata;
mod files;
pub(crate) mod findings;
pub(crate) mod pool;
mod record;
mod references;
mod reminder;
mod review;
mod spelling;
#[cfg(test)]
mod tests;
mod text;

pub(crate) use catalogue::Catalogue;
pub(crate) use files::{deck_list, describe, load};
pub(crate) use text::{STOP_MARK, compile};
