//! How every command that makes results goes on from a folder and its record.

use anyhow::{Result, bail};
use indicatif::HumanCount;
use winrate_engine::internal::Playable;

use crate::figures::counted;
use crate::folder::{Folder, Log, Record};
use crate::interrupt::Interrupted;
use crate::options::{Pace, Presentation, Trust};
use crate::playing::{self, Saved};
use crate::{report, terminal};

/// Says how many match-ups and games a run has.
pub fn announce(record: &Record, verb: &str) {
    let (study, experiment) = (&record.study, &record.study.experiment);
    let matchups = record.points.iter().map(|point| point.schedule.matchups().len() as u64).sum();
    let limit = if experiment.compares { "at most " } else { "" };
    let shard = study.shard.map(|shard| format!(", shard {shard}")).unwrap_or_default();
    let done = match record.games_played() {
        0 => String::new(),
        played => format!(", from game {}", HumanCount(played + 1)),
    };
    terminal::say(format!(
        "{verb} {} of {}, {limit}{} in all, with seed {}{shard}{done}",
        counted(matchups, "match-up"),
        experiment.game,
        counted(record.games_planned(), "game"),
        experiment.seed,
    ));
}

/// Plays whatever is left of a run.
pub fn finish<'a>(
    folder: &'a Folder,
    record: &'a mut Record,
    tournaments: &[Box<dyn Playable>],
    pace: &Pace,
) -> Result<Saved<'a>> {
    record.notices.iter().for_each(terminal::warn);
    if record.complete {
        Log::settle(folder, record)?;
        let (path, seed) = (folder.path().display(), record.study.experiment.seed);
        terminal::say(format!("{path} is complete already, with seed {seed}"));
        return Ok(Saved::with_tables(folder, record));
    }
    announce(record, "Playing");
    playing::play(folder, record, tournaments, pace)
}

/// Shows the results, and fails if they are not all that was asked for.
pub fn conclude(
    folder: &Folder,
    Saved { findings, stale }: &Saved<'_>,
    presentation: &Presentation,
    trust: Trust,
) -> Result<()> {
    let record = findings.record;
    let wants_report = presentation.report && record.complete;
    let reported = if wants_report { report::write(folder, findings, trust) } else { Ok(()) };
    let printed = terminal::unless_unread(findings.print(presentation.format));
    if !record.complete {
        let resume = folder.resume_command(&record.study.experiment);
        terminal::say(format!("Stopped. Go on with `{resume}`"));
        return Err(Interrupted.into());
    }
    if let Some(error) = stale {
        return Err(folder.left_stale(error, &record.study.experiment));
    }
    terminal::say(format!("The results are in {}", folder.path().display()));
    reported?;
    // A hopeless program stops a long run by itself. A shard may be too short to tell.
    if record.study.shard.is_none() {
        let played: Vec<_> =
            record.parts().map(|(point, tally)| (&point.schedule, tally)).collect();
        playing::check_programs(&record.study.experiment, &played)?;
    }
    let (forfeits, unfinished) = (findings.forfeits(), findings.unfinished());
    if presentation.strict && forfeits + unfinished > 0 {
        let (forfeits, unfinished) = (counted(forfeits, "game"), HumanCount(unfinished));
        bail!("--strict: {forfeits} forfeited, and {unfinished} unfinished");
    }
    printed
}
