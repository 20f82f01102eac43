//! Plays a position on from one choice to the next, and says which moves are legal.

mod acquire;
mod counts;
pub(crate) mod dealer;
mod events;
mod legal;
mod picks;
mod resolve;
pub(crate) mod secrets;
pub(crate) mod turn;
