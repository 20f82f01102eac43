//! Numbers, as people read them.

use winrate_engine::internal::{Lead, percent};
use winrate_engine::{Interval, Score};

/// `value` to some decimals, and never as minus zero.
pub fn fixed(value: f64, decimals: usize) -> String {
    let written = format!("{value:.decimals$}");
    match written.strip_prefix('-') {
        Some(size) if size.chars().all(|c| c == '0' || c == '.') => size.to_owned(),
        _ => written,
    }
}

/// A win rate and its interval.
#[derive(Clone, Copy, Debug)]
pub struct Estimate {
    /// The rate, from 0 to 1.
    pub rate: f64,
    /// Its 95% interval.
    pub interval: Interval,
}

impl Estimate {
    /// That of a score whose number of games was fixed beforehand. `None` without a game.
    pub fn of(score: Score) -> Option<Estimate> {
        Some(Estimate { rate: score.win_rate()?, interval: score.interval()? })
    }

    /// The decimals of a percentage at which the interval's ends can be told apart.
    pub fn decimals(self) -> usize {
        if self.interval.high - self.interval.low < 0.005 { 2 } else { 1 }
    }

    /// The same contest, from the other side.
    pub fn of_opponent(self) -> Estimate {
        let mut interval = self.interval;
        (interval.low, interval.high) = (1.0 - interval.high, 1.0 - interval.low);
        Estimate { rate: 1.0 - self.rate, interval }
    }

    /// `61.2%`.
    pub fn percent(self, decimals: usize) -> String {
        percent(self.rate, decimals)
    }

    /// `60.9% to 61.5%`.
    pub fn range(self, decimals: usize) -> String {
        let Interval { low, high, .. } = self.interval;
        format!("{} to {}", percent(low, decimals), percent(high, decimals))
    }

    /// `61.2% ±0.3`, by the interval's longer side, which is never rounded to nothing.
    pub fn with_reach(self, decimals: usize) -> String {
        let reach = (self.rate - self.interval.low).max(self.interval.high - self.rate);
        let points = (100.0 * reach).max(libm::pow(0.1, decimals as f64));
        format!("{} ±{points:.decimals$}", self.percent(decimals))
    }
}

/// `61.2% (60.9% to 61.5%)`.
impl std::fmt::Display for Estimate {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        write!(f, "{} ({})", self.percent(self.decimals()), self.range(self.decimals()))
    }
}

/// A difference of win rates in points, as in `+6.1`.
pub fn points(difference: f64) -> String {
    let written = fixed(100.0 * difference, 1);
    if written.starts_with('-') || written == "0.0" { written } else { format!("+{written}") }
}

/// `+6.1 ±0.9`, by the interval's longer side, which is never rounded to nothing.
pub fn points_with_reach(Lead { mean, interval }: Lead) -> String {
    let reach = (mean - interval.low).max(interval.high - mean);
    format!("{} ±{:.1}", points(mean), (100.0 * reach).max(0.1))
}

/// The decimals for a column of estimates: those that its least certain one deserves.
pub fn shared_decimals(estimates: impl IntoIterator<Item = Estimate>) -> usize {
    estimates.into_iter().map(Estimate::decimals).min().unwrap_or(1)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_figure_that_rounds_to_zero_has_no_sign() {
        assert_eq!([fixed(-0.004, 2), fixed(-0.006, 2), fixed(-0.4, 0)], ["0.00", "-0.01", "0"]);
    }

    #[test]
    fn no_win_in_a_million_blocks_still_leaves_a_doubt() {
        let counts = r#"{"blocks":1000000,"games":2000000,"wins":0,"ties":0,"sum":0,"squares":0}"#;
        let loser = Estimate::of(serde_json::from_str(counts).unwrap()).unwrap();
        assert_eq!(loser.to_string(), "0.00% (0.00% to <0.01%)");
        assert_eq!(loser.of_opponent().to_string(), "100.00% (>99.99% to 100.00%)");
        assert_eq!(loser.with_reach(2), "0.00% ±0.01");
    }
}
