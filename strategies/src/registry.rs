//! The list of games. Through it, every command works for every game.

use std::marker::PhantomData;
use std::ops::RangeInclusive;
use std::sync::Arc;

use winrate_engine::internal::play::{AnyTable, GameTable, Opening, Round};
use winrate_engine::internal::{Open, Playable, Source, playable, same_name};
use winrate_engine::{InputError, Setting, Setup};

use crate::bots::exec;
use crate::experiment::Experiment;
use crate::manual::{self, Section};
use crate::playbook::Playbook;
use crate::recipe::{self, ReadFile, Recipe};
use crate::strategy::Coverage;
use crate::tune::{Tuner, TunerOf, Tuning};

/// Every game. A new one needs a line here.
pub static GAMES: &[&dyn AnyGame] = &[
    &Listed::<winrate_engine::dominion::Dominion>(PhantomData),
    &Listed::<winrate_engine::duel::Duel>(PhantomData),
    &Listed::<winrate_engine::star_realms::StarRealms>(PhantomData),
    &Listed::<winrate_engine::catan::Catan>(PhantomData),
    &Listed::<winrate_engine::weiss::Weiss>(PhantomData),
];

/// The game with this name.
pub fn find_game(name: &str) -> Result<&'static dyn AnyGame, InputError> {
    GAMES.iter().copied().find(|game| same_name(game.facts().name, name)).ok_or_else(|| {
        let names: Vec<&str> = GAMES.iter().map(|game| game.facts().name).collect();
        InputError::unknown("game", name, &names)
    })
}

/// The constants of a game, as [`Game`](winrate_engine::Game) describes them.
#[derive(Clone, Debug)]
pub struct GameFacts {
    pub name: &'static str,
    pub about: &'static str,
    pub revision: u32,
    pub players: RangeInclusive<usize>,
    pub default_players: usize,
    pub default_games: u64,
    pub endings: &'static [&'static str],
    pub default_rules: &'static str,
}

/// A game, for code that does not know which.
pub trait AnyGame: Sync {
    /// Its constants.
    fn facts(&self) -> GameFacts;

    /// Its bots, settings, decisions and words.
    fn manual(&self) -> Vec<Section>;

    /// The strategy file that all others extend.
    fn defaults(&self) -> Arc<Source>;

    /// The bots that a `BOT` argument means: one, or more from a file in a foreign format.
    fn recipes(
        &self,
        argument: &str,
        setup: &Setup,
        read: ReadFile<'_>,
    ) -> Result<Vec<Recipe>, InputError>;

    /// Puts into `setup` what it and the decks of `bots` need of the files that it names. Call it
    /// with no bots before anything else takes the setup, and again once the bots are known.
    fn gather(&self, setup: Setup, bots: &[&Recipe], open: Open<'_>) -> Result<Setup, InputError>;

    /// What the game itself finds of a bot, such as whether its deck is legal.
    fn inspect(&self, setup: &Setup, bot: &Recipe) -> Result<Vec<Section>, InputError>;

    /// What the game finds of the files that `setup` names, such as a card database.
    fn survey(&self, setup: &Setup, open: Open<'_>) -> Result<Section, InputError>;

    /// The bots of a run that names none, and a note for each that `setup` leaves out.
    fn default_bots(&self, setup: &Setup) -> Result<(Vec<Recipe>, Vec<String>), InputError>;

    /// Why a stored experiment would no longer give the same games, in words that follow "since".
    fn outdated(&self, experiment: &Experiment) -> Option<String>;

    /// Checks and compiles an experiment. With `Some` place for them, the strategy files outside
    /// the field count their rules' uses there, in order.
    fn tournament(
        &self,
        experiment: &Experiment,
        coverage: Option<&mut Vec<Arc<Coverage>>>,
    ) -> Result<Box<dyn Playable>, InputError>;

    /// Deals one game to an experiment's bots, of which there is one for each player.
    fn table(&self, experiment: &Experiment, round: Round)
    -> Result<Box<dyn AnyTable>, InputError>;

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
    fn best_bot(&self, setup: &Setup) -> Result<Recipe, InputError>;

    /// Checks a search for a stronger strategy.
    fn tuner(&self, tuning: &Tuning) -> Result<Box<dyn Tuner>, InputError>;
}

struct Listed<G>(PhantomData<G>);

impl<G: Playbook> AnyGame for Listed<G> {
    fn facts(&self) -> GameFacts {
        GameFacts {
            name: G::NAME,
            about: G::extras().about,
            revision: G::REVISION,
            players: G::PLAYERS,
            default_players: G::DEFAULT_PLAYERS,
            default_games: G::DEFAULT_GAMES,
            endings: G::ENDINGS,
            default_rules: G::DEFAULT_RULES,
        }
    }

    fn manual(&self) -> Vec<Section> {
        manual::sections::<G>()
    }

    fn defaults(&self) -> Arc<Source> {
        recipe::defaults::<G>()
    }

    fn recipes(
        &self,
        argument: &str,
        setup: &Setup,
        read: ReadFile<'_>,
    ) -> Result<Vec<Recipe>, InputError> {
        Recipe::find::<G>(setup, argument, read)
    }

    fn gather(&self, setup: Setup, bots: &[&Recipe], open: Open<'_>) -> Result<Setup, InputError> {
        let decks: Vec<&Arc<Source>> = bots.iter().flat_map(|bot| &bot.deck).collect();
        G::extras().load(setup, &decks, open)
    }

    fn inspect(&self, setup: &Setup, bot: &Recipe) -> Result<Vec<Section>, InputError> {
        let Some(list) = &bot.deck else { return Ok(Vec::new()) };
        G::inspect(setup.rules::<G>()?.settings(), list)
    }

    fn survey(&self, setup: &Setup, open: Open<'_>) -> Result<Section, InputError> {
        Ok(Section::new("Card database", G::extras().describe(setup, open)?))
    }

    fn default_bots(&self, setup: &Setup) -> Result<(Vec<Recipe>, Vec<String>), InputError> {
        recipe::default_bots(&setup.rules::<G>()?)
    }

    fn outdated(&self, experiment: &Experiment) -> Option<String> {
        experiment.outdated::<G>()
    }

    fn tournament(
        &self,
        experiment: &Experiment,
        coverage: Option<&mut Vec<Arc<Coverage>>>,
    ) -> Result<Box<dyn Playable>, InputError> {
        Ok(playable(experiment.tournament::<G>(coverage)?, G::extras()))
    }

    fn table(
        &self,
        experiment: &Experiment,
        round: Round,
    ) -> Result<Box<dyn AnyTable>, InputError> {
        let Experiment { setup, players, bots, defaults, seed, .. } = experiment;
        let rules = setup.clone().players(*players).rules::<G>()?;
        let entrants = bots.iter().map(|bot| bot.entrant_over(defaults, &rules, None));
        Ok(Box::new(GameTable::new(
            G::extras(),
            &rules,
            entrants.collect::<Result<_, _>>()?,
            *seed,
            round,
        )?))
    }

    fn opening(&self, setup: &Setup) -> Result<Opening, InputError> {
        Ok(G::extras().opening(setup.rules::<G>()?.settings()))
    }

    fn settings(&self, setup: &Setup) -> Result<Vec<(Setting, String)>, InputError> {
        setup.values::<G>()
    }

    fn bots(&self) -> Vec<(&'static str, &'static str)> {
        manual::bots::<G>().filter(|&(name, _)| name != exec::NAME).collect()
    }

    fn pin(&self, experiment: &Experiment) -> Result<Experiment, InputError> {
        let setup = experiment.setup.clone().pinned::<G>();
        let rules = setup.clone().players(experiment.players).rules::<G>()?;
        let bots = experiment.bots.iter().map(|bot| bot.clone().pinned(&rules));
        Ok(Experiment { setup, bots: bots.collect::<Result<_, _>>()?, ..experiment.clone() })
    }

    fn opponent(&self) -> &'static str {
        G::OPPONENT
    }

    fn best_bot(&self, setup: &Setup) -> Result<Recipe, InputError> {
        Recipe::best(&setup.rules::<G>()?)
    }

    fn tuner(&self, tuning: &Tuning) -> Result<Box<dyn Tuner>, InputError> {
        Ok(Box::new(TunerOf::<G>::new(tuning)?))
    }
}
