//! The rows of `games.csv`: written for games, and read back after someone may have saved them again.

use std::fs::File;
use std::io::{self, Write};
use std::path::Path;

use anyhow::Result;
use csv::{ByteRecord, Reader, ReaderBuilder};
use winrate_engine::internal::GameRecord;
use winrate_engine::{InputError, Seat};

use super::checkpoint::Checkpoint;
use super::fields::csv_field;
use crate::run::plan::Point;
use crate::{files, shell};

pub(super) const HEADER: &[u8] = b"matchup,game,seat,bot,result,points,turns,ending\n";
/// What spreadsheets put between cells. winrate's own is first.
const SEPARATORS: [u8; 3] = *b",;\t";

pub(super) fn write(
    rows: &mut Vec<u8>,
    point: &Point,
    endings: &[&'static str],
    games: &[GameRecord],
) {
    let schedule = &point.schedule;
    let names: Vec<String> = schedule.names().iter().map(|name| csv_field(name)).collect();
    let [mut matchup, mut game, mut turns, mut number] = [itoa::Buffer::new(); 4];
    for played in games {
        let matchup = matchup.format(point.first_matchup + played.matchup);
        let (game, turns) = (game.format(played.game), turns.format(played.turns));
        let ending = played.outcome.ending().word(endings);
        for seat in Seat::all(schedule.players()) {
            let bot = &names[schedule.matchups()[played.matchup].bots()[played.member(seat)]];
            let (result, points) = (played.result(seat), number.format(played.points[seat]));
            let seat = ["1", "2", "3", "4"][seat.index()];
            for cell in [matchup, game, seat, bot, result, points, turns].as_slice() {
                push(rows, cell.as_bytes(), b',');
            }
            push(rows, ending.as_bytes(), b'\n');
        }
    }
}

#[inline]
fn push(rows: &mut Vec<u8>, cell: &[u8], end: u8) {
    rows.extend_from_slice(cell);
    rows.push(end);
}

/// That the log at `path` lacks some of the rows that its checkpoint counts.
fn lost(path: &Path) -> InputError {
    InputError::new(format!("{} is missing, or has lost rows", path.display()))
        .with_help(restore_or_repeat())
}

fn restore_or_repeat() -> String {
    format!("restore it from a copy, or play the run again with `{}`", shell::command(["repeat"]))
}

/// Writes the rows that `checkpoint` counts as winrate wrote them, whatever line ends, separators and
/// quotes the file at `path` has now. Says whether it has them so already. Any other change is
/// refused. The log of an unfinished run may go on past its checkpoint.
pub(super) fn copy(path: &Path, checkpoint: &Checkpoint, out: &mut dyn Write) -> Result<bool> {
    let changed = |row: &ByteRecord| {
        let line = row.position().map_or(1, csv::Position::line);
        let cause = format!("{} has been changed, at or before line {line}", path.display());
        InputError::new(cause).with_help(restore_or_repeat())
    };
    let (mut row, mut written) = (ByteRecord::new(), Vec::new());
    let (mut reader, separator) = open(path)?.ok_or_else(|| changed(&row))?;
    let (mut rows_read, mut length) = (vec![0; checkpoint.points.len()], HEADER.len() as u64);
    out.write_all(HEADER)?;
    for segment in &checkpoint.log {
        let point = &checkpoint.points[segment.point];
        let names: Vec<_> = point.schedule.names().iter().map(|it| (it, csv_field(it))).collect();
        let end = length + segment.bytes;
        while length < end {
            if !next_row(&mut reader, &mut row)? {
                return Err(lost(path).into());
            }
            let cells: [&[u8]; 8] = Vec::from_iter(&row).try_into().map_err(|_| changed(&row))?;
            let [matchup, game, seat, bot, result, points, turns, ending] = cells;
            let is_due = [matchup, game, seat]
                .into_iter()
                .zip(address(point, rows_read[segment.point]))
                .all(|(cell, number)| cell == itoa::Buffer::new().format(number).as_bytes());
            let spellings = [bot, bot.strip_prefix(b"'").unwrap_or(bot)];
            let name = names.iter().find(|(name, _)| spellings.contains(&name.as_bytes()));
            let (_, bot) = name.filter(|_| is_due).ok_or_else(|| changed(&row))?;
            written.clear();
            for cell in [matchup, game, seat, bot.as_bytes(), result, points, turns].as_slice() {
                push(&mut written, cell, b',');
            }
            push(&mut written, ending, b'\n');
            out.write_all(&written)?;
            length += written.len() as u64;
            rows_read[segment.point] += 1;
        }
        if length != end {
            return Err(changed(&row).into());
        }
    }
    let is_as_written = separator == SEPARATORS[0] && reader.position().byte() == length;
    if checkpoint.complete && next_row(&mut reader, &mut row)? {
        return Err(changed(&row).into());
    }
    Ok(is_as_written)
}

/// A reader that is past the header, and its separator. `None` if there is no such header.
fn open(path: &Path) -> Result<Option<(Reader<File>, u8)>> {
    let columns = || HEADER.trim_ascii_end().split(|&byte| byte == b',');
    for separator in SEPARATORS {
        let file = File::open(path).map_err(|error| match error.kind() {
            io::ErrorKind::NotFound => lost(path),
            _ => files::unreadable(path, &error),
        })?;
        let mut reader = ReaderBuilder::new().delimiter(separator).flexible(true).from_reader(file);
        if reader.byte_headers()?.iter().eq(columns()) {
            return Ok(Some((reader, separator)));
        }
    }
    Ok(None)
}

/// Reads the next row that is not empty, and says whether there is one.
fn next_row(reader: &mut Reader<File>, row: &mut ByteRecord) -> csv::Result<bool> {
    while reader.read_byte_record(row)? {
        if !row.as_slice().is_empty() {
            return Ok(true);
        }
    }
    Ok(false)
}

/// The match-up, game and seat of a point's row, which is counted from 0.
fn address(point: &Point, row: u64) -> [u64; 3] {
    let (players, per_deal) = (point.schedule.players() as u64, point.schedule.games_per_deal());
    let (game, seat) = (row / players, row % players);
    let (block, in_deal) = (point.blocks.start + game / per_deal, game % per_deal);
    [
        point.first_matchup as u64 + in_deal / players,
        block * players + in_deal % players + 1,
        seat + 1,
    ]
}
