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

pub mod conformance;
mod core;
mod deckbuilding;
mod extras;
mod games;
mod input;
mod interactive;
#[doc(hidden)]
pub mod internal;
mod runner;
pub mod scene;
mod statistics;
mod wording;

pub use crate::core::bot::{Bot, BotFault, Entrant};
pub use crate::core::files::Files;
pub use crate::core::game::{Asking, Fault, Game, Next, Observer};
pub use crate::core::measure::{Measure, Measures};
pub use crate::core::moves::Moves;
pub use crate::core::narration::Narration;
pub use crate::core::outcome::{Ending, Outcome};
pub use crate::core::random::{Deal, Rng};
pub use crate::core::rules::{Rules, Setup};
pub use crate::core::seat::{BySeat, Seat, Seating, Seats};
pub use crate::core::sheet::{Setting, Sheet};
pub use crate::deckbuilding::{Card, CardSet, Market, Origin, Possessions};
#[doc(inline)]
pub use crate::games::{catan, dominion, duel, star_realms, weiss};
pub use crate::input::{Attachment, InputError, Open, Opened, Source, Value};
pub use crate::runner::{RunError, Tournament};
pub use crate::scene::presentation::Presentation;
pub use crate::statistics::{Interval, Results, Score, Standing};
