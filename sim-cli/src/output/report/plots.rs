//! The charts of a report's sample of games.

use winrate_engine::internal::Profile;

use super::chart::{Chart, Dot, Series};
use super::grids::{bulk_end, leaders, of_how_many};
use crate::output::findings::Finding;

/// More lines than this cannot be told apart.
pub(super) const MOST_LINES: usize = 12;
const MOST_BARS: u32 = 50;
/// A curve ends where fewer than one game in this many is still going on.
const THIN_TAIL: u64 = 10;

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

/// For each goal, the share of the games that had met it by each turn.
pub(super) fn goals(finding: &Finding<'_>) -> Vec<Chart> {
    let pursuits = finding.pursuits();
    let charts = pursuits.chunk_by(|a, b| a.goal == b.goal).map(|bots| {
        let series = bots.iter().take(MOST_LINES).map(|pursuit| {
            // A few very long games would squeeze the rest into a corner.
            let nearly_all = pursuit.curve[pursuit.curve.len() - 1].share * 0.999;
            let shown = pursuit.curve.partition_point(|it| it.share < nearly_all) + 1;
            let dots =
                pursuit.curve.iter().take(shown).map(|&it| Dot::of_rate(it.turn.into(), it.into()));
            Series { name: pursuit.bot.to_owned(), dots: dots.collect() }
        });
        let more = (bots.len() > MOST_LINES).then(|| "goals.csv has the other bots.".to_owned());
        Chart {
            title: format!("{}  {}", bots[0].goal, finding.point.label).trim_end().to_owned(),
            x_title: "met by the end of the bot's own turn".to_owned(),
            series: series.collect(),
            unit: "%",
            notes: more.into_iter().collect(),
            ..Chart::default()
        }
    });
    charts.collect()
}
