//! Reads a log back, after someone may have saved it again.

use std::io::{self, Read, Write};

use csv::{ByteRecord, Reader, ReaderBuilder};

use super::fields::csv_field;
use super::rows::{LOG_HEADER, LogPart, push};

/// Why a log does not give the rows that are due.
#[derive(Debug, thiserror::Error)]
pub enum LogFault {
    /// It ends too soon.
    #[error("has lost rows")]
    Short,
    /// More than its form has changed.
    #[error("has been changed, at or before line {0}")]
    Changed(u64),
    /// It cannot be read, or its copy cannot be written.
    #[error(transparent)]
    Io(#[from] io::Error),
}

/// A log with any line ends and quotes, which is past its header.
pub struct LogReader {
    reader: Reader<Box<dyn Read>>,
    separator: u8,
    row: ByteRecord,
    /// The bytes that winrate wrote for all that has been read.
    length: u64,
}

impl LogReader {
    /// What spreadsheets put between cells. winrate's own is first.
    pub const SEPARATORS: [u8; 3] = *b",;\t";

    /// `None` if the `log` does not start with a header that has this separator.
    pub fn new(log: Box<dyn Read>, separator: u8) -> io::Result<Option<LogReader>> {
        let mut reader = ReaderBuilder::new().delimiter(separator).flexible(true).from_reader(log);
        let columns = LOG_HEADER.trim_ascii_end().split(|&byte| byte == b',');
        let has_header = reader.byte_headers()?.iter().eq(columns);
        let (row, length) = (ByteRecord::new(), LOG_HEADER.len() as u64);
        Ok(has_header.then_some(LogReader { reader, separator, row, length }))
    }

    /// Writes the next rows as winrate wrote them, when they took so many `bytes`. They are of a
    /// `part` that has had `rows_read`, which counts them too.
    pub fn copy(
        &mut self,
        part: LogPart<'_>,
        rows_read: &mut u64,
        bytes: u64,
        out: &mut dyn Write,
    ) -> Result<(), LogFault> {
        let names: Vec<_> = part.schedule.names().iter().map(|it| (it, csv_field(it))).collect();
        let (end, mut written) = (self.length + bytes, Vec::new());
        while self.length < end {
            if !self.next_row()? {
                return Err(LogFault::Short);
            }
            let cells: [&[u8]; 8] =
                Vec::from_iter(&self.row).try_into().map_err(|_| self.changed())?;
            let [matchup, game, seat, bot, result, points, turns, ending] = cells;
            let is_due = [matchup, game, seat]
                .into_iter()
                .zip(part.address(*rows_read))
                .all(|(cell, number)| cell == itoa::Buffer::new().format(number).as_bytes());
            let spellings = [bot, bot.strip_prefix(b"'").unwrap_or(bot)];
            let name = names.iter().find(|(name, _)| spellings.contains(&name.as_bytes()));
            let (_, bot) = name.filter(|_| is_due).ok_or_else(|| self.changed())?;
            written.clear();
            for cell in [matchup, game, seat, bot.as_bytes(), result, points, turns].as_slice() {
                push(&mut written, cell, b',');
            }
            push(&mut written, ending, b'\n');
            out.write_all(&written)?;
            self.length += written.len() as u64;
            *rows_read += 1;
        }
        if self.length == end { Ok(()) } else { Err(self.changed()) }
    }

    /// Whether all that has been read has the form that winrate gave it.
    pub fn is_as_written(&self) -> bool {
        self.separator == Self::SEPARATORS[0] && self.reader.position().byte() == self.length
    }

    /// Refuses any further row.
    pub fn check_end(&mut self) -> Result<(), LogFault> {
        if self.next_row()? { Err(self.changed()) } else { Ok(()) }
    }

    /// Reads the next row that is not empty, and says whether there is one.
    fn next_row(&mut self) -> io::Result<bool> {
        while self.reader.read_byte_record(&mut self.row)? {
            if !self.row.as_slice().is_empty() {
                return Ok(true);
            }
        }
        Ok(false)
    }

    fn changed(&self) -> LogFault {
        LogFault::Changed(self.row.position().map_or(1, csv::Position::line))
    }
}
