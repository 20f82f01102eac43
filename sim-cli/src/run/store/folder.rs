//! A result folder: one writer at a time, and files that are whole or absent.

use std::fs::{self, File, TryLockError};
use std::io::{self, ErrorKind, Write};
use std::path::{Path, PathBuf};

use anyhow::{Context as _, Result};
use winrate_engine::InputError;
use winrate_strategies::internal::Experiment;

use crate::context::{Context, PATIENCE};
use crate::dated::dated_name;
use crate::draft::{Draft, SHARED_PREFIX};
use crate::shell;

const LOCK: &str = ".lock";

/// A folder that one run alone may write to.
#[derive(Debug)]
pub struct Folder {
    path: PathBuf,
    _lock: File,
}

fn unwritable(path: &Path, error: &io::Error) -> InputError {
    InputError::new(format!("cannot write to the folder {}: {error}", path.display()))
        .with_help("give --out a folder that you may write to")
}

impl Folder {
    /// Makes the folder if need be, and waits until no other run is writing to it. If it has to
    /// wait, it first calls `on_wait`.
    pub fn open(path: &Path, context: &Context, on_wait: &mut dyn FnMut()) -> Result<Folder> {
        // Windows locks no file that is open only to be appended to.
        let open =
            || File::options().write(true).create(true).truncate(false).open(path.join(LOCK));
        let lock = fs::create_dir_all(path).and_then(|()| open());
        let lock = lock.map_err(|error| unwritable(path, &error))?;
        // Some network file systems have no locks. There, atomic writes are the only guard.
        let is_taken = || matches!(lock.try_lock(), Err(TryLockError::WouldBlock));
        if is_taken() {
            on_wait();
            while is_taken() {
                context.check()?;
                std::thread::sleep(PATIENCE);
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
            if entry.file_name().to_string_lossy().starts_with(SHARED_PREFIX) {
                fs::remove_file(entry.path())?;
            }
        }
        Draft::shared(&self.path).map(drop)
    }

    /// Where it is.
    pub fn path(&self) -> &Path {
        &self.path
    }

    /// The command that goes on with the `experiment` that it holds.
    pub fn resume_command(&self, experiment: &Experiment) -> String {
        let allow = experiment.runs_program().then_some("--allow-exec");
        shell::command(["resume", &self.path.to_string_lossy()].into_iter().chain(allow))
    }

    /// That a table could not be replaced, though the `experiment` that it is made from is stored.
    pub fn left_stale(&self, error: &anyhow::Error, experiment: &Experiment) -> anyhow::Error {
        let resume = self.resume_command(experiment);
        anyhow::anyhow!(
            "{error:#}\nhelp: no game is lost; close whatever has the file open, and `{resume}` \
             writes it"
        )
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
            let mut draft = Draft::shared(&self.path)?;
            fill(&mut draft)?;
            Ok(draft.replace(&self.path.join(name))?)
        };
        replace().with_context(|| self.cannot_write(name))
    }

    pub(super) fn cannot_write(&self, name: &str) -> String {
        format!("cannot write {}", self.path.join(name).display())
    }
}

/// Makes `results/GAME-DATE-TIME`, with `-2` if that is taken.
pub fn new_path(game: &str) -> Result<PathBuf, InputError> {
    let parent = Path::new("results");
    fs::create_dir_all(parent).map_err(|error| unwritable(parent, &error))?;
    let stem = dated_name(game);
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
