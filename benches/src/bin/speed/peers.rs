//! Other simulators, installed by name from PyPI.

use std::path::PathBuf;
use std::process::Command;

use anyhow::{Context, Result};
use winrate_benches::{MATCHES, repository};

use crate::subject::succeed;

/// A Python that has them all.
pub struct Peers {
    python: PathBuf,
}

impl Peers {
    /// Installs them under `target/`.
    pub fn install() -> Result<Peers> {
        let home = repository().join("target/peers");
        let maker = std::env::var_os("PYTHON").unwrap_or_else(|| "python3".into());
        succeed(Command::new(maker).args(["-m", "venv"]).arg(&home))?;
        let python = home.join(if cfg!(windows) { "Scripts/python" } else { "bin/python" });
        let names = MATCHES.iter().flat_map(|table| table.peers);
        succeed(Command::new(&python).args(["-m", "pip", "install", "--quiet"]).args(names))
            .context("the peers need Python 3.12: set $PYTHON and remove target/peers")?;
        Ok(Peers { python })
    }

    /// A peer's version, and its games a second.
    pub fn measure(&self, name: &str) -> Result<(String, f64)> {
        let mut command = Command::new(&self.python);
        command.arg(repository().join("benches/peers.py")).arg(name).env("OMP_NUM_THREADS", "1");
        let told = String::from_utf8(succeed(&mut command)?.stdout)?;
        let (version, rate) = told.trim().split_once(' ').context("peers.py printed no rate")?;
        Ok((version.to_owned(), rate.parse()?))
    }
}
