//! `winrate repeat`.

use std::path::PathBuf;

use anyhow::Result;
use clap::Args;

use crate::arguments::{Delivery, TrustOption};
use crate::context::Context;
use crate::run::execute::Request;
use crate::run::store::Checkpoint;

/// Play a result folder's experiment again, from the rules and bots that are stored in it
#[derive(Args, Debug)]
#[command(after_help = "Example:\n  winrate repeat results/first --out again")]
pub struct Arguments {
    /// The result folder
    #[arg(value_name = "DIR")]
    folder: PathBuf,
    #[command(flatten)]
    trust: TrustOption,
    #[command(flatten)]
    delivery: Delivery,
}

impl Arguments {
    pub fn execute(self, context: &Context) -> Result<()> {
        let stored = Checkpoint::read(&self.folder)?;
        stored.check_trust(self.trust.trust())?;
        let new = Request {
            asked: stored.run,
            typed: stored.typed,
            has_chosen_seed: true,
            inputs: Vec::new(),
        };
        self.delivery.play(new, context).map(drop)
    }
}
