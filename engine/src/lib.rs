//! Game rules that never allocate, a parallel tournament runner, and its statistics.
//!
//! A [`Game`] is one state machine, and a [`Bot`] picks its moves from what one seat may know. A
//! [`Setup`] becomes checked [`Rules`], under which a [`Tournament`] plays every match-up of its
//! [`Entrant`]s and gives [`Results`]. The same seed gives the same results on any number of
//! threads.
//!
//! The engine prints nothing and opens no file. Ready-made bots are in `winrate-strategies`.

mod bot;
#[cfg(test)]
mod conformance;
mod deckbuilding;
mod game;
mod games;
mod input;
mod measure;
mod narration;
mod outcome;
mod play;
mod random;
mod rules;
mod runner;
mod seat;
mod statistics;

pub use bot::{Bot, BotFault, Entrant};
pub use deckbuilding::{Card, CardSet, Market, Origin, Possessions};
pub use game::{Asking, Fault, Game, Moves, Next, Observer};
#[doc(inline)]
pub use games::*;
pub use input::{InputError, Value};
pub use measure::Measure;
pub use narration::Narration;
pub use outcome::{Ending, Outcome};
pub use random::{Deal, Rng};
pub use rules::{Rules, Setting, Setup, Sheet};
pub use runner::{Results, RunError, Score, Standing, Tournament};
pub use seat::{BySeat, Seat, Seating, Seats};
pub use statistics::Interval;

/// What winrate's own crates need from each other. Nothing here is promised to stay.
#[doc(hidden)]
pub mod internal {
    /// People at a game.
    pub mod play {
        pub use crate::play::*;
    }
    pub use crate::deckbuilding::*;
    pub use crate::input::names::*;
    pub use crate::input::{
        Attachment, Key, MAX_FILE_BYTES, Open, Opened, Place, Source, Table, did_you_mean,
    };
    pub use crate::rules::COMMON_SETTINGS;
    pub use crate::runner::*;
    pub use crate::seat::MAX_PLAYERS;
    pub use crate::statistics::{
        Contrast, DEFAULT_MARGIN, FRESH_DEALS, Rating, Verdict, cycles, next_look, ratings,
    };
}
