//! From a `BOT` argument to all that a bot is made from. Nothing here knows a game's types.

mod bot_spec;
mod entry;
mod given;
mod lookup;
mod roster;

pub use bot_spec::BotSpec;
pub use entry::ReadFile;
pub use given::without;
pub use roster::Roster;
