//! The shape of the stage, and the kinds of zone.

use super::{Slot, Zone};

impl Slot {
    /// The five slots, the center stage first.
    pub const ALL: [Slot; 5] =
        [Slot::Middle, Slot::Left, Slot::Right, Slot::BackLeft, Slot::BackRight];

    /// Whether it is on the center stage.
    #[inline]
    pub fn is_center(self) -> bool {
        SlotSet::CENTER.contains(self)
    }

    /// The opponent's slot that it faces.
    #[inline]
    pub fn facing(self) -> Option<Slot> {
        [Some(Slot::Middle), Some(Slot::Right), Some(Slot::Left), None, None][self as usize]
    }

    /// Its name in moves, such as `back-left`.
    pub fn name(self) -> &'static str {
        ["middle", "left", "right", "back-left", "back-right"][self as usize]
    }

    #[inline]
    pub(crate) fn in_front(self) -> SlotSet {
        SlotSet([0, 0, 0, 0b011, 0b101][self as usize])
    }

    #[inline]
    pub(crate) fn behind(self) -> SlotSet {
        SlotSet([0b11000, 0b01000, 0b10000, 0, 0][self as usize])
    }
}

/// Some of one player's slots.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct SlotSet(u8);

impl SlotSet {
    pub(crate) const CENTER: SlotSet = SlotSet(0b00111);
    pub(crate) const BACK: SlotSet = SlotSet(0b11000);

    #[inline]
    pub(crate) fn contains(self, slot: Slot) -> bool {
        self.0 >> slot as u8 & 1 == 1
    }

    #[inline]
    pub(crate) fn iter(self) -> impl Iterator<Item = Slot> {
        Slot::ALL.into_iter().filter(move |&slot| self.contains(slot))
    }
}

impl FromIterator<Slot> for SlotSet {
    #[inline]
    fn from_iter<I: IntoIterator<Item = Slot>>(slots: I) -> SlotSet {
        SlotSet(slots.into_iter().fold(0, |set, slot| set | 1 << slot as u8))
    }
}

/// Which of a player's slots can be exchanged.
#[derive(Clone, Copy, Debug)]
pub struct Swappable {
    pub(crate) filled: SlotSet,
    /// Those whose character cannot move.
    pub(crate) stuck: SlotSet,
}

impl Swappable {
    #[inline]
    pub(crate) fn when(self, holds: bool) -> Swappable {
        Swappable { filled: if holds { self.filled } else { SlotSet::default() }, ..self }
    }

    /// The slots must be in the order of [`Slot::ALL`].
    #[inline]
    pub fn allows(self, a: Slot, b: Slot) -> bool {
        let both = 1 << a as u8 | 1 << b as u8;
        (a as u8) < b as u8 && self.filled.0 & both != 0 && self.stuck.0 & both == 0
    }
}

impl Zone {
    /// Every zone. Those that keep an order come first.
    pub(crate) const ALL: [Zone; 11] = [
        Zone::Deck,
        Zone::Stock,
        Zone::Clock,
        Zone::Level,
        Zone::Resolution,
        Zone::Hand,
        Zone::WaitingRoom,
        Zone::Stage,
        Zone::ClimaxArea,
        Zone::Memory,
        Zone::Markers,
    ];

    pub(crate) const ORDERED: usize = 5;

    /// Whether its cards keep an order.
    #[inline]
    pub(crate) fn is_ordered(self) -> bool {
        (self as usize) < Zone::ORDERED
    }

    /// Whether cards go there face up, unless an effect says otherwise.
    #[inline]
    pub(crate) fn is_public(self) -> bool {
        !matches!(self, Zone::Deck | Zone::Stock | Zone::Hand | Zone::Markers)
    }

    /// Its name in words, such as `waiting room`.
    pub fn name(self) -> &'static str {
        match self {
            Zone::Deck => "deck",
            Zone::Stock => "stock",
            Zone::Clock => "clock",
            Zone::Level => "level",
            Zone::Resolution => "resolution zone",
            Zone::Hand => "hand",
            Zone::WaitingRoom => "waiting room",
            Zone::Stage => "stage",
            Zone::ClimaxArea => "climax area",
            Zone::Memory => "memory",
            Zone::Markers => "markers",
        }
    }
}

/// How a character lies in its slot.
#[derive(Clone, Copy, Debug, PartialEq, Eq, serde::Serialize)]
#[serde(rename_all = "lowercase")]
#[non_exhaustive]
pub enum Posture {
    /// Upright: it can attack.
    Standing,
    /// On its side.
    Rested,
    /// Upside down: it goes to the waiting room in the encore step.
    Reversed,
}
