//! One binary against another, in a way that a noisy machine cannot sway much.

use anyhow::Result;
use winrate_benches::MATCHES;

use crate::subject::Subject;

const PAIRS: usize = 30;
const SECONDS: f64 = 0.25;

/// Prints a row for each match.
pub fn print(subject: &Subject, other: &Subject) -> Result<()> {
    println!("| match | CPU time a turn, against the other's | the middle half of {PAIRS} pairs |");
    println!("|---|--:|--:|");
    for table in MATCHES {
        let games = subject.games_in(table, SECONDS)?;
        let turn = |it: &Subject| anyhow::Ok(it.cpu_time(table, games)? / it.turns_played()?);
        let mut ratios = Vec::new();
        for _ in 0..PAIRS / 2 {
            // Each goes first in half of the pairs.
            let [first, second, third, fourth] = [subject, other, other, subject].map(turn);
            ratios.extend([first? / second?, fourth? / third?]);
        }
        ratios.sort_by(f64::total_cmp);
        let median = ratios[PAIRS / 2 - 1].midpoint(ratios[PAIRS / 2]);
        let (low, high) = (ratios[PAIRS / 4], ratios[PAIRS - 1 - PAIRS / 4]);
        println!("| {} | {median:.2} | {low:.2} to {high:.2} |", table.name);
    }
    Ok(())
}
