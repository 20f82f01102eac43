//! What is in the box: resource cards, development cards, and the things that can be built.

use std::fmt;

use super::counts::{Counts, Kind};
use crate::input::names::same_name;

/// A count of each resource: a hand, a cost, or pips.
pub type Resources = Counts<Resource>;
/// A count of each development card.
pub type Developments = Counts<Development>;

pub(crate) const FULL_BANK: Resources = Resources::new([19; 5]);
pub(crate) const FULL_DECK: Developments = Developments::new([14, 2, 2, 2, 5]);

/// What a hex produces.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
#[non_exhaustive]
pub enum Resource {
    /// From forests. Also called wood.
    Lumber,
    /// From hills.
    Brick,
    /// From pastures. Also called sheep.
    Wool,
    /// From fields. Also called wheat.
    Grain,
    /// From mountains.
    Ore,
}

impl Resource {
    /// The five resources.
    pub const ALL: [Resource; 5] =
        [Resource::Lumber, Resource::Brick, Resource::Wool, Resource::Grain, Resource::Ore];

    /// Its name.
    pub fn name(self) -> &'static str {
        ["lumber", "brick", "wool", "grain", "ore"][self as usize]
    }

    /// The resource with this name, or with its everyday one, in any letter case.
    pub fn named(name: &str) -> Option<Resource> {
        let everyday = ["wood", "brick", "sheep", "wheat", "ore"];
        let is_meant =
            |&r: &Resource| same_name(r.name(), name) || same_name(everyday[r as usize], name);
        Resource::ALL.into_iter().find(is_meant)
    }
}

/// A development card.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Development {
    /// Moves the robber, and counts for Largest Army.
    Knight,
    /// Two free roads.
    RoadBuilding,
    /// Two cards from the bank.
    YearOfPlenty,
    /// All the opponents' cards of one resource.
    Monopoly,
    /// A hidden point. It is never played.
    VictoryPoint,
}

impl Development {
    /// The five kinds.
    pub const ALL: [Development; 5] = [
        Development::Knight,
        Development::RoadBuilding,
        Development::YearOfPlenty,
        Development::Monopoly,
        Development::VictoryPoint,
    ];

    /// Its name.
    pub fn name(self) -> &'static str {
        ["Knight", "Road Building", "Year of Plenty", "Monopoly", "Victory Point"][self as usize]
    }
}

/// Something that resources pay for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Build {
    /// A road.
    Road,
    /// A settlement.
    Settlement,
    /// A city, in the place of a settlement.
    City,
    /// A development card.
    Development,
}

impl Build {
    /// The four of them.
    pub const ALL: [Build; 4] = [Build::Road, Build::Settlement, Build::City, Build::Development];

    /// Its name.
    pub fn name(self) -> &'static str {
        ["road", "settlement", "city", "development card"][self as usize]
    }

    /// What it costs.
    #[inline]
    pub const fn cost(self) -> Resources {
        const COSTS: [Resources; 4] = [
            Resources::new([1, 1, 0, 0, 0]),
            Resources::new([1, 1, 1, 1, 0]),
            Resources::new([0, 0, 0, 2, 3]),
            Resources::new([0, 0, 1, 1, 1]),
        ];
        COSTS[self as usize]
    }
}

impl Kind for Resource {
    const ALL: [Resource; 5] = Resource::ALL;

    #[inline]
    fn position(self) -> usize {
        self as usize
    }
}

impl Kind for Development {
    const ALL: [Development; 5] = Development::ALL;

    #[inline]
    fn position(self) -> usize {
        self as usize
    }
}

impl fmt::Display for Resource {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.name())
    }
}

impl fmt::Display for Development {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.name())
    }
}
