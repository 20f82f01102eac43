//! `games.csv`, which is too large to be replaced at each checkpoint.
//!
//! It grows under another name, and the checkpoint says how much of it counts. So a resumed run cuts
//! off what came after its checkpoint, and a file called `games.csv` never ends in half a row.

use std::fs::{self, File};
use std::io::{self, BufWriter, Read, Seek, SeekFrom, Write};
use std::path::{Path, PathBuf};

use anyhow::{Context as _, Result};
use tempfile::{NamedTempFile, TempPath};
use winrate_engine::internal::{GameRecord, LOG_HEADER};

use super::checkpoint::{Checkpoint, Segment};
use super::folder::Folder;
use super::names::{FINISHED_LOG, GROWING_LOG};
use super::rows;

fn append(segments: &mut Vec<Segment>, new: Segment) {
    match segments.last_mut() {
        Some(last) if last.point == new.point => last.bytes += new.bytes,
        _ => segments.push(new),
    }
}

fn length(segments: &[Segment]) -> u64 {
    LOG_HEADER.len() as u64 + segments.iter().map(|segment| segment.bytes).sum::<u64>()
}

/// The log of a run in progress.
#[derive(Debug)]
pub struct Log<'a> {
    folder: &'a Folder,
    file: File,
    rows: Vec<u8>,
}

impl<'a> Log<'a> {
    /// Before a stored run gets more games: checks that its log has the rows that `checkpoint` counts,
    /// and puts them back in the form that it counts their bytes in.
    pub fn take_up(folder: &Folder, checkpoint: &Checkpoint) -> Result<()> {
        if checkpoint.log.is_empty() {
            return Ok(());
        }
        let is_growing = !checkpoint.complete && folder.path().join(GROWING_LOG).exists();
        let name = if is_growing { GROWING_LOG } else { FINISHED_LOG };
        let path = folder.path().join(name);
        if !rows::copy(&path, checkpoint, &mut io::sink())? {
            folder.write(name, |file| rows::copy(&path, checkpoint, file).map(drop))?;
        }
        if is_growing { Ok(()) } else { folder.remove(GROWING_LOG) }
    }

    /// Opens the log where `checkpoint`, which is the folder's, left it.
    pub fn open(folder: &'a Folder, checkpoint: &Checkpoint) -> Result<Log<'a>> {
        let (growing, finished) =
            (folder.path().join(GROWING_LOG), folder.path().join(FINISHED_LOG));
        let is_growing = growing.exists();
        let open = || -> io::Result<File> {
            if !is_growing && finished.exists() {
                fs::rename(&finished, &growing)?;
            }
            let mut file =
                File::options().write(true).create(true).truncate(false).open(&growing)?;
            file.write_all(LOG_HEADER)?;
            file.set_len(length(&checkpoint.log))?;
            file.seek(SeekFrom::End(0))?;
            Ok(file)
        };
        let file = open().with_context(|| folder.cannot_write(GROWING_LOG))?;
        Ok(Log { folder, file, rows: Vec::new() })
    }

    /// Once a `checkpoint` has been written with its log closed, a growing log is only an unsorted copy.
    pub fn settle(folder: &Folder, checkpoint: &Checkpoint) -> Result<()> {
        if !checkpoint.run.logs_games {
            return Ok(());
        }
        let path = folder.path().join(FINISHED_LOG);
        if !fs::metadata(&path).is_ok_and(|file| file.len() >= length(&checkpoint.log)) {
            rows::copy(&path, checkpoint, &mut io::sink())?;
        }
        folder.remove(GROWING_LOG)
    }

    /// Adds the rows of some games of the point at this position.
    pub fn add(
        &mut self,
        checkpoint: &mut Checkpoint,
        point: usize,
        endings: &[&'static str],
        games: &[GameRecord],
    ) -> Result<()> {
        self.rows.clear();
        checkpoint.points[point].log_part().write(&mut self.rows, endings, games);
        self.file.write_all(&self.rows).with_context(|| self.folder.cannot_write(GROWING_LOG))?;
        append(&mut checkpoint.log, Segment { point, bytes: self.rows.len() as u64 });
        Ok(())
    }

    /// Puts the rows on the disk, as they must be before a checkpoint counts them.
    pub fn sync(&self) -> Result<()> {
        self.file.sync_data().with_context(|| self.folder.cannot_write(GROWING_LOG))
    }

    /// Gives the log its real name. The checkpoint must be written next.
    pub fn close(self, checkpoint: &mut Checkpoint) -> Result<()> {
        self.sync()?;
        let Log { folder, file, .. } = self;
        drop(file);
        let growing = folder.path().join(GROWING_LOG);
        // Only a sweep that was extended has its points out of order.
        if checkpoint.complete && !checkpoint.log.is_sorted_by_key(|segment| segment.point) {
            checkpoint.log = join(folder, &[(growing, checkpoint.log.clone())])?;
            return Ok(());
        }
        fs::rename(growing, folder.path().join(FINISHED_LOG))
            .with_context(|| folder.cannot_write(FINISHED_LOG))
    }
}

/// The log of a finished shard, as winrate wrote it.
pub struct ShardLog {
    path: PathBuf,
    segments: Vec<Segment>,
    /// Where the rows are, if the shard's own file has been saved in another form.
    _copy: Option<TempPath>,
}

impl ShardLog {
    /// Checks the log of the shard in `folder`, whose `checkpoint` this is. The folder is not changed.
    pub fn of(folder: &Path, checkpoint: &Checkpoint) -> Result<ShardLog> {
        let (path, segments) = (folder.join(FINISHED_LOG), checkpoint.log.clone());
        if rows::copy(&path, checkpoint, &mut io::sink())? {
            return Ok(ShardLog { path, segments, _copy: None });
        }
        let mut copy = BufWriter::new(NamedTempFile::new()?);
        rows::copy(&path, checkpoint, &mut copy)?;
        let copy = copy.into_inner().map_err(io::IntoInnerError::into_error)?.into_temp_path();
        Ok(ShardLog { path: copy.to_path_buf(), segments, _copy: Some(copy) })
    }
}

/// Writes `games.csv` from the logs of shards, given in the order of their deals.
pub fn join_logs<'a>(
    folder: &Folder,
    logs: impl Iterator<Item = &'a ShardLog>,
) -> Result<Vec<Segment>> {
    join(folder, &logs.map(|log| (log.path.clone(), log.segments.clone())).collect::<Vec<_>>())
}

fn join(folder: &Folder, logs: &[(PathBuf, Vec<Segment>)]) -> Result<Vec<Segment>> {
    let mut pieces = Vec::new();
    for (path, segments) in logs {
        let mut start = length(&[]);
        for &segment in segments {
            pieces.push((segment, path, start));
            start += segment.bytes;
        }
    }
    pieces.sort_by_key(|(segment, ..)| segment.point);
    let mut joined = Vec::new();
    folder.write(FINISHED_LOG, |file| {
        file.write_all(LOG_HEADER)?;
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
