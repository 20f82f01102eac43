//! What `train`, `tune` and `cards` share.

use clap::Args;

use super::delivery::DestinationOptions;
use super::pace::Pace;
use crate::context::Context;
use crate::output::Format;
use crate::run::execute::{Destination, Executor};
use crate::signals;

/// Where the work goes, how it is played, and how its final measurement is shown.
#[derive(Args, Debug)]
pub struct Errand {
    #[command(flatten)]
    destination: DestinationOptions,
    /// The form of the results on standard output
    #[arg(long, value_enum, default_value_t, ignore_case = true)]
    pub format: Format,
    /// Exit with 1 if any game of the final measurement was forfeited or unfinished
    #[arg(long)]
    pub strict: bool,
    #[command(flatten)]
    pace: Pace,
}

impl Errand {
    /// Who plays it, and into which folder. From here on, Ctrl-C leaves a checkpoint.
    pub fn begin<'a>(&self, context: &'a Context) -> (Executor<'a>, Destination) {
        signals::catch(context);
        (self.pace.executor(context), self.destination.destination())
    }
}
