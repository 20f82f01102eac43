//! What the built-in pilots learn of cards and moves beyond their view.

pub(crate) mod name;
pub(crate) mod prospect;
pub(crate) mod swaps;
