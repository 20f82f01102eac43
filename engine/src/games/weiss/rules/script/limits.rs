//! What a script may use: instructions, and time for the work that no count of them shows.
//!
//! One instruction can compare two long texts, copy a long list or collect all garbage, and Lua
//! reports none of that. The clock sways no game: past its limit the run stops.

use std::cell::Cell;
use std::time::{Duration, Instant};

const MAX_INSTRUCTIONS: u32 = 100_000;
/// A hundred times what a call of that many plain instructions takes.
const TIME_FOR_A_CALL: Duration = Duration::from_secs(1);
const TIME_FOR_A_MOVE: Duration = Duration::from_secs(5);
/// The most that the time between two looks at the clock counts for, so that a process which was
/// suspended or crowded out goes on.
const LONGEST_STRETCH: Duration = Duration::from_millis(100);

/// What the outermost call has used.
#[derive(Clone, Copy, Debug)]
struct Usage {
    instructions: u32,
    time: Duration,
    last_look: Instant,
    /// The time of the earlier calls of its move.
    earlier: Duration,
}

thread_local! {
    /// `None` between calls.
    static CALL: Cell<Option<Usage>> = const { Cell::new(None) };
    /// The time of the calls so far, while a move is being made.
    static MOVE: Cell<Option<Duration>> = const { Cell::new(None) };
}

impl Usage {
    fn add(&mut self, instructions: u32, now: Instant) -> Result<(), String> {
        self.instructions = self.instructions.saturating_add(instructions);
        self.time += (now - self.last_look).min(LONGEST_STRETCH);
        self.last_look = now;
        let limit = if self.instructions >= MAX_INSTRUCTIONS {
            format!("{MAX_INSTRUCTIONS} instructions")
        } else if self.time > TIME_FOR_A_CALL {
            format!("{TIME_FOR_A_CALL:?} for a call")
        } else if self.earlier + self.time > TIME_FOR_A_MOVE {
            format!("{TIME_FOR_A_MOVE:?} for all the calls of a move")
        } else {
            return Ok(());
        };
        Err(format!("it ran past the limit of {limit}; is there an endless loop?"))
    }
}

/// From now until [`end_move`], all calls share the time for a move.
pub fn begin_move() {
    MOVE.set(Some(Duration::ZERO));
}

pub fn end_move() {
    MOVE.set(None);
}

/// Gives false for a call inside another, which shares that one's limits.
pub(super) fn begin_call() -> bool {
    let is_outermost = CALL.get().is_none();
    if is_outermost {
        let (time, earlier) = (Duration::ZERO, MOVE.get().unwrap_or_default());
        CALL.set(Some(Usage { instructions: 0, time, last_look: Instant::now(), earlier }));
    }
    is_outermost
}

pub(super) fn end_call() {
    let time = CALL.take().map_or(Duration::ZERO, |usage| usage.time);
    MOVE.set(MOVE.get().map(|earlier| earlier + time));
}

/// Counts so many instructions, and the time since the last count, against the limits.
pub(super) fn spend(instructions: u32) -> mlua::Result<()> {
    let Some(mut usage) = CALL.get() else { return Ok(()) };
    // The tests stop the clock, so that a busy machine cannot change which limit a script meets.
    let now = if cfg!(test) { usage.last_look } else { Instant::now() };
    let added = usage.add(instructions, now);
    CALL.set(Some(usage));
    added.map_err(mlua::Error::runtime)
}

#[cfg(test)]
mod tests {
    use super::*;

    /// How many stretches of this length a call gets through, and what stops it.
    fn stretches(length: Duration, earlier: Duration) -> (u32, String) {
        let start = Instant::now();
        let mut usage = Usage { instructions: 0, time: Duration::ZERO, last_look: start, earlier };
        (0..)
            .find_map(|done| Some((done, usage.add(100, start + length * (done + 1)).err()?)))
            .unwrap()
    }

    #[test]
    fn slow_instructions_run_out_of_time_and_quick_ones_out_of_instructions() {
        let (done, cause) = stretches(Duration::from_millis(20), Duration::ZERO);
        assert!(done == 50 && cause.contains("limit of 1s for a call"), "{done}: {cause}");
        let (done, cause) = stretches(Duration::from_micros(10), Duration::ZERO);
        assert!(done == 999 && cause.contains("100000 instructions"), "{done}: {cause}");
    }

    #[test]
    fn a_pause_of_any_length_is_survived() {
        assert_eq!(stretches(Duration::from_secs(3600), Duration::ZERO).0, 10);
    }

    #[test]
    fn the_calls_of_a_move_share_its_time() {
        begin_move();
        for _ in 0..6 {
            assert!(begin_call() && !begin_call());
            CALL.set(CALL.get().map(|usage| Usage { time: TIME_FOR_A_CALL, ..usage }));
            end_call();
        }
        begin_call();
        assert!(spend(1).unwrap_err().to_string().contains("5s for all the calls of a move"));
        end_call();
        end_move();
        assert!(begin_call() && spend(1).is_ok());
        end_call();
    }
}
