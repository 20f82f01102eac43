//! The strategy that a search starts from, flattened into one file, and how far it may vary.

use std::collections::{BTreeMap, BTreeSet};

use winrate_engine::internal::{Source, Table, same_name};
use winrate_engine::{InputError, Value};

use super::genome::Genome;
use crate::advice::Ideas;
use crate::playbook::Playbook;
use crate::recipe::{Ingredients, Recipe, without};

const INHERITED: &str = "...";

/// The values that a parameter may take.
#[derive(Clone, Copy, Debug)]
pub(super) struct Bounds {
    pub(super) min: f64,
    pub(super) max: f64,
    /// Whether it was written in whole numbers, and so stays one.
    pub(super) is_whole: bool,
}

pub(super) struct Blueprint {
    pub(super) game: &'static str,
    /// The starting bot, without the parameters that its genome holds.
    pub(super) recipe: Recipe,
    pub(super) start: Genome,
    /// Of the parameters that have a range.
    pub(super) bounds: BTreeMap<String, Bounds>,
    pub(super) ideas: Vec<Ideas>,
    /// The lists and options that its files set. The rest need writing only if they change.
    pub(super) own_keys: BTreeSet<String>,
}

impl Blueprint {
    /// The blueprint of a `recipe` that is known to compile.
    pub(super) fn new<G: Playbook>(
        recipe: &Recipe,
        ingredients: &Ingredients<G>,
        ideas: Vec<Ideas>,
    ) -> Result<Blueprint, InputError> {
        let switches = G::SWITCHES.iter().map(|&(name, _)| (name.to_owned(), false)).collect();
        let order = G::ORDER.iter().map(|&at| G::DECISIONS[at].name.to_owned()).collect();
        let mut blueprint = Blueprint {
            game: G::NAME,
            recipe: recipe.clone(),
            start: Genome { switches, order, ..Genome::default() },
            bounds: BTreeMap::new(),
            ideas,
            own_keys: BTreeSet::new(),
        };
        blueprint.lay_options(&ingredients.defaults)?;
        blueprint.own_keys.clear();
        for file in &ingredients.files {
            blueprint.lay_params(file)?;
            blueprint.lay_rules::<G>(file)?;
            blueprint.lay_options(file)?;
        }
        blueprint.take_given(&ingredients.parameters)?;

        // A list that can get new rules starts as the one that it would inherit.
        for info in G::DECISIONS {
            if blueprint.ideas.iter().any(|ideas| ideas.decision == info.name) {
                let is_default = info.follows.is_none() && ingredients.rust_bot.is_none();
                let defaults = ingredients.defaults.read("rules", Value::table)?;
                let list = defaults.and_then(|rules| rules.get(info.name)).filter(|_| is_default);
                let inherited = list.map_or(Ok(vec![INHERITED.to_owned()]), texts)?;
                blueprint.start.lists.entry(info.name.to_owned()).or_insert(inherited);
            }
        }
        Ok(blueprint)
    }

    fn lay_params(&mut self, file: &Table) -> Result<(), InputError> {
        for (key, declared) in entries(file, "params")? {
            let known = self.start.params.keys().find(|name| same_name(name, key));
            let name = known.map_or(key, String::as_str).to_owned();
            let part = |key| declared.table().ok().and_then(|table| table.get(key));
            let value = part("value").unwrap_or(declared);
            self.start.params.insert(name.clone(), value.number()?);
            self.bounds.remove(&name);
            if let (Some(min), Some(max)) = (part("min"), part("max")) {
                let is_whole = |part: &&Value| part.integer(i64::MIN..=i64::MAX).is_ok();
                let is_whole = [value, min, max].iter().all(is_whole);
                self.bounds
                    .insert(name, Bounds { min: min.number()?, max: max.number()?, is_whole });
            }
        }
        Ok(())
    }

    fn take_given(&mut self, given: &Table) -> Result<(), InputError> {
        for (name, value) in &mut self.start.params {
            *value = given.read(name, Value::number)?.unwrap_or(*value);
            self.recipe.parameters = without(name, &self.recipe.parameters);
            if let Some(Bounds { min, max, is_whole }) = self.bounds.get_mut(name) {
                (*min, *max) = (min.min(*value), max.max(*value));
                *is_whole &= value.fract() == 0.0;
            }
        }
        self.recipe.parameters = without("name", &self.recipe.parameters);
        Ok(())
    }

    fn lay_rules<G: Playbook>(&mut self, file: &Table) -> Result<(), InputError> {
        for info in G::DECISIONS {
            let rules = file.read("rules", Value::table)?.and_then(|rules| rules.get(info.name));
            let Some(rules) = rules else { continue };
            let under = self.start.lists.get(info.name);
            let expand = |rule: String| match (&*rule, under) {
                (INHERITED | "…", Some(under)) => under.clone(),
                _ => vec![rule],
            };
            let list = texts(rules)?.into_iter().flat_map(expand).collect();
            self.start.lists.insert(info.name.to_owned(), list);
            self.own_keys.insert(info.name.to_owned());
        }
        Ok(())
    }

    fn lay_options(&mut self, file: &Table) -> Result<(), InputError> {
        for (key, value) in entries(file, "options")? {
            match self.start.switches.iter_mut().find(|(name, _)| same_name(name, key)) {
                Some((name, switch)) => {
                    *switch = value.flag()?;
                    self.own_keys.insert(name.clone());
                }
                None => {
                    let listed = value.list()?;
                    let place = |name: &String| {
                        let names_it = |item: &Value| item.text().is_ok_and(|t| same_name(t, name));
                        listed.iter().position(names_it).unwrap_or(listed.len())
                    };
                    self.start.order.sort_by_key(place);
                    self.own_keys.insert("order".to_owned());
                }
            }
        }
        Ok(())
    }

    /// The bot that plays by the very file that would be written for `genome`.
    pub(super) fn recipe(&self, genome: &Genome, name: &str) -> Recipe {
        let files = vec![Source::new(name, &self.file(genome, name))];
        Recipe { name: name.to_owned(), files, ..self.recipe.clone() }
    }
}

fn entries<'a>(file: &'a Table, section: &str) -> Result<Vec<(&'a str, &'a Value)>, InputError> {
    let entries = file.read(section, Value::table)?.into_iter().flat_map(Table::iter);
    Ok(entries.map(|(key, value)| (key.name(), value)).collect())
}

fn texts(list: &Value) -> Result<Vec<String>, InputError> {
    list.items()?.iter().map(|rule| rule.text().map(str::to_owned)).collect()
}
