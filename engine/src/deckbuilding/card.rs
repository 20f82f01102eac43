//! Cards as bytes, and sets of cards as bit masks.

use std::fmt;
use std::ops::{BitAnd, BitOr, BitOrAssign, Index, IndexMut, Sub};

/// The most kinds of card that a [`CardSet`] tells apart.
pub const MAX_CARDS: usize = 64;
/// The most cards that one player can come to own.
pub(crate) const MAX_OWNED: usize = 256;

/// A kind of card: its position in a game's table of cards.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Card(u8);

impl Card {
    /// The card at this position in the table.
    #[inline]
    pub const fn at(index: usize) -> Card {
        Card(index as u8)
    }

    /// Its position in the table.
    #[inline]
    pub fn index(self) -> usize {
        usize::from(self.0)
    }

    /// The same in a table of 64 cards or fewer. The remainder spares a bounds check.
    #[inline]
    fn bit(self) -> usize {
        self.index() % MAX_CARDS
    }
}

/// A set of kinds of card. It iterates in table order; `|`, `&` and `-` combine sets.
///
/// It is for the first 64 cards of a table. Only Star Realms can have more, and there a
/// [`WideSet`](super::WideSet) holds them all.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub struct CardSet(u64);

impl CardSet {
    /// No card.
    pub const NONE: CardSet = CardSet(0);
    pub(crate) const ALL: CardSet = CardSet(u64::MAX);

    /// The set of one card.
    #[inline]
    pub fn of(card: Card) -> CardSet {
        CardSet(1 << card.bit())
    }

    /// Whether it holds `card`.
    #[inline]
    pub fn contains(self, card: Card) -> bool {
        self.0 >> card.bit() & 1 == 1
    }

    /// The same for a card that a bot has named, whose number may lie past any table.
    #[inline]
    pub(crate) fn admits(self, card: Card) -> bool {
        card.index() < MAX_CARDS && self.contains(card)
    }

    /// Adds `card` if the `condition` holds, without a branch.
    #[inline]
    pub(crate) fn add_if(&mut self, card: Card, condition: bool) {
        self.0 |= u64::from(condition) << card.bit();
    }

    /// Whether it holds nothing.
    #[inline]
    pub fn is_empty(self) -> bool {
        self.0 == 0
    }

    /// How many kinds it holds.
    #[inline]
    pub fn len(self) -> usize {
        self.0.count_ones() as usize
    }

    /// Its first card in table order.
    #[inline]
    pub fn first(self) -> Option<Card> {
        (self.0 != 0).then(|| Card(self.0.trailing_zeros() as u8))
    }

    /// Its card, if it has exactly one.
    #[inline]
    pub fn single(self) -> Option<Card> {
        self.first().filter(|_| self.0 & self.0.wrapping_sub(1) == 0)
    }

    /// Its cards, in table order.
    #[inline]
    pub fn iter(mut self) -> impl Iterator<Item = Card> + Clone {
        std::iter::from_fn(move || {
            let card = self.first()?;
            self.0 &= self.0 - 1;
            Some(card)
        })
    }

    /// A bit for each card, by its position in the table.
    #[inline]
    pub const fn bits(self) -> u64 {
        self.0
    }

    /// The set with these [`bits`](CardSet::bits).
    #[inline]
    pub fn from_bits(bits: u64) -> CardSet {
        CardSet(bits)
    }
}

impl fmt::Debug for CardSet {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_set().entries(self.iter()).finish()
    }
}

impl FromIterator<Card> for CardSet {
    #[inline]
    fn from_iter<I: IntoIterator<Item = Card>>(cards: I) -> CardSet {
        cards.into_iter().fold(CardSet::NONE, |set, card| set | CardSet::of(card))
    }
}

impl BitOr for CardSet {
    type Output = CardSet;

    #[inline]
    fn bitor(self, other: CardSet) -> CardSet {
        CardSet(self.0 | other.0)
    }
}

impl BitOrAssign for CardSet {
    #[inline]
    fn bitor_assign(&mut self, other: CardSet) {
        self.0 |= other.0;
    }
}

impl BitAnd for CardSet {
    type Output = CardSet;

    #[inline]
    fn bitand(self, other: CardSet) -> CardSet {
        CardSet(self.0 & other.0)
    }
}

impl Sub for CardSet {
    type Output = CardSet;

    #[inline]
    fn sub(self, other: CardSet) -> CardSet {
        CardSet(self.0 & !other.0)
    }
}

/// One value for each kind of card.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct ByCard<T>([T; MAX_CARDS]);

impl<T: Default> Default for ByCard<T> {
    fn default() -> ByCard<T> {
        ByCard(std::array::from_fn(|_| T::default()))
    }
}

impl<T> Index<Card> for ByCard<T> {
    type Output = T;

    #[inline]
    fn index(&self, card: Card) -> &T {
        &self.0[card.bit()]
    }
}

impl<T> IndexMut<Card> for ByCard<T> {
    #[inline]
    fn index_mut(&mut self, card: Card) -> &mut T {
        &mut self.0[card.bit()]
    }
}
