//! The `[params]` of a strategy file, and those given with a bot.

use winrate_engine::internal::same_name;
use winrate_engine::{InputError, Key, Table, Value};

use super::parser::KEYWORDS;
use super::scanner::as_written;
use super::syntax::{Name, RuleTree, Term};

const MAX_PARAMETERS: usize = 100;
const MAX_CHOICES: usize = 100;

/// The parameters of a chain of files, in the order first declared.
#[derive(Clone, Debug, Default)]
pub(super) struct Parameters {
    pub(super) values: Vec<(String, f64)>,
    pub(super) cards: Vec<CardParameter>,
}

/// A parameter that stands wherever a card's name does.
#[derive(Clone, Debug)]
pub(super) struct CardParameter {
    name: String,
    /// Its value, and then the others that it may take.
    pub(super) choices: Vec<Value>,
}

impl Parameters {
    /// Adds a file's `[params]`. One that an extended file has already gets the new value.
    pub(super) fn declare(&mut self, file: &Table) -> Result<(), InputError> {
        let Some(declared) = file.read("params", Value::table)? else { return Ok(()) };
        for (key, value) in declared.iter() {
            check_name(key)?;
            let number = self.values.iter().position(|(name, _)| same_name(name, key.name()));
            let card = self.cards.iter().position(|card| same_name(&card.name, key.name()));
            let name = key.name().to_owned();
            match (declared_cards(value)?, number, card) {
                (Some(_), Some(_), _) => {
                    return Err(
                        value.error(format!("`{name}` is a number in the file that this extends"))
                    );
                }
                (Some(choices), _, Some(index)) => self.cards[index].choices = choices,
                (None, _, Some(index)) => self.cards[index].choices[0] = value.clone(),
                (None, Some(index), _) => self.values[index].1 = declared_value(value)?,
                _ if self.values.len() + self.cards.len() == MAX_PARAMETERS => {
                    return Err(key
                        .place()
                        .error(format!("more than {MAX_PARAMETERS} parameters")));
                }
                (Some(choices), ..) => self.cards.push(CardParameter { name, choices }),
                (None, ..) => self.values.push((name, declared_value(value)?)),
            }
        }
        Ok(())
    }

    /// Sets the values given with the bot. It may also be given those of `others`.
    pub(super) fn set(&mut self, given: &Table, others: &[&str]) -> Result<(), InputError> {
        let own = self.values.iter().map(|it| &it.0).chain(self.cards.iter().map(|it| &it.name));
        let known: Vec<String> =
            own.cloned().chain(others.iter().map(|&it| it.to_owned())).collect();
        for (key, value) in given.iter() {
            let place = key.among("parameter", &known)?;
            if let Some((_, held)) = self.values.get_mut(place) {
                *held = value.number()?;
            } else if let Some(card) = self.cards.get_mut(place - self.values.len()) {
                card.choices[0] = value.clone();
            }
        }
        Ok(())
    }

    /// Those of its parameters that `earlier` has too, which is how it once was.
    pub(super) fn as_far_as(&self, earlier: &Parameters) -> Parameters {
        let values = self.values[..earlier.values.len()].to_vec();
        Parameters { values, cards: self.cards[..earlier.cards.len()].to_vec() }
    }
}

impl CardParameter {
    pub(super) fn is_called(&self, name: &str) -> bool {
        same_name(name, &self.name)
    }

    /// Puts `card` wherever a rule names this parameter. Gives whether it does anywhere.
    pub(super) fn put_in(&self, rule: &mut RuleTree, card: &str) -> bool {
        let mut is_named = false;
        let mut replace = |name: &mut Name| {
            if self.is_called(&name.written) {
                (name.written, is_named) = (as_written(card), true);
            }
        };
        replace(&mut rule.what);
        rule.visit(&mut |leaf, _, _| {
            if let Term::Word(_, Some(argument)) = leaf {
                replace(argument);
            }
        });
        is_named
    }
}

/// Reads `{ value = "Militia", among = ["Militia", "Smithy"] }`, if it has an `among`. Gives the
/// value, and then all of those.
pub fn declared_cards(declared: &Value) -> Result<Option<Vec<Value>>, InputError> {
    let Some(table) = declared.table().ok().filter(|it| it.get("among").is_some()) else {
        return Ok(None);
    };
    table.allow_only("key of a parameter that is a card", &["value", "among"])?;
    let among = table.read("among", Value::list)?.unwrap_or_default();
    if let Some(extra) = among.get(MAX_CHOICES) {
        return Err(extra.error(format!("`among` lists at most {MAX_CHOICES} cards")));
    }
    let Some(value) = table.get("value") else {
        return Err(declared.error("this parameter has no value").with_help("add `value = ...`"));
    };
    let names: Vec<&str> = among.iter().map(Value::text).collect::<Result<_, _>>()?;
    let name = value.text()?;
    if !names.iter().any(|known| same_name(known, name)) {
        return Err(value.error(format!("{name} is not one of `among`")).with_help("add it there"));
    }
    Ok(Some([value.clone()].into_iter().chain(among).collect()))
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
    let number = |value: &Value| {
        let help = "for a card, write `{ value = \"A\", among = [\"A\", \"B\"] }`";
        value.number().map_err(|error| error.with_help(help))
    };
    let Ok(table) = declared.table() else { return number(declared) };
    table.allow_only("key of a parameter", &["value", "min", "max", "among"])?;
    let Some(value) = table.read("value", number)? else {
        return Err(declared.error("this parameter has no value").with_help("add `value = ...`"));
    };
    let (min, max) = (table.read("min", Value::number)?, table.read("max", Value::number)?);
    if min.is_some_and(|min| value < min) || max.is_some_and(|max| value > max) {
        return Err(declared.error(format!("the value {value} is not between `min` and `max`")));
    }
    Ok(value)
}
