//! What is asked for, checked and complete.

mod assay;
mod axis;
mod difference;
mod point;
mod question;
mod run;
mod sample;
mod seed;
mod training;
mod trust;
mod typed;

pub use assay::Assay;
pub use axis::Axis;
pub use point::{Point, at_points, varied_cards};
pub use question::Question;
pub use run::Run;
pub use sample::sample_size;
pub use seed::random_seed;
pub use training::training_for;
pub use trust::Trust;
pub use typed::Typed;
