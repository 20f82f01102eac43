//! The Python package's environments on one thread, in CPU time.

use std::path::PathBuf;

use anyhow::Result;
use cpu_time::ThreadTime;
use indicatif::HumanCount;
use winrate_benches::{floor, repository};

use crate::python::Python;
use crate::subject::best_of;

const SCRIPT: &str = "environments.py";
const FLOOR_GAMES: u64 = 500_000;

/// What `environments.py` times: each game, in what form, and beside which peer.
const ROWS: [(&str, &str, Option<&str>); 6] = [
    ("dominion", "a batch of 256", None),
    ("duel", "a batch of 256", None),
    ("star-realms", "a batch of 256", None),
    ("weiss", "a batch of 256", None),
    ("weiss-self-play", "a batch of 256", Some("weiss-sim")),
    ("catan", "one game", Some("catanatron-gym")),
];

fn floor_games_a_second() -> Result<f64> {
    let [seconds] = best_of([&|| {
        let start = ThreadTime::try_now()?;
        std::hint::black_box(floor::play_games(std::hint::black_box(FLOOR_GAMES)));
        Ok(start.try_elapsed()?.as_secs_f64())
    }])?;
    Ok(FLOOR_GAMES as f64 / seconds)
}

/// Prints a row for each game of this `wheel`, or else of a new build.
pub fn print(wheel: Option<PathBuf>) -> Result<()> {
    // catanatron's gym holds Gymnasium to an old release, so the package has a Python of its own.
    let (ours, peers) =
        (Python::new("package")?, Python::with_peers(ROWS.iter().flat_map(|it| it.2))?);
    ours.install(["gymnasium"])?;
    let package = wheel.unwrap_or_else(|| repository().into());
    ours.install([PathBuf::from("--force-reinstall"), "--no-deps".into(), package])?;

    println!("| environment | steps a CPU-second | for each floor game | times a peer |");
    println!("|---|--:|--:|---|");
    for (game, form, peer) in ROWS {
        let (floor, (_, rate)) =
            (floor_games_a_second()?, ours.measure(SCRIPT, &["winrate", game])?);
        let lead = peer.map(|name| {
            let (version, theirs) = peers.measure(SCRIPT, &[name, name])?;
            let (times, theirs) = (rate / theirs, HumanCount(theirs as u64));
            anyhow::Ok(format!("{times:.1} × {name} {version} ({theirs} steps)"))
        });
        let (steps, lead) = (HumanCount(rate as u64), lead.transpose()?.unwrap_or_default());
        println!("| {game}, {form} | {steps} | {:.2} | {lead} |", rate / floor);
    }
    println!();
    Ok(())
}
