//! Real cards: the public card database, players' deck lists, and ability text in English.

mod catalogue;
mod code;
mod database;
mod decklist;
mod files;
mod record;
mod references;
mod reminder;
mod review;
mod spelling;
#[cfg(test)]
mod tests;
mod text;

pub(super) use catalogue::Catalogue;
pub(super) use files::{deck_list, describe, load};
pub(super) use text::{STOP_MARK, compile};
