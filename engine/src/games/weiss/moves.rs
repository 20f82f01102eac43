//! The questions of the game, and their answers.

use super::cards::piece::Piece;
use super::cards::{AttackType, Slot, Zone};
use crate::games::decision::decisions;

decisions! {
    /// What a player is asked.
    pub enum Decision {
        /// Another card of the first hand to throw back.
        Mulligan = "mulligan",
        /// A card to clock.
        Clock = "clock",
        /// The next action of the main phase.
        Main = "main",
        /// A climax to play.
        Climax = "climax",
        /// The next attack.
        Attack = "attack",
        /// A counter against a frontal attack.
        Counter = "counter",
        /// Which reversed character goes to the waiting room next.
        Retire = "retire",
        /// A card to discard at the end of the turn.
        HandLimit = "hand_limit",
        /// The card for the level zone.
        LevelUp = "level_up",
        /// Whether to level up or to refresh first.
        Interrupt = "interrupt",
        /// Which waiting ability resolves next.
        Resolve = "resolve",
        /// Which replacement effect applies.
        Replace = "replace",
        /// Whether to pay for an Encore.
        Encore = "encore",
        /// Whether to pay another cost.
        Pay = "pay",
        /// Whether to do what an effect allows.
        May = "may",
        /// Which of several effects to do.
        Branch = "branch",
        /// The slot that an effect puts or moves a character to.
        Slot = "slot",
        /// An own card to take to hand.
        Take = "take",
        /// An own card to put on the stage.
        Summon = "summon",
        /// An own card to put elsewhere, such as in stock.
        Stash = "stash",
        /// A card that leaves the hand, or is shown from it.
        Discard = "discard",
        /// An own character that an effect changes.
        Boost = "boost",
        /// An own character to rest or to give up.
        Spend = "spend",
        /// A card of the opponent.
        Target = "target",
        /// Which of several cards goes first to a zone that keeps an order.
        Arrange = "arrange",
    }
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
// A plain tag is quicker to test than one packed into a field.
#[repr(u8)]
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
