//! One game, as the commands see it.

mod any_game;
mod any_listing;
mod builder;
mod school;
mod workshop;

pub use any_game::AnyGame;
pub use builder::Listing;
pub(crate) use workshop::Workshop;
