//! Dominion's bots and strategy files.

mod agreement;
