//! Which files of a folder are winrate's own, and how they make room for other results.

use std::path::PathBuf;

use anyhow::Result;
use winrate_engine::InputError;
use winrate_strategies::internal::{ENTRY_FILE, Experiment, Plan};

use super::checkpoint::Checkpoint;
use super::folder::Folder;
use super::names::{
    ANALYSIS_FILES, ASSAY_CHECKPOINT, ASSAY_FILES, CHECKPOINT, FINISHED_LOG, GOAL_FILES,
    GROWING_LOG, LEADER_FILES, REPORT_FILES, SWEEP_FILES, TABLES, TRAIN_CHECKPOINT, TRAIN_PAGE,
    TRAIN_TABLE, TUNE_CHECKPOINT, TUNE_PLOT, TUNE_TABLE,
};

/// The files of this run, or of any run. The checkpoint is last, so that it is removed last.
fn run_files(checkpoint: Option<&Checkpoint>) -> Vec<&'static str> {
    let sweeps = checkpoint.is_none_or(|checkpoint| !checkpoint.run.question.axes().is_empty());
    let logs = checkpoint.is_none_or(|checkpoint| checkpoint.run.logs_games);
    let has_goals = checkpoint.is_none_or(|it| !it.run.experiment.goals.is_empty());
    let optional = sweeps
        .then_some(SWEEP_FILES)
        .into_iter()
        .chain(has_goals.then_some(GOAL_FILES))
        .chain(logs.then_some([FINISHED_LOG, GROWING_LOG]));
    TABLES.into_iter().chain(optional.flatten()).chain(REPORT_FILES).chain([CHECKPOINT]).collect()
}

fn tune_files() -> impl Iterator<Item = &'static str> {
    LEADER_FILES.into_iter().chain([ENTRY_FILE, TUNE_TABLE, TUNE_PLOT, TUNE_CHECKPOINT])
}

fn train_files() -> impl Iterator<Item = &'static str> {
    Plan::FILES.into_iter().chain([Plan::ENTRY_FILE, TRAIN_TABLE, TRAIN_PAGE, TRAIN_CHECKPOINT])
}

fn assay_files() -> impl Iterator<Item = &'static str> {
    ASSAY_FILES.into_iter().chain([ASSAY_CHECKPOINT])
}

impl Folder {
    /// The first of winrate's own files that it holds.
    pub fn first_result_file(&self) -> Option<&'static str> {
        let mut own = run_files(None)
            .into_iter()
            .chain(tune_files())
            .chain(train_files())
            .chain(assay_files())
            .chain(ANALYSIS_FILES);
        own.find(|name| self.path().join(name).exists())
    }

    /// That a folder holds other results. `way_on` is empty, or one more remedy and a comma.
    pub fn refusal(cause: String, way_on: &str) -> InputError {
        InputError::new(cause).with_help(format!(
            "{way_on}give another --out, or add --force to replace what is there"
        ))
    }

    /// That it holds this `file`, of another kind of result.
    pub fn refusal_for_file(&self, file: &str) -> InputError {
        Folder::refusal(format!("{} holds a {file} already", self.path().display()), "")
    }

    /// That it holds the same `experiment`, but one with a program.
    pub fn refusal_for_program(&self, experiment: &Experiment) -> InputError {
        let path = self.path().display();
        let cause = format!("{path} holds results of a program, which may have changed since");
        Folder::refusal(cause, &format!("go on with `{}`, ", self.resume_command(experiment)))
    }

    /// Removes the results that it holds, to make room for the run of `checkpoint`.
    pub fn clear_for_run(&self, checkpoint: &Checkpoint, inputs: &[PathBuf]) -> Result<()> {
        self.clear(&run_files(Some(checkpoint)), inputs)
    }

    /// Removes the results that it holds, to make room for a search.
    pub fn clear_for_search(&self, inputs: &[PathBuf]) -> Result<()> {
        self.clear(&tune_files().collect::<Vec<_>>(), inputs)
    }

    /// Removes the results that it holds, to make room for an analysis.
    pub fn clear_for_analysis(&self, inputs: &[PathBuf]) -> Result<()> {
        self.clear(&ANALYSIS_FILES, inputs)
    }

    /// Removes the results that it holds, to make room for a training.
    pub fn clear_for_training(&self, inputs: &[PathBuf]) -> Result<()> {
        self.clear(&train_files().collect::<Vec<_>>(), inputs)
    }

    /// Removes the results that it holds, to make room for an assay.
    pub fn clear_for_assay(&self, inputs: &[PathBuf]) -> Result<()> {
        self.clear(&assay_files().collect::<Vec<_>>(), inputs)
    }

    /// A file is winrate's only if a checkpoint accounts for it. Nothing is removed if one of the
    /// `inputs` would be, or would be replaced by a file that is `coming`.
    fn clear(&self, coming: &[&str], inputs: &[PathBuf]) -> Result<()> {
        let mut written = Vec::new();
        if Checkpoint::is_in(self.path()) {
            written.extend(run_files(Checkpoint::read(self.path()).ok().as_ref()));
        }
        if self.path().join(TUNE_CHECKPOINT).exists() {
            written.extend(tune_files());
        }
        if self.path().join(ANALYSIS_FILES[2]).exists() {
            written.extend(ANALYSIS_FILES);
        }
        if self.path().join(TRAIN_CHECKPOINT).exists() {
            written.extend(train_files());
        }
        if self.path().join(ASSAY_CHECKPOINT).exists() {
            written.extend(assay_files());
        }
        let doomed = written.iter().chain(coming).map(|name| self.path().join(name).canonicalize());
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
        let mut outdated = REPORT_FILES.into_iter().filter(|_| Checkpoint::is_in(self.path()));
        outdated.try_for_each(|name| self.remove(name))
    }
}
