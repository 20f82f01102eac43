//! What is asked for, checked and complete.

mod axis;
mod difference;
mod run;

pub use axis::Axis;
pub use run::{Point, Question, Run, at_points};
