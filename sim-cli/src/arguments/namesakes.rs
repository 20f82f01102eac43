//! Different bots that would have one name, such as `old/mine.toml` and `new/mine.toml`.

use std::collections::{BTreeMap, BTreeSet};

use winrate_engine::internal::{MAX_NAME_LENGTH, check_name, normalise};
use winrate_strategies::internal::BotSpec;

/// Names such bots by their arguments. `found` has the bots of each of the `arguments`.
pub(super) fn tell_apart(arguments: &[&String], found: &mut [Vec<BotSpec>]) {
    let mut givers: BTreeMap<String, BTreeSet<String>> = BTreeMap::new();
    for (argument, bots) in arguments.iter().zip(&*found) {
        for bot in bots {
            givers.entry(normalise(&bot.name)).or_default().insert(normalise(argument));
        }
    }
    for (argument, bots) in arguments.iter().zip(found) {
        let is_collection = bots.len() > 1;
        for bot in bots.iter_mut().filter(|bot| givers[&normalise(&bot.name)].len() > 1) {
            let is_named = bot.parameters.split(',').any(|it| normalise(it).starts_with("name="));
            let name = match is_collection {
                true => tail(&format!("{argument}: {}", bot.name)),
                false => tail(argument),
            };
            if !is_named && check_name(&name).is_ok() {
                bot.name = name;
            }
        }
    }
}

/// As much of the end of `path` as a name can hold.
fn tail(path: &str) -> String {
    match path.chars().count().saturating_sub(MAX_NAME_LENGTH) {
        0 => path.to_owned(),
        excess => std::iter::once('…').chain(path.chars().skip(excess + 1)).collect(),
    }
}
