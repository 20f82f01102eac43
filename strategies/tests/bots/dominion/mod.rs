//! Dominion's bots and strategy files.

mod agreement;
mod built_in;
mod defaults;
mod dominionsim;
mod expansions;
mod later_sets;
mod words;
