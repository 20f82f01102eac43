//! `--allow-exec`.

use clap::Args;

use crate::run::plan::Trust;

/// Leave to run what a folder holds.
#[derive(Args, Clone, Copy, Debug)]
pub struct TrustOption {
    /// Run the programs (`exec:`) whose commands are stored in the folder
    #[arg(long)]
    allow_exec: bool,
}

impl TrustOption {
    /// What it grants.
    pub fn trust(self) -> Trust {
        Trust { allow_exec: self.allow_exec }
    }
}
