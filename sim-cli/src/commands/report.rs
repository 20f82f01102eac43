//! `winrate report`.

use std::path::PathBuf;

use anyhow::Result;
use clap::Args;

use crate::arguments::{Format, Trust};
use crate::interrupt;
use crate::output::Findings;
use crate::output::console;
use crate::output::report;
use crate::run::execute;
use crate::run::store::{Checkpoint, Folder};

/// Print a result folder's tables again, and write its report.html, stats.csv and acquired.csv
#[derive(Args, Debug)]
#[command(after_help = "Example:\n  winrate report results/dominion")]
pub struct Arguments {
    /// The result folder
    #[arg(value_name = "DIR")]
    folder: PathBuf,
    /// The form of the results on standard output
    #[arg(long, value_enum, default_value_t, ignore_case = true)]
    format: Format,
    #[command(flatten)]
    trust: Trust,
}

impl Arguments {
    pub fn execute(self) -> Result<()> {
        // The tables need no lock, and so show how a run in progress stands.
        let checkpoint = self.read()?;
        if self.format == Format::Csv {
            checkpoint.notices.iter().for_each(console::warn);
        }
        let printed = Findings::of(&checkpoint).print(self.format);
        interrupt::flag();
        let folder = Folder::open(&self.folder)?;
        report::write(&folder, &Findings::of(&self.read()?), self.trust)?;
        printed
    }

    /// The checkpoint, with all the notices that today's winrate would give it.
    fn read(&self) -> Result<Checkpoint> {
        let mut checkpoint = Checkpoint::read(&self.folder)?;
        // Games of another revision keep the notices that they have.
        let _ = execute::prepare(&mut checkpoint);
        Ok(checkpoint)
    }
}
