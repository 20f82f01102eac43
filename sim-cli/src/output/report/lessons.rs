//! `train.html`: what a training has found.

use std::io::Write;

use anyhow::Result;
use askama::Template;
use winrate_engine::internal::percent;
use winrate_strategies::internal::{Findings, League, Plan};

use super::chart::{Chart, Dot, Drawing, Series};
use super::grids::{Grid, Shaded};
use crate::output::numbers::{Estimate, fixed};

/// Fewer copies in a game, or in a turn, than this are not shown.
const FEWEST_COPIES: f64 = 0.05;

/// What a finished training has to tell.
pub struct Lessons<'a> {
    /// What was learnt, and from how many games.
    pub headline: String,
    /// How strong the bot is, in a sentence.
    pub verdict: String,
    /// Whatever changes the meaning of the figures.
    pub notices: Vec<String>,
    /// What makes the same bot.
    pub command: String,
    /// The win rate of equals.
    pub par: f64,
    /// The league.
    pub league: &'a League,
    /// Its findings.
    pub findings: &'a Findings,
}

#[derive(Template)]
#[template(path = "train.html")]
struct Page<'a> {
    lessons: &'a Lessons<'a>,
    head_to_head: Grid,
    charts: [Drawing; 2],
    openings: Option<Grid>,
    acquisitions: Vec<Grid>,
    version: &'static str,
}

fn plain(text: String) -> Shaded {
    Shaded { text, ..Shaded::default() }
}

impl Lessons<'_> {
    /// The strategy file among the plans.
    pub fn imitation(&self) -> Option<&Plan> {
        self.findings.plans.iter().find(|plan| plan.file.ends_with(".toml"))
    }

    /// Each opponent's name, with each plan's win rate against it.
    pub fn opponents(&self) -> Vec<(String, Vec<Option<Estimate>>)> {
        let plans = &self.findings.plans;
        let rates = |at: usize| plans.iter().map(move |plan| Estimate::of(plan.scores.get(at)?.1));
        let names = plans[0].scores.iter().map(|(name, _)| name.clone()).enumerate();
        let met = names.filter(|&(at, _)| rates(at).any(|rate| rate.is_some()));
        met.map(|(at, name)| (name, rates(at).collect())).collect()
    }

    fn head_to_head(&self) -> Grid {
        let cell = |rate: Option<Estimate>| {
            rate.map(|rate| Shaded::of_rate(rate.rate, rate.to_string(), self.par))
                .unwrap_or_default()
        };
        let rows = self.opponents().into_iter();
        Grid {
            caption: "The win rate of each column's plan against each row's bot, on fresh deals."
                .to_owned(),
            columns: self.findings.plans.iter().map(|plan| plan.name.clone()).collect(),
            rows: rows.map(|(name, rates)| (name, rates.into_iter().map(cell).collect())).collect(),
        }
    }

    fn curve(&self) -> Chart {
        let series =
            self.league.ranked().into_iter().zip(&self.findings.plans).map(|(line, plan)| {
                let dot = |(games, rates): &(u64, Vec<f32>)| {
                    Some(Dot::new(*games as f64 / 1e3, 100.0 * f64::from(*rates.get(line)?)))
                };
                Series {
                    name: plan.name.clone(),
                    dots: self.league.curve.iter().filter_map(dot).collect(),
                }
            });
        Chart {
            title: "Win rate against the field, while learning".to_owned(),
            x_title: "thousands of games".to_owned(),
            series: series.collect(),
            unit: "%",
            par: Some(100.0 * self.par),
            notes: vec!["Each point is from a few hundred games at most.".to_owned()],
            ..Chart::default()
        }
    }

    fn calibration(&self) -> Chart {
        let tenths = self.findings.calibration.iter().map(|it| (100.0 * it.said, 100.0 * it.won));
        let said = tenths.clone().map(|(said, _)| Dot::new(said, said)).collect();
        let won = tenths.map(|(said, won)| Dot::new(said, won)).collect();
        let series = [("how often it won", won), ("what it said", said)];
        Chart {
            title: "How true its value is, against itself".to_owned(),
            x_title: "the chance to win that it gave itself, in percent".to_owned(),
            series: series.map(|(name, dots)| Series { name: name.to_owned(), dots }).into(),
            unit: "%",
            ..Chart::default()
        }
    }

    fn openings(&self) -> Option<Grid> {
        let rows = self.findings.openings.iter().map(|it| {
            let cells = [percent(it.share, 0), it.buys.clone(), percent(it.how_often, 0)];
            (it.split.clone(), cells.map(plain).into())
        });
        (!self.findings.openings.is_empty()).then(|| Grid {
            caption: "By what it has to spend in its first two turns.".to_owned(),
            columns: ["of all games", "it opens", "how often"].map(str::to_owned).into(),
            rows: rows.collect(),
        })
    }
}

fn acquisitions(plan: &Plan) -> Option<Grid> {
    let totals = plan.acquired.iter().map(|(name, means)| (name, means, means.iter().sum::<f64>()));
    let things = Vec::from_iter(totals.filter(|it| it.2 >= FEWEST_COPIES));
    let turns = things.first()?.1.len();
    let first = (0..turns).find(|&turn| things.iter().any(|it| it.1.get(turn) > Some(&0.0)))?;
    let heading =
        |turn: usize| if turn + 1 == turns { format!("{turn}+") } else { turn.to_string() };
    let cell = |&mean: &f64| Shaded {
        text: if mean < FEWEST_COPIES { String::new() } else { fixed(mean, 1) },
        tip: fixed(mean, 3),
        strength: mean,
    };
    let rows = things.into_iter().map(|(name, means, total)| {
        let cells = means.iter().skip(first).map(cell);
        (name.clone(), [plain(fixed(total, 1))].into_iter().chain(cells).collect())
    });
    Some(Grid {
        caption: plan.file.clone(),
        columns: ["all".to_owned()].into_iter().chain((first..turns).map(heading)).collect(),
        rows: rows.collect(),
    })
}

/// Writes the page.
pub fn write_lessons(lessons: &Lessons<'_>, out: &mut dyn Write) -> Result<()> {
    let page = Page {
        lessons,
        head_to_head: lessons.head_to_head(),
        charts: [lessons.curve(), lessons.calibration()].map(Chart::draw),
        openings: lessons.openings(),
        acquisitions: lessons.findings.plans.iter().filter_map(acquisitions).collect(),
        version: env!("CARGO_PKG_VERSION"),
    };
    Ok(page.write_into(out)?)
}
