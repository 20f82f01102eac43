//! Plays a position on from one choice to the next, and says which moves are legal.

pub(crate) mod dealer;
pub(crate) mod position;
pub(crate) mod script;
