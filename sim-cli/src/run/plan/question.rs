//! What a run is asked to find out.

use serde::{Deserialize, Serialize};

use super::axis::Axis;

/// What the games are played for.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Question {
    /// How the bots rank.
    Run,
    /// Which of two is better, or whether they are equal.
    Compare {
        /// How near to one half the score must be shown to be for "equal".
        margin: f64,
    },
    /// How win rates change with settings or parameters.
    Sweep {
        /// What is varied.
        axes: Vec<Axis>,
    },
}

impl Question {
    /// The command that asks it.
    pub fn verb(&self) -> &'static str {
        match self {
            Question::Run => "run",
            Question::Compare { .. } => "compare",
            Question::Sweep { .. } => "sweep",
        }
    }

    /// What it varies.
    pub fn axes(&self) -> &[Axis] {
        match self {
            Question::Sweep { axes } => axes,
            _ => &[],
        }
    }
}
