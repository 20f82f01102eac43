//! Reads a card's effect, such as `gain Silver to deck`, word by word.

use std::ops::{Range, RangeInclusive};

use super::{Card, CardSet, Catalogue};
use crate::input::names::same_name;
use crate::{InputError, Value};

/// The most words in one effect.
const MAX_WORDS: usize = 32;

/// One keyword of a game's card effects, which compiles to an `E`.
#[derive(Clone, Copy, Debug)]
pub struct Keyword<E> {
    /// The keyword and then its arguments, as the manual shows them.
    pub usage: &'static str,
    /// What it does.
    pub about: &'static str,
    /// Reads the arguments.
    pub read: fn(&mut EffectWords<'_>) -> Result<E, InputError>,
}

impl<E> Keyword<E> {
    /// A keyword, for a game's table of them.
    pub const fn new(
        usage: &'static str,
        about: &'static str,
        read: fn(&mut EffectWords<'_>) -> Result<E, InputError>,
    ) -> Keyword<E> {
        Keyword { usage, about, read }
    }

    /// The keyword alone.
    pub fn name(&self) -> &'static str {
        self.usage.split(' ').next().unwrap_or_default()
    }
}

/// The words of an effect that are still to be read.
#[derive(Debug)]
pub struct EffectWords<'a> {
    value: &'a Value,
    text: &'a str,
    catalogue: &'a Catalogue,
    words: Vec<Range<usize>>,
    next: usize,
    usage: &'static str,
}

impl<'a> EffectWords<'a> {
    /// The words of `value`, which may name the cards of `catalogue`.
    pub fn new(value: &'a Value, catalogue: &'a Catalogue) -> Result<EffectWords<'a>, InputError> {
        EffectWords::within(value, 0..value.text()?.len(), catalogue)
    }

    /// As [`new`](EffectWords::new), for the bytes `part` of a value that holds several effects.
    pub fn within(
        value: &'a Value,
        part: Range<usize>,
        catalogue: &'a Catalogue,
    ) -> Result<EffectWords<'a>, InputError> {
        let text = value.text()?;
        let mut end = part.start;
        let spans = text[part].split_whitespace().take(MAX_WORDS + 1).map(|word| {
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
    fn peek(&self, count: usize) -> Option<&'a str> {
        let (first, last) = (self.words.get(self.next)?, self.words.get(self.next + count - 1)?);
        Some(&self.text[first.start..last.end])
    }

    fn here(&self, error: InputError) -> InputError {
        let span = self.words.get(self.next).cloned().unwrap_or(0..self.text.len());
        error.at(&self.value.place_of(span))
    }

    /// An error at the next word, which should have been `wanted`.
    pub fn expected(&self, wanted: &str) -> InputError {
        let error = InputError::new(format!("expected {wanted}"));
        self.here(error.with_help(format!("write `{}`", self.usage)))
    }

    /// Reads the longest run of words that `lookup` knows, since a name may have spaces.
    fn longest<T>(&mut self, lookup: impl Fn(&str) -> Option<T>) -> Option<T> {
        let mut counts = (1..=self.words.len() - self.next).rev();
        let (count, found) = counts.find_map(|count| Some((count, lookup(self.peek(count)?)?)))?;
        self.next += count;
        Some(found)
    }

    /// Reads the rest as one of the `keywords` and its arguments.
    pub fn effect<E>(&mut self, keywords: &[Keyword<E>]) -> Result<E, InputError> {
        let found = self.longest(|name| keywords.iter().find(|key| same_name(key.name(), name)));
        let Some(keyword) = found else {
            let names: Vec<&str> = keywords.iter().map(Keyword::name).collect();
            return Err(self.here(InputError::unknown(
                "effect",
                self.peek(1).unwrap_or(""),
                &names,
            )));
        };
        self.usage = keyword.usage;
        let effect = (keyword.read)(self)?;
        if self.is_done() { Ok(effect) } else { Err(self.expected("the end of the effect")) }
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

    /// Reads the name of one card.
    pub fn card(&mut self) -> Result<Card, InputError> {
        let catalogue = self.catalogue;
        self.name(|name| catalogue.card(name))
    }

    /// Reads the name of a card or of a kind, or `any`.
    pub fn cards(&mut self) -> Result<CardSet, InputError> {
        let catalogue = self.catalogue;
        self.name(|name| catalogue.cards(name))
    }

    fn name<T>(&mut self, lookup: impl Fn(&str) -> Result<T, InputError>) -> Result<T, InputError> {
        match (self.longest(|name| lookup(name).ok()), self.peek(1)) {
            (Some(found), _) => Ok(found),
            (None, Some(word)) => lookup(word).map_err(|error| self.here(error)),
            (None, None) => Err(self.expected("a card")),
        }
    }
}
