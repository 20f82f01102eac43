//! `cards.html`: what each card is worth, against what it costs.

use std::io::Write;

use anyhow::Result;
use askama::Template;
use winrate_engine::internal::{Lead, Worth, same_name};

use super::chart::{Chart, Dot, Drawing, Series, Speck};
use super::grids::{Grid, Shaded};
use crate::output::numbers::points_with_reach;
use crate::output::worth::{Appraisal, Appraised, HEADINGS, figures, mispricing};

/// The page goes into detail for this many points. `cards.csv` has them all.
const POINTS_IN_DETAIL: usize = 24;
/// A plot names this many cards at most.
const MOST_NAMED: usize = 10;
/// How far apart, in steps of cost, the first and the last card of one cost are drawn.
const SPREAD: f64 = 0.4;
/// A card that is mispriced by this many steps has the strongest shade.
const FULL_BARGAIN: f64 = 4.0;

#[derive(Template)]
#[template(path = "cards.html")]
struct Page {
    headline: String,
    notices: Vec<String>,
    verdicts: Vec<String>,
    varied: Vec<Grid>,
    sections: Vec<Section>,
    points_left_out: usize,
    command: String,
    version: &'static str,
}

/// All about one point.
struct Section {
    label: String,
    outliers: Vec<String>,
    played_by: String,
    line: Option<String>,
    plots: [Drawing; 2],
    table: Grid,
}

/// A row for each card. A column with no figure is left out.
fn grid<'a>(caption: String, rows: impl Iterator<Item = (String, &'a Worth<'a>)>) -> Grid {
    let cells = |worth: &Worth<'_>| {
        let mut cells = figures(worth).map(|text| Shaded { text, ..Shaded::default() });
        if let (Some(kind), Some(bargain)) = (mispricing(worth), worth.bargain()) {
            // As in the plot, the cheap ones are orange.
            (cells[2].tip, cells[2].strength) = (format!("too {kind}"), -bargain / FULL_BARGAIN);
        }
        cells
    };
    let rows = Vec::from_iter(rows.map(|(name, worth)| (name, cells(worth))));
    let kept = (0..HEADINGS.len()).filter(|&at| rows.iter().any(|row| !row.1[at].text.is_empty()));
    let row = |(name, cells): &(String, [Shaded; HEADINGS.len()])| {
        (name.clone(), kept.clone().map(|at| cells[at].clone()).collect())
    };
    let columns = kept.clone().map(|at| HEADINGS[at].to_owned()).collect();
    Grid { caption, columns, rows: rows.iter().map(row).collect() }
}

/// One arm of every card against its cost, with names for the first of those that are `notable`.
fn plot(
    at: &Appraised<'_>,
    arm: &str,
    of: fn(&Worth<'_>) -> Option<Lead>,
    notable: &[&Worth<'_>],
) -> Chart {
    let (cards, mut specks) = (&at.valuation.cards, Vec::new());
    for worth in cards {
        let (Some(cost), Some(lead), card) = (worth.card.cost, of(worth), worth.card) else {
            continue;
        };
        // By their places in the rules, so that the spread shows no trend of its own.
        let peers = cards.iter().filter(|it| it.card.cost == card.cost);
        let (before, others) =
            (peers.clone().filter(|it| it.card.id < card.id).count(), peers.count() - 1);
        let shift = SPREAD * (before as f64 - others as f64 / 2.0) / others.max(3) as f64;
        let rank = notable.iter().take(MOST_NAMED).position(|it| it.card.id == card.id);
        let speck = Speck {
            at: Dot::of_lead(f64::from(cost) + shift, lead),
            tip: format!("{}: costs {cost}, {arm} {}", card.name, points_with_reach(lead)),
            name: rank.map(|_| card.name.clone()),
            class: mispricing(worth).unwrap_or("plain"),
        };
        specks.push((rank.unwrap_or(usize::MAX), speck));
    }
    specks.sort_by_key(|&(rank, _)| rank);
    Chart {
        x_title: "cost".to_owned(),
        cloud: specks.into_iter().map(|(_, speck)| speck).collect(),
        ..Chart::default()
    }
}

impl Section {
    fn of(at: &Appraised<'_>) -> Section {
        let (cards, own) = (&at.valuation.cards, &at.measurement.own_cards);
        let mut by_ban = Vec::from_iter(cards);
        let ban = |worth: &Worth<'_>| worth.ban.map_or(0.0, |it| it.interval.low);
        by_ban.retain(|it| ban(it) > 0.0);
        by_ban.sort_by(|a, b| ban(b).total_cmp(&ban(a)));
        by_ban.truncate(MOST_NAMED / 2);
        let own = cards.iter().filter(|it| own.iter().any(|own| same_name(own, &it.card.name)));
        // A small set has room for every name.
        let rest = cards.iter().filter(|_| cards.len() <= MOST_NAMED);
        let mut notable = at.valuation.outliers();
        for worth in own.chain(rest) {
            notable.extend(notable.iter().all(|it| it.card.id != worth.card.id).then_some(worth));
        }

        let costs = cards.iter().filter_map(|it| Some(it.place()?.0));
        let ends = [costs.clone().reduce(f64::min), costs.reduce(f64::max)];
        let line = at.valuation.trend.map(|trend| Series {
            name: "the line through all the cards".to_owned(),
            dots: ends
                .into_iter()
                .flatten()
                .map(|cost| Dot::new(cost, 100.0 * trend.at(cost)))
                .collect(),
        });
        let gifts = Chart {
            title: "Gift: points gained by starting with it".to_owned(),
            series: line.into_iter().collect(),
            notes: vec!["Orange cards are too cheap, and blue ones too dear.".to_owned()],
            ..plot(at, "gift", |it| it.gift, &notable)
        };
        let title = "Ban: points lost by never acquiring it".to_owned();
        let bans = Chart { title, ..plot(at, "ban", |it| it.ban, &by_ban) };
        Section {
            label: at.point.label.clone(),
            outliers: at.outliers(),
            played_by: at.played_by(),
            line: at.line(),
            plots: [gifts, bans].map(Chart::draw),
            table: grid(String::new(), cards.iter().map(|it| (it.card.name.clone(), it))),
        }
    }
}

/// Writes the page.
pub fn write_price_list(appraisal: &Appraisal<'_>, out: &mut dyn Write) -> Result<()> {
    let keys =
        Vec::from_iter(appraisal.checkpoint.assay.axes.iter().map(|axis| &*axis.key)).join(", ");
    let of_card = |found: Vec<(&Appraised<'_>, &Worth<'_>)>| {
        let rows = found.iter().map(|&(at, worth)| (at.point.values.join(", "), worth));
        grid(format!("{}, by {keys}", found[0].1.card.name), rows)
    };
    let page = Page {
        headline: appraisal.headline(),
        notices: appraisal.notices(),
        verdicts: appraisal.verdicts(),
        varied: appraisal.varied().into_iter().map(of_card).collect(),
        sections: appraisal.points.iter().take(POINTS_IN_DETAIL).map(Section::of).collect(),
        points_left_out: appraisal.points.len().saturating_sub(POINTS_IN_DETAIL),
        command: appraisal.checkpoint.command(),
        version: env!("CARGO_PKG_VERSION"),
    };
    Ok(page.write_into(out)?)
}
