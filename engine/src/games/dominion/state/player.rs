//! One player's cards, and who knows what of them.

use arrayvec::ArrayVec;

use super::{HandValue, MAX_CARDS_IN_GAME};
use crate::deckbuilding::{CardCounts, Deck, Visibility};
use crate::games::dominion::Cards;
use crate::games::dominion::cards::CardsExt;
use crate::games::dominion::cards::kinds::Type;
use crate::games::dominion::cards::traits::Trait;
use crate::{Card, Rng};

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Player {
    pub(crate) totals: Totals,
    pub(crate) hand_value: HandValue,
    /// Extra turns do not count.
    pub(crate) turns: u32,
    pub(crate) debt: u32,
    /// Mostly the others have seen the Treasures in a discard pile, and not the other cards. This
    /// has a bit for each exception, the top card's lowest, so that Clean-up is one shift.
    odd_discards: u64,
    /// The draw pile's cards below this height, counted from the bottom, may lie in a fixed order
    /// that nobody knows. `seen_heights` has the exceptions.
    blind_below: u16,
    seen_heights: u128,
    /// What the player gained in their latest turn.
    pub(crate) gained: CardCounts,
    pub(crate) deck: Deck<MAX_CARDS_IN_GAME>,
}

/// A draw pile in order, from the top, with who knows each card.
pub(crate) type Stacked = ArrayVec<(Card, Option<Visibility>), MAX_CARDS_IN_GAME>;

impl Player {
    pub(crate) fn blank() -> Player {
        Player {
            totals: Totals::default(),
            hand_value: HandValue::default(),
            turns: 0,
            debt: 0,
            odd_discards: 0,
            blind_below: 0,
            seen_heights: 0,
            gained: CardCounts::default(),
            deck: Deck::empty(Rng::new(0)),
        }
    }

    /// Starts afresh, with `deck` as a shuffled draw pile.
    #[inline]
    pub(crate) fn reset(&mut self, totals: &Totals, deck: &[Card], rng: Rng) {
        self.totals.clone_from(totals);
        (self.hand_value, self.turns, self.debt) = (HandValue::default(), 0, 0);
        (self.odd_discards, self.blind_below, self.seen_heights) = (0, 0, 0);
        self.gained.clear();
        self.deck.reset(deck, rng);
    }

    /// Gives the player other zones. The others have seen the `known` ones of the discards.
    pub(crate) fn rearrange(
        &mut self,
        deck: Deck<MAX_CARDS_IN_GAME>,
        known: &CardCounts,
        cards: &Cards,
    ) {
        self.hand_value = HandValue::of(deck.hand(), cards);
        self.deck = deck;
        self.remember(known, cards);
    }

    #[inline(always)]
    pub(crate) fn discard(&mut self, card: Card, visibility: Visibility, cards: &Cards) {
        let is_odd = cards.of(Type::Treasure).contains(card) != (visibility == Visibility::Public);
        self.odd_discards = self.odd_discards << 1 | u64::from(is_odd);
        self.deck.discard(card);
    }

    /// Discards some copies of a card in the sight of all.
    #[inline(always)]
    pub(crate) fn discard_openly(&mut self, card: Card, copies: u32, cards: &Cards) {
        // Shifted as their complement, the bits gain ones in place of zeros.
        let flip = u64::from(!cards.of(Type::Treasure).contains(card)).wrapping_neg();
        self.odd_discards = (self.odd_discards ^ flip).unbounded_shl(copies) ^ flip;
        self.deck.discard_copies(card, copies);
    }

    /// Discards a hand whose Treasures have all been played from it.
    #[inline(always)]
    pub(crate) fn discard_hand(&mut self) {
        self.odd_discards = self.odd_discards.unbounded_shl(self.deck.hand().len() as u32);
        self.hand_value = HandValue::default();
        self.deck.discard_hand();
    }

    /// The discards that the others have seen go there. They lose count of a very large pile.
    pub(crate) fn known_discards(&self, cards: &Cards) -> CardCounts {
        let discards = self.deck.discards().rev().filter(|_| self.deck.discards().len() <= 64);
        let is_seen = |&(depth, card): &(usize, Card)| {
            cards.of(Type::Treasure).contains(card) != (self.odd_discards >> depth & 1 == 1)
        };
        discards.enumerate().filter(is_seen).map(|(_, card)| card).collect()
    }

    /// Makes just these of the discards known.
    pub(crate) fn remember(&mut self, known: &CardCounts, cards: &Cards) {
        let (mut left, mut odd) = (known.clone(), 0);
        for card in self.deck.discards() {
            let is_seen = left.of(card) > 0;
            if is_seen {
                left.remove(card);
            }
            odd = odd << 1 | u64::from(is_seen != cards.of(Type::Treasure).contains(card));
        }
        self.odd_discards = odd;
    }

    /// After a card that they did not see, the others are sure of none of the rest.
    pub(crate) fn take_from_discards(&mut self, card: Card, visibility: Visibility, cards: &Cards) {
        let mut known = match visibility {
            Visibility::Public => self.known_discards(cards),
            Visibility::Private => CardCounts::default(),
        };
        known.set(card, known.of(card).saturating_sub(1) as u16);
        self.deck.take_from_discards(card);
        self.remember(&known, cards);
    }

    pub(crate) fn discard_draw_pile(&mut self, cards: &Cards) {
        let known = self.known_discards(cards);
        self.deck.discard_pile();
        self.remember(&known, cards);
    }

    pub(crate) fn put_on_top(&mut self, card: Card, visibility: Visibility) {
        self.blind_below = self.blind_below.min(self.deck.pile().len() as u16);
        self.deck.put_on_top(card, visibility);
    }

    /// The cards of the draw pile whose place is fixed, from the top, and who knows each.
    pub(crate) fn placed(
        &self,
    ) -> impl DoubleEndedIterator<Item = (Card, Option<Visibility>)> + ExactSizeIterator {
        self.deck.placed().enumerate().map(|(depth, (card, visibility))| {
            let height = (self.deck.pile().len() - 1 - depth) as u32;
            let is_seen = height >= self.blind_below.into()
                || self.seen_heights.unbounded_shr(height) & 1 == 1;
            (card, is_seen.then_some(visibility))
        })
    }

    /// Lets luck settle the order of the whole draw pile, and changes that with `edit`.
    pub(crate) fn edit_draw_pile<T>(&mut self, edit: impl FnOnce(&mut Stacked) -> T) -> T {
        let mut pile: Stacked = self.placed().collect();
        let settled = pile.len();
        pile.extend(self.deck.pile().skip(settled).map(|card| (card, None)));
        for next in settled..pile.len() {
            let other = next + self.deck.rng().below(pile.len() - next);
            pile.swap(next, other);
        }
        let result = edit(&mut pile);
        let (rng, deck) = (self.deck.rng().clone(), &self.deck);
        self.deck = Deck::arranged(deck.hand(), [], deck.discards(), deck.shuffles(), rng);
        self.stack(pile.into_iter());
        result
    }

    /// Puts cards, given from the top, on a draw pile that has none in a fixed place.
    pub(crate) fn stack(
        &mut self,
        cards: impl DoubleEndedIterator<Item = (Card, Option<Visibility>)>,
    ) {
        (self.blind_below, self.seen_heights) = (0, 0);
        for (card, visibility) in cards.rev() {
            let height = self.deck.pile().len() as u32;
            self.deck.put_on_top(card, visibility.unwrap_or(Visibility::Private));
            match visibility {
                Some(_) => self.seen_heights |= 1u128.unbounded_shl(height),
                None => self.blind_below = height as u16 + 1,
            }
        }
    }
}

/// What a player owns, kept up to date since bots ask at every buy.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Totals {
    pub(crate) owned: CardCounts,
    pub(crate) size: u32,
    pub(crate) money: u32,
    pub(crate) total_money: u32,
    /// With the victory tokens, and without the points that depend on other cards.
    fixed_points: i32,
    pub(crate) tokens: u32,
}

impl Totals {
    #[inline]
    pub(crate) fn add(&mut self, card: Card, cards: &Cards) {
        self.owned.add(card);
        self.size += 1;
        self.money += cards.money(card);
        self.total_money += cards.total_money(card);
        self.fixed_points += i32::from(cards.facts[card].points);
    }

    #[inline]
    pub(crate) fn remove(&mut self, card: Card, cards: &Cards) {
        self.owned.remove(card);
        self.size -= 1;
        self.money -= cards.money(card);
        self.total_money -= cards.total_money(card);
        self.fixed_points -= i32::from(cards.facts[card].points);
    }

    /// Far more than any game of printed cards gives are not counted.
    pub(crate) fn add_tokens(&mut self, count: u32) {
        let count = count.min(1_000_000_000 - self.tokens);
        self.tokens += count;
        self.fixed_points += count as i32;
    }

    #[inline]
    pub(crate) fn points(&self, cards: &Cards) -> i32 {
        let scored = (self.owned.kinds() & cards.with(Trait::Scored)).iter();
        self.fixed_points
            + scored.map(|card| self.owned.of(card) as i32 * self.score(card, cards)).sum::<i32>()
    }
}
