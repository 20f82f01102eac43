//! Plays candidates against a field, all on the same deals.

use std::any::Any;
use std::ops::Range;
use std::rc::Rc;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};

use winrate_engine::internal::{Detail, Job, MAX_MATCHUPS, Playable, Schedule, Tally, count};
use winrate_engine::{InputError, RunError, Score, Source};

use crate::experiment::Experiment;
use crate::hints::{Collection, Ideas, Sketch};
use crate::spec::BotSpec;

/// An entrant of some game, which only its [`Maker`] can use.
#[derive(Clone)]
pub struct Made {
    pub name: String,
    pub entrant: Rc<dyn Any>,
}

/// All that a search needs of a game under some rules. So the search is compiled once for all games.
pub trait Maker {
    fn make(&self, spec: &BotSpec) -> Result<Made, InputError>;

    /// The bot of a file that extends no other.
    fn spec(&self, file: &Source) -> Result<BotSpec, InputError>;

    /// The tournament of a `schedule` that was made for these entrants.
    fn tournament(
        &self,
        schedule: Schedule,
        entrants: &[Made],
        seed: u64,
    ) -> Result<Box<dyn Playable>, InputError>;

    /// What evolution may write into the lists of this bot.
    fn ideas(&self, bot: &Made) -> Vec<Ideas>;

    /// Whole lists to try in their place.
    fn sketches(&self, bot: &Made) -> Vec<Sketch>;

    /// The lists of each plan that a short training finds, where lists can say them.
    fn plans(
        &self,
        experiment: &Experiment,
        games: u64,
        venue: &Venue<'_>,
    ) -> Result<Vec<Vec<Sketch>>, Setback>;

    /// The deck of this bot, and what a pool adds to it.
    fn collection(&self, bot: &Made, pool: &Arc<Source>) -> Result<Collection, InputError>;
}

pub(super) fn names(entrants: &[Made]) -> Vec<&str> {
    entrants.iter().map(|made| made.name.as_str()).collect()
}

/// Where a search plays its games, and who watches.
pub struct Venue<'a> {
    /// The threads to play on.
    pub threads: usize,
    /// When raised, the step under way is dropped.
    pub stop: &'a AtomicBool,
    /// Hears the counts of each chunk of games.
    pub watch: &'a mut dyn FnMut(&Schedule, &Tally),
}

/// Why a step of a search was not finished.
#[derive(Debug)]
pub enum Setback {
    /// It was told to stop.
    Stopped,
    /// Its games cannot be played.
    Failed(RunError),
}

impl<E: Into<RunError>> From<E> for Setback {
    fn from(error: E) -> Setback {
        Setback::Failed(error.into())
    }
}

impl Venue<'_> {
    pub(crate) fn play(
        &mut self,
        tournament: &dyn Playable,
        blocks: Range<u64>,
    ) -> Result<Tally, Setback> {
        let job = Job { blocks, threads: self.threads, detail: Detail::Counts, stop: self.stop };
        let tally = count(tournament, &job, |chunk| (self.watch)(tournament.schedule(), chunk))?;
        if self.stop.load(Ordering::Relaxed) { Err(Setback::Stopped) } else { Ok(tally) }
    }
}

/// A field, under some rules.
pub(super) struct Arena<'a> {
    pub(super) maker: &'a dyn Maker,
    pub(super) players: usize,
    pub(super) seed: u64,
    pub(super) field: Vec<Made>,
}

impl Arena<'_> {
    /// Each contender's score in about `games` games, on the deals from `first` on.
    pub(super) fn scores(
        &self,
        contenders: &[Made],
        first: u64,
        games: u64,
        venue: &mut Venue<'_>,
    ) -> Result<Vec<Score>, Setback> {
        let field = names(&self.field);
        let of_one = Schedule::new(self.players, &["one"], &field)?;
        let blocks = first..first + games.div_ceil(of_one.games_per_deal()).max(1);
        let mut scores = Vec::new();
        for batch in contenders.chunks(MAX_MATCHUPS / of_one.matchups().len()) {
            let schedule = Schedule::new(self.players, &names(batch), &field)?;
            let tournament =
                self.maker.tournament(schedule, &[batch, &self.field].concat(), self.seed)?;
            let tally = venue.play(&*tournament, blocks.clone())?;
            scores.extend(&tally.bots[..batch.len()]);
        }
        Ok(scores)
    }
}
