//! The cards: resources, development cards, and the small lots that moves name.

pub(crate) mod components;
pub(crate) mod counts;
pub(crate) mod offer;
