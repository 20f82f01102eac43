//! The questions that Dominion asks, and the moves that answer them.

use std::mem::discriminant;

use crate::Card;
use crate::deckbuilding::MAX_CARDS;
use crate::games::decision::decisions;

decisions! {
    /// What a player is asked. Each is answered with one card, or with a pass where that is
    /// allowed. A choice of several cards is asked one card at a time.
    pub enum Decision {
        /// A card to buy.
        Buy = "buy",
        /// An Action to play from hand.
        Play = "play",
        /// A card that must be gained (Workshop).
        Gain = "gain",
        /// A card that must be discarded (Militia).
        Discard = "discard",
        /// A card to trash (Chapel, Sentry).
        Trash = "trash",
        /// A card to discard for a new one (Cellar).
        Cycle = "cycle",
        /// An Action to play more than once (Throne Room).
        Repeat = "repeat",
        /// Whether to play the Action just discarded from the deck (Vassal).
        PlayTop = "play_top",
        /// A card to trash for a better one (Remodel, Mine).
        Upgrade = "upgrade",
        /// A card to trash for coins (Moneylender).
        CashIn = "cash_in",
        /// A card that must go from hand to the top of the deck (Artisan, Bureaucrat).
        Topdeck = "topdeck",
        /// A discarded card to put on the deck (Harbinger).
        Recover = "recover",
        /// A card to reveal against an Attack (Moat).
        React = "react",
        /// Whether to skip the Action just drawn (Library).
        SetAside = "set_aside",
        /// A card from the top of one's own deck to discard (Sentry, Spy).
        Sift = "sift",
        /// The next card to return to the deck; the last ends on top (Sentry).
        PutBack = "put_back",
        /// Whether an opponent discards their top card (Spy).
        Spy = "spy",
        /// One's own revealed card that must be trashed (Bandit).
        Surrender = "surrender",
        /// An opponent's revealed card that must be trashed (Thief).
        Raid = "raid",
        /// A card just trashed to gain (Thief).
        Loot = "loot",
        /// Whether to discard the whole draw pile; the option is the card that asks (Chancellor).
        DiscardDeck = "discard_deck",
        /// A Treasure to play, where their order or holding one back can matter.
        Treasure = "treasure",
        /// Whose ability comes next, of several that were set off together.
        Resolve = "resolve",
        /// One of the things that a card offers, or a depth in the deck (Steward, Secret Passage).
        /// Its options are no cards, but numbers from 0: see [`Card::index`].
        Choose = "choose",
        /// A card to name, in the hope of finding it (Wishing Well).
        Wish = "wish",
        /// A card or a pile to make worse for the others (Contraband, Embargo).
        Forbid = "forbid",
        /// A card to be rid of, which another may get (Masquerade, Ambassador).
        Give = "give",
        /// A card to discard for a reward (Baron, Vault).
        Pay = "pay",
        /// A card to set aside for later, or for good (Haven, Island).
        Stow = "stow",
        /// A card to take in hand (Counting House).
        Take = "take",
        /// A card to reveal for a reward (Courtier, Explorer).
        Show = "show",
        /// A card that another player must gain (Swindler).
        Inflict = "inflict",
        /// A pile for a token of one's own (Lost Arts, Inheritance).
        Place = "place",
    }
}

impl Decision {
    /// The move that answers with `card`.
    #[inline]
    pub fn with(self, card: Card) -> Move {
        use Decision::*;
        // With the same byte in every arm, this is a table and not a jump.
        let card = Card::at(card.index());
        match self {
            Buy => Move::Buy(card),
            Play | Repeat | PlayTop | Treasure => Move::Play(card),
            Gain | Loot | Inflict => Move::Gain(card),
            Discard | Cycle | Sift | Spy | Pay => Move::Discard(card),
            Trash | Upgrade | CashIn | Surrender | Raid => Move::Trash(card),
            Topdeck | Recover | PutBack => Move::Topdeck(card),
            React | Show => Move::Reveal(card),
            SetAside | Stow => Move::SetAside(card),
            DiscardDeck | Resolve => Move::Use(card),
            Choose => Move::Choose(card.index() as u8),
            Wish | Forbid | Place => Move::Name(card),
            Give => Move::Give(card),
            Take => Move::Take(card),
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
    /// Plays a card.
    Play(Card),
    /// Gains a card.
    Gain(Card),
    /// Discards a card.
    Discard(Card),
    /// Trashes a card.
    Trash(Card),
    /// Puts a card on the deck.
    Topdeck(Card),
    /// Reveals a card.
    Reveal(Card),
    /// Sets a card aside.
    SetAside(Card),
    /// Takes up what a card in play offers.
    Use(Card),
    /// Plays all the Treasures in hand that only pay.
    PlayAll,
    /// Picks what a card offers, by its number from 0.
    Choose(u8),
    /// Names a card or a pile.
    Name(Card),
    /// Parts with a card.
    Give(Card),
    /// Takes a card in hand.
    Take(Card),
    /// Turns one Coffers token into a coin. A purchase does so by itself, as far as it must.
    Spend,
    /// Repays one Debt token. A purchase does so by itself, and so does Clean-up.
    Repay,
}

impl Move {
    /// The card that it names.
    #[inline]
    pub fn card(self) -> Option<Card> {
        use Move::*;
        match self {
            Pass | PlayAll | Spend | Repay | Choose(_) => None,
            Buy(card) | Play(card) | Gain(card) | Discard(card) | Trash(card) | Topdeck(card) => {
                Some(card)
            }
            Reveal(card) | SetAside(card) | Use(card) | Name(card) | Give(card) | Take(card) => {
                Some(card)
            }
        }
    }

    /// The option that it takes, if it is an answer to this decision.
    #[inline]
    pub(crate) fn option_in(self, decision: Decision) -> Option<Card> {
        let option = match self {
            Move::Choose(number) if usize::from(number) < MAX_CARDS => Card::at(number.into()),
            other => other.card()?,
        };
        (discriminant(&decision.with(Card::at(0))) == discriminant(&self)).then_some(option)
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
            Move::PlayAll => "play all",
            Move::Choose(_) => "choose",
            Move::Name(_) => "name",
            Move::Give(_) => "give",
            Move::Take(_) => "take",
            Move::Spend => "spend coffers",
            Move::Repay => "repay debt",
        }
    }
}
