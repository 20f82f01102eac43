//! Plays what a checkpoint has still to play, and keeps its folder up to date.

use std::time::{Duration, Instant};

use anyhow::Result;
use winrate_engine::RunError;
use winrate_engine::internal::{Chunk, Detail, Job, Playable};

use super::alarms::Alarms;
use crate::arguments::Pace;
use crate::interrupt;
use crate::output::Findings;
use crate::output::console;
use crate::output::progress::Progress;
use crate::run::plan::at_points;
use crate::run::store::{Checkpoint, Folder, Log};

const CHECKPOINT_INTERVAL: Duration = Duration::from_secs(3);
/// Where a checkpoint is slow to write, play goes on this many times as long before the next.
const PLAY_PER_CHECKPOINT: u32 = 200;
/// Set to a number of milliseconds, it fixes the interval and makes each checkpoint tell its cost.
const CHECKPOINT_VARIABLE: &str = "WINRATE_CHECKPOINT_MS";

/// Checks and compiles every point, and keeps their notices.
pub fn prepare(checkpoint: &mut Checkpoint) -> Result<Vec<Box<dyn Playable>>> {
    let tournaments = checkpoint.points.iter().map(|point| point.tournament());
    let tournaments = tournaments.collect::<Result<Vec<_>>>()?;
    checkpoint.notices = at_points(&checkpoint.points, tournaments.iter().map(|it| it.notices()));
    Ok(tournaments)
}

/// A run whose checkpoint is in its folder.
pub struct Saved<'a> {
    /// What it has found.
    pub findings: Findings<'a>,
    /// Why one of its tables is not up to date, as when a spreadsheet has it open.
    pub stale: Option<anyhow::Error>,
}

impl<'a> Saved<'a> {
    /// Writes as many of the tables as it can.
    pub fn with_tables(folder: &Folder, checkpoint: &'a Checkpoint) -> Saved<'a> {
        let findings = Findings::of(checkpoint);
        Saved { stale: findings.write_tables(folder).err(), findings }
    }
}

/// Writes the tables, and then the checkpoint that they were made from.
pub fn save<'a>(folder: &Folder, checkpoint: &'a Checkpoint) -> Result<Saved<'a>> {
    let saved = Saved::with_tables(folder, checkpoint);
    checkpoint.write(folder)?;
    Ok(saved)
}

/// Plays until the checkpoint is complete or a signal comes. Either way, the folder holds it then.
pub fn play<'a>(
    folder: &'a Folder,
    checkpoint: &'a mut Checkpoint,
    tournaments: &[Box<dyn Playable>],
    pace: &Pace,
) -> Result<Saved<'a>> {
    folder.remove_report()?;
    checkpoint.write(folder)?;
    let log = checkpoint.run.logs_games.then(|| Log::open(folder, checkpoint)).transpose()?;
    let fixed = std::env::var(CHECKPOINT_VARIABLE).ok().and_then(|ms| ms.parse().ok());
    let fixed_interval = fixed.map(Duration::from_millis);
    let mut sitting = Sitting {
        progress: Progress::of(checkpoint, pace),
        alarms: Alarms::default(),
        has_told_stale: false,
        next_checkpoint: Instant::now() + fixed_interval.unwrap_or(CHECKPOINT_INTERVAL),
        fixed_interval,
        folder,
        checkpoint,
        log,
    };
    let mut points = tournaments.iter().enumerate();
    let played =
        points.try_for_each(|(point, tournament)| sitting.play(point, &**tournament, pace));
    match played {
        Ok(()) | Err(Stop::Decided) => sitting.close(),
        // The games so far are sound, whatever a card or a bot did in the next.
        Err(Stop::Game(point, error)) => {
            sitting.close()?.findings.checkpoint.points[point].locate(Err(error))
        }
        // Memory may be ahead of the log now, so the last checkpoint stays.
        Err(Stop::Disk(error)) => {
            let resume = folder.resume_command(&sitting.checkpoint.run.experiment);
            anyhow::bail!("{error:#}\nhelp: the last checkpoint is whole; go on with `{resume}`")
        }
    }
}

/// Why a point was not played to its end, a signal aside.
enum Stop {
    Decided,
    Game(usize, RunError),
    Disk(anyhow::Error),
}

impl From<RunError> for Stop {
    fn from(error: RunError) -> Stop {
        Stop::Game(0, error)
    }
}

/// One process's turn at a run.
struct Sitting<'a> {
    folder: &'a Folder,
    checkpoint: &'a mut Checkpoint,
    log: Option<Log<'a>>,
    progress: Progress,
    alarms: Alarms,
    has_told_stale: bool,
    next_checkpoint: Instant,
    fixed_interval: Option<Duration>,
}

impl<'a> Sitting<'a> {
    fn play(&mut self, point: usize, tournament: &dyn Playable, pace: &Pace) -> Result<(), Stop> {
        let detail = if self.log.is_some() { Detail::EveryGame } else { Detail::Counts };
        let blocks = self.checkpoint.unplayed(point);
        if blocks.is_empty() || interrupt::check().is_err() {
            return Ok(());
        }
        let job = Job { blocks, threads: pace.threads(), detail, stop: interrupt::flag() };
        let played = winrate_engine::internal::run(tournament, &job, |chunk| {
            self.take(point, tournament, &chunk).map_err(Stop::Disk)?;
            self.checkpoint.verdict().map_or(Ok(()), |_| Err(Stop::Decided))
        });
        played.map_err(|stop| match stop {
            Stop::Game(_, error) => Stop::Game(point, error),
            other => other,
        })
    }

    fn take(&mut self, point: usize, tournament: &dyn Playable, chunk: &Chunk) -> Result<()> {
        if let Some(log) = &mut self.log {
            log.add(self.checkpoint, point, tournament.endings(), &chunk.records)?;
        }
        self.checkpoint.tallies[point].merge(&chunk.tally);
        for alarm in
            self.alarms.raised_by(&chunk.tally, &self.checkpoint.points[point], self.folder)
        {
            self.progress.aside(|| console::warn(alarm));
        }
        self.progress.show(self.checkpoint, point);
        if Instant::now() >= self.next_checkpoint {
            self.checkpoint()?;
        }
        Ok(())
    }

    fn checkpoint(&mut self) -> Result<()> {
        let start = Instant::now();
        self.log.iter().try_for_each(Log::sync)?;
        let stale = save(self.folder, self.checkpoint)?.stale;
        if let Some(error) = stale.filter(|_| !std::mem::replace(&mut self.has_told_stale, true)) {
            self.progress.aside(|| console::warn(format!("{error:#}; the run goes on")));
        }
        let cost = start.elapsed();
        if self.fixed_interval.is_some() {
            let milliseconds = 1e3 * cost.as_secs_f64();
            self.progress
                .aside(|| console::note(format!("a checkpoint took {milliseconds:.2} ms")));
        }
        let adapted = CHECKPOINT_INTERVAL.max(cost * PLAY_PER_CHECKPOINT);
        self.next_checkpoint = Instant::now() + self.fixed_interval.unwrap_or(adapted);
        Ok(())
    }

    fn close(self) -> Result<Saved<'a>> {
        let Sitting { folder, checkpoint, log, progress, .. } = self;
        drop(progress);
        checkpoint.complete = checkpoint.is_played_out();
        log.into_iter().try_for_each(|log| log.close(checkpoint))?;
        let saved = save(folder, checkpoint)?;
        Log::settle(folder, checkpoint)?;
        Ok(saved)
    }
}
