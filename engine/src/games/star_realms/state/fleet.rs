//! The cards that the active player has in play, and which of their abilities are left.

use std::hint::select_unpredictable;

use arrayvec::ArrayVec;

use super::MAX_DEALT;
use crate::deckbuilding::{CardCounts, MAX_OWNED, WideCounts};
use crate::games::star_realms::cards::ability::Timings;
use crate::games::star_realms::cards::{Factions, MAX_FACTIONS, each_of};
use crate::games::star_realms::{Cards, Piece, Timing};
use crate::{Card, CardSet};

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
#[repr(align(8))]
pub(crate) struct Slot {
    pub(crate) piece: Piece,
    /// Whether it was played in this turn.
    pub(crate) is_new: bool,
    /// The faction for which its ally ability is still locked, if one ally is all it needs.
    pub(crate) needs: Factions,
    /// Its other locked abilities, and those that its player can take up now.
    pub(crate) locked: Timings,
    pub(crate) waiting: Timings,
    /// The faction that was chosen for it.
    pub(crate) joined: Factions,
}

impl Slot {
    /// A card that has just been played.
    #[inline(always)]
    pub(crate) fn new(piece: Piece, cards: &Cards) -> Slot {
        let facts = &cards.facts[piece.role];
        let (needs, locked, waiting) = (facts.needs, facts.locked, facts.waiting);
        Slot { piece, is_new: true, needs, locked, waiting, joined: 0 }
    }

    #[inline(always)]
    pub(crate) fn offers(self, timing: Timing) -> bool {
        self.waiting & timing.bit() != 0
    }

    pub(crate) fn is_locked(self, timing: Timing) -> bool {
        self.locked & timing.bit() != 0 || timing == Timing::Ally && self.needs != 0
    }

    /// Its own, those of what it copies, and the one chosen.
    #[inline]
    pub(crate) fn factions(self, cards: &Cards) -> Factions {
        cards.facts[self.piece.card].factions | cards.facts[self.piece.role].factions | self.joined
    }

    /// A copied faction does not count as played.
    pub(crate) fn factions_played(self, cards: &Cards) -> Factions {
        let is_itself = self.piece.card == self.piece.role;
        cards.facts[self.piece.card].factions | if is_itself { self.joined } else { 0 }
    }

    #[inline(always)]
    fn ally_of(self, cards: &Cards) -> Factions {
        cards.facts[self.piece.card].ally_of | cards.facts[self.piece.role].ally_of | self.joined
    }
}

/// The timings that a [`Summary`] keeps apart. All ally abilities count as one.
const OFFERS: [Timings; 3] = [
    Timing::Primary.bit(),
    Timing::Ally.bit() | Timing::SecondAlly.bit() | Timing::DoubleAlly.bit(),
    Timing::Scrap.bit(),
];

/// All that follows from the slots, kept up to date since every move asks for it.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Summary {
    /// The cards that offer each of the [`OFFERS`]. In a wide game some cards share a bit, so that
    /// it tells only whether there are any.
    pub(crate) offering: [CardSet; 3],
    pub(crate) ship_combat: u32,
    present: Factions,
    needed: Factions,
    /// The part of those that is needed for abilities that wait.
    pub(crate) needed_to_wait: Factions,
    pub(crate) locked: Timings,
}

impl Summary {
    /// Of a fleet of one card.
    #[inline(always)]
    fn of(slot: Slot, cards: &Cards) -> Summary {
        let facts = &cards.facts[slot.piece.role];
        let mut offering = [CardSet::NONE; 3];
        for group in [0, 1, 2] {
            offering[group].add_if(slot.piece.card, slot.waiting & OFFERS[group] != 0);
        }
        Summary {
            offering,
            ship_combat: facts.ship_combat.into(),
            present: slot.ally_of(cards),
            needed: slot.needs,
            needed_to_wait: slot.needs & facts.needs_to_wait,
            locked: slot.locked,
        }
    }

    #[inline(always)]
    fn add(&mut self, other: &Summary) {
        for group in [0, 1, 2] {
            self.offering[group] |= other.offering[group];
        }
        self.ship_combat += other.ship_combat;
        self.present |= other.present;
        self.needed |= other.needed;
        self.needed_to_wait |= other.needed_to_wait;
        self.locked |= other.locked;
    }
}

/// What a card brings to the fleet. A game works this out once for each of its cards.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Newcomer {
    slot: Slot,
    summary: Summary,
}

impl Newcomer {
    pub(crate) fn new(piece: Piece, cards: &Cards) -> Newcomer {
        let slot = Slot::new(piece, cards);
        Newcomer { slot, summary: Summary::of(slot, cards) }
    }
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Fleet {
    pub(crate) summary: Summary,
    /// The allies of each faction that abilities have given.
    pub(crate) granted: [u8; MAX_FACTIONS],
    /// Gambits are in play too, and one may be a gift.
    slots: ArrayVec<Slot, { MAX_OWNED + MAX_DEALT + 1 }>,
    /// The ships that do nothing once they are played, and so need no slot.
    pub(crate) idle_ships: CardCounts,
    /// The cards that were played in this turn, and have left play.
    pub(crate) departed: WideCounts,
}

impl Fleet {
    #[inline(always)]
    pub(crate) fn clear(&mut self) {
        (self.summary, self.granted) = Default::default();
        self.slots.clear();
        self.idle_ships = CardCounts::default();
        self.departed.clear();
    }

    /// Adds a card. Gives the factions whose ally abilities must now be [unlocked](Fleet::unlock).
    #[inline(always)]
    pub(crate) fn add(&mut self, Newcomer { slot, summary }: &Newcomer, is_new: bool) -> Factions {
        let ripe = self.summary.needed & summary.present | self.summary.present & summary.needed;
        self.summary.add(summary);
        self.slots.push(Slot { is_new, ..*slot });
        ripe
    }

    /// Adds an ally that is no card. Gives what [`add`](Fleet::add) does.
    pub(crate) fn grant(&mut self, factions: Factions) -> Factions {
        each_of(factions).for_each(|it| self.granted[it] = self.granted[it].saturating_add(1));
        self.summary.present |= factions;
        self.summary.needed & factions
    }

    /// Gives a faction to the latest card in this role. Gives its slot, and what `add` does.
    pub(crate) fn join(&mut self, role: Card, faction: Factions) -> (Slot, Factions) {
        let slot = self.slots.iter_mut().rfind(|slot| slot.piece.role == role);
        let slot = slot.expect("the card that asks is in play");
        slot.joined = faction;
        self.summary.present |= faction;
        (*slot, self.summary.needed & faction)
    }

    /// Unlocks the ally abilities of these factions. Hands over each that does not wait.
    #[inline]
    pub(crate) fn unlock(&mut self, ripe: Factions, cards: &Cards, mut give: impl FnMut(Piece)) {
        self.summary.needed &= !ripe;
        self.summary.needed_to_wait &= !ripe;
        for slot in self.slots.iter_mut().filter(|slot| slot.needs & ripe != 0) {
            slot.needs = 0;
            if cards.ability(slot.piece.role, Timing::Ally).waits {
                slot.waiting |= Timing::Ally.bit();
                self.summary.offering[Timing::Ally as usize] |= CardSet::of(slot.piece.card);
            } else {
                give(slot.piece);
            }
        }
    }

    /// The first `locked` ability that has its allies, or whose card's test `holds`.
    pub(crate) fn next_ripe(
        &self,
        cards: &Cards,
        holds: impl Fn(Card) -> bool,
    ) -> Option<(usize, Timing)> {
        let mut locked = self.slots.iter().enumerate().filter(|(_, slot)| slot.locked != 0);
        locked.find_map(|(place, slot)| {
            let allies = |faction: usize| {
                let others = self.slots.iter().enumerate().filter(|&(other, _)| other != place);
                let in_play = others.filter(|(_, it)| it.ally_of(cards) >> faction & 1 == 1);
                in_play.count() + usize::from(self.granted[faction])
            };
            let is_ripe = |&timing: &Timing| {
                let mut factions =
                    each_of(cards.details(slot.piece.role).unlocked_by[timing as usize]);
                match timing {
                    _ if slot.locked & timing.bit() == 0 => false,
                    Timing::Primary => holds(slot.piece.role),
                    _ => factions.any(|it| allies(it) > usize::from(timing == Timing::DoubleAlly)),
                }
            };
            Timing::ALL.into_iter().find(is_ripe).map(|timing| (place, timing))
        })
    }

    /// Unlocks what [`next_ripe`](Fleet::next_ripe) found. Gives its card, unless it waits.
    pub(crate) fn release(
        &mut self,
        (place, timing): (usize, Timing),
        cards: &Cards,
    ) -> Option<Piece> {
        let slot = &mut self.slots[place];
        let (piece, waits) = (slot.piece, cards.ability(slot.piece.role, timing).waits);
        slot.locked &= !timing.bit();
        slot.waiting |= if waits { timing.bit() } else { 0 };
        self.summary = self.recount(cards);
        (!waits).then_some(piece)
    }

    /// The cards that offer an ability, copies included.
    #[inline]
    pub(crate) fn offering(&self, timing: Timing) -> impl Iterator<Item = Piece> {
        self.slots.iter().filter(move |slot| slot.offers(timing)).map(|slot| slot.piece)
    }

    /// Marks an ability as used, in the first card that fits and offers it. Gives that card.
    #[inline(always)]
    pub(crate) fn spend(&mut self, fits: impl Fn(Piece) -> bool, timing: Timing) -> Option<Piece> {
        let group = usize::from(timing != Timing::Primary);
        let (mut spent, mut offering) = (usize::MAX, CardSet::NONE);
        // Which card it is, is hard to predict, so this has no branch.
        for (place, slot) in self.slots.iter_mut().enumerate() {
            let is_it = fits(slot.piece) & slot.offers(timing) & (spent == usize::MAX);
            spent = select_unpredictable(is_it, place, spent);
            slot.waiting ^= timing.bit() * Timings::from(is_it);
            offering.add_if(slot.piece.card, slot.waiting & OFFERS[group] != 0);
        }
        self.summary.offering[group] = offering;
        self.slots.get(spent).map(|slot| slot.piece)
    }

    /// Takes a card out of play: of several that fit, the one with least left to give.
    #[inline]
    pub(crate) fn remove(&mut self, fits: impl Fn(Piece) -> bool, cards: &Cards) {
        let slot = self.take(|slot| fits(slot.piece), cards);
        // Custom cards can buy, play and scrap one card over and over.
        if slot.is_new && (self.departed.of(slot.piece.card) as usize) < MAX_OWNED {
            self.departed.add(slot.piece.card);
        }
    }

    /// As [`remove`](Fleet::remove), for a card that comes straight back.
    #[inline]
    pub(crate) fn take(&mut self, fits: impl Fn(Slot) -> bool, cards: &Cards) -> Slot {
        let copies = self.slots.iter().enumerate().filter(|(_, slot)| fits(**slot));
        let left = |slot: &Slot| (slot.offers(Timing::Primary), slot.waiting & OFFERS[1] != 0);
        let spent = copies.min_by_key(|(_, slot)| left(slot));
        let slot = self.slots.remove(spent.expect("the rules take only cards in play").0);
        self.summary = self.recount(cards);
        slot
    }

    /// Takes back the card that was added last.
    #[inline]
    pub(crate) fn take_last(&mut self, cards: &Cards) -> Card {
        let slot = self.slots.pop().expect("the card that asks is in play");
        self.summary = self.recount(cards);
        slot.piece.card
    }

    #[inline]
    pub(crate) fn recount(&self, cards: &Cards) -> Summary {
        let mut summary = Summary::default();
        self.slots.iter().for_each(|&slot| summary.add(&Summary::of(slot, cards)));
        if !cards.is_plain {
            let granted = (0..).zip(self.granted).map(|(bit, it)| Factions::from(it > 0) << bit);
            summary.present |= granted.sum::<Factions>();
        }
        summary
    }

    /// Every card in play but the idle ships, as they came.
    #[inline]
    pub(crate) fn busy(&self) -> impl Iterator<Item = Slot> {
        self.slots.iter().copied()
    }

    /// Every card in play.
    pub(crate) fn slots(&self) -> impl Iterator<Item = Slot> {
        let idle = self.idle_ships.iter().map(Piece::of);
        let idle = idle.map(|piece| Slot {
            piece,
            is_new: true,
            needs: 0,
            locked: 0,
            waiting: 0,
            joined: 0,
        });
        self.busy().chain(idle)
    }

    /// The cards played in this turn, scrapped ones included.
    pub(crate) fn played(&self) -> impl Iterator<Item = Card> {
        let still_here = self.slots().filter(|slot| slot.is_new);
        still_here.map(|slot| slot.piece.card).chain(self.departed.iter())
    }

    /// The ships in play.
    pub(crate) fn ships(&self, cards: &Cards) -> impl Iterator<Item = Card> {
        self.slots().map(|slot| slot.piece.card).filter(|&card| cards.ships.contains(card))
    }
}
