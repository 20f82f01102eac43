//! A deck, and what makes one legal.

use std::sync::Arc;

use super::{Card, CardType};
use crate::InputError;
use crate::sorting;
use crate::wording::counted;

pub(crate) const DECK_SIZE: usize = 50;
pub(crate) const MAX_CLIMAXES: usize = 8;

/// A named list of cards, which need not be legal.
#[derive(Clone, Debug, PartialEq)]
pub struct Deck {
    name: String,
    cards: Vec<(Arc<Card>, usize)>,
    /// Each card that stands in for one that its list names, as `CODE for CODE`.
    pub(crate) substitutes: Vec<String>,
    /// Each entry of its list that may be a card, and is not in it.
    pub(crate) left_out: Vec<String>,
    /// Whether it may play without the abilities that are not understood.
    pub(crate) ignores_unknown: bool,
}

impl Deck {
    /// Adds up repeated codes and sorts by code, so that the order of a list sways no game.
    pub(crate) fn new(name: &str, cards: impl IntoIterator<Item = (Arc<Card>, usize)>) -> Deck {
        let mut cards: Vec<_> = cards.into_iter().filter(|&(_, copies)| copies > 0).collect();
        sorting::by(&mut cards, |(a, _), (b, _)| a.code.cmp(&b.code));
        cards.dedup_by(|(next, more), (first, copies)| {
            let is_repeat = next.code == first.code;
            *copies += if is_repeat { *more } else { 0 };
            is_repeat
        });
        let (substitutes, left_out) = Default::default();
        Deck { name: name.to_owned(), cards, substitutes, left_out, ignores_unknown: false }
    }

    /// Its name.
    pub fn name(&self) -> &str {
        &self.name
    }

    /// Its cards by code, each with its number of copies.
    pub fn cards(&self) -> impl Iterator<Item = (&Card, usize)> + Clone {
        self.cards.iter().map(|(card, copies)| (&**card, *copies))
    }

    pub(crate) fn shared_cards(&self) -> &[(Arc<Card>, usize)] {
        &self.cards
    }

    fn count(&self, counts: impl Fn(&Card) -> bool) -> usize {
        self.cards().filter(|(card, _)| counts(card)).map(|(_, copies)| copies).sum()
    }

    /// Each restriction that it breaks, in words that follow its name. None, if it is legal.
    pub(crate) fn faults(&self) -> Vec<String> {
        let mut faults = Vec::new();
        let size = self.count(|_| true);
        if size != DECK_SIZE {
            faults.push(format!("has {}, not {DECK_SIZE}", counted(size as i64, "card")));
            faults.extend(self.omissions());
        }
        let climaxes = self.count(|card| card.card_type == CardType::Climax);
        if climaxes > MAX_CLIMAXES {
            faults.push(format!("has {climaxes} climaxes, past the limit of {MAX_CLIMAXES}"));
        }
        let names = |card: &Card| [Some(card.name.clone()), card.counts_as.clone()];
        for (card, _) in self.cards() {
            let name = card.counts_as.as_ref().unwrap_or(&card.name);
            let shares = |other: &Card| {
                let (own, theirs) = (names(card), names(other));
                own.iter().flatten().any(|own| theirs.iter().flatten().any(|it| it == own))
            };
            let sharing = self.cards().filter(|(other, _)| shares(other));
            let limit = sharing.map(|(other, _)| other.copies).max().unwrap_or_default();
            let copies = self.count(shares);
            let cards = counted(copies as i64, "card");
            let fault = format!("has {cards} named `{name}`, past the limit of {limit}");
            if copies > limit && !faults.contains(&fault) {
                faults.push(fault);
            }
        }
        faults
    }

    /// Refuses a deck that is not legal, or has a card that is not understood.
    pub(crate) fn check(&self) -> Result<(), InputError> {
        match self.faults().as_slice() {
            [] => self.check_understood(),
            faults => Err(InputError::new(format!("the deck {} {}", self.name, faults.join("; ")))),
        }
    }
}
