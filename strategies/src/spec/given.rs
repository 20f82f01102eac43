//! The `KEY=VALUE,...` that a bot is given after its colon.

use std::ops::Range;

use winrate_engine::internal::same_name;
use winrate_engine::{InputError, Source, Table};

use crate::quoting::split_outside_quotes;

/// Where each `KEY=VALUE` is. A value that starts with a quote may hold commas.
fn assignments(typed: &str) -> Vec<Range<usize>> {
    // It looks back no further than to the last `=` but one, so that a long text takes linear time.
    fn is_value(before: &str) -> bool {
        before.trim_end().strip_suffix('=').is_some_and(|key| key.rfind('=').is_none())
    }
    let opens = |before: &str, c| (matches!(c, '"' | '\'') && is_value(before)).then_some(c);
    split_outside_quotes(typed, |c| c == ',', opens).0
}

pub(super) fn parse(typed: &str) -> Result<Table, InputError> {
    let source = Source::new("the bot's parameters", typed);
    let mut parameters = Table::default();
    for span in assignments(source.text()) {
        parameters.overlay(Table::parse_assignment(&source, span)?);
    }
    Ok(parameters)
}

/// A list of `KEY=VALUE` without those of one key.
pub fn without(key: &str, typed: &str) -> String {
    let is_other = |one: &&str| !same_name(one.split('=').next().unwrap_or(one), key);
    let all = assignments(typed).into_iter().map(|span| &typed[span]);
    all.filter(is_other).collect::<Vec<_>>().join(",")
}

/// Whether the text after `exec:` is such a list, and not just a command.
pub(super) fn has_keys(typed: &str) -> bool {
    let is_key = |key: &str| key.trim().chars().all(|c| c.is_alphabetic() || "-_".contains(c));
    typed.is_empty() || typed.split_once('=').is_some_and(|(key, _)| is_key(key))
}

#[test]
fn only_a_values_first_quote_opens_and_a_long_text_is_split_at_once() {
    assert_eq!(assignments("a= 'x,y',b=c=',d'"), [0..8, 9..14, 15..17]);
    for pattern in ["a", "'", " ", "a='' "] {
        let text = format!("x{}", pattern.repeat(2_000_000 / pattern.len()));
        assert_eq!(assignments(&text).len(), 1);
        assert!(parse(&text).unwrap_err().to_string().contains("larger than the limit"));
    }
}
