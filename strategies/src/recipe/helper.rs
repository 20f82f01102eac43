//! The two bots that are made from more than numbers: `exec`, which has a command, and `mcts`.
//! Either may be given a helper, which is a bot of its own.

use std::sync::Arc;

use winrate_engine::internal::{Source, check_name};
use winrate_engine::{Entrant, InputError, Rules, Value};

use super::lookup::{parse_parameters, without};
use super::{Ingredients, ReadFile, Recipe};
use crate::bots::exec::{self, Program};
use crate::bots::mcts;
use crate::playbook::Playbook;

/// Whether the text after `exec:` is `KEY=VALUE,...`, and not just a command.
fn has_keys(typed: &str) -> bool {
    let is_key = |key: &str| key.trim().chars().all(|c| c.is_alphabetic() || "-_".contains(c));
    typed.is_empty() || typed.split_once('=').is_some_and(|(key, _)| is_key(key))
}

impl Recipe {
    /// Takes a program's command out of what was `typed`, and gives the parameters that are left.
    pub(super) fn take_command(&mut self, typed: &str) -> Result<String, InputError> {
        if !self.runs_program() {
            return Ok(typed.to_owned());
        }
        let (program, rest) = if has_keys(typed) {
            let parameters = parse_parameters(typed)?;
            parameters.allow_only("parameter", &[exec::PARAMETERS, &["name", "deck"]].concat())?;
            let command = parameters.read(exec::COMMAND, Value::text)?.unwrap_or_default();
            (Program::new(command), without(exec::COMMAND, typed))
        } else {
            (Program::new(typed), String::new())
        };
        let name = program.name()?;
        if check_name(&name).is_ok() {
            self.name = name;
        }
        self.program = Some(program);
        Ok(rest)
    }

    /// The parameter that names its helper, if it can have one.
    pub(super) fn helper_key(&self) -> Option<&'static str> {
        match self.rust_bot.as_deref()? {
            exec::NAME => Some(exec::DEFAULTS),
            mcts::NAME => Some(mcts::ROLLOUT),
            _ => None,
        }
    }

    pub(super) fn find_helper<G: Playbook>(
        value: &Value,
        read: ReadFile<'_>,
    ) -> Result<Recipe, InputError> {
        let found = Recipe::find_unless::<G>(value.text()?, read, |recipe| {
            recipe.is_slow().then(|| {
                InputError::new(format!("{} cannot play for another bot", recipe.name))
                    .with_help("give a strategy file, or a fast built-in bot")
            })
        });
        found.map_err(|error| error.at(value.place()))
    }

    /// Writes out the rollout bot of a search that names none, since it brings that bot's cards.
    pub(crate) fn pinned<G: Playbook>(mut self, rules: &Rules<G>) -> Result<Recipe, InputError> {
        let is_search = self.rust_bot.as_deref() == Some(mcts::NAME);
        if is_search && self.files.is_empty() && self.helper.is_none() {
            self.helper = Some(Box::new(Recipe::best(rules)?));
        }
        Ok(self)
    }

    /// The Rust bot that it is or extends, if any.
    pub(super) fn base<G: Playbook>(
        &self,
        defaults: &Arc<Source>,
        rules: &Rules<G>,
        ingredients: &Ingredients<G>,
    ) -> Result<Option<Entrant<G>>, InputError> {
        let Some(bot) = ingredients.rust_bot else { return Ok(None) };
        let base = match (&self.program, self.helper.as_deref()) {
            (Some(program), helper) => {
                let helper = helper.cloned().unwrap_or_default();
                let whole = helper.entrant_over(defaults, rules, None)?;
                exec::entrant(program, rules, helper.ingredients(defaults)?, whole)
            }
            (None, Some(rollout)) => {
                let rollout = rollout.entrant_over(defaults, rules, None)?;
                mcts::entrant(rules, &ingredients.parameters, rollout)
            }
            // A file brings its own cards, and not those of the rollout bot.
            (None, None) if bot.name == mcts::NAME && !self.files.is_empty() => {
                let rollout = Recipe::best_anywhere::<G>()?.entrant(rules)?;
                mcts::entrant(rules, &ingredients.parameters, rollout)
            }
            (None, None) => (bot.make)(rules, &ingredients.parameters),
        };
        base.map(Some)
    }
}
