//! Seeded choices.

use rand::{Rng as _, SeedableRng};
use rand_pcg::Pcg64Mcg;

pub struct Dice(Pcg64Mcg);

impl Dice {
    pub fn new(seed: u64) -> Dice {
        Dice(Pcg64Mcg::seed_from_u64(seed))
    }

    pub fn below(&mut self, bound: usize) -> usize {
        (self.0.next_u64() % bound as u64) as usize
    }

    pub fn one_in(&mut self, times: usize) -> bool {
        self.below(times) == 0
    }

    pub fn pick<'a, T>(&mut self, things: &'a [T]) -> &'a T {
        &things[self.below(things.len())]
    }

    /// A number at or beside the edge of some type or limit. The small are the likeliest to pass.
    pub fn number(&mut self) -> &'static str {
        const SMALL: &str = "0 0 1 1 2 3 4 5 7 8 9 15 16 17 31 32 49 50 60 63 64 99 100 -1";
        const LARGE: &str = "127 128 255 256 500 1000 32767 65535 65536 1000000 -1000000 \
            2147483647 -2147483648 4294967295 4294967296 9223372036854775807 \
            18446744073709551615 18446744073709551615 340282366920938463463374607431768211456 \
            0.5 -0.0 1e308 -1e308 1e-320 1e999 nan";
        let numbers = if self.one_in(2) { SMALL } else { LARGE };
        self.pick::<&str>(&numbers.split(' ').collect::<Vec<_>>())
    }

    /// How often to repeat something: mostly a little, and at times past every limit.
    pub fn times(&mut self) -> usize {
        *self.pick(&[1, 1, 1, 1, 2, 2, 3, 5, 8, 15, 22, 31, 64, 300, 5000])
    }
}
