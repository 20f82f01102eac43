//! People at a game: what a seat sees as a [`Scene`], and a table at which people and bots sit.

mod board;
mod offer;
mod opening;
mod presentation;
mod scene;
#[cfg(test)]
pub(crate) mod secrecy;
mod table;
#[cfg(test)]
mod tests;

pub use board::{Board, Building, Path, Piece, Point, Sign, Site, Tile, Token};
pub use offer::{Offer, Offers};
pub use opening::{Candidate, Choice, FirstPlayer, Opening, Pick};
pub use presentation::Presentation;
pub(crate) use presentation::scene_of_moves;
pub use scene::{Area, Counter, Face, Look, Pose, Scene, Side, Tint, Zone};
pub use table::{AnyTable, GameTable, Round, TableError};
