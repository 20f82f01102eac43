//! Plays a position on from one choice to the next, and says which moves are legal.

mod acts;
mod buying;
pub(crate) mod dealer;
mod drawing;
mod lively;
pub(crate) mod reckoning;
mod resolve;
mod selection;
pub(crate) mod set_up;
mod tokens;
mod triggers;
pub(crate) mod turn;
