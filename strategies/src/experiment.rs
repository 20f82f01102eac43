//! Everything that decides the games of a run.

use std::ops::RangeInclusive;
use std::sync::Arc;

use serde::{Deserialize, Serialize};
use winrate_engine::internal::Schedule;
use winrate_engine::{InputError, Setup, Source};

use crate::spec::{BotSpec, Roster};

/// The games of a run with search or a program, unless the user says.
const SLOW_GAMES: u64 = 1000;

/// The constants of a game, as [`Game`](winrate_engine::Game) describes them.
#[derive(Clone, Debug)]
#[allow(missing_docs)]
pub struct GameFacts {
    pub name: &'static str,
    pub about: &'static str,
    pub revision: u32,
    pub players: RangeInclusive<usize>,
    pub default_players: usize,
    pub default_games: u64,
    pub endings: &'static [&'static str],
    pub default_rules: &'static str,
    /// The strategy file that all others extend. It is empty if the game has no such files.
    pub default_strategy: &'static str,
    /// The parameter by which a bot names what it brings to the table, if bots have one.
    pub entry_key: Option<&'static str>,
}

impl GameFacts {
    pub(crate) fn defaults(&self) -> Arc<Source> {
        Source::new("the defaults", self.default_strategy)
    }
}

/// The contents of a run's inputs. Two that are equal play the same games.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Experiment {
    /// The game's name.
    pub game: String,
    /// The revision of its rules.
    pub revision: u32,
    /// The number of players.
    pub players: usize,
    /// The seed of the deals.
    pub seed: u64,
    /// The user's rules files and settings.
    pub setup: Setup,
    /// The strategy file that all others extend.
    pub defaults: Arc<Source>,
    /// The bots.
    pub bots: Vec<BotSpec>,
    /// The field that they play against, if they do not play each other.
    pub field: Vec<BotSpec>,
    /// Whether it compares its two bots, deal by deal.
    pub compares: bool,
}

impl Experiment {
    /// Today's rules of `game`, with seed 0 and no field.
    pub fn new(facts: &GameFacts, players: usize, setup: Setup, bots: Vec<BotSpec>) -> Experiment {
        let defaults = facts.defaults();
        let (game, revision) = (facts.name.to_owned(), facts.revision);
        Experiment {
            game,
            revision,
            players,
            seed: 0,
            setup,
            defaults,
            bots,
            field: Vec::new(),
            compares: false,
        }
    }

    /// The bots, then the field: the order of the schedule's names.
    pub fn specs(&self) -> impl Iterator<Item = &BotSpec> {
        self.bots.iter().chain(&self.field)
    }

    /// Whether one of its bots is a program.
    pub fn runs_program(&self) -> bool {
        self.specs().any(BotSpec::runs_program)
    }

    /// How many games take some seconds.
    pub fn default_games(&self, facts: &GameFacts) -> u64 {
        if self.specs().any(BotSpec::is_slow) { SLOW_GAMES } else { facts.default_games }
    }

    /// Who meets whom. This compiles no bot, and so works for results of any revision.
    pub fn schedule(&self) -> Result<Schedule, InputError> {
        let [bots, field] = [&self.bots, &self.field]
            .map(|specs| specs.iter().map(|spec| spec.name.as_str()).collect::<Vec<_>>());
        let arrange = if self.compares { Schedule::comparing } else { Schedule::new };
        arrange(self.players, &bots, &field)
    }

    /// Why today's code would not play the same games, in words that follow "since".
    pub(crate) fn outdated(&self, facts: &GameFacts, roster: &Roster) -> Option<String> {
        let (game, then, now) = (facts.name, self.revision, facts.revision);
        if then != now {
            return Some(format!(
                "the games were played under another revision of the rules of {game} ({then}, and \
                 this winrate has {now})"
            ));
        }
        let bot = self.specs().find_map(|spec| roster.outdated_bot(spec))?;
        Some(format!("the games were played by another revision of the bot {bot}"))
    }

    /// What its bots' files say belongs beside their results.
    pub(crate) fn notices(&self, schedule: &Schedule) -> Vec<String> {
        self.specs().zip(schedule.names()).flat_map(|(spec, name)| spec.notices_as(name)).collect()
    }
}
