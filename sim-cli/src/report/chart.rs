//! Line and bar charts, laid out for an SVG template.

use askama::Template;
use winrate_engine::internal::printable;

use super::scale::Scale;
use crate::figures::{Estimate, fixed};

const WIDTH: f64 = 420.0;
const LEFT: f64 = 48.0;
const RIGHT: f64 = 404.0;
const TOP: f64 = 34.0;
const BOTTOM: f64 = 220.0;
const LEGEND_TOP: f64 = 272.0;
const LEGEND_LINE: f64 = 18.0;
/// A generous width for a letter of a label.
const LETTER: f64 = 7.0;
const LONGEST_LABEL: usize = 50;
/// The style sheet has this many colours. Further lines repeat them, dashed.
const COLOURS: usize = 7;
/// A line with more dots than this is drawn without them.
const MOST_MARKS: usize = 30;

/// What to draw.
#[derive(Clone, Debug, Default)]
pub struct Chart {
    /// What it shows.
    pub title: String,
    /// What runs from left to right.
    pub x_title: String,
    /// The places on the x axis that have a label. If empty, round numbers do.
    pub x_ticks: Vec<(f64, String)>,
    /// The lines.
    pub series: Vec<Series>,
    /// What follows each figure on the y axis.
    pub unit: &'static str,
    /// A height that gets a dashed line, such as par.
    pub level: Option<f64>,
    /// With a width, dots are drawn as bars from zero.
    pub bar_width: Option<f64>,
}

/// One line.
#[derive(Clone, Debug)]
pub struct Series {
    /// Its name in the legend.
    pub name: String,
    /// Its dots, from left to right.
    pub dots: Vec<Dot>,
}

/// One value, and the ends of its interval.
#[derive(Clone, Copy, Debug)]
pub struct Dot {
    x: f64,
    y: f64,
    low: f64,
    high: f64,
}

impl Dot {
    /// A value with no interval.
    pub fn new(x: f64, y: f64) -> Dot {
        Dot { x, y, low: y, high: y }
    }

    /// A win rate, in percent.
    pub fn of_rate(x: f64, Estimate { rate, interval }: Estimate) -> Dot {
        Dot { x, y: 100.0 * rate, low: 100.0 * interval.low, high: 100.0 * interval.high }
    }
}

/// A chart in pixels.
#[derive(Template)]
#[template(path = "chart.svg")]
pub(super) struct Drawing {
    pub(super) title: String,
    x_title: String,
    x_ticks: Vec<(f64, String)>,
    y_ticks: Vec<(f64, String)>,
    level: Option<f64>,
    bar_width: Option<f64>,
    lines: Vec<Line>,
    pub(super) height: f64,
}

impl Drawing {
    pub(super) fn width(&self) -> f64 {
        WIDTH
    }
}

struct Line {
    name: String,
    class: String,
    /// The dots, as an SVG polyline takes them.
    path: String,
    marks: Vec<Mark>,
    legend: (f64, f64),
}

struct Mark {
    at: Dot,
    tip: String,
}

fn shortened(label: &str, most: usize) -> String {
    let label = printable(label);
    match label.char_indices().nth(most) {
        Some((end, _)) => format!("{}…", &label[..end]),
        None => label,
    }
}

/// As many of the ticks as fit side by side.
fn thinned(ticks: Vec<(f64, String)>) -> Vec<(f64, String)> {
    let mut free_from = f64::MIN;
    let ticks = ticks.into_iter().map(|(pixel, label)| (pixel, shortened(&label, 12)));
    let fitting = ticks.filter(|(pixel, label)| {
        let reach = LETTER * (label.chars().count() + 1) as f64 / 2.0;
        let fits = pixel - reach >= free_from;
        free_from = if fits { pixel + reach } else { free_from };
        fits
    });
    fitting.collect()
}

impl Chart {
    pub(super) fn draw(self) -> Drawing {
        let dots = self.series.iter().flat_map(|series| &series.dots);
        let reach = self.bar_width.map_or(0.0, |width| width / 2.0);
        let xs = dots.clone().flat_map(|dot| [dot.x - reach, dot.x + reach]);
        let margin = if self.x_ticks.is_empty() { 0.0 } else { 28.0 };
        let xs = xs.chain(self.x_ticks.iter().map(|tick| tick.0));
        let x = Scale::over(xs, (LEFT + margin, RIGHT - margin));
        let ys = dots.flat_map(|dot| [dot.low, dot.high]).chain(self.level);
        let mut y = Scale::over(ys.chain(self.bar_width.map(|_| 0.0)), (BOTTOM, TOP));
        let y_ticks = y.widen().into_iter().map(|(at, label)| (y.pixel(at), label + self.unit));
        let x_ticks = match self.x_ticks.is_empty() {
            true => x.round_ticks((x.step().0.max(1.0), 0)),
            false => self.x_ticks.clone(),
        };

        let mut lines = Vec::new();
        let mut legend = (LEFT, LEGEND_TOP);
        for (number, series) in self.series.iter().enumerate() {
            let name = shortened(&series.name, LONGEST_LABEL);
            let room = 34.0 + LETTER * name.chars().count() as f64;
            if legend.0 + room > WIDTH && number > 0 {
                legend = (LEFT, legend.1 + LEGEND_LINE);
            }
            let marks = series.dots.iter().map(|dot| Mark {
                at: Dot {
                    x: x.pixel(dot.x),
                    y: y.pixel(dot.y),
                    low: y.pixel(dot.low),
                    high: y.pixel(dot.high),
                },
                tip: format!("{}: {}{}", printable(&series.name), fixed(dot.y, 2), self.unit),
            });
            let mut marks: Vec<Mark> = marks.collect();
            let path = marks.iter().map(|mark| format!("{},{} ", mark.at.x, mark.at.y)).collect();
            let has_intervals = series.dots.iter().any(|dot| dot.low < dot.high);
            if self.bar_width.is_none() && (!has_intervals || marks.len() > MOST_MARKS) {
                marks.truncate(usize::from(marks.len() == 1));
            }
            let dashes = if number >= COLOURS { " dashed" } else { "" };
            let class = format!("c{}{dashes}", number % COLOURS);
            lines.push(Line { name, class, path, marks, legend });
            legend.0 += room;
        }
        Drawing {
            x_ticks: thinned(x_ticks.into_iter().map(|(at, label)| (x.pixel(at), label)).collect()),
            y_ticks: y_ticks.collect(),
            level: self.level.map(|level| y.pixel(level)),
            bar_width: self.bar_width.map(|width| 0.85 * (x.pixel(width) - x.pixel(0.0))),
            lines,
            height: if self.bar_width.is_some() { LEGEND_TOP - 10.0 } else { legend.1 + 12.0 },
            title: shortened(&self.title, LONGEST_LABEL),
            x_title: shortened(&self.x_title, LONGEST_LABEL),
        }
    }
}

/// Charts as a file of their own.
#[derive(Template)]
#[template(path = "figure.svg")]
pub(super) struct Figure {
    /// Each with its left and top.
    drawings: Vec<(f64, f64, Drawing)>,
    width: f64,
    height: f64,
}

impl Figure {
    pub(super) fn of(charts: Vec<Chart>) -> Figure {
        let drawings: Vec<Drawing> = charts.into_iter().map(Chart::draw).collect();
        let row = drawings.iter().map(|drawing| drawing.height).fold(0.0, f64::max);
        let (width, height) =
            (WIDTH * drawings.len().min(2) as f64, row * drawings.len().div_ceil(2) as f64);
        let placed = drawings.into_iter().enumerate();
        let placed =
            placed.map(|(n, drawing)| (WIDTH * (n % 2) as f64, row * (n / 2) as f64, drawing));
        Figure { drawings: placed.collect(), width, height }
    }
}
