//! What is asked for, checked and complete.

mod axis;
mod difference;
mod point;
mod question;
mod run;
mod seed;
mod trust;
mod typed;

pub use axis::Axis;
pub use point::{Point, at_points};
pub use question::Question;
pub use run::Run;
pub use seed::random_seed;
pub use trust::Trust;
pub use typed::Typed;
