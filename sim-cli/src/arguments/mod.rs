//! The arguments that commands share, and what they are turned into.

mod count;
mod delivery;
mod groups;
mod launch;
mod lineup;
mod namesakes;
mod which_game;

pub use count::parse_count;
pub use delivery::{Delivery, Order};
pub use groups::{Destination, Format, Pace, Presentation, Trust, random_seed};
pub use launch::{Launch, Spread};
pub use lineup::{Lineup, SetupOptions, Typed};
pub use which_game::{Found, WhichGame};
