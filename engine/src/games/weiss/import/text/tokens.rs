//! Cuts ability text into tokens, and levels out the wording that has drifted over the years.

use std::ops::Range;

use super::wording::{PHRASES, levelled};
use crate::games::weiss::cards::Label;
use crate::games::weiss::import::spelling::{
    plain_characters, with_zeros, without_debris, without_japanese,
};
use crate::input::names::same_name;

/// The words that are printed as icons. Some sets put them in square brackets.
const ICONS: [&str; 9] =
    ["auto", "cont", "act", "counter", "cxcombo", "clock", "rest", "stand", "reverse"];

/// The keywords that are one word.
pub(super) const KEYWORDS: [(&str, Label); 15] = [
    ("accelerate", Label::Accelerate),
    ("alarm", Label::Alarm),
    ("assist", Label::Assist),
    ("brainstorm", Label::Brainstorm),
    ("change", Label::Change),
    ("cxcombo", Label::Combo),
    ("experience", Label::Experience),
    ("fusion", Label::Fusion),
    ("memory", Label::Memory),
    ("resonate", Label::Resonate),
    ("resonance", Label::Resonate),
    ("backup", Label::Backup),
    ("bond", Label::Bond),
    ("encore", Label::Encore),
    ("shift", Label::Shift),
];

/// How many of the [`KEYWORDS`] only label an ability. The others stand for one.
pub(super) const LABELS: usize = 11;

#[derive(Clone, Debug, PartialEq)]
pub(super) enum Token {
    /// A word in small letters, a sign, an icon as `#auto`, or `<` or `>` around quoted text.
    Word(String),
    /// A number in digits or words. `a` is 1.
    Number(i32),
    /// A cost in stock: `(2)`.
    Stock(i32),
    Trait(String),
    /// A card's name, a part of one, or a keyword, from between quotes.
    Name(String),
}

impl Token {
    /// Whether it is one of the words or numbers that `|` separates.
    pub(super) fn is(&self, choices: &str) -> bool {
        choices.split('|').any(|choice| match self {
            Token::Word(word) => word == choice,
            Token::Number(number) => choice.parse() == Ok(*number),
            _ => false,
        })
    }
}

/// One entry of a card's text: its mended characters, and each token with its place in them.
pub(super) struct Entry {
    pub(super) text: String,
    pub(super) tokens: Vec<(Token, Range<usize>)>,
}

/// Reads an entry that comes after the tokens `before`. Reminder text gives no tokens.
pub(super) fn read(entry: &str, before: &[Token]) -> Entry {
    let text = with_zeros(&without_debris(&plain_characters(entry)));
    let mut scanner =
        Scanner { text: &text, at: 0, depth: 0, has_announced: false, tokens: Vec::new() };
    scanner.has_announced = before.windows(2).any(|pair| announces(&pair[0], &pair[1]));
    while let Some(next) = scanner.rest().chars().next() {
        let start = scanner.at;
        if let Some(token) = scanner.token(next) {
            scanner.push(token, start);
        }
    }
    let tokens = scanner.tokens;
    Entry { text, tokens }
}

struct Scanner<'a> {
    text: &'a str,
    at: usize,
    /// How many quoted abilities or actions are open.
    depth: usize,
    /// Whether the text has spoken of "the following" actions or effects.
    has_announced: bool,
    tokens: Vec<(Token, Range<usize>)>,
}

/// The keyword that stands between quotes, as in `"Backup"`.
pub(super) fn keyword(quoted: &str) -> Option<Label> {
    let known = KEYWORDS.iter().find(|(word, _)| same_name(word, quoted));
    known.map(|&(_, label)| label)
}

fn announces(first: &Token, second: &Token) -> bool {
    first.is("following|2|3|4") && second.is("action|effect")
        || first.is("perform") && second.is("it|each")
}

fn word(text: &str) -> Token {
    Token::Word(text.to_owned())
}

impl<'a> Scanner<'a> {
    fn rest(&self) -> &'a str {
        &self.text[self.at..]
    }

    fn take(&mut self, bytes: usize) -> &'a str {
        self.at += bytes;
        &self.text[self.at - bytes..self.at]
    }

    fn take_while(&mut self, fits: impl Fn(char) -> bool) -> &'a str {
        self.take(self.rest().find(|c| !fits(c)).unwrap_or(self.rest().len()))
    }

    fn ends_with(&self, words: &[&str]) -> bool {
        let last = self.tokens.iter().rev().map(|(token, _)| token);
        self.tokens.len() >= words.len() && last.zip(words.iter().rev()).all(|(t, w)| t.is(w))
    }

    fn push(&mut self, token: Token, start: usize) {
        self.has_announced |= self.tokens.last().is_some_and(|(last, _)| announces(last, &token));
        self.tokens.push((token, start..self.at));
        for (phrase, read) in PHRASES {
            let last = self.tokens.iter().rev().map(|(token, _)| token);
            let length = last.zip(phrase.rsplit(' ')).take_while(|(it, word)| it.is(word)).count();
            if length > 1 && length == phrase.split(' ').count() {
                let first = self.tokens.len() - length;
                let start = self.tokens[first].1.start;
                self.tokens.truncate(first);
                // The first word stands for all that was written.
                let places = std::iter::once(start).chain(std::iter::repeat(self.at));
                let words = read.split(' ').zip(places);
                self.tokens.extend(words.map(|(read, start)| (word(read), start..self.at)));
            }
        }
    }

    /// Moves on by at least one character.
    fn token(&mut self, next: char) -> Option<Token> {
        if let Some((icon, length)) = icon(self.rest()) {
            self.take(length);
            return levelled(&format!("#{icon}"));
        }
        match next {
            ' ' => {
                self.take(1);
                None
            }
            '"' => Some(self.quote()),
            '(' => self.parenthesis(),
            '《' => Some(self.trait_up_to(next, '》')),
            // The brackets of a trait, lost to another encoding.
            '?' if self.text[..self.at].ends_with(' ') => Some(self.trait_up_to(next, '?')),
            _ if next.is_ascii_digit() => {
                let digits = self.take_while(|c| c.is_ascii_digit());
                Some(digits.parse::<u16>().map_or(word(digits), |n| Token::Number(n.into())))
            }
            _ if next.is_alphabetic() => {
                levelled(self.take_while(|c| c.is_alphabetic() || c == '\''))
            }
            // These two stand for quotes.
            '<' | '>' => Some(Token::Word(format!("'{}'", self.take(1)))),
            _ => Some(word(self.take(next.len_utf8()))),
        }
    }

    fn trait_up_to(&mut self, open: char, close: char) -> Token {
        let open = self.take(open.len_utf8());
        let Some(end) = self.rest().find(close) else { return word(open) };
        let name = without_japanese(self.take(end)).to_owned();
        self.take(close.len_utf8());
        Token::Trait(name)
    }

    fn parenthesis(&mut self) -> Option<Token> {
        let mut depth = 0;
        let end = self.rest().find(|c| {
            depth += i32::from(c == '(') - i32::from(c == ')');
            depth == 0
        });
        // Unclosed, it might swallow rules, and so is left for the grammar to refuse.
        let Some(end) = end else { return Some(word(self.take(1))) };
        let inside = self.take(end + 1)[1..end].trim();
        match inside.parse::<u8>() {
            Ok(stock) => Some(Token::Stock(stock.into())),
            Err(_) if inside.contains(' ') => None,
            Err(_) => Some(Token::Word(format!("({inside})"))),
        }
    }

    fn quote(&mut self) -> Token {
        let before = &self.text[..self.at];
        self.take(1);
        let after = self.rest();
        let closes = before.trim_end().ends_with(['.', ']', ')', ',']) && !before.ends_with(' ')
            || self.ends_with(&[">"]) && before.ends_with('"')
            || after.is_empty()
            || after.starts_with([' ', '.', ',']);
        let opens_ability =
            icon(after).is_some_and(|(icon, _)| ["auto", "cont", "act"].contains(&icon.as_str()));
        // An action in quotes is a sentence of its own, which a name never is.
        let opens_action =
            self.has_announced && (self.tokens.is_empty() || self.ends_with(&[".|:|>"]));
        if self.depth > 0 && closes {
            self.depth -= 1;
            word(">")
        } else if opens_ability || opens_action {
            self.depth += 1;
            word("<")
        } else if let Some(end) = end_of_name(after) {
            let name = without_japanese(self.take(end)).to_owned();
            self.take(1);
            Token::Name(name)
        } else {
            word("\"")
        }
    }
}

/// Where the name that `text` starts with ends. A name may hold pairs of quotes of its own.
fn end_of_name(text: &str) -> Option<usize> {
    const LONGEST: usize = 200;
    let quotes = text.match_indices('"').map(|(at, _)| at).take_while(|&at| at <= LONGEST);
    quotes.step_by(2).find(|&at| {
        let (name, after) = (&text[..at], &text[at + 1..]);
        let runs_on = after.starts_with(char::is_alphanumeric)
            && !["in its ", "in your ", "is in ", "or \""].iter().any(|it| after.starts_with(it));
        at > 0 && !name.ends_with(' ') && !runs_on || keyword(name).is_some()
    })
}

/// The icon that `text` starts with, and its length: `【AUTO】`, `[AUTO]` or `COUNTER@`.
fn icon(text: &str) -> Option<(String, usize)> {
    const LONGEST: usize = 16;
    // The name of the icon's picture.
    if let Some((name, _)) = text.strip_prefix("[[").and_then(|rest| rest.split_once(".gif]]")) {
        return (name.len() < LONGEST)
            .then(|| (name.to_lowercase(), name.len() + "[[.gif]]".len()));
    }
    let (open, close) = match text.chars().next()? {
        '【' => ("【", '】'),
        '[' => ("[", ']'),
        _ => ("", '@'),
    };
    let inside = &text[open.len()..];
    let (end, _) = inside.char_indices().take(LONGEST).find(|&(_, c)| c == close)?;
    let name = inside[..end].replace(' ', "").to_lowercase();
    let is_icon = match close {
        ']' => ICONS.contains(&name.as_str()),
        '@' => {
            !name.is_empty() && inside[..end].chars().all(|c| c.is_ascii_alphanumeric() || c == '/')
        }
        _ => true,
    };
    is_icon.then(|| (name, open.len() + end + close.len_utf8()))
}
