//! Colours and widths in a terminal.

use std::io::{self, Write};

use anstyle::{AnsiColor, Style};
use unicode_width::UnicodeWidthStr;
use winrate_engine::Seat;
use winrate_engine::internal::printable;
use winrate_engine::scene::Tint;

pub(super) const FAINT: Style = Style::new().dimmed();

pub(super) fn of_tint(tint: Tint) -> Style {
    let colour = match tint {
        Tint::Gold => AnsiColor::Yellow,
        Tint::Orange | Tint::Red => AnsiColor::Red,
        Tint::Purple => AnsiColor::Magenta,
        Tint::Blue => AnsiColor::Cyan,
        Tint::Green => AnsiColor::Green,
        Tint::Lime => AnsiColor::BrightGreen,
        _ => return Style::new(),
    };
    colour.on_default()
}

pub(super) fn of_seat(seat: Seat) -> Style {
    use AnsiColor::{BrightBlue, BrightCyan, BrightMagenta, BrightRed};
    [BrightRed, BrightBlue, BrightCyan, BrightMagenta][seat.index()].on_default().bold()
}

/// A user's or a card's text in a style, on one line and harmless to the terminal.
pub(super) fn painted(text: &str, style: Style) -> String {
    format!("{style}{}{style:#}", printable(text).replace('\n', " "))
}

/// The columns that painted text takes.
pub(super) fn width(text: &str) -> usize {
    anstream::adapter::strip_str(text).map(UnicodeWidthStr::width).sum()
}

/// The columns to fill: the terminal's, within reason.
pub(super) fn columns() -> usize {
    let size = terminal_size::terminal_size_of(io::stdout());
    size.map_or(100, |(width, _)| usize::from(width.0).clamp(40, 120))
}

/// `text`, with spaces up to a width.
pub(super) fn padded(text: &str, columns: usize) -> String {
    text.to_owned() + &" ".repeat(columns.saturating_sub(width(text)))
}

/// Writes `start` and then the items, going on below where a line is full.
pub(super) fn flow(
    out: &mut dyn Write,
    start: &str,
    items: impl IntoIterator<Item = String>,
    separator: &str,
) -> io::Result<()> {
    let most = columns();
    let indent = if width(start) > most * 2 / 5 { 8 } else { width(start) };
    let mut line = start.to_owned();
    for (index, item) in items.into_iter().enumerate() {
        if index > 0 {
            line += separator;
            if width(&line) + width(&item) + width(separator.trim_end()) > most {
                writeln!(out, "{}", line.trim_end())?;
                line = " ".repeat(indent);
            }
        }
        line += &item;
    }
    writeln!(out, "{}", line.trim_end())
}
