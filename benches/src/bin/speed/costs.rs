//! What the command spends besides the games.

use std::process::Stdio;
use std::time::{Duration, Instant};

use anyhow::{Context, Result, ensure};
use winrate_benches::{FLOOR_MATCH, MATCHES};

use crate::subject::{Subject, best_of, succeed, timed};

const SHARDS: u32 = 100;
const CHECKPOINT_SECONDS: f64 = 3.0;

/// Prints a row for each cost.
pub fn print(subject: &Subject) -> Result<()> {
    println!("| what | measured |\n|---|---|");
    let threads = std::thread::available_parallelism()?.get();
    let games = subject.games_in(&FLOOR_MATCH, 2.0)?;
    let time = |options: &str| subject.time(&FLOOR_MATCH, games, options);
    let [one, all, one_logged, all_logged] = best_of([
        &|| time("--threads 1"),
        &|| time(""),
        &|| time("--threads 1 --log-games"),
        &|| time("--log-games"),
    ])?;
    println!("| {threads} threads | {:.2} times the speed of one |", one / all);
    let (on_one, on_all) = (one / one_logged, all / all_logged);
    println!("| `--log-games` | {on_one:.2} of the speed on one thread, {on_all:.2} on all |");

    let mut shortest = Vec::new();
    for table in MATCHES.iter().filter(|table| table.name == table.game) {
        let [seconds] = best_of([&|| subject.time(table, 1, "")])?;
        shortest.push(format!("{} {:.0} ms", table.game, 1e3 * seconds));
    }
    println!("| a whole run of one block | {} |", shortest.join(", "));

    let (checkpoint, [play, merge]) = (checkpoint_seconds(subject)?, shard_seconds(subject)?);
    let share = 100.0 * checkpoint / CHECKPOINT_SECONDS;
    println!(
        "| a checkpoint of 28 match-ups | {:.1} ms, or {share:.2}% of a run |",
        1e3 * checkpoint
    );
    println!(
        "| a shard | {:.0} ms besides its games, and {:.2} ms to merge |",
        1e3 * play,
        1e3 * merge
    );
    if cfg!(target_os = "linux") {
        let [small, large] = [1_000_000, 100_000_000].map(|games| peak_megabytes(subject, games));
        println!("| peak memory | {:.1} MB for 1M games, {:.1} MB for 100M |", small?, large?);
    }
    Ok(())
}

/// The mean time of a checkpoint of Dominion's default run, as the command itself times it.
fn checkpoint_seconds(subject: &Subject) -> Result<f64> {
    let mut command = subject.command("run");
    command.args(["dominion", "--out"]).arg(subject.folder("checkpoints"));
    let told = String::from_utf8(succeed(command.env("WINRATE_CHECKPOINT_MS", "100"))?.stderr)?;
    let times = told.lines().filter_map(|line| line.split_once("took ")?.1.strip_suffix(" ms"));
    let times = times.map(str::parse).collect::<Result<Vec<f64>, _>>()?;
    ensure!(!times.is_empty(), "the run wrote no checkpoint");
    Ok(times.iter().sum::<f64>() / times.len() as f64 / 1e3)
}

/// The time to play a shard of one block, and its share of the merge.
fn shard_seconds(subject: &Subject) -> Result<[f64; 2]> {
    let mut merge = subject.command("merge");
    let mut playing = 0.0;
    for shard in 1..=SHARDS {
        let (out, option) = (format!("shard{shard}"), format!("--shard {shard}/{SHARDS}"));
        let mut run = subject.run(&FLOOR_MATCH, u64::from(2 * SHARDS), &out, &option);
        playing += timed(|| succeed(&mut run))?;
        merge.arg(subject.folder(&out));
    }
    let merging = timed(|| succeed(merge.arg("--out").arg(subject.folder("merged"))))?;
    Ok([playing, merging].map(|seconds| seconds / f64::from(SHARDS)))
}

fn peak_megabytes(subject: &Subject, games: u64) -> Result<f64> {
    let mut command = subject.run(&FLOOR_MATCH, games, "long", "");
    let mut child = command.stdout(Stdio::null()).stderr(Stdio::null()).spawn()?;
    let (start, mut peak) = (Instant::now(), None);
    while child.try_wait()?.is_none() {
        let status = std::fs::read_to_string(format!("/proc/{}/status", child.id()))?;
        let high = status.lines().find_map(|line| line.strip_prefix("VmHWM:")?.strip_suffix("kB"));
        peak = high.and_then(|kilobytes| kilobytes.trim().parse::<f64>().ok()).or(peak);
        std::thread::sleep(Duration::from_millis(10).max(start.elapsed() / 100));
    }
    ensure!(child.wait()?.success(), "{command:?} failed");
    Ok(peak.context("the run ended before its memory was read")? / 1024.0)
}
