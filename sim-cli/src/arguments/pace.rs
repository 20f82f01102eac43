//! How the games are played.

use std::time::Duration;

use clap::Args;
use winrate_engine::internal::{MAX_THREADS, all_cores};

use crate::context::Context;
use crate::output::{Commentary, write_tables};
use crate::run::execute::Executor;

/// Set to a number of milliseconds, it fixes the interval and makes each checkpoint tell its cost.
const CHECKPOINT_VARIABLE: &str = "WINRATE_CHECKPOINT_MS";

/// How the games are played. None of it changes a result.
#[derive(Args, Clone, Debug, Default)]
pub struct Pace {
    /// The threads to play on [default: all cores]
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u16).range(1..=MAX_THREADS as i64))]
    threads: Option<u16>,
    /// Show no progress
    #[arg(long, short)]
    pub quiet: bool,
}

impl Pace {
    /// The threads to play on.
    pub fn threads(&self) -> usize {
        self.threads.map_or_else(all_cores, usize::from)
    }

    /// One that plays so, and says on standard error what happens.
    pub fn executor<'a>(&self, context: &'a Context) -> Executor<'a> {
        let interval = std::env::var(CHECKPOINT_VARIABLE).ok().and_then(|ms| ms.parse().ok());
        let mut commentary = Commentary::default();
        (commentary.is_quiet, commentary.times_checkpoints) = (self.quiet, interval.is_some());
        Executor {
            context,
            threads: self.threads(),
            checkpoint_interval: interval.map(Duration::from_millis),
            write_tables,
            listener: Box::new(move |event| commentary.hear(event)),
        }
    }
}
