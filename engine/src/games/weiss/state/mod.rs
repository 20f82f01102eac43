//! A position.

mod frames;
pub(crate) mod knowledge;
pub(crate) mod numbering;
pub(crate) mod task;

use arrayvec::ArrayVec;

use super::cards::deck::DECK_SIZE;
use super::cards::piece::{PIECES, Piece, Pieces, Player};
use super::cards::stage::{Posture, SlotSet};
use super::cards::{AttackType, Phase, Slot, Zone};
use super::compile::program::{AbilityId, Topic};
use super::moves::Decision;
use crate::{Deal, Outcome, Rng, Seat, Seating};
use frames::Frames;
use knowledge::Knowledge;
use numbering::Numbering;
use task::{Origin, Task};

pub(crate) const FIRST_HAND: usize = 5;
pub(crate) const HAND_LIMIT: usize = 7;
pub(crate) const CLOCK_PER_LEVEL: usize = 7;
pub(crate) const LOSING_LEVEL: usize = 4;
/// The free moves of one main phase. Any arrangement of the stage takes four swaps.
pub(crate) const MAX_SWAPS: u8 = 8;
const MAX_ACTS: u8 = 60;

pub(crate) const MAX_WAITING: usize = 64;

pub(crate) type Pile = ArrayVec<Piece, DECK_SIZE>;

/// A position of Weiss Schwarz, hidden parts included.
#[derive(Clone, Debug, PartialEq)]
pub struct State {
    /// Both players' cards in each zone.
    pub(crate) zones: [Pieces; Zone::ALL.len()],
    /// The zones that keep an order, bottom first.
    pub(crate) piles: [[Pile; Zone::ORDERED]; 2],
    /// The newest card of each slot.
    slots: [[Pieces; Slot::ALL.len()]; 2],
    /// The slots that have one.
    filled: [SlotSet; 2],
    pub(crate) markers: [[Pieces; Slot::ALL.len()]; 2],
    /// The slot that each card is in, or was last.
    pub(crate) slot_of: [Slot; PIECES],
    pub(crate) rested: Pieces,
    pub(crate) reversed: Pieces,
    /// Placed on the stage from hand in this turn.
    pub(crate) fresh: Pieces,
    /// Those in memory or under a character that lie face down.
    pub(crate) face_down: Pieces,
    /// Those that the next check timing sends to the waiting room.
    pub(crate) displaced: Pieces,
    /// Those whose power an effect has lowered.
    pub(crate) weakened: Pieces,
    /// The two commonest boosts, of characters on the stage until the end of the turn.
    pub(crate) extra_power: [i32; PIECES],
    pub(crate) extra_soul: [i16; PIECES],
    pub(crate) boosts: ArrayVec<Boost, 96>,
    pub(crate) delayed: ArrayVec<Delayed, 24>,
    /// The topics of all boosts and delayed abilities, and perhaps of some that have ended.
    pub(crate) topics: u64,
    /// An entry for each activation in this turn of an ability that has a limit.
    pub(crate) activations: ArrayVec<(Piece, AbilityId), 64>,

    /// The pool of AUTO abilities that have triggered.
    pub(crate) waiting: ArrayVec<Origin, MAX_WAITING>,
    /// What is in progress, the innermost last. While there is any, there is no check timing.
    pub(crate) tasks: ArrayVec<Task, 24>,
    /// One for each [`Task::Effect`].
    pub(crate) frames: Frames,
    /// Whether a rule action may be due.
    pub(crate) is_unsettled: bool,

    pub(crate) turn: Turn,
    pub(crate) attack: Attack,
    pub(crate) status: Status,
    pub(crate) question: Question,
    /// Who sits in seat 1.
    pub(crate) first: Player,
    pub(crate) knowledge: [Knowledge; 2],
    pub(crate) numbering: Numbering,
    pub(crate) rngs: [Rng; 2],
}

// A plain tag is quicker to test than one packed into a field.
#[derive(Clone, Copy, Debug, PartialEq)]
#[repr(u8)]
pub(crate) enum Status {
    Running,
    Asking,
    Over(Outcome),
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Turn {
    /// Of both players together; 0 during the mulligans.
    pub(crate) number: u32,
    pub(crate) player: Player,
    pub(crate) phase: Phase,
    /// What the turn does after the next check timing.
    pub(crate) next: Moment,
    pub(crate) attacks: u8,
    pub(crate) swaps: u8,
    pub(crate) acts: u8,
    /// The instructions that effects have run, to notice a chain without end.
    pub(crate) work: u32,
    /// The card whose effect began last, to blame for such a chain.
    pub(crate) latest: Piece,
}

/// A point of the turn. Each follows a check timing.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Moment {
    Mulligan,
    Stand,
    Draw,
    Clock,
    Main,
    Climax,
    Declaration,
    /// The rest of a declaration that a replacement effect has had a say in.
    Declared,
    Trigger,
    Counter,
    Damage,
    Battle,
    AttackEnd,
    AttackOver,
    Encore,
    HandLimit,
    Cleanup,
    Opening(Phase),
}

impl Moment {
    /// What a phase does once the abilities of its beginning are done with.
    #[inline]
    pub(crate) fn within(phase: Phase) -> Moment {
        match phase {
            Phase::Stand => Moment::Stand,
            Phase::Draw => Moment::Draw,
            Phase::Clock => Moment::Clock,
            Phase::Main => Moment::Main,
            Phase::Climax => Moment::Climax,
            Phase::Attack => Moment::Declaration,
            Phase::Encore => Moment::Encore,
            Phase::End => Moment::HandLimit,
        }
    }
}

/// The attack in progress. A character that leaves its slot leaves the attack.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(crate) struct Attack {
    pub(crate) way: Option<AttackType>,
    pub(crate) attacker: Option<Piece>,
    pub(crate) defender: Option<Piece>,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Question {
    pub(crate) player: Player,
    pub(crate) decision: Decision,
    /// The cards that can be picked, played or attacked with.
    pub(crate) cards: Pieces,
    /// Whether an ACT can be used, or a cost paid. In the main phase, whether to look for one.
    pub(crate) can_act: bool,
    /// A bit for each slot, waiting ability or branch that can be picked.
    pub(crate) numbers: u64,
    pub(crate) may_pass: bool,
}

impl Question {
    #[inline]
    pub(crate) fn new(player: Player, decision: Decision) -> Question {
        let cards = Pieces::NONE;
        Question { player, decision, cards, can_act: false, numbers: 0, may_pass: false }
    }
}

/// A change to one card that outlasts the effect that made it.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Boost {
    pub(crate) piece: Piece,
    pub(crate) topic: Topic,
    pub(crate) amount: i32,
    pub(crate) until: Expiry,
}

/// The turn at whose end something ends. 0 is the end of the attack.
pub(crate) type Expiry = u32;

/// An ability that a player has for a while.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Delayed {
    pub(crate) origin: Origin,
    pub(crate) until: Expiry,
    pub(crate) is_once: bool,
}

impl Turn {
    #[inline]
    pub(crate) fn new(number: u32, player: Player, next: Moment) -> Turn {
        let (attacks, swaps, acts, work, latest) = Default::default();
        Turn { number, player, phase: Phase::Stand, next, attacks, swaps, acts, work, latest }
    }
}

impl State {
    #[inline]
    pub(crate) fn undealt(deal: Deal, seating: Seating) -> State {
        let first = Player::BOTH[seating.entry(Seat::FIRST) % 2];
        let seat = |player| if player == first { Seat::FIRST } else { Seat::FIRST.next(2) };
        State::empty(first, Player::BOTH.map(|player| deal.seat(seat(player))))
    }

    /// A table with no cards on it.
    #[inline]
    pub(crate) fn empty(first: Player, rngs: [Rng; 2]) -> State {
        State {
            zones: Default::default(),
            piles: [const { [const { Pile::new_const() }; Zone::ORDERED] }; 2],
            slots: Default::default(),
            filled: Default::default(),
            markers: Default::default(),
            slot_of: [Slot::Middle; PIECES],
            rested: Pieces::NONE,
            reversed: Pieces::NONE,
            fresh: Pieces::NONE,
            face_down: Pieces::NONE,
            displaced: Pieces::NONE,
            weakened: Pieces::NONE,
            extra_power: [0; PIECES],
            extra_soul: [0; PIECES],
            boosts: ArrayVec::new(),
            delayed: ArrayVec::new(),
            topics: 0,
            activations: ArrayVec::new(),
            waiting: ArrayVec::new(),
            tasks: ArrayVec::new(),
            frames: Frames::default(),
            is_unsettled: false,
            turn: Turn::new(0, first, Moment::Mulligan),
            attack: Attack::default(),
            status: Status::Running,
            question: Question::new(first, Decision::Mulligan),
            first,
            knowledge: Default::default(),
            numbering: Numbering::new(&rngs[0]),
            rngs,
        }
    }

    #[inline]
    pub(crate) fn seat(&self, player: Player) -> Seat {
        if player == self.first { Seat::FIRST } else { Seat::FIRST.next(2) }
    }

    #[inline]
    pub(crate) fn player(&self, seat: Seat) -> Player {
        if seat == Seat::FIRST { self.first } else { self.first.other() }
    }

    /// Both players' cards in a zone.
    #[inline]
    pub(crate) fn all_in(&self, zone: Zone) -> Pieces {
        self.zones[zone as usize]
    }

    #[inline]
    pub(crate) fn zone(&self, player: Player, zone: Zone) -> Pieces {
        self.all_in(zone) & player.pieces()
    }

    #[inline]
    pub(crate) fn pile(&self, player: Player, zone: Zone) -> &Pile {
        &self.piles[player][zone as usize]
    }

    #[inline]
    pub(crate) fn size(&self, player: Player, zone: Zone) -> usize {
        if zone.is_ordered() {
            self.pile(player, zone).len()
        } else {
            self.all_in(zone).half(player).count_ones() as usize
        }
    }

    #[inline]
    pub(crate) fn zone_of(&self, piece: Piece) -> Zone {
        use Zone::*;
        let is_in = |&zone: &Zone| self.all_in(zone).meets(piece.into());
        const LIKELIEST_FIRST: &[Zone; Zone::ALL.len()] = &[
            Stage,
            Hand,
            WaitingRoom,
            ClimaxArea,
            Deck,
            Clock,
            Resolution,
            Stock,
            Level,
            Memory,
            Markers,
        ];
        LIKELIEST_FIRST.iter().copied().find(is_in).expect("every card is in a zone")
    }

    #[inline]
    pub(crate) fn in_slot(&self, player: Player, slot: Slot) -> Pieces {
        self.slots[player][slot as usize]
    }

    #[inline]
    pub(crate) fn character(&self, player: Player, slot: Slot) -> Option<Piece> {
        self.in_slot(player, slot).of(player).next()
    }

    #[inline]
    pub(crate) fn filled(&self, player: Player) -> SlotSet {
        self.filled[player]
    }

    /// Makes one card or none the newest of a slot, and gives the one before.
    #[inline]
    pub(crate) fn fill(&mut self, player: Player, slot: Slot, card: Pieces) -> Pieces {
        self.filled[player] = self.filled[player].with(slot, !card.is_empty());
        std::mem::replace(&mut self.slots[player][slot as usize], card)
    }

    #[inline]
    pub(crate) fn in_slots(&self, player: Player, slots: SlotSet) -> Pieces {
        let cards = |slot| self.in_slot(player, slot).when(slots.contains(slot));
        Slot::ALL.into_iter().fold(Pieces::NONE, |all, slot| all | cards(slot))
    }

    /// The slot of a character that is on the stage.
    #[inline]
    pub(crate) fn slot(&self, piece: Piece) -> Option<Slot> {
        self.all_in(Zone::Stage).contains(piece).then(|| self.slot_of[piece])
    }

    /// The character that faces a slot of `player`.
    #[inline]
    pub(crate) fn facing(&self, player: Player, slot: Slot) -> Pieces {
        slot.facing().map_or(Pieces::NONE, |facing| self.in_slot(player.other(), facing))
    }

    /// Whether a character faces one that is on the stage.
    #[inline]
    pub(crate) fn is_faced(&self, card: Piece) -> bool {
        self.filled[card.owner().other()].facing().contains(self.slot_of[card])
    }

    /// Both players' cards on the stage and in the climax area.
    #[inline]
    pub(crate) fn in_play(&self) -> Pieces {
        self.all_in(Zone::Stage) | self.all_in(Zone::ClimaxArea)
    }

    #[inline]
    pub(crate) fn standing(&self) -> Pieces {
        self.all_in(Zone::Stage) - self.rested - self.reversed
    }

    #[inline]
    pub(crate) fn lying(&self, posture: Posture) -> Pieces {
        match posture {
            Posture::Standing => self.standing(),
            Posture::Rested => self.rested,
            Posture::Reversed => self.reversed,
        }
    }

    #[inline]
    pub(crate) fn posture(&self, piece: Piece) -> Posture {
        match (self.reversed.contains(piece), self.rested.contains(piece)) {
            (true, _) => Posture::Reversed,
            (_, true) => Posture::Rested,
            _ => Posture::Standing,
        }
    }

    #[inline]
    pub(crate) fn battle_opponent(&self, piece: Piece) -> Option<Piece> {
        match (self.attack.attacker, self.attack.defender) {
            (Some(attacker), defender) if piece == attacker => defender,
            (attacker, Some(defender)) if piece == defender => attacker,
            _ => None,
        }
    }

    /// Whether the turn player must stop using ACT abilities, as one who can end a loop must.
    #[inline]
    pub(crate) fn has_repeated_enough(&self) -> bool {
        self.turn.acts >= MAX_ACTS
            || self.delayed.len() > self.delayed.capacity() / 2
            || self.boosts.len() > self.boosts.capacity() / 2
    }

    /// The cards that have gone through a player's clock: 28 lose the game.
    #[inline]
    pub(crate) fn damage_taken(&self, player: Player) -> usize {
        CLOCK_PER_LEVEL * self.size(player, Zone::Level) + self.size(player, Zone::Clock)
    }
}
