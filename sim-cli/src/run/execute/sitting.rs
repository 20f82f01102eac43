//! Plays what a run has still to play, and keeps its folder up to date.

use std::time::{Duration, Instant};

use anyhow::{Result, bail};
use winrate_engine::RunError;
use winrate_engine::internal::{Chunk, Detail, Job, Playable, run};

use super::alarms::Alarms;
use super::executor::{Event, Executor, StoredRun};
use super::uptake::uptake;
use crate::run::store::{Checkpoint, Folder, Log};

const CHECKPOINT_INTERVAL: Duration = Duration::from_secs(3);
/// Where a checkpoint is slow to write, play goes on this many times as long before the next.
const PLAY_PER_CHECKPOINT: u32 = 200;

impl Executor<'_> {
    /// Plays until the run is complete or is stopped. Either way, the folder holds it then.
    pub(super) fn finish(
        mut self,
        folder: Folder,
        mut checkpoint: Checkpoint,
        tournaments: &[Box<dyn Playable>],
    ) -> Result<StoredRun> {
        self.tell_notices(&checkpoint.notices);
        let stale = if checkpoint.complete {
            Log::settle(&folder, &checkpoint)?;
            let seed = checkpoint.run.experiment.seed;
            self.tell(Event::AlreadyComplete { folder: folder.path(), seed });
            (self.write_tables)(&folder, &checkpoint).err()
        } else {
            self.tell(Event::RunBegins(&checkpoint));
            Sitting::open(self, &folder, &mut checkpoint)?.play_all(tournaments)?
        };
        Ok(StoredRun { folder, checkpoint, stale })
    }
}

/// Why a point was not played to its end, though nobody stopped it.
enum Stop {
    Decided,
    Game(RunError),
    Disk(anyhow::Error),
}

impl From<RunError> for Stop {
    fn from(error: RunError) -> Stop {
        Stop::Game(error)
    }
}

/// One executor's turn at a run.
struct Sitting<'a, 'e> {
    executor: Executor<'e>,
    folder: &'a Folder,
    checkpoint: &'a mut Checkpoint,
    log: Option<Log<'a>>,
    alarms: Alarms,
    has_told_stale: bool,
    next_save: Instant,
}

impl<'a, 'e> Sitting<'a, 'e> {
    fn open(
        executor: Executor<'e>,
        folder: &'a Folder,
        checkpoint: &'a mut Checkpoint,
    ) -> Result<Self> {
        folder.remove_report()?;
        checkpoint.write(folder)?;
        Ok(Sitting {
            log: checkpoint.run.logs_games.then(|| Log::open(folder, checkpoint)).transpose()?,
            alarms: Alarms::default(),
            has_told_stale: false,
            next_save: Instant::now() + executor.checkpoint_interval.unwrap_or(CHECKPOINT_INTERVAL),
            executor,
            folder,
            checkpoint,
        })
    }

    /// Gives why a table is stale at the end.
    fn play_all(mut self, tournaments: &[Box<dyn Playable>]) -> Result<Option<anyhow::Error>> {
        for (point, tournament) in tournaments.iter().enumerate() {
            match self.play(point, &**tournament) {
                Ok(()) => {}
                Err(Stop::Decided) => break,
                // The games so far are sound, whatever a card or a bot did in the next.
                Err(Stop::Game(error)) => {
                    self.close()?;
                    return self.checkpoint.points[point].locate(Err(error));
                }
                // Memory may be ahead of the log now, so the last checkpoint stays.
                Err(Stop::Disk(error)) => {
                    let resume = self.folder.resume_command(&self.checkpoint.run.experiment);
                    bail!("{error:#}\nhelp: the last checkpoint is whole; go on with `{resume}`")
                }
            }
        }
        self.close()
    }

    fn play(&mut self, point: usize, tournament: &dyn Playable) -> Result<(), Stop> {
        let detail = if self.log.is_some() { Detail::EveryGame } else { Detail::Counts };
        let (blocks, context) = (self.checkpoint.unplayed(point), self.executor.context);
        if blocks.is_empty() || context.check().is_err() {
            return Ok(());
        }
        let job = Job { blocks, threads: self.executor.threads, detail, stop: &context.stop };
        run(tournament, &job, |chunk| {
            self.take(point, tournament, &chunk).map_err(Stop::Disk)?;
            self.checkpoint.verdict().map_or(Ok(()), |_| Err(Stop::Decided))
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
            self.executor.tell(Event::Alarm(&alarm));
        }
        self.executor.tell(Event::RunAdvanced { checkpoint: self.checkpoint, point });
        if Instant::now() >= self.next_save {
            self.save()?;
        }
        Ok(())
    }

    fn save(&mut self) -> Result<()> {
        let start = Instant::now();
        self.log.iter().try_for_each(Log::sync)?;
        let stale = self.executor.save(self.folder, self.checkpoint)?;
        if let Some(error) = stale.filter(|_| !std::mem::replace(&mut self.has_told_stale, true)) {
            self.executor.tell(Event::Alarm(&format!("{error:#}; the run goes on")));
        }
        let cost = start.elapsed();
        self.executor.tell(Event::Checkpointed(cost));
        let adapted = CHECKPOINT_INTERVAL.max(cost * PLAY_PER_CHECKPOINT);
        self.next_save = Instant::now() + self.executor.checkpoint_interval.unwrap_or(adapted);
        Ok(())
    }

    fn close(&mut self) -> Result<Option<anyhow::Error>> {
        let (is_played_out, context) = (self.checkpoint.is_played_out(), self.executor.context);
        let uptake = is_played_out.then(|| uptake(self.checkpoint, context).ok()).flatten();
        (self.checkpoint.complete, self.checkpoint.uptake) =
            (uptake.is_some(), uptake.unwrap_or_default());
        if let Some(log) = self.log.take() {
            log.close(self.checkpoint)?;
        }
        let stale = self.executor.save(self.folder, self.checkpoint)?;
        Log::settle(self.folder, self.checkpoint)?;
        Ok(stale)
    }
}
