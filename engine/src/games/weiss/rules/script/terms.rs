//! Reads what a script gives as the terms that a rules file would hold.

use mlua::{Table, Value};

use super::limits::spend;
use crate::InputError;
use crate::games::weiss::cards::Ability;
use crate::games::weiss::cards::notation::{Form, Mistake, Notation, Term};
use crate::games::weiss::cards::parser::MAX_DEPTH;

/// The most words, numbers and names in one result.
const MAX_TERMS: usize = 2000;
const MAX_TEXT: usize = 4000;

/// The keys of an ability's table, each with its clause.
const KEYS: [(&str, &str); 6] = [
    ("labels", "label"),
    ("zone", "in"),
    ("limit", "limit"),
    ("condition", "if"),
    ("cost", "cost"),
    ("steps", "do"),
];

pub(super) fn wrong(message: impl Into<String>) -> mlua::Error {
    mlua::Error::runtime(message.into())
}

fn too_long() -> mlua::Error {
    wrong(format!("a text has at most {MAX_TEXT} bytes"))
}

impl From<Mistake> for mlua::Error {
    fn from(mistake: Mistake) -> mlua::Error {
        wrong(
            mistake.help.iter().fold(mistake.message, |message, help| format!("{message}; {help}")),
        )
    }
}

pub(super) fn term(value: &Value) -> mlua::Result<Term> {
    Reader { left: MAX_TERMS }.term(value, 0)
}

/// An ability: a table, or text as a rules file has it.
pub(super) fn ability(value: &Value) -> mlua::Result<Ability> {
    let term = term(value)?;
    Ok(match &term.form {
        Form::Text(text) => Ability::read(&crate::games::weiss::cards::parser::ability(text)?)?,
        _ => Ability::read(&term)?,
    })
}

struct Reader {
    left: usize,
}

impl Reader {
    fn term(&mut self, value: &Value, depth: usize) -> mlua::Result<Term> {
        spend(0)?;
        self.left = self.left.checked_sub(1).filter(|_| depth <= MAX_DEPTH).ok_or_else(|| {
            wrong(format!(
                "a result has at most {MAX_TERMS} parts, and nests at most {MAX_DEPTH} deep"
            ))
        })?;
        Ok(match value {
            Value::Integer(_) | Value::Number(_) => Form::Number(whole_number(value)?).into(),
            Value::String(text) if text.as_bytes().len() <= MAX_TEXT => {
                Form::Text(text.to_string_lossy()).into()
            }
            Value::String(_) => return Err(too_long()),
            Value::Table(table) if !table.raw_get::<Value>("kind")?.is_nil() => {
                self.ability(table, depth)?
            }
            Value::Table(table) => {
                let word = table.raw_get::<Option<String>>("word")?;
                if word.as_ref().is_some_and(|word| word.len() > MAX_TEXT) {
                    return Err(too_long());
                }
                Term::word(word.as_deref().unwrap_or("steps"), self.items(table, depth)?)
            }
            _ => {
                return Err(wrong(format!(
                    "expected a word, a number or a text, found {}",
                    value.type_name()
                )));
            }
        })
    }

    /// A `nil` among them is refused, not taken for their end.
    fn items(&mut self, table: &Table, depth: usize) -> mlua::Result<Vec<Term>> {
        let mut count = table.raw_get::<Option<i64>>("count")?.unwrap_or_default();
        let is_plain = table.raw_get::<Value>("word")?.is_nil();
        for pair in table.pairs::<Value, Value>() {
            match pair?.0.as_integer() {
                Some(index) => count = count.max(index),
                None if is_plain => return Err(wrong("a table with named keys needs a `kind`")),
                None => {}
            }
        }
        (1..=count).map(|index| self.term(&table.raw_get(index)?, depth + 1)).collect()
    }

    fn ability(&mut self, table: &Table, depth: usize) -> mlua::Result<Term> {
        let known: Vec<&str> = KEYS.iter().map(|&(key, _)| key).chain(["kind"]).collect();
        let keys = table.pairs::<String, Value>().map(|pair| Ok(pair?.0));
        let keys = keys.collect::<mlua::Result<Vec<String>>>()?;
        if let Some(key) = keys.iter().filter(|key| !known.contains(&key.as_str())).min() {
            return Err(wrong(
                InputError::unknown("key of an ability", key, &known)
                    .to_string()
                    .replace('\n', "; "),
            ));
        }
        let mut clauses = vec![self.term(&table.raw_get("kind")?, depth + 1)?];
        for (key, clause) in KEYS.into_iter().filter(|(key, _)| keys.iter().any(|own| own == key)) {
            let term = self.term(&table.raw_get(key)?, depth + 1)?;
            clauses.push(Term::word(
                clause,
                match term.form {
                    Form::Word(word, items) if word == "steps" => items,
                    _ => vec![term],
                },
            ));
        }
        Ok(Term::word("ability", clauses))
    }
}

pub(super) fn whole_number(value: &Value) -> mlua::Result<i32> {
    let number = value.as_integer().map(|number| number as f64).or(value.as_number());
    let whole = number.filter(|number| number.fract() == 0.0).map(|number| number as i32);
    let found = number.map_or(value.type_name().to_owned(), |number| number.to_string());
    let whole = whole.ok_or_else(|| wrong(format!("expected a whole number, found {found}")))?;
    Ok(i32::read(&Form::Number(whole).into())?)
}
