//! Names, colours, traits and icons as numbers, so that effects can add them and the rules can
//! compare them.

use crate::games::weiss::cards::{Aspect, Card, Color, Icon, trait_key};

/// The low bits of a mark are its aspect, or this for a trait that is lost.
const LOST: i32 = 4;
const TAG: i32 = 7;

fn mark(aspect: Aspect, key: i32) -> i32 {
    key << 3 | aspect as i32
}

pub(crate) fn of_name(name: &str) -> i32 {
    mark(Aspect::Name, trait_key(name))
}

pub(crate) fn of_trait(name: &str) -> i32 {
    mark(Aspect::Trait, trait_key(name))
}

pub(crate) fn of_color(color: Color) -> i32 {
    mark(Aspect::Color, color as i32)
}

pub(crate) fn of_icon(icon: Icon) -> i32 {
    mark(Aspect::Icon, icon as i32)
}

/// The mark that takes a trait away.
pub(crate) fn loss_of(mark: i32) -> i32 {
    mark & !TAG | LOST
}

pub(crate) fn is_of(mark: i32, aspect: Aspect) -> bool {
    mark & TAG == aspect as i32
}

/// All that is printed on a card.
pub(crate) fn printed(card: &Card) -> Box<[i32]> {
    let traits = card.traits.iter().map(|name| of_trait(name));
    let icons = card.triggers.iter().map(|&icon| of_icon(icon));
    [of_name(&card.name), of_color(card.color)].into_iter().chain(traits).chain(icons).collect()
}
