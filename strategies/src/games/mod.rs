//! Each game's words, decisions and built-in bots, a folder each.

mod catan;
mod dominion;
mod duel;
mod star_realms;
mod weiss;
