//! The words that mean the same in every deck-builder.

use winrate_engine::{Card, CardSet, Possessions};

use super::card_of;

/// What those words need of a seat's view. Each method but the first counts some cards.
pub trait DeckView {
    fn sizes(&self) -> Sizes;
    fn count_owned(&self, cards: CardSet) -> u32;
    fn count_of_opponents(&self, cards: CardSet) -> u32;
    fn count_in_hand(&self, cards: CardSet) -> u32;
    fn count_in_play(&self, cards: CardSet) -> u32;
    fn count_for_sale(&self, cards: CardSet) -> u32;
}

/// The numbers of a seat's own deck.
pub struct Sizes {
    pub turns: u32,
    pub deck: u32,
    pub draw_pile: u32,
    pub discard_pile: u32,
    pub shuffles: u32,
}

impl From<Possessions<'_>> for Sizes {
    #[inline]
    fn from(own: Possessions<'_>) -> Sizes {
        Sizes {
            turns: own.turns(),
            deck: own.deck_size(),
            draw_pile: own.draw_pile_size(),
            discard_pile: own.discard_pile().len() as u32,
            shuffles: own.shuffles(),
        }
    }
}

/// A common word, with its argument resolved.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum DeckFact {
    Owned(CardSet),
    OpponentOwned(CardSet),
    InHand(CardSet),
    InPlay(CardSet),
    Supply(CardSet),
    Size(Size),
    HandSize,
    CardOwned,
    CardInHand,
    CardSupply,
}

/// The counts that every deck-builder keeps up to date.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Size {
    Turn,
    Deck,
    DrawPile,
    DiscardPile,
    Shuffles,
}

impl Size {
    #[inline(always)]
    pub fn of(self, sizes: &Sizes) -> u32 {
        match self {
            Size::Turn => sizes.turns,
            Size::Deck => sizes.deck,
            Size::DrawPile => sizes.draw_pile,
            Size::DiscardPile => sizes.discard_pile,
            Size::Shuffles => sizes.shuffles,
        }
    }
}

impl DeckFact {
    #[inline]
    pub fn value(self, view: &impl DeckView, option: usize) -> u32 {
        let card = CardSet::of(card_of(option));
        match self {
            DeckFact::Owned(cards) => view.count_owned(cards),
            DeckFact::OpponentOwned(cards) => view.count_of_opponents(cards),
            DeckFact::InHand(cards) => view.count_in_hand(cards),
            DeckFact::InPlay(cards) => view.count_in_play(cards),
            DeckFact::Supply(cards) => view.count_for_sale(cards),
            DeckFact::HandSize => view.count_in_hand(CardSet::from_bits(u64::MAX)),
            DeckFact::CardOwned => view.count_owned(card),
            DeckFact::CardInHand => view.count_in_hand(card),
            DeckFact::CardSupply => view.count_for_sale(card),
            DeckFact::Size(size) => size.of(&view.sizes()),
        }
    }
}

#[inline]
pub fn count(cards: impl Iterator<Item = Card>, among: CardSet) -> u32 {
    cards.map(|card| u32::from(among.contains(card))).sum()
}

/// A game's table of words: the common ones, and then its own. `$fact` is a constant function that
/// makes the game's fact of a [`DeckFact`], and `$named` gives the cards that a name stands for.
macro_rules! with_deck_words {
    ($fact:path, $named:path, [$($own:expr),* $(,)?]) => {{
        use $crate::deckbuilding::{DeckFact as F, Size, card_of, paired};
        use $crate::language::Word;
        &[
            Word::live_of("owned(X)", "your cards, wherever they are; X is a card, a kind or `any`",
                |s, x| $named(s, x).map(|x| $fact(F::Owned(x)))),
            Word::live_of("opponent_owned(X)", "owned by all opponents together",
                |s, x| $named(s, x).map(|x| $fact(F::OpponentOwned(x)))),
            Word::live_of("in_hand(X)", "in your hand; cards played for you have left it when you buy",
                |s, x| $named(s, x).map(|x| $fact(F::InHand(x)))),
            Word::live_of("in_play(X)", "that you have in play",
                |s, x| $named(s, x).map(|x| $fact(F::InPlay(x)))),
            Word::live_of("supply(X)", "for sale now; 0 if it is not in the game",
                |s, x| $named(s, x).map(|x| $fact(F::Supply(x)))),
            Word::live("turn", "your own turn's number, from 1", $fact(F::Size(Size::Turn))),
            Word::live("deck_size", "all the cards that you own", $fact(F::Size(Size::Deck))),
            Word::live("hand_size", "cards in your hand", $fact(F::HandSize)),
            Word::live("draw_pile", "cards in your draw pile", $fact(F::Size(Size::DrawPile))),
            Word::live("discard_pile", "cards in your discard pile", $fact(F::Size(Size::DiscardPile))),
            Word::live("shuffles", "how often you have shuffled your discard pile", $fact(F::Size(Size::Shuffles))),
            $($own,)*
            Word::printed("card.cost", "what the option costs", |s, c| s.cards().cost(card_of(c)).into()),
            Word::live("card.owned", "your copies of it", $fact(F::CardOwned)),
            Word::live("card.in_hand", "its copies in your hand", $fact(F::CardInHand)),
            Word::live("card.supply", "its copies for sale", $fact(F::CardSupply)),
            Word::membership("is(X)", "1 if the option is the card X, or of that kind",
                |s, x| $named(s, x).map(|x| paired(x, x))),
        ]
    }};
}
pub(crate) use with_deck_words;
