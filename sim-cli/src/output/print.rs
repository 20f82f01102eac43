//! The results on standard output.

use std::io::{self, Write};

use anyhow::Result;
use indicatif::HumanCount;
use winrate_engine::Seat;
use winrate_engine::internal::{ResultsExt, printable};

use super::console::{self, Align, STRONG};
use super::findings::{Finding, Findings};
use super::format::Format;
use super::numbers::shared_decimals;
use crate::run::plan::Question;

/// A sweep's table has a column for each of this many bots.
const SWEEP_COLUMNS: usize = 6;

impl Findings<'_> {
    /// Prints the results.
    pub fn print(&self, format: Format) -> Result<()> {
        let out = &mut console::stdout();
        match format {
            Format::Table => return Ok(self.print_for_people(out)?),
            Format::Csv => self.sweep().unwrap_or_else(|| self.standings()).write_csv(out)?,
            Format::Json => writeln!(out, "{}", serde_json::to_string_pretty(&self.summary())?)?,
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
        if let Question::Sweep { .. } = self.checkpoint.run.question {
            self.print_sweep(out)?;
            let hidden = self.points[0].point.schedule.names().len().saturating_sub(SWEEP_COLUMNS);
            sentences.extend((hidden > 0).then(|| format!("sweep.csv has {hidden} more.")));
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

    fn print_sweep(&self, out: &mut dyn Write) -> io::Result<()> {
        let names = self.points[0].point.schedule.names();
        let names = &names[..names.len().min(SWEEP_COLUMNS)];
        let estimates = |finding: &Finding<'_>| -> Vec<_> {
            let bots = finding.results.tally().bots[..names.len()].iter().copied();
            let scores = bots.chain([finding.results.of_seat(Seat::FIRST)]);
            scores.map(|score| finding.estimate(score)).collect()
        };
        let decimals = shared_decimals(self.points.iter().flat_map(estimates).flatten());
        let rows = self.points.iter().map(|finding| {
            let cells = estimates(finding).into_iter();
            let cells =
                cells.map(|found| found.map(|e| e.with_reach(decimals)).unwrap_or_default());
            finding.point.values.iter().cloned().chain(cells).collect()
        });
        let keys = self.checkpoint.run.question.axes().iter().map(|axis| &*axis.key);
        let headings = keys.chain(names.iter().map(String::as_str)).chain(["first seat"]);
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
                self.rating_in_words(row.entrant),
                HumanCount(row.score.games()).to_string(),
            ]
        });
        let mut columns = ["rank", "bot", "win rate", "95% interval", "Elo", "games"]
            .map(|heading| (heading, Align::Right));
        columns[1].1 = Align::Left;
        console::table(out, &columns, rows)
    }
}
