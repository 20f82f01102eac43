//! Reads a card's effect, such as `gain Silver to deck`, word by word.

use std::ops::{Range, RangeInclusive};

use crate::input::names::same_name;
use crate::{InputError, Value};

/// The most words in one effect.
const MAX_WORDS: usize = 128;
/// Each of these is a word of its own.
const PUNCTUATION: [char; 5] = ['(', ')', ';', '|', ':'];

/// One keyword of a game's card effects, which compiles to an `E`. It finds names in a `C`.
#[derive(Debug)]
pub struct Keyword<E, C> {
    /// The keyword and then its arguments, as the manual shows them.
    pub usage: &'static str,
    /// What it does.
    pub about: &'static str,
    /// Reads the arguments.
    pub read: fn(&mut EffectWords<'_, C>) -> Result<E, InputError>,
}

impl<E, C> Keyword<E, C> {
    /// A keyword, for a game's table of them.
    pub const fn new(
        usage: &'static str,
        about: &'static str,
        read: fn(&mut EffectWords<'_, C>) -> Result<E, InputError>,
    ) -> Keyword<E, C> {
        Keyword { usage, about, read }
    }

    /// The keyword alone.
    pub fn name(&self) -> &'static str {
        self.usage.split([' ', '(']).next().unwrap_or_default()
    }
}

/// The words of an effect that are still to be read.
#[derive(Debug)]
pub struct EffectWords<'a, C> {
    value: &'a Value,
    text: &'a str,
    pub(crate) catalogue: &'a C,
    words: Vec<Range<usize>>,
    next: usize,
    usage: &'static str,
}

impl<'a, C> EffectWords<'a, C> {
    /// The words of `value`, which may name the cards of `catalogue`.
    pub fn new(value: &'a Value, catalogue: &'a C) -> Result<Self, InputError> {
        let text = value.text()?;
        let mut end = 0;
        let pieces = text.split_whitespace().flat_map(|run| run.split_inclusive(PUNCTUATION));
        let words = pieces.flat_map(|piece| {
            let (word, mark) = piece.split_at(piece.trim_end_matches(PUNCTUATION).len());
            [word, mark].into_iter().filter(|word| !word.is_empty())
        });
        let spans = words.take(MAX_WORDS + 1).map(|word| {
            let start = end + text[end..].find(word).unwrap_or(0);
            end = start + word.len();
            start..end
        });
        let words: Vec<Range<usize>> = spans.collect();
        if words.len() > MAX_WORDS {
            return Err(value.error(format!("an effect has at most {MAX_WORDS} words")));
        }
        Ok(EffectWords { value, text, catalogue, words, next: 0, usage: "" })
    }

    /// The next `count` words, as written.
    pub(crate) fn peek(&self, count: usize) -> Option<&'a str> {
        let (first, last) = (self.words.get(self.next)?, self.words.get(self.next + count - 1)?);
        Some(&self.text[first.start..last.end])
    }

    /// Reads something, and also gives its words as they were written.
    pub(crate) fn quoting<T>(
        &mut self,
        read: impl FnOnce(&mut Self) -> Result<T, InputError>,
    ) -> Result<(&'a str, T), InputError> {
        let first = self.next;
        let found = read(self)?;
        let words = &self.words[first..self.next];
        let span = words.first().zip(words.last()).map_or(0..0, |(a, b)| a.start..b.end);
        Ok((&self.text[span], found))
    }

    /// Reads a word that must come next.
    pub(crate) fn expect(&mut self, word: &str) -> Result<(), InputError> {
        if self.take(word) { Ok(()) } else { Err(self.expected(&format!("`{word}`"))) }
    }

    /// Puts an error at the next word.
    pub(crate) fn here(&self, error: InputError) -> InputError {
        let span = self.words.get(self.next).cloned().unwrap_or(0..self.text.len());
        error.at(&self.value.place_of(span))
    }

    /// An error at the next word, which should have been `wanted`.
    pub fn expected(&self, wanted: &str) -> InputError {
        let error = InputError::new(format!("expected {wanted}"));
        self.here(error.with_help(format!("write `{}`", self.usage)))
    }

    /// Reads the longest run of up to `most` words that `lookup` knows, since a name may have spaces.
    pub(crate) fn longest<T>(
        &mut self,
        most: usize,
        lookup: impl Fn(&str) -> Option<T>,
    ) -> Option<T> {
        let mut counts = (1..=most.min(self.words.len() - self.next)).rev();
        // Names match without their hyphens, and a minus is no part of one.
        let run = |count| self.peek(count).filter(|run| !run.ends_with(" -"));
        let (count, found) = counts.find_map(|count| Some((count, lookup(run(count)?)?)))?;
        self.next += count;
        Some(found)
    }

    /// Reads the name of one of these things, if one comes next. Its `_` may be spaces.
    pub(crate) fn one_of<'t, T>(
        &mut self,
        known: &'t [T],
        name: impl Fn(&T) -> &str,
    ) -> Option<&'t T> {
        let first = self.peek(1)?.as_bytes()[0].to_ascii_lowercase();
        let mut best: Option<(usize, &T)> = None;
        for one in known.iter().filter(|one| name(one).as_bytes()[0] == first) {
            let name = name(one).split([' ', '(']).next().unwrap_or_default();
            let is_spelt =
                |&count: &usize| self.peek(count).is_some_and(|run| same_name(name, run));
            let count = (1..=name.split('_').count()).find(is_spelt);
            best = count
                .map(|count| (count, one))
                .filter(|it| best.is_none_or(|best| it.0 > best.0))
                .or(best);
        }
        self.next += best?.0;
        Some(best?.1)
    }

    /// Reads one of the `keywords` and its arguments, if one comes next.
    pub(crate) fn keyword<E>(
        &mut self,
        keywords: &[Keyword<E, C>],
    ) -> Option<Result<E, InputError>> {
        let keyword = self.one_of(keywords, |keyword| keyword.usage)?;
        self.usage = keyword.usage;
        Some((keyword.read)(self))
    }

    /// The error for a next word that is none of the `known` ones, each a `kind` of thing.
    pub(crate) fn unknown(&self, kind: &str, known: &[&str]) -> InputError {
        self.here(InputError::unknown(kind, self.peek(1).unwrap_or(""), known))
    }

    /// Refuses any words that are left.
    pub(crate) fn finish(&self) -> Result<(), InputError> {
        if self.is_done() { Ok(()) } else { Err(self.expected("the end of the effect")) }
    }

    /// Whether all words have been read.
    pub fn is_done(&self) -> bool {
        self.next == self.words.len()
    }

    /// Whether the next word is `word`.
    pub fn is_at(&self, word: &str) -> bool {
        self.peek(1).is_some_and(|next| same_name(next, word))
    }

    /// Reads the next word if it is `word`.
    pub fn take(&mut self, word: &str) -> bool {
        let is_there = self.is_at(word);
        self.next += usize::from(is_there);
        is_there
    }

    /// Reads a whole number.
    pub fn number(&mut self, range: RangeInclusive<u8>) -> Result<u8, InputError> {
        let number = self.peek(1).and_then(|word| word.parse().ok()).filter(|n| range.contains(n));
        let wanted = || format!("a whole number from {} to {}", range.start(), range.end());
        let number = number.ok_or_else(|| self.expected(&wanted()))?;
        self.next += 1;
        Ok(number)
    }

    /// Reads a name, or fails as `lookup` does for the next word.
    pub(crate) fn name<T>(
        &mut self,
        lookup: impl Fn(&str) -> Result<T, InputError>,
    ) -> Result<T, InputError> {
        match (self.longest(MAX_WORDS, |name| lookup(name).ok()), self.peek(1)) {
            (Some(found), _) => Ok(found),
            (None, Some(word)) => lookup(word).map_err(|error| self.here(error)),
            (None, None) => Err(self.expected("a card")),
        }
    }
}
