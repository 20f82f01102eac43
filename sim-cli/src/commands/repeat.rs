//! `winrate repeat`.

use std::path::PathBuf;

use anyhow::Result;
use clap::Args;

use super::delivery::{Delivery, Order};
use crate::folder::Record;
use crate::options::Trust;

/// Play a result folder's experiment again, from the rules and bots that are stored in it
#[derive(Args, Debug)]
#[command(after_help = "Example:\n  winrate repeat results/dominion --out again")]
pub struct Repeat {
    /// The result folder
    #[arg(value_name = "DIR")]
    folder: PathBuf,
    #[command(flatten)]
    trust: Trust,
    #[command(flatten)]
    delivery: Delivery,
}

impl Repeat {
    pub fn execute(self) -> Result<()> {
        let stored = Record::read(&self.folder)?;
        stored.check_trust(self.trust)?;
        let seed = Some(stored.study.experiment.seed);
        let record = Record::new(stored.study, stored.typed)?;
        self.delivery.deliver(Order { record, seed, inputs: Vec::new(), is_plan: false }).map(drop)
    }
}
