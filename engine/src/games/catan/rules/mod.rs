//! Plays a position on from one choice to the next, and says which moves are legal.

pub(crate) mod building;
pub(crate) mod development;
pub(crate) mod legal;
pub(crate) mod longest_road;
pub(crate) mod production;
pub(crate) mod trade;
pub(crate) mod turn;
