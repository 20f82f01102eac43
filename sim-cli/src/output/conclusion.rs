//! How every command that makes results goes on from a folder and its checkpoint.

use anyhow::{Result, bail};
use indicatif::HumanCount;
use winrate_engine::internal::Playable;

use crate::arguments::{Pace, Presentation, Trust};
use crate::interrupt::Interrupted;
use crate::output::console;
use crate::output::numbers::counted;
use crate::output::report;
use crate::run::execute::{self, Saved};
use crate::run::store::{Checkpoint, Folder, Log};

/// Says how many match-ups and games a run has.
pub fn announce(checkpoint: &Checkpoint, verb: &str) {
    let (run, experiment) = (&checkpoint.run, &checkpoint.run.experiment);
    let matchups =
        checkpoint.points.iter().map(|point| point.schedule.matchups().len() as u64).sum();
    let limit = if experiment.compares { "at most " } else { "" };
    let shard = run.shard.map(|shard| format!(", shard {shard}")).unwrap_or_default();
    let done = match checkpoint.games_played() {
        0 => String::new(),
        played => format!(", from game {}", HumanCount(played + 1)),
    };
    console::say(format!(
        "{verb} {} of {}, {limit}{} in all, with seed {}{shard}{done}",
        counted(matchups, "match-up"),
        experiment.game,
        counted(checkpoint.games_planned(), "game"),
        experiment.seed,
    ));
}

/// Plays whatever is left of a run.
pub fn finish<'a>(
    folder: &'a Folder,
    checkpoint: &'a mut Checkpoint,
    tournaments: &[Box<dyn Playable>],
    pace: &Pace,
) -> Result<Saved<'a>> {
    checkpoint.notices.iter().for_each(console::warn);
    if checkpoint.complete {
        Log::settle(folder, checkpoint)?;
        let (path, seed) = (folder.path().display(), checkpoint.run.experiment.seed);
        console::say(format!("{path} is complete already, with seed {seed}"));
        return Ok(Saved::with_tables(folder, checkpoint));
    }
    announce(checkpoint, "Playing");
    execute::play(folder, checkpoint, tournaments, pace)
}

/// Shows the results, and fails if they are not all that was asked for.
pub fn conclude(
    folder: &Folder,
    Saved { findings, stale }: &Saved<'_>,
    presentation: &Presentation,
    trust: Trust,
) -> Result<()> {
    let checkpoint = findings.checkpoint;
    let wants_report = presentation.report && checkpoint.complete;
    let reported = if wants_report { report::write(folder, findings, trust) } else { Ok(()) };
    let printed = console::unless_unread(findings.print(presentation.format));
    if !checkpoint.complete {
        let resume = folder.resume_command(&checkpoint.run.experiment);
        console::say(format!("Stopped. Go on with `{resume}`"));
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
        execute::check_programs(&checkpoint.run.experiment, &played)?;
    }
    let (forfeits, unfinished) = (findings.forfeits(), findings.unfinished());
    if presentation.strict && forfeits + unfinished > 0 {
        let (forfeits, unfinished) = (counted(forfeits, "game"), HumanCount(unfinished));
        bail!("--strict: {forfeits} forfeited, and {unfinished} unfinished");
    }
    printed
}
