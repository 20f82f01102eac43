//! The effects that pick cards in one zone, and move them.

use super::{Amount, Filter, Label};
use crate::deckbuilding::Visibility;
use crate::games::dominion::Decision;

/// Picks cards in one zone, and does something with each.
#[derive(Clone, Debug, PartialEq)]
pub struct Selection {
    pub verb: Verb,
    pub quantity: Quantity,
    pub filter: Filter,
    pub source: Source,
    /// Whether the first pick may be declined.
    pub is_optional: bool,
    /// Whether it may not, though the others may.
    pub needs_one: bool,
    pub chooser: Chooser,
    /// Whether the card's owner gains, whoever it is done to.
    pub is_for_owner: bool,
    /// Whether no two picks may share a name.
    pub is_distinct: bool,
    pub is_shown: bool,
    /// What the answer is for, where the verb does not tell.
    pub purpose: Option<Decision>,
}

impl Selection {
    pub(crate) fn new(verb: Verb, quantity: Quantity, filter: Filter, source: Source) -> Selection {
        Selection {
            verb,
            quantity,
            filter,
            source,
            is_optional: false,
            needs_one: false,
            chooser: Chooser::Holder,
            is_for_owner: false,
            is_distinct: false,
            is_shown: false,
            purpose: None,
        }
    }

    /// Whether it can be declined before any card is picked.
    #[inline]
    pub fn may_decline(&self) -> bool {
        self.is_optional || self.quantity.may_stop() && !self.needs_one
    }

    /// Whether anybody has a say in it. That never hangs on what is hidden.
    #[inline]
    pub fn is_asked(&self) -> bool {
        match (&self.quantity, self.source) {
            (Quantity::AtMost(_) | Quantity::AnyNumber, _) => true,
            // The order on a deck matters.
            (Quantity::All, _) => self.verb == Verb::Topdeck,
            (_, Source::It | Source::This | Source::Top) => false,
            (_, Source::Supply) => !self.filter.is_one_name(),
            _ => true,
        }
    }

    /// Who sees a card that is not lying face up already.
    pub(crate) fn visibility(&self) -> Visibility {
        let is_seen = match (self.verb, self.source) {
            (
                Verb::Trash | Verb::Return | Verb::Play(_) | Verb::Command | Verb::Stow(_, true),
                _,
            ) => true,
            (Verb::Discard, Source::Top) => true,
            (_, Source::Hand | Source::Discards) => !self.filter.is_any(),
            (_, Source::Revealed | Source::Aside | Source::Mat(_) | Source::Top) => false,
            _ => true,
        };
        if is_seen || self.is_shown { Visibility::Public } else { Visibility::Private }
    }

    /// The decision as which it is asked. It `is_for_another` if the cards are not the chooser's.
    #[inline]
    pub fn decision(&self, is_for_another: bool) -> Decision {
        let is_forced = !self.is_optional && matches!(self.quantity, Quantity::Exactly(_));
        self.purpose.unwrap_or(match (self.verb, self.source) {
            (Verb::Trash, Source::Supply) => Decision::Raid,
            (Verb::Trash, _) if is_for_another => Decision::Raid,
            (Verb::Trash, _) => Decision::Trash,
            (Verb::Discard, _) if is_for_another => Decision::Spy,
            (Verb::Discard, Source::Revealed) => Decision::Sift,
            (Verb::Discard, _) if is_forced => Decision::Discard,
            (Verb::Discard, _) => Decision::Pay,
            (Verb::Topdeck | Verb::Bottom | Verb::Hold, Source::Hand) => Decision::Topdeck,
            (Verb::Topdeck, _) if self.quantity != Quantity::All => Decision::Recover,
            (Verb::Topdeck | Verb::Bottom | Verb::Hold | Verb::ShuffleIn | Verb::Leave, _) => {
                Decision::PutBack
            }
            (Verb::Take, _) => Decision::Take,
            (Verb::SetAside | Verb::Stow(..), _) => Decision::Stow,
            (Verb::Reveal, _) => Decision::Show,
            (Verb::Return, _) => Decision::Give,
            (Verb::Gain(_), _) if is_for_another => Decision::Inflict,
            (Verb::Gain(_), Source::Trashed) => Decision::Loot,
            (Verb::Gain(_), _) => Decision::Gain,
            (Verb::Play(_), Source::Hand) => Decision::Repeat,
            (Verb::Play(_) | Verb::Command | Verb::Replay, _) => Decision::PlayTop,
            (Verb::Mark(..), _) => Decision::Forbid,
            (Verb::Place(_), _) => Decision::Place,
        })
    }
}

/// Who picks the cards.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Chooser {
    Holder,
    /// Of the card that asks.
    Owner,
    /// The player after their holder.
    Left,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Verb {
    Trash,
    Discard,
    Topdeck,
    Bottom,
    /// Lays it face down among the revealed cards.
    Hold,
    Take,
    SetAside,
    /// Face up if so.
    Stow(Label, bool),
    Reveal,
    Return,
    Gain(Destination),
    /// So many times.
    Play(u8),
    /// Plays it, and leaves it where it is.
    Command,
    /// Plays a card that is in play once more.
    Replay,
    /// Puts it in the draw pile, which is about to be shuffled.
    ShuffleIn,
    /// Puts it in the discard pile, which is no discarding.
    Leave,
    /// Puts so many tokens on its pile.
    Mark(Label, u8),
    /// Moves the player's own token to its pile.
    Place(Label),
}

/// Where a gained card goes.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Destination {
    #[default]
    Discards,
    Hand,
    Deck,
    Aside,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Quantity {
    Exactly(Amount),
    AtMost(Amount),
    AnyNumber,
    All,
}

impl Quantity {
    #[inline]
    pub fn may_stop(&self) -> bool {
        matches!(self, Quantity::AtMost(_) | Quantity::AnyNumber)
    }

    #[inline]
    pub fn amount(&self) -> Option<&Amount> {
        match self {
            Quantity::Exactly(amount) | Quantity::AtMost(amount) => Some(amount),
            Quantity::AnyNumber | Quantity::All => None,
        }
    }
}

/// Where a selection finds its cards.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Source {
    Hand,
    Discards,
    Revealed,
    Aside,
    Mat(Label),
    Play,
    Leaving,
    Supply,
    Trash,
    Trashed,
    Top,
    It,
    This,
}
