//! The shape of the stage, and the kinds of zone.

use std::ops::{BitAnd, Not};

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
        const FACING: &[Option<Slot>; 5] =
            &[Some(Slot::Middle), Some(Slot::Right), Some(Slot::Left), None, None];
        FACING[self as usize]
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
pub struct SlotSet(u8);

impl SlotSet {
    /// The whole stage.
    pub const ALL: SlotSet = SlotSet(0b11111);
    /// The center stage.
    pub const CENTER: SlotSet = SlotSet(0b00111);
    /// The back stage.
    pub const BACK: SlotSet = SlotSet(0b11000);

    /// A bit for each of [`Slot::ALL`].
    #[inline]
    pub fn bits(self) -> u8 {
        self.0 & SlotSet::ALL.0
    }

    /// Whether it holds `slot`.
    #[inline]
    pub fn contains(self, slot: Slot) -> bool {
        self.0 >> slot as u8 & 1 == 1
    }

    /// How many it holds.
    #[inline]
    pub fn count(self) -> u32 {
        // A portable build has no instruction that counts bits.
        const COUNTS: &[u8; 32] = &{
            let (mut counts, mut bits) = ([0; 32], 0_usize);
            while bits < counts.len() {
                counts[bits] = bits.count_ones() as u8;
                bits += 1;
            }
            counts
        };
        COUNTS[usize::from(self.bits())].into()
    }

    /// The opponent's slots that they face.
    #[inline]
    pub fn facing(self) -> SlotSet {
        SlotSet(self.0 & 0b001 | self.0 << 1 & 0b100 | self.0 >> 1 & 0b010)
    }

    /// Its slots, in the order of [`Slot::ALL`].
    #[inline]
    pub fn iter(self) -> impl Iterator<Item = Slot> {
        let mut left = self.0;
        std::iter::from_fn(move || {
            let slot = *Slot::ALL.get(left.trailing_zeros() as usize)?;
            left &= left - 1;
            Some(slot)
        })
    }

    /// The same, with or without a slot.
    #[inline]
    pub(crate) fn with(self, slot: Slot, is_in: bool) -> SlotSet {
        SlotSet(self.0 & !(1 << slot as u8) | u8::from(is_in) << slot as u8)
    }
}

impl BitAnd for SlotSet {
    type Output = SlotSet;

    #[inline]
    fn bitand(self, other: SlotSet) -> SlotSet {
        SlotSet(self.0 & other.0)
    }
}

impl Not for SlotSet {
    type Output = SlotSet;

    #[inline]
    fn not(self) -> SlotSet {
        SlotSet(self.0 ^ SlotSet::ALL.0)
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
    /// Those with a character.
    pub filled: SlotSet,
    /// Those whose character cannot move.
    pub stuck: SlotSet,
}

impl Swappable {
    #[inline]
    pub(crate) fn when(self, holds: bool) -> Swappable {
        Swappable { filled: if holds { self.filled } else { SlotSet::default() }, ..self }
    }

    /// The slots must be in the order of [`Slot::ALL`].
    #[inline]
    pub(crate) fn allows(self, a: Slot, b: Slot) -> bool {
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
