//! Everything that decides the games of a run.

use std::ops::RangeInclusive;
use std::sync::Arc;

use serde::{Deserialize, Serialize};
use winrate_engine::internal::{Round, Schedule, SetupExt};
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
    /// A commented position file. It is empty if the game has no such files.
    pub example_position: &'static str,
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
    /// Whether its bots keep the seats that they were given in.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub is_seated: bool,
    /// The saved game that its games go on from. Its rules are then that game's.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub from: Option<Arc<Past>>,
    /// The conditions of which it counts how soon each bot meets them.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub goals: Vec<String>,
}

/// A game so far.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Past {
    /// Its rules and seed, with a bot for each player.
    pub experiment: Experiment,
    /// Which game of the seed it is.
    pub round: Round,
    /// All its moves, the routine ones included.
    pub moves: Vec<String>,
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
            is_seated: false,
            from: None,
            goals: Vec::new(),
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
        let arrange = match (self.compares, self.is_seated) {
            (true, _) => Schedule::comparing,
            (_, true) => Schedule::seated,
            _ => Schedule::new,
        };
        arrange(self.players, &bots, &field)
    }

    /// One with the bots of a match-up, one for each entry, under their names in the results.
    pub fn of_matchup(&self, schedule: &Schedule, matchup: usize) -> Experiment {
        let (specs, members) = (Vec::from_iter(self.specs()), &schedule.matchups()[matchup]);
        let seated = members.entries().iter().map(|&member| members.bots()[member]);
        let bots =
            seated.map(|bot| BotSpec { name: schedule.names()[bot].clone(), ..specs[bot].clone() });
        Experiment { bots: bots.collect(), field: Vec::new(), ..self.clone() }
    }

    /// Whether its games start in the middle.
    pub fn has_outset(&self) -> bool {
        self.from.is_some() || self.setup.has_position()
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

    /// What belongs beside its results: where its games start, and what its bots' files say.
    pub(crate) fn notices(&self, schedule: &Schedule) -> Vec<String> {
        let start = match &self.from {
            Some(_) => Some("Each game goes on from a saved one, as the seat to move knows it"),
            None => self.has_outset().then_some("Each game starts from a position"),
        };
        let seats = (schedule.is_seated() && self.players > 1)
            .then_some("The seats do not rotate, so a win rate is as much the seat's as the bot's");
        let alone = (self.players == 1 && self.goals.is_empty())
            .then_some("In solitaire every game is a win; --goal tells the bots apart");
        let of_run = start.into_iter().chain(seats).chain(alone).map(str::to_owned);
        of_run.chain(self.notices_of_bots(schedule.names().iter())).collect()
    }

    /// What its bots' files say, under these names.
    pub(crate) fn notices_of_bots<'a>(
        &self,
        names: impl Iterator<Item = &'a String>,
    ) -> Vec<String> {
        let of_bot = |(spec, name): (&BotSpec, &String)| {
            let has_other_bots =
                self.from.as_ref().is_some_and(|it| it.experiment.bots != self.bots);
            let is_ignored = has_other_bots && spec.entry.is_some();
            let ignored = format!("{name} plays with what its seat has in the saved game");
            spec.notices_as(name).into_iter().chain(is_ignored.then_some(ignored))
        };
        self.specs().zip(names).flat_map(of_bot).collect()
    }
}
