//! Plays a position on from one choice to the next, and says which moves are legal.

mod acts;
pub(crate) mod dealer;
mod lively;
pub(crate) mod reckoning;
mod resolve;
mod selection;
pub(crate) mod set_up;
mod triggers;
pub(crate) mod turn;
