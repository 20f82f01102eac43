//! The lines that pass between winrate and a program.

use serde::{Deserialize, Serialize};
use serde_json::Value;
use winrate_engine::Seat;
use winrate_engine::internal::{did_you_mean, printable, same_name};

/// Changes only when a program written for the last version would break.
pub(super) const VERSION: u64 = 1;

/// What winrate says. `V` is the game's view.
#[derive(Serialize)]
#[serde(tag = "type", rename_all = "snake_case")]
pub(super) enum Message<'a, V> {
    Hello { protocol: u64, game: &'a str, revision: u32, players: usize, decisions: &'a [&'a str] },
    Begin { seat: Seat },
    Decide { decision: Option<&'a str>, moves: &'a [String], seed: u64, view: V },
    Moved { r#move: &'a str, moves: &'a [String], view: V },
    End { result: &'a str, winners: Vec<Seat>, ending: &'a str, view: V },
}

impl<V: Serialize> Message<'_, V> {
    pub(super) fn line(&self) -> Vec<u8> {
        let mut line = serde_json::to_vec(self).expect("every view can be written as JSON");
        line.push(b'\n');
        line
    }
}

/// A program's own text, short enough for a message and harmless to a terminal.
pub(super) fn quoted(text: &str) -> String {
    const MOST_SHOWN: usize = 80;
    let start: String = text.chars().take(MOST_SHOWN).collect();
    let rest = if start.len() < text.len() { "..." } else { "" };
    format!("`{}{rest}`", printable(&start).replace('\n', "\\n"))
}

/// What a program asks for in its answer to `hello`.
#[derive(Debug, Default, PartialEq)]
pub(super) struct Wishes {
    /// The decisions that it makes, unless it makes all.
    pub(super) decisions: Option<Vec<usize>>,
    /// Whether it is told the moves that are made for it.
    pub(super) watches: bool,
}

/// Reads the answer to `hello`, in a game with the `known` decisions.
pub(super) fn read_greeting(line: &str, known: &[&str]) -> Result<Wishes, String> {
    #[derive(Deserialize)]
    struct Greeting {
        protocol: u64,
        decisions: Option<Vec<String>>,
        watch: Option<Value>,
    }
    let greeting = serde_json::from_str::<Greeting>(line).ok().filter(|_| line.starts_with('{'));
    let Some(Greeting { protocol, decisions, watch }) = greeting else {
        let wanted = format!(r#"{{"protocol": {VERSION}}}"#);
        return Err(format!("it answered {}, not a line like {wanted}", quoted(line)));
    };
    if protocol != VERSION {
        return Err(format!("it speaks protocol {protocol}, and this winrate speaks {VERSION}"));
    }
    let find = |name: &String| {
        known.iter().position(|known| same_name(known, name)).ok_or_else(|| {
            format!("it wants the unknown decision {}; {}", quoted(name), did_you_mean(name, known))
        })
    };
    let decisions = decisions.map(|names| names.iter().map(find).collect()).transpose()?;
    let watches = watch.map_or(Some(false), |watch| watch.as_bool());
    Ok(Wishes { decisions, watches: watches.ok_or("its `watch` is neither true nor false")? })
}

/// An answer to `decide`.
#[derive(Debug, PartialEq)]
pub(super) enum Answer<M> {
    Move(M),
    /// `null`: as a list in which no rule applies.
    Decline,
    /// `"..."`: as the inherited list.
    Inherit,
}

pub(super) fn read_answer(line: &str) -> Result<Answer<String>, String> {
    let mut answer = serde_json::from_str::<Value>(line).unwrap_or_default();
    match answer.get_mut("move").map(Value::take) {
        Some(Value::Null) => Ok(Answer::Decline),
        Some(Value::String(words)) if words == "..." => Ok(Answer::Inherit),
        Some(Value::String(words)) => Ok(Answer::Move(words)),
        _ => Err(format!(
            r#"it answered {}, not a line like {{"move": "WORDS"}}; print anything else to standard error"#,
            quoted(line)
        )),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_an_object_with_a_move_is_an_answer() {
        assert_eq!(read_answer(r#"{"move": "pass", "why": 1}"#), Ok(Answer::Move("pass".into())));
        assert_eq!(read_answer(r#"{"move": null}"#), Ok(Answer::Decline));
        assert_eq!(read_answer(r#"{"move": "..."}"#), Ok(Answer::Inherit));
        for garbage in ["pass", "null", "{}", "[1]", r#"{"move": 3}"#, &"[".repeat(60_000)] {
            assert!(read_answer(garbage).unwrap_err().len() < 200);
        }
    }

    #[test]
    fn a_greeting_names_the_version_and_perhaps_some_decisions() {
        let read = |line| read_greeting(line, &["buy", "play_top"]);
        assert_eq!(read(r#"{"protocol": 1}"#), Ok(Wishes::default()));
        assert!(read(r#"{"protocol": 1, "watch": true}"#).unwrap().watches);
        assert!(read(r#"{"protocol": 1, "watch": "yes"}"#).unwrap_err().contains("`watch`"));
        let choosy = read(r#"{"protocol": 1, "decisions": ["Play Top"]}"#);
        assert_eq!(choosy.unwrap().decisions, Some(vec![1]));
        assert!(read("[1, null]").is_err());
        assert!(read(r#"{"protocol": 2}"#).unwrap_err().contains("speaks protocol 2"));
        let slip = read(r#"{"protocol": 1, "decisions": ["buys"]}"#).unwrap_err();
        assert!(slip.ends_with("did you mean `buy`?"), "{slip}");
    }
}
