//! `winrate report`.

use std::path::PathBuf;

use anyhow::Result;
use clap::Args;

use crate::arguments::{Pace, TrustOption};
use crate::context::Context;
use crate::output::{Findings, Format, console, report};
use crate::run::store::Checkpoint;
use crate::signals;

/// Print a result folder's tables again, and write its report.html, stats.csv and acquired.csv
#[derive(Args, Debug)]
#[command(after_help = "Example:\n  winrate report results/first")]
pub struct Arguments {
    /// The result folder
    #[arg(value_name = "DIR")]
    folder: PathBuf,
    /// The form of the results on standard output
    #[arg(long, value_enum, default_value_t, ignore_case = true)]
    format: Format,
    #[command(flatten)]
    trust: TrustOption,
}

impl Arguments {
    pub fn execute(self, context: &Context) -> Result<()> {
        // The tables need no lock, and so show how a run in progress stands.
        let checkpoint = self.read(context)?;
        if self.format == Format::Csv {
            checkpoint.notices.iter().for_each(console::warn);
        }
        let printed = Findings::of(&checkpoint).print(self.format);
        signals::catch(context);
        let folder = Pace::default().executor(context).open(&self.folder)?;
        report::write(&folder, &Findings::of(&self.read(context)?), self.trust.trust(), context)?;
        printed
    }

    /// The checkpoint, with all the notices that today's winrate would give it.
    fn read(&self, context: &Context) -> Result<Checkpoint> {
        let mut checkpoint = Checkpoint::read(&self.folder)?;
        // Games of another revision keep the notices that they have.
        let _ = checkpoint.prepare(context);
        Ok(checkpoint)
    }
}
