//! The results on standard output.

use std::io::{self, Write};

use anyhow::Result;
use winrate_engine::Seat;
use winrate_engine::internal::{ResultsExt, printable, with_commas};

use super::console::{self, Align, STRONG};
use super::findings::{Finding, Findings};
use super::format::Format;
use super::numbers::{fixed, shared_decimals};
use crate::run::plan::{Axis, Question};

/// A sweep's table has a column for each of this many bots.
const SWEEP_COLUMNS: usize = 6;

impl Findings<'_> {
    /// Prints the results.
    pub fn print(&self, format: Format) -> Result<()> {
        let out = &mut console::stdout();
        match format {
            Format::Table => return Ok(self.print_for_people(out)?),
            Format::Csv => {
                let of_run = || if self.has_goals() { self.goals() } else { self.standings() };
                self.sweep().unwrap_or_else(of_run).write_csv(out)?;
            }
            Format::Json => console::json(out, &self.summary())?,
        }
        if format == Format::Csv {
            self.verdict().into_iter().flatten().for_each(console::say);
            self.elo_notes().into_iter().for_each(console::note);
        }
        self.notices_of_play().into_iter().for_each(console::warn);
        Ok(())
    }

    fn print_for_people(&self, out: &mut dyn Write) -> io::Result<()> {
        writeln!(out, "{STRONG}{}{STRONG:#}\n", printable(&self.headline()))?;
        let mut sentences = Vec::new();
        let is_solitaire = self.points.iter().all(|it| it.point.schedule.players() == 1);
        if self.has_goals() {
            self.print_goals(out)?;
            sentences.push(
                "The mean is over the games that met the goal. goals.csv has each turn.".into(),
            );
        }
        if self.has_goals() && !is_solitaire {
            writeln!(out, "\n{}\n", sentences.remove(0))?;
        }
        if self.has_goals() && is_solitaire {
            // Every game is a win.
        } else if let Question::Sweep { .. } = self.checkpoint.run.question {
            self.print_sweep(out)?;
            let hidden = self.points[0].point.schedule.names().len().saturating_sub(SWEEP_COLUMNS);
            sentences.extend((hidden > 0).then(|| format!("sweep.csv has {hidden} more.")));
            sentences.extend(self.sweep_notes());
            for finding in &self.points {
                let at_point = |cycle| format!("At {}: {cycle}", finding.point.label);
                sentences.extend(finding.cycles().into_iter().map(at_point));
            }
            sentences.extend(self.peak().map(|[claim, command]| format!("{claim}\n  {command}")));
        } else {
            self.points[0].print_standings(out)?;
            sentences.extend(self.points[0].first_seat());
            sentences.extend(self.points[0].elo_note());
            sentences.extend(self.points[0].cycles());
        }
        if !sentences.is_empty() {
            writeln!(out, "\n{}", printable(&sentences.join("\n")))?;
        }
        let notices = self.notices();
        if !notices.is_empty() {
            writeln!(out)?;
            console::notices(out, &notices)?;
        }
        if let Some([answer, figures]) = self.verdict() {
            writeln!(out, "\n{STRONG}{answer}{STRONG:#}\n{figures}")?;
        }
        Ok(())
    }

    /// The points. Where they are one bot's cards, which have no order, the best come first.
    fn in_order_of_merit(&self) -> Vec<&Finding<'_>> {
        let (run, mut points) = (&self.checkpoint.run, Vec::from_iter(&self.points));
        let bot_of = |axis: &Axis| {
            let (bot, parameter) = axis.parameter(&run.experiment)?;
            run.experiment.specs().nth(bot)?.cards_of(parameter).map(|_| bot)
        };
        let mut bots = Vec::from_iter(run.question.axes().iter().map(bot_of));
        bots.dedup();
        if let [Some(bot)] = bots[..] {
            let rate = |it: &Finding<'_>| it.results.tally().bots[bot].win_rate().unwrap_or(0.0);
            points.sort_by(|a, b| rate(b).total_cmp(&rate(a)));
        }
        points
    }

    fn print_sweep(&self, out: &mut dyn Write) -> io::Result<()> {
        let names = self.points[0].point.schedule.names();
        let shown = if self.has_equal_bots() { 0 } else { names.len().min(SWEEP_COLUMNS) };
        let (names, cards) = (&names[..shown], self.varied_cards());
        let estimates = |finding: &Finding<'_>| -> Vec<_> {
            let bots = finding.results.tally().bots[..names.len()].iter().copied();
            let scores = bots.chain([finding.results.of_seat(Seat::FIRST)]);
            scores.map(|score| finding.estimate(score)).collect()
        };
        let decimals = shared_decimals(self.points.iter().flat_map(estimates).flatten());
        let rows = self.in_order_of_merit().into_iter().map(|finding| {
            let cells = estimates(finding).into_iter();
            let cells =
                cells.map(|found| found.map(|e| e.with_reach(decimals)).unwrap_or_default());
            let acquired =
                cards.iter().map(|card| finding.acquired(card, None).map(|it| fixed(it, 2)));
            let means = [finding.mean_turns().map(|it| fixed(it, 1))].into_iter().chain(acquired);
            finding
                .point
                .values
                .iter()
                .cloned()
                .chain(cells)
                .chain(means.map(Option::unwrap_or_default))
                .collect()
        });
        let keys = self.checkpoint.run.question.axes().iter().map(|axis| &*axis.key);
        let acquired = Vec::from_iter(cards.iter().map(|card| format!("{card} acquired")));
        let headings = keys.chain(names.iter().map(String::as_str)).chain(["first seat", "turns"]);
        let headings = headings.chain(acquired.iter().map(String::as_str));
        console::table(out, &headings.map(|name| (name, Align::Right)).collect::<Vec<_>>(), rows)
    }
}

impl Finding<'_> {
    fn print_standings(&self, out: &mut dyn Write) -> io::Result<()> {
        let standings = self.results.standings();
        let decimals = shared_decimals(standings.iter().filter_map(|row| self.estimate(row.score)));
        let rows = standings.iter().map(|row| {
            let estimate = self.estimate(row.score);
            vec![
                row.rank.to_string(),
                self.marked_name(row.entrant),
                estimate.map(|estimate| estimate.percent(decimals)).unwrap_or_default(),
                estimate.map(|estimate| estimate.range(decimals)).unwrap_or_default(),
                match self.point.schedule.is_contest() {
                    true => self.rating_in_words(row.entrant),
                    false => self.seats_in_words(row.entrant),
                },
                with_commas(row.score.games()),
            ]
        });
        let mut columns = ["rank", "bot", "win rate", "95% interval", "Elo", "games"]
            .map(|heading| (heading, Align::Right));
        columns[1].1 = Align::Left;
        if !self.point.schedule.is_contest() {
            columns[4].0 = "seat";
        }
        console::table(out, &columns, rows)
    }
}
