//! What is in progress in a position: abilities that have triggered, effects, and damage.

use std::sync::Arc;

use crate::games::weiss::cards::Zone;
use crate::games::weiss::cards::piece::{Piece, Pieces, Player};
use crate::games::weiss::cards::stage::{Posture, SlotSet};
use crate::games::weiss::compile::MAX_LOOPS;
use crate::games::weiss::compile::program::{AbilityId, Op, REGISTERS, Register, Topic};

/// A card that an ability refers to. Once it has changed zone it can be read, but not acted on.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(crate) struct Reference {
    pub(crate) piece: Option<Piece>,
    pub(crate) is_gone: bool,
}

impl From<Option<Piece>> for Reference {
    #[inline]
    fn from(piece: Option<Piece>) -> Reference {
        Reference { piece, is_gone: false }
    }
}

/// A character as it last was on the stage.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Past {
    pub(crate) level: i32,
    pub(crate) power: i32,
    pub(crate) soul: i32,
    pub(crate) markers: u8,
    pub(crate) posture: Posture,
}

/// One activation of an ability: whose it is, and what it is about.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Origin {
    pub(crate) ability: AbilityId,
    pub(crate) master: Player,
    pub(crate) this: Piece,
    pub(crate) is_this_gone: bool,
    pub(crate) that: Reference,
    /// The battle opponent of this card when the ability triggered.
    pub(crate) rival: Reference,
    pub(crate) damage: u8,
    /// Of `that` card, if the ability triggered on its leaving the stage.
    pub(crate) past: Option<Past>,
    /// What a delayed ability remembers.
    pub(crate) chosen: Pieces,
}

impl Origin {
    #[inline]
    pub(crate) fn new(ability: AbilityId, this: Piece) -> Origin {
        let (that, rival, past, chosen) = Default::default();
        let master = this.owner();
        Origin { ability, master, this, is_this_gone: false, that, rival, damage: 0, past, chosen }
    }

    /// Notes that these cards have changed zone.
    #[inline]
    pub(crate) fn lose(&mut self, cards: Pieces) {
        self.is_this_gone |= cards.contains(self.this);
        self.that.is_gone |= cards.meets(self.that.piece.into());
        self.rival.is_gone |= cards.meets(self.rival.piece.into());
        self.chosen -= cards;
    }
}

/// Something in progress that rule actions and choices can interrupt.
#[derive(Clone, Copy, Debug, PartialEq)]
#[repr(u8)]
pub(crate) enum Task {
    /// The last of the frames.
    Effect,
    Draw(Player, u8),
    /// Trigger checks still to make.
    Check(u8),
    /// The icons of a card that has been turned up.
    Icons(Piece),
    /// The effect of an icon that it has gained.
    GainedIcon(Piece, AbilityId),
    /// A card goes there, if it is still in the resolution zone.
    Settle(Piece, Zone),
    Damage(Damage),
    /// Something would happen, and a replacement effect applies.
    Replace(Happening),
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Damage {
    pub(crate) to: Player,
    pub(crate) source: Piece,
    pub(crate) amount: u8,
    pub(crate) flipped: u8,
    pub(crate) shots: u8,
    pub(crate) is_from_bottom: bool,
}

/// What AUTO abilities wait for, and replacement effects replace.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Happening {
    pub(crate) topic: Topic,
    pub(crate) player: Player,
    pub(crate) card: Option<Piece>,
    pub(crate) detail: u64,
    pub(crate) damage: u8,
}

impl Happening {
    #[inline]
    pub(crate) fn to_player(topic: Topic, player: Player) -> Happening {
        Happening { topic, player, card: None, detail: u64::MAX, damage: 0 }
    }

    #[inline]
    pub(crate) fn to_card(topic: Topic, card: Piece) -> Happening {
        Happening { card: Some(card), ..Happening::to_player(topic, card.owner()) }
    }

    #[inline]
    pub(crate) fn with(self, detail: u64) -> Happening {
        Happening { detail, ..self }
    }
}

/// The code that a script gave. Only a game with Lua ever has one.
#[derive(Clone, Debug)]
pub(crate) struct Scripted(pub(crate) Arc<[Op]>);

impl PartialEq for Scripted {
    fn eq(&self, other: &Scripted) -> bool {
        format!("{self:?}") == format!("{other:?}")
    }
}

/// An effect that is being resolved.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Frame {
    pub(crate) origin: Origin,
    pub(crate) scripted: Option<Scripted>,
    /// The position of the current instruction.
    pub(crate) at: usize,
    /// Whether that has begun, and how many cards it has yet to choose or move.
    pub(crate) has_begun: bool,
    pub(crate) left: u8,
    /// Whether the player has agreed to the next card of an "up to".
    pub(crate) is_agreed: bool,
    /// The slots that it has filled.
    pub(crate) filled: SlotSet,
    pub(crate) registers: [Pieces; REGISTERS],
    /// Cards of the registers that a refresh, a level-up or a shuffle has taken away.
    pub(crate) lost: Pieces,
    pub(crate) rounds: [u16; MAX_LOOPS],
    pub(crate) noted: i32,
    pub(crate) did: bool,
    pub(crate) was_cancelled: bool,
    pub(crate) is_paying: bool,
}

impl Frame {
    #[inline]
    pub(crate) fn new(origin: Origin) -> Frame {
        let mut registers = [Pieces::NONE; REGISTERS];
        registers[Register::Chosen as usize] = origin.chosen;
        Frame {
            origin: Origin { chosen: Pieces::NONE, ..origin },
            scripted: None,
            at: 0,
            has_begun: false,
            left: 0,
            is_agreed: false,
            filled: SlotSet::default(),
            registers,
            lost: Pieces::NONE,
            rounds: [0; MAX_LOOPS],
            noted: 0,
            did: true,
            was_cancelled: false,
            is_paying: false,
        }
    }

    #[inline]
    pub(crate) fn jump(&mut self, to: usize) {
        (self.at, self.has_begun) = (to, false);
    }
}

impl std::ops::Index<Register> for Frame {
    type Output = Pieces;

    #[inline]
    fn index(&self, register: Register) -> &Pieces {
        &self.registers[register as usize]
    }
}

impl std::ops::IndexMut<Register> for Frame {
    #[inline]
    fn index_mut(&mut self, register: Register) -> &mut Pieces {
        &mut self.registers[register as usize]
    }
}
