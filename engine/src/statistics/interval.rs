//! How sure a win rate is.

/// The point of the normal distribution that leaves 2.5% above it.
pub(crate) const Z: f64 = 1.959964;

/// A range that holds the true value with a confidence of 95%.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Interval {
    /// Its lower end.
    pub low: f64,
    /// Its upper end.
    pub high: f64,
}

/// The mean and variance of block scores, on a scale from 0 to 1.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Moments {
    pub(super) blocks: f64,
    pub(crate) mean: f64,
    pub(super) variance: f64,
}

impl Moments {
    /// From `blocks` scores with this `sum` and sum of `squares`, which could have come to `most`.
    pub(crate) fn new(blocks: u64, sum: u64, squares: u128, most: u64) -> Moments {
        // In integers, since the two terms can agree in more digits than a float has.
        let spread = u128::from(blocks).saturating_mul(squares);
        let spread = spread.saturating_sub(u128::from(sum).pow(2));
        let most = most as f64;
        Moments {
            blocks: blocks as f64,
            mean: sum as f64 / most,
            variance: spread as f64 / (most * most),
        }
    }

    pub(crate) fn interval(self) -> Interval {
        self.interval_at(Z)
    }

    /// A score interval that supposes whatever the sample missed to lie at the far end of the
    /// scale. For scores of 0 or 1 it is Wilson's, and its width is never zero.
    pub(super) fn interval_at(self, z: f64) -> Interval {
        let Moments { blocks, mean, variance } = self;
        let zz = z * z;
        let reach = |room: f64| {
            if room <= 0.0 {
                return 0.0;
            }
            let skew = room - variance / room;
            let root = (zz * zz * skew * skew + 4.0 * (blocks + zz) * zz * variance).sqrt();
            (zz * skew + root) / (2.0 * (blocks + zz))
        };
        Interval { low: (mean - reach(mean)).max(0.0), high: (mean + reach(1.0 - mean)).min(1.0) }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn intervals_match_the_worked_examples() {
        let examples: [(u64, u64, u128, u64, &str); 8] = [
            (10, 0, 0, 120, "0.000000 0.000000 0.277533"),
            (10, 1200, 144_000, 120, "1.000000 0.722467 1.000000"),
            (1, 60, 3600, 120, "0.500000 0.103275 0.896725"),
            (100, 6000, 360_000, 120, "0.500000 0.481503 0.518497"),
            (100, 7200, 648_000, 120, "0.600000 0.533378 0.661029"),
            (4, 410, 69_700, 240, "0.427083 0.146168 0.774444"),
            (4, 600, 108_000, 240, "0.625000 0.271719 0.865673"),
            (5_000_000_000, 360_000_000_000, 32_400_000_000_000, 120, "0.600000 0.599992 0.600008"),
        ];
        for (blocks, sum, squares, full, expected) in examples {
            let moments = Moments::new(blocks, sum, squares, blocks * full);
            let Interval { low, high } = moments.interval();
            assert_eq!(format!("{:.6} {low:.6} {high:.6}", moments.mean), expected);
        }
    }
}
