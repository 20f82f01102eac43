//! The duel's bots and strategy files.

mod agreement;
