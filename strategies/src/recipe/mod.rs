//! A bot as data: all the text that it is made from, so that it can be made again anywhere.

mod deck;
mod helper;
mod lookup;

use std::sync::Arc;

use serde::{Deserialize, Serialize};
use winrate_engine::internal::{Source, Table};
use winrate_engine::{Asking, Entrant, InputError, Rules};

pub use deck::DECK;
pub use lookup::{ReadFile, built_in_names, no_files, without};

use crate::bots::exec::{self, Program};
use crate::bots::{RuleBot, RustBot, mcts, rust_bots};
use crate::playbook::Playbook;
use crate::strategy::{Coverage, Strategy};

/// What a bot is made from.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Recipe {
    /// Its name in the results.
    pub name: String,
    /// The Rust bot that it is, or that its files extend.
    pub rust_bot: Option<String>,
    /// The revision of that bot.
    #[serde(default, skip_serializing_if = "is_first")]
    pub revision: u32,
    /// Its strategy files. Each extends the one before.
    pub files: Vec<Arc<Source>>,
    /// The list of the deck that it brings, in a game that has them.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub deck: Option<Arc<Source>>,
    /// The program that it runs, if it is `exec`.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub program: Option<Program>,
    /// The bot that it was given to lean on: a search's rollout bot, or a program's defaults.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub helper: Option<Box<Recipe>>,
    /// The parameters that it was given, as typed, but for its deck, command and helper.
    pub parameters: String,
    /// What its files say belongs beside its results.
    #[serde(default, rename = "warnings", skip_serializing_if = "Vec::is_empty")]
    pub notices: Vec<String>,
}

fn is_first(revision: &u32) -> bool {
    *revision == 0
}

/// A recipe's texts, parsed.
pub struct Ingredients<G: Playbook> {
    pub defaults: Table,
    pub rust_bot: Option<RustBot<G>>,
    pub files: Vec<Table>,
    pub parameters: Table,
}

impl<G: Playbook> Ingredients<G> {
    /// The parameters that the bot takes besides those of its files.
    pub fn other_parameters(&self) -> Vec<&'static str> {
        let own = self.rust_bot.map_or(&[][..], |bot| bot.parameters).iter().copied();
        own.chain(["name"]).chain(G::TAKES_DECKS.then_some(DECK)).collect()
    }
}

/// The game's defaults, as a file.
pub fn defaults<G: Playbook>() -> Arc<Source> {
    Source::new("the defaults", G::DEFAULTS)
}

impl Recipe {
    /// Whether making its bot starts a program.
    pub fn runs_program(&self) -> bool {
        self.rust_bot.as_deref() == Some(exec::NAME)
            || self.program.is_some()
            || self.helper.as_ref().is_some_and(|helper| helper.runs_program())
    }

    /// Itself, and the bot that it leans on.
    fn with_helper(&self) -> impl Iterator<Item = &Recipe> {
        std::iter::successors(Some(self), |recipe| recipe.helper.as_deref())
    }

    /// Its own notices and its helper's, under the `name` that the results give it.
    pub fn notices_as(&self, name: &str) -> Vec<String> {
        let (all, label) = (self.with_helper().flat_map(|it| &it.notices), format!("{name}: "));
        all.map(|notice| format!("{label}{}", notice.trim_start_matches(&label))).collect()
    }

    /// The paths that it was read from, and the words of its command, which may be some.
    pub fn paths(&self) -> Vec<String> {
        let sources = self.with_helper().flat_map(|it| it.files.iter().chain(&it.deck));
        let words = self.program.iter().flat_map(|program| program.words().unwrap_or_default());
        sources.map(|source| source.name().to_owned()).chain(words).collect()
    }

    /// The Rust bot in it that no longer plays as it did when the recipe was made.
    pub(crate) fn outdated_bot<G: Playbook>(&self) -> Option<&str> {
        self.with_helper().find_map(|recipe| {
            let name = recipe.rust_bot.as_deref()?;
            (recipe.revision != lookup::revision_of::<G>(name)).then_some(name)
        })
    }

    /// Whether its games take milliseconds or more, not microseconds.
    pub fn is_slow(&self) -> bool {
        self.runs_program() || self.rust_bot.as_deref() == Some(mcts::NAME)
    }

    /// The game's strongest built-in strategy file that `rules` give all that it wants, and have
    /// room for.
    pub(crate) fn best<G: Playbook>(rules: &Rules<G>) -> Result<Recipe, InputError> {
        let choosy = G::ADVICE.best_bots.split_last().map_or(&[][..], |(_, others)| others);
        for name in choosy {
            let recipe = Recipe::built_in::<G>(name)?;
            if fits(rules, recipe.entrant(rules)?.entry()) {
                return Ok(recipe);
            }
        }
        Recipe::best_anywhere::<G>()
    }

    /// The strongest that can do without what it wants, or else the game's defaults.
    fn best_anywhere<G: Playbook>() -> Result<Recipe, InputError> {
        let last = G::ADVICE.best_bots.last();
        last.map_or_else(|| Ok(Recipe::of_defaults()), |name| Recipe::built_in::<G>(name))
    }

    /// The bot that plays by the game's defaults alone.
    pub fn of_defaults() -> Recipe {
        Recipe { name: "defaults".to_owned(), ..Recipe::default() }
    }

    /// Parses its texts.
    pub(crate) fn ingredients<G: Playbook>(
        &self,
        defaults: &Arc<Source>,
    ) -> Result<Ingredients<G>, InputError> {
        let find = |name: &String| {
            let bot = rust_bots::<G>().find(|bot| bot.name == name);
            bot.ok_or_else(|| InputError::unknown("bot", name, &built_in_names::<G>()))
        };
        Ok(Ingredients {
            defaults: Table::parse(defaults)?,
            rust_bot: self.rust_bot.as_ref().map(find).transpose()?,
            files: self.files.iter().map(Table::parse).collect::<Result<_, _>>()?,
            parameters: lookup::parse_parameters(&self.parameters)?,
        })
    }

    /// Makes the bot, over today's defaults.
    pub(crate) fn entrant<G: Playbook>(&self, rules: &Rules<G>) -> Result<Entrant<G>, InputError> {
        self.entrant_over(&defaults::<G>(), rules, None)
    }

    /// Makes the bot. With `Some` place for it, a strategy counts its rules' uses there.
    pub(crate) fn entrant_over<G: Playbook>(
        &self,
        defaults: &Arc<Source>,
        rules: &Rules<G>,
        coverage: Option<&mut Vec<Arc<Coverage>>>,
    ) -> Result<Entrant<G>, InputError> {
        let ingredients = self.ingredients(defaults)?;
        let entrant = match self.base(defaults, rules, &ingredients)? {
            Some(entrant) if self.files.is_empty() => {
                ingredients.parameters.allow_only("parameter", &ingredients.other_parameters())?;
                entrant.named(&self.name)
            }
            base => {
                let strategy = Strategy::compile(rules.settings(), &ingredients, coverage)?;
                RuleBot::entrant(&self.name, rules.settings(), strategy, base)
            }
        };
        let Some(list) = &self.deck else { return Ok(entrant) };
        Ok(entrant.bringing(G::deck(rules.settings(), list)?))
    }
}

/// Whether a bot that brings `entry` gets all of it, and gives the game no cause for a warning.
fn fits<G: Playbook>(rules: &Rules<G>, entry: &G::Entry) -> bool {
    let warnings = |entry| {
        let game = G::new(rules.settings(), &vec![entry; rules.players()], Asking::RealChoices);
        game.map_or(usize::MAX, |game| game.warnings().len())
    };
    G::shortfall(rules.settings(), entry).is_none()
        && warnings(entry) <= warnings(&G::Entry::default())
}

/// The bots of a run that names none, and a note for each that these rules leave out.
pub fn default_bots<G: Playbook>(
    rules: &Rules<G>,
) -> Result<(Vec<Recipe>, Vec<String>), InputError> {
    let in_rust = rust_bots::<G>().filter(|bot| bot.is_default).map(|bot| bot.name);
    let (mut recipes, mut notes) = (Vec::new(), Vec::new());
    for name in G::STRATEGIES.iter().map(|&(name, _)| name).chain(in_rust) {
        if let Some(twin) = G::twin(rules.settings(), name) {
            notes.push(format!("{name} is left out: it is the same bot as {twin}"));
            continue;
        }
        let recipe = Recipe::built_in::<G>(name)?;
        match G::shortfall(rules.settings(), recipe.entrant(rules)?.entry()) {
            Some(lack) => notes.push(format!("{name} is left out: it {lack}")),
            None => recipes.push(recipe),
        }
    }
    Ok((recipes, notes))
}
