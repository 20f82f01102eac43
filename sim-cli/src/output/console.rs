//! Words for people. Results go to standard output, and all else to standard error.

use std::fmt::Display;
use std::io::{self, Write};

use anstyle::{AnsiColor, Style};
use comfy_table::{CellAlignment, presets};
use log::LevelFilter;
use serde::Serialize;
use winrate_engine::internal::printable;

use super::hosted::{self, Printer};

/// Headings and verdicts.
pub const STRONG: Style = Style::new().bold();

/// Standard output, which drops colour unless it is a terminal that wants it.
pub fn stdout() -> Box<dyn Write> {
    match hosted::host() {
        Some(host) => Box::new(Printer(host)),
        None => Box::new(anstream::stdout().lock()),
    }
}

/// The outcome of printing, in which it is no error that the reader has gone.
pub fn unless_unread(printed: anyhow::Result<()>) -> anyhow::Result<()> {
    let is_unread = |error: &io::Error| error.kind() == io::ErrorKind::BrokenPipe;
    printed.or_else(
        |error| if error.downcast_ref().is_some_and(is_unread) { Ok(()) } else { Err(error) },
    )
}

/// Prints the object of `--format json`.
pub fn json(out: &mut dyn Write, object: &impl Serialize) -> anyhow::Result<()> {
    Ok(writeln!(out, "{}", serde_json::to_string_pretty(object)?)?)
}

/// Prints what changes the meaning of the results above it.
pub fn notices(out: &mut dyn Write, notices: &[String]) -> io::Result<()> {
    let style = AnsiColor::Yellow.on_default().bold();
    notices.iter().try_for_each(|it| writeln!(out, "{style}Notice:{style:#} {}", printable(it)))
}

fn tell(label: &str, colour: AnsiColor, text: &dyn Display) {
    if let Some(host) = hosted::host() {
        return host.say(&format!("{label}{}", printable(&text.to_string())));
    }
    let style = colour.on_default().bold();
    // With standard error gone there is nobody to tell, and the work can go on.
    let _ = writeln!(anstream::stderr(), "{style}{label}{style:#}{}", printable(&text.to_string()));
}

/// Says what the command is doing.
pub fn say(text: impl Display) {
    tell("", AnsiColor::White, &text);
}

/// Says something that the user may like to know.
pub fn note(text: impl Display) {
    tell("note: ", AnsiColor::Cyan, &text);
}

/// Says that the results may not be what the user expects.
pub fn warn(text: impl Display) {
    tell("warning: ", AnsiColor::Yellow, &text);
}

/// Says why the command failed.
pub fn error(text: impl Display) {
    tell("error: ", AnsiColor::Red, &text);
}

/// From now on, what this crate logs goes to standard error: more of it at each of two levels.
pub fn start_logging(verbosity: u8) {
    struct Logger;
    impl log::Log for Logger {
        fn enabled(&self, metadata: &log::Metadata<'_>) -> bool {
            metadata.target().starts_with(env!("CARGO_CRATE_NAME"))
        }

        fn log(&self, line: &log::Record<'_>) {
            if self.enabled(line.metadata()) {
                say(format!("{}: {}", line.level().as_str().to_lowercase(), line.args()));
            }
        }

        fn flush(&self) {}
    }
    // A binary that has a logger of its own keeps it.
    if log::set_logger(&Logger).is_ok() {
        let level = [LevelFilter::Warn, LevelFilter::Info].get(usize::from(verbosity)).copied();
        log::set_max_level(level.unwrap_or(LevelFilter::Debug));
    }
}

/// How a column lines up.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Align {
    /// As words do.
    Left,
    /// As figures do.
    Right,
}

/// Prints rows in aligned columns, under their headings unless all of those are empty.
pub fn table(
    out: &mut dyn Write,
    columns: &[(&str, Align)],
    rows: impl IntoIterator<Item = Vec<String>>,
) -> io::Result<()> {
    print_rows(out, columns, &mut rows.into_iter())
}

fn print_rows(
    out: &mut dyn Write,
    columns: &[(&str, Align)],
    rows: &mut dyn Iterator<Item = Vec<String>>,
) -> io::Result<()> {
    let mut table = comfy_table::Table::new();
    table.load_style(presets::NOTHING);
    let has_headings = columns.iter().any(|(heading, _)| !heading.is_empty());
    if has_headings {
        table.set_header(columns.iter().map(|(heading, _)| printable(heading)));
    }
    table.add_rows(rows.map(|row| row.into_iter().map(|cell| printable(&cell))));
    for (column, (_, align)) in table.column_iter_mut().zip(columns) {
        column.set_padding((2, 0));
        if *align == Align::Right {
            column.set_cell_alignment(CellAlignment::Right);
        }
    }
    for (number, line) in table.lines().enumerate() {
        let style = if has_headings && number == 0 { STRONG } else { Style::new() };
        writeln!(out, "{style}{}{style:#}", line.trim_end())?;
    }
    Ok(())
}
