//! Hides a game's types, so that every command works for every game.

use std::any::Any;
use std::sync::Arc;
use std::sync::atomic::AtomicBool;

use winrate_engine::internal::{Bench, GameTable, OwnCard, Playable, Rollouts, Round, Specimen};
use winrate_engine::scene::Opening;
use winrate_engine::{InputError, Open, Setting, Setup, Source};

use crate::experiment::{Experiment, GameFacts};
use crate::language::Coverage;
use crate::manual::Section;
use crate::spec::{BotSpec, ReadFile};
use crate::train::{Findings, League, Trainer, Training};
use crate::tune::{Setback, Tuner, Tuning, Venue};

/// A game, for code that does not know which. Once a `stop` is raised, the slow bots that were made
/// with it give up with a fatal fault, which a run that has been told to stop passes over.
pub trait AnyGame: Sync {
    /// Its constants.
    fn facts(&self) -> GameFacts;

    /// Its bots, settings, decisions and words, and its cards under `setup`.
    fn manual(&self, setup: &Setup) -> Result<Vec<Section>, InputError>;

    /// The bots that a `BOT` argument means: one, or more from a file in a foreign format.
    fn specs(
        &self,
        argument: &str,
        setup: &Setup,
        read: ReadFile<'_>,
    ) -> Result<Vec<BotSpec>, InputError>;

    /// Puts into `setup` what it and the entries of `bots` need of the files that it names. Call it
    /// with no bots before anything else takes the setup, and again once the bots are known.
    fn load(&self, setup: Setup, bots: &[&BotSpec], open: Open<'_>) -> Result<Setup, InputError>;

    /// What the game itself finds of a bot's entry, such as whether it is legal.
    fn inspect(&self, setup: &Setup, bot: &BotSpec) -> Result<Vec<Section>, InputError>;

    /// A bot's entry as the game has read it, if the bot brings one.
    fn show_entry(&self, setup: &Setup, bot: &BotSpec) -> Result<Option<String>, InputError>;

    /// The pool that a search for swaps draws on, if the user gives none.
    fn usual_pool(&self, experiment: &Experiment) -> Result<Arc<Source>, InputError>;

    /// What the game finds of the files that `setup` names.
    fn describe(&self, setup: &Setup, open: Open<'_>) -> Result<Section, InputError>;

    /// The bots of a run that names none, and a note for each that `setup` leaves out.
    fn default_bots(&self, setup: &Setup) -> Result<(Vec<BotSpec>, Vec<String>), InputError>;

    /// Why a stored experiment would no longer give the same games, in words that follow "since".
    fn outdated(&self, experiment: &Experiment) -> Option<String>;

    /// Checks and compiles an experiment. With `Some` place for them, the strategy files outside
    /// the field count their rules' uses there, in order.
    fn tournament(
        &self,
        experiment: &Experiment,
        coverage: Option<&mut Vec<Arc<Coverage>>>,
        stop: &Arc<AtomicBool>,
    ) -> Result<Box<dyn Playable>, InputError>;

    /// Deals one game to an experiment's bots, of which there is one for each player.
    fn table(
        &self,
        experiment: &Experiment,
        round: Round,
        stop: &Arc<AtomicBool>,
    ) -> Result<GameTable, InputError>;

    /// The `Cast<G>` of an experiment's bots, of which there is one for each player.
    fn cast(
        &self,
        experiment: &Experiment,
        stop: &Arc<AtomicBool>,
    ) -> Result<Box<dyn Any>, InputError>;

    /// The games that an experiment's bots play on from where it starts. There is one for each seat.
    fn rollouts(
        &self,
        experiment: &Experiment,
        stop: &Arc<AtomicBool>,
    ) -> Result<Box<dyn Rollouts>, InputError>;

    /// The bot that plays on from a position unless the user names one: the strongest fast one.
    fn rollout_bot(&self, setup: &Setup) -> Result<BotSpec, InputError> {
        self.expert(setup).map_or_else(|| self.best_bot(setup), Ok)
    }

    /// The games in which the cards are measured, with an experiment's one bot in every seat.
    fn bench(
        &self,
        experiment: &Experiment,
        stop: &Arc<AtomicBool>,
    ) -> Result<Box<dyn Bench>, InputError>;

    /// The cards that a setup adds or changes.
    fn own_cards(&self, setup: &Setup) -> Result<Vec<OwnCard>, InputError>;

    /// Those of the `named` cards that some bot of an experiment could acquire.
    fn specimens(
        &self,
        experiment: &Experiment,
        named: &[String],
    ) -> Result<Vec<Specimen>, InputError>;

    /// How people begin a game.
    fn opening(&self, setup: &Setup) -> Result<Opening, InputError>;

    /// The settings that one line can give, each with its value under `setup`.
    fn settings(&self, setup: &Setup) -> Result<Vec<(Setting, String)>, InputError>;

    /// The built-in bots that run no program, each with the line that describes it.
    fn bots(&self) -> Vec<(&'static str, &'static str)>;

    /// The same experiment, with the cards and the bots that it takes from this release written
    /// out, so that a later one deals the same games.
    fn pin(&self, experiment: &Experiment) -> Result<Experiment, InputError>;

    /// The built-in bot that people meet unless they name another.
    fn opponent(&self) -> &'static str;

    /// Its strongest built-in strategy file for this setup, or else its defaults.
    fn best_bot(&self, setup: &Setup) -> Result<BotSpec, InputError>;

    /// Checks a search for a stronger strategy.
    fn tuner(&self, tuning: &Tuning, stop: &Arc<AtomicBool>) -> Result<Tuner, InputError>;

    /// The default field of a training or of a search from scratch.
    fn sparring_partners(&self, setup: &Setup) -> Result<Vec<BotSpec>, InputError>;

    /// The games of a training unless the user says, if the game can be learnt.
    fn training_games(&self) -> Option<u64>;

    /// Checks a training.
    fn trainer(&self, training: &Training) -> Result<Trainer, InputError>;

    /// Measures the league that a trainer has left.
    fn findings(
        &self,
        trainer: &Trainer,
        league: &League,
        venue: &mut Venue<'_>,
    ) -> Result<Findings, Setback>;

    /// Its `expert`, if it has one and this setup is the one that it has learnt.
    fn expert(&self, setup: &Setup) -> Option<BotSpec>;

    /// The turns after which an analysis takes a learned bot's word for who will win, if it does.
    fn outlook(&self) -> Option<u32>;
}
