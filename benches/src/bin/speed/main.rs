//! Measures a `winrate` binary beside the floor, in one run, and prints Markdown tables.

mod costs;
mod environments;
mod games;
mod pairs;
mod python;
mod subject;

use std::path::PathBuf;

use anyhow::Result;
use clap::{Parser, ValueEnum};
use winrate_benches::MATCHES;

use python::Python;
use subject::Subject;

/// Measures winrate beside the floor and its peers
#[derive(Parser)]
struct Arguments {
    /// What to measure [default: all]
    parts: Vec<Part>,
    /// The binary to measure [default: a new release build]
    #[arg(long, value_name = "PATH")]
    binary: Option<PathBuf>,
    /// The Python package to measure [default: a new build]
    #[arg(long, value_name = "PATH")]
    wheel: Option<PathBuf>,
    /// Only compare the binary with this one, in alternating pairs of short runs
    #[arg(long, value_name = "PATH", conflicts_with = "parts")]
    against: Option<PathBuf>,
}

#[derive(ValueEnum, Clone, Copy, PartialEq)]
enum Part {
    /// Each game on one thread, beside the floor
    Games,
    /// The same, and beside other simulators, which takes Python 3.12 (as $PYTHON or python3)
    Peers,
    /// Threads, logging, start-up, memory, checkpoints and shards
    Costs,
    /// The Python package's environments, beside the floor and other simulators' own
    Environments,
}

fn main() -> Result<()> {
    let Arguments { parts, binary, wheel, against } = Arguments::parse();
    let wants = |part| parts.is_empty() || parts.contains(&part);
    if parts == [Part::Environments] {
        return environments::print(wheel);
    }
    let subject = Subject::new(binary)?;
    if against.is_some() {
        return pairs::print(&subject, &Subject::new(against)?);
    }
    let names = MATCHES.iter().flat_map(|table| table.peers).copied();
    let peers = wants(Part::Peers).then(|| Python::with_peers(names)).transpose()?;
    if wants(Part::Games) || peers.is_some() {
        games::print(&subject, peers.as_ref())?;
    }
    if wants(Part::Environments) {
        environments::print(wheel)?;
    }
    if wants(Part::Costs) {
        costs::print(&subject)?;
    }
    Ok(())
}
