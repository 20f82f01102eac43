//! Sets, heaps and tables for a game of up to 256 kinds of card. The first 64 share one word, so a
//! game with no more can keep to that.

use std::fmt;
use std::ops::{BitAnd, BitOr, Index, IndexMut, Sub};

use super::{Card, CardSet, Deck, MAX_CARDS, MAX_OWNED};

/// The most kinds of card in a game that has room for more than [`MAX_CARDS`].
pub const MAX_WIDE: usize = 256;
const WORDS: usize = MAX_WIDE / MAX_CARDS;

/// As a [`CardSet`], for a table of any size.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub struct WideSet([u64; WORDS]);

#[inline(always)]
fn bit_of(card: Card, is_set: bool) -> u64 {
    u64::from(is_set) << (card.index() % MAX_CARDS)
}

impl WideSet {
    /// No card.
    pub const NONE: WideSet = WideSet([0; WORDS]);
    pub(crate) const ALL: WideSet = WideSet([u64::MAX; WORDS]);

    /// The set of one card.
    #[inline]
    pub fn of(card: Card) -> WideSet {
        WideSet::from_iter([card])
    }

    /// Whether it holds `card`.
    #[inline(always)]
    pub fn contains(&self, card: Card) -> bool {
        if card.index() < MAX_CARDS {
            return self.narrow().contains(card);
        }
        std::hint::cold_path();
        self.0[card.index() / MAX_CARDS] & bit_of(card, true) != 0
    }

    /// A game of 64 cards or fewer always takes one branch, and so has a fixed address.
    #[inline(always)]
    fn change(&mut self, card: Card, to: impl FnOnce(u64) -> u64) {
        if card.index() < MAX_CARDS {
            self.0[0] = to(self.0[0]);
        } else {
            std::hint::cold_path();
            let word = &mut self.0[card.index() / MAX_CARDS];
            *word = to(*word);
        }
    }

    #[inline(always)]
    pub(crate) fn add_if(&mut self, card: Card, condition: bool) {
        self.change(card, |word| word | bit_of(card, condition));
    }

    #[inline(always)]
    pub(crate) fn remove_if(&mut self, card: Card, condition: bool) {
        self.change(card, |word| word & !bit_of(card, condition));
    }

    /// Whether it holds nothing.
    #[inline(always)]
    pub fn is_empty(self) -> bool {
        self.0[0] | self.0[1] | self.0[2] | self.0[3] == 0
    }

    /// How many kinds it holds.
    #[inline]
    pub fn len(self) -> usize {
        self.0.iter().map(|word| word.count_ones() as usize).sum()
    }

    /// Its first card in table order.
    #[inline]
    pub fn first(self) -> Option<Card> {
        self.iter().next()
    }

    /// Its card, if it has exactly one.
    #[inline]
    pub fn single(self) -> Option<Card> {
        let mut cards = self.iter();
        cards.next().filter(|_| cards.next().is_none())
    }

    /// Its cards, in table order.
    #[inline]
    pub fn iter(self) -> impl Iterator<Item = Card> + Clone {
        let (mut first, [mut bits, later @ ..]) = (0, self.0);
        let mut later = later;
        std::iter::from_fn(move || {
            while bits == 0 {
                if later[0] | later[1] | later[2] == 0 {
                    return None;
                }
                (first, bits, later) = (first + MAX_CARDS, later[0], [later[1], later[2], 0]);
            }
            let card = Card::at(first + bits.trailing_zeros() as usize);
            bits &= bits - 1;
            Some(card)
        })
    }

    /// Those of its cards that are among the table's first 64.
    #[inline(always)]
    pub fn narrow(&self) -> CardSet {
        CardSet::from_bits(self.0[0])
    }

    #[inline(always)]
    fn zip(self, WideSet(other): WideSet, join: impl Fn(u64, u64) -> u64) -> WideSet {
        let word = |at: usize| join(self.0[at], other[at]);
        WideSet([word(0), word(1), word(2), word(3)])
    }
}

impl fmt::Debug for WideSet {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_set().entries(self.iter()).finish()
    }
}

impl From<CardSet> for WideSet {
    #[inline(always)]
    fn from(cards: CardSet) -> WideSet {
        WideSet([cards.bits(), 0, 0, 0])
    }
}

impl FromIterator<Card> for WideSet {
    #[inline]
    fn from_iter<I: IntoIterator<Item = Card>>(cards: I) -> WideSet {
        let mut set = WideSet::NONE;
        cards.into_iter().for_each(|card| set.add_if(card, true));
        set
    }
}

impl BitOr for WideSet {
    type Output = WideSet;

    #[inline(always)]
    fn bitor(self, other: WideSet) -> WideSet {
        self.zip(other, |own, other| own | other)
    }
}

impl BitAnd for WideSet {
    type Output = WideSet;

    #[inline(always)]
    fn bitand(self, other: WideSet) -> WideSet {
        self.zip(other, |own, other| own & other)
    }
}

impl Sub for WideSet {
    type Output = WideSet;

    #[inline(always)]
    fn sub(self, other: WideSet) -> WideSet {
        self.zip(other, |own, other| own & !other)
    }
}

/// One value for each kind of card.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct WideTable<T>([T; MAX_WIDE]);

impl<T: Default> Default for WideTable<T> {
    #[inline]
    fn default() -> WideTable<T> {
        WideTable(std::array::from_fn(|_| T::default()))
    }
}

impl<T> Index<Card> for WideTable<T> {
    type Output = T;

    #[inline(always)]
    fn index(&self, card: Card) -> &T {
        &self.0[card.index()]
    }
}

impl<T> IndexMut<Card> for WideTable<T> {
    #[inline(always)]
    fn index_mut(&mut self, card: Card) -> &mut T {
        &mut self.0[card.index()]
    }
}

/// A heap of up to [`MAX_OWNED`] copies of each card. A byte is enough for that, since a 0 stands
/// for 256 where the card is among the `kinds`.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct WideCounts {
    kinds: WideSet,
    counts: WideTable<u8>,
}

impl Default for WideCounts {
    #[inline(always)]
    fn default() -> WideCounts {
        WideCounts { kinds: WideSet::NONE, counts: WideTable([0; MAX_WIDE]) }
    }
}

impl WideCounts {
    #[inline(always)]
    pub(crate) fn of(&self, card: Card) -> u32 {
        self.of_held(card) * u32::from(self.kinds.contains(card))
    }

    /// The copies of a card that is there.
    #[inline(always)]
    pub(crate) fn of_held(&self, card: Card) -> u32 {
        u32::from(self.counts[card].wrapping_sub(1)) + 1
    }

    #[inline]
    pub(crate) fn among(&self, set: WideSet) -> u32 {
        (self.kinds & set).iter().map(|card| self.of_held(card)).sum()
    }

    #[inline]
    pub(crate) fn total(&self) -> u32 {
        self.among(self.kinds)
    }

    #[inline(always)]
    pub(crate) fn kinds(&self) -> &WideSet {
        &self.kinds
    }

    #[inline(always)]
    pub(crate) fn add(&mut self, card: Card) {
        debug_assert!((self.of(card) as usize) < MAX_OWNED, "the heap is full");
        self.counts[card] = self.counts[card].wrapping_add(1);
        self.kinds.add_if(card, true);
    }

    /// Takes one copy, which must be there.
    #[inline(always)]
    pub(crate) fn remove(&mut self, card: Card) {
        debug_assert!(self.kinds.contains(card), "the rules take only cards that are there");
        self.counts[card] = self.counts[card].wrapping_sub(1);
        self.kinds.remove_if(card, self.counts[card] == 0);
    }

    #[inline(always)]
    pub(crate) fn remove_all(&mut self, card: Card) {
        self.counts[card] = 0;
        self.kinds.remove_if(card, true);
    }

    #[inline(always)]
    pub(crate) fn clear(&mut self) {
        if !self.kinds.is_empty() {
            *self = WideCounts::default();
        }
    }

    /// Becomes a count of a deck's hand, in a table of 64 or fewer.
    #[inline(always)]
    pub(crate) fn recount_narrow(&mut self, deck: &Deck<MAX_OWNED>) {
        let mut kinds = CardSet::NONE;
        self.counts.0[..MAX_CARDS].fill(0);
        deck.each_in_hand(|card| {
            self.counts[card] = self.counts[card].wrapping_add(1);
            kinds |= CardSet::of(card);
        });
        self.kinds.0[0] = kinds.bits();
    }

    /// Each copy, in table order.
    pub(crate) fn iter(&self) -> impl Iterator<Item = Card> {
        self.kinds.iter().flat_map(|card| std::iter::repeat_n(card, self.of_held(card) as usize))
    }

    /// As [`iter`](WideCounts::iter), for a heap that was counted just for this.
    pub(crate) fn into_copies(self) -> impl Iterator<Item = Card> {
        let kinds = self.kinds.iter();
        kinds.flat_map(move |card| std::iter::repeat_n(card, self.of_held(card) as usize))
    }
}

impl FromIterator<Card> for WideCounts {
    fn from_iter<I: IntoIterator<Item = Card>>(cards: I) -> WideCounts {
        let mut counts = WideCounts::default();
        cards.into_iter().for_each(|card| counts.add(card));
        counts
    }
}

/// A heap of more cards than one player could own, which is seldom asked what it holds.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Census(WideTable<u16>);

impl Census {
    #[inline]
    pub(crate) fn of(&self, card: Card) -> u32 {
        self.0[card].into()
    }

    pub(crate) fn among(&self, set: WideSet) -> u32 {
        set.iter().map(|card| self.of(card)).sum()
    }

    pub(crate) fn total(&self) -> u32 {
        self.among(WideSet::ALL)
    }

    #[inline]
    pub(crate) fn add(&mut self, card: Card) {
        self.0[card] += 1;
    }

    /// Takes one copy, if there is any.
    pub(crate) fn remove(&mut self, card: Card) {
        self.0[card] = self.0[card].saturating_sub(1);
    }

    /// Each copy, in table order.
    pub(crate) fn iter(&self) -> impl Iterator<Item = Card> {
        WideSet::ALL.iter().flat_map(|card| std::iter::repeat_n(card, self.0[card].into()))
    }
}

impl FromIterator<Card> for Census {
    fn from_iter<I: IntoIterator<Item = Card>>(cards: I) -> Census {
        let mut census = Census::default();
        cards.into_iter().for_each(|card| census.add(card));
        census
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_set_keeps_table_order_across_its_words() {
        let cards = [0, 63, 64, 200, 255].map(Card::at);
        let set = WideSet::from_iter(cards.into_iter().rev());
        assert_eq!(Vec::from_iter(set.iter()), cards);
        assert_eq!((set.len(), set.narrow().len(), set.single()), (5, 2, None));
        assert!(!set.contains(Card::at(128)));
        assert_eq!((set - WideSet::from_iter(cards[..4].to_vec())).single(), Some(cards[4]));
    }

    #[test]
    fn a_heap_holds_all_that_a_player_can_own() {
        let card = Card::at(130);
        let mut heap: WideCounts = std::iter::repeat_n(card, MAX_OWNED).collect();
        for left in (0..=MAX_OWNED as u32).rev() {
            assert_eq!((heap.of(card), heap.total()), (left, left));
            (0..left.min(1)).for_each(|_| heap.remove(card));
        }
        assert_eq!(heap, WideCounts::default());
    }
}
