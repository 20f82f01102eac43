//! The strategy that a search starts from, flattened into one file, and how far it may vary.

use std::collections::{BTreeMap, BTreeSet};

use winrate_engine::internal::{same_name, sorting};
use winrate_engine::{InputError, Table, Value};

use super::genome::Genome;
use crate::hints::{Collection, Ideas};
use crate::language::{Grammar, Sources, declared_cards, is_inherited};
use crate::spec::{BotSpec, without};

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
    pub(super) grammar: Grammar,
    /// The starting bot, without the parameters that its genome holds.
    pub(super) spec: BotSpec,
    pub(super) start: Genome,
    /// Of the parameters that have a range.
    pub(super) bounds: BTreeMap<String, Bounds>,
    /// What each parameter that is a card may be. A genome holds a position in this list.
    pub(super) cards: BTreeMap<String, Vec<String>>,
    pub(super) ideas: Vec<Ideas>,
    /// The lists and options that its files set. The rest need writing only if they change.
    pub(super) own_keys: BTreeSet<String>,
    /// What its deck may be made of, if the search is for swaps.
    pub(super) collection: Option<Collection>,
}

impl Blueprint {
    /// The blueprint of a `spec` that is known to compile.
    pub(super) fn new(
        grammar: &Grammar,
        spec: &BotSpec,
        sources: &Sources,
        ideas: Vec<Ideas>,
    ) -> Result<Blueprint, InputError> {
        let switches =
            sorting::map(grammar.switches.iter().map(|&(name, _)| (name.to_owned(), false)));
        let order = grammar.usual_order().map(str::to_owned).collect();
        let mut blueprint = Blueprint {
            grammar: grammar.clone(),
            spec: spec.clone(),
            start: Genome { switches, order, ..Genome::default() },
            bounds: BTreeMap::new(),
            cards: BTreeMap::new(),
            ideas,
            own_keys: BTreeSet::new(),
            collection: None,
        };
        blueprint.lay_options(&sources.defaults)?;
        blueprint.own_keys.clear();
        for file in &sources.files {
            blueprint.lay_params(file)?;
            blueprint.lay_rules(file)?;
            blueprint.lay_options(file)?;
        }
        blueprint.take_given(&sources.parameters)?;

        // A list that can get new rules starts as the one that it would inherit.
        for info in grammar.decisions {
            if blueprint.ideas.iter().any(|ideas| ideas.decision == info.name) {
                let is_default = info.follows.is_none() && sources.rust_bot.is_none();
                let defaults = sources.defaults.read("rules", Value::table)?;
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
            if let Some(choices) = declared_cards(declared)? {
                let among = choices[1..].iter().map(|it| it.text().map(str::to_owned));
                self.cards.insert(name.clone(), among.collect::<Result<_, _>>()?);
                self.choose_card(&name, &choices[0])?;
                continue;
            } else if self.cards.contains_key(&name) {
                self.choose_card(&name, declared)?;
                continue;
            }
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

    /// Starts a parameter at a card, which becomes one of its choices.
    fn choose_card(&mut self, name: &str, card: &Value) -> Result<(), InputError> {
        let (card, among) = (card.text()?, self.cards.entry(name.to_owned()).or_default());
        let place = among.iter().position(|known| same_name(known, card)).unwrap_or_else(|| {
            among.push(card.to_owned());
            among.len() - 1
        });
        let bounds = Bounds { min: 0.0, max: (among.len() - 1) as f64, is_whole: true };
        self.bounds.insert(name.to_owned(), bounds);
        self.start.params.insert(name.to_owned(), place as f64);
        Ok(())
    }

    fn take_given(&mut self, given: &Table) -> Result<(), InputError> {
        for name in Vec::from_iter(self.cards.keys().cloned()) {
            given.read(&name, |card| self.choose_card(&name, card))?;
        }
        for (name, value) in &mut self.start.params {
            if !self.cards.contains_key(name) {
                *value = given.read(name, Value::number)?.unwrap_or(*value);
            }
            self.spec.parameters = without(name, &self.spec.parameters);
            if let Some(Bounds { min, max, is_whole }) = self.bounds.get_mut(name) {
                (*min, *max) = (min.min(*value), max.max(*value));
                *is_whole &= value.fract() == 0.0;
            }
        }
        self.spec.parameters = without("name", &self.spec.parameters);
        Ok(())
    }

    fn lay_rules(&mut self, file: &Table) -> Result<(), InputError> {
        for info in self.grammar.decisions {
            let rules = file.read("rules", Value::table)?.and_then(|rules| rules.get(info.name));
            let Some(rules) = rules else { continue };
            let under = self.start.lists.get(info.name);
            let expand = |rule: String| match under {
                Some(under) if is_inherited(&rule) => under.clone(),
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
                    sorting::by_key(&mut self.start.order, place);
                    self.own_keys.insert("order".to_owned());
                }
            }
        }
        Ok(())
    }
}

fn entries<'a>(file: &'a Table, section: &str) -> Result<Vec<(&'a str, &'a Value)>, InputError> {
    let entries = file.read(section, Value::table)?.into_iter().flat_map(Table::iter);
    Ok(entries.map(|(key, value)| (key.name(), value)).collect())
}

fn texts(list: &Value) -> Result<Vec<String>, InputError> {
    list.items()?.iter().map(|rule| rule.text().map(str::to_owned)).collect()
}
