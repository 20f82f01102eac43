//! Starts, resumes and merges runs, and plays the rounds of a search.

mod alarms;
mod assay;
mod executor;
mod merge;
mod resume;
mod rounds;
mod sitting;
mod start;
mod training;
mod trial;
mod tuning;
mod uptake;

pub use assay::{NewAssay, StoredAssay};
pub use executor::{Destination, Event, Executor, StoredRun};
pub use resume::Resizing;
pub use start::NewRun;
pub use training::{NewTraining, StoredTraining};
pub use trial::check_programs;
pub use tuning::{NewTuning, StoredTuning};
