//! A result folder and its files.

mod assay_checkpoint;
mod checkpoint;
mod clearing;
mod folder;
mod log;
mod names;
mod rows;
mod train_checkpoint;
mod tune_checkpoint;
mod uptake;
mod versioned;

pub use assay_checkpoint::{AssayCheckpoint, Measurement, Provenance};
pub use checkpoint::Checkpoint;
pub use folder::{Folder, new_path};
pub use log::{Log, ShardLog, join_logs};
pub use names::{
    ANALYSIS_FILES, ASSAY_FILES, CHECKPOINT, GOAL_FILES, LEADER_FILES, REPORT_FILES, TRAIN_PAGE,
    TRAIN_TABLE, TUNE_PLOT, TUNE_TABLE,
};
pub use train_checkpoint::TrainCheckpoint;
pub use tune_checkpoint::TuneCheckpoint;
pub use uptake::Uptake;
pub use versioned::damaged;
