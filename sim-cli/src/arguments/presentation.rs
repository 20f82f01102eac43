//! How every command that makes results shows them.

use anyhow::Result;
use clap::Args;

use crate::context::{Context, Interrupted};
use crate::output::{Findings, Format, check_strictly, console, report};
use crate::run::execute::{StoredRun, check_programs};
use crate::run::plan::Trust;

/// What is made of the results.
#[derive(Args, Clone, Debug)]
pub struct Presentation {
    /// The form of the results on standard output
    #[arg(long, value_enum, default_value_t, ignore_case = true)]
    pub format: Format,
    /// Also write report.html, stats.csv and acquired.csv
    #[arg(long)]
    pub report: bool,
    /// Exit with 1 if any game was forfeited or unfinished
    #[arg(long)]
    pub strict: bool,
}

impl Presentation {
    /// Shows the results, and fails if they are not all that was asked for.
    pub fn conclude(&self, stored: &StoredRun, trust: Trust, context: &Context) -> Result<()> {
        let StoredRun { folder, checkpoint, stale } = stored;
        let findings = Findings::of(checkpoint);
        let wants_report = self.report && checkpoint.complete;
        let reported =
            if wants_report { report::write(folder, &findings, trust, context) } else { Ok(()) };
        let printed = console::unless_unread(findings.print(self.format));
        if !checkpoint.complete {
            let resume = folder.resume_command(&checkpoint.run.experiment);
            let mut programs = checkpoint.run.experiment.specs().flat_map(|bot| &bot.program);
            console::say(match programs.any(|program| program.guest.is_some()) {
                true => format!("Stopped. The games so far are in {}", folder.path().display()),
                false => format!("Stopped. Go on with `{resume}`"),
            });
            return Err(Interrupted.into());
        }
        if let Some(error) = stale {
            return Err(folder.left_stale(error, &checkpoint.run.experiment));
        }
        console::say(format!("The results are in {}", folder.path().display()));
        reported?;
        // A hopeless program stops a long run by itself. A shard may be too short to tell.
        if checkpoint.run.shard.is_none() {
            let played: Vec<_> =
                checkpoint.parts().map(|(point, tally)| (&point.schedule, tally)).collect();
            check_programs(&checkpoint.run.experiment, &played)?;
        }
        if self.strict {
            check_strictly(findings.forfeits(), findings.unfinished())?;
        }
        printed
    }
}
