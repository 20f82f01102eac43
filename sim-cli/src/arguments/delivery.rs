//! What every command that starts a run shares: from what is asked to results in a folder.

use std::path::PathBuf;

use anyhow::Result;
use clap::Args;
use winrate_engine::internal::Verdict;
use winrate_strategies::internal::{Plan, Training};

use super::pace::Pace;
use super::presentation::Presentation;
use crate::context::Context;
use crate::output::{announce, console, training};
use crate::run::execute::{Destination, Request};
use crate::run::plan::{Run, Trust};
use crate::run::store::new_path;
use crate::signals;

/// Where the results go.
#[derive(Args, Clone, Debug)]
pub struct DestinationOptions {
    /// The result folder. One that holds the same experiment is finished
    /// [default: results/GAME-DATE-TIME]
    #[arg(long, value_name = "DIR")]
    out: Option<PathBuf>,
    /// Replace other results in that folder. Files that winrate did not write stay
    #[arg(long, requires = "out")]
    force: bool,
}

impl DestinationOptions {
    /// What they name.
    pub fn destination(&self) -> Destination {
        Destination { folder: self.out.clone(), replaces: self.force }
    }
}

/// Where a run goes, how it is played, and how it is shown.
#[derive(Args, Debug)]
pub struct Delivery {
    #[command(flatten)]
    destination: DestinationOptions,
    #[command(flatten)]
    presentation: Presentation,
    #[command(flatten)]
    pace: Pace,
}

impl Delivery {
    /// Plays a run, and shows its results. Gives a comparison's verdict.
    pub fn play(&self, new: Request<Run>, context: &Context) -> Result<Option<Verdict>> {
        signals::catch(context);
        let stored = self.pace.executor(context).start(new, &self.destination.destination())?;
        self.presentation.conclude(&stored, Trust::TYPED, context)?;
        Ok(stored.checkpoint.verdict())
    }

    /// Learns a bot in a folder inside that of the run, and gives its file.
    pub(super) fn train(
        &mut self,
        new: Request<Training>,
        name: &str,
        context: &Context,
    ) -> Result<PathBuf> {
        let out = self.destination.out.take();
        let out = out.map_or_else(|| new_path(&new.asked.experiment.game), Ok)?;
        let folder = Some(self.destination.out.insert(out).join(name));
        signals::catch(context);
        let destination = Destination { folder, replaces: self.destination.force };
        let stored = self.pace.executor(context).train(new, &destination)?;
        training::conclude(&stored, None, false)?;
        Ok(stored.folder.path().join(Plan::FILES[0]))
    }

    /// Checks and stores a run, and plays nothing.
    pub fn plan(&self, new: Request<Run>, context: &Context) -> Result<()> {
        signals::catch(context);
        let stored = self.pace.executor(context).plan(new, &self.destination.destination())?;
        if !stored.checkpoint.complete {
            announce(&stored.checkpoint, "Planned");
            console::say(format!("The plan is in {}", stored.folder.path().display()));
        }
        Ok(())
    }
}
