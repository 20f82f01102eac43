//! The effects that pick no cards from a zone.

use super::{Amount, Filter, Label, Pile, Source};
use crate::games::dominion::cards::kinds::Id;

/// An effect that picks no cards from a zone.
#[derive(Clone, Debug, PartialEq)]
pub enum Act {
    Cards(Amount),
    Actions(Amount),
    Buys(Amount),
    Coins(Amount),
    Potions(Amount),
    Points(Amount),
    Tokens(Amount, Label),
    TakeToken(Label),
    Flip(Label),
    PileTokens(Amount, Label, Pile),
    /// So many of a pile's tokens, or all.
    Collect(Option<Amount>, Label, Pile),
    MarkAtRandom(Filter, Label),
    /// With bids up to this.
    Auction(u8),
    Remember(Amount),
    Focus,
    Cheaper(Amount, Filter),
    BonusOnFirst(u8, Id),
    RevealTop(Amount),
    LookAtTop(Amount),
    LookAtBottom,
    RevealUntil(Amount, Filter),
    PutBack,
    /// Puts what is revealed as deep in the deck as its owner likes.
    Insert,
    Shuffle,
    ShowHand,
    DrawTo(u8),
    Fill(u8),
    DrawShown,
    DiscardDeck,
    MayDiscardDeck,
    Name(Naming),
    /// `it` or `this`, for that card.
    Exchange(Source, Id),
    Call,
    PassAside,
    Block,
    Expire,
    /// In which cards can be bought, if so.
    ExtraTurn(bool),
    Possess,
    BackToActions,
    NextHand(u8),
    ExtraCards(Amount),
    OpenMarket(u8),
    BuyFromMarket,
    CloseMarket,
}

/// What a card is named for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Naming {
    Wish,
    Shun,
    Spare,
    Bar,
    Note,
}
