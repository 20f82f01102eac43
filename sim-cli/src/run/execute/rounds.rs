//! Plays the rounds of a search, with checkpoints.

use std::time::{Duration, Instant};

use anyhow::Result;
use winrate_engine::internal::{Schedule, Tally};
use winrate_strategies::internal::{Setback, Tuner, Venue};

use super::executor::{Event, Executor};
use crate::run::store::{Folder, TuneCheckpoint};

/// A quicker round is not worth a write of its own.
const CHECKPOINT_GAP: Duration = Duration::from_secs(2);

/// Plays until the search is confirmed, or is stopped.
pub(super) fn play(
    executor: &mut Executor<'_>,
    folder: &Folder,
    checkpoint: &mut TuneCheckpoint,
    tuner: &Tuner,
) -> Result<()> {
    if checkpoint.search.confirmation.is_some() {
        let seed = checkpoint.tuning.experiment.seed;
        executor.tell(Event::AlreadyComplete { folder: folder.path(), seed });
        return Ok(());
    }
    executor.tell(Event::TuningBegins(checkpoint));
    checkpoint.write(folder)?;

    let (threads, context) = (executor.threads, executor.context);
    let (mut saved, mut has_warned) = (Instant::now(), false);
    let mut ending = Ok(());
    while checkpoint.search.confirmation.is_none() {
        let done = checkpoint.search.rounds();
        let (mut played, end) = (checkpoint.games_in(done), checkpoint.games_in(done + 1));
        let watch = &mut |schedule: &Schedule, chunk: &Tally| {
            played += chunk.blocks * schedule.games_per_deal();
            executor.tell(Event::TuningAdvanced { checkpoint, games: played.min(end) });
            if let Some(alarm) = alarm(schedule, chunk).filter(|_| !has_warned) {
                executor.tell(Event::Alarm(&alarm));
                has_warned = true;
            }
        };
        let venue = &mut Venue { threads, stop: &context.stop, watch };
        match tuner.step(&checkpoint.search, venue) {
            Ok(search) => checkpoint.search = search,
            Err(Setback::Stopped) => break,
            Err(Setback::Failed(error)) => {
                ending = Err(error.into());
                break;
            }
        }
        if saved.elapsed() >= executor.checkpoint_interval.unwrap_or(CHECKPOINT_GAP) {
            checkpoint.write(folder)?;
            saved = Instant::now();
        }
    }
    checkpoint.write(folder).and(ending)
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
