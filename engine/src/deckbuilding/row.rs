//! A row of cards that closes up with no branch that is hard to predict.

use super::{Card, MAX_WIDE, WideSet};

/// The longest row.
pub(super) const MAX_ROW: usize = 16;
/// A 1 in each of eight places.
const EACH_PLACE: u64 = u64::MAX / 0xff;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Row {
    /// The oldest card first. The places beyond the row hold 0, and move up into it.
    places: [u8; 2 * MAX_ROW],
    len: usize,
    kinds: WideSet,
    copies: [u8; MAX_WIDE],
}

impl Row {
    pub(super) const EMPTY: Row =
        Row { places: [0; 2 * MAX_ROW], len: 0, kinds: WideSet::NONE, copies: [0; MAX_WIDE] };

    #[inline]
    pub(super) fn kinds(&self) -> &WideSet {
        &self.kinds
    }

    #[inline]
    pub(super) fn iter(&self) -> impl ExactSizeIterator<Item = Card> + Clone + use<> {
        let places = self.places;
        (0..self.len).map(move |place| Card::at(places[place % MAX_ROW].into()))
    }

    /// Adds a card at the end of a row that has room.
    #[inline(always)]
    pub(super) fn push(&mut self, card: Card) {
        self.places[self.len % MAX_ROW] = card.index() as u8;
        self.len += 1;
        self.kinds.add_if(card, true);
        self.copies[card.index()] += 1;
    }

    /// Takes the leftmost copy of a card that is there.
    #[inline(always)]
    pub(super) fn remove(&mut self, card: Card) {
        let place = self.find(card, 0).or_else(|| self.find(card, 1)).unwrap_or(0) % MAX_ROW;
        self.places.copy_within(place + 1..=place + MAX_ROW, place);
        self.len -= 1;
        self.copies[card.index()] -= 1;
        self.kinds.remove_if(card, self.copies[card.index()] == 0);
    }

    /// The first place of a card in one half of the row.
    #[inline(always)]
    fn find(&self, card: Card, half: usize) -> Option<usize> {
        let places = u64::from_le_bytes(self.places.as_chunks().0[half]);
        // The first place that is equal is the first whose top bit is set by a borrow.
        let differences = places ^ (card.index() as u64 * EACH_PLACE);
        let copies = differences.wrapping_sub(EACH_PLACE) & !differences & (0x80 * EACH_PLACE);
        (copies != 0).then(|| 8 * half + copies.trailing_zeros() as usize / 8)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::Rng;

    #[test]
    fn a_row_behaves_like_a_list() {
        let (mut row, mut list, mut rng) = (Row::EMPTY, Vec::new(), Rng::new(1));
        for _ in 0..5000 {
            if rng.below(MAX_ROW + 1) > list.len().max(4) - 4 && list.len() < MAX_ROW {
                list.push(Card::at([0, 1, 63, 127, 128, 255][rng.below(6)]));
                row.push(list[list.len() - 1]);
            } else if let Some(&card) = list.get(rng.below(list.len())) {
                list.remove(list.iter().position(|&other| other == card).unwrap());
                row.remove(card);
            }
            assert_eq!(Vec::from_iter(row.iter()), list);
            assert_eq!(*row.kinds(), list.iter().copied().collect());
        }
    }
}
