//! `report.html`: one file that needs no script and no network.

mod chart;
mod cloud;
mod grids;
mod lessons;
mod lettering;
mod plots;
mod prices;
mod rates;
mod sample;
mod scale;
mod sweep;

use std::io::Write;

use anyhow::Result;
use askama::Template;
use winrate_engine::internal::Profile;

use crate::context::Context;
use crate::counts::counted;
use crate::output::console;
use crate::output::findings::{Finding, Findings};
use crate::output::spreadsheet::Spreadsheet;
use crate::run::plan::Trust;
use crate::run::store::{Checkpoint, Folder, REPORT_FILES};
use crate::shell;
use chart::{Drawing, Figure};
use grids::Grid;
use rates::Rates;
use sample::Watched;

pub use chart::{Chart, Dot, Series};
pub use lessons::{Lessons, write_lessons};
pub use prices::write_price_list;

/// A sweep's report goes into detail for this many points. Its CSV files have them all.
const POINTS_IN_DETAIL: usize = 24;

#[derive(Template)]
#[template(path = "report.html")]
struct Page {
    headline: String,
    /// Sentences that come before all figures: notices, then answers.
    notices: Vec<String>,
    verdict: Option<[String; 2]>,
    peak: Option<[String; 2]>,
    sweep: Vec<Drawing>,
    sections: Vec<Section>,
    points_left_out: usize,
    /// Which games the curves and counters come from, or why there are none.
    sample: String,
    /// The command that plays the stored experiment again, and the one that began it.
    repeat: String,
    command: String,
    played_by: String,
    version: &'static str,
}

/// All about one point.
struct Section {
    label: String,
    standings: Rates,
    elo_note: Option<String>,
    cycles: Vec<String>,
    head_to_head: Option<Grid>,
    seats: Rates,
    first_seat: String,
    endings: Rates,
    lengths: Option<Drawing>,
    counters: Option<Grid>,
    curves: Vec<Drawing>,
    goals: Vec<Drawing>,
    acquisitions: Vec<Grid>,
}

impl Section {
    fn of(checkpoint: &Checkpoint, finding: &Finding<'_>, profile: Option<&Profile>) -> Section {
        Section {
            label: finding.point.label.clone(),
            standings: rates::standings(finding),
            elo_note: finding.elo_note(),
            cycles: finding.cycles(),
            head_to_head: grids::head_to_head(finding),
            seats: rates::seats(finding),
            first_seat: finding.first_seat().unwrap_or_default(),
            endings: rates::endings(finding, &checkpoint.endings),
            lengths: profile.and_then(plots::lengths).map(Chart::draw),
            counters: profile.and_then(|profile| grids::counters(finding, profile)),
            curves: profile
                .iter()
                .flat_map(|p| plots::curves(finding, p))
                .map(Chart::draw)
                .collect(),
            goals: plots::goals(finding).into_iter().map(Chart::draw).collect(),
            acquisitions: profile
                .map(|profile| grids::acquisitions(finding, profile))
                .unwrap_or_default(),
        }
    }
}

/// Watches a sample of the games again, and writes `report.html` and its tables.
pub fn write(
    folder: &Folder,
    findings: &Findings<'_>,
    trust: Trust,
    context: &Context,
) -> Result<()> {
    let checkpoint = findings.checkpoint;
    let [page_file, stats_file, acquired_file] = REPORT_FILES;
    let mut tables = Ok(());
    let (profiles, sample) = match sample::watch(checkpoint, trust, context)? {
        Watched::Profiles(profiles) => {
            let write = |name, spreadsheet: Spreadsheet| {
                folder.write(name, |file| spreadsheet.write_csv(file))
            };
            tables = write(stats_file, sample::stats(findings, &profiles))
                .and(write(acquired_file, sample::acquired(findings, &profiles)));
            let games = profiles.iter().flat_map(|profile| profile.lengths.values()).sum();
            let source = "Lengths, counters, curves and acquisitions come from a sample of";
            (profiles, format!("{source} {}.", counted(games, "game")))
        }
        Watched::Nothing(why) => {
            let lack = format!("The report has no curves or counters, since {why}.");
            console::warn(&lack);
            (Vec::new(), lack)
        }
    };
    let in_detail = findings.points.iter().take(POINTS_IN_DETAIL).enumerate();
    let allow = checkpoint.run.experiment.runs_program().then_some("--allow-exec");
    let page = Page {
        headline: findings.headline(),
        notices: findings.notices(),
        verdict: findings.verdict(),
        peak: findings.peak(),
        sweep: sweep::charts(findings).into_iter().map(Chart::draw).collect(),
        sections: in_detail
            .map(|(at, point)| Section::of(checkpoint, point, profiles.get(at)))
            .collect(),
        points_left_out: findings.points.len().saturating_sub(POINTS_IN_DETAIL),
        sample,
        repeat: shell::command(["repeat", "."].into_iter().chain(allow)),
        command: checkpoint.command(),
        played_by: checkpoint.version().to_owned(),
        version: env!("CARGO_PKG_VERSION"),
    };
    folder.write(page_file, |file| Ok(page.write_into(file)?))?;
    console::say(format!("The report is {}", folder.path().join(page_file).display()));
    tables
}

/// Writes `sweep.svg`: win rates by bot and by seat.
pub fn write_sweep_plot(findings: &Findings<'_>, out: &mut dyn Write) -> Result<()> {
    write_plot(sweep::charts(findings), out)
}

/// Writes `goals.svg`: how many games had met each goal, turn by turn.
pub fn write_goal_plot(findings: &Findings<'_>, out: &mut dyn Write) -> Result<()> {
    write_plot(findings.points.iter().take(POINTS_IN_DETAIL).flat_map(plots::goals).collect(), out)
}

/// Writes charts as one SVG file, two to a row.
pub fn write_plot(charts: Vec<Chart>, out: &mut dyn Write) -> Result<()> {
    Ok(Figure::of(charts).write_into(out)?)
}
