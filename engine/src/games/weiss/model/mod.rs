//! Cards and their abilities as data, before they are compiled for a match-up.

mod ability;
mod card;
pub mod notation;
pub(super) mod parser;
mod words;

pub use ability::Ability;
pub(crate) use card::Doubt;
pub use card::{Card, KEYS, Side};
pub use words::{Amount, AttackType, Ban, CardType, Cards, Change, Color, Condition, Cost};
pub use words::{Duration, Icon, Kind, Label, Phase, Slot, Slots, Step, To, Trigger, Who};
pub use words::{Would, Zone};
