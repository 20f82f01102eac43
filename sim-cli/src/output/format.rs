//! The forms that results are printed in.

use clap::ValueEnum;

/// The form of the results on standard output.
#[derive(ValueEnum, Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Format {
    /// For people
    #[default]
    Table,
    /// The main table, as in standings.csv, sweep.csv, goals.csv, moves.csv or cards.csv
    Csv,
    /// One object, for scripts
    Json,
}
