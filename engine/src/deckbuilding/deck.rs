//! One player's hand, draw pile and discard pile.

use std::hint::select_unpredictable;
use std::ops::Range;

use super::{Card, CardSet};
use crate::Rng;
use crate::core::random::take_below;

/// Draws that share a random word. With piles of 100 the bias is below 2^-30.
const DRAWS_PER_WORD: usize = 5;

/// A deck of up to this many cards that does not wrap round is handled as a plain array, whose
/// positions start at 0. That saves about 15 instructions a turn.
const WINDOW: usize = 64;
/// A hand of up to this many cards is searched and discarded as one block of a fixed size.
const SMALL_HAND: usize = 16;
/// A 1 in each byte of such a block.
const ONES: u128 = u128::MAX / 0xff;
/// For each size of a small hand, the top bit of each of its bytes.
const HELD: [u128; SMALL_HAND + 1] = {
    let (mut masks, mut size) = ([0; SMALL_HAND + 1], 0);
    while size < SMALL_HAND {
        masks[size + 1] = masks[size] << u8::BITS | 0x80;
        size += 1;
    }
    masks
};
const MISSING: &str = "the rules take only cards that are there";

/// Who sees a card as it moves.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Visibility {
    /// Its owner alone.
    Private,
    /// Everyone.
    Public,
}

/// What happens in a draw.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Drawn {
    /// The discard pile became the draw pile.
    Shuffle,
    /// This card came off the draw pile.
    Card(Card),
}

/// A hand, a draw pile and a discard pile, which hold `N` cards at most. `N` is a power of two.
///
/// The three lie one after another in a ring, so a card is drawn by moving a boundary, and a
/// shuffle is one assignment. The draw pile is never put in order: each draw is one step of
/// Fisher-Yates, unless the card was placed on top.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Deck<const N: usize> {
    /// Where each part starts, and the last ends. They wrap round, and index modulo `N`.
    hand: u32,
    pile: u32,
    discards: u32,
    end: u32,
    /// How many cards lie on top of the draw pile in a fixed order.
    placed: u32,
    /// A bit for each of those, the top one lowest: whether everyone saw it.
    placed_openly: u64,
    shuffles: u32,
    rng: Rng,
    ring: [Card; N],
}

impl<const N: usize> Deck<N> {
    /// No cards.
    pub fn empty(rng: Rng) -> Deck<N> {
        const { assert!(N.is_power_of_two()) };
        let ring = [Card::default(); N];
        Deck {
            hand: 0,
            pile: 0,
            discards: 0,
            end: 0,
            placed: 0,
            placed_openly: 0,
            shuffles: 0,
            rng,
            ring,
        }
    }

    /// Starts afresh, with `cards` as a shuffled draw pile.
    #[inline]
    pub fn reset(&mut self, cards: &[Card], rng: Rng) {
        self.ring[..cards.len()].copy_from_slice(cards);
        (self.hand, self.pile) = (0, 0);
        (self.discards, self.end) = (cards.len() as u32, cards.len() as u32);
        (self.placed, self.placed_openly, self.shuffles) = (0, 0, 0);
        self.rng = rng;
    }

    /// Lays out a position. `pile` is in no order; `discards` end with the top card.
    pub fn arranged(
        hand: impl IntoIterator<Item = Card>,
        pile: impl IntoIterator<Item = Card>,
        discards: impl IntoIterator<Item = Card>,
        shuffles: u32,
        rng: Rng,
    ) -> Deck<N> {
        let mut deck = Deck { shuffles, ..Deck::empty(rng) };
        hand.into_iter().for_each(|card| deck.discard(card));
        deck.pile = deck.end;
        pile.into_iter().for_each(|card| deck.discard(card));
        deck.discards = deck.end;
        discards.into_iter().for_each(|card| deck.discard(card));
        deck
    }

    #[inline]
    fn at(&self, position: u32) -> Card {
        self.ring[position as usize % N]
    }

    #[inline]
    fn put(&mut self, position: u32, card: Card) {
        self.ring[position as usize % N] = card;
    }

    #[inline]
    fn between(
        &self,
        part: Range<u32>,
    ) -> impl DoubleEndedIterator<Item = Card> + ExactSizeIterator + Clone {
        (0..part.end.wrapping_sub(part.start)).map(move |n| self.at(part.start.wrapping_add(n)))
    }

    fn find(&self, part: Range<u32>, card: Card) -> u32 {
        let offset = self.between(part.clone()).rposition(|held| held == card);
        part.start.wrapping_add(offset.expect(MISSING) as u32)
    }

    /// The hand. The card drawn last comes last, until another leaves.
    #[inline]
    pub fn hand(&self) -> impl DoubleEndedIterator<Item = Card> + ExactSizeIterator + Clone {
        self.between(self.hand..self.pile)
    }

    /// Goes through the hand, as a plain array unless it wraps round.
    #[inline(always)]
    pub fn each_in_hand(&self, take: impl FnMut(Card)) {
        match self.ring[self.hand as usize % N..].get(..self.hand().len()) {
            Some(cards) => cards.iter().copied().for_each(take),
            None => self.hand().for_each(take),
        }
    }

    /// The kinds of card in the hand.
    #[inline]
    pub fn hand_kinds(&self) -> CardSet {
        self.hand().collect()
    }

    /// The draw pile: the cards placed on top, from the top, and then the rest in no order.
    #[inline]
    pub fn pile(&self) -> impl ExactSizeIterator<Item = Card> + Clone {
        self.between(self.pile..self.discards)
    }

    /// The cards placed on top of the draw pile, from the top, and who saw each.
    pub fn placed(
        &self,
    ) -> impl DoubleEndedIterator<Item = (Card, Visibility)> + ExactSizeIterator {
        self.between(self.pile..self.pile.wrapping_add(self.placed)).enumerate().map(
            |(depth, card)| {
                let is_open =
                    self.placed_openly.checked_shr(depth as u32).is_some_and(|bits| bits & 1 == 1);
                (card, if is_open { Visibility::Public } else { Visibility::Private })
            },
        )
    }

    /// The discard pile, from the bottom to the top.
    #[inline]
    pub fn discards(&self) -> impl DoubleEndedIterator<Item = Card> + ExactSizeIterator + Clone {
        self.between(self.discards..self.end)
    }

    /// How often the discard pile has been shuffled.
    #[inline]
    pub fn shuffles(&self) -> u32 {
        self.shuffles
    }

    /// The deck's own stream of luck.
    pub fn rng(&mut self) -> &mut Rng {
        &mut self.rng
    }

    /// Draws `count` cards to the hand, or as many as there are. The discard pile is shuffled only
    /// when a card is needed and the draw pile has none.
    #[inline(always)]
    pub fn draw(&mut self, count: usize, mut tell: impl FnMut(Drawn)) {
        if self.placed == 0 && count <= self.drawable().min(DRAWS_PER_WORD) && count > 0 {
            return self.draw_at_random(count, &mut tell);
        }
        let mut wanted = count;
        while self.placed > 0 && wanted > 0 {
            tell(Drawn::Card(self.at(self.pile)));
            self.pile = self.pile.wrapping_add(1);
            (self.placed, self.placed_openly) = (self.placed - 1, self.placed_openly >> 1);
            wanted -= 1;
        }
        while wanted > 0 {
            let batch = wanted.min(DRAWS_PER_WORD);
            self.draw_at_random(batch.min(self.drawable()), &mut tell);
            wanted -= batch;
        }
    }

    /// The cards in the draw pile and the discard pile together.
    #[inline]
    fn drawable(&self) -> usize {
        self.end.wrapping_sub(self.pile) as usize
    }

    /// Draws `count` cards, which must be there.
    #[inline(always)]
    fn draw_at_random(&mut self, count: usize, tell: &mut impl FnMut(Drawn)) {
        let (bits, first) = (self.rng.word(), self.pile);
        let sizes = (self.discards.wrapping_sub(first) as usize, self.drawable());
        let in_pile = match self.ring[first as usize % N..].first_chunk_mut::<WINDOW>() {
            Some(window) if sizes.1 <= WINDOW => fisher_yates(window, 0, sizes, count, bits, tell),
            _ => fisher_yates(&mut self.ring, first as usize % N, sizes, count, bits, tell),
        };
        self.shuffles += u32::from(in_pile != sizes.0);
        self.pile = first.wrapping_add(count as u32);
        self.discards = first.wrapping_add(in_pile as u32);
    }

    /// Takes the top card off the draw pile, to reveal it or look at it. `on_shuffle` is called if
    /// that takes a shuffle.
    pub fn take_top(&mut self, mut on_shuffle: impl FnMut()) -> Option<Card> {
        let mut taken = None;
        self.draw(1, |drawn| match drawn {
            Drawn::Shuffle => on_shuffle(),
            Drawn::Card(card) => taken = Some(card),
        });
        taken.inspect(|&card| self.take_from_hand(card))
    }

    /// Moves a card that is in the draw pile to the hand, as if luck had drawn it.
    pub fn draw_exactly(&mut self, card: Card) {
        debug_assert_eq!(self.placed, 0, "the cards on top would lose their order");
        self.put(self.find(self.pile..self.discards, card), self.at(self.pile));
        self.put(self.pile, card);
        self.pile = self.pile.wrapping_add(1);
    }

    /// Takes a card out of a draw pile that has none in a fixed place.
    pub fn take_from_pile(&mut self, card: Card) {
        self.draw_exactly(card);
        self.take_from_hand(card);
    }

    /// Takes a card that is in the hand.
    #[inline]
    pub fn take_from_hand(&mut self, card: Card) {
        self.take_a_copy(card);
    }

    /// The same, and gives whether it was the hand's last copy.
    #[inline(always)]
    pub fn take_a_copy(&mut self, card: Card) -> bool {
        let size = self.hand().len();
        let (found, is_last) = match self.ring[self.hand as usize % N..].first_chunk() {
            // Comparing all at once is quicker than guessing wrong where a search stops.
            Some::<&[Card; SMALL_HAND]>(window) if size <= SMALL_HAND => {
                let held = u128::from_le_bytes(window.map(|held| held.index() as u8));
                let unlike = held ^ u128::from_le_bytes([card.index() as u8; SMALL_HAND]);
                // The sum carries into the top bit of each byte that has any other.
                let copies = !(((unlike & (0x7f * ONES)) + 0x7f * ONES) | unlike) & HELD[size];
                let last = copies.checked_ilog2().expect(MISSING) / u8::BITS;
                (self.hand.wrapping_add(last), copies & (copies - 1) == 0)
            }
            _ => self.find_in_hand(card),
        };
        self.put(found, self.at(self.hand));
        self.hand = self.hand.wrapping_add(1);
        is_last
    }

    #[cold]
    fn find_in_hand(&self, card: Card) -> (u32, bool) {
        let copies = self.hand().filter(|&held| held == card).count();
        (self.find(self.hand..self.pile, card), copies == 1)
    }

    /// Takes the first card of the hand.
    #[inline]
    pub fn take_first_from_hand(&mut self) -> Option<Card> {
        let card = self.hand().next()?;
        self.hand = self.hand.wrapping_add(1);
        Some(card)
    }

    /// Takes the topmost copy of a card that is in the discard pile.
    pub fn take_from_discards(&mut self, card: Card) {
        let gap = self.find(self.discards..self.end, card);
        self.end = self.end.wrapping_sub(1);
        self.close_gap(gap..self.end);
    }

    /// Fills each of these positions from the one after it.
    fn close_gap(&mut self, Range { start: mut gap, end }: Range<u32>) {
        while gap != end {
            self.put(gap, self.at(gap.wrapping_add(1)));
            gap = gap.wrapping_add(1);
        }
    }

    /// Adds a card to the hand.
    #[inline]
    pub fn put_in_hand(&mut self, card: Card) {
        self.hand = self.hand.wrapping_sub(1);
        self.put(self.hand, card);
    }

    /// Adds a card to the top of the draw pile. The hand makes room, and keeps its order.
    pub fn put_on_top(&mut self, card: Card, visibility: Visibility) {
        (self.hand, self.pile) = (self.hand.wrapping_sub(1), self.pile.wrapping_sub(1));
        self.close_gap(self.hand..self.pile);
        self.put(self.pile, card);
        self.placed += 1;
        self.placed_openly = self.placed_openly << 1 | u64::from(visibility == Visibility::Public);
    }

    /// Adds a card to the discard pile.
    #[inline]
    pub fn discard(&mut self, card: Card) {
        debug_assert!((self.end.wrapping_sub(self.hand) as usize) < N, "the deck is full");
        self.put(self.end, card);
        self.end = self.end.wrapping_add(1);
    }

    /// Adds some copies of a card to the discard pile.
    #[inline(always)]
    pub fn discard_copies(&mut self, card: Card, copies: u32) {
        let has_room = self.end.wrapping_sub(self.hand) as usize + SMALL_HAND <= N;
        match self.ring[self.end as usize % N..].first_chunk_mut() {
            Some(window) if has_room && copies as usize <= SMALL_HAND => {
                *window = [card; SMALL_HAND];
                self.end = self.end.wrapping_add(copies);
            }
            _ => (0..copies).for_each(|_| self.discard(card)),
        }
    }

    /// Moves the whole hand to the discard pile.
    #[inline]
    pub fn discard_hand(&mut self) {
        let size = self.pile.wrapping_sub(self.hand);
        let held = self.end.wrapping_sub(self.hand) as usize;
        match self.ring[self.hand as usize % N..].first_chunk_mut::<{ WINDOW + SMALL_HAND }>() {
            // What is copied beyond the hand lands on places that hold no card.
            Some(window) if held <= WINDOW && size as usize <= SMALL_HAND => {
                window.copy_within(..SMALL_HAND, held);
            }
            _ => (0..size).for_each(|n| {
                self.put(self.end.wrapping_add(n), self.at(self.hand.wrapping_add(n)))
            }),
        }
        (self.hand, self.end) = (self.pile, self.end.wrapping_add(size));
    }

    /// Fixes the order of the draw pile as it lies, for a deck that starts unshuffled.
    #[inline]
    pub fn stack_pile(&mut self) {
        (self.placed, self.placed_openly) = (self.discards.wrapping_sub(self.pile), u64::MAX);
    }

    /// Shuffles the draw pile, with the cards that were placed on it.
    pub fn shuffle_pile(&mut self) {
        (self.placed, self.placed_openly) = (0, 0);
    }

    /// Shuffles the discard pile into a draw pile that has no card.
    pub fn shuffle_discards(&mut self) {
        debug_assert_eq!(self.pile, self.discards, "the draw pile would lose its place");
        (self.discards, self.shuffles) = (self.end, self.shuffles + 1);
    }

    /// Moves the whole draw pile to the discard pile, without a shuffle.
    pub fn discard_pile(&mut self) {
        self.discards = self.pile;
        (self.placed, self.placed_openly) = (0, 0);
    }
}

/// Brings `count` random cards of a draw pile to its front, which is at `first`. The pile has
/// `in_pile` cards, and `in_all` once the discard pile is shuffled in. Gives the size that held last.
///
/// When a shuffle comes is a matter of luck, so it takes no branch.
#[inline(always)]
fn fisher_yates<const N: usize>(
    ring: &mut [Card; N],
    first: usize,
    (mut in_pile, in_all): (usize, usize),
    count: usize,
    mut bits: u64,
    tell: &mut impl FnMut(Drawn),
) -> usize {
    for drawn in 0..count {
        if drawn == in_pile {
            tell(Drawn::Shuffle);
        }
        in_pile = select_unpredictable(drawn == in_pile, in_all, in_pile);
        let top = first + drawn;
        let chosen = (top + take_below(&mut bits, in_pile - drawn)) % N;
        let card = ring[chosen];
        ring.swap(chosen, top % N);
        tell(Drawn::Card(card));
    }
    in_pile
}

#[cfg(test)]
mod tests {
    use super::*;
    use proptest::prelude::{ProptestConfig, prop, proptest};
    use proptest::test_runner::RngSeed;

    fn sorted(cards: impl Iterator<Item = Card>) -> Vec<Card> {
        let mut cards: Vec<Card> = cards.collect();
        cards.sort();
        cards
    }

    fn take(zone: &mut Vec<Card>, card: Card) {
        zone.remove(zone.iter().rposition(|&held| held == card).unwrap());
    }

    proptest! {
        #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(1), ..Default::default() })]

        #[test]
        fn a_ring_behaves_like_separate_piles(steps in prop::collection::vec(0..9usize, 0..200)) {
            check_against_separate_piles::<8>(8, &steps);
            check_against_separate_piles::<128>(70, &steps);
            check_against_separate_piles::<128>(20, &steps);
        }
    }

    fn check_against_separate_piles<const N: usize>(size: usize, steps: &[usize]) {
        let mut pile: Vec<Card> = (0..size).map(|n| Card::at(n % 6)).collect();
        let (mut hand, mut top, mut discards) = (vec![], vec![], vec![]);
        let mut deck = Deck::<N>::arranged([], pile.clone(), [], 0, Rng::new(1));
        for &step in steps {
            match (step, hand.first().copied(), discards.first().copied()) {
                (0, Some(card), _) => {
                    deck.take_from_hand(card);
                    deck.put_on_top(card, Visibility::Private);
                    top.push(hand.remove(0));
                }
                (1, _, Some(card)) => {
                    deck.take_from_discards(card);
                    deck.put_in_hand(card);
                    take(&mut discards, card);
                    hand.push(card);
                }
                (2, ..) => {
                    deck.discard_hand();
                    discards.append(&mut hand);
                }
                (3, ..) => {
                    deck.discard_pile();
                    discards.extend(top.drain(..).chain(pile.drain(..)));
                }
                (count, ..) => deck.draw(count - count.min(2), |drawn| match drawn {
                    Drawn::Shuffle => {
                        assert!(pile.is_empty() && top.is_empty());
                        pile.append(&mut discards);
                    }
                    Drawn::Card(card) => {
                        top.pop().map_or_else(|| take(&mut pile, card), |on| assert_eq!(on, card));
                        hand.push(card);
                    }
                }),
            }
            assert_eq!(sorted(deck.hand()), sorted(hand.iter().copied()));
            assert_eq!(sorted(deck.pile()), sorted(pile.iter().chain(&top).copied()));
            assert_eq!(sorted(deck.discards()), sorted(discards.iter().copied()));
        }
    }

    #[test]
    fn every_order_of_a_hand_is_equally_likely() {
        let cards: Vec<Card> = (0..4).map(Card::at).collect();
        let mut orders = std::collections::BTreeMap::<Vec<Card>, f64>::new();
        for seed in 0..48_000 {
            let mut deck = Deck::<8>::arranged([], [], cards.clone(), 0, Rng::new(seed));
            deck.draw(4, drop);
            *orders.entry(deck.hand().collect()).or_default() += 1.0;
        }
        let chi_square: f64 = orders.values().map(|n| (n - 2000.0) * (n - 2000.0) / 2000.0).sum();
        assert_eq!(orders.len(), 24);
        assert!(chi_square < 49.7, "{chi_square} is past the 99.9% point of 23 degrees of freedom");
    }
}
