//! Abilities compiled for one match-up: names and traits are masks, and steps are a flat list.

use crate::games::weiss::cards::gist::Gist;
use crate::games::weiss::cards::piece::{Piece, Pieces};
use crate::games::weiss::cards::stage::{Posture, SlotSet};
use crate::games::weiss::cards::{
    Ability, Aspect, AttackType, Ban, Duration, Label, Permit, Phase, Slots, Who, Zone,
};
use crate::games::weiss::moves::Decision;

/// An ability's position in the match-up's table.
pub(crate) type AbilityId = u16;

/// What an ability has to do with: a trigger, something that it changes, or a way to be used. The
/// table knows which cards have each, so that most questions to it cost one mask.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Topic(u8);

macro_rules! topics {
    ($($name:ident),*) => {
        #[allow(non_camel_case_types, clippy::upper_case_acronyms)]
        enum Numbered { $($name,)* Count }

        impl Topic {
            $(pub(crate) const $name: Topic = Topic(Numbered::$name as u8);)*
        }
    };
}

#[rustfmt::skip]
topics!(
    PLACED, PLAYED, LEAVES, ATTACKS, ATTACKED, ATTACK_ENDS, CHECKED, REVERSED, RESTED, STOOD,
    CANCELLED, HITS, USES, LEVELS_UP, REFRESHES,
    POWER, SOUL, LEVEL, COST, CHECKS, TRAIT, GAINS, SHOT, WEAKENS,
    NO_SIDE_PENALTY, NO_COLOR_NEEDED, GREAT_PERFORMANCE,
    ACT, COUNTER, WOULD_LEAVE, WOULD_REVERSE, WOULD_DAMAGE,
    WOULD_ATTACK, SENT, SHIFTED, FACE, PERMIT
);

impl Topic {
    pub(crate) const COUNT: usize = 64;
    const FIRST_BAN: u8 = Numbered::Count as u8 + Phase::End as u8 + 1;

    #[inline]
    pub(crate) const fn begins(phase: Phase) -> Topic {
        Topic(Numbered::Count as u8 + phase as u8)
    }

    #[inline]
    pub(crate) const fn ban(ban: Ban) -> Topic {
        Topic(Topic::FIRST_BAN + ban as u8)
    }

    #[inline]
    pub(crate) const fn index(self) -> usize {
        self.0 as usize % Topic::COUNT
    }

    #[inline]
    pub(crate) const fn bit(self) -> u64 {
        1 << self.index()
    }

    /// The ban that it is, if it is one.
    pub(crate) fn ban_number(self) -> Option<usize> {
        self.0.checked_sub(Topic::FIRST_BAN).map(usize::from)
    }
}

const _: () = assert!(
    Topic::FIRST_BAN as usize
        + <Ban as crate::games::weiss::cards::notation::Notation>::WORDS.len()
        <= Topic::COUNT
);

/// Bits that say more of what happened: a zone, a type of attack, an ability's labels.
pub(crate) mod detail {
    use super::{Label, Zone};

    pub const ANY: u64 = u64::MAX;
    pub const AUTO: u64 = 1 << 14;
    pub const ACT: u64 = 1 << 15;

    pub fn zone(zone: Zone) -> u64 {
        1 << zone as u8
    }

    pub fn label(label: Label) -> u64 {
        1 << (16 + label as u8)
    }
}

/// One compiled ability.
#[derive(Debug)]
pub(crate) struct Program {
    pub(crate) source: Ability,
    /// The card whose script its `script` words call.
    pub(crate) home: Piece,
    /// Its own topics, and those of the abilities that it gives continuously.
    pub(crate) topics: u64,
    pub(crate) granted_topics: u64,
    /// Those of both that concern other cards than its own.
    pub(crate) wide_topics: u64,
    /// Its labels, as a [`detail`].
    pub(crate) labels: u64,
    /// Where it works; with `None`, anywhere.
    pub(crate) zone: Option<Zone>,
    pub(crate) is_alarm: bool,
    pub(crate) limit: Option<i32>,
    /// An AUTO's condition is in its code instead.
    pub(crate) condition: Option<Test>,
    pub(crate) cost: Price,
    /// Whether it does nothing unless its cost is paid.
    pub(crate) needs_payment: bool,
    pub(crate) cues: Box<[Cue]>,
    pub(crate) continuous: Option<Continuous>,
    pub(crate) code: Box<[Op]>,
    pub(crate) gist: Gist,
    /// What must hold for its steps to do anything, if that can be told beforehand.
    pub(crate) premise: Option<Test>,
}

/// What an AUTO waits for, or a replacement replaces.
#[derive(Debug)]
pub(crate) struct Cue {
    pub(crate) topic: Topic,
    /// The cards that it must happen to.
    pub(crate) cards: Option<Query>,
    /// The player that it must happen to.
    pub(crate) who: Who,
    pub(crate) detail: u64,
    pub(crate) conditions: Vec<Test>,
}

#[derive(Debug)]
pub(crate) struct Continuous {
    pub(crate) cards: Query,
    pub(crate) alterations: Box<[Alteration]>,
}

/// A compiled change. Its amount may be a [mark](super::marks), an ability's id, or 1 for a flag.
#[derive(Debug)]
pub(crate) struct Alteration {
    pub(crate) topic: Topic,
    pub(crate) amount: Number,
}

/// Compiled search criteria.
#[derive(Clone, Debug)]
pub(crate) struct Query {
    pub(crate) source: Source,
    /// The cards whose printed side passes.
    pub(crate) mask: Pieces,
    pub(crate) excludes_this: bool,
    pub(crate) tests: Vec<Test>,
}

#[derive(Clone, Debug)]
#[repr(u8)]
pub(crate) enum Source {
    This,
    That,
    It,
    Register(Register),
    BattleOpponent,
    Facing,
    Attacker,
    Defender,
    /// Whatever the mask lets through.
    Anywhere,
    Zone(Who, Zone),
    End(Box<End>),
    Markers(Box<Query>),
    Union(Vec<Query>),
}

/// So many cards from one end of an ordered zone.
#[derive(Clone, Debug)]
pub(crate) struct End {
    pub(crate) who: Who,
    pub(crate) zone: Zone,
    pub(crate) is_top: bool,
    pub(crate) count: Number,
}

/// A set of cards that an effect remembers.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Register {
    Chosen,
    Earlier,
    Seen,
    Rest,
    Moved,
    Paid,
    /// Those chosen for a cost or a discard, which leaves `chosen` alone.
    Picked,
    /// Those that the current step has yet to deal with.
    Pending,
}

pub(crate) const REGISTERS: usize = Register::Pending as usize + 1;

/// A compiled condition. It narrows a set of cards; one about the position keeps all or none.
#[derive(Clone, Debug)]
#[repr(u8)]
pub(crate) enum Test {
    Printed(Pieces),
    /// The mask, unless an effect may be changing the topic.
    Changeable(Pieces, Topic, Box<Test>),
    /// A test that mentions `it`, and so is made for each card.
    Each(Box<Test>),
    /// It has one of these marks, as effects have left it.
    Marked(Aspect, Box<[i32]>),
    Shares(Aspect, Box<Query>),
    Of(Who),
    Playable,
    Can(Permit),
    /// The innermost effect has one of these labels, and its card passes.
    By(u64, Box<Query>),
    Other,
    Among(Box<Query>),
    In(Zone),
    At(SlotSet),
    InFront,
    Behind,
    Faced,
    Posture(Posture),
    FaceUp,
    InBattle,
    Fresh,
    Any(Box<Query>),
    Turn(Who),
    During(Phase),
    Attacking(AttackType),
    Did,
    WasCancelled,
    /// The number of the cards less a fixed one is in the range. They are no markers.
    Counts(Box<Query>, i32, std::ops::RangeInclusive<i32>),
    /// The first less the second is in the range.
    Compare(Box<[Number; 2]>, std::ops::RangeInclusive<i32>),
    All(Vec<Test>),
    Either(Vec<Test>),
    Not(Box<Test>),
    Script(Piece, String),
}

#[derive(Clone, Debug)]
#[repr(u8)]
pub(crate) enum Number {
    Fixed(i32),
    Count(Box<Query>),
    /// A statistic of `it`.
    Own(Topic),
    Sum(Topic, Box<Query>),
    Icons(Box<Query>, Option<crate::games::weiss::cards::Icon>),
    Different(Aspect, Box<Query>),
    Highest(Box<(Query, Number)>),
    If(Box<(Test, Number, Number)>),
    Noted,
    Turn,
    Attacks,
    /// The id of the ability that is being resolved.
    Ability,
    Damage,
    Arithmetic(fn(i32, i32) -> i32, Box<[Number; 2]>),
    Script(Piece, String),
}

/// What a cost needs.
#[derive(Clone, Debug, Default)]
pub(crate) struct Price {
    pub(crate) stock: usize,
    pub(crate) needs: Vec<Need>,
}

/// So many of some cards. One card serves only one need of each use.
#[derive(Clone, Debug)]
pub(crate) struct Need {
    pub(crate) count: usize,
    pub(crate) from: Query,
    pub(crate) usage: Usage,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Usage {
    Rest,
    Send,
    Reveal,
    TurnDown,
    Choose,
}

/// Where cards are sent.
#[derive(Clone, Debug)]
pub(crate) struct Destination {
    pub(crate) zone: Zone,
    pub(crate) manner: Manner,
}

#[derive(Clone, Debug)]
#[repr(u8)]
pub(crate) enum Manner {
    Usual,
    Bottom,
    Shuffled,
    FaceDown,
    Slot(Vec<Slots>, Posture),
    Under { host: Query, is_face_up: bool },
}

/// A choice of cards.
#[derive(Clone, Debug)]
pub(crate) struct Choice {
    pub(crate) count: Number,
    pub(crate) from: Query,
    pub(crate) into: Register,
    /// Whether it adds to the choice before it.
    pub(crate) adds: bool,
    pub(crate) may_stop: bool,
    pub(crate) decision: Decision,
    /// Whether the chooser must see hidden cards to tell which of them fit.
    pub(crate) looks: bool,
    /// The later parts of a cost, which must stay payable.
    pub(crate) later: Vec<Need>,
    /// What a person is told to choose, and what for.
    pub(crate) words: String,
}

/// One instruction. A jump's number is a position in the same code.
#[derive(Debug)]
#[repr(u8)]
pub(crate) enum Op {
    Choose(Box<Choice>),
    Send(Box<(Query, Destination)>),
    /// Sends cards one at a time. They become `seen` if they arrive face up from the deck.
    Deal {
        from: Box<End>,
        to: Box<Destination>,
        may_stop: bool,
        gist: Box<Gist>,
        /// The sending of one card.
        words: Box<str>,
    },
    Look(Box<Query>),
    LookUpTo(Box<End>),
    Reveal {
        cards: Box<Query>,
        become_seen: bool,
    },
    Shuffle,
    ShuffleStock,
    ChooseAtRandom(Box<Query>),
    /// Makes the cards `chosen` or `seen`.
    Keep(Box<Query>, Register),
    Remember(Number),
    TurnOver {
        cards: Box<Query>,
        is_face_up: bool,
    },
    /// Begins to play the card, and leaves it in `picked` if it is a character.
    Play(Box<Query>),
    /// Triggers "when played" for what has just been moved.
    Played,
    Defend(Box<Query>),
    Damage(Number, Who),
    Give(Box<Continuous>, Duration),
    Turn(Box<Query>, Posture),
    Move(Box<Query>, Vec<Slots>),
    Exchange(Box<[Query; 2]>),
    Delay {
        ability: AbilityId,
        duration: Duration,
        is_once: bool,
    },
    Lose(Who),
    Script(Piece, String),
    /// Hands the effect to the other player, or back.
    Switch,
    Jump(usize),
    JumpUnless(Test, usize),
    /// Asks whether to go on, or else to jump.
    Offer {
        price: Option<Box<Price>>,
        gist: Box<Gist>,
        premise: Option<Box<Test>>,
        otherwise: usize,
        words: Box<str>,
    },
    /// Asks which of the branches to jump to.
    Branch(Box<[Branch]>),
    /// Sets the counter of the loop at this depth.
    Count(usize, Number),
    /// Counts a round of the loop at this depth, or jumps if none is left.
    Round(usize, usize),
    BeginPayment,
    PayStock(usize),
    /// Adds the cards to `paid`.
    Note(Box<Query>),
    EndPayment,
    SetDid,
    /// Triggers "when you use".
    Announce,
}

#[derive(Debug)]
pub(crate) struct Branch {
    pub(crate) start: usize,
    /// What must hold for it to be offered.
    pub(crate) test: Option<Test>,
    pub(crate) words: String,
    pub(crate) gist: Gist,
}
