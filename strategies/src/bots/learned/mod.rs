//! The bot that plays by a small network, which `train` has taught.

mod course;
mod file;
pub mod mind;
pub mod network;
mod player;
pub mod row;
pub mod shape;

pub use course::{Course, Habits, Learnable, Phrase, Phrasebook, Ranking, Temper};
pub use file::{BotFile, Pedigree, is_learned};
pub use player::{Senses, entrant};

use super::rust_bot::RustBot;

/// What a spec calls the bot of any `bot.json`. It is not for users to type.
pub const NAME: &str = "learned";
/// The one that comes with a game.
pub const EXPERT: &str = "expert";

pub fn bot(course: &Course) -> RustBot {
    let about = "Has learnt the default rules by playing itself: see `winrate train`.";
    RustBot { revision: course.revision, is_default: false, ..RustBot::new(NAME, about) }
}
