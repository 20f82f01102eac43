//! `winrate merge`.

use std::path::PathBuf;

use anyhow::Result;
use clap::Args;

use crate::arguments::{Pace, Presentation, TrustOption};
use crate::context::Context;
use crate::run::execute::Destination;
use crate::signals;

/// Join the shards of a run into the folder that one machine would have written
#[derive(Args, Debug)]
#[command(after_help = "Example:\n  winrate merge parts/* --out joined")]
pub struct Arguments {
    /// The shards' folders, in any order
    #[arg(value_name = "DIR", required = true)]
    shards: Vec<PathBuf>,
    /// The result folder
    #[arg(long, value_name = "DIR")]
    out: PathBuf,
    /// Replace other results in that folder. Files that winrate did not write stay
    #[arg(long)]
    force: bool,
    #[command(flatten)]
    trust: TrustOption,
    #[command(flatten)]
    presentation: Presentation,
}

impl Arguments {
    pub fn execute(self, context: &Context) -> Result<()> {
        signals::catch(context);
        let destination = Destination { folder: Some(self.out), replaces: self.force };
        let stored = Pace::default().executor(context).merge(&self.shards, &destination)?;
        self.presentation.conclude(&stored, self.trust.trust(), context)
    }
}
