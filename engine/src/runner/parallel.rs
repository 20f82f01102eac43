//! Spreads chunks over threads, and hands them back in order.
//!
//! Only a few chunks are under way at once, so memory does not grow with the number of games, and
//! what has been handed back is always the first deals of the run, with no gap.

use std::collections::VecDeque;
use std::num::NonZero;
use std::ops::{ControlFlow, Range};
use std::sync::Mutex;
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::mpsc::{self, Receiver, RecvTimeoutError, Sender};
use std::time::{Duration, Instant};

use super::{Chunk, Detail, Playable, RunError, programs};
use crate::statistics::{FRESH_DEALS, Tally, next_look};

/// The most threads in one run.
pub const MAX_THREADS: usize = 1024;

/// Long enough that handing a chunk over costs nothing, short enough for timely progress.
const CHUNK_TIME: Duration = Duration::from_millis(20);
/// A chunk that starts programs plays for this many times as long as that takes.
const PLAY_PER_START_UP: u32 = 10;
const MAX_CHUNK_GAMES: u64 = 1 << 15;
const CHUNKS_AHEAD_PER_THREAD: usize = 3;
const STOP_POLL: Duration = Duration::from_millis(50);

/// The threads that the machine can run at once.
pub fn all_cores() -> usize {
    std::thread::available_parallelism().map_or(1, NonZero::get).min(MAX_THREADS)
}

/// What to play, and how.
#[derive(Clone, Debug)]
pub struct Job<'a> {
    /// The deals.
    pub blocks: Range<u64>,
    /// The threads to play them on.
    pub threads: usize,
    /// How much each chunk keeps.
    pub detail: Detail,
    /// When raised, the run ends early, even from inside a slow game.
    pub stop: &'a AtomicBool,
}

struct Task {
    blocks: Range<u64>,
    reply: Sender<Reply>,
}

/// A chunk, and how long it took.
type Reply = (Result<Option<Chunk>, RunError>, Duration);

/// Plays a job, and gives each chunk to `take` on the calling thread, in the order of the deals.
/// In a comparison, a chunk ends at every look.
pub fn run<E: From<RunError>>(
    tournament: &dyn Playable,
    job: &Job<'_>,
    mut take: impl FnMut(Chunk) -> Result<(), E>,
) -> Result<(), E> {
    let mut taken = Ok(());
    spread(tournament, job, &mut |chunk| {
        taken = take(chunk);
        if taken.is_ok() { ControlFlow::Continue(()) } else { ControlFlow::Break(()) }
    })?;
    taken
}

/// Takes the next chunk, and may end the run.
type Take<'a> = &'a mut dyn FnMut(Chunk) -> ControlFlow<()>;

fn spread(tournament: &dyn Playable, job: &Job<'_>, take: Take<'_>) -> Result<(), RunError> {
    // A pool of its own, since rayon's global one can be configured only once.
    let pool = rayon::ThreadPoolBuilder::new().num_threads(job.threads).build();
    let pool = pool.map_err(|error| RunError::Threads(error.to_string()))?;
    let halt = AtomicBool::new(false);
    let (tasks, queue) = mpsc::channel();
    let queue = Mutex::new(queue);
    pool.in_place_scope(|scope| {
        scope.spawn_broadcast(|_, _| {
            let _halt_the_others = RaiseOnDrop(&halt);
            work(tournament, job.detail, &queue, &halt);
        });
        let _halt_the_workers = RaiseOnDrop(&halt);
        coordinate(job, tournament, tasks, &halt, take)
    })
}

/// Plays a job, and adds up its chunks. `watch` hears the counts of each.
pub fn count(
    tournament: &dyn Playable,
    job: &Job<'_>,
    mut watch: impl FnMut(&Tally),
) -> Result<Tally, RunError> {
    let mut tally = tournament.empty_tally();
    run(tournament, job, |chunk| {
        watch(&chunk.tally);
        tally.merge(&chunk.tally);
        Ok::<(), RunError>(())
    })?;
    Ok(tally)
}

/// Raises a flag however its scope is left, so that a bot's panic cannot hang the run.
struct RaiseOnDrop<'a>(&'a AtomicBool);

impl Drop for RaiseOnDrop<'_> {
    fn drop(&mut self) {
        self.0.store(true, Ordering::Relaxed);
    }
}

fn work(
    tournament: &dyn Playable,
    detail: Detail,
    queue: &Mutex<Receiver<Task>>,
    halt: &AtomicBool,
) {
    let mut player = tournament.chunk_player();
    let next_task = || queue.lock().ok()?.recv().ok();
    while let Some(Task { blocks, reply }) = next_task() {
        let start = Instant::now();
        let chunk = player.play_chunk(blocks, detail, halt);
        // Nobody listens once the run has stopped, and then the chunk is not wanted.
        let _ = reply.send((chunk, start.elapsed()));
    }
}

fn coordinate(
    job: &Job<'_>,
    tournament: &dyn Playable,
    tasks: Sender<Task>,
    halt: &AtomicBool,
    take: Take<'_>,
) -> Result<(), RunError> {
    let schedule = tournament.schedule();
    // A narrower window cuts the run into fewer chunks.
    let ahead =
        if programs::are_restarted(tournament.agenda()) { 1 } else { CHUNKS_AHEAD_PER_THREAD };
    let window = job.threads * ahead;
    let largest = (MAX_CHUNK_GAMES / schedule.games_per_deal()).max(1);
    let mut unassigned = job.blocks.clone();
    let mut under_way: VecDeque<Receiver<Reply>> = VecDeque::new();
    let mut size = 1;
    while !job.stop.load(Ordering::Relaxed) && !halt.load(Ordering::Relaxed) {
        while under_way.len() < window && !unassigned.is_empty() {
            // The last chunks shrink, so that all threads finish together.
            let share = (unassigned.end - unassigned.start).div_ceil(window as u64);
            let played = unassigned.start % FRESH_DEALS;
            let size = tournament.deals_per_chunk().unwrap_or(size.min(share));
            let room = if schedule.is_comparison() { next_look(played) - played } else { size };
            let blocks = unassigned.start..unassigned.end.min(unassigned.start + size.min(room));
            unassigned.start = blocks.end;
            let (reply, replies) = mpsc::channel();
            tasks.send(Task { blocks, reply }).expect("the queue outlives the run");
            under_way.push_back(replies);
        }
        let Some(oldest) = under_way.front() else { break };
        let (chunk, time) = match oldest.recv_timeout(STOP_POLL) {
            Ok(reply) => reply,
            Err(RecvTimeoutError::Timeout) => continue,
            // A worker has panicked, which the scope passes on.
            Err(RecvTimeoutError::Disconnected) => break,
        };
        if job.stop.load(Ordering::Relaxed) {
            // A slow bot that was interrupted has failed, which is no fault of its own.
            break;
        }
        let Some(chunk) = chunk? else { break };
        under_way.pop_front();
        let wanted = CHUNK_TIME.max(chunk.start_up * PLAY_PER_START_UP);
        let playing = time.saturating_sub(chunk.start_up);
        let fitting = chunk.tally.blocks as f64 * wanted.div_duration_f64(playing);
        size = (fitting as u64).clamp(1, largest.min(size * 4));
        if take(chunk).is_break() {
            break;
        }
    }
    Ok(())
}
