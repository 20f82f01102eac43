//! The CSV files of a result folder.

use std::path::Path;

use anyhow::Result;
use serde::Serialize;
use winrate_engine::internal::ResultsExt;
use winrate_engine::{Score, Seat};

use super::findings::{Finding, Findings};
use super::report;
use super::spreadsheet::{Cell, Spreadsheet};
use crate::run::store::{Checkpoint, Folder, GOAL_FILES};

const SCORE: &[&str] = Cell::SCORE;

/// Replaces the folder's tables, and a sweep's plot. One that fails does not keep back the rest.
pub fn write_tables(folder: &Folder, checkpoint: &Checkpoint) -> Result<()> {
    let findings = Findings::of(checkpoint);
    let write =
        |name, spreadsheet: Spreadsheet| folder.write(name, |file| spreadsheet.write_csv(file));
    let mut written = vec![
        write("standings.csv", findings.standings()),
        write("matchups.csv", findings.matchups()),
        write("seats.csv", findings.seats()),
    ];
    if let Some(sweep) = findings.sweep() {
        written.push(write("sweep.csv", sweep));
        written.push(folder.write("sweep.svg", |file| report::write_sweep_plot(&findings, file)));
    }
    if findings.has_goals() {
        let [table, plot] = GOAL_FILES;
        written.push(write(table, findings.goals()));
        written.push(folder.write(plot, |file| report::write_goal_plot(&findings, file)));
    }
    written.into_iter().collect()
}

/// The tables of the run in a folder as one JSON object, with the keys that it varies.
pub fn read_tables(folder: &Path) -> Result<String> {
    #[derive(Serialize)]
    struct Tables {
        varied: Vec<String>,
        standings: Spreadsheet,
        matchups: Spreadsheet,
        seats: Spreadsheet,
        sweep: Option<Spreadsheet>,
        goals: Option<Spreadsheet>,
    }
    let checkpoint = Checkpoint::read(folder)?;
    let findings = Findings::of(&checkpoint);
    Ok(serde_json::to_string_pretty(&Tables {
        varied: findings.keys().collect(),
        standings: findings.standings(),
        matchups: findings.matchups(),
        seats: findings.seats(),
        sweep: findings.sweep(),
        goals: findings.has_goals().then(|| findings.goals()),
    })?)
}

impl Findings<'_> {
    fn keys(&self) -> impl Iterator<Item = String> {
        self.checkpoint.run.question.axes().iter().map(|axis| axis.key.clone())
    }

    /// The rows of each point, which is given with its position. A sweep's end in its values.
    pub fn spreadsheet(
        &self,
        columns: &[&[&str]],
        rows_of: impl Fn(usize, &Finding<'_>) -> Vec<Vec<Cell>>,
    ) -> Spreadsheet {
        let columns = columns.concat().into_iter().map(str::to_owned).chain(self.keys());
        let rows = self.points.iter().enumerate().flat_map(|(position, finding)| {
            let values: Vec<Cell> = finding.point.values.iter().map(|v| Cell::text(v)).collect();
            rows_of(position, finding).into_iter().map(move |row| [&row[..], &values].concat())
        });
        Spreadsheet { columns: columns.collect(), rows: rows.collect() }
    }

    pub(super) fn standings(&self) -> Spreadsheet {
        self.spreadsheet(
            &[&["rank", "bot"], SCORE, &["elo", "elo_low", "elo_high"]],
            |_, finding| {
                let rows = finding.results.standings().into_iter().map(|row| {
                    let rating = finding.rating(row.entrant);
                    let interval = rating.and_then(|rating| rating.interval);
                    let elo =
                        [rating.map(|r| r.elo), interval.map(|i| i.low), interval.map(|i| i.high)];
                    let who = [Cell::Count(row.rank as u64), Cell::text(row.name)];
                    finding.row(who, row.score, elo.map(|elo| Cell::real(elo, 2)))
                });
                rows.collect()
            },
        )
    }

    fn matchups(&self) -> Spreadsheet {
        let (who, more) =
            (["matchup", "bot", "opponents", "copies"], ["mean_turns", "unfinished", "forfeits"]);
        self.spreadsheet(&[&who, SCORE, &more], |_, finding| {
            let (point, tally) = (finding.point, finding.results.tally());
            let games = tally.blocks * point.schedule.players() as u64;
            let mut rows = Vec::new();
            for (index, counts) in tally.matchups.iter().enumerate() {
                let names: Vec<&str> = point.bots_of(index).collect();
                let mean_turns = (games > 0).then(|| counts.turns as f64 / games as f64);
                for (member, own) in counts.members.iter().enumerate() {
                    let who = [
                        Cell::Count((point.first_matchup + index) as u64),
                        Cell::text(names[member]),
                        Cell::Text([&names[..member], &names[member + 1..]].concat().join(";")),
                        Cell::Count(point.schedule.matchups()[index].copies(member) as u64),
                    ];
                    let faults = [counts.unfinished, own.forfeits].map(Cell::Count);
                    let more = [Cell::real(mean_turns, 3)].into_iter().chain(faults);
                    rows.push(finding.row(who, own.score, more));
                }
            }
            rows
        })
    }

    fn seats(&self) -> Spreadsheet {
        self.spreadsheet(&[&["matchup", "seat", "bot"], SCORE], |_, finding| {
            let point = finding.point;
            let mut rows = Vec::new();
            for (index, counts) in finding.results.tally().matchups.iter().enumerate() {
                for seat in Seat::all(point.schedule.players()) {
                    let sitter = point.schedule.matchups()[index].entries()[seat.index()];
                    let members = point.bots_of(index).zip(&counts.members).enumerate();
                    let sits_here = |it: &(usize, _)| !point.schedule.is_seated() || it.0 == sitter;
                    for (_, (name, own)) in members.filter(sits_here) {
                        let matchup = Cell::Count((point.first_matchup + index) as u64);
                        let who = [matchup, seat_number(seat), Cell::text(name)];
                        rows.push(finding.row(who, own.seats[seat.index()], []));
                    }
                }
            }
            rows
        })
    }

    /// The table of a sweep, which alone has the values first.
    pub(super) fn sweep(&self) -> Option<Spreadsheet> {
        let keys = Some(self.keys().count()).filter(|&keys| keys > 0)?;
        let (cards, means) = (self.varied_cards(), self.columns_of_means());
        let means = Vec::from_iter(means.iter().map(String::as_str));
        let mut spreadsheet = self.spreadsheet(&[&["bot", "seat"], SCORE, &means], |_, finding| {
            let bots = finding.point.schedule.names().iter().zip(&finding.results.tally().bots);
            let bots = bots.enumerate().map(|(bot, (name, &score))| {
                finding.row(
                    [Cell::text(name), Cell::Empty],
                    score,
                    finding.means(&cards, Some(bot)),
                )
            });
            let seats = finding.seats().map(|(seat, score)| {
                finding.row([Cell::Empty, seat_number(seat)], score, finding.means(&cards, None))
            });
            bots.chain(seats).collect()
        });
        spreadsheet.columns.rotate_right(keys);
        spreadsheet.rows.iter_mut().for_each(|row| row.rotate_right(keys));
        Some(spreadsheet)
    }

    fn columns_of_means(&self) -> Vec<String> {
        let cards = self.varied_cards();
        let acquired = cards.iter().map(|card| match cards.len() {
            1 => "acquired".to_owned(),
            _ => format!("acquired {card}"),
        });
        ["mean_turns".to_owned()].into_iter().chain(acquired).collect()
    }

    /// What the games are like at each point of a sweep.
    pub(super) fn point_means(&self) -> Option<Spreadsheet> {
        let (cards, means) = (self.varied_cards(), self.columns_of_means());
        let means = Vec::from_iter(means.iter().map(String::as_str));
        self.keys()
            .next()
            .map(|_| self.spreadsheet(&[&means], |_, it| vec![it.means(&cards, None)]))
    }

    /// How each seat did, whoever sat there.
    pub(super) fn seat_totals(&self) -> Spreadsheet {
        self.spreadsheet(&[&["seat"], SCORE], |_, finding| {
            finding
                .seats()
                .map(|(seat, score)| finding.row([seat_number(seat)], score, []))
                .collect()
        })
    }
}

fn seat_number(seat: Seat) -> Cell {
    Cell::Count(seat.index() as u64 + 1)
}

impl Finding<'_> {
    /// The length of a game, and the copies of each card that a bot, or the average one, acquires.
    fn means(&self, cards: &[&str], bot: Option<usize>) -> Vec<Cell> {
        let acquired = cards.iter().map(|card| self.acquired(card, bot));
        [self.mean_turns()].into_iter().chain(acquired).map(|mean| Cell::real(mean, 3)).collect()
    }

    fn row(
        &self,
        who: impl IntoIterator<Item = Cell>,
        score: Score,
        more: impl IntoIterator<Item = Cell>,
    ) -> Vec<Cell> {
        who.into_iter().chain(Cell::of_score(score, self.estimate(score))).chain(more).collect()
    }
}
