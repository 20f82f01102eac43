//! Weiss Schwarz, by its comprehensive rules since August 2022.
#![allow(dead_code, unused_imports)]

mod deck;
mod findings;
mod model;
mod real;
mod settings;

pub use deck::Deck;
pub use model::{AttackType, Card, CardType, Color, Icon, Phase, Side, Slot, Zone};
pub use settings::Settings;
