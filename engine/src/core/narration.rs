//! Events in words.

use std::fmt;

use crate::Seat;

/// An event as people and programs read it. It prints as what follows the player's name, such as
/// `buys Smithy`, or as a whole sentence if it is about no seat.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Narration {
    /// Whom it is about.
    pub seat: Option<Seat>,
    /// One word for the kind of event, such as `buy`.
    pub kind: &'static str,
    /// The names of the cards or pieces in it.
    pub items: Vec<String>,
    words: String,
}

impl Narration {
    /// Something that `seat` did. In `words`, `{}` stands for the items.
    pub fn of(seat: Seat, kind: &'static str, words: impl Into<String>) -> Narration {
        Narration { seat: Some(seat), ..Narration::of_table(kind, words) }
    }

    /// Something that happened to no seat in particular.
    pub fn of_table(kind: &'static str, words: impl Into<String>) -> Narration {
        Narration { seat: None, kind, items: Vec::new(), words: words.into() }
    }

    /// Names the cards or pieces in the event.
    pub fn with_items(self, items: impl IntoIterator<Item = impl Into<String>>) -> Narration {
        Narration { items: items.into_iter().map(Into::into).collect(), ..self }
    }

    /// Joins neighbours that differ only in their items, so that five draws read as one hand.
    pub fn condense(narrations: impl IntoIterator<Item = Narration>) -> Vec<Narration> {
        let mut condensed: Vec<Narration> = narrations.into_iter().collect();
        condensed.dedup_by(|next, first| first.absorb(next));
        condensed
    }

    /// Takes over the items of the `next` event, if that differs in nothing else.
    pub fn absorb(&mut self, next: &mut Narration) -> bool {
        let is_alike = (self.seat, self.kind, &self.words) == (next.seat, next.kind, &next.words);
        let joins = is_alike && self.words.contains("{}");
        if joins {
            self.items.append(&mut next.items);
        }
        joins
    }
}

impl fmt::Display for Narration {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut counted: Vec<(&str, usize)> = Vec::new();
        for item in &self.items {
            match counted.iter_mut().find(|(name, _)| name == item) {
                Some((_, count)) => *count += 1,
                None => counted.push((item, 1)),
            }
        }
        let written = counted.into_iter().map(|(name, count)| match count {
            1 => name.to_owned(),
            _ => format!("{name} ×{count}"),
        });
        let joiner = if self.items.iter().any(|item| item.contains(',')) { "; " } else { ", " };
        f.write_str(&self.words.replacen("{}", &written.collect::<Vec<_>>().join(joiner), 1))
    }
}
