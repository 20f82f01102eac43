//! `winrate report`.

use std::path::PathBuf;

use anyhow::Result;
use clap::Args;

use crate::findings::Findings;
use crate::folder::{Folder, Record};
use crate::options::{Format, Trust};
use crate::{interrupt, playing, report, terminal};

/// Print a result folder's tables again, and write its report.html, stats.csv and acquired.csv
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
        let record = self.read()?;
        if self.format == Format::Csv {
            record.notices.iter().for_each(terminal::warn);
        }
        let printed = Findings::of(&record).print(self.format);
        interrupt::flag();
        let folder = Folder::open(&self.folder)?;
        report::write(&folder, &Findings::of(&self.read()?), self.trust)?;
        printed
    }

    /// The record, with all the notices that today's winrate would give it.
    fn read(&self) -> Result<Record> {
        let mut record = Record::read(&self.folder)?;
        // Games of another revision keep the notices that they have.
        let _ = playing::prepare(&mut record);
        Ok(record)
    }
}
