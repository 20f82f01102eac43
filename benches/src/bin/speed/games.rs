//! Each game's speed on one thread.

use anyhow::{Context, Result};
use indicatif::HumanCount;
use serde_json::Value;
use winrate_benches::{MATCHES, Match, floor};

use crate::python::Python;
use crate::subject::{Subject, best_of, succeed, timed};

const SECONDS: f64 = 1.0;
const FLOOR_GAMES: u64 = 500_000;
/// The games that are replayed to count a game's moves.
const REPLAYS: u64 = 60;

/// Prints a row for each match.
pub fn print(subject: &Subject, peers: Option<&Python>) -> Result<()> {
    println!(
        "| match | games/s | of the floor | ns a turn | floor turns | ns a move | times a peer |"
    );
    println!("|---|--:|--:|--:|--:|--:|---|");
    let floor_turns = floor::play_games(FLOOR_GAMES).turns as f64;
    let mut floor_best = f64::INFINITY;
    for table in MATCHES {
        let games = subject.games_in(table, SECONDS)?;
        let [of_floor, seconds] = best_of([
            &|| timed(|| Ok(floor::play_games(std::hint::black_box(FLOOR_GAMES)))),
            &|| subject.time(table, games, "--threads 1"),
        ])?;
        floor_best = floor_best.min(of_floor);
        let rate = games as f64 / seconds;
        let share = match rate * of_floor / FLOOR_GAMES as f64 {
            share if share < 0.1 => format!("1/{:.0}", 1.0 / share),
            share => format!("{share:.2}"),
        };
        let (turn, moves) = (seconds / subject.turns_played()?, mean_moves(subject)?);
        println!(
            "| {} | {} | {share} | {:.0} | {:.1} | {:.0} | {} |",
            table.name,
            HumanCount(rate as u64),
            1e9 * turn,
            turn / (of_floor / floor_turns),
            1e9 / rate / moves,
            leads(table, rate, peers)?,
        );
    }
    let (rate, turn) = (FLOOR_GAMES as f64 / floor_best, 1e9 * floor_best / floor_turns);
    println!("| the floor | {} | 1 | {turn:.0} | 1 | | |\n", HumanCount(rate as u64));
    Ok(())
}

fn leads(table: &Match, rate: f64, peers: Option<&Python>) -> Result<String> {
    let Some(peers) = peers else { return Ok(String::new()) };
    let leads = table.peers.iter().map(|name| {
        let (version, theirs) = peers.measure("peers.py", &[name])?;
        Ok(format!("{:.0} × {name} {version} ({theirs:.0} games/s)", rate / theirs))
    });
    Ok(leads.collect::<Result<Vec<String>>>()?.join(", "))
}

/// The choices that bots make in a game of the last run that was timed.
fn mean_moves(subject: &Subject) -> Result<f64> {
    let mut moves = 0.0;
    for game in 1..=REPLAYS {
        let mut replay = subject.command("replay");
        replay.arg(subject.folder("timed")).args(["--format", "json", "--game", &game.to_string()]);
        let events = String::from_utf8(succeed(&mut replay)?.stdout)?;
        let end: Value = serde_json::from_str(events.lines().last().unwrap_or_default())?;
        moves += end["moves"].as_f64().context("a replay has no count of moves")?;
    }
    Ok(moves / REPLAYS as f64)
}
