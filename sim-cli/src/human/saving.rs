//! The file that follows a game from move to move. It never replaces another game, or anything else.

use std::fs;
use std::io::{self, ErrorKind, Write};
use std::path::{Path, PathBuf};

use winrate_engine::InputError;

use super::party::Party;
use super::saved::Saved;
use crate::dated::dated_name;
use crate::draft::Draft;
use crate::shell;

/// Where a session is saved.
#[derive(Debug)]
pub struct SaveFile {
    /// The name that the file takes, with a number if it is not free.
    wanted: PathBuf,
    /// Whether the user gave that name.
    is_named: bool,
    /// The file that a save replaces, for as long as it holds these bytes.
    held: Option<(PathBuf, Vec<u8>)>,
}

impl SaveFile {
    /// A new file in the current folder.
    pub fn dated(party: &Party) -> SaveFile {
        let wanted = dated_name(&party.experiment.game) + ".json";
        SaveFile { wanted: wanted.into(), is_named: false, held: None }
    }

    /// The file at `path`. If it exists, it must be empty or hold the game of `under_way`.
    pub fn named(path: &Path, under_way: Option<&Party>) -> Result<SaveFile, InputError> {
        let name = path.display();
        let is_there = path.symlink_metadata().is_ok();
        let is_empty = path.metadata().is_ok_and(|file| file.is_file() && file.len() == 0);
        if is_there && !is_empty {
            let Some(Ok(saved)) = path.is_file().then(|| Saved::read(path)) else {
                return Err(InputError::new(format!("{name} exists, and is no saved game"))
                    .with_help("give another name"));
            };
            if !under_way.is_some_and(|party| party.has_the_deal_of(&saved.party)) {
                let load = shell::command(["play", "--load", &path.to_string_lossy()]);
                return Err(InputError::new(format!("{name} holds another saved game"))
                    .with_help(format!("give another name, or go on with that one: {load}")));
            }
        }
        let held = || -> io::Result<_> {
            if is_there {
                draft(path, b"")?;
                return Ok(Some((path.to_owned(), fs::read(path)?)));
            }
            // Only making the file tells whether its name will do.
            draft(path, b"")?.create(path)?;
            fs::remove_file(path).map(|()| None)
        };
        let held = held().map_err(|error| unwritable(path, &error))?;
        Ok(SaveFile { wanted: path.to_owned(), is_named: true, held })
    }

    /// The file of the game that follows this one.
    pub(super) fn next(&self, party: &Party) -> SaveFile {
        match self.is_named {
            true => SaveFile { wanted: self.wanted.clone(), is_named: true, held: None },
            false => SaveFile::dated(party),
        }
    }

    /// Whether the user has said where the game is saved.
    pub(super) fn is_named(&self) -> bool {
        self.is_named
    }

    /// Whether there is a file yet.
    pub(super) fn is_begun(&self) -> bool {
        self.held.is_some()
    }

    /// Where the game is, or is about to be.
    pub fn path(&self) -> PathBuf {
        self.held.as_ref().map_or_else(|| self.free_path(), |(path, _)| path.clone())
    }

    fn free_path(&self) -> PathBuf {
        let numbered = |number: u32| {
            let mut name = self.wanted.file_stem().unwrap_or_default().to_owned();
            name.push(format!("-{number}"));
            if let Some(extension) = self.wanted.extension() {
                name.extend([".".as_ref(), extension]);
            }
            self.wanted.with_file_name(name)
        };
        let mut paths = [self.wanted.clone()].into_iter().chain((2..).map(numbered));
        paths.find(|path| path.symlink_metadata().is_err()).expect("some number is free")
    }

    /// Saves, so that the file is at all times either as it was or whole.
    pub(super) fn write(&mut self, saved: &Saved) -> Result<(), InputError> {
        let bytes = saved.text().into_bytes();
        let path = self.put(&bytes).map_err(|error| unwritable(&self.path(), &error))?;
        self.held = Some((path, bytes));
        Ok(())
    }

    fn put(&self, bytes: &[u8]) -> io::Result<PathBuf> {
        if let Some((path, old)) = &self.held
            && fs::read(path).is_ok_and(|found| found == *old)
        {
            if old != bytes {
                draft(path, bytes)?.replace(path)?;
            }
            return Ok(path.clone());
        }
        let path = self.free_path();
        match draft(&path, bytes)?.create(&path) {
            Ok(()) => Ok(path),
            // Another game has taken the name this instant.
            Err(lost) if lost.kind() == ErrorKind::AlreadyExists => self.put(bytes),
            Err(failed) => Err(failed),
        }
    }
}

/// A draft beside `path` that holds `bytes`.
fn draft(path: &Path, bytes: &[u8]) -> io::Result<Draft> {
    let folder = path.parent().filter(|parent| !parent.as_os_str().is_empty());
    // The seed gives every hidden card away, so the file stays readable by its owner alone.
    let mut file = Draft::private(folder.unwrap_or(Path::new(".")))?;
    file.write_all(bytes)?;
    Ok(file)
}

fn unwritable(path: &Path, error: &io::Error) -> InputError {
    let cause = match error.kind() {
        ErrorKind::NotFound => "its folder does not exist".to_owned(),
        kind => kind.to_string(),
    };
    InputError::new(format!("cannot save to {}: {cause}", path.display()))
}
