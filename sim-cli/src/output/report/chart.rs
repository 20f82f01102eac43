//! Line, bar and scatter charts, laid out for an SVG template.

use askama::Template;
use winrate_engine::internal::{Lead, printable};

use super::cloud::{Caption, captions};
use super::lettering::{LETTER, breadth, wrapped};
use super::scale::Scale;
use crate::output::numbers::{Estimate, fixed};

const WIDTH: f64 = 420.0;
const LEFT: f64 = 48.0;
const RIGHT_MARGIN: f64 = 16.0;
/// Between the ends of the x axis and its first and last named value.
const INSET: f64 = 28.0;
const PLOT_HEIGHT: f64 = 186.0;
const CLOUD_HEIGHT: f64 = 320.0;
const LINE: f64 = 16.0;
/// The least room for an upright label.
const UPRIGHT: f64 = 14.0;
/// A value with a longer name gets a number on the axis, and its name in a note.
const LONGEST_TICK: f64 = 24.0 * LETTER;
/// The style spreadsheet has this many colours. Further lines repeat them, dashed.
const COLOURS: usize = 7;
/// A line with more dots than this is drawn without them.
const MOST_MARKS: usize = 40;

/// What to draw.
#[derive(Clone, Debug, Default)]
pub struct Chart {
    /// What it shows.
    pub title: String,
    /// What runs from left to right.
    pub x_title: String,
    /// The places on the x axis that have a label, which is never left out. If empty, round
    /// numbers do.
    pub x_ticks: Vec<(f64, String)>,
    /// The lines.
    pub series: Vec<Series>,
    /// What follows each figure on the y axis.
    pub unit: &'static str,
    /// The height of par, which gets a dashed line unless it is far from all dots.
    pub par: Option<f64>,
    /// The dot that gets a ring.
    pub best: Option<Dot>,
    /// Sentences that stand below it.
    pub notes: Vec<String>,
    /// With a width, dots are drawn as bars from zero.
    pub bar_width: Option<f64>,
    /// Dots that no line joins. The earlier ones have first pick of room for their names.
    pub cloud: Vec<Speck>,
}

/// One dot of a cloud.
#[derive(Clone, Debug)]
pub struct Speck {
    /// Where it is.
    pub at: Dot,
    /// What a pointer on it shows.
    pub tip: String,
    /// What is written beside it.
    pub name: Option<String>,
    /// Its class in the style sheet.
    pub class: &'static str,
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

    /// Its height.
    pub fn y(&self) -> f64 {
        self.y
    }

    /// A difference of win rates, in points.
    pub fn of_lead(x: f64, Lead { mean, interval }: Lead) -> Dot {
        Dot { x, y: 100.0 * mean, low: 100.0 * interval.low, high: 100.0 * interval.high }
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
    /// Each line with its class, its left and its height.
    texts: Vec<(&'static str, f64, f64, String)>,
    x_ticks: Vec<(f64, String)>,
    is_upright: bool,
    y_ticks: Vec<(f64, String)>,
    par: Option<f64>,
    best: Option<Dot>,
    bar_width: Option<f64>,
    lines: Vec<Line>,
    cloud: Vec<Speck>,
    captions: Vec<Caption>,
    right: f64,
    bottom: f64,
    pub(super) width: f64,
    pub(super) height: f64,
}

impl Drawing {
    /// Whether it has been widened for its values, and must not be shrunk again.
    pub(super) fn is_wide(&self) -> bool {
        self.width > WIDTH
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

/// Text, from the top of a chart downwards.
struct Page {
    texts: Vec<(&'static str, f64, f64, String)>,
    width: f64,
    /// How far down it has got.
    depth: f64,
}

impl Page {
    fn write(&mut self, class: &'static str, left: f64, text: &str) {
        for line in wrapped(text, self.width - left) {
            self.depth += LINE;
            self.texts.push((class, left, self.depth, line));
        }
    }
}

/// Whether each of these rising places can be named on an axis that is true to scale.
pub(super) fn has_room_for(places: &[f64]) -> bool {
    let span = places.last().zip(places.first()).map_or(0.0, |(last, first)| last - first);
    let pixels = width_for(places.len()) - LEFT - RIGHT_MARGIN - 2.0 * INSET;
    places.windows(2).all(|pair| (pair[1] - pair[0]) / span * pixels >= UPRIGHT - 0.01)
}

fn width_for(ticks: usize) -> f64 {
    WIDTH.max(LEFT + RIGHT_MARGIN + 2.0 * INSET + UPRIGHT * ticks.saturating_sub(1) as f64)
}

impl Chart {
    /// Its ticks, with a number and a note for each name that is too long.
    fn named_ticks(&mut self) -> Vec<(f64, String)> {
        let ticks = self.x_ticks.iter().zip(1..).map(|((at, name), number): (_, u32)| {
            if breadth(name) <= LONGEST_TICK {
                return (*at, printable(name));
            }
            self.notes.push(format!("#{number} is {name}."));
            (*at, format!("#{number}"))
        });
        ticks.collect()
    }

    fn dots(&self) -> impl Iterator<Item = &Dot> + Clone {
        self.series.iter().flat_map(|series| &series.dots).chain(self.cloud.iter().map(|it| &it.at))
    }

    fn y_scale(&mut self, pixels: (f64, f64)) -> Scale {
        let ys = self.dots().flat_map(|dot| [dot.low, dot.high]).chain(self.bar_width.map(|_| 0.0));
        let ys = Vec::from_iter(ys).into_iter();
        let of_dots = Scale::over(ys.clone(), pixels);
        if let Some(par) = self.par.take_if(|par| !of_dots.is_near(*par)) {
            let par = fixed(par, 1);
            self.notes.push(format!("Par, {}%, is off the scale.", par.trim_end_matches(".0")));
        }
        Scale::over(ys.chain(self.par), pixels)
    }

    pub(super) fn draw(mut self) -> Drawing {
        let width = width_for(self.x_ticks.len());
        let (mut page, right) =
            (Page { texts: Vec::new(), width, depth: 2.0 }, width - RIGHT_MARGIN);
        page.write("title", LEFT, &self.title);
        let height = if self.cloud.is_empty() { PLOT_HEIGHT } else { CLOUD_HEIGHT };
        let (top, bottom) = (page.depth + LINE, page.depth + LINE + height);
        let mut y = self.y_scale((bottom, top));
        let y_ticks = y.widen().into_iter().map(|(at, label)| (y.pixel(at), label + self.unit));
        let y_ticks = y_ticks.collect();

        let named = self.named_ticks();
        let reach = self.bar_width.map_or(0.0, |width| width / 2.0);
        let xs = self.dots().flat_map(|dot| [dot.x - reach, dot.x + reach]);
        let inset = if named.is_empty() && self.cloud.is_empty() { 0.0 } else { INSET };
        let x = Scale::over(xs.chain(named.iter().map(|it| it.0)), (LEFT + inset, right - inset));
        let ticks = if named.is_empty() { x.round_ticks((x.step().0.max(1.0), 0)) } else { named };
        let x_ticks: Vec<_> = ticks.into_iter().map(|(at, label)| (x.pixel(at), label)).collect();
        let broadest = x_ticks.iter().map(|(_, label)| breadth(label)).fold(0.0, f64::max);
        let is_upright = broadest > 2.0 * (INSET + RIGHT_MARGIN)
            || x_ticks.windows(2).any(|pair| pair[1].0 - pair[0].0 < broadest + LETTER);
        page.depth = bottom + if is_upright { broadest + 4.0 } else { LINE };
        let centred = ((LEFT + right - breadth(&self.x_title)) / 2.0).max(LEFT).round();
        page.write("tick", centred, &self.x_title);

        let place = |dot: &Dot| Dot {
            x: x.pixel(dot.x),
            y: y.pixel(dot.y),
            low: y.pixel(dot.low),
            high: y.pixel(dot.high),
        };
        let lines = self.lines(&mut page, place);
        let cloud =
            Vec::from_iter(self.cloud.iter().map(|it| Speck { at: place(&it.at), ..it.clone() }));
        let named = cloud.iter().filter_map(|it| Some((it.name.as_deref()?, it.at.x, it.at.y)));
        let dots = Vec::from_iter(cloud.iter().map(|it| (it.at.x, it.at.y)));
        let captions =
            captions(&Vec::from_iter(named), &dots, [LEFT, top - 6.0, width, bottom - 6.0]);
        self.notes.iter().for_each(|note| page.write("tick", LEFT, note));
        Drawing {
            title: printable(&self.title),
            texts: page.texts,
            x_ticks,
            is_upright,
            y_ticks,
            par: self.par.map(|par| y.pixel(par)),
            best: self.best.as_ref().map(place),
            bar_width: self.bar_width.map(|width| 0.85 * (x.pixel(width) - x.pixel(0.0))),
            lines,
            cloud,
            captions,
            right,
            bottom,
            width,
            height: page.depth + 10.0,
        }
    }

    /// Its series in pixels, with their legend on the `page`.
    fn lines(&self, page: &mut Page, place: impl Fn(&Dot) -> Dot) -> Vec<Line> {
        const SAMPLE: f64 = 23.0;
        let mut left = f64::INFINITY;
        let line = |(number, series): (usize, &Series)| {
            let name = printable(&series.name);
            let room = SAMPLE + breadth(&name) + LINE;
            if left + room > page.width {
                left = LEFT;
            } else {
                page.depth -= LINE;
            }
            let legend = (left, page.depth + LINE - 4.0);
            if self.bar_width.is_none() {
                page.write("legend", left + SAMPLE, &name);
            }
            left += room;

            let tip = |dot: &Dot| format!("{name}: {}{}", fixed(dot.y, 2), self.unit);
            let mut marks: Vec<Mark> =
                series.dots.iter().map(|dot| Mark { at: place(dot), tip: tip(dot) }).collect();
            let path = marks.iter().map(|mark| format!("{},{} ", mark.at.x, mark.at.y)).collect();
            let has_intervals = series.dots.iter().any(|dot| dot.low < dot.high);
            if self.bar_width.is_none() && (!has_intervals || marks.len() > MOST_MARKS) {
                marks.truncate(usize::from(marks.len() == 1));
            }
            let dashes = if number >= COLOURS { " dashed" } else { "" };
            Line { name, class: format!("c{}{dashes}", number % COLOURS), path, marks, legend }
        };
        self.series.iter().enumerate().map(line).collect()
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
        let column = drawings.iter().map(|drawing| drawing.width).fold(0.0, f64::max);
        let (width, height) =
            (column * drawings.len().min(2) as f64, row * drawings.len().div_ceil(2) as f64);
        let placed = drawings.into_iter().enumerate();
        let placed =
            placed.map(|(n, drawing)| (column * (n % 2) as f64, row * (n / 2) as f64, drawing));
        Figure { drawings: placed.collect(), width, height }
    }
}
