//! What one seat sees, in terms that any front end can draw without knowing the rules. A game's
//! [`Presentation`](crate::Presentation) makes it.
//!
//! All text may say `seat N`, for which a front end puts the player's name.
//!
//! ```
//! use winrate_engine::Seat;
//! use winrate_engine::scene::{Area, Counter, Face, Look, Scene, Tint, Zone};
//!
//! let hand = Zone::new("Hand", Look::Cards, [Face::new("Ace").times(2)]).with_hidden(3);
//! let score = Counter::new("Score", 12, Tint::Green);
//! let mut scene = Scene::default();
//! scene.active = Some(Seat::FIRST);
//! scene.areas.push(Area::new(Seat::FIRST, vec![score], vec![hand]));
//! assert_eq!(scene.all_zones().map(Zone::size).sum::<u32>(), 5);
//! ```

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
