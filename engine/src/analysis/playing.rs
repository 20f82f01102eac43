//! Plays some moves out in a range of worlds, on all threads. The counts are integers, so they do
//! not depend on which thread had which world.

use std::ops::Range;
use std::sync::atomic::{AtomicBool, AtomicU64, Ordering::Relaxed};

use super::rollouts::{End, Failure, Plan, Rollout, Rollouts};
use crate::statistics::{BlockScore, MoveTally};
use crate::{Deal, Ending, RunError, Seat};

/// The most worlds that a thread takes at a time.
const BATCH: u64 = 16;

/// The luck by which chances are rounded. No game numbers a source this high.
const ROUNDING_STREAM: u8 = u8::MAX - 3;

/// How hard an analysis tries. Only `threads` changes no result.
#[derive(Clone, Copy, Debug)]
pub struct Effort {
    /// The seed of the worlds.
    pub seed: u64,
    /// A move that is shown to win less than this much more often than the leader is dropped.
    pub margin: f64,
    /// The most games of one move, in the race and again in its figures.
    pub games_per_move: u64,
    /// About the most games of the race. Beyond them, those who trail are dropped unproven.
    pub games_in_race: u64,
    /// The turns of all players after which a game is worth what the seat's bot thinks of it.
    pub horizon: Option<u32>,
    /// The threads to play on.
    pub threads: usize,
}

/// The games behind some figures, and those of them that went amiss.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Mishaps {
    /// All of them.
    pub games: u64,
    /// Those that reached a limit.
    pub unfinished: u64,
    /// Those that a bot forfeited.
    pub forfeits: u64,
    /// Those in which the move was not legal, so that the bot chose.
    pub strays: u64,
}

impl Mishaps {
    /// Adds those of other games.
    pub fn merge(&mut self, other: Mishaps) {
        self.games += other.games;
        self.unfinished += other.unfinished;
        self.forfeits += other.forfeits;
        self.strays += other.strays;
    }
}

/// Some moves that all follow one plan, and what they have given so far.
pub(super) struct Field<'a> {
    pub(super) plan: Plan<'a>,
    pub(super) moves: &'a [String],
    /// The number of its first world. No two fields share one.
    pub(super) first_world: u64,
    pub(super) tally: MoveTally,
    pub(super) mishaps: Mishaps,
}

impl<'a> Field<'a> {
    pub(super) fn new(plan: Plan<'a>, moves: &'a [String], first_world: u64) -> Field<'a> {
        let (tally, mishaps) = (MoveTally::new(moves.len()), Mishaps::default());
        Field { plan, moves, first_world, tally, mishaps }
    }
}

/// Why a field has no more games.
pub(super) enum Break {
    Stopped,
    Failed(RunError),
}

impl Break {
    pub(super) fn of(failure: Failure, after: &[&str], stop: &AtomicBool) -> Break {
        match failure {
            // A slow bot that was interrupted has failed, which is no fault of its own.
            Failure::Fatal(cause) if !stop.load(Relaxed) => {
                Break::Failed(RunError::Rollout { after: after.join(", "), cause })
            }
            _ => Break::Stopped,
        }
    }
}

/// Where the games of an analysis are played.
pub(super) struct Track<'a> {
    pub(super) rollouts: &'a dyn Rollouts,
    pub(super) seat: Seat,
    pub(super) effort: Effort,
    pub(super) stop: &'a AtomicBool,
    pub(super) played: AtomicU64,
    /// Hears how many games there have been, on any thread.
    pub(super) watch: &'a (dyn Fn(u64) + Sync),
}

impl Track<'_> {
    /// Adds some worlds to the `running` moves of a field, which are in rising order.
    pub(super) fn play(
        &self,
        field: &mut Field<'_>,
        running: &[usize],
        worlds: Range<u64>,
    ) -> Result<(), Break> {
        let count = worlds.end - worlds.start;
        let threads = (self.effort.threads as u64).clamp(1, count.max(1));
        let (next, batch) = (AtomicU64::new(worlds.start), (count / threads / 8).clamp(1, BATCH));
        let take = || {
            let first = next.fetch_add(batch, Relaxed);
            (first < worlds.end).then(|| first..worlds.end.min(first + batch))
        };
        let work =
            || self.work(field, running, &take).inspect_err(|_| next.store(worlds.end, Relaxed));
        let parts: Vec<_> = std::thread::scope(|scope| {
            // Where the system has no more threads to give, the others do their share.
            let spawn = |_| std::thread::Builder::new().spawn_scoped(scope, work).ok();
            let helpers: Vec<_> = (1..threads).filter_map(spawn).collect();
            let joined = helpers.into_iter().map(|helper| {
                helper.join().unwrap_or_else(|panic| std::panic::resume_unwind(panic))
            });
            [work()].into_iter().chain(joined).collect()
        });
        for (tally, mishaps) in parts.into_iter().collect::<Result<Vec<_>, _>>()? {
            field.tally.merge(&tally);
            field.mishaps.merge(mishaps);
        }
        Ok(())
    }

    fn work(
        &self,
        field: &Field<'_>,
        running: &[usize],
        take: &dyn Fn() -> Option<Range<u64>>,
    ) -> Result<(MoveTally, Mishaps), Break> {
        let (mut player, count) = (self.rollouts.player(), field.moves.len() as u64);
        let (mut tally, mut mishaps) = (MoveTally::new(field.moves.len()), Mishaps::default());
        let (mut moves, mut games) = (field.plan.moves.to_vec(), Vec::new());
        let is_shared = !self.rollouts.has_program();
        while let Some(worlds) = take() {
            let size = (worlds.end - worlds.start) * running.len() as u64;
            for world in worlds {
                games.clear();
                for &own in running {
                    let number = if is_shared { world } else { world * count + own as u64 };
                    let deal = Deal::new(self.effort.seed, field.first_world.wrapping_add(number));
                    moves.truncate(field.plan.moves.len());
                    moves.push(&field.moves[own]);
                    let plan = Plan { moves: &moves, ..field.plan };
                    let played = player.play(deal, plan, self.effort.horizon, self.stop);
                    let Rollout { end, is_followed } =
                        played.map_err(|it| Break::of(it, &moves, self.stop))?;
                    let (share, ending) = match end {
                        End::Over(it) => {
                            (BlockScore::of(self.seat, it.winners()), Some(it.ending()))
                        }
                        End::Judged(it) => {
                            (BlockScore::of_chance(it, &mut deal.shared(ROUNDING_STREAM)), None)
                        }
                    };
                    mishaps.merge(Mishaps {
                        games: 1,
                        unfinished: (ending == Some(Ending::Unfinished)).into(),
                        forfeits: matches!(ending, Some(Ending::Forfeit(_))).into(),
                        strays: (!is_followed).into(),
                    });
                    games.push((own, share));
                }
                tally.add_world(&games);
            }
            (self.watch)(self.played.fetch_add(size, Relaxed) + size);
        }
        Ok((tally, mishaps))
    }
}
