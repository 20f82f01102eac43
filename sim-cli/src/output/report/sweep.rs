//! A sweep's charts: win rates along its first axis, for each combination of the others.

use winrate_engine::Score;
use winrate_engine::internal::{ResultsExt, listed, percent};

use super::chart::{Chart, Dot, Series, has_room_for};
use super::plots::MOST_LINES;
use crate::counts::counted;
use crate::output::findings::{Finding, Findings};
use crate::run::plan::Axis;

const MOST_PANELS: usize = 24;
/// More numbers than this, in rising order, get an axis of round ones.
const MOST_NAMED: usize = 40;

/// The points of one combination of the further axes.
struct Panel<'a> {
    points: Vec<&'a Finding<'a>>,
    across: &'a Axis,
    /// Where each point lies, and whether its value is written there.
    xs: &'a [f64],
    is_named: bool,
    /// The values of the further axes.
    fixed: String,
}

/// For each panel, a chart by bot and one by seat. Equal bots get the length of a game in place of
/// the first, and each card that is varied gets one more.
pub(super) fn charts(findings: &Findings<'_>) -> Vec<Chart> {
    let run = &findings.checkpoint.run;
    let axes = run.question.axes();
    let Some((across, others)) = axes.split_first() else { return Vec::new() };
    let (xs, is_named) = places(&across.values);
    let mut swept: Vec<usize> =
        axes.iter().filter_map(|axis| Some(axis.parameter(&run.experiment)?.0)).collect();
    swept.sort_unstable();
    swept.dedup();

    let panels = findings.points.len() / xs.len();
    let (has_equal_bots, cards) = (findings.has_equal_bots(), findings.varied_cards());
    let mut charts = Vec::new();
    for first in 0..panels.min(MOST_PANELS) {
        let points: Vec<_> = findings.points[first..].iter().step_by(panels).collect();
        let fixed = others.iter().zip(&points[0].point.values[1..]);
        let fixed = fixed.map(|(axis, value)| format!(", {}={value}", axis.key)).collect();
        let panel = Panel { points, across, xs: &xs, is_named, fixed };
        charts.extend(match has_equal_bots {
            true => [
                panel.by_seat(),
                panel.of_means("Turns in a game", "all players", &|it| it.mean_turns()),
            ],
            false => [panel.by_bot(&swept), panel.by_seat()],
        });
        for card in &cards {
            let title = "Copies that a player acquires in a game";
            charts.push(panel.of_means(title, card, &|it| it.acquired(card, None)));
        }
    }
    if panels > MOST_PANELS {
        let more = counted((panels - MOST_PANELS) as u64, "more combination");
        charts[0].notes.push(format!("Left out: {more} of values, which sweep.csv has."));
    }
    charts
}

/// Where each value lies on the axis, and whether all are named there.
fn places(values: &[String]) -> (Vec<f64>, bool) {
    let number = |value: &String| value.parse::<f64>().ok().filter(|x| x.abs() < 1e15);
    let numbers: Option<Vec<f64>> = values.iter().map(number).collect();
    match numbers.filter(|numbers| numbers.is_sorted_by(|a, b| a < b)) {
        Some(numbers) if numbers.len() > MOST_NAMED && numbers.iter().all(|x| x.fract() == 0.0) => {
            (numbers, false)
        }
        Some(numbers) if has_room_for(&numbers) => (numbers, true),
        _ => ((0..values.len()).map(|x| x as f64).collect(), true),
    }
}

impl Panel<'_> {
    fn is_for_two(&self) -> bool {
        self.points.iter().all(|finding| finding.point.schedule.players() == 2)
    }

    /// A dot for each point that has the score, with the point's position.
    fn dots(&self, score: impl Fn(&Finding<'_>) -> Option<Score>) -> Vec<(usize, Dot)> {
        let dot = |(at, finding): (usize, &&Finding<'_>)| {
            Some((at, Dot::of_rate(self.xs[at], finding.estimate(score(finding)?)?)))
        };
        self.points.iter().enumerate().filter_map(dot).collect()
    }

    fn line(&self, name: String, score: impl Fn(&Finding<'_>) -> Option<Score>) -> Series {
        Series { name, dots: self.dots(score).into_iter().map(|(_, dot)| dot).collect() }
    }

    /// The `swept` bots alone, if there are any: the others' lines would squeeze theirs.
    fn by_bot(&self, swept: &[usize]) -> Chart {
        let names = self.points[0].point.schedule.names();
        let (shown, why): (Vec<usize>, _) = match swept {
            [] if names.len() == 2 && self.is_for_two() => (vec![0], "whose line mirrors this one"),
            [] => ((0..names.len().min(MOST_LINES)).collect(), "which sweep.csv has"),
            _ => (swept.to_vec(), "which the sweep does not vary"),
        };
        let score =
            |bot: usize| move |finding: &Finding<'_>| Some(finding.results.tally().bots[bot]);
        let mut chart =
            self.chart("bot", shown.iter().map(|&bot| self.line(names[bot].clone(), score(bot))));

        let dots = self.dots(score(shown[0])).into_iter();
        if let Some((at, best)) = dots.min_by(|a, b| b.1.y().total_cmp(&a.1.y())) {
            let (name, rate) = (&names[shown[0]], percent(best.y() / 100.0, 1));
            chart.notes.push(format!(
                "The ring marks {name}'s best: {rate}, at {}.",
                self.across.values[at]
            ));
            chart.best = Some(best);
        }
        let hidden: Vec<&String> =
            (0..names.len()).filter(|bot| !shown.contains(bot)).map(|bot| &names[bot]).collect();
        match hidden.len() {
            0 => {}
            1..=3 => chart.notes.push(format!("Left out: {}, {why}.", listed(hidden, "and"))),
            many => chart.notes.push(format!("Left out: {many} bots, {why}.")),
        }
        chart
    }

    fn by_seat(&self) -> Chart {
        let players = self.points.iter().map(|finding| finding.point.schedule.players()).max();
        let seats = if self.is_for_two() { 1 } else { players.unwrap_or_default() };
        let line = |seat: usize| {
            self.line(format!("seat {}", seat + 1), |it| {
                it.results.tally().seats.get(seat).copied()
            })
        };
        let mut chart = self.chart("seat", (0..seats).map(line));
        let mirror = "Left out: seat 2, whose line mirrors this one.";
        chart.notes.extend(self.is_for_two().then(|| mirror.to_owned()));
        chart
    }

    fn of_means(
        &self,
        title: &str,
        name: &str,
        mean: &dyn Fn(&Finding<'_>) -> Option<f64>,
    ) -> Chart {
        let dots =
            self.xs.iter().zip(&self.points).filter_map(|(&x, it)| Some(Dot::new(x, mean(it)?)));
        let series = [Series { name: name.to_owned(), dots: dots.collect() }];
        let title = format!("{title}{}", self.fixed);
        Chart { title, unit: "", par: None, ..self.chart("", series.into_iter()) }
    }

    fn chart(&self, by: &str, series: impl Iterator<Item = Series>) -> Chart {
        let ticks = self.xs.iter().copied().zip(self.across.values.iter().cloned());
        let par = self.points[0].par();
        Chart {
            title: format!("Win rate by {by}{}", self.fixed),
            x_title: self.across.key.clone(),
            x_ticks: ticks.filter(|_| self.is_named).collect(),
            series: series.collect(),
            unit: "%",
            par: self.points.iter().all(|finding| finding.par() == par).then_some(100.0 * par),
            ..Chart::default()
        }
    }
}
