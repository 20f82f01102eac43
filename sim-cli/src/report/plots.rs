//! Which charts a report has, and what is in them.

use std::collections::BTreeMap;

use winrate_engine::Score;
use winrate_engine::internal::Profile;

use super::chart::{Chart, Dot, Series};
use super::grids::{leaders, of_how_many};
use crate::findings::{Finding, Findings};

/// More lines than this cannot be told apart.
const MOST_LINES: usize = 12;
const MOST_BARS: u32 = 50;
/// A sweep's plot has a row for this many combinations of its further axes.
const MOST_PANELS: usize = 24;
/// A curve ends where fewer than one game in this many is still going on.
const THIN_TAIL: u64 = 10;

/// The key up to which 99% of the counts lie.
pub(super) fn bulk_end<K: Copy>(counts: &BTreeMap<K, u64>) -> Option<K> {
    let (all, mut so_far) = (counts.values().sum::<u64>(), 0);
    let mut ends = counts.iter().filter(|&(_, count)| {
        so_far += count;
        so_far * 100 >= all * 99
    });
    ends.next().map(|(&key, _)| key)
}

/// How many games took how many turns.
pub(super) fn lengths(profile: &Profile) -> Option<Chart> {
    let (&first, last) = (profile.lengths.keys().next()?, bulk_end(&profile.lengths)?);
    let width = (last + 1 - first).div_ceil(MOST_BARS);
    let games = profile.lengths.values().sum::<u64>() as f64;
    let bars = (first..=last).step_by(width as usize).map(|start| {
        let count: u64 = profile.lengths.range(start..start + width).map(|(_, count)| count).sum();
        Dot::new(f64::from(start) + f64::from(width - 1) / 2.0, 100.0 * count as f64 / games)
    });
    let turns = profile.lengths.iter().map(|(&turns, &count)| f64::from(turns) * count as f64);
    let longest = profile.lengths.keys().next_back()?;
    Some(Chart {
        title: format!("Mean {:.1} turns, from {first} to {longest}", turns.sum::<f64>() / games),
        x_title: "turns of all players together".to_owned(),
        series: vec![Series { name: "games".to_owned(), dots: bars.collect() }],
        unit: "%",
        bar_width: Some(f64::from(width)),
        ..Chart::default()
    })
}

/// Each of the game's curves, with a line for each bot.
pub(super) fn curves(finding: &Finding<'_>, profile: &Profile) -> Vec<Chart> {
    let bots = leaders(finding, MOST_LINES);
    let charts = profile.curves.iter().enumerate().map(|(curve, name)| {
        let series = bots.iter().map(|&bot| {
            let means = &profile.bots[bot].curves[curve];
            let fullest = means.iter().map(|mean| mean.count).max().unwrap_or_default();
            let dots = means.iter().zip(1..).filter_map(|(mean, turn): (_, u32)| {
                let value = mean.value().filter(|_| mean.count * THIN_TAIL >= fullest)?;
                Some(Dot::new(f64::from(turn), value))
            });
            Series { name: finding.point.schedule.names()[bot].clone(), dots: dots.collect() }
        });
        Chart {
            title: format!("{}{}", name.replace('_', " "), of_how_many(finding, bots.len())),
            x_title: "the bot's own turn".to_owned(),
            series: series.collect(),
            ..Chart::default()
        }
    });
    charts.collect()
}

/// Win rates along the first axis, by bot and by seat, for each combination of the other axes.
pub(super) fn sweep(findings: &Findings<'_>) -> Vec<Chart> {
    let Some((across, others)) = findings.record.study.question.axes().split_first() else {
        return Vec::new();
    };
    let number = |value: &String| value.parse::<f64>().ok().filter(|x| x.abs() < 1e15);
    let numbers: Option<Vec<f64>> = across.values.iter().map(number).collect();
    let numbers = numbers.filter(|numbers| numbers.is_sorted_by(|a, b| a < b));
    let xs = numbers.unwrap_or_else(|| (0..across.values.len()).map(|x| x as f64).collect());
    let panels = findings.points.len() / xs.len();

    let mut charts = Vec::new();
    for panel in 0..panels.min(MOST_PANELS) {
        let points: Vec<&Finding<'_>> = findings.points[panel..].iter().step_by(panels).collect();
        let line = |name: String, score_at: &dyn Fn(&Finding<'_>) -> Option<Score>| {
            let dots = points.iter().zip(&xs).filter_map(|(finding, &x)| {
                Some(Dot::of_rate(x, finding.estimate(score_at(finding)?)?))
            });
            Series { name, dots: dots.collect() }
        };
        let names = points[0].point.schedule.names().iter().take(MOST_LINES).enumerate();
        let bots =
            names.map(|(bot, name)| line(name.clone(), &|f| Some(f.results.tally.bots[bot])));
        let seats = points.iter().map(|f| f.point.schedule.players()).max().unwrap_or_default();
        let seats = (0..seats).map(|seat| {
            line(format!("seat {}", seat + 1), &|f| f.results.tally.seats.get(seat).copied())
        });
        let fixed = others.iter().zip(&points[0].point.values[1..]);
        let fixed: String = fixed.map(|(axis, value)| format!(", {}={value}", axis.key)).collect();
        let par = points[0].par();
        let chart = |by: &str, series: Vec<Series>| Chart {
            title: format!("Win rate by {by}{fixed}"),
            x_title: across.key.clone(),
            x_ticks: xs.iter().copied().zip(across.values.iter().cloned()).collect(),
            series,
            unit: "%",
            level: points.iter().all(|finding| finding.par() == par).then_some(100.0 * par),
            bar_width: None,
        };
        charts.extend([chart("bot", bots.collect()), chart("seat", seats.collect())]);
    }
    charts
}
