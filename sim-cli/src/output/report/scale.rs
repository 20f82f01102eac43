//! One axis of a chart, and its ticks.

use crate::output::numbers::fixed;

/// Maps values onto one axis.
pub(super) struct Scale {
    values: (f64, f64),
    pixels: (f64, f64),
}

impl Scale {
    pub(super) fn over(values: impl Iterator<Item = f64> + Clone, pixels: (f64, f64)) -> Scale {
        let low = values.clone().reduce(f64::min).unwrap_or_default();
        let high = values.reduce(f64::max).unwrap_or_default();
        Scale {
            values: if high - low > 1e-9 { (low, high) } else { (low - 1.0, low + 1.0) },
            pixels,
        }
    }

    pub(super) fn pixel(&self, value: f64) -> f64 {
        let Scale { values: (low, high), pixels: (start, end) } = *self;
        (10.0 * (start + (value - low) / (high - low) * (end - start))).round() / 10.0
    }

    /// Whether taking in `value` would leave the others at least half of the axis.
    pub(super) fn is_near(&self, value: f64) -> bool {
        let (low, high) = self.values;
        (2.0 * low - high..=2.0 * high - low).contains(&value)
    }

    /// A round step that cuts it into at most six parts, and that step's decimals.
    pub(super) fn step(&self) -> (f64, usize) {
        let least = (self.values.1 - self.values.0) / 6.0;
        let power = libm::log10(least).floor();
        let mut steps =
            [1.0, 2.0, 5.0].into_iter().map(|digit| (digit * libm::exp10(power), power));
        let (step, power) = steps
            .find(|&(step, _)| step >= least)
            .unwrap_or((libm::exp10(power + 1.0), power + 1.0));
        (step, (-power).max(0.0) as usize)
    }

    pub(super) fn round_ticks(&self, (step, decimals): (f64, usize)) -> Vec<(f64, String)> {
        let (first, last) = ((self.values.0 / step - 1e-6).ceil(), self.values.1 / step + 1e-6);
        let values = (first as i64..=last.floor() as i64).map(|tick| tick as f64 * step);
        values.map(|value| (value, fixed(value, decimals))).collect()
    }

    /// Widens it to round ends, and gives its ticks.
    pub(super) fn widen(&mut self) -> Vec<(f64, String)> {
        let (step, decimals) = self.step();
        self.values = ((self.values.0 / step).floor() * step, (self.values.1 / step).ceil() * step);
        self.round_ticks((step, decimals))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn labels(values: &[f64]) -> Vec<String> {
        let ticks = Scale::over(values.iter().copied(), (0.0, 1.0)).widen();
        ticks.into_iter().map(|(_, label)| label).collect()
    }

    #[test]
    fn an_axis_has_round_ticks_around_its_values() {
        assert_eq!(labels(&[3.0, 47.0]), ["0", "10", "20", "30", "40", "50"]);
        assert_eq!(labels(&[49.7, 50.5]), ["49.6", "49.8", "50.0", "50.2", "50.4", "50.6"]);
        assert_eq!(labels(&[]), ["-1.0", "-0.5", "0.0", "0.5", "1.0"]);
    }
}
