//! A row of cards as one number, so that it closes up with no loop and no branch.

use super::{Card, CardSet, MAX_CARDS};

/// The longest row.
pub(super) const MAX_ROW: usize = 16;
/// A 1 in each place.
const EACH_PLACE: u128 = u128::MAX / 0xff;
/// What a place beyond the row holds. Its top bit is clear, as every card's is.
const VACANT: u128 = MAX_CARDS as u128;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Row {
    /// A byte for each place, the oldest card lowest.
    places: u128,
    len: usize,
    kinds: CardSet,
}

impl Row {
    pub(super) const EMPTY: Row = Row { places: VACANT * EACH_PLACE, len: 0, kinds: CardSet::NONE };

    #[inline]
    pub(super) fn kinds(&self) -> CardSet {
        self.kinds
    }

    #[inline]
    pub(super) fn iter(&self) -> impl ExactSizeIterator<Item = Card> + Clone + use<> {
        self.places.to_le_bytes().into_iter().take(self.len).map(|byte| Card::at(byte.into()))
    }

    /// Adds a card at the end of a row that has room.
    #[inline(always)]
    pub(super) fn push(&mut self, card: Card) {
        self.places ^= (card.index() as u128 ^ VACANT) << (self.len % MAX_ROW * 8);
        self.len += 1;
        self.kinds |= CardSet::of(card);
    }

    /// Takes the leftmost copy of a card that is there.
    #[inline(always)]
    pub(super) fn remove(&mut self, card: Card) {
        let differences = self.places ^ (card.index() as u128 * EACH_PLACE);
        let copies = !(differences + 0x7f * EACH_PLACE) >> 7 & EACH_PLACE;
        let before = !copies & copies.wrapping_sub(1);
        let moved_up = self.places >> 8 | VACANT << (8 * (MAX_ROW - 1));
        self.places = self.places & before | moved_up & !before;
        self.len -= 1;
        self.kinds = self.kinds - CardSet::of(card);
        self.kinds.add_if(card, copies & copies.wrapping_sub(1) != 0);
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
                list.push(Card::at([0, 1, 2, 31, 62, 63][rng.below(6)]));
                row.push(list[list.len() - 1]);
            } else if let Some(&card) = list.get(rng.below(list.len())) {
                list.remove(list.iter().position(|&other| other == card).unwrap());
                row.remove(card);
            }
            assert_eq!(Vec::from_iter(row.iter()), list);
            assert_eq!(row.kinds(), list.iter().copied().collect());
        }
    }
}
