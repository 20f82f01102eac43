//! What an assay found: its files, and the answer on standard output.

use std::io::{self, Write};

use anyhow::Result;
use winrate_engine::internal::{Worth, printable};

use super::console::{self, Align, STRONG};
use super::format::Format;
use super::report::write_price_list;
use super::strict::check_strictly;
use super::worth::{Appraisal, Appraised, HEADINGS, figures, mispricing};
use crate::context::Interrupted;
use crate::run::execute::StoredAssay;
use crate::run::store::ASSAY_FILES;

const LEGEND: &str = "\
Gift and ban are in points of win rate: gained by starting with a copy, and lost by never
acquiring one. In each column, all the intervals hold together at 95%.";

/// Replaces the table and the page of an assay that has any games. One that fails does not keep
/// back the other.
fn write_cards(StoredAssay { folder, checkpoint }: &StoredAssay) -> Result<()> {
    let (appraisal, [table, page]) = (Appraisal::of(checkpoint), ASSAY_FILES);
    if appraisal.points.is_empty() {
        return Ok(());
    }
    let written = folder.write(table, |file| appraisal.cards().write_csv(file));
    let written = written.and(folder.write(page, |file| write_price_list(&appraisal, file)));
    written.map_err(|error| folder.left_stale(&error, &checkpoint.assay.experiment))
}

/// Writes the files and shows the results. Fails if they are not all that was asked for.
pub fn conclude(stored: &StoredAssay, format: Format, is_strict: bool) -> Result<()> {
    let (StoredAssay { folder, checkpoint }, written) = (stored, write_cards(stored));
    let appraisal = Appraisal::of(checkpoint);
    let printed = console::unless_unread(print(&appraisal, format));
    if !checkpoint.is_complete() {
        let resume = folder.resume_command(&checkpoint.assay.experiment);
        console::say(format!("Stopped. Go on with `{resume}`"));
        return Err(Interrupted.into());
    }
    written?;
    let [table, page] = ASSAY_FILES;
    let table = folder.path().join(table);
    console::say(format!("The table is {}, and {page} beside it has the plot", table.display()));
    let [_, unfinished, forfeits] = appraisal.games();
    if is_strict {
        check_strictly(forfeits, unfinished)?;
    }
    printed
}

fn print(appraisal: &Appraisal<'_>, format: Format) -> Result<()> {
    let out = &mut console::stdout();
    match format {
        Format::Table if appraisal.points.is_empty() => Ok(()),
        Format::Table => Ok(print_for_people(appraisal, out)?),
        Format::Csv => {
            appraisal.notices().into_iter().for_each(console::warn);
            appraisal.cards().write_csv(out)
        }
        Format::Json => console::json(out, &appraisal.summary()),
    }
}

/// A row for each card, after what is `first` in it. A column with no figure is left out.
fn print_table(
    out: &mut dyn Write,
    first: &[&str],
    rows: &[(Vec<String>, &Worth<'_>)],
) -> io::Result<()> {
    let cells = |(first, worth): &(Vec<String>, &Worth<'_>)| {
        let remark = mispricing(worth).map(|kind| format!("too {kind}")).unwrap_or_default();
        [first, &figures(worth)[..], &[remark]].concat()
    };
    let rows = Vec::from_iter(rows.iter().map(cells));
    let words = first.iter().map(|&heading| (heading, Align::Left));
    let columns =
        words.chain(HEADINGS.map(|heading| (heading, Align::Right))).chain([("", Align::Left)]);
    let filled = columns.enumerate().filter(|&(at, _)| rows.iter().any(|row| !row[at].is_empty()));
    let (kept, columns): (Vec<usize>, Vec<_>) = filled.unzip();
    console::table(
        out,
        &columns,
        rows.iter().map(|row| kept.iter().map(|&at| row[at].clone()).collect()),
    )
}

fn print_point(at: &Appraised<'_>, out: &mut dyn Write) -> io::Result<()> {
    let rows = at.valuation.cards.iter().map(|worth| (vec![worth.card.name.clone()], worth));
    print_table(out, &["card"], &Vec::from_iter(rows))?;
    let sentences = Vec::from_iter([at.played_by()].into_iter().chain(at.line()));
    writeln!(out, "\n{}", printable(&sentences.join("\n")))
}

fn print_for_people(appraisal: &Appraisal<'_>, out: &mut dyn Write) -> io::Result<()> {
    writeln!(out, "{STRONG}{}{STRONG:#}", printable(&appraisal.headline()))?;
    let (axes, varied) = (&appraisal.checkpoint.assay.axes, appraisal.varied().concat());
    let mut answers = appraisal.verdicts();
    if varied.is_empty() {
        for at in &appraisal.points {
            writeln!(out)?;
            if axes.is_empty() {
                answers = at.outliers();
                print_point(at, out)?;
            } else {
                writeln!(out, "{STRONG}{}{STRONG:#}\n", printable(&at.point.label))?;
                print_point(at, out)?;
                at.outliers().iter().try_for_each(|line| writeln!(out, "{}", printable(line)))?;
            }
        }
    } else {
        let first = Vec::from_iter(axes.iter().map(|axis| &*axis.key).chain(["card", "bot"]));
        let rows = varied.into_iter().map(|(at, worth)| {
            let names = [worth.card.name.clone(), at.measurement.bot.name.clone()];
            ([&at.point.values[..], &names].concat(), worth)
        });
        writeln!(out)?;
        print_table(out, &first, &Vec::from_iter(rows))?;
        writeln!(out, "\n{} has every card at every value.", ASSAY_FILES[0])?;
    }
    writeln!(out, "{LEGEND}")?;
    let notices = appraisal.notices();
    if !notices.is_empty() {
        writeln!(out)?;
        console::notices(out, &notices)?;
    }
    if !answers.is_empty() {
        writeln!(out, "\n{STRONG}{}{STRONG:#}", printable(&answers.join("\n")))?;
    }
    Ok(())
}
