//! Cards and their abilities as data, before they are compiled for a match-up.

mod ability;
mod basics;
mod card;
pub(crate) mod deck;
pub(crate) mod english;
pub(crate) mod gist;
pub(crate) mod glossary;
mod mentions;
pub mod notation;
pub(crate) mod parser;
pub(crate) mod piece;
pub(crate) mod stage;
mod words;

pub use ability::Ability;
pub use basics::{AttackType, CardType, Color, Icon, Phase, Slot, Zone};
pub use card::{Card, KEYS, Side};
pub(crate) use card::{Doubt, Weight};
pub(crate) use mentions::{Mention, Role, has_words, letters, trait_key};
pub use words::{
    Amount, Aspect, Ban, Cards, Change, Condition, Cost, Duration, Kind, Label, Means, Permit,
    Slots, Step, To, Trigger, Who, Would,
};
