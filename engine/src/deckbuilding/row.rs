//! A row of cards that closes up with no branch that is hard to predict.

use super::{Card, WideSet};

/// The longest row.
pub(super) const MAX_ROW: usize = 16;
/// A 1 in each place.
const EACH_PLACE: u128 = u128::MAX / 0xff;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Row {
    /// The oldest card first. The places beyond the row hold 0, and move up into it.
    places: [u8; 2 * MAX_ROW],
    len: usize,
    kinds: WideSet,
}

impl Row {
    pub(super) const EMPTY: Row = Row { places: [0; 2 * MAX_ROW], len: 0, kinds: WideSet::NONE };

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
    }

    /// Takes the leftmost copy of a card that is there.
    #[inline(always)]
    pub(super) fn remove(&mut self, card: Card) {
        let copies = self.places_of(card);
        let [place, next] =
            [copies, copies & copies.wrapping_sub(1)].map(|it| it.trailing_zeros() as usize / 8);
        self.kinds.remove_if(card, next >= self.len);
        let place = place % MAX_ROW;
        self.places.copy_within(place + 1..=place + MAX_ROW, place);
        self.len -= 1;
    }

    /// The top bit of each place that holds a card, in the row or beyond it.
    #[inline(always)]
    fn places_of(&self, card: Card) -> u128 {
        let places = u128::from_le_bytes(self.places.as_chunks().0[0]);
        let half = card.index() as u64 * EACH_PLACE as u64;
        let differences = places ^ (u128::from(half) << 64 | u128::from(half));
        // Only a place without a difference has no carry into its top bit, and none there.
        !(((differences & (0x7f * EACH_PLACE)) + 0x7f * EACH_PLACE) | differences)
            & (0x80 * EACH_PLACE)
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
