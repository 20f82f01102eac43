//! A tournament, for code that knows no game.

use std::sync::atomic::AtomicBool;

use super::agenda::Agenda;
use super::chunk::ChunkPlayer;
use super::referee::Referee;
use super::{GameAddress, Profile, Replay, RunError, Sample, Told, profile, programs, replay};
use crate::statistics::{Schedule, Tally};

/// A tournament of any game. Only its referee is compiled for the game.
pub trait Playable: Sync {
    /// All of it but its rules and its bots.
    fn agenda(&self) -> &Agenda;

    /// Makes the referee of one thread, who has no bots yet.
    fn referee(&self) -> Box<dyn Referee + '_>;

    /// Who meets whom.
    fn schedule(&self) -> &Schedule {
        &self.agenda().schedule
    }

    /// The game's words for its endings.
    fn endings(&self) -> &'static [&'static str] {
        self.agenda().endings
    }

    /// What the user should hear before the first game.
    fn warnings(&self) -> &[String] {
        &self.agenda().warnings
    }

    /// What belongs beside its results.
    fn caveats(&self) -> &[String] {
        &self.agenda().caveats
    }

    /// Whatever is known before the first game to change what its results mean.
    fn notices(&self) -> Vec<String> {
        [self.warnings(), self.caveats()].concat()
    }

    /// The deals of each chunk, if they are not to follow from how long the games take.
    fn deals_per_chunk(&self) -> Option<u64> {
        None
    }

    /// Makes the bots for one thread.
    fn chunk_player(&self) -> Box<dyn ChunkPlayer + '_> {
        programs::chunk_player(self.agenda(), self.referee())
    }

    /// Plays one game again. Gives `None` if `halt` is raised first.
    fn replay(
        &self,
        game: GameAddress<'_>,
        halt: &AtomicBool,
        listener: &mut dyn FnMut(Told),
    ) -> Result<Option<Replay>, RunError> {
        replay::replay(self.agenda(), self.referee(), game, halt, listener)
    }

    /// Watches some games. Gives `None` if `halt` is raised first.
    fn profile(&self, sample: &Sample, halt: &AtomicBool) -> Result<Option<Profile>, RunError> {
        profile::profile(self.agenda(), self.referee(), sample, halt)
    }

    /// A tally of no games.
    fn empty_tally(&self) -> Tally {
        Tally::empty(self.schedule(), self.endings().len())
    }
}
