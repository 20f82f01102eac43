//! What is being resolved, and what is waiting to be.

use super::loose::Spot;
use crate::games::dominion::Decision;
use crate::games::dominion::cards::code::Place;
use crate::games::dominion::cards::effect::{Occasion, Source, Until};
use crate::{Card, CardSet, Seat, Seats};

/// Where cards lie.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Zone {
    Hand,
    LastDrawn,
    Discards,
    /// The top of the draw pile.
    Deck,
    Play,
    Loose(Spot),
    Supply,
    Trash,
    /// No place that can be reached. The options of a question are then its `among`, which all know.
    Nowhere,
}

/// A card that an effect keeps track of, until something else moves it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Tracked {
    pub(crate) card: Card,
    pub(crate) holder: Seat,
    pub(crate) zone: Zone,
    /// The same for all that track this copy.
    pub(crate) serial: u16,
    /// How often its holder had shuffled, since a discard is lost in the next.
    pub(crate) shuffles: u8,
}

impl Tracked {
    /// A card that cannot be moved.
    #[inline]
    pub(crate) fn nowhere(card: Card) -> Tracked {
        Tracked { card, holder: Seat::FIRST, zone: Zone::Nowhere, serial: 0, shuffles: 0 }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Task {
    /// A card's own effects. It is played so many times more after this one, of several if so.
    Play {
        repeats: u8,
        is_repeated: bool,
    },
    Ability,
    /// Each player in turn answers something that has happened.
    Occasion(Occasion),
}

impl Task {
    /// The first of so many plays of a card.
    #[inline]
    pub(crate) fn first_play(times: u8) -> Task {
        Task::Play { repeats: times - 1, is_repeated: times > 1 }
    }

    /// A further play, with so many still to come.
    #[inline]
    pub(crate) fn later_play(repeats: u8) -> Task {
        Task::Play { repeats, is_repeated: true }
    }
}

/// Something that is being resolved. Nothing in it is secret.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Frame {
    pub(crate) task: Task,
    /// The op in progress.
    pub(crate) place: Place,
    /// Whose card it is, whom it is being done to, and who set it off.
    pub(crate) owner: Seat,
    pub(crate) target: Seat,
    pub(crate) actor: Seat,
    /// The seats that it cannot touch.
    pub(crate) blocked: Seats,
    pub(crate) this: Tracked,
    pub(crate) it: Option<Tracked>,
    /// The card that `same` and `cost` go by.
    pub(crate) basis: Option<Card>,
    /// The serial number of the cards that it sets aside, and of the waiting ability that it is.
    pub(crate) aside: u16,
    pub(crate) origin: u16,
    pub(crate) cause: Cause,
    /// What it has remembered, or what a player has picked or bid.
    pub(crate) number: u16,
    /// How far the op has come. Each gives this its own meaning.
    pub(crate) stage: u8,
    /// Of the latest selection: how many it has picked and may pick, their names and coins, and
    /// whether it was done in full.
    pub(crate) count: u16,
    pub(crate) wanted: u16,
    pub(crate) moved: CardSet,
    pub(crate) total_cost: u16,
    pub(crate) is_done: bool,
    /// The names that it has made other players trash.
    pub(crate) lost: CardSet,
    /// Whether what it trashes goes in `just_trashed`.
    pub(crate) notes_trashed: bool,
    /// The rounds left of a `repeat`.
    pub(crate) rounds: u16,
    /// Of a choice: the picks left, and a bit for each branch that is picked and not yet done.
    pub(crate) picks: u8,
    pub(crate) branches: u8,
}

impl Frame {
    #[inline(always)]
    pub(crate) fn new(task: Task, place: Place, owner: Seat, this: Tracked) -> Frame {
        Frame {
            task,
            place,
            owner,
            target: owner,
            actor: owner,
            blocked: Seats::default(),
            this,
            it: None,
            basis: None,
            aside: 0,
            origin: 0,
            cause: Cause::Other,
            number: 0,
            stage: 0,
            count: 0,
            wanted: 0,
            moved: CardSet::NONE,
            total_cost: 0,
            is_done: true,
            lost: CardSet::NONE,
            notes_trashed: false,
            rounds: 0,
            picks: 0,
            branches: 0,
        }
    }

    /// If `source` is one card that it keeps track of: that card, if there is one.
    #[inline]
    pub(crate) fn tracked(&self, source: Source) -> Option<Option<Tracked>> {
        match source {
            Source::It => Some(self.it),
            Source::This => Some(Some(self.this)),
            _ => None,
        }
    }
}

/// Something that has happened, and waits for the effect that caused it to pause.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Raised {
    pub(crate) occasion: Occasion,
    pub(crate) actor: Seat,
    pub(crate) it: Option<Tracked>,
    pub(crate) cause: Cause,
}

/// How a card came to be gained or trashed.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Cause {
    Bought,
    /// An ability of a card of its name gained it.
    Echoed,
    TrashedFromSupply,
    Other,
}

/// What a waiting ability waits for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Wait {
    For(Occasion, Until),
    /// It has been set off, by the occasion at this depth of the stack.
    Due(u8),
    /// It is no ability, but an extra turn, in which cards can be bought if so.
    ExtraTurn(bool),
}

/// An ability that a play has set up, or that is due.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Waiting {
    pub(crate) wait: Wait,
    pub(crate) ability: Place,
    pub(crate) owner: Seat,
    pub(crate) blocked: Seats,
    pub(crate) this: Tracked,
    /// The cards that stay in play for it: a Duration, and one that played that several times.
    pub(crate) holds: [Option<(Card, u16)>; 2],
    pub(crate) basis: Option<Card>,
    pub(crate) aside: u16,
    pub(crate) serial: u16,
}

/// A question, in terms that give no secret away.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Question {
    pub(crate) seat: Seat,
    pub(crate) decision: Decision,
    pub(crate) is_optional: bool,
    /// Whose the zone is.
    pub(crate) holder: Seat,
    pub(crate) zone: Zone,
    pub(crate) among: CardSet,
}

impl Question {
    #[inline]
    pub(crate) fn may(seat: Seat, decision: Decision, zone: Zone, among: CardSet) -> Question {
        Question { seat, decision, is_optional: true, holder: seat, zone, among }
    }

    #[inline]
    pub(crate) fn must(seat: Seat, decision: Decision, zone: Zone, among: CardSet) -> Question {
        Question { is_optional: false, ..Question::may(seat, decision, zone, among) }
    }
}
