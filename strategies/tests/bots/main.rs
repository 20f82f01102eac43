//! The built-in bots and strategy files of every game. One test program, to keep builds short.

mod catan;
mod decks;
mod dominion;
mod duel;
mod exec;
mod fuzz;
mod golden;
mod ideas;
mod learned;
mod mcts;
mod star_realms;
mod strategy_files;
mod support;
mod weiss;
