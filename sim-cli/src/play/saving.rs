//! A saved game is its settings, its seed and its moves.

use std::io::{self, Write};
use std::path::{Path, PathBuf};

use serde::{Deserialize, Serialize};
use winrate_engine::InputError;
use winrate_engine::internal::check_name;

use super::Party;
use crate::{files, terminal};

const FORMAT: u32 = 1;

/// The contents of a saved game's file.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Saved {
    /// The version of the format, under a key that no other file has.
    saved_game: u32,
    pub(super) party: Party,
    pub(super) moves: Vec<String>,
}

impl Saved {
    pub(super) fn new(party: Party, moves: Vec<String>) -> Saved {
        Saved { saved_game: FORMAT, party, moves }
    }

    /// Reads a file, and checks all but its moves.
    pub(super) fn read(path: &Path) -> Result<Saved, InputError> {
        let (text, name) = (files::read_existing("saved game", path)?, path.display());
        let damaged = |cause: &dyn std::fmt::Display| {
            InputError::new(format!("{name} is not a saved game: {cause}"))
                .with_help("give a file that `save` has written")
        };
        if format_of(&text).is_some_and(|format| format > FORMAT) {
            return Err(InputError::new(format!("{name} was saved by a newer winrate"))
                .with_help("upgrade winrate"));
        }
        let saved: Saved = serde_json::from_str(&text).map_err(|error| damaged(&error))?;
        let Party { experiment, people, .. } = &saved.party;
        if experiment.revision != saved.party.game()?.facts().revision {
            let cause = format!("{name} was saved under another revision of the rules");
            return Err(InputError::new(cause).with_help("load it with the winrate that saved it"));
        }
        let is_seated = people.last().is_some_and(|&last| last < experiment.players);
        if !is_seated || !people.is_sorted_by(|a, b| a < b) {
            return Err(damaged(&"its people do not fit its seats"));
        }
        experiment.bots.iter().try_for_each(|bot| check_name(&bot.name))?;
        Ok(saved)
    }
}

fn format_of(text: &str) -> Option<u32> {
    #[derive(Deserialize)]
    struct Head {
        saved_game: u32,
    }
    serde_json::from_str::<Head>(text).ok().map(|head| head.saved_game)
}

/// Where a session is saved.
#[derive(Debug, Default)]
pub struct SaveFile {
    /// The file that a save replaces.
    target: Option<PathBuf>,
    /// The file last read or written, and what it holds.
    latest: Option<(PathBuf, Saved)>,
}

impl SaveFile {
    /// Saves go to `target`, or else to a new file in the current folder.
    pub fn new(target: Option<PathBuf>) -> Result<SaveFile, InputError> {
        target.as_deref().map(check_replaceable).transpose()?;
        Ok(SaveFile { target, latest: None })
    }

    pub(super) fn note_loaded(&mut self, path: &Path, saved: Saved) {
        self.latest = Some((path.to_owned(), saved));
    }

    /// Makes sure that some file holds this game, and says how to go on with it.
    pub(super) fn keep(&mut self, saved: Saved, flags: &[String]) -> Result<String, InputError> {
        match &self.latest {
            Some((path, held)) if *held == saved && path.exists() => {
                Ok(directions(path, held, flags))
            }
            _ => self.write(saved, None, flags),
        }
    }

    /// Saves, to `named` from now on if that is given, and says how to go on.
    pub(super) fn write(
        &mut self,
        saved: Saved,
        named: Option<&Path>,
        flags: &[String],
    ) -> Result<String, InputError> {
        let path = named.or(self.target.as_deref()).map(Path::to_owned);
        let path = path.unwrap_or_else(|| new_path(&saved.party.experiment.game));
        check_replaceable(&path)?;
        replace(&path, &saved).map_err(|error| {
            InputError::new(format!("cannot save to {}: {}", path.display(), error.kind()))
        })?;
        let said = directions(&path, &saved, flags);
        (self.target, self.latest) = (Some(path.clone()), Some((path, saved)));
        Ok(said)
    }
}

fn directions(path: &Path, saved: &Saved, flags: &[String]) -> String {
    let file = path.to_string_lossy();
    let trust = saved.party.experiment.runs_program().then_some("--allow-exec");
    let words =
        ["play", "--load", &file].into_iter().chain(flags.iter().map(String::as_str)).chain(trust);
    format!("The game is saved. To go on with it: {}", terminal::command(words))
}

fn check_replaceable(path: &Path) -> Result<(), InputError> {
    let is_ours =
        |text: Option<String>| text.is_some_and(|it| it.is_empty() || format_of(&it).is_some());
    if path.exists() && !(path.is_file() && files::read(path).is_ok_and(is_ours)) {
        return Err(InputError::new(format!("{} exists, and is no saved game", path.display()))
            .with_help("give another name"));
    }
    Ok(())
}

fn new_path(game: &str) -> PathBuf {
    let stem = format!("{game}-{}", jiff::ZonedDateTime::now().strftime("%Y%m%d-%H%M%S"));
    let copies = (2..).map(|copy| format!("{stem}-{copy}"));
    let mut paths =
        [stem.clone()].into_iter().chain(copies).map(|stem| PathBuf::from(stem + ".json"));
    paths.find(|path| !path.exists()).expect("some number is free")
}

fn replace(path: &Path, saved: &Saved) -> io::Result<()> {
    let folder = path.parent().filter(|parent| !parent.as_os_str().is_empty());
    // The seed gives every hidden card away, so the file stays readable by its owner alone.
    let mut file = tempfile::NamedTempFile::new_in(folder.unwrap_or(Path::new(".")))?;
    file.write_all((serde_json::to_string_pretty(saved)? + "\n").as_bytes())?;
    file.as_file().sync_all()?;
    Ok(file.persist(path).map(drop)?)
}
