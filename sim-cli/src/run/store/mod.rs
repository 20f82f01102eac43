//! A result folder and its files.

mod checkpoint;
mod folder;
mod log;
mod rows;
mod tune_checkpoint;
mod versioned;

pub use checkpoint::Checkpoint;
pub use folder::{
    CHECKPOINT, Folder, LEADER_FILES, REPORT_FILES, TUNE_CHECKPOINT, TUNE_PLOT, TUNE_TABLE,
};
pub use log::{Log, Segment, ShardLog, join_logs};
pub use tune_checkpoint::TuneCheckpoint;
pub use versioned::{damaged, read_versioned};
