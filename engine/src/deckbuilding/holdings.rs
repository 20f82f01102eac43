//! A player's cards in a game whose discard piles lie face up, and what the others know of them.

use std::collections::BTreeMap;
use std::hint::select_unpredictable;

use arrayvec::ArrayVec;
use serde::Serialize;

use super::zones::Zones;
use super::{Card, CardSet, Catalogue, Deck, Drawn, MAX_OWNED, Visibility, WideCounts, WideSet};
use crate::Rng;

/// Where a card is scrapped from.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Origin {
    /// The player's discard pile.
    Discards,
    /// The player's hand.
    Hand,
}

impl Origin {
    pub(crate) const BOTH: [Origin; 2] = [Origin::Discards, Origin::Hand];

    pub(crate) fn name(self) -> &'static str {
        match self {
            Origin::Discards => "discard pile",
            Origin::Hand => "hand",
        }
    }
}

/// One player's cards.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Holdings {
    pub(crate) turns: u32,
    size: u32,
    /// How many cards at the start of the hand anyone could work out, between this player's turns.
    foreseen: u32,
    /// How many cards of the deck's hand are in play. The game knows which. They stay there until
    /// clean-up, which spares moving them twice.
    pub(crate) played: u32,
    /// Whether a card has ever been put on top unseen.
    conceals: bool,
    pub(crate) owned: WideCounts,
    pub(crate) deck: Deck<MAX_OWNED>,
}

impl Holdings {
    /// A shuffled draw pile of `cards`.
    pub(crate) fn new(cards: &[Card]) -> Holdings {
        Holdings {
            turns: 0,
            size: cards.len() as u32,
            foreseen: 0,
            played: 0,
            conceals: false,
            owned: cards.iter().copied().collect(),
            deck: Deck::arranged([], cards.iter().copied(), [], 0, Rng::new(0)),
        }
    }

    /// The cards of a position: those of `zones`, and those that lie `elsewhere`. Everyone knows
    /// the listed part of a hand that is not `in_use`.
    pub(crate) fn laid_out(
        zones: &Zones,
        elsewhere: &[Card],
        is_in_use: bool,
        rng: Rng,
    ) -> Holdings {
        let owned: WideCounts = zones.cards().chain(elsewhere.iter().copied()).collect();
        let foreseen = if is_in_use { 0 } else { zones.hand.len() as u32 };
        let deck = zones.deal(Visibility::Public, rng);
        let conceals = zones.top.contains(&None);
        Holdings { turns: 0, size: owned.total(), foreseen, played: 0, conceals, owned, deck }
    }

    /// Where the cards lie, as the owner knows it, who holds `hand`; or else as the others do.
    pub(crate) fn zones(&self, hand: Option<Vec<Card>>) -> Zones {
        let (deck, seen) = (&self.deck, self.in_public());
        let mut zones = Zones {
            top: self.top(hand.is_some()).collect(),
            discard_pile: deck.discards().collect(),
            shuffles: deck.shuffles(),
            ..Zones::default()
        };
        let pile = deck.pile().skip(zones.top.len());
        match hand {
            Some(hand) => (zones.hand, zones.draw_pile) = (hand, pile.collect()),
            None => {
                zones.hand = seen.known_in_hand().collect();
                let unseen = deck.pile().zip(&zones.top).filter(|it| it.1.is_none());
                let loose = deck.hand().skip(zones.hand.len()).chain(pile);
                zones.rest = loose.chain(unseen.map(|it| it.0)).collect();
                zones.rest_in_hand = deck.hand().len() - zones.hand.len();
            }
        }
        zones
    }

    /// The cards placed on the draw pile, from the top, as their owner or another player knows them.
    fn top(&self, is_owner: bool) -> impl DoubleEndedIterator<Item = Option<Card>> {
        let knows_all = is_owner || !self.conceals;
        let placed = self.deck.placed();
        placed.map(move |(card, seen)| (knows_all || seen == Visibility::Public).then_some(card))
    }

    pub(crate) fn put_on_top_unseen(&mut self, card: Card) {
        self.conceals = true;
        self.deck.put_on_top(card, Visibility::Private);
    }

    /// Puts a card into the hand in front of everyone, between this player's turns.
    pub(crate) fn hand_back(&mut self, card: Card) {
        self.deck.put_in_hand(card);
        self.foreseen += 1;
    }

    /// Becomes a copy of `start`, with luck of its own.
    #[inline]
    pub(crate) fn reset(&mut self, start: &Holdings, rng: Rng) {
        self.clone_from(start);
        *self.deck.rng() = rng;
    }

    #[inline]
    pub(crate) fn begin_turn(&mut self) {
        self.turns += 1;
        self.foreseen = 0;
    }

    /// Discards the hand, with the cards played from it.
    #[inline]
    pub(crate) fn discard_hand(&mut self) {
        self.deck.discard_hand();
        self.played = 0;
    }

    /// Draws a new hand, when the last has been discarded.
    #[inline(always)]
    pub(crate) fn draw_hand(&mut self, size: usize, tell: impl FnMut(Drawn)) {
        // All now know which cards the draw pile holds, so a pile that runs out is no secret.
        let pile = self.deck.pile().len();
        let on_top = match self.conceals {
            true => self.in_public().top_of_draw_pile().count(),
            false => self.deck.placed().len(),
        };
        let foreseen = select_unpredictable(pile <= size, pile, on_top.min(size));
        self.foreseen = foreseen as u32;
        self.deck.draw(size, tell);
    }

    /// Counts a new card as owned. The caller puts it somewhere.
    #[inline]
    pub(crate) fn acquire(&mut self, card: Card) {
        self.owned.add(card);
        self.size += 1;
    }

    /// Gives up a card that has been taken from wherever it was.
    #[inline]
    pub(crate) fn give_up(&mut self, card: Card) {
        self.owned.remove(card);
        self.size -= 1;
    }

    /// The kinds of card in the discard pile, or in the hand if none of that has been played.
    #[inline]
    pub(crate) fn kinds_in(&self, origin: Origin) -> CardSet {
        match origin {
            Origin::Discards => self.deck.discards().collect(),
            Origin::Hand => self.deck.hand_kinds(),
        }
    }

    /// Gives up a card that is at `origin`.
    pub(crate) fn scrap(&mut self, card: Card, origin: Origin) {
        match origin {
            Origin::Discards => self.deck.take_from_discards(card),
            Origin::Hand => self.deck.take_from_hand(card),
        }
        self.give_up(card);
    }

    /// Deals afresh all that the owner cannot know.
    pub(crate) fn sample_as_owner(&mut self, rng: &mut Rng) {
        let whole_hand = self.deck.hand().len();
        self.sample(whole_hand, true, rng);
    }

    /// Deals afresh all that another player cannot know, who has `seen` some cards of the deck's
    /// hand. Those come first in it.
    pub(crate) fn sample_as_opponent(&mut self, seen: &[Card], rng: &mut Rng) {
        seen.iter().for_each(|&card| self.deck.take_from_hand(card));
        self.sample(self.foreseen as usize, false, rng);
        seen.iter().for_each(|&card| self.deck.put_in_hand(card));
    }

    fn sample(&mut self, known_in_hand: usize, is_owner: bool, rng: &mut Rng) {
        let deck = &self.deck;
        let mut cards: ArrayVec<Card, MAX_OWNED> =
            deck.hand().chain(deck.pile().skip(deck.placed().len())).collect();
        let loose = cards.len();
        cards
            .extend(deck.pile().zip(self.top(is_owner)).filter(|it| it.1.is_none()).map(|it| it.0));
        let concealed = cards.len() - loose;
        // Sorting wipes out the true order.
        let (known, unseen) = cards.split_at_mut(known_in_hand);
        let (known_to_all, known_to_owner) = known.split_at_mut(self.foreseen as usize);
        known_to_all.sort_unstable();
        known_to_owner.sort_unstable();
        unseen.sort_unstable();
        for next in 0..deck.hand().len() - known_in_hand + concealed {
            unseen.swap(next, next + rng.below(unseen.len() - next));
        }
        let (hand, rest) = cards.split_at(deck.hand().len());
        let (concealed, pile) = rest.split_at(concealed);
        let (hand, pile) = (hand.iter().copied(), pile.iter().copied());
        let mut sampled = Deck::arranged(hand, pile, deck.discards(), deck.shuffles(), rng.fork());
        let mut concealed = concealed.iter().copied();
        for (known, in_public) in self.top(is_owner).rev().zip(self.top(false).rev()) {
            let card = known.or_else(|| concealed.next()).expect("one was set aside for each");
            sampled.put_on_top(card, in_public.map_or(Visibility::Private, |_| Visibility::Public));
        }
        self.deck = sampled;
    }

    #[inline]
    pub(crate) fn in_public(&self) -> Possessions<'_> {
        Possessions(self)
    }

    /// Panics unless the totals equal a recount of the deck and the cards `in_play` outside it.
    #[cfg(test)]
    pub(crate) fn check_totals(&self, in_play: impl Iterator<Item = Card>) {
        let deck = &self.deck;
        let all: WideCounts =
            deck.hand().chain(deck.pile()).chain(deck.discards()).chain(in_play).collect();
        assert_eq!((&all, all.total()), (&self.owned, self.size));
        assert!((self.foreseen + self.played) as usize <= deck.hand().len());
    }
}

/// What everyone knows of one player's cards.
#[derive(Clone, Copy)]
pub struct Possessions<'a>(&'a Holdings);

impl<'a> Possessions<'a> {
    /// The turns that the player has begun.
    #[inline]
    pub fn turns(self) -> u32 {
        self.0.turns
    }

    /// How many copies of a card the player owns, wherever they are.
    #[inline]
    pub fn owned(self, card: Card) -> u32 {
        self.0.owned.of(card)
    }

    /// How many of these cards the player owns.
    #[inline]
    pub fn owned_among(self, cards: CardSet) -> u32 {
        (self.owned_kinds() & cards).iter().map(|card| self.0.owned.of_held(card)).sum()
    }

    /// As [`owned_among`](Possessions::owned_among), in a table of any size.
    #[inline]
    pub fn owned_of(self, cards: WideSet) -> u32 {
        self.0.owned.among(cards)
    }

    /// The kinds of card that the player owns.
    #[inline]
    pub fn owned_kinds(self) -> CardSet {
        self.0.owned.kinds().narrow()
    }

    /// As [`owned_kinds`](Possessions::owned_kinds), in a table of any size.
    #[inline]
    pub fn all_owned_kinds(self) -> WideSet {
        *self.0.owned.kinds()
    }

    /// How many cards the player owns.
    #[inline]
    pub fn deck_size(self) -> u32 {
        self.0.size
    }

    /// How many cards are in the hand.
    #[inline]
    pub fn hand_size(self) -> u32 {
        self.0.deck.hand().len() as u32 - self.0.played
    }

    /// The cards that must be in the hand between the player's turns, in table order: those seen on
    /// top of the deck, and the last of a draw pile that ran out.
    pub fn known_in_hand(self) -> impl Iterator<Item = Card> + use<> {
        let mut known: ArrayVec<Card, MAX_OWNED> =
            self.0.deck.hand().take(self.0.foreseen as usize).collect();
        known.sort_unstable();
        known.into_iter()
    }

    /// How many cards are in the draw pile.
    #[inline]
    pub fn draw_pile_size(self) -> u32 {
        self.0.deck.pile().len() as u32
    }

    /// The cards known to lie on the draw pile, from the top.
    pub fn top_of_draw_pile(self) -> impl Iterator<Item = Card> + use<'a> {
        self.top_as_known(false)
    }

    pub(crate) fn top_as_known(self, is_owner: bool) -> impl Iterator<Item = Card> + use<'a> {
        self.0.top(is_owner).map_while(|card| card)
    }

    /// The discard pile, from the bottom to the top.
    #[inline]
    pub fn discard_pile(self) -> impl ExactSizeIterator<Item = Card> + use<'a> {
        self.0.deck.discards()
    }

    /// How often the discard pile has been shuffled.
    #[inline]
    pub fn shuffles(self) -> u32 {
        self.0.deck.shuffles()
    }

    pub(crate) fn snapshot(self, catalogue: &Catalogue, is_own: bool) -> PossessionsSnapshot<'_> {
        PossessionsSnapshot {
            turns: self.turns(),
            shuffles: self.shuffles(),
            owned: catalogue.counted(self.0.owned.iter()),
            hand_size: self.hand_size(),
            known_in_hand: catalogue.counted(self.known_in_hand()),
            draw_pile_size: self.draw_pile_size(),
            top_of_draw_pile: self.0.top(is_own).map(|it| Some(catalogue.name(it?))).collect(),
            discard_pile: catalogue.names(self.discard_pile()),
        }
    }
}

/// [`Possessions`] as data.
#[derive(Serialize)]
pub(crate) struct PossessionsSnapshot<'a> {
    turns: u32,
    shuffles: u32,
    owned: BTreeMap<&'a str, u32>,
    hand_size: u32,
    known_in_hand: BTreeMap<&'a str, u32>,
    draw_pile_size: u32,
    top_of_draw_pile: Vec<Option<&'a str>>,
    discard_pile: Vec<&'a str>,
}
