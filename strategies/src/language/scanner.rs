//! Walks through the text of one rule.

use std::ops::Range;

use winrate_engine::InputError;

pub(super) const QUOTES: [char; 2] = ['\'', '"'];

/// What is wrong with a rule, and where in its text.
#[derive(Debug)]
pub struct Mistake(pub(super) Range<usize>, pub(super) InputError);

/// A name as a rule must write it: in quotes, unless it is made of plain words.
pub fn as_written(name: &str) -> String {
    let is_plain = |word: &str| word.chars().all(char::is_alphanumeric) && !ends_a_name(word);
    match (name.split(' ').all(is_plain), name.contains('\'')) {
        (true, _) => name.to_owned(),
        (false, false) => format!("'{name}'"),
        (false, true) => format!("\"{name}\""),
    }
}

fn ends_a_name(word: &str) -> bool {
    word.eq_ignore_ascii_case("by") || word.eq_ignore_ascii_case("if")
}

/// Whether `c` can be part of a word or a number.
fn is_word_character(c: char) -> bool {
    c.is_alphanumeric() || c == '_' || c == '.'
}

pub(super) struct Scanner<'a> {
    text: &'a str,
    at: usize,
}

impl<'a> Scanner<'a> {
    pub(super) fn new(text: &'a str) -> Scanner<'a> {
        Scanner { text, at: 0 }
    }

    /// What is still to be read, from its first character that is not a space.
    pub(super) fn rest(&mut self) -> &'a str {
        let rest = self.text[self.at..].trim_start();
        self.at = self.text.len() - rest.len();
        rest
    }

    pub(super) fn position(&mut self) -> usize {
        self.rest();
        self.at
    }

    /// Points `error` at all that has been read since `start`.
    pub(super) fn since(&self, start: usize, error: InputError) -> Mistake {
        let end = self.text[..self.at].trim_end().len();
        Mistake(start..end.max(start), error)
    }

    /// An error at whatever comes next, which should have been `wanted`.
    pub(super) fn expected(&mut self, wanted: &str) -> Mistake {
        let (word, rest) = (self.peek_word(), self.rest());
        let found = if word.is_empty() { rest.chars().take(1).collect() } else { word.to_owned() };
        let cause = match found.as_str() {
            "" => format!("expected {wanted}, but the rule ends"),
            _ => format!("expected {wanted}, found `{found}`"),
        };
        let help = match found.as_str() {
            "=" => "compare with `==`, `<=` or `>=`",
            "&" | "|" | "!" => "write `and`, `or` and `not` as words",
            "<" | ">" => "join two comparisons with `and`",
            _ => "a rule is `WHAT [by VALUE, ...] [if CONDITION]`",
        };
        Mistake(self.at..self.at + found.len(), InputError::new(cause).with_help(help))
    }

    pub(super) fn peek_word(&mut self) -> &'a str {
        let rest = self.rest();
        &rest[..rest.find(|c| !is_word_character(c)).unwrap_or(rest.len())]
    }

    pub(super) fn word(&mut self) -> &'a str {
        let word = self.peek_word();
        self.at += word.len();
        word
    }

    /// Reads `token`, a keyword or a sign, if it comes next.
    pub(super) fn take(&mut self, token: &str) -> bool {
        let is_there = if token.starts_with(is_word_character) {
            self.peek_word().eq_ignore_ascii_case(token)
        } else {
            self.rest().starts_with(token)
        };
        self.at += if is_there { token.len() } else { 0 };
        is_there
    }

    /// Reads a name, which may have spaces: one in quotes, or all up to the next `)`, `by` or `if`.
    pub(super) fn name(&mut self) -> Result<(&'a str, Range<usize>), Mistake> {
        let start = self.position();
        if let Some(quote) = self.rest().chars().next().filter(|c| QUOTES.contains(c)) {
            let Some(length) = self.rest()[1..].find(quote) else {
                return Err(Mistake(
                    start..start + 1,
                    InputError::new("this quote is never closed"),
                ));
            };
            self.at += length + 2;
            return Ok((&self.text[start..self.at], start..self.at));
        }
        let mut end = start;
        while let Some(next) = self.rest().chars().next().filter(|c| !"()<>=".contains(*c)) {
            let word = self.peek_word();
            if ends_a_name(word) {
                break;
            }
            self.at += word.len().max(next.len_utf8());
            end = self.at;
        }
        if end == start {
            Err(self.expected("a name"))
        } else {
            Ok((&self.text[start..end], start..end))
        }
    }
}
