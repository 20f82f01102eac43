//! The `[params]` of a strategy file, and those given with a bot.

use winrate_engine::internal::same_name;
use winrate_engine::{InputError, Key, Table, Value};

use super::parser::KEYWORDS;

const MAX_PARAMETERS: usize = 100;

/// The parameters of a chain of files, in the order first declared.
#[derive(Debug, Default)]
pub(super) struct Parameters {
    pub(super) values: Vec<(String, f64)>,
}

impl Parameters {
    /// Adds a file's `[params]`. One that an extended file has already gets the new value.
    pub(super) fn declare(&mut self, file: &Table) -> Result<(), InputError> {
        let Some(declared) = file.read("params", Value::table)? else { return Ok(()) };
        for (key, value) in declared.iter() {
            check_name(key)?;
            let value = declared_value(value)?;
            match self.values.iter().position(|(name, _)| same_name(name, key.name())) {
                Some(index) => self.values[index].1 = value,
                None if self.values.len() == MAX_PARAMETERS => {
                    return Err(key
                        .place()
                        .error(format!("more than {MAX_PARAMETERS} parameters")));
                }
                None => self.values.push((key.name().to_owned(), value)),
            }
        }
        Ok(())
    }

    /// Sets the values given with the bot. It may also be given those of `others`.
    pub(super) fn set(&mut self, given: &Table, others: &[&str]) -> Result<(), InputError> {
        let own = self.values.iter().map(|(name, _)| name.clone());
        let known: Vec<String> = own.chain(others.iter().map(|&name| name.to_owned())).collect();
        for (key, value) in given.iter() {
            if let Some((_, held)) = self.values.get_mut(key.among("parameter", &known)?) {
                *held = value.number()?;
            }
        }
        Ok(())
    }
}

fn check_name(key: &Key) -> Result<(), InputError> {
    let name = key.name();
    let is_word = name.starts_with(char::is_alphabetic)
        && name.chars().all(|c| c.is_alphanumeric() || "_- ".contains(c));
    if is_word && !KEYWORDS.iter().chain(&["name"]).any(|keyword| same_name(keyword, name)) {
        return Ok(());
    }
    Err(key.place().error(format!("a parameter cannot be called `{name}`")).with_help(
        "use letters, digits and `_`, start with a letter, and avoid `name`, `and`, `or`, `not`, `by` and `if`",
    ))
}

/// Reads `1`, or `{ value = 1, min = 0, max = 4 }`.
fn declared_value(declared: &Value) -> Result<f64, InputError> {
    let Ok(table) = declared.table() else { return declared.number() };
    table.allow_only("key of a parameter", &["value", "min", "max"])?;
    let Some(value) = table.read("value", Value::number)? else {
        return Err(declared.error("this parameter has no value").with_help("add `value = ...`"));
    };
    let (min, max) = (table.read("min", Value::number)?, table.read("max", Value::number)?);
    if min.is_some_and(|min| value < min) || max.is_some_and(|max| value > max) {
        return Err(declared.error(format!("the value {value} is not between `min` and `max`")));
    }
    Ok(value)
}
