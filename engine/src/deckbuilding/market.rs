//! A row of cards for sale, the deck that refills it, and the piles that lie beside it.

use std::collections::BTreeMap;

use serde::Serialize;

use super::list::{read_deck, read_list};
use super::row::{MAX_ROW, Row};
use super::{Card, CardCounts, CardSet, Catalogue, MAX_OWNED};
use crate::input::names::same_name;
use crate::{InputError, Rng, Sheet};

/// What a market starts with.
#[derive(Clone, Debug)]
pub(crate) struct Wares {
    pub(crate) deck: Vec<Card>,
    pub(crate) piles: CardCounts,
    pub(crate) row_size: usize,
}

impl Wares {
    /// Reads `row_size` and the settings of the deck and the piles. The deck may be `by-copies`.
    pub(crate) fn read(
        sheet: &Sheet,
        [deck_key, piles_key]: [&str; 2],
        by_copies: &[Card],
        catalogue: &Catalogue,
    ) -> Result<Wares, InputError> {
        let listed = sheet.get(deck_key)?;
        let deck = if listed.text().is_ok_and(|text| same_name(text, "by-copies")) {
            by_copies.to_vec()
        } else {
            read_deck(deck_key, listed, catalogue)?
        };
        if deck.is_empty() {
            let error = InputError::new(format!("`{deck_key}` is empty"));
            return Err(error.with_help("give a card `copies`"));
        }
        let piles = read_list(sheet.get(piles_key)?, catalogue)?.into_iter().collect();
        Ok(Wares { deck, piles, row_size: sheet.get("row_size")?.integer(1..=MAX_ROW)? })
    }

    /// Every card that can come up for sale.
    pub(crate) fn kinds(&self) -> CardSet {
        self.deck.iter().copied().collect::<CardSet>() | self.piles.kinds()
    }

    /// Refuses more cards than a player could hold who also has `starters`.
    pub(crate) fn check_size(&self, starters: usize, settings: &str) -> Result<(), InputError> {
        let most = self.deck.len() + self.piles.total() as usize + starters;
        if most > MAX_OWNED {
            let cause = format!("a player could own {most} cards, past the limit of {MAX_OWNED}");
            return Err(InputError::new(cause).with_help(format!("put fewer in {settings}")));
        }
        Ok(())
    }
}

/// A market in play. Its deck is never put in order: each card is picked as it is turned up.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Stock {
    row: Row,
    deck_len: usize,
    rng: Rng,
    piles: CardCounts,
    deck: [Card; MAX_OWNED],
}

impl Stock {
    pub(crate) fn empty() -> Stock {
        Stock {
            row: Row::EMPTY,
            deck_len: 0,
            rng: Rng::new(0),
            piles: CardCounts::default(),
            deck: [Card::default(); MAX_OWNED],
        }
    }

    /// Starts afresh, and tells of each card that is turned up.
    #[inline]
    pub(crate) fn reset(&mut self, wares: &Wares, rng: Rng, mut tell: impl FnMut(Card)) {
        self.deck[..wares.deck.len()].copy_from_slice(&wares.deck);
        (self.deck_len, self.row) = (wares.deck.len(), Row::EMPTY);
        self.piles.clone_from(&wares.piles);
        self.rng = rng;
        for _ in 0..wares.row_size {
            self.turn_up().map(&mut tell);
        }
    }

    /// Starts from a position: its `row`, and then what `wares` turn up. Only `deck_size` cards
    /// stay in the deck, and `lose` is handed the others.
    pub(crate) fn lay_out(
        &mut self,
        (row, wares, deck_size): (&[Card], &Wares, usize),
        rng: Rng,
        mut lose: impl FnMut(Card),
    ) {
        self.reset(wares, rng, drop);
        row.iter().for_each(|&card| self.row.push(card));
        while self.deck_len > deck_size {
            self.deck.swap(self.rng.below(self.deck_len), self.deck_len - 1);
            self.deck_len -= 1;
            lose(self.deck[self.deck_len]);
        }
    }

    /// Moves the top card of the deck to the end of the row.
    #[inline(always)]
    fn turn_up(&mut self) -> Option<Card> {
        let last = self.deck_len.checked_sub(1)?;
        let chosen = self.rng.below(self.deck_len) % MAX_OWNED;
        let card = self.deck[chosen];
        self.deck[chosen] = self.deck[last % MAX_OWNED];
        self.deck_len = last;
        self.row.push(card);
        Some(card)
    }

    /// Takes a card that is for sale: the leftmost copy in the row, or else one from its pile. Gives
    /// the card that then joins the end of the row.
    #[inline(always)]
    pub(crate) fn take(&mut self, card: Card) -> Option<Card> {
        if !self.row.kinds().contains(card) {
            self.piles.remove(card);
            return None;
        }
        self.row.remove(card);
        self.turn_up()
    }

    /// Takes every copy of a card off sale, and turns up no other.
    pub(crate) fn withdraw(&mut self, card: Card) {
        while self.row.kinds().contains(card) {
            self.row.remove(card);
        }
        self.piles.set(card, 0);
    }

    /// Puts a card back on its pile.
    pub(crate) fn return_to_pile(&mut self, card: Card) {
        self.piles.add(card);
    }

    /// Wipes out what the deck's arrangement tells, and gives it new luck.
    pub(crate) fn sample(&mut self, rng: &mut Rng) {
        let (left, used) = self.deck.split_at_mut(self.deck_len);
        left.sort_unstable();
        used.fill(Card::default());
        self.rng = rng.fork();
    }

    #[inline]
    pub(crate) fn in_public(&self) -> Market<'_> {
        Market(self)
    }

    /// Every card in it.
    #[cfg(test)]
    pub(crate) fn cards(&self) -> impl Iterator<Item = Card> {
        self.row.iter().chain(self.deck[..self.deck_len].iter().copied()).chain(self.piles.iter())
    }
}

/// What everyone knows of the cards for sale.
#[derive(Clone, Copy)]
pub struct Market<'a>(&'a Stock);

impl Market<'_> {
    /// The row, the oldest card first.
    #[inline]
    pub fn row(self) -> impl ExactSizeIterator<Item = Card> + Clone + use<> {
        self.0.row.iter()
    }

    /// The kinds of card in the row.
    #[inline]
    pub fn in_row(self) -> CardSet {
        self.0.row.kinds()
    }

    /// The cards of the piles beside the row that are not empty.
    #[inline]
    pub fn piles(self) -> CardSet {
        self.0.piles.kinds()
    }

    /// How many are left in a card's pile.
    #[inline]
    pub fn pile_size(self, card: Card) -> u32 {
        self.0.piles.of(card)
    }

    /// The cards in the row or in a pile.
    #[inline]
    pub fn for_sale(self) -> CardSet {
        self.in_row() | self.piles()
    }

    /// How many copies of these cards are in the row and the piles.
    #[inline]
    pub fn supply(self, cards: CardSet) -> u32 {
        let in_row = self.row().filter(|&card| cards.contains(card)).count();
        in_row as u32 + self.0.piles.among(cards)
    }

    /// How many cards are left to refill the row.
    #[inline]
    pub fn deck_size(self) -> u32 {
        self.0.deck_len as u32
    }

    pub(crate) fn snapshot(self, catalogue: &Catalogue) -> MarketSnapshot<'_> {
        MarketSnapshot {
            row: catalogue.names(self.row()),
            piles: catalogue.counted(self.0.piles.iter()),
            deck_size: self.deck_size(),
        }
    }
}

/// A [`Market`] as data.
#[derive(Serialize)]
pub(crate) struct MarketSnapshot<'a> {
    row: Vec<&'a str>,
    piles: BTreeMap<&'a str, u32>,
    deck_size: u32,
}
