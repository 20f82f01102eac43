//! The unfinished saved games of the current folder. A page can name only what is listed here.

use std::cmp::Reverse;
use std::collections::HashMap;
use std::fs;
use std::path::Path;
use std::time::SystemTime;

use serde::Serialize;

use crate::human::saved::Saved;

/// A larger file is not looked into.
const MAX_BYTES: u64 = 8 << 20;

/// What anyone may know of a saved game.
#[derive(Clone, Serialize)]
pub(super) struct Label {
    pub(super) file: String,
    pub(super) game: String,
    names: Vec<String>,
    moves: usize,
    /// In seconds since 1970.
    saved_at: u64,
    runs_program: bool,
    #[serde(skip)]
    pub(super) seed: u64,
}

/// Each JSON file's time and size when it was last read, and its label if it has one.
#[derive(Default)]
pub(super) struct Shelf(HashMap<String, ((SystemTime, u64), Option<Label>)>);

impl Shelf {
    /// Looks at the folder again. Links and folders are not followed.
    pub(super) fn refresh(&mut self) {
        let mut known = std::mem::take(&mut self.0);
        let look_at = |entry: fs::DirEntry| {
            let file = entry.file_name().into_string().ok().filter(|it| it.ends_with(".json"))?;
            let facts = entry.metadata().ok().filter(|it| it.is_file() && it.len() <= MAX_BYTES)?;
            let stamp = (facts.modified().ok()?, facts.len());
            let unchanged = known.remove(&file).filter(|(then, _)| *then == stamp);
            let read = unchanged.unwrap_or_else(|| (stamp, label(&file, stamp.0)));
            Some((file, read))
        };
        self.0 = fs::read_dir(".").into_iter().flatten().flatten().filter_map(look_at).collect();
    }

    /// The latest first.
    pub(super) fn labels(&self) -> Vec<&Label> {
        let mut labels: Vec<_> =
            self.0.values().filter_map(|(stamp, label)| Some((stamp.0, label.as_ref()?))).collect();
        labels.sort_by_key(|&(time, label)| (Reverse(time), &label.file));
        labels.into_iter().map(|(_, label)| label).collect()
    }
}

fn label(file: &str, time: SystemTime) -> Option<Label> {
    let saved = Saved::read(Path::new(file)).ok().filter(|saved| !saved.is_over)?;
    let experiment = &saved.party.experiment;
    Some(Label {
        file: file.to_owned(),
        game: experiment.game.clone(),
        names: experiment.bots.iter().map(|bot| bot.name.clone()).collect(),
        moves: saved.moves.len(),
        saved_at: time.duration_since(SystemTime::UNIX_EPOCH).unwrap_or_default().as_secs(),
        runs_program: experiment.runs_program(),
        seed: experiment.seed,
    })
}
