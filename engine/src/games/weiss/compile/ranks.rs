//! One deck's cards in the order of a printed number, so that a pilot finds the best of many at once.

use std::hint::select_unpredictable;

use super::table::Face;
use crate::games::weiss::cards::piece::PIECES_PER_PLAYER;

/// A number by which the table knows the order of the cards.
#[derive(Clone, Copy, Debug)]
pub enum Ranked {
    /// The printed level.
    Level,
    /// The printed cost.
    Cost,
    /// The printed soul.
    Soul,
    /// The printed power, with what the card's own abilities usually add.
    Strength,
}

impl Ranked {
    pub(super) const ALL: [Ranked; 4] =
        [Ranked::Level, Ranked::Cost, Ranked::Soul, Ranked::Strength];

    fn of(self, face: &Face) -> i32 {
        match self {
            Ranked::Level => face.level,
            Ranked::Cost => face.cost,
            Ranked::Soul => face.soul,
            Ranked::Strength => face.strength,
        }
    }
}

/// For each bit of a rank, the highest first, the cards whose rank has it.
#[derive(Debug)]
pub(crate) struct Ranks([u64; PIECES_PER_PLAYER.ilog2() as usize]);

impl Ranks {
    pub(super) fn new(by: Ranked, deck: &[Face]) -> Ranks {
        let mut ranks = Ranks(Default::default());
        for (number, face) in deck.iter().enumerate() {
            let rank = deck.iter().filter(|other| by.of(other) < by.of(face)).count() as u64;
            for (bit, cards) in ranks.0.iter_mut().rev().enumerate() {
                *cards |= (rank >> bit & 1) << number;
            }
        }
        ranks
    }

    /// The highest of some cards, or the lowest.
    #[inline]
    pub(crate) fn leaders(&self, cards: u64, wants_lowest: bool) -> u64 {
        let flip = u64::from(wants_lowest).wrapping_neg();
        self.0.iter().fold(cards, |leaders, having| {
            let better = leaders & (having ^ flip);
            select_unpredictable(better == 0, leaders, better)
        })
    }
}
