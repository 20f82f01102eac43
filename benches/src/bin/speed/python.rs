//! Virtual environments under `target/`, and the scripts that are timed in them.

use std::ffi::OsStr;
use std::path::PathBuf;
use std::process::Command;

use anyhow::{Context, Result};
use winrate_benches::repository;

use crate::subject::succeed;

/// A Python with some packages.
pub struct Python(PathBuf);

impl Python {
    /// The one in `target/NAME`, which is made if need be.
    pub fn new(name: &str) -> Result<Python> {
        let home = repository().join("target").join(name);
        let maker = std::env::var_os("PYTHON").unwrap_or_else(|| "python3".into());
        succeed(Command::new(maker).args(["-m", "venv"]).arg(&home))?;
        Ok(Python(home.join(if cfg!(windows) { "Scripts/python" } else { "bin/python" })))
    }

    /// One with these simulators from PyPI.
    pub fn with_peers<'a>(names: impl Iterator<Item = &'a str>) -> Result<Python> {
        let python = Python::new("peers")?;
        python
            .install(names)
            .context("the peers need Python 3.12: set $PYTHON and remove target/peers")?;
        Ok(python)
    }

    /// Gives these words to `pip install`.
    pub fn install(&self, words: impl IntoIterator<Item: AsRef<OsStr>>) -> Result<()> {
        succeed(Command::new(&self.0).args(["-m", "pip", "install", "--quiet"]).args(words))
            .map(drop)
    }

    /// The version and the rate that a script in `benches/` prints.
    pub fn measure(&self, script: &str, words: &[&str]) -> Result<(String, f64)> {
        let mut command = Command::new(&self.0);
        command.arg(repository().join("benches").join(script)).args(words);
        let told = String::from_utf8(succeed(command.env("OMP_NUM_THREADS", "1"))?.stdout)?;
        let (version, rate) = told.trim().split_once(' ').context("the script printed no rate")?;
        Ok((version.to_owned(), rate.parse()?))
    }
}
