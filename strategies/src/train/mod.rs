//! Teaches a network a game by self-play.
//!
//! A round depends on the seed, the budget and the [`League`] so far, and on nothing else. So the
//! threads change nothing, and a league that is stored between rounds goes on as if it had never
//! stopped. Only the [`gym`] is compiled for each game.

mod examination;
mod findings;
mod gradient;
mod gym;
mod imitation;
mod league;
mod ranking;
mod round;
mod samples;
mod schedule;
mod trainer;
mod weights;

pub use findings::{Calibration, Findings, Opening, Plan};
pub use gym::{Gym, gym};
pub use league::League;
pub use trainer::{MAX_TRAINING_GAMES, Trainer, Training};
