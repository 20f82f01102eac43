//! What one seat sees, in terms that any front end can draw without knowing the rules. A game's
//! [`Presentation`](crate::Presentation) makes it.
//!
//! All text may say `seat N`, for which a front end puts the player's name.

mod board;
mod layout;
mod offer;
mod opening;
pub(crate) mod presentation;
mod tint;

pub use board::{Board, Building, Path, Piece, Point, Sign, Site, Tile, Token};
pub use layout::{Area, Counter, Face, Look, Pose, Scene, Side, Zone};
pub use offer::{Offer, Offers};
pub use opening::{Candidate, Choice, FirstPlayer, Opening, Pick};
pub use tint::Tint;
