//! Starts and resumes runs, searches, trainings and assays, and merges shards.

mod alarms;
mod assay;
mod executor;
mod merge;
mod resume;
mod revision;
mod rounds;
mod sitting;
mod start;
mod training;
mod trial;
mod tuning;
mod uptake;

pub use assay::StoredAssay;
pub use executor::{Destination, Event, Executor, Request, StoredRun};
pub use resume::Resizing;
pub use training::StoredTraining;
pub use trial::check_programs;
pub use tuning::StoredTuning;
