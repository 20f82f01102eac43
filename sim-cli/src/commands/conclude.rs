//! How every command that makes results goes on from a folder and its record.

use anyhow::{Result, bail};
use indicatif::HumanCount;
use winrate_engine::internal::Playable;

use crate::figures::counted;
use crate::findings::Findings;
use crate::folder::{Folder, Log, Record};
use crate::interrupt::Interrupted;
use crate::options::{Pace, Presentation, Trust};
use crate::{playing, report, terminal};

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
) -> Result<Findings<'a>> {
    if record.complete {
        Log::settle(folder, record)?;
        let (path, seed) = (folder.path().display(), record.study.experiment.seed);
        terminal::say(format!("{path} is complete already, with seed {seed}"));
        let findings = Findings::of(record);
        findings.write_tables(folder)?;
        return Ok(findings);
    }
    announce(record, "Playing");
    playing::play(folder, record, tournaments, pace)
}

/// Shows the results, and fails if they are not all that was asked for.
pub fn conclude(
    folder: &Folder,
    findings: &Findings<'_>,
    presentation: &Presentation,
    trust: Trust,
) -> Result<()> {
    let record = findings.record;
    let wants_report = presentation.report && record.complete;
    let reported = if wants_report { report::write(folder, findings, trust) } else { Ok(()) };
    let printed = findings.print(presentation.format);
    if !record.complete {
        let resume = folder.resume_command(&record.study.experiment);
        terminal::say(format!("Stopped. Go on with `{resume}`"));
        return Err(Interrupted.into());
    }
    terminal::say(format!("The results are in {}", folder.path().display()));
    reported?;
    // A shard may be too short to tell. Its merge is checked instead.
    if record.study.shard.is_none() {
        check_programs(record)?;
    }
    let (forfeits, unfinished) = (findings.forfeits(), findings.unfinished());
    if presentation.strict && forfeits + unfinished > 0 {
        let (forfeits, unfinished) = (counted(forfeits, "game"), HumanCount(unfinished));
        bail!("--strict: {forfeits} forfeited, and {unfinished} unfinished");
    }
    printed
}

/// A program that forfeits every game stops a long run by itself. In a short one it fails here.
fn check_programs(record: &Record) -> Result<()> {
    let recipes = record.study.experiment.recipes().enumerate();
    for (bot, recipe) in recipes.filter(|(_, recipe)| recipe.runs_program()) {
        let (mut games, mut forfeits, mut first) = (0, 0, None);
        for (point, tally) in record.parts() {
            for (matchup, counts) in point.schedule.matchups().iter().zip(&tally.matchups) {
                let Some(member) = matchup.bots().iter().position(|&b| b == bot) else { continue };
                games += tally.blocks * point.schedule.players() as u64;
                forfeits += counts.members[member].forfeits;
                first = first.or(counts.members[member].first_forfeit.as_ref());
            }
        }
        if let Some(first) = first.filter(|_| forfeits == games) {
            bail!("{} forfeited every game: {}", recipe.name, first.cause);
        }
    }
    Ok(())
}
