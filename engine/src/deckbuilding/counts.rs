//! A heap of cards in no order.

use super::{ByCard, Card, CardSet, MAX_CARDS};

/// How many there are of each kind of card.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct CardCounts {
    counts: ByCard<u16>,
    kinds: CardSet,
}

impl CardCounts {
    /// The copies of one card.
    #[inline]
    pub fn of(&self, card: Card) -> u32 {
        u32::from(self.counts[card])
    }

    /// The copies of all the cards in `set`.
    #[inline]
    pub fn among(&self, set: CardSet) -> u32 {
        (self.kinds & set).iter().map(|card| self.of(card)).sum()
    }

    /// The fewest copies of any card that it holds.
    #[inline]
    pub fn fewest(&self) -> u32 {
        // With 0 wrapped round to the top, this is a few vector instructions.
        let less_one = |card| self.counts[Card::at(card)].wrapping_add(i16::MAX as u16) as i16;
        (i32::from((0..MAX_CARDS).map(less_one).fold(i16::MAX, i16::min)) - i32::from(i16::MIN) + 1)
            as u32
            & 0xffff
    }

    /// All the copies.
    #[inline]
    pub fn total(&self) -> u32 {
        self.among(self.kinds)
    }

    /// The cards of which there is at least one.
    #[inline]
    pub fn kinds(&self) -> CardSet {
        self.kinds
    }

    /// Adds one copy.
    #[inline]
    pub fn add(&mut self, card: Card) {
        self.counts[card] += 1;
        self.kinds |= CardSet::of(card);
    }

    /// Sets the copies of one card.
    #[inline]
    pub fn set(&mut self, card: Card, copies: u16) {
        self.counts[card] = copies;
        let card = CardSet::of(card);
        self.kinds = if copies == 0 { self.kinds - card } else { self.kinds | card };
    }

    /// Takes one copy, which must be there.
    #[inline]
    pub fn remove(&mut self, card: Card) {
        self.set(card, self.counts[card] - 1);
    }

    /// Adds one copy or more.
    #[inline]
    pub(crate) fn add_copies(&mut self, card: Card, copies: u32) {
        self.counts[card] += copies as u16;
        self.kinds |= CardSet::of(card);
    }

    /// Takes all the copies.
    #[inline]
    pub fn clear(&mut self) {
        self.drain(|_, _| ());
    }

    /// Takes all the copies, and hands each card over in table order, with its copies.
    #[inline(always)]
    pub fn drain(&mut self, mut take: impl FnMut(Card, u32)) {
        for card in std::mem::take(&mut self.kinds).iter() {
            take(card, std::mem::take(&mut self.counts[card]).into());
        }
    }

    /// Each copy, in table order.
    pub fn iter(&self) -> impl Iterator<Item = Card> {
        self.kinds.iter().flat_map(|card| std::iter::repeat_n(card, self.counts[card].into()))
    }

    /// As [`iter`](CardCounts::iter), for a heap that was counted just for this.
    pub(crate) fn into_copies(self) -> impl Iterator<Item = Card> {
        self.kinds.iter().flat_map(move |card| std::iter::repeat_n(card, self.counts[card].into()))
    }
}

impl FromIterator<Card> for CardCounts {
    fn from_iter<I: IntoIterator<Item = Card>>(cards: I) -> CardCounts {
        let mut counts = CardCounts::default();
        cards.into_iter().for_each(|card| counts.add(card));
        counts
    }
}
