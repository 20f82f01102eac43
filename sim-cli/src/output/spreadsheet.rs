//! Rows and columns, which become CSV or JSON.

use std::borrow::Cow;
use std::io::Write;

use anyhow::Result;
use serde::{Serialize, Serializer};
use winrate_engine::Score;
use winrate_engine::internal::defused;

use super::numbers::{Estimate, fixed};

/// One value.
#[derive(Clone, Debug, PartialEq)]
pub enum Cell {
    /// A figure that does not exist.
    Empty,
    /// Words, perhaps a user's.
    Text(String),
    /// A whole number.
    Count(u64),
    /// A number, and its decimals.
    Real(f64, usize),
}

impl Cell {
    /// The columns of [`Cell::of_score`].
    pub const SCORE: &[&str] =
        &["games", "wins", "ties", "losses", "win_rate", "ci_low", "ci_high"];

    /// A score's counts, and its win rate with the interval of `estimate`.
    pub fn of_score(score: Score, estimate: Option<Estimate>) -> impl Iterator<Item = Cell> {
        let counts = [score.games(), score.wins(), score.ties(), score.losses()].map(Cell::Count);
        let interval = estimate.map(|estimate| estimate.interval);
        let rates = [score.win_rate(), interval.map(|i| i.low), interval.map(|i| i.high)];
        counts.into_iter().chain(rates.map(Cell::rate))
    }

    /// A rate, and the ends of its interval.
    pub fn of_estimate(estimate: Option<Estimate>) -> [Cell; 3] {
        let parts = estimate.map(|it| [it.rate, it.interval.low, it.interval.high]);
        [0, 1, 2].map(|part| Cell::rate(parts.map(|parts| parts[part])))
    }

    /// Words.
    pub fn text(words: &str) -> Cell {
        Cell::Text(words.to_owned())
    }

    /// A number to some decimals, if there is one.
    pub fn real(value: Option<f64>, decimals: usize) -> Cell {
        value.map_or(Cell::Empty, |value| Cell::Real(value, decimals))
    }

    /// A win rate, if there is one.
    pub fn rate(value: Option<f64>) -> Cell {
        Cell::real(value, 6)
    }

    fn in_csv(&self) -> Cow<'_, str> {
        match self {
            Cell::Empty => "".into(),
            Cell::Text(words) => defused(words),
            Cell::Count(count) => count.to_string().into(),
            Cell::Real(value, decimals) => fixed(*value, *decimals).into(),
        }
    }
}

impl Serialize for Cell {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        match self {
            Cell::Empty => serializer.serialize_none(),
            Cell::Text(words) => words.serialize(serializer),
            Cell::Count(count) => count.serialize(serializer),
            Cell::Real(..) => self.in_csv().parse::<f64>().ok().serialize(serializer),
        }
    }
}

/// A table. In JSON it is a list with an object for each row.
#[derive(Clone, Debug)]
pub struct Spreadsheet {
    /// The columns' names.
    pub columns: Vec<String>,
    /// The rows.
    pub rows: Vec<Vec<Cell>>,
}

impl Spreadsheet {
    /// Writes it as CSV.
    pub fn write_csv(&self, out: &mut dyn Write) -> Result<()> {
        // Through memory, so that a closed pipe comes back as itself and not as csv's own error.
        let mut writer = csv::Writer::from_writer(Vec::new());
        writer.write_record(self.columns.iter().map(|name| defused(name).into_owned()))?;
        for row in &self.rows {
            writer.write_record(row.iter().map(|cell| cell.in_csv().into_owned()))?;
        }
        Ok(out.write_all(&writer.into_inner()?)?)
    }
}

impl Serialize for Spreadsheet {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        struct Row<'a>(&'a [String], &'a [Cell]);
        impl Serialize for Row<'_> {
            fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
                serializer.collect_map(self.0.iter().zip(self.1))
            }
        }
        serializer.collect_seq(self.rows.iter().map(|cells| Row(&self.columns, cells)))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_small_rate_has_no_exponent() {
        assert_eq!(Cell::rate(Some(1e-6)).in_csv(), "0.000001");
    }
}
