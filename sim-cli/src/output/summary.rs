//! The results as one object, for `--format json`.

use serde::Serialize;
use winrate_engine::internal::{Verdict, cycles};

use super::findings::Findings;
use super::spreadsheet::{Cell, Spreadsheet};
use crate::run::plan::Question;

#[derive(Serialize)]
pub(super) struct Summary<'a> {
    game: &'a str,
    seed: u64,
    complete: bool,
    games: u64,
    unfinished: u64,
    forfeits: u64,
    notices: Vec<String>,
    #[serde(flatten)]
    comparison: Option<Comparison<'a>>,
    standings: Spreadsheet,
    seats: Spreadsheet,
    #[serde(skip_serializing_if = "Option::is_none")]
    goals: Option<Spreadsheet>,
    #[serde(skip_serializing_if = "Option::is_none")]
    points: Option<Spreadsheet>,
    cycles: Vec<Vec<&'a str>>,
    elo_notes: Vec<String>,
}

#[derive(Serialize)]
struct Comparison<'a> {
    verdict: &'static str,
    better: Option<&'a str>,
    first: &'a str,
    second: &'a str,
    score: Cell,
    ci_low: Cell,
    ci_high: Cell,
    margin: f64,
}

impl Findings<'_> {
    pub(super) fn summary(&self) -> Summary<'_> {
        let (checkpoint, experiment) = (self.checkpoint, &self.checkpoint.run.experiment);
        let names = checkpoint.points[0].schedule.names();
        let comparison = match checkpoint.run.question {
            Question::Compare { margin } => {
                let (verdict, better) = match checkpoint.verdict() {
                    Some(Verdict::First) => ("first", Some(&*names[0])),
                    Some(Verdict::Second) => ("second", Some(&*names[1])),
                    Some(Verdict::Equal) => ("equal", None),
                    Some(Verdict::Open) | None => ("undecided", None),
                };
                let found = self.contrast();
                Some(Comparison {
                    verdict,
                    better,
                    first: &names[0],
                    second: &names[1],
                    score: Cell::rate(found.map(|found| found.rate)),
                    ci_low: Cell::rate(found.map(|found| found.interval.low)),
                    ci_high: Cell::rate(found.map(|found| found.interval.high)),
                    margin,
                })
            }
            _ => None,
        };
        let named = |cycle: Vec<usize>| cycle.into_iter().map(|bot| &*names[bot]).collect();
        let cycles = checkpoint.parts().flat_map(|(point, tally)| cycles(&point.schedule, tally));
        Summary {
            game: &experiment.game,
            seed: experiment.seed,
            complete: checkpoint.complete,
            games: checkpoint.games_played(),
            unfinished: self.unfinished(),
            forfeits: self.forfeits(),
            notices: self.notices(),
            comparison,
            standings: self.standings(),
            seats: self.seat_totals(),
            goals: self.has_goals().then(|| self.goal_totals()),
            points: self.point_means(),
            cycles: cycles.map(named).collect(),
            elo_notes: self.elo_notes(),
        }
    }
}
