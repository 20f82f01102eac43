//! Plays a position on from one choice to the next, and says which moves are legal.

pub(crate) mod abilities;
pub(crate) mod dealer;
pub(crate) mod resolve;
pub(crate) mod turn;
