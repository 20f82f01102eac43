//! Holds the rows of `games.csv` against those that its checkpoint counts.

use std::fs::File;
use std::io::{self, Write};
use std::path::Path;

use anyhow::Result;
use winrate_engine::InputError;
use winrate_engine::internal::{LOG_HEADER, LogFault, LogReader};

use super::checkpoint::Checkpoint;
use crate::{files, shell};

/// Writes the rows that `checkpoint` counts as winrate wrote them, whatever line ends, separators and
/// quotes the file at `path` has now. Says whether it has them so already. Any other change is
/// refused. The log of an unfinished run may go on past its checkpoint.
pub(super) fn copy(path: &Path, checkpoint: &Checkpoint, out: &mut dyn Write) -> Result<bool> {
    let refused = |fault| refusal(path, fault);
    let (mut reader, mut rows_read) = (open(path)?, vec![0; checkpoint.points.len()]);
    out.write_all(LOG_HEADER)?;
    for segment in &checkpoint.log {
        let part = checkpoint.points[segment.point].log_part();
        reader.copy(part, &mut rows_read[segment.point], segment.bytes, out).map_err(refused)?;
    }
    let is_as_written = reader.is_as_written();
    if checkpoint.complete {
        reader.check_end().map_err(refused)?;
    }
    Ok(is_as_written)
}

fn open(path: &Path) -> Result<LogReader> {
    for separator in LogReader::SEPARATORS {
        let file = File::open(path).map_err(|error| match error.kind() {
            io::ErrorKind::NotFound => refusal(path, LogFault::Short),
            _ => files::unreadable(path, &error).into(),
        })?;
        if let Some(reader) = LogReader::new(Box::new(file), separator)? {
            return Ok(reader);
        }
    }
    Err(refusal(path, LogFault::Changed(1)))
}

fn refusal(path: &Path, fault: LogFault) -> anyhow::Error {
    let cause = match fault {
        LogFault::Short => format!("{} is missing, or {fault}", path.display()),
        LogFault::Changed(_) => format!("{} {fault}", path.display()),
        LogFault::Io(error) => return error.into(),
    };
    let repeat = shell::command(["repeat"]);
    let help = format!("restore it from a copy, or play the run again with `{repeat}`");
    InputError::new(cause).with_help(help).into()
}
