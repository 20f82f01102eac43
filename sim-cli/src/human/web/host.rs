//! What the server needs of a game in progress or a stored one.

use std::time::Duration;

use anyhow::Result;

use super::frame::{Action, Frame, Line, Refusal, Reply};

/// What stands behind a page: a game in progress, or a stored one. Viewers are counted from 0.
pub(super) trait Host {
    /// A name for each link.
    fn viewers(&self) -> Vec<String>;

    /// What a viewer sees, and their log.
    fn show(&mut self, viewer: usize) -> (Frame, Vec<Line>);

    /// Does what a viewer asks.
    fn act(&mut self, viewer: usize, action: Action) -> Result<Reply, Refusal>;

    /// Does what is due without being asked.
    fn tick(&mut self) -> Result<Tick>;

    /// The last words.
    fn close(&mut self) -> Result<String>;
}

/// What a host has done by itself.
pub(super) enum Tick {
    /// Something that viewers should see.
    Moved,
    /// Nothing to be seen, and there is nothing to do for this long.
    Idle(Duration),
    /// Everyone has left.
    Deserted,
}
