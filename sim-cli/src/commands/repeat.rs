//! `winrate repeat`.

use std::path::PathBuf;

use anyhow::Result;
use clap::Args;

use crate::arguments::Trust;
use crate::arguments::{Delivery, Order};
use crate::run::store::Checkpoint;

/// Play a result folder's experiment again, from the rules and bots that are stored in it
#[derive(Args, Debug)]
#[command(after_help = "Example:\n  winrate repeat results/dominion --out again")]
pub struct Arguments {
    /// The result folder
    #[arg(value_name = "DIR")]
    folder: PathBuf,
    #[command(flatten)]
    trust: Trust,
    #[command(flatten)]
    delivery: Delivery,
}

impl Arguments {
    pub fn execute(self) -> Result<()> {
        let stored = Checkpoint::read(&self.folder)?;
        stored.check_trust(self.trust)?;
        let seed = Some(stored.run.experiment.seed);
        let checkpoint = Checkpoint::new(stored.run, stored.typed)?;
        self.delivery
            .deliver(Order { checkpoint, seed, inputs: Vec::new(), is_plan: false })
            .map(drop)
    }
}
