//! Randomness that repeats on every platform and in every release.

use rand::Rng as _;
use rand_pcg::Pcg64Mcg;

use crate::Seat;

/// One stream of random numbers.
///
/// Only raw words are taken from the generator. They are mapped to ranges here, since `rand`
/// changes its own mappings between releases.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Rng(Pcg64Mcg);

impl Rng {
    /// The stream of a seed. Neighbouring seeds give unrelated streams.
    #[inline]
    pub fn new(seed: u64) -> Rng {
        Rng::from_halves(mix(seed), mix(!seed))
    }

    #[inline]
    fn from_halves(high: u64, low: u64) -> Rng {
        Rng(Pcg64Mcg::new(u128::from(high) << 64 | u128::from(low)))
    }

    /// 64 random bits.
    #[inline]
    pub fn word(&mut self) -> u64 {
        self.0.next_u64()
    }

    /// A number from 0 to `bound - 1`, or 0 if `bound` is 0.
    #[inline]
    pub fn below(&mut self, bound: usize) -> usize {
        take_below(&mut self.word(), bound)
    }

    /// A number from 0 up to, but not including, 1.
    #[inline]
    pub fn fraction(&mut self) -> f64 {
        (self.word() >> 11) as f64 / (1u64 << 53) as f64
    }

    /// A new stream, seeded from this one.
    #[inline]
    pub fn fork(&mut self) -> Rng {
        Rng::new(self.word())
    }
}

/// Takes a number below `bound` from `bits`, and leaves the unused randomness there. Over several
/// calls on one word, the bias is the product of the bounds over 2^64.
#[inline]
pub(crate) fn take_below(bits: &mut u64, bound: usize) -> usize {
    let wide = u128::from(*bits) * bound as u128;
    *bits = wide as u64;
    (wide >> 64) as usize
}

const GOLDEN_RATIO: u64 = 0x9e37_79b9_7f4a_7c15;

/// SplitMix64's step: a bijection in which each input bit sways every output bit.
#[inline]
fn mix(word: u64) -> u64 {
    let word = word.wrapping_add(GOLDEN_RATIO);
    let word = (word ^ word >> 30).wrapping_mul(0xbf58_476d_1ce4_e5b9);
    let word = (word ^ word >> 27).wrapping_mul(0x94d0_49bb_1331_11eb);
    word ^ word >> 31
}

/// The randomness of one game. Each source of luck has a stream of its own, so that one player's
/// choices do not disturb another's luck.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Deal {
    high: u64,
    low: u64,
}

impl Deal {
    /// The deal of a run's block, counted from 0.
    #[inline]
    pub fn new(seed: u64, block: u64) -> Deal {
        // A Feistel network: no two pairs of seed and block share a deal.
        let middle = block ^ mix(seed);
        let high = seed ^ mix(middle);
        Deal { high, low: middle ^ mix(high) }
    }

    /// The stream of a seat's own cards.
    #[inline]
    pub fn seat(self, seat: Seat) -> Rng {
        self.stream(seat.index() as u64)
    }

    /// The stream of a source that all seats share: a market, dice, a board. A game numbers its own.
    #[inline]
    pub fn shared(self, source: u8) -> Rng {
        self.stream(0x100 + u64::from(source))
    }

    #[inline]
    pub(crate) fn bot(self, seat: Seat) -> Rng {
        self.stream(0x200 + seat.index() as u64)
    }

    #[inline]
    fn stream(self, number: u64) -> Rng {
        let offset = number.wrapping_mul(GOLDEN_RATIO);
        Rng::from_halves(mix(self.high.wrapping_add(offset)), mix(self.low.wrapping_add(offset)))
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use rand::SeedableRng;
    use std::collections::BTreeSet;

    #[test]
    fn the_generator_is_the_one_that_stored_results_were_played_with() {
        assert_eq!(Pcg64Mcg::seed_from_u64(1).next_u64(), 0xdb51_d062_deef_2483);
    }

    #[test]
    fn other_seeds_blocks_and_sources_give_other_streams() {
        let mut first_words = BTreeSet::new();
        for deal in (0..50).flat_map(|seed| (0..50).map(move |block| Deal::new(seed, block))) {
            let of_seats = Seat::all(4).flat_map(|seat| [deal.seat(seat), deal.bot(seat)]);
            for mut stream in of_seats.chain([deal.shared(0), deal.shared(1)]) {
                assert!(first_words.insert(stream.word()));
            }
        }
    }

    #[test]
    fn numbers_taken_from_one_word_are_uniform_and_independent() {
        let mut rng = Rng::new(1);
        let mut counts = [[0.0_f64; 5]; 6];
        for _ in 0..300_000 {
            let mut bits = rng.word();
            counts[take_below(&mut bits, 6)][take_below(&mut bits, 5)] += 1.0;
        }
        let chi_square: f64 =
            counts.as_flattened().iter().map(|n| (n - 1e4) * (n - 1e4) / 1e4).sum();
        assert!(chi_square < 58.3, "{chi_square} is past the 99.9% point of 29 degrees of freedom");
    }
}
