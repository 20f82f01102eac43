//! What a training found: its files, and the answer on standard output.

use std::io::Write;

use anyhow::{Result, bail};
use serde::Serialize;
use winrate_engine::internal::{listed, percent, printable};
use winrate_strategies::internal::{Calibration, Findings, Opening, Plan};

use super::console::{self, Align, STRONG};
use super::format::Format;
use super::notices::{of_faults, sentence};
use super::numbers::{Estimate, fixed};
use super::report::{Lessons, write_lessons};
use super::spreadsheet::{Cell, Spreadsheet};
use super::tuning::{row, spreadsheet};
use crate::context::Interrupted;
use crate::counts::counted;
use crate::run::execute::StoredTraining;
use crate::run::store::{TRAIN_PAGE, TRAIN_TABLE};

/// A plan is described by so many things, of which it acquires at least so many copies.
const MOST_NAMED: usize = 8;
const FEWEST_COPIES: f64 = 0.3;

/// The object of `--format json`.
#[derive(Serialize)]
struct Summary<'a> {
    game: &'a str,
    seed: u64,
    games: u64,
    notices: &'a [String],
    matchups: Spreadsheet,
    openings: &'a [Opening],
    calibration: &'a [Calibration],
    strategy: Option<&'a str>,
}

/// Writes the files and, given a format, shows the results. Fails if they are not all that was asked for.
pub fn conclude(stored: &StoredTraining, format: Option<Format>, is_strict: bool) -> Result<()> {
    let StoredTraining { folder, checkpoint, league } = stored;
    let (experiment, games) = (&checkpoint.training.experiment, counted(league.played, "game"));
    let Some(findings) = &league.findings else {
        let resume = folder.resume_command(experiment);
        console::say(format!("Stopped after {games}. Go on with `{resume}`"));
        return Err(Interrupted.into());
    };
    let measured = findings.plans.iter().flat_map(|plan| &plan.scores).map(|it| it.1.games()).sum();
    let faults = of_faults(measured, findings.unfinished, 0).into_iter();
    let (name, players, seed) = (&experiment.game, experiment.players, experiment.seed);
    let lessons = Lessons {
        headline: format!("{name}, {players} players: learnt from {games}, seed {seed}"),
        verdict: verdict(&findings.plans[0], experiment.field.len()),
        notices: faults.chain(checkpoint.notices.iter().map(|notice| sentence(notice))).collect(),
        command: checkpoint.command(),
        par: 1.0 / players as f64,
        league,
        findings,
    };

    // One that fails does not keep back the rest.
    let mut written = Vec::from_iter(Plan::FILES.map(|name| {
        match findings.plans.iter().find(|plan| plan.file == name) {
            Some(plan) => folder.write(name, |file| Ok(file.write_all(plan.text.as_bytes())?)),
            None => folder.remove(name),
        }
    }));
    if let Some(list) = experiment.bots.first().and_then(|learner| learner.entry_text()) {
        written.push(folder.write(Plan::ENTRY_FILE, |file| Ok(file.write_all(list.as_bytes())?)));
    }
    written.push(folder.write(TRAIN_TABLE, |file| matchups(findings).write_csv(file)));
    written.push(folder.write(TRAIN_PAGE, |file| write_lessons(&lessons, file)));
    let printed = format.map_or(Ok(()), |format| print(stored, &lessons, format));
    written
        .into_iter()
        .collect::<Result<()>>()
        .map_err(|error| folder.left_stale(&error, experiment))?;
    let bot = folder.path().join(Plan::FILES[0]);
    console::say(format!(
        "The bot is {}, and {TRAIN_PAGE} beside it shows how it plays",
        bot.display()
    ));
    if is_strict && findings.unfinished > 0 {
        bail!("--strict: {} unfinished", counted(findings.unfinished, "game"));
    }
    printed
}

fn verdict(leader: &Plan, field: usize) -> String {
    let worst = leader.worst(field).and_then(|(name, score)| Some((name, Estimate::of(*score)?)));
    let words =
        |(name, rate)| format!("The bot's worst match-up in the field is with {name}: {rate}.");
    worst.map(words).unwrap_or_default()
}

fn matchups(findings: &Findings) -> Spreadsheet {
    let rows = findings.plans.iter().flat_map(|plan| {
        plan.scores
            .iter()
            .filter(|it| it.1.games() > 0)
            .map(|(other, score)| row([Cell::text(&plan.name), Cell::text(other)], *score))
    });
    spreadsheet(&["bot", "opponents"], rows)
}

fn print(stored: &StoredTraining, lessons: &Lessons<'_>, format: Format) -> Result<()> {
    let (out, findings) = (&mut console::stdout(), lessons.findings);
    let experiment = &stored.checkpoint.training.experiment;
    match format {
        Format::Table => print_for_people(lessons, out),
        Format::Csv => matchups(findings).write_csv(out),
        Format::Json => {
            let summary = Summary {
                game: &experiment.game,
                seed: experiment.seed,
                games: stored.league.played,
                notices: &lessons.notices,
                matchups: matchups(findings),
                openings: &findings.openings,
                calibration: &findings.calibration,
                strategy: lessons.imitation().map(|plan| plan.text.as_str()),
            };
            console::json(out, &summary)
        }
    }
}

fn in_words(plan: &Plan) -> String {
    let totals = plan.acquired.iter().map(|(name, means)| (name, means.iter().sum::<f64>()));
    let most = totals.filter(|&(_, copies)| copies >= FEWEST_COPIES).take(MOST_NAMED);
    listed(most.map(|(name, copies)| format!("{} {name}", fixed(copies, 1))), "and")
}

fn print_for_people(lessons: &Lessons<'_>, out: &mut dyn Write) -> Result<()> {
    let Findings { plans, openings, .. } = lessons.findings;
    writeln!(out, "{STRONG}{}{STRONG:#}\n", printable(&lessons.headline))?;
    let rows = plans.iter().map(|plan| vec![plan.file.clone(), in_words(plan)]);
    console::table(out, &[("plan", Align::Left), ("acquires in a game", Align::Left)], rows)?;

    if !openings.is_empty() {
        let rows = openings
            .iter()
            .map(|it| vec![it.split.clone(), it.buys.clone(), percent(it.how_often, 0)]);
        let columns =
            [("split", Align::Left), ("the bot opens", Align::Left), ("how often", Align::Right)];
        writeln!(out)?;
        console::table(out, &columns, rows)?;
    }
    if let Some(Plan { file, text, .. }) = lessons.imitation() {
        writeln!(out, "\n{STRONG}{file}{STRONG:#}\n{}", printable(text.trim_end()))?;
    }

    writeln!(out, "\n{STRONG}Win rates on fresh deals{STRONG:#}\n")?;
    let rows = lessons.opponents().into_iter().map(|(name, scores)| {
        let figure = |score: Option<Estimate>| score.map(|it| it.with_reach(1)).unwrap_or_default();
        std::iter::once(name).chain(scores.into_iter().map(figure)).collect()
    });
    let columns = plans.iter().map(|plan| (plan.name.as_str(), Align::Right));
    console::table(
        out,
        &Vec::from_iter([("against", Align::Left)].into_iter().chain(columns)),
        rows,
    )?;
    if !lessons.notices.is_empty() {
        writeln!(out)?;
        console::notices(out, &lessons.notices)?;
    }
    Ok(writeln!(out, "\n{STRONG}{}{STRONG:#}", printable(&lessons.verdict))?)
}
