//! Game rules that never allocate, a parallel tournament runner, and its statistics.
//!
//! A [`Game`] is one state machine, and a [`Bot`] picks its moves from what one seat may know. A
//! [`Setup`] becomes checked [`Rules`], under which a [`Tournament`] plays every match-up of its
//! [`Entrant`]s and gives [`Results`]. The same seed gives the same results on any number of
//! threads.
//!
//! ```
//! use winrate_engine::duel::{Duel, Move, View};
//! use winrate_engine::{Bot, BotFault, Entrant, Game, Moves, Rng, Setup, Tournament};
//!
//! /// Buys at random while it can, or else never.
//! struct Shopper(bool);
//!
//! impl Bot<Duel> for Shopper {
//!     fn choose(&mut self, game: &Duel, view: &View, rng: &mut Rng) -> Result<Move, BotFault> {
//!         let mut moves = Moves::new();
//!         game.moves(view, &mut moves);
//!         let buys: Vec<&Move> = moves.iter().filter(|it| matches!(it, Move::Buy(_))).collect();
//!         let will_buy = self.0 && !buys.is_empty();
//!         Ok(if will_buy { *buys[rng.below(buys.len())] } else { Move::EndTurn })
//!     }
//! }
//!
//! let rules = Setup::default().set("max_turns=500").rules::<Duel>()?;
//! let entrants = vec![
//!     Entrant::new("miser", || Shopper(false)),
//!     Entrant::new("spender", || Shopper(true)),
//! ];
//! let results = Tournament::new(&rules, entrants)?.games(200).seed(1).run()?;
//! let best = &results.standings()[0];
//! assert_eq!(best.name, "spender");
//! assert!(best.score.interval().is_some_and(|interval| interval.low > 0.5));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
//!
//! A game of one's own implements [`Game`], is tested by [`conformance`], and may opt into
//! [`Presentation`], [`Measures`], [`Files`] and [`Positions`].
//!
//! The engine prints nothing and opens no file. Ready-made bots are in `winrate-strategies`.
//!
//! What these pages show stays in later releases. The hidden module `internal` may change in any.

mod analysis;
mod assay;
pub mod conformance;
mod core;
mod deckbuilding;
mod extras;
mod games;
mod input;
mod interactive;
#[doc(hidden)]
pub mod internal;
mod log;
mod runner;
pub mod scene;
mod sorting;
mod statistics;
mod wording;

pub use crate::core::bot::{Bot, Entrant};
pub use crate::core::bot_fault::BotFault;
pub use crate::core::description::Description;
pub use crate::core::files::Files;
pub use crate::core::game::{Asking, Fault, Game, Next, Observer};
pub use crate::core::measure::{Measure, Measures};
pub use crate::core::moves::Moves;
pub use crate::core::narration::Narration;
pub use crate::core::outcome::{Ending, Outcome};
pub use crate::core::positions::{PositionFile, Positions};
pub use crate::core::random::{Deal, Rng};
pub use crate::core::rules::Rules;
pub use crate::core::seat::{BySeat, Seat, Seating, Seats};
pub use crate::core::setup::Setup;
pub use crate::core::sheet::{Setting, Sheet};
pub use crate::deckbuilding::{Card, CardSet, Market, Origin, Possessions, WideSet};
#[doc(inline)]
pub use crate::games::{catan, dominion, duel, star_realms, weiss};
pub use crate::input::{Attachment, InputError, Key, Open, Opened, Place, Source, Table, Value};
pub use crate::runner::{RunError, Tournament};
pub use crate::scene::presentation::Presentation;
pub use crate::statistics::{Interval, Results, Score, Standing};
