//! The binary that is measured.

use std::path::PathBuf;
use std::process::{Command, Output, Stdio};
use std::time::Instant;

use anyhow::{Context, Result, ensure};
use serde_json::Value;
use wait4::Wait4;
use winrate_benches::{Match, repository};

/// Each timing is the best of this many, since noise only ever adds time.
pub const ROUNDS: usize = 5;

/// Runs a command that must succeed.
pub fn succeed(command: &mut Command) -> Result<Output> {
    let output = command.output().with_context(|| format!("cannot start {command:?}"))?;
    ensure!(output.status.success(), "{command:?}:\n{}", String::from_utf8_lossy(&output.stderr));
    Ok(output)
}

/// The seconds that some work takes.
pub fn timed<T>(work: impl FnOnce() -> Result<T>) -> Result<f64> {
    let start = Instant::now();
    std::hint::black_box(work()?);
    Ok(start.elapsed().as_secs_f64())
}

/// The least seconds of each piece of work. They take turns, so that all meet the same noise.
pub fn best_of<const N: usize>(works: [&dyn Fn() -> Result<f64>; N]) -> Result<[f64; N]> {
    let mut best = [f64::INFINITY; N];
    for _ in 0..ROUNDS {
        for (best, work) in best.iter_mut().zip(works) {
            *best = best.min(work()?);
        }
    }
    Ok(best)
}

/// A `winrate` binary, and a folder for its results.
pub struct Subject {
    binary: PathBuf,
    scratch: tempfile::TempDir,
}

impl Subject {
    /// That of `binary`, or else of a new release build.
    pub fn new(binary: Option<PathBuf>) -> Result<Subject> {
        let binary = match binary {
            Some(binary) => binary.canonicalize().context("there is no such binary")?,
            None => {
                let mut build = Command::new(env!("CARGO"));
                build.args(["build", "--release", "-p", "winrate"]).stderr(Stdio::inherit());
                succeed(build.current_dir(repository()))?;
                let name = format!("winrate{}", std::env::consts::EXE_SUFFIX);
                std::env::current_exe()?.with_file_name(name)
            }
        };
        Ok(Subject { binary, scratch: tempfile::tempdir()? })
    }

    /// A result folder.
    pub fn folder(&self, name: &str) -> PathBuf {
        self.scratch.path().join(name)
    }

    /// The binary with one command, such as `merge`.
    pub fn command(&self, verb: &str) -> Command {
        let mut command = Command::new(&self.binary);
        command.arg(verb).current_dir(repository());
        command
    }

    /// The command that plays a match into the folder `out`.
    pub fn run(&self, table: &Match, games: u64, out: &str, options: &str) -> Command {
        let mut command = self.command("run");
        command.arg(table.game).args(table.bots).args(options.split_whitespace());
        command.args(table.settings.iter().flat_map(|setting| ["--set", setting]));
        command.args(["--seed", "1", "--force", "--games", &games.to_string()]);
        command.arg("--out").arg(self.folder(out));
        command
    }

    /// The seconds that a match takes, from the start of the process to its end.
    pub fn time(&self, table: &Match, games: u64, options: &str) -> Result<f64> {
        timed(|| succeed(&mut self.run(table, games, "timed", options)))
    }

    /// The CPU seconds that a match takes on one thread.
    pub fn cpu_time(&self, table: &Match, games: u64) -> Result<f64> {
        let mut command = self.run(table, games, "timed", "--threads 1");
        let ended = command.stdout(Stdio::null()).stderr(Stdio::null()).spawn()?.wait4()?;
        ensure!(ended.status.success(), "{command:?} failed");
        Ok((ended.rusage.utime + ended.rusage.stime).as_secs_f64())
    }

    /// The turns of the last run that was timed.
    pub fn turns_played(&self) -> Result<f64> {
        let record: Value = serde_json::from_slice(&std::fs::read(self.folder("timed/run.json"))?)?;
        record["tallies"][0]["matchups"][0]["turns"].as_f64().context("run.json has no turns")
    }

    /// About as many games as one thread plays in `seconds`.
    pub fn games_in(&self, table: &Match, seconds: f64) -> Result<u64> {
        let mut games = 240;
        loop {
            let taken = self.time(table, games, "--threads 1")?;
            if taken > 0.1 {
                return Ok(((games as f64 * seconds / taken) as u64).next_multiple_of(24));
            }
            games *= 4;
        }
    }
}
