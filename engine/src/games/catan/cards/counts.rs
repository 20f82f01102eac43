//! Counts of five kinds of card in one word, so that paying or comparing a hand is one operation.

use std::fmt;
use std::iter::Sum;
use std::marker::PhantomData;
use std::ops::{Add, AddAssign, Mul, Sub, SubAssign};

use crate::Rng;

/// A 1 in each of the five bytes.
const ONES: u64 = 0x01_0101_0101;
/// The top bit of each byte. No count reaches it, so it can take a borrow.
const GUARDS: u64 = ONES << 7;

/// A type with five values.
pub trait Kind: Copy + fmt::Display + 'static {
    /// The values, in order.
    const ALL: [Self; 5];

    /// Its position in [`ALL`](Kind::ALL).
    fn position(self) -> usize;
}

/// A count below 128 for each of five kinds of card. The five sum to less than 256.
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Counts<K>(u64, PhantomData<K>);

impl<K: Kind> Counts<K> {
    /// None of any kind.
    pub const NONE: Self = Self::packed(0);

    const fn packed(bytes: u64) -> Self {
        Counts(bytes, PhantomData)
    }

    pub(crate) const fn new([a, b, c, d, e]: [u8; 5]) -> Self {
        Self::packed(u64::from_le_bytes([a, b, c, d, e, 0, 0, 0]))
    }

    /// `count` of one kind.
    #[inline]
    pub fn of(kind: K, count: u32) -> Self {
        Self::packed(u64::from(count) << (8 * kind.position()))
    }

    /// The count of one kind.
    #[inline]
    pub fn get(self, kind: K) -> u32 {
        u32::from((self.0 >> (8 * kind.position())) as u8)
    }

    /// The counts together.
    #[inline]
    pub fn total(self) -> u32 {
        u32::from((self.0.wrapping_mul(ONES) >> 32) as u8)
    }

    /// Whether every count is 0.
    #[inline]
    pub fn is_empty(self) -> bool {
        self.0 == 0
    }

    /// Whether it has at least `other`'s count of every kind.
    #[inline]
    pub fn covers(self, other: Self) -> bool {
        ((self.0 | GUARDS) - other.0) & GUARDS == GUARDS
    }

    /// What it has beyond `other`, kind by kind.
    #[inline]
    pub fn beyond(self, other: Self) -> Self {
        let difference = (self.0 | GUARDS) - other.0;
        let unborrowed = difference & GUARDS;
        Self::packed(difference & (unborrowed - (unborrowed >> 7)))
    }

    /// A 1 for each kind of which it has at least `other`'s count.
    #[inline]
    pub(crate) fn reaching(self, other: Self) -> Self {
        Self::packed((((self.0 | GUARDS) - other.0) & GUARDS) >> 7)
    }

    /// A 1 for each kind that it has.
    #[inline]
    pub fn one_of_each(self) -> Self {
        self.reaching(Self::packed(ONES))
    }

    /// The same, but with none of `kind`.
    #[inline]
    pub fn without(self, kind: K) -> Self {
        Self::packed(self.0 & !(0xff << (8 * kind.position())))
    }

    /// The same, but only the kinds that `other` has.
    #[inline]
    pub fn of_kinds(self, other: Self) -> Self {
        Self::packed(self.0 & (other.one_of_each().0 * 0xff))
    }

    /// The kinds that it has, in order.
    #[inline]
    pub fn kinds(self) -> impl Iterator<Item = K> + Clone {
        let mut left = self.one_of_each().0;
        std::iter::from_fn(move || {
            let kind = *K::ALL.get(left.trailing_zeros() as usize / 8)?;
            left &= left - 1;
            Some(kind)
        })
    }

    /// Its cards, one by one.
    pub fn iter(self) -> impl Iterator<Item = K> + Clone {
        self.kinds().flat_map(move |kind| std::iter::repeat_n(kind, self.get(kind) as usize))
    }

    /// Takes a card at random from counts that are not empty.
    #[inline]
    pub(crate) fn draw(&mut self, rng: &mut Rng) -> K {
        let running_totals = Self::packed(self.0.wrapping_mul(ONES) & (ONES * 0xff));
        let card = Self::packed(ONES * rng.below(self.total() as usize) as u64);
        let kind = K::ALL[card.reaching(running_totals).total() as usize];
        *self -= Self::of(kind, 1);
        kind
    }

    /// Takes `count` cards at random.
    pub(crate) fn deal(&mut self, count: u32, rng: &mut Rng) -> Self {
        (0..count).map(|_| Self::of(self.draw(rng), 1)).sum()
    }
}

/// How many whole lots some cards make, at rates of 2, 3 or 4. No kind may have more than 23.
#[inline]
pub fn lots<K: Kind>(cards: Counts<K>, rates: Counts<K>) -> u32 {
    let halves = cards.0 >> 1 & (0x7f * ONES);
    let thirds = (cards.0 * 11) >> 5 & (0x07 * ONES);
    let quarters = cards.0 >> 2 & (0x3f * ONES);
    let (at_three, at_four) = ((rates.0 & ONES) * 0xff, (rates.0 >> 2 & ONES) * 0xff);
    let lots = halves & !(at_three | at_four) | thirds & at_three | quarters & at_four;
    Counts::<K>::packed(lots).total()
}

impl<K: Kind> Default for Counts<K> {
    fn default() -> Self {
        Self::NONE
    }
}

impl<K: Kind> Add for Counts<K> {
    type Output = Self;

    #[inline]
    fn add(self, other: Self) -> Self {
        Self::packed(self.0 + other.0)
    }
}

/// For counts that [cover](Counts::covers) the others. Else see [`beyond`](Counts::beyond).
impl<K: Kind> Sub for Counts<K> {
    type Output = Self;

    #[inline]
    fn sub(self, other: Self) -> Self {
        debug_assert!(self.covers(other));
        Self::packed(self.0 - other.0)
    }
}

impl<K: Kind> Mul<u32> for Counts<K> {
    type Output = Self;

    #[inline]
    fn mul(self, times: u32) -> Self {
        Self::packed(self.0 * u64::from(times))
    }
}

impl<K: Kind> AddAssign for Counts<K> {
    #[inline]
    fn add_assign(&mut self, other: Self) {
        *self = *self + other;
    }
}

impl<K: Kind> SubAssign for Counts<K> {
    #[inline]
    fn sub_assign(&mut self, other: Self) {
        *self = *self - other;
    }
}

impl<K: Kind> Sum for Counts<K> {
    #[inline]
    fn sum<I: Iterator<Item = Self>>(all: I) -> Self {
        all.fold(Self::NONE, Add::add)
    }
}

/// As `2 grain and 3 ore`, or `nothing`.
impl<K: Kind> fmt::Display for Counts<K> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let each = self.kinds().map(|kind| format!("{} {kind}", self.get(kind)));
        let listed = crate::input::names::listed(each, "and");
        f.write_str(if listed.is_empty() { "nothing" } else { &listed })
    }
}

impl<K: Kind> fmt::Debug for Counts<K> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}

/// As a map from each of the five names to its count.
impl<K: Kind> serde::Serialize for Counts<K> {
    fn serialize<S: serde::Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_map(K::ALL.map(|kind| (kind.to_string(), self.get(kind))))
    }
}

#[cfg(test)]
mod tests {
    use crate::games::catan::Resources;

    #[test]
    fn lots_are_each_kind_s_cards_over_its_rate() {
        for (count, rate) in (0..=19).flat_map(|count| [2, 3, 4].map(|rate| (count, rate))) {
            let (cards, rates) = ([19, count, 19 - count, 5, count], [3, rate, 2, 4, rate]);
            let lots: u8 = cards.iter().zip(rates).map(|(cards, rate)| cards / rate).sum();
            assert_eq!(super::lots(Resources::new(cards), Resources::new(rates)), u32::from(lots));
        }
    }
}
