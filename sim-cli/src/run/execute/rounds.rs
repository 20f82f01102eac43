//! Plays the rounds of a search, with progress and checkpoints.

use std::time::{Duration, Instant};

use anyhow::Result;
use indicatif::HumanCount;
use winrate_engine::internal::{Schedule, Tally};
use winrate_strategies::internal::{Setback, Tuner, Venue};

use crate::arguments::Pace;
use crate::interrupt;
use crate::output::console;
use crate::output::numbers::{Estimate, counted};
use crate::output::progress::Progress;
use crate::run::store::Folder;
use crate::run::store::TuneCheckpoint;

/// A quicker round is not worth a write of its own.
const CHECKPOINT_GAP: Duration = Duration::from_secs(2);

/// Plays until the search is confirmed, or the user stops it.
pub fn play(
    folder: &Folder,
    checkpoint: &mut TuneCheckpoint,
    tuner: &dyn Tuner,
    pace: &Pace,
) -> Result<()> {
    let (rounds, games, seed) =
        (checkpoint.tuning.rounds, checkpoint.tuning.games, checkpoint.tuning.experiment.seed);
    if checkpoint.search.confirmation.is_some() {
        console::say(format!("{} is complete already, with seed {seed}", folder.path().display()));
        return Ok(());
    }
    let from = match checkpoint.search.rounds() {
        0 => String::new(),
        done => format!(", after round {done}"),
    };
    console::say(format!(
        "Searching {} for {} of up to {}, with seed {seed}{from}",
        checkpoint.tuning.experiment.game,
        counted(rounds.into(), "round"),
        counted(games, "game"),
    ));
    checkpoint.write(folder)?;

    // The confirmation counts as one more round.
    let tuning = checkpoint.tuning.clone();
    let games_in = |rounds| (1..=rounds).map(|round| tuning.games_of_round(round)).sum::<u64>();
    let progress = Progress::of_games(
        games_in(checkpoint.search.rounds()),
        games_in(rounds as usize + 1),
        pace,
    );
    let (mut saved, mut has_warned) = (Instant::now(), false);
    let mut ending = Ok(());
    while checkpoint.search.confirmation.is_none() {
        let (label, done) = (label(checkpoint), checkpoint.search.rounds());
        let (mut played, end) = (games_in(done), games_in(done + 1));
        let watch = &mut |schedule: &Schedule, chunk: &Tally| {
            played += chunk.blocks * schedule.games_per_deal();
            progress.set(played.min(end), &label);
            if let Some(alarm) = alarm(schedule, chunk).filter(|_| !has_warned) {
                progress.aside(|| console::warn(alarm));
                has_warned = true;
            }
        };
        let venue = &mut Venue { threads: pace.threads(), stop: interrupt::flag(), watch };
        match tuner.step(&checkpoint.search, venue) {
            Ok(search) => checkpoint.search = search,
            Err(Setback::Stopped) => break,
            Err(Setback::Failed(error)) => {
                ending = Err(error.into());
                break;
            }
        }
        if saved.elapsed() >= CHECKPOINT_GAP {
            checkpoint.write(folder)?;
            saved = Instant::now();
        }
    }
    checkpoint.write(folder).and(ending)
}

fn label(checkpoint: &TuneCheckpoint) -> String {
    let (done, rounds) = (checkpoint.search.rounds(), checkpoint.tuning.rounds as usize);
    let champion = checkpoint.search.history.last().and_then(|&score| Estimate::of(score));
    let champion = champion.map(|found| format!(", the champion wins {}", found.percent(1)));
    match done < rounds {
        true => format!(
            "round {} of {}{}",
            done + 1,
            HumanCount(rounds as u64),
            champion.unwrap_or_default()
        ),
        false => "measuring on fresh deals".to_owned(),
    }
}

/// Wins by forfeit would teach the search nothing about the game.
fn alarm(schedule: &Schedule, chunk: &Tally) -> Option<String> {
    schedule.matchups().iter().zip(&chunk.matchups).find_map(|(matchup, counts)| {
        matchup.bots().iter().zip(&counts.members).find_map(|(&bot, member)| {
            let cause = &member.first_forfeit.as_ref()?.cause;
            Some(format!("{} forfeited a game: {cause}", schedule.names()[bot]))
        })
    })
}
