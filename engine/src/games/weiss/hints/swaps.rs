//! What a search for swaps needs to know of a deck and its pool.

use std::collections::BTreeMap;
use std::sync::Arc;

use crate::InputError;
use crate::games::weiss::import::pool::of_titles;
use crate::games::weiss::{Card, Deck, Settings};
use crate::input::Source;
use crate::sorting;

/// The cards that a deck may be made of.
pub struct Pool {
    /// The deck's own and those of the pool, each with the most copies that there are.
    cards: Deck,
    /// How many of the pool's cards cannot be played.
    pub left_out: usize,
}

impl Settings {
    fn deck_of<'a>(&'a self, entry: &'a Option<Arc<Deck>>) -> &'a Deck {
        entry.as_ref().unwrap_or(&self.default_deck)
    }
}

impl Pool {
    /// The pool that stands for a deck's title.
    pub fn usual(settings: &Settings, entry: &Option<Arc<Deck>>) -> Arc<Source> {
        of_titles(settings.deck_of(entry))
    }

    /// The pool of a list, and the copies of each card in the deck.
    pub fn read(
        settings: &Settings,
        entry: &Option<Arc<Deck>>,
        list: &Arc<Source>,
    ) -> Result<(Pool, BTreeMap<String, usize>), InputError> {
        let (deck, listed) = (settings.deck_of(entry), settings.catalogue().pool(list)?);
        let can_play =
            |card: &Card| card.is_whole() && (cfg!(feature = "lua") || card.script.is_none());
        let (playable, others): (Vec<_>, Vec<_>) =
            listed.shared_cards().iter().partition(|(card, _)| can_play(card));
        let cards = Deck::new(deck.name(), deck.shared_cards().iter().chain(playable).cloned());
        let copies = sorting::map(deck.cards().map(|(card, copies)| (card.code.clone(), copies)));
        Ok((Pool { cards, left_out: others.len() }, copies))
    }

    /// Its cards, by code.
    pub fn cards(&self) -> impl Iterator<Item = &Card> {
        self.cards.cards().map(|(card, _)| card)
    }

    /// Whether so many copies of each card are a legal deck, and there are that many.
    pub fn allows(&self, copies: &BTreeMap<String, usize>) -> bool {
        let all = self.cards.shared_cards().iter();
        let taken = all.filter_map(|(card, most)| {
            copies
                .get(&card.code)
                .filter(|&copies| copies <= most)
                .map(|&it| (Arc::clone(card), it))
        });
        Deck::new("", taken).faults().is_empty()
    }
}
