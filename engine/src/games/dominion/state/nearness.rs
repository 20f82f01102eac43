//! How near the game is to its end.

/// A 1 in each of a word's four lanes, and the top bit of each.
const ONES: u64 = 0x0001_0001_0001_0001;
const TOPS: u64 = ONES << 15;
const FIRST_LANE: u64 = 0xffff;
/// Larger than any pile.
const NO_PILE: u16 = 0x3fff;

/// The sizes of the piles that will end the game, kept up to date since bots ask at every buy.
///
/// The lanes of one word hold the smallest pile that ends it alone, and then the three smallest
/// others in order. That takes a third of the instructions of four numbers.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Nearness(u64);

impl Nearness {
    /// That of piles of these sizes: the ones that end the game alone, and the others.
    #[inline]
    pub(crate) fn of(
        enders: impl Iterator<Item = u32>,
        others: impl Iterator<Item = u32>,
    ) -> Nearness {
        let mut smallest = [u32::from(NO_PILE); 3];
        for mut size in others {
            if size < smallest[2] {
                for kept in &mut smallest {
                    (*kept, size) = (size.min(*kept), size.max(*kept));
                }
            }
        }
        let lanes = smallest.iter().rev().fold(0, |lanes, &size| (lanes | u64::from(size)) << 16);
        Nearness(lanes | u64::from(enders.fold(NO_PILE.into(), u32::min)))
    }

    /// Notes that a pile of this `size` loses a card. The first lane of its sort that is as large
    /// stands for it.
    #[inline(always)]
    pub(crate) fn shrink_pile(&mut self, size: u32, ends_game: bool) {
        let sort = if ends_game { TOPS & FIRST_LANE } else { TOPS & !FIRST_LANE };
        let as_large = ((self.0 | TOPS) - u64::from(size) * ONES) & sort;
        self.0 -= (as_large & as_large.wrapping_neg()) >> 15;
    }

    #[inline(always)]
    pub(crate) fn gains_to_end(self) -> u32 {
        let sum_of_others = (self.0 & !FIRST_LANE).wrapping_mul(ONES) >> 48;
        (self.0 & FIRST_LANE).min(sum_of_others) as u32
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::Rng;

    #[test]
    fn it_follows_piles_that_shrink_in_any_order() {
        let mut rng = Rng::new(1);
        for _ in 0..200 {
            let mut piles: Vec<u32> = (0..8).map(|_| rng.below(12) as u32 + 1).collect();
            let mut nearness = Nearness::of(piles[..2].iter().copied(), piles[2..].iter().copied());
            for _ in 0..60 {
                let pile = rng.below(piles.len());
                if piles[pile] > 0 {
                    nearness.shrink_pile(piles[pile], pile < 2);
                    piles[pile] -= 1;
                }
                let mut others = piles[2..].to_vec();
                others.sort_unstable();
                let expected = piles[0].min(piles[1]).min(others[..3].iter().sum());
                assert_eq!(nearness.gains_to_end(), expected);
            }
        }
    }
}
