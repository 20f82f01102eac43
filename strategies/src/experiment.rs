//! Everything that decides the games of a run.

use std::sync::Arc;

use serde::{Deserialize, Serialize};
use winrate_engine::internal::{Schedule, Source};
use winrate_engine::{Entrant, InputError, Setup, Tournament};

use crate::playbook::Playbook;
use crate::recipe::Recipe;
use crate::registry::AnyGame;
use crate::strategy::Coverage;

/// The games of a run with search or a program, unless the user says.
const SLOW_GAMES: u64 = 1000;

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
    pub bots: Vec<Recipe>,
    /// The field that they play against, if they do not play each other.
    pub field: Vec<Recipe>,
    /// Whether it compares its two bots, deal by deal.
    pub compares: bool,
}

impl Experiment {
    /// Today's rules of `game`, with seed 0 and no field.
    pub fn new(game: &dyn AnyGame, players: usize, setup: Setup, bots: Vec<Recipe>) -> Experiment {
        let (facts, defaults) = (game.facts(), game.defaults());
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
    pub fn recipes(&self) -> impl Iterator<Item = &Recipe> {
        self.bots.iter().chain(&self.field)
    }

    /// Whether one of its bots is a program.
    pub fn runs_program(&self) -> bool {
        self.recipes().any(Recipe::runs_program)
    }

    /// How many games take some seconds.
    pub fn default_games(&self, game: &dyn AnyGame) -> u64 {
        if self.recipes().any(Recipe::is_slow) { SLOW_GAMES } else { game.facts().default_games }
    }

    /// Who meets whom. This compiles no bot, and so works for results of any revision.
    pub fn schedule(&self) -> Result<Schedule, InputError> {
        let [bots, field] = [&self.bots, &self.field]
            .map(|recipes| recipes.iter().map(|recipe| recipe.name.as_str()).collect::<Vec<_>>());
        let arrange = if self.compares { Schedule::comparing } else { Schedule::new };
        arrange(self.players, &bots, &field)
    }

    /// Why today's code would not play the same games, in words that follow "since".
    pub(crate) fn outdated<G: Playbook>(&self) -> Option<String> {
        let (then, now) = (self.revision, G::REVISION);
        if then != now {
            return Some(format!(
                "the games were played under another revision of the rules of {} ({then}, and \
                 this winrate has {now})",
                G::NAME
            ));
        }
        let bot = self.recipes().find_map(Recipe::outdated_bot::<G>)?;
        Some(format!("the games were played by another revision of the bot {bot}"))
    }

    /// Checks and compiles it. With `Some` place for them, the strategies outside the field count
    /// their rules' uses there.
    pub(crate) fn tournament<G: Playbook>(
        &self,
        mut coverage: Option<&mut Vec<Arc<Coverage>>>,
    ) -> Result<Tournament<G>, InputError> {
        let rules = self.setup.clone().players(self.players).rules::<G>()?;
        // Too many match-ups are refused before thousands of bots are compiled.
        let schedule = self.schedule()?;
        let bots = self
            .bots
            .iter()
            .map(|bot| bot.entrant_over(&self.defaults, &rules, coverage.as_deref_mut()));

        let field = self.field.iter().map(|bot| bot.entrant_over(&self.defaults, &rules, None));
        let entrants = bots.chain(field).collect::<Result<Vec<Entrant<G>>, _>>()?;
        let named = self.recipes().zip(schedule.names());
        let notices = named.flat_map(|(recipe, name)| recipe.notices_as(name)).collect();
        Ok(Tournament::of_schedule(&rules, schedule, entrants)?.seed(self.seed).noting(notices))
    }
}
