//! What plays runs, and what it tells of them.

use std::path::{Path, PathBuf};
use std::time::Duration;

use anyhow::Result;
use winrate_strategies::internal::{League, Training};

use crate::context::Context;
use crate::run::plan::Typed;
use crate::run::store::{AssayCheckpoint, Checkpoint, Folder, TuneCheckpoint, new_path};

/// Does one piece of work in a result folder. None of its fields changes a result.
pub struct Executor<'a> {
    /// The games, and the flag that stops the work. A run that is stopped is stored as it stands.
    pub context: &'a Context,
    /// The threads to play on.
    pub threads: usize,
    /// The time between checkpoints. By default some seconds, and more on a slow disk.
    pub checkpoint_interval: Option<Duration>,
    /// Writes the files that are made from a run's counts, before each of its checkpoints.
    pub write_tables: fn(&Folder, &Checkpoint) -> Result<()>,
    /// Hears what happens, on the caller's thread. It is dropped when the work ends.
    pub listener: Box<dyn FnMut(Event<'_>) + 'a>,
}

/// What happens while an [`Executor`] works.
#[derive(Clone, Copy, Debug)]
pub enum Event<'a> {
    /// Another run is writing to this folder, and is waited for.
    Waiting(&'a Path),
    /// Something that is known before the first game changes what the results mean.
    Notice(&'a str),
    /// The folder holds all that was asked for.
    AlreadyComplete {
        /// The folder.
        folder: &'a Path,
        /// The seed of what it holds.
        seed: u64,
    },
    /// A run's games begin, or go on.
    RunBegins(&'a Checkpoint),
    /// More games have been counted.
    RunAdvanced {
        /// All that has been counted.
        checkpoint: &'a Checkpoint,
        /// The position of the point that is being played.
        point: usize,
    },
    /// A run's checkpoint has been written, which took this long.
    Checkpointed(Duration),
    /// A search's rounds begin, or go on.
    TuningBegins(&'a TuneCheckpoint),
    /// More games of a round have been played.
    TuningAdvanced {
        /// The rounds before this one.
        checkpoint: &'a TuneCheckpoint,
        /// The games of all rounds so far.
        games: u64,
    },
    /// A training's games begin, or go on from this league.
    TrainingBegins(&'a Training, &'a League),
    /// The league has learnt from more games.
    TrainingAdvanced(&'a League),
    /// The games of the cards begin, or go on, at the point in this position.
    AssayBegins(&'a AssayCheckpoint, usize),
    /// Each card of that point has had so many games.
    AssayAdvanced(u64),
    /// Something has gone wrong that does not stop the work, such as a bot's first forfeit.
    Alarm(&'a str),
}

/// A run, a search, a training or an assay that has been asked for.
#[derive(Clone, Debug)]
pub struct Request<T> {
    /// What is asked.
    pub asked: T,
    /// Its line-up as it was typed.
    pub typed: Typed,
    /// Whether the user chose its seed. If not, a folder that holds the same work lends its own.
    pub has_chosen_seed: bool,
    /// The files that it was read from, which are never replaced.
    pub inputs: Vec<PathBuf>,
}

impl Request<()> {
    /// The same, for this work.
    pub fn asking<T>(self, asked: T) -> Request<T> {
        let Request { asked: (), typed, has_chosen_seed, inputs } = self;
        Request { asked, typed, has_chosen_seed, inputs }
    }
}

/// Where results go.
#[derive(Clone, Debug)]
pub struct Destination {
    /// The folder. By default a new one, `results/GAME-DATE-TIME`.
    pub folder: Option<PathBuf>,
    /// Whether other results there are replaced, and not a cause for refusal.
    pub replaces: bool,
}

/// A run whose checkpoint is in its folder.
#[derive(Debug)]
pub struct StoredRun {
    /// The folder, which stays locked until this is dropped.
    pub folder: Folder,
    /// How far the run has come.
    pub checkpoint: Checkpoint,
    /// Why one of its tables is not up to date, as when a spreadsheet has it open.
    pub stale: Option<anyhow::Error>,
}

impl Executor<'_> {
    /// Locks a folder, which is made if need be.
    pub fn open(&mut self, path: &Path) -> Result<Folder> {
        self.context.host.iter().for_each(|host| host.opened(path));
        Folder::open(path, self.context, &mut || (self.listener)(Event::Waiting(path)))
    }

    pub(super) fn open_at(&mut self, destination: &Destination, game: &str) -> Result<Folder> {
        match &destination.folder {
            Some(path) => self.open(path),
            None => self.open(&new_path(game)?),
        }
    }

    pub(super) fn tell(&mut self, event: Event<'_>) {
        (self.listener)(event);
    }

    pub(super) fn tell_notices(&mut self, notices: &[String]) {
        notices.iter().for_each(|notice| self.tell(Event::Notice(notice)));
    }

    /// Writes as many of the tables as it can, and then the checkpoint that they were made from.
    /// Gives why a table is stale.
    pub(super) fn save(
        &self,
        folder: &Folder,
        checkpoint: &Checkpoint,
    ) -> Result<Option<anyhow::Error>> {
        let stale = (self.write_tables)(folder, checkpoint).err();
        checkpoint.write(folder)?;
        Ok(stale)
    }
}
