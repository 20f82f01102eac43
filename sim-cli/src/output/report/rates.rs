//! The report's tables of rates, in which each row has a bar.

use winrate_engine::internal::{ResultsExt, percent, with_commas};

use crate::output::findings::Finding;
use crate::output::numbers::{Estimate, shared_decimals};

/// Rows of a name, a bar and some figures.
pub(super) struct Rates {
    /// Of the name, the rate and the further figures.
    pub(super) headings: Vec<&'static str>,
    pub(super) rows: Vec<RateRow>,
    /// Where par lies on each bar, in percent.
    pub(super) par: Option<f64>,
}

pub(super) struct RateRow {
    pub(super) name: String,
    pub(super) rate: String,
    /// The bar's length, in percent.
    pub(super) length: f64,
    /// The start and the width of its interval, in percent.
    pub(super) whisker: Option<(f64, f64)>,
    pub(super) figures: Vec<String>,
}

fn row(name: String, estimate: Option<Estimate>, decimals: usize, more: &[String]) -> RateRow {
    let range = estimate.map(|estimate| estimate.range(decimals)).unwrap_or_default();
    let interval = estimate.map(|estimate| estimate.interval);
    RateRow {
        name,
        rate: estimate.map(|estimate| estimate.percent(decimals)).unwrap_or_default(),
        length: estimate.map_or(0.0, |estimate| 100.0 * estimate.rate),
        whisker: interval.map(|ends| (100.0 * ends.low, 100.0 * (ends.high - ends.low))),
        figures: [&[range], more].concat(),
    }
}

pub(super) fn standings(finding: &Finding<'_>) -> Rates {
    let standings = finding.results.standings();
    let decimals = shared_decimals(standings.iter().filter_map(|row| finding.estimate(row.score)));
    let rows = standings.iter().map(|standing| {
        let name = format!("{}. {}", standing.rank, finding.marked_name(standing.entrant));
        let games = with_commas(standing.score.games());
        let more = [finding.rating_in_words(standing.entrant), games];
        row(name, finding.estimate(standing.score), decimals, &more)
    });
    Rates {
        headings: vec!["Bot", "Win rate", "95% interval", "Elo", "Games"],
        rows: rows.collect(),
        par: Some(100.0 * finding.par()),
    }
}

pub(super) fn seats(finding: &Finding<'_>) -> Rates {
    let decimals =
        shared_decimals(finding.seats().filter_map(|(_, score)| finding.estimate(score)));
    let rows = finding
        .seats()
        .map(|(seat, score)| row(format!("Seat {seat}"), finding.estimate(score), decimals, &[]));
    Rates {
        headings: vec!["Seat", "Win rate", "95% interval"],
        rows: rows.collect(),
        par: Some(100.0 * finding.par()),
    }
}

pub(super) fn endings(finding: &Finding<'_>, words: &[String]) -> Rates {
    let results = &finding.results;
    let by_rule = words.iter().enumerate().map(|(rule, word)| {
        (word.as_str(), results.tally().matchups.iter().map(|counts| counts.endings[rule]).sum())
    });
    let faults = [("unfinished", results.unfinished()), ("forfeit", results.forfeits())];
    let rows = by_rule.chain(faults.into_iter().filter(|&(_, games)| games > 0));
    let rows = rows.map(|(word, games): (&str, u64)| {
        let share = games as f64 / results.games().max(1) as f64;
        let (rate, figures) = (percent(share, 1), vec![with_commas(games)]);
        RateRow { name: word.to_owned(), rate, length: 100.0 * share, whisker: None, figures }
    });
    Rates { headings: vec!["Ending", "Share", "Games"], rows: rows.collect(), par: None }
}
