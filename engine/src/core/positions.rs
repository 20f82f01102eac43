//! Games that can start from a position, and write one down.

use std::fmt::Write;

use serde::Serialize;
use serde_json::Value as Data;

use crate::input::Table;
use crate::input::names::same_name;
use crate::{BySeat, Game, InputError, Seat};

/// A game that can start from the middle.
///
/// It lists [`Setting::POSITION`](crate::Setting::POSITION) among its settings, checks what
/// [`Sheet::position`](crate::Sheet::position) gives, and has [`start`](Game::start) lay that out,
/// with all that is hidden dealt afresh.
pub trait Positions: Game {
    /// A position file with a comment on each key.
    const EXAMPLE: &'static str;

    /// Writes down what the view's seat knows. That seat must decide.
    ///
    /// # Errors
    /// If a file cannot hold the position, as in the middle of a card's effect.
    fn write_position(&self, view: &Self::View<'_>) -> Result<PositionFile, InputError>;
}

type Lines = Vec<(String, Data)>;

/// The keys of a position file, in the order that they are written.
#[derive(Clone, Debug, Default)]
pub struct PositionFile {
    settings: Lines,
    spent: Vec<&'static str>,
    keys: Lines,
    seats: BySeat<Lines>,
}

fn line(key: &str, value: impl Serialize) -> (String, Data) {
    (key.to_owned(), serde_json::to_value(value).expect("a position is plain data"))
}

impl PositionFile {
    /// One in which it is this seat's turn.
    pub fn new(to_move: Seat) -> PositionFile {
        PositionFile { keys: vec![line("to_move", to_move)], ..PositionFile::default() }
    }

    /// Sets a setting that the deal has settled, such as a random board.
    pub fn setting(&mut self, key: &'static str, value: impl Serialize) {
        self.settings.push(line(key, value));
        self.leave_out(key);
    }

    /// Leaves out a setting of the user's that only the deal needed.
    pub fn leave_out(&mut self, key: &'static str) {
        self.spent.push(key);
    }

    /// Sets a key of `[position]`.
    pub fn set(&mut self, key: &str, value: impl Serialize) {
        self.keys.push(line(key, value));
    }

    /// Sets a key of `[position.seat.N]`.
    pub fn set_of(&mut self, seat: Seat, key: &str, value: impl Serialize) {
        self.seats[seat].push(line(key, value));
    }

    /// As [`set`](PositionFile::set), unless the value is 0, `false` or empty.
    pub fn add(&mut self, key: &str, value: impl Serialize) {
        self.keys.extend(Some(line(key, value)).filter(says_something));
    }

    /// As [`set_of`](PositionFile::set_of), unless the value is 0, `false` or empty.
    pub fn add_of(&mut self, seat: Seat, key: &str, value: impl Serialize) {
        self.seats[seat].extend(Some(line(key, value)).filter(says_something));
    }

    /// The whole file, with the user's `own` settings in it.
    pub(super) fn text(&self, game: &str, players: usize, own: &Table) -> String {
        let mut text = format!("game = {}\n", inline(&game.into()));
        self.write_own(&mut text, "", own, true);
        write_lines(&mut text, &self.settings);
        text += &format!("\n[position]\nplayers = {players}\n");
        write_lines(&mut text, &self.keys);
        for seat in Seat::all(players).filter(|&seat| !self.seats[seat].is_empty()) {
            text += &format!("\n[position.seat.{seat}]\n");
            write_lines(&mut text, &self.seats[seat]);
        }
        text
    }

    /// A line with a dotted key for each value.
    fn write_own(&self, text: &mut String, path: &str, table: &Table, are_settings: bool) {
        for (key, value) in table.iter() {
            let mut spent = self.spent.iter().chain(&["game", "position"]);
            if are_settings && spent.any(|spent| same_name(spent, key.name())) {
                continue;
            }
            let is_seats = are_settings && same_name(key.name(), "seat");
            let is_of_seat = same_name(path, "seat.");
            let path = format!("{path}{}", quoted_key(key.name()));
            match value.table() {
                Ok(inner) => {
                    self.write_own(text, &format!("{path}."), inner, is_of_seat && !is_seats)
                }
                Err(_) => *text += &format!("{path} = {}\n", inline(&data_of(value))),
            }
        }
    }
}

fn says_something((_, value): &(String, Data)) -> bool {
    !matches!(&*inline(value), "0" | "false" | "\"\"" | "[]" | "{}" | "null")
}

fn write_lines(text: &mut String, lines: &Lines) {
    for (key, value) in lines {
        let _ = writeln!(text, "{} = {}", quoted_key(key), inline(value));
    }
}

fn data_of(value: &crate::Value) -> Data {
    if let Ok(text) = value.text() {
        let number = text.parse::<i64>().ok().filter(|number| number.to_string() == text);
        return number.map_or_else(|| text.into(), Data::from);
    }
    match value.table() {
        Ok(table) => table.iter().map(|(key, value)| (key.name(), data_of(value))).collect(),
        Err(_) => value.items().unwrap_or_default().iter().map(data_of).collect(),
    }
}

fn quoted_key(key: &str) -> String {
    let is_bare = |c: char| c.is_ascii_alphanumeric() || c == '_' || c == '-';
    if !key.is_empty() && key.chars().all(is_bare) { key.to_owned() } else { inline(&key.into()) }
}

/// As TOML, which writes all but tables as JSON does.
fn inline(value: &Data) -> String {
    match value {
        Data::Array(items) => format!("[{}]", Vec::from_iter(items.iter().map(inline)).join(", ")),
        Data::Object(keys) if !keys.is_empty() => {
            let pairs =
                keys.iter().map(|(key, it)| format!("{} = {}", quoted_key(key), inline(it)));
            format!("{{ {} }}", Vec::from_iter(pairs).join(", "))
        }
        plain => plain.to_string().replace('\u{7f}', "\\u007f"),
    }
}
