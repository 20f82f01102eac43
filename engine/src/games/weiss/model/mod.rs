//! Cards and their abilities as data, before they are compiled for a match-up.

mod ability;
mod basics;
mod card;
pub(super) mod english;
mod mentions;
pub mod notation;
pub(super) mod parser;
mod words;

pub use ability::Ability;
pub use basics::{AttackType, CardType, Color, Icon, Phase, Slot, Zone};
pub use card::{Card, KEYS, Side};
pub(crate) use card::{Doubt, Weight};
pub(crate) use mentions::{Mention, Role, has_words};
pub use words::{Amount, Ban, Cards, Change, Condition, Cost, Duration, Kind, Label, Slots};
pub use words::{Step, To, Trigger, Who, Would};
