//! People at the table: one session, and two front ends that know no game's rules.

mod advice;
mod choices;
mod names;
mod party;
pub mod retelling;
mod saved;
mod saving;
mod session;
mod stored;
pub mod terminal;
pub mod web;

pub use party::Party;
pub use saved::Saved;
pub use saving::SaveFile;
pub use session::Session;
pub use stored::{Dealt, StoredGame};
