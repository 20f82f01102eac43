//! How soon the bots met a run's goals.

use std::io::{self, Write};

use winrate_engine::internal::{Reached, ResultsExt};

use super::console::{self, Align};
use super::findings::{Finding, Findings};
use super::numbers::{Estimate, fixed};
use super::spreadsheet::{Cell, Spreadsheet};

/// One bot and one goal.
pub struct Pursuit<'a> {
    /// The bot's name.
    pub bot: &'a str,
    /// The goal, as it was typed.
    pub goal: &'a str,
    games: u64,
    /// By the end of each turn. It is not empty.
    pub curve: Vec<Reached>,
}

impl From<Reached> for Estimate {
    fn from(reached: Reached) -> Estimate {
        Estimate { rate: reached.share, interval: reached.interval }
    }
}

impl Pursuit<'_> {
    fn in_the_end(&self) -> Reached {
        self.curve[self.curve.len() - 1]
    }

    /// Over the games in which it was met.
    fn mean_turn(&self) -> Option<f64> {
        let before = [0].into_iter().chain(self.curve.iter().map(|it| it.games));
        let turns = self
            .curve
            .iter()
            .zip(before)
            .map(|(it, before)| f64::from(it.turn) * (it.games - before) as f64);
        let met = self.in_the_end().games;
        (met > 0).then(|| turns.sum::<f64>() / met as f64)
    }

    /// The turn by which it was met in half of all games.
    fn median_turn(&self) -> Option<u32> {
        self.curve.iter().find(|it| 2 * it.games >= self.games).map(|it| it.turn)
    }

    fn cells(&self, turn: Option<u32>, reached: Reached) -> Vec<Cell> {
        let counts = turn.map(u64::from).into_iter().chain([self.games, reached.games]);
        let who = [self.bot, self.goal].map(Cell::text);
        who.into_iter()
            .chain(counts.map(Cell::Count))
            .chain(Cell::of_estimate(Some(reached.into())))
            .collect()
    }
}

impl Finding<'_> {
    /// For each goal, each bot that has played.
    pub fn pursuits(&self) -> Vec<Pursuit<'_>> {
        let (tally, names) = (self.results.tally(), self.point.schedule.names());
        let pairs = self.point.experiment.goals.iter().enumerate().flat_map(|(number, goal)| {
            names.iter().zip(&tally.bots).enumerate().map(move |(place, (bot, &score))| Pursuit {
                bot,
                goal,
                games: score.games(),
                curve: tally.goals.curve(place, number, score),
            })
        });
        pairs.filter(|pursuit| !pursuit.curve.is_empty()).collect()
    }
}

impl Findings<'_> {
    /// Whether the run has any.
    pub fn has_goals(&self) -> bool {
        !self.checkpoint.run.experiment.goals.is_empty()
    }

    /// `goals.csv`.
    pub(super) fn goals(&self) -> Spreadsheet {
        let columns = ["bot", "goal", "turn", "games", "reached", "share", "ci_low", "ci_high"];
        self.spreadsheet(&[&columns], |_, finding| {
            let rows = |it: &Pursuit<'_>| {
                Vec::from_iter(it.curve.iter().map(|&by| it.cells(Some(by.turn), by)))
            };
            finding.pursuits().iter().flat_map(rows).collect()
        })
    }

    /// A row for each bot and goal.
    pub(super) fn goal_totals(&self) -> Spreadsheet {
        let columns = ["bot", "goal", "games", "reached", "share", "ci_low", "ci_high"];
        self.spreadsheet(&[&columns, &["mean_turn", "median_turn"]], |_, finding| {
            let row = |it: &Pursuit<'_>| {
                let median = it.median_turn().map_or(Cell::Empty, |turn| Cell::Count(turn.into()));
                [it.cells(None, it.in_the_end()), vec![Cell::real(it.mean_turn(), 3), median]]
                    .concat()
            };
            finding.pursuits().iter().map(row).collect()
        })
    }

    pub(super) fn print_goals(&self, out: &mut dyn Write) -> io::Result<()> {
        let rows = self.points.iter().flat_map(|finding| {
            finding.pursuits().into_iter().map(|it| {
                let met = Estimate::from(it.in_the_end());
                let mean = it.mean_turn().map(|turn| fixed(turn, 2)).unwrap_or_default();
                let median = it.median_turn().map(|turn| turn.to_string()).unwrap_or_default();
                let own = [
                    it.goal.into(),
                    it.bot.into(),
                    met.percent(met.decimals()),
                    met.range(met.decimals()),
                    mean,
                    median,
                ];
                finding.point.values.iter().cloned().chain(own).collect()
            })
        });
        let keys =
            self.checkpoint.run.question.axes().iter().map(|axis| (&*axis.key, Align::Right));
        let figures = ["met", "95% interval", "mean turn", "median"].map(|it| (it, Align::Right));
        let columns = keys.chain([("goal", Align::Left), ("bot", Align::Left)]).chain(figures);
        console::table(out, &Vec::from_iter(columns), rows)
    }
}
