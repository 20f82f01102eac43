//! A result folder: one writer at a time, and files that are whole or absent.

use std::fs::{self, File, TryLockError};
use std::io::{self, BufWriter, ErrorKind, Write};
use std::path::{Path, PathBuf};
use std::time::Duration;

use anyhow::{Context, Result};
use winrate_engine::InputError;
use winrate_strategies::internal::{DECK_FILE, Experiment};

use super::checkpoint::Checkpoint;
use super::log;
use crate::arguments::Destination;
use crate::interrupt;
use crate::output::console;

/// The checkpoint, from which all other files can be made again.
pub const CHECKPOINT: &str = "run.json";
/// The checkpoint of `tune`, and its other files: the best strategies, and each round's champion.
pub const TUNE_CHECKPOINT: &str = "tune.json";
pub const LEADER_FILES: [&str; 3] = ["best.toml", "leader-2.toml", "leader-3.toml"];
pub const TUNE_TABLE: &str = "tune.csv";
pub const TUNE_PLOT: &str = "tune.svg";
/// The files that `report` writes.
pub const REPORT_FILES: [&str; 3] = ["report.html", "stats.csv", "acquired.csv"];
const TABLES: [&str; 3] = ["standings.csv", "matchups.csv", "seats.csv"];
const SWEEP_FILES: [&str; 2] = ["sweep.csv", "sweep.svg"];
const LOG_FILES: [&str; 2] = [log::FINISHED, log::GROWING];
const LOCK: &str = ".lock";
const TEMPORARY: &str = ".winrate-tmp-";
const LOCK_POLL: Duration = Duration::from_millis(50);

/// A folder that this process alone may write to.
#[derive(Debug)]
pub struct Folder {
    path: PathBuf,
    _lock: File,
}

/// The files of this run, or of any run. The checkpoint is last, so that it is removed last.
fn run_files(checkpoint: Option<&Checkpoint>) -> Vec<&'static str> {
    let sweeps = checkpoint.is_none_or(|checkpoint| !checkpoint.run.question.axes().is_empty());
    let logs = checkpoint.is_none_or(|checkpoint| checkpoint.run.logs_games);
    let optional = sweeps.then_some(SWEEP_FILES).into_iter().chain(logs.then_some(LOG_FILES));
    TABLES.into_iter().chain(optional.flatten()).chain(REPORT_FILES).chain([CHECKPOINT]).collect()
}

fn tune_files() -> impl Iterator<Item = &'static str> {
    LEADER_FILES.into_iter().chain([DECK_FILE, TUNE_TABLE, TUNE_PLOT, TUNE_CHECKPOINT])
}

fn unwritable(path: &Path, error: &io::Error) -> InputError {
    InputError::new(format!("cannot write to the folder {}: {error}", path.display()))
        .with_help("give --out a folder that you may write to")
}

impl Folder {
    /// The folder that the user asked for, or a new one for `game` under `results`.
    pub fn at(destination: &Destination, game: &str) -> Result<Folder> {
        let Some(path) = &destination.out else { return Folder::open(&new_path(game)?) };
        Folder::open(path)
    }

    /// Makes the folder if need be, and waits until no other process is writing to it.
    pub fn open(path: &Path) -> Result<Folder> {
        // Windows locks no file that is open only to be appended to.
        let open =
            || File::options().write(true).create(true).truncate(false).open(path.join(LOCK));
        let lock = fs::create_dir_all(path).and_then(|()| open());
        let lock = lock.map_err(|error| unwritable(path, &error))?;
        // Some network file systems have no locks. There, atomic writes are the only guard.
        let is_taken = || matches!(lock.try_lock(), Err(TryLockError::WouldBlock));
        if is_taken() {
            console::note(format!("waiting for another winrate to finish in {}", path.display()));
            while is_taken() {
                interrupt::check()?;
                std::thread::sleep(LOCK_POLL);
            }
        }
        let folder = Folder { path: path.to_owned(), _lock: lock };
        folder.sweep_up().map_err(|error| unwritable(path, &error))?;
        Ok(folder)
    }

    /// Removes what a killed process left half written, and proves that files can be made.
    fn sweep_up(&self) -> io::Result<()> {
        for entry in fs::read_dir(&self.path)? {
            let entry = entry?;
            if entry.file_name().to_string_lossy().starts_with(TEMPORARY) {
                fs::remove_file(entry.path())?;
            }
        }
        self.temporary_file().map(drop)
    }

    /// Where it is.
    pub fn path(&self) -> &Path {
        &self.path
    }

    /// The command that goes on with the `experiment` that it holds.
    pub fn resume_command(&self, experiment: &Experiment) -> String {
        let allow = experiment.runs_program().then_some("--allow-exec");
        console::command(["resume", &self.path.to_string_lossy()].into_iter().chain(allow))
    }

    /// That a table could not be replaced, though the `experiment` that it is made from is stored.
    pub fn left_stale(&self, error: &anyhow::Error, experiment: &Experiment) -> anyhow::Error {
        let resume = self.resume_command(experiment);
        anyhow::anyhow!(
            "{error:#}\nhelp: no game is lost; close whatever has the file open, and `{resume}` \
             writes it"
        )
    }

    /// The first of winrate's own files that it holds.
    pub fn first_result_file(&self) -> Option<&'static str> {
        let mut own = run_files(None).into_iter().chain(tune_files());
        own.find(|name| self.path.join(name).exists())
    }

    /// That a folder holds other results. `way_on` is empty, or one more remedy and a comma.
    pub fn refusal(cause: String, way_on: &str) -> InputError {
        InputError::new(cause).with_help(format!(
            "{way_on}give another --out, or add --force to replace what is there"
        ))
    }

    /// Removes the results that it holds, to make room for the run of `checkpoint`.
    pub fn clear_for_run(&self, checkpoint: &Checkpoint, inputs: &[PathBuf]) -> Result<()> {
        self.clear(&run_files(Some(checkpoint)), inputs)
    }

    /// Removes the results that it holds, to make room for a search.
    pub fn clear_for_search(&self, inputs: &[PathBuf]) -> Result<()> {
        self.clear(&tune_files().collect::<Vec<_>>(), inputs)
    }

    /// A file is winrate's only if a checkpoint accounts for it. Nothing is removed if one of the
    /// `inputs` would be, or would be replaced by a file that is `coming`.
    fn clear(&self, coming: &[&str], inputs: &[PathBuf]) -> Result<()> {
        let mut written = Vec::new();
        if Checkpoint::is_in(&self.path) {
            written.extend(run_files(Checkpoint::read(&self.path).ok().as_ref()));
        }
        if self.path.join(TUNE_CHECKPOINT).exists() {
            written.extend(tune_files());
        }
        let doomed = written.iter().chain(coming).map(|name| self.path.join(name).canonicalize());
        let doomed: Vec<PathBuf> = doomed.flatten().collect();
        let is_doomed =
            |input: &&PathBuf| input.canonicalize().is_ok_and(|it| doomed.contains(&it));
        if let Some(input) = inputs.iter().find(is_doomed) {
            let cause =
                format!("--force would delete {}, which this command reads", input.display());
            let help = "give another --out, or move the file out of the folder";
            return Err(InputError::new(cause).with_help(help).into());
        }
        written.into_iter().try_for_each(|name| self.remove(name))
    }

    /// Removes the report of a run that is about to get more games.
    pub fn remove_report(&self) -> Result<()> {
        let mut outdated = REPORT_FILES.into_iter().filter(|_| Checkpoint::is_in(&self.path));
        outdated.try_for_each(|name| self.remove(name))
    }

    /// Removes a file, if it is there.
    pub fn remove(&self, name: &str) -> Result<()> {
        match fs::remove_file(self.path.join(name)) {
            Err(error) if error.kind() != ErrorKind::NotFound => {
                Err(error).with_context(|| self.cannot_write(name))
            }
            _ => Ok(()),
        }
    }

    /// Replaces a file with what `fill` writes, in one step. If that fails, the old file stays.
    pub fn write(&self, name: &str, fill: impl FnOnce(&mut dyn Write) -> Result<()>) -> Result<()> {
        let replace = || -> Result<()> {
            let temporary = self.temporary_file()?;
            let mut buffered = BufWriter::new(temporary.as_file());
            fill(&mut buffered)?;
            buffered.into_inner().map_err(io::IntoInnerError::into_error)?.sync_all()?;
            temporary.persist(self.path.join(name)).map_err(|failure| failure.error)?;
            Ok(())
        };
        replace().with_context(|| self.cannot_write(name))
    }

    fn temporary_file(&self) -> io::Result<tempfile::NamedTempFile> {
        // Opened as any other file, since tempfile's own would be private to its owner.
        tempfile::Builder::new()
            .prefix(TEMPORARY)
            .make_in(&self.path, |path| File::create_new(path))
    }

    pub(super) fn cannot_write(&self, name: &str) -> String {
        format!("cannot write {}", self.path.join(name).display())
    }
}

/// Makes `results/GAME-DATE-TIME`, with `-2` if that is taken.
fn new_path(game: &str) -> Result<PathBuf, InputError> {
    let parent = Path::new("results");
    fs::create_dir_all(parent).map_err(|error| unwritable(parent, &error))?;
    let stem = format!("{game}-{}", jiff::ZonedDateTime::now().strftime("%Y%m%d-%H%M%S"));
    let (mut path, mut copy) = (parent.join(&stem), 1);
    while let Err(error) = fs::create_dir(&path) {
        if error.kind() != ErrorKind::AlreadyExists {
            return Err(unwritable(&path, &error));
        }
        copy += 1;
        path = parent.join(format!("{stem}-{copy}"));
    }
    Ok(path)
}
