//! The questions that Dominion asks, and the moves that answer them.

use crate::Card;

/// What a player is asked. Each is answered with one card, or with a pass where that is allowed.
/// A choice of several cards is asked one card at a time.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Decision {
    /// A card to buy.
    Buy,
    /// An Action to play from hand.
    Play,
    /// A card that must be gained (Workshop).
    Gain,
    /// A card that must be discarded (Militia).
    Discard,
    /// A card to trash (Chapel, Sentry).
    Trash,
    /// A card to discard for a new one (Cellar).
    Cycle,
    /// An Action to play more than once (Throne Room).
    Repeat,
    /// Whether to play the Action just discarded from the deck (Vassal).
    PlayTop,
    /// A card to trash for a better one (Remodel, Mine).
    Upgrade,
    /// A card to trash for coins (Moneylender).
    CashIn,
    /// A card that must go from hand to the top of the deck (Artisan, Bureaucrat).
    Topdeck,
    /// A discarded card to put on the deck (Harbinger).
    Recover,
    /// A card to reveal against an Attack (Moat).
    React,
    /// Whether to skip the Action just drawn (Library).
    SetAside,
    /// A card from the top of one's own deck to discard (Sentry, Spy).
    Sift,
    /// The next card to return to the deck; the last ends on top (Sentry).
    PutBack,
    /// Whether an opponent discards their top card (Spy).
    Spy,
    /// One's own revealed card that must be trashed (Bandit).
    Surrender,
    /// An opponent's revealed card that must be trashed (Thief).
    Raid,
    /// A card just trashed to gain (Thief).
    Loot,
    /// Whether to discard the whole draw pile; the option is the card that asks (Chancellor).
    DiscardDeck,
}

impl Decision {
    /// The move that answers with `card`.
    #[inline]
    pub fn with(self, card: Card) -> Move {
        use Decision::*;
        match self {
            Buy => Move::Buy(card),
            Play | Repeat | PlayTop => Move::Play(card),
            Gain | Loot => Move::Gain(card),
            Discard | Cycle | Sift | Spy => Move::Discard(card),
            Trash | Upgrade | CashIn | Surrender | Raid => Move::Trash(card),
            Topdeck | Recover | PutBack => Move::Topdeck(card),
            React => Move::Reveal(card),
            SetAside => Move::SetAside(card),
            DiscardDeck => Move::Use(card),
        }
    }

    /// Its name in strategy files.
    pub const fn name(self) -> &'static str {
        use Decision::*;
        match self {
            Buy => "buy",
            Play => "play",
            Gain => "gain",
            Discard => "discard",
            Trash => "trash",
            Cycle => "cycle",
            Repeat => "repeat",
            PlayTop => "play_top",
            Upgrade => "upgrade",
            CashIn => "cash_in",
            Topdeck => "topdeck",
            Recover => "recover",
            React => "react",
            SetAside => "set_aside",
            Sift => "sift",
            PutBack => "put_back",
            Spy => "spy",
            Surrender => "surrender",
            Raid => "raid",
            Loot => "loot",
            DiscardDeck => "discard_deck",
        }
    }
}

/// An answer to a [`Decision`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Move {
    /// Declines, or stops choosing. It ends the Action phase or the Buy phase.
    Pass,
    /// Buys a card.
    Buy(Card),
    /// Plays an Action.
    Play(Card),
    /// Gains a card.
    Gain(Card),
    /// Discards a card.
    Discard(Card),
    /// Trashes a card.
    Trash(Card),
    /// Puts a card on the deck.
    Topdeck(Card),
    /// Reveals a Reaction.
    Reveal(Card),
    /// Sets a card aside.
    SetAside(Card),
    /// Takes up what a card in play offers.
    Use(Card),
}

impl Move {
    /// The card that it names.
    #[inline]
    pub fn card(self) -> Option<Card> {
        use Move::*;
        match self {
            Pass => None,
            Buy(card) | Play(card) | Gain(card) | Discard(card) | Trash(card) | Topdeck(card) => {
                Some(card)
            }
            Reveal(card) | SetAside(card) | Use(card) => Some(card),
        }
    }

    pub(crate) fn verb(self) -> &'static str {
        match self {
            Move::Pass => "pass",
            Move::Buy(_) => "buy",
            Move::Play(_) => "play",
            Move::Gain(_) => "gain",
            Move::Discard(_) => "discard",
            Move::Trash(_) => "trash",
            Move::Topdeck(_) => "topdeck",
            Move::Reveal(_) => "reveal",
            Move::SetAside(_) => "set aside",
            Move::Use(_) => "use",
        }
    }
}
