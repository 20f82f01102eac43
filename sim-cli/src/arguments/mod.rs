//! The arguments that commands share, and what each group of them does.

mod count;
mod delivery;
mod errand;
mod launch;
mod lineup;
mod namesakes;
mod pace;
mod pilots;
mod presentation;
mod setup;
mod start;
mod trust;
mod web;
mod which_game;

pub use count::{parse_count, parse_margin, parse_rounds};
pub use delivery::Delivery;
pub use errand::Errand;
pub use launch::{GoalOptions, Launch, Spread};
pub use lineup::{Defaults, Lineup};
pub use pace::Pace;
pub use presentation::Presentation;
pub use setup::SetupOptions;
pub use start::Start;
pub use trust::TrustOption;
pub use web::WebOptions;
pub use which_game::{Found, WhichGame};
