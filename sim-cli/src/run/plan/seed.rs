//! Seeds that nobody chose.

/// Seeds that are picked at random stay below this, so that JavaScript reads them exactly.
const RANDOM_SEEDS: u64 = 1 << 53;

/// A seed for a run that was given none.
pub fn random_seed() -> u64 {
    rand::random_range(0..RANDOM_SEEDS)
}
