//! `winrate completions`.

use std::io::Write;

use anyhow::Result;
use clap::{Args, Command};

use crate::output::console;
use crate::shell;

/// Print the script that completes these commands in a shell
#[derive(Args, Debug)]
#[command(after_help = "Example:\n  source <(winrate completions bash)")]
pub struct Arguments {
    /// The shell
    #[arg(ignore_case = true)]
    shell: clap_complete::Shell,
}

impl Arguments {
    pub fn execute(self, all: &mut Command) -> Result<()> {
        // Through memory, since clap_complete panics on a closed pipe.
        let mut script = Vec::new();
        clap_complete::generate(self.shell, all, shell::program(), &mut script);
        Ok(console::stdout().write_all(&script)?)
    }
}
