//! `games.csv`, which is too large to be replaced at each checkpoint.
//!
//! It grows under another name, and the record says how much of it counts. So a resumed run cuts
//! off what came after its checkpoint, and a file called `games.csv` never ends in half a row.

use std::fs::{self, File};
use std::io::{self, Read, Seek, SeekFrom, Write};
use std::path::{Path, PathBuf};

use anyhow::{Context, Result};
use serde::{Deserialize, Serialize};
use winrate_engine::internal::GameRecord;
use winrate_engine::{InputError, Seat};

use super::{Folder, Record};
use crate::findings::csv_field;
use crate::study::Point;

pub(super) const FINISHED: &str = "games.csv";
pub(super) const GROWING: &str = "games.csv.part";
const HEADER: &[u8] = b"matchup,game,seat,bot,result,points,turns,ending\n";

/// Consecutive rows that belong to one point.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub struct Segment {
    /// The point's position.
    pub point: usize,
    /// The rows' length.
    pub bytes: u64,
}

fn append(segments: &mut Vec<Segment>, new: Segment) {
    match segments.last_mut() {
        Some(last) if last.point == new.point => last.bytes += new.bytes,
        _ => segments.push(new),
    }
}

fn length(segments: &[Segment]) -> u64 {
    HEADER.len() as u64 + segments.iter().map(|segment| segment.bytes).sum::<u64>()
}

fn check_length(path: &Path, segments: &[Segment]) -> Result<(), InputError> {
    if fs::metadata(path).is_ok_and(|file| file.len() >= length(segments)) {
        return Ok(());
    }
    let path = path.with_file_name(FINISHED);
    Err(InputError::new(format!("{} is missing, or has lost rows", path.display()))
        .with_help("restore it from a copy, or play the run again with --force"))
}

/// The log of a run in progress.
#[derive(Debug)]
pub struct Log<'a> {
    folder: &'a Folder,
    file: File,
    rows: Vec<u8>,
}

impl<'a> Log<'a> {
    /// Opens the log where `record`, which is the folder's, left it.
    pub fn open(folder: &'a Folder, record: &Record) -> Result<Log<'a>> {
        let (growing, finished) = (folder.path.join(GROWING), folder.path.join(FINISHED));
        let is_growing = growing.exists();
        if !record.log.is_empty() {
            check_length(if is_growing { &growing } else { &finished }, &record.log)?;
        }
        let open = || -> io::Result<File> {
            if !is_growing && finished.exists() {
                fs::rename(&finished, &growing)?;
            }
            let mut file =
                File::options().write(true).create(true).truncate(false).open(&growing)?;
            file.write_all(HEADER)?;
            file.set_len(length(&record.log))?;
            file.seek(SeekFrom::End(0))?;
            Ok(file)
        };
        let file = open().with_context(|| folder.cannot_write(GROWING))?;
        Ok(Log { folder, file, rows: Vec::new() })
    }

    /// Checks that the folder of a complete `record` has all the rows that it should.
    pub fn check(folder: &Path, record: &Record) -> Result<(), InputError> {
        if record.study.logs_games {
            check_length(&folder.join(FINISHED), &record.log)
        } else {
            Ok(())
        }
    }

    /// Once a `record` has been written with its log closed, a growing log is only an unsorted copy.
    pub fn settle(folder: &Folder, record: &Record) -> Result<()> {
        Log::check(&folder.path, record)?;
        if record.study.logs_games { folder.remove(GROWING) } else { Ok(()) }
    }

    /// Adds the rows of some games of the point at this position.
    pub fn add(
        &mut self,
        record: &mut Record,
        point: usize,
        endings: &[&'static str],
        games: &[GameRecord],
    ) -> Result<()> {
        self.rows.clear();
        write_rows(&mut self.rows, &record.points[point], endings, games);
        self.file.write_all(&self.rows).with_context(|| self.folder.cannot_write(GROWING))?;
        append(&mut record.log, Segment { point, bytes: self.rows.len() as u64 });
        Ok(())
    }

    /// Puts the rows on the disk, as they must be before a record counts them.
    pub fn sync(&self) -> Result<()> {
        self.file.sync_data().with_context(|| self.folder.cannot_write(GROWING))
    }

    /// Gives the log its real name. The record must be written next.
    pub fn close(self, record: &mut Record) -> Result<()> {
        self.sync()?;
        let Log { folder, file, .. } = self;
        drop(file);
        let growing = folder.path.join(GROWING);
        // Only a sweep that was extended has its points out of order.
        if record.complete && !record.log.is_sorted_by_key(|segment| segment.point) {
            record.log = join(folder, &[(growing, record.log.clone())])?;
            return Ok(());
        }
        fs::rename(growing, folder.path.join(FINISHED))
            .with_context(|| folder.cannot_write(FINISHED))
    }
}

fn write_rows(rows: &mut Vec<u8>, point: &Point, endings: &[&'static str], games: &[GameRecord]) {
    let schedule = &point.schedule;
    let names: Vec<String> = schedule.names().iter().map(|name| csv_field(name)).collect();
    let [mut matchup, mut game, mut turns, mut number] = [itoa::Buffer::new(); 4];
    for record in games {
        let matchup = matchup.format(point.first_matchup + record.matchup);
        let (game, turns) = (game.format(record.game), turns.format(record.turns));
        let ending = record.outcome.ending().word(endings);
        for seat in Seat::all(schedule.players()) {
            let bot = &names[schedule.matchups()[record.matchup].bots()[record.member(seat)]];
            let (result, points) = (record.result(seat), number.format(record.points[seat]));
            let seat = ["1", "2", "3", "4"][seat.index()];
            for field in [matchup, game, seat, bot, result, points, turns] {
                rows.extend_from_slice(field.as_bytes());
                rows.push(b',');
            }
            rows.extend_from_slice(ending.as_bytes());
            rows.push(b'\n');
        }
    }
}

/// Writes `games.csv` from those of other folders, given in the order of their deals.
pub fn join_logs(folder: &Folder, parts: &[(&Path, &[Segment])]) -> Result<Vec<Segment>> {
    let logs = parts.iter().map(|(path, segments)| (path.join(FINISHED), segments.to_vec()));
    join(folder, &logs.collect::<Vec<_>>())
}

fn join(folder: &Folder, logs: &[(PathBuf, Vec<Segment>)]) -> Result<Vec<Segment>> {
    let mut pieces = Vec::new();
    for (path, segments) in logs {
        check_length(path, segments)?;
        let mut start = length(&[]);
        for &segment in segments {
            pieces.push((segment, path, start));
            start += segment.bytes;
        }
    }
    pieces.sort_by_key(|(segment, ..)| segment.point);
    let mut joined = Vec::new();
    folder.write(FINISHED, |file| {
        file.write_all(HEADER)?;
        for (segment, path, start) in pieces {
            let mut log = File::open(path)?;
            log.seek(SeekFrom::Start(start))?;
            io::copy(&mut log.take(segment.bytes), file)?;
            append(&mut joined, segment);
        }
        Ok(())
    })?;
    Ok(joined)
}
