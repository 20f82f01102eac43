//! A row of cards for sale, the deck that refills it, and the piles that lie beside it.

use std::collections::BTreeMap;

use serde::Serialize;

use super::list::{read_deck_up_to, read_list};
use super::row::{MAX_ROW, Row};
use super::{Card, CardSet, Catalogue, MAX_OWNED, WideCounts, WideSet};
use crate::input::names::same_name;
use crate::{InputError, Rng, Sheet};

/// What a market starts with.
#[derive(Clone, Debug)]
pub(crate) struct Wares {
    pub(crate) deck: Vec<Card>,
    pub(crate) piles: WideCounts,
    pub(crate) row_size: usize,
    /// The cards that are not dealt into the first row, and how many of them end the deck.
    pub(crate) held_back: (WideSet, usize),
    /// Whether the game stops a player at [`MAX_OWNED`] cards, so that the deck may have more.
    pub(crate) is_rationed: bool,
}

impl Wares {
    /// Reads `row_size` and the settings of the deck and the piles. The deck may be `by-copies`,
    /// or a list of up to `most` cards.
    pub(crate) fn read(
        sheet: &Sheet,
        [deck_key, piles_key]: [&str; 2],
        most: usize,
        by_copies: &[Card],
        catalogue: &Catalogue,
    ) -> Result<Wares, InputError> {
        let listed = sheet.get(deck_key)?;
        let deck = if listed.text().is_ok_and(|text| same_name(text, "by-copies")) {
            by_copies.to_vec()
        } else {
            read_deck_up_to(most, deck_key, listed, catalogue)?
        };
        if deck.is_empty() {
            let error = InputError::new(format!("`{deck_key}` is empty"));
            return Err(error.with_help("give a card `copies`"));
        }
        let piles = read_list(sheet.get(piles_key)?, catalogue)?.into_iter().collect();
        let row_size = sheet.get("row_size")?.integer(1..=MAX_ROW)?;
        Ok(Wares { deck, piles, row_size, held_back: (WideSet::NONE, 0), is_rationed: false })
    }

    /// Keeps these cards out of the first row.
    pub(crate) fn hold_back(&mut self, cards: WideSet) {
        self.deck.sort_by_key(|&card| cards.contains(card));
        self.held_back = (cards, self.deck.iter().filter(|&&card| cards.contains(card)).count());
    }

    /// Every card in the deck or a pile.
    pub(crate) fn kinds(&self) -> WideSet {
        self.deck.iter().copied().collect::<WideSet>() | *self.piles.kinds()
    }

    /// Refuses more cards than a player could hold who also has `starters`.
    pub(crate) fn check_size(&self, starters: usize, settings: &str) -> Result<(), InputError> {
        let from_deck = if self.is_rationed { 0 } else { self.deck.len() };
        let most = from_deck + self.piles.total() as usize + starters;
        if most > MAX_OWNED {
            let cause = format!("a player could own {most} cards, past the limit of {MAX_OWNED}");
            return Err(InputError::new(cause).with_help(format!("put fewer in {settings}")));
        }
        Ok(())
    }
}

/// A market in play, whose deck holds `N` cards at most. That is never put in order: each card is
/// picked as it is turned up.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Stock<const N: usize = MAX_OWNED> {
    shown: Shown,
    rng: Rng,
    deck: [Card; N],
}

#[derive(Clone, Debug, PartialEq, Eq)]
struct Shown {
    row: Row,
    deck_len: usize,
    piles: WideCounts,
}

impl<const N: usize> Stock<N> {
    pub(crate) fn empty() -> Stock<N> {
        let shown = Shown { row: Row::EMPTY, deck_len: 0, piles: WideCounts::default() };
        Stock { shown, rng: Rng::new(0), deck: [Card::default(); N] }
    }

    /// Starts afresh, and tells of each card that is turned up.
    #[inline]
    pub(crate) fn reset(&mut self, wares: &Wares, rng: Rng, mut tell: impl FnMut(Card)) {
        let (dealt, held_back) = wares.deck.split_at(wares.deck.len() - wares.held_back.1);
        self.deck[..dealt.len()].copy_from_slice(dealt);
        (self.shown.deck_len, self.shown.row) = (dealt.len(), Row::EMPTY);
        self.shown.piles.clone_from(&wares.piles);
        self.rng = rng;
        for _ in 0..wares.row_size {
            self.turn_up().map(&mut tell);
        }
        for &card in held_back {
            self.deck[self.shown.deck_len % N] = card;
            self.shown.deck_len += 1;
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
        row.iter().for_each(|&card| self.add_to_row(card));
        while self.shown.deck_len > deck_size {
            self.draw().map(&mut lose);
        }
    }

    /// Takes the top card of the deck.
    #[inline(always)]
    pub(crate) fn draw(&mut self) -> Option<Card> {
        let last = self.shown.deck_len.checked_sub(1)?;
        let chosen = self.rng.below(self.shown.deck_len) % N;
        let card = self.deck[chosen];
        self.deck[chosen] = self.deck[last % N];
        self.shown.deck_len = last;
        Some(card)
    }

    /// Adds a card at the end of a row that has room.
    #[inline(always)]
    pub(crate) fn add_to_row(&mut self, card: Card) {
        self.shown.row.push(card);
    }

    #[inline(always)]
    fn turn_up(&mut self) -> Option<Card> {
        let card = self.draw()?;
        self.add_to_row(card);
        Some(card)
    }

    /// Takes a card that is for sale: the leftmost copy in the row, or else one from its pile. Gives
    /// whether that leaves a gap in the row.
    #[inline(always)]
    pub(crate) fn remove(&mut self, card: Card) -> bool {
        let is_in_row = self.shown.row.kinds().contains(card);
        if is_in_row {
            self.shown.row.remove(card);
        } else {
            self.shown.piles.remove(card);
        }
        is_in_row
    }

    /// As [`remove`](Stock::remove), but fills the gap. Gives the card that joins the row.
    #[inline(always)]
    pub(crate) fn take(&mut self, card: Card) -> Option<Card> {
        if self.remove(card) { self.turn_up() } else { None }
    }

    /// Takes every copy of a card off sale, and turns up no other.
    pub(crate) fn withdraw(&mut self, card: Card) {
        while self.shown.row.kinds().contains(card) {
            self.shown.row.remove(card);
        }
        self.shown.piles.remove_all(card);
    }

    /// Puts a card back on its pile.
    pub(crate) fn return_to_pile(&mut self, card: Card) {
        self.shown.piles.add(card);
    }

    /// Wipes out what the deck's arrangement tells, and gives it new luck.
    pub(crate) fn sample(&mut self, rng: &mut Rng) {
        let (left, used) = self.deck.split_at_mut(self.shown.deck_len);
        left.sort_unstable();
        used.fill(Card::default());
        self.rng = rng.fork();
    }

    #[inline]
    pub(crate) fn in_public(&self) -> Market<'_> {
        Market(&self.shown)
    }

    /// Every card in it.
    #[cfg(test)]
    pub(crate) fn cards(&self) -> impl Iterator<Item = Card> {
        let Shown { row, deck_len, piles } = &self.shown;
        row.iter().chain(self.deck[..*deck_len].iter().copied()).chain(piles.iter())
    }
}

/// What everyone knows of the cards for sale.
#[derive(Clone, Copy)]
pub struct Market<'a>(&'a Shown);

impl Market<'_> {
    /// The row, the oldest card first.
    #[inline]
    pub fn row(self) -> impl ExactSizeIterator<Item = Card> + Clone + use<> {
        self.0.row.iter()
    }

    /// The kinds of card in the row.
    #[inline]
    pub fn in_row(self) -> CardSet {
        self.0.row.kinds().narrow()
    }

    /// The cards of the piles beside the row that are not empty.
    #[inline]
    pub fn piles(self) -> CardSet {
        self.0.piles.kinds().narrow()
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

    /// As [`for_sale`](Market::for_sale), in a table of any size.
    #[inline(always)]
    pub fn all_for_sale(self) -> WideSet {
        *self.0.row.kinds() | *self.0.piles.kinds()
    }

    #[inline(always)]
    pub(crate) fn all_in_row(self) -> WideSet {
        *self.0.row.kinds()
    }

    /// How many copies of these cards are in the row and the piles.
    #[inline]
    pub fn supply(self, cards: CardSet) -> u32 {
        self.supply_of(cards.into())
    }

    /// As [`supply`](Market::supply), in a table of any size.
    #[inline]
    pub fn supply_of(self, cards: WideSet) -> u32 {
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
