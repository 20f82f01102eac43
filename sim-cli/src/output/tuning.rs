//! What a search found: its files, and the answer on standard output.

use std::io::Write;

use anyhow::Result;
use serde::Serialize;
use winrate_engine::Score;
use winrate_engine::internal::{Verdict, listed, open_wins, printable};
use winrate_strategies::internal::{Confirmation, ENTRY_FILE, Leader};

use super::console::{self, Align, STRONG};
use super::format::Format;
use super::notices::{of_faults, sentence};
use super::numbers::{Estimate, shared_decimals};
use super::report::{Chart, Dot, Series, write_plot};
use super::spreadsheet::{Cell, Spreadsheet};
use super::strict::{check_strictly, faults};
use crate::context::Interrupted;
use crate::counts::counted;
use crate::run::execute::StoredTuning;
use crate::run::store::{Folder, LEADER_FILES, TUNE_PLOT, TUNE_TABLE, TuneCheckpoint};

/// With more tables of opponents than this, only their sum is printed.
const MOST_TABLES_SHOWN: usize = 16;

/// Writes the files and shows the results. Fails if they are not all that was asked for.
pub fn conclude(stored: &StoredTuning, format: Format, is_strict: bool) -> Result<()> {
    let StoredTuning { folder, checkpoint, leaders, entry_file } = stored;
    let written = write_files(folder, checkpoint, leaders, entry_file.as_deref());
    let (Some(confirmation), [_, ..]) = (&checkpoint.search.confirmation, &leaders[..]) else {
        let resume = folder.resume_command(&checkpoint.tuning.experiment);
        let rounds = counted(checkpoint.search.rounds() as u64, "round");
        console::say(format!("Stopped after {rounds}. Go on with `{resume}`"));
        return Err(Interrupted.into());
    };
    let deck = entry_file.as_deref().filter(|_| checkpoint.tuning.swaps.is_some());
    let printed = Answer { checkpoint, confirmation, leaders, deck }.print(format);
    written.map_err(|error| folder.left_stale(&error, &checkpoint.tuning.experiment))?;
    let best = folder.path().join(if deck.is_some() { ENTRY_FILE } else { LEADER_FILES[0] });
    console::say(format!(
        "The best is {}, and {TUNE_PLOT} beside it shows the search",
        best.display()
    ));
    let Confirmation { forfeits, unfinished, .. } = *confirmation;
    if is_strict {
        check_strictly(forfeits, unfinished)?;
    } else if let Some(faults) = faults(forfeits, unfinished) {
        console::warn(format!("on the fresh deals: {faults}"));
    }
    printed
}

fn write_files(
    folder: &Folder,
    checkpoint: &TuneCheckpoint,
    leaders: &[Leader],
    entry_file: Option<&str>,
) -> Result<()> {
    let write = |name, text: &str| folder.write(name, |file| Ok(file.write_all(text.as_bytes())?));
    // One that fails does not keep back the rest.
    let mut written = Vec::from_iter(entry_file.map(|list| write(ENTRY_FILE, list)));
    for (place, name) in LEADER_FILES.into_iter().enumerate() {
        let leader = leaders.get(place);
        written.push(leader.map_or_else(|| folder.remove(name), |it| write(name, &it.file)));
    }
    let rounds = (0..).zip(&checkpoint.search.history);
    let rows = rounds.clone().map(|(round, &score)| row([Cell::Count(round)], score));
    written.push(folder.write(TUNE_TABLE, |file| spreadsheet(&["round"], rows).write_csv(file)));

    let dots =
        rounds.filter_map(|(round, &score)| Some(Dot::of_rate(round as f64, Estimate::of(score)?)));
    let chart = Chart {
        title: "Win rate against the field".to_owned(),
        x_title: "round".to_owned(),
        series: vec![Series { name: "the champion".to_owned(), dots: dots.collect() }],
        unit: "%",
        par: Some(100.0 / checkpoint.tuning.experiment.players as f64),
        ..Chart::default()
    };
    written.push(folder.write(TUNE_PLOT, |file| write_plot(vec![chart], file)));
    written.into_iter().collect()
}

pub(super) fn spreadsheet(keys: &[&str], rows: impl Iterator<Item = Vec<Cell>>) -> Spreadsheet {
    let columns = keys.iter().chain(Cell::SCORE).map(|&name| name.to_owned()).collect();
    Spreadsheet { columns, rows: rows.collect() }
}

pub(super) fn row<const N: usize>(keys: [Cell; N], score: Score) -> Vec<Cell> {
    keys.into_iter().chain(Cell::of_score(score, Estimate::of(score))).collect()
}

struct Answer<'a> {
    checkpoint: &'a TuneCheckpoint,
    confirmation: &'a Confirmation,
    leaders: &'a [Leader],
    /// The list that a search for swaps found.
    deck: Option<&'a str>,
}

/// The object of `--format json`.
#[derive(Serialize)]
struct Summary<'a> {
    game: &'a str,
    seed: u64,
    rounds: u32,
    is_better: bool,
    notices: Vec<String>,
    strategy: &'a str,
    #[serde(skip_serializing_if = "Option::is_none")]
    deck: Option<&'a str>,
    standings: Spreadsheet,
    matchups: Spreadsheet,
}

impl Answer<'_> {
    /// The winner's name, and the starting bot's.
    fn names(&self) -> [&str; 2] {
        [&self.leaders[0].name, &self.checkpoint.tuning.experiment.bots[0].name]
    }

    /// The opponents against whom the winner does worst, and how it does.
    fn worst(&self) -> Option<(String, Estimate)> {
        let tables = self.confirmation.tables.iter();
        let rated = tables
            .filter_map(|(names, [score, _])| Some((listed(names, "and"), Estimate::of(*score)?)));
        rated.min_by(|a, b| a.1.rate.total_cmp(&b.1.rate))
    }

    fn is_better(&self) -> bool {
        self.verdict(0) == Some(Verdict::First)
    }

    /// What stands however the unfinished games had gone, and this many `more`.
    fn verdict(&self, more: u64) -> Option<Verdict> {
        let open =
            open_wins(self.confirmation.unfinished, self.checkpoint.tuning.experiment.players);
        self.confirmation.contrast.verdict(0.0, open + more as f64)
    }

    fn notices(&self) -> Vec<String> {
        let Confirmation { scores, unfinished, forfeits, .. } = *self.confirmation;
        let faults = of_faults(scores[0].games() + scores[1].games(), unfinished, forfeits);
        let is_shaky = matches!(self.verdict(0), Some(Verdict::First | Verdict::Second))
            && self.verdict(forfeits) != self.verdict(0);
        let doubt = is_shaky.then(|| "The verdict rests on forfeits.".to_owned());
        let stored = self.checkpoint.notices.iter().map(|notice| sentence(notice));
        faults.into_iter().chain(doubt).chain(stored).collect()
    }

    fn print(&self, format: Format) -> Result<()> {
        let (out, tuning) = (&mut console::stdout(), &self.checkpoint.tuning);
        let both = self.names().into_iter().zip(self.confirmation.scores);
        let standings =
            spreadsheet(&["bot"], both.map(|(name, score)| row([Cell::text(name)], score)));
        match format {
            Format::Table => self.print_for_people(out),
            Format::Csv => standings.write_csv(out),
            Format::Json => {
                let rows = self.confirmation.tables.iter().flat_map(|(opponents, scores)| {
                    let keys = |name| [Cell::text(name), Cell::Text(opponents.join(";"))];
                    [0, 1].map(|bot| row(keys(self.names()[bot]), scores[bot]))
                });
                let summary = Summary {
                    game: &tuning.experiment.game,
                    seed: tuning.experiment.seed,
                    rounds: tuning.rounds,
                    is_better: self.is_better(),
                    notices: self.notices(),
                    strategy: &self.leaders[0].file,
                    deck: self.deck,
                    standings,
                    matchups: spreadsheet(&["bot", "opponents"], rows),
                };
                console::json(out, &summary)
            }
        }
    }

    fn print_for_people(&self, out: &mut dyn Write) -> Result<()> {
        let files: Vec<(&str, &str)> = match self.deck {
            Some(list) => vec![(list, ENTRY_FILE)],
            None => {
                self.leaders.iter().map(|leader| leader.file.as_str()).zip(LEADER_FILES).collect()
            }
        };
        for (text, file) in files {
            let text = printable(&text.replace('\t', " "));
            writeln!(out, "{STRONG}{file}{STRONG:#}\n{}\n", text.trim_end())?;
        }
        let Confirmation { scores, tables, contrast, .. } = self.confirmation;
        let mut rows: Vec<(String, [Score; 2])> = Vec::new();
        if tables.len() <= MOST_TABLES_SHOWN {
            rows.extend(
                tables.iter().map(|(opponents, scores)| (listed(opponents, "and"), *scores)),
            );
        }
        rows.extend((tables.len() > 1).then(|| ("the whole field".to_owned(), *scores)));
        let decimals = shared_decimals(rows.iter().flat_map(|row| row.1).filter_map(Estimate::of));
        let figure = |score| Estimate::of(score).map(|found| found.with_reach(decimals));
        let rows = rows.into_iter().map(|(opponents, [new, old])| {
            vec![opponents, figure(new).unwrap_or_default(), figure(old).unwrap_or_default()]
        });
        let [winner, start] = self.names();
        let games = counted(scores[0].games(), "game");
        writeln!(out, "{STRONG}Win rates on fresh deals{STRONG:#}, {games} each\n")?;
        console::table(
            out,
            &[("against", Align::Left), (winner, Align::Right), (start, Align::Right)],
            rows,
        )?;

        if let Some((opponents, score)) = self.worst().filter(|_| tables.len() > 1) {
            let worst = format!("The worst match-up of {winner} is with {opponents}: {score}.");
            writeln!(out, "\n{}", printable(&worst))?;
        }
        let notices = self.notices();
        if !notices.is_empty() {
            writeln!(out)?;
            console::notices(out, &notices)?;
        }
        let Some((score, interval)) = contrast.score().zip(contrast.interval()) else {
            return Ok(());
        };
        let [gain, low, high] = [score, interval.low, interval.high].map(|s| 200.0 * s - 100.0);
        let verdict = match self.verdict(0) {
            Some(Verdict::First) => "is better than",
            Some(Verdict::Second) => "is worse than",
            _ => "is not shown to be better than",
        };
        let verdict = printable(&format!("{winner} {verdict} {start}"));
        let figures = format!("{gain:+.1} points of win rate ({low:+.1} to {high:+.1})");
        Ok(writeln!(out, "\n{STRONG}{verdict}{STRONG:#}: {figures}.")?)
    }
}
