//! `winrate report`.

use std::path::PathBuf;

use anyhow::Result;
use clap::Args;

use crate::findings::Findings;
use crate::folder::{Folder, Record};
use crate::options::{Format, Trust};
use crate::{interrupt, report};

/// Print a result folder's tables again, and write its report.html and stats.csv
#[derive(Args, Debug)]
#[command(after_help = "Example:\n  winrate report results/dominion")]
pub struct Report {
    /// The result folder
    #[arg(value_name = "DIR")]
    folder: PathBuf,
    /// The form of the results on standard output
    #[arg(long, value_enum, default_value_t, ignore_case = true)]
    format: Format,
    #[command(flatten)]
    trust: Trust,
}

impl Report {
    pub fn execute(self) -> Result<()> {
        // The tables need no lock, and so show how a run in progress stands.
        let printed = Findings::of(&Record::read(&self.folder)?).print(self.format);
        interrupt::flag();
        let folder = Folder::open(&self.folder)?;
        report::write(&folder, &Findings::of(&Record::read(&self.folder)?), self.trust)?;
        printed
    }
}
