//! The ways to name cards apart from any one game.

/// The most cards in a library, custom ones included.
pub(crate) const MAX_LIBRARY: usize = 512;

/// A card's place in the library. Unlike a [`Card`](crate::Card), it is the same in every game
/// under one set of rules.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct Id(pub(super) u16);

impl Id {
    /// The card at this place.
    #[inline]
    pub fn at(index: usize) -> Id {
        Id(index as u16)
    }

    /// Its place.
    #[inline]
    pub fn index(self) -> usize {
        usize::from(self.0) % MAX_LIBRARY
    }
}

/// A printed type.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[allow(missing_docs)]
pub enum Type {
    Action,
    Treasure,
    Victory,
    Curse,
    Attack,
    Reaction,
    Duration,
    Knight,
    Event,
    Command,
    Looter,
    Ruins,
    Shelter,
    Prize,
    Reward,
    Reserve,
    Traveller,
    Castle,
    Gathering,
    Landmark,
}

pub(crate) const TYPES: [(&str, Type); 20] = [
    ("Action", Type::Action),
    ("Treasure", Type::Treasure),
    ("Victory", Type::Victory),
    ("Curse", Type::Curse),
    ("Attack", Type::Attack),
    ("Reaction", Type::Reaction),
    ("Duration", Type::Duration),
    ("Knight", Type::Knight),
    ("Event", Type::Event),
    ("Command", Type::Command),
    ("Looter", Type::Looter),
    ("Ruins", Type::Ruins),
    ("Shelter", Type::Shelter),
    ("Prize", Type::Prize),
    ("Reward", Type::Reward),
    ("Reserve", Type::Reserve),
    ("Traveller", Type::Traveller),
    ("Castle", Type::Castle),
    ("Gathering", Type::Gathering),
    ("Landmark", Type::Landmark),
];

/// No custom card may be named as one of the first so many types. It hides any other.
pub(super) const BASE_TYPES: usize = 6;

impl Type {
    pub(crate) fn name(self) -> &'static str {
        TYPES[self as usize].0
    }
}

/// The types of one card.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Types(u32);

impl Types {
    #[inline]
    pub(crate) fn has(self, kind: Type) -> bool {
        self.0 >> kind as u32 & 1 == 1
    }

    pub(crate) fn iter(self) -> impl Iterator<Item = Type> {
        TYPES.into_iter().map(|(_, kind)| kind).filter(move |&kind| self.has(kind))
    }
}

impl FromIterator<Type> for Types {
    fn from_iter<I: IntoIterator<Item = Type>>(types: I) -> Types {
        Types(types.into_iter().fold(0, |bits, kind| bits | 1 << kind as u32))
    }
}

/// What a name stands for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Kind {
    /// Every card.
    Any,
    /// The cards of a type.
    Type(Type),
    /// One card.
    Card(Id),
    /// The cards of a mixed pile, by its first.
    Pile(Id),
}
