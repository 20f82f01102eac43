//! Game rules that never allocate, a parallel tournament runner, and its statistics.
//!
//! A [`Game`] is one state machine, and a [`Bot`] picks its moves from what one seat may know. A
//! [`Setup`] becomes checked [`Rules`], under which a [`Tournament`] plays every match-up of its
//! [`Entrant`]s and gives [`Results`]. The same seed gives the same results on any number of
//! threads.
//!
//! The engine prints nothing and opens no file. Ready-made bots are in `winrate-strategies`.
//!
//! What these pages show stays in later releases. What they hide may change in any.

mod bot;
#[cfg(test)]
mod conformance;
mod deckbuilding;
mod extras;
mod files;
mod game;
mod games;
mod input;
#[doc(hidden)]
pub mod internal;
mod measure;
mod moves;
mod narration;
mod observer;
mod outcome;
mod play;
mod random;
mod rules;
mod runner;
mod seat;
mod statistics;
mod wording;

pub use bot::{Bot, BotFault, Entrant};
pub use deckbuilding::{Card, CardSet, Market, Origin, Possessions};
pub use files::Files;
pub use game::{Asking, Fault, Game, Next};
#[doc(inline)]
pub use games::{catan, dominion, duel, star_realms, weiss};
pub use input::{Attachment, InputError, Open, Opened, Source, Value};
pub use measure::{Measure, Measures};
pub use moves::Moves;
pub use narration::Narration;
pub use observer::Observer;
pub use outcome::{Ending, Outcome};
pub use play::Presentation;
pub use random::{Deal, Rng};
pub use rules::{Rules, Setting, Setup, Sheet};
pub use runner::{Results, RunError, Score, Standing, Tournament};
pub use seat::{BySeat, Seat, Seating, Seats};
pub use statistics::Interval;

/// What a [`Presentation`] shows, in terms that any front end can draw without knowing the rules.
pub mod scene {
    pub use crate::play::{
        Area, Board, Building, Candidate, Choice, Counter, Face, FirstPlayer, Look, Offer, Offers,
        Opening, Path, Pick, Piece, Point, Pose, Scene, Side, Sign, Site, Tile, Tint, Token, Zone,
    };
}
