//! The questions of the game, and their answers.

use super::cards::piece::Piece;
use super::cards::{AttackType, Slot, Zone};

/// What a player is asked.
#[derive(Clone, Copy, Debug, PartialEq, Eq, serde::Serialize)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum Decision {
    /// Another card of the first hand to throw back.
    Mulligan,
    /// A card to clock.
    Clock,
    /// The next action of the main phase.
    Main,
    /// A climax to play.
    Climax,
    /// The next attack.
    Attack,
    /// A counter against a frontal attack.
    Counter,
    /// Which reversed character goes to the waiting room next.
    Retire,
    /// A card to discard at the end of the turn.
    HandLimit,
    /// The card for the level zone.
    LevelUp,
    /// Whether to level up or to refresh first.
    Interrupt,
    /// Which waiting ability resolves next.
    Resolve,
    /// Which replacement effect applies.
    Replace,
    /// Whether to pay for an Encore.
    Encore,
    /// Whether to pay another cost.
    Pay,
    /// Whether to do what an effect allows.
    May,
    /// Which of several effects to do.
    Branch,
    /// The slot that an effect puts or moves a character to.
    Slot,
    /// An own card to take to hand.
    Take,
    /// An own card to put on the stage.
    Summon,
    /// An own card to put elsewhere, such as in stock.
    Stash,
    /// A card that leaves the hand, or is shown from it.
    Discard,
    /// An own character that an effect changes.
    Boost,
    /// An own character to rest or to give up.
    Spend,
    /// A card of the opponent.
    Target,
    /// Which of several cards goes first to a zone that keeps an order.
    Arrange,
}

/// A card, as a move points at it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Spot {
    /// The character in an own slot.
    Own(Slot),
    /// The character in a slot of the opponent.
    Opposing(Slot),
    /// Any copy of a card in a zone. The piece is the card's first copy.
    Card(Piece, Zone),
    /// Any of the cards that the player cannot tell apart.
    FaceDown,
}

/// An answer. A [`Piece`] in it is a card's first copy, and stands for any.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Move {
    /// Declines, or stops.
    Pass,
    /// Throws back a card of the first hand.
    Mulligan(Piece),
    /// Puts a hand card into the clock.
    Clock(Piece),
    /// Plays a character to a slot.
    Place(Piece, Slot),
    /// Plays an event or a climax.
    Play(Piece),
    /// Exchanges the contents of two slots, given in the order of [`Slot::ALL`].
    Swap(Slot, Slot),
    /// Uses an ACT ability: one of those of the card that can be used now, counted from 0.
    Use(Spot, u8),
    /// Attacks with the character in a slot.
    Attack(Slot, AttackType),
    /// Puts a reversed character into the waiting room.
    Retire(Slot),
    /// Discards at the end of the turn.
    Discard(Piece),
    /// Takes a card for the level zone.
    LevelUp(Piece),
    /// Levels up before refreshing.
    LevelUpFirst,
    /// Refreshes before levelling up.
    RefreshFirst,
    /// Resolves a waiting ability or a replacement effect, by its number.
    Resolve(u8),
    /// Pays the cost, or does what is allowed.
    Accept,
    /// Takes one of several effects, by its number.
    Branch(u8),
    /// Chooses a card for an effect.
    Choose(Spot),
    /// Chooses a slot for an effect.
    Slot(Slot),
}
