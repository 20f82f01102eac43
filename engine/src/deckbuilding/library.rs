//! The cards of a rules file as they are written, and the sets that they come in. A game makes its
//! table of some of them.

use crate::input::names::{normalise, same_name};
use crate::input::{Key, Table};
use crate::{InputError, Sheet, Value};

/// The set of the cards under `cards` in the default rules.
pub(crate) const FIRST_SET: usize = 0;

/// People leave them out, and word processors curl them.
pub(crate) const APOSTROPHES: [char; 2] = ['\'', '’'];

pub(crate) fn without_apostrophes(name: &str) -> String {
    normalise(&name.replace(APOSTROPHES, ""))
}

/// A card as written, with the user's keys laid over the printed ones.
#[derive(Clone)]
pub(crate) struct Draft<'a> {
    pub(crate) key: &'a Key,
    pub(crate) keys: Table,
    /// `None` for a custom card.
    pub(crate) set: Option<usize>,
}

/// The first set's cards, the custom ones, and those of the `expansions`, which are added to `sets`.
///
/// Under the name of an expansion's card, `cards` changes that card. If it `is_complete`
/// it is the user's own instead, so that a new set takes no name away from them.
pub(crate) fn drafts<'a>(
    sheet: &'a Sheet,
    is_complete: fn(&Table) -> bool,
    sets: &mut Vec<String>,
) -> Result<Vec<Draft<'a>>, InputError> {
    let mut expansions = Vec::new();
    for (name, cards) in sheet.get("expansions")?.table()?.iter() {
        for (key, keys) in cards.table()?.iter() {
            expansions.push(Draft { key, keys: keys.table()?.clone(), set: Some(sets.len()) });
        }
        sets.push(name.name().to_owned());
    }
    let printed = sheet.defaults().read("cards", Value::table)?.map_or(0, |it| it.iter().len());
    let mut drafts = Vec::new();
    for (index, (key, keys)) in sheet.get("cards")?.table()?.iter().enumerate() {
        let keys = keys.table()?.clone();
        if index < printed {
            drafts.push(Draft { key, keys, set: Some(FIRST_SET) });
            continue;
        }
        match expansions.iter().position(|it| same_name(it.key.name(), key.name())) {
            Some(namesake) if !is_complete(&keys) => {
                expansions[namesake].keys.overlay(keys);
                continue;
            }
            Some(namesake) => drop(expansions.remove(namesake)),
            None => {}
        }
        drafts.push(Draft { key, keys, set: None });
    }
    drafts.extend(expansions);
    Ok(drafts)
}

/// Reads the setting `sets`, in which each name stands for some sets. The first is the default.
pub(crate) fn read_sets(
    value: &Value,
    choices: &[(&str, Vec<usize>)],
    is_missing: impl Fn(&str) -> bool,
) -> Result<Vec<usize>, InputError> {
    let items = value.list()?;
    if items.is_empty() {
        let help = format!("give `{}`, other sets, or `all`", choices[FIRST_SET].0);
        return Err(value.error("`sets` is empty").with_help(help));
    }
    let mut sets = Vec::new();
    for item in items {
        let name = item.text()?;
        if is_missing(name) {
            let known = Vec::from_iter(choices.iter().map(|it| it.0)).join(", ");
            let error = item.error(format!("winrate does not have the set {name}"));
            return Err(error.with_help(format!("it has {known}")));
        }
        sets.extend(item.choice("set", choices)?);
    }
    Ok(sets)
}
