//! What the strategy files of the deck-builders share: their common words, and options that are a
//! card in one of two places.

mod preference;

use winrate_engine::internal::{Catalogue, MAX_CARDS};
use winrate_engine::{Card, CardSet, InputError, Market, Origin, Possessions};

use crate::language::Options;

pub use preference::Preference;

/// The options of a decision in which a card counts twice, such as in two places.
#[inline]
pub fn paired(first: CardSet, second: CardSet) -> Options {
    Options::from(first) | Options::from(second).moved_up(MAX_CARDS)
}

/// Whether an option is of the second half of a [`paired`] set.
#[inline]
pub fn is_second(option: usize) -> bool {
    option >= MAX_CARDS
}

/// The options that a name stands for in both halves of a [`paired`] set.
pub fn paired_by_name(catalogue: &Catalogue, name: &str) -> Result<Options, InputError> {
    catalogue.cards(name).map(|cards| paired(cards, cards))
}

/// The card of an option, in either half.
#[inline]
pub fn card_of(option: usize) -> Card {
    Card::at(option % MAX_CARDS)
}

/// The cards that may be scrapped. Those of the discard pile come first, and so win ties.
#[inline]
pub fn scrap_options(kinds_in: impl Fn(Origin) -> CardSet) -> Options {
    paired(kinds_in(Origin::Discards), kinds_in(Origin::Hand))
}

/// Where one of the [`scrap_options`] lies.
#[inline]
pub fn origin_of(option: usize) -> Origin {
    if is_second(option) { Origin::Hand } else { Origin::Discards }
}

/// What the common words need of a seat's view.
pub trait DeckView {
    fn own(&self) -> Possessions<'_>;
    fn of_opponents(&self) -> impl Iterator<Item = Possessions<'_>>;
    fn in_hand(&self, cards: CardSet) -> u32;
    fn in_play(&self) -> impl Iterator<Item = Card>;
    fn market(&self) -> Market<'_>;
}

/// A common word, with its argument resolved.
#[derive(Clone, Copy, Debug)]
pub enum DeckFact {
    Owned(CardSet),
    OpponentOwned(CardSet),
    InHand(CardSet),
    InPlay(CardSet),
    InDiscards(CardSet),
    Supply(CardSet),
    Turn,
    DeckSize,
    HandSize,
    DrawPile,
    DiscardPile,
    Shuffles,
    MarketDeck,
    CardOwned,
    CardInHand,
    CardSupply,
}

impl DeckFact {
    #[inline]
    pub fn value(self, view: &impl DeckView, option: usize) -> u32 {
        let (own, card) = (view.own(), card_of(option));
        match self {
            DeckFact::Owned(cards) => own.owned_among(cards),
            DeckFact::OpponentOwned(cards) => {
                view.of_opponents().map(|other| other.owned_among(cards)).sum()
            }
            DeckFact::InHand(cards) => view.in_hand(cards),
            DeckFact::InPlay(cards) => count(view.in_play(), cards),
            DeckFact::InDiscards(cards) => count(own.discard_pile(), cards),
            DeckFact::Supply(cards) => view.market().supply(cards),
            DeckFact::Turn => own.turns(),
            DeckFact::DeckSize => own.deck_size(),
            DeckFact::HandSize => own.hand_size(),
            DeckFact::DrawPile => own.draw_pile_size(),
            DeckFact::DiscardPile => own.discard_pile().len() as u32,
            DeckFact::Shuffles => own.shuffles(),
            DeckFact::MarketDeck => view.market().deck_size(),
            DeckFact::CardOwned => own.owned(card),
            DeckFact::CardInHand => view.in_hand(CardSet::of(card)),
            DeckFact::CardSupply => view.market().supply(CardSet::of(card)),
        }
    }
}

#[inline]
pub fn count(cards: impl Iterator<Item = Card>, among: CardSet) -> u32 {
    cards.map(|card| u32::from(among.contains(card))).sum()
}

/// What all of a player's cards give together.
pub fn total(own: Possessions<'_>, amount: impl Fn(Card) -> u32) -> u32 {
    own.owned_kinds().iter().map(|card| own.owned(card) * amount(card)).sum()
}

/// A game's table of words: the common ones, as `$deck` wraps their facts, and then its own.
macro_rules! with_deck_words {
    ($deck:path, [$($own:expr),* $(,)?]) => {{
        use $crate::deckbuilding::{DeckFact as F, card_of, paired_by_name};
        use $crate::language::Word;
        &[
            Word::live_of("owned(X)", "your cards, wherever they are; X is a card, a kind or `any`",
                |s, x| s.cards().catalogue.cards(x).map(|x| $deck(F::Owned(x)))),
            Word::live_of("opponent_owned(X)", "owned by all opponents together",
                |s, x| s.cards().catalogue.cards(x).map(|x| $deck(F::OpponentOwned(x)))),
            Word::live_of("in_hand(X)", "in your hand",
                |s, x| s.cards().catalogue.cards(x).map(|x| $deck(F::InHand(x)))),
            Word::live_of("in_play(X)", "that you have in play",
                |s, x| s.cards().catalogue.cards(x).map(|x| $deck(F::InPlay(x)))),
            Word::live_of("in_discard_pile(X)", "in your discard pile",
                |s, x| s.cards().catalogue.cards(x).map(|x| $deck(F::InDiscards(x)))),
            Word::live_of("supply(X)", "for sale, in the row or in a pile beside it",
                |s, x| s.cards().catalogue.cards(x).map(|x| $deck(F::Supply(x)))),
            Word::live("turn", "your own turn's number, from 1", $deck(F::Turn)),
            Word::live("deck_size", "all the cards that you own", $deck(F::DeckSize)),
            Word::live("hand_size", "cards in your hand", $deck(F::HandSize)),
            Word::live("draw_pile", "cards in your draw pile", $deck(F::DrawPile)),
            Word::live("discard_pile", "cards in your discard pile", $deck(F::DiscardPile)),
            Word::live("shuffles", "how often you have shuffled your discard pile", $deck(F::Shuffles)),
            Word::membership("is(X)", "1 if the option is the card X, or of that kind",
                |s, x| paired_by_name(&s.cards().catalogue, x)),
            Word::printed("card.cost", "what the option costs", |s, c| s.cards().cost(card_of(c)).into()),
            Word::live("card.owned", "your copies of it", $deck(F::CardOwned)),
            Word::live("card.in_hand", "its copies in your hand", $deck(F::CardInHand)),
            Word::live("card.supply", "its copies for sale", $deck(F::CardSupply)),
            $($own),*
        ]
    }};
}
pub(crate) use with_deck_words;
