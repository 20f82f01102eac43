//! The cards that the active player has in play, and which of their abilities are left.

use arrayvec::ArrayVec;

use crate::deckbuilding::{CardCounts, MAX_OWNED};
use crate::games::star_realms::cards::Factions;
use crate::games::star_realms::{Cards, Piece, Timing};
use crate::{Card, CardSet};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Slot {
    pub(crate) piece: Piece,
    /// Whether it was played in this turn.
    pub(crate) is_new: bool,
    /// The faction for which its ally ability is still locked.
    pub(crate) needs: Factions,
    pub(crate) primary_waits: bool,
    pub(crate) ally_waits: bool,
}

impl Slot {
    /// A card that has just been played, with nothing waiting.
    #[inline(always)]
    pub(crate) fn new(piece: Piece, needs: Factions) -> Slot {
        Slot { piece, is_new: true, needs, primary_waits: false, ally_waits: false }
    }

    /// Whether its player can take up this ability now.
    #[inline(always)]
    pub(crate) fn offers(self, timing: Timing, cards: &Cards) -> bool {
        match timing {
            Timing::Primary => self.primary_waits,
            Timing::Ally => self.ally_waits,
            Timing::Scrap => cards.with_scrap_ability.contains(self.piece.role),
        }
    }
}

/// All that follows from the slots, kept up to date since every move asks for it.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Summary {
    /// The cards that offer each ability, by its [`Timing`].
    pub(crate) offering: [CardSet; 3],
    pub(crate) ship_combat: u32,
    present: Factions,
    needed: Factions,
    /// The part of those that is needed for abilities that wait.
    pub(crate) needed_to_wait: Factions,
}

impl Summary {
    #[inline(always)]
    fn add(&mut self, slot: Slot, cards: &Cards) {
        let Piece { card, role } = slot.piece;
        for timing in Timing::ALL {
            self.offering[timing as usize].add_if(card, slot.offers(timing, cards));
        }
        self.ship_combat += u32::from(cards.facts[role].ship_combat);
        self.present |= cards.facts[card].ally_of | cards.facts[role].ally_of;
        self.needed |= slot.needs;
        self.needed_to_wait |= slot.needs & cards.facts[role].needs_to_wait;
    }
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Fleet {
    pub(crate) summary: Summary,
    slots: ArrayVec<Slot, MAX_OWNED>,
    /// The ships that do nothing once they are played, and so need no slot.
    pub(crate) idle_ships: CardCounts,
    /// The cards that were played and then scrapped in this turn.
    pub(crate) departed: CardCounts,
}

impl Fleet {
    #[inline(always)]
    pub(crate) fn clear(&mut self) {
        self.summary = Summary::default();
        self.slots.clear();
        self.idle_ships = CardCounts::default();
        self.departed.clear();
    }

    /// Adds a card. Gives the factions whose ally abilities must now be [unlocked](Fleet::unlock).
    #[inline(always)]
    pub(crate) fn add(&mut self, slot: Slot, cards: &Cards) -> Factions {
        let Piece { card, role } = slot.piece;
        let ally_of = cards.facts[card].ally_of | cards.facts[role].ally_of;
        let ripe = self.summary.needed & ally_of | self.summary.present & slot.needs;
        self.summary.add(slot, cards);
        self.slots.push(slot);
        ripe
    }

    /// Unlocks the ally abilities of these factions. Hands over each that does not wait.
    #[inline]
    pub(crate) fn unlock(&mut self, ripe: Factions, cards: &Cards, mut give: impl FnMut(Piece)) {
        self.summary.needed &= !ripe;
        self.summary.needed_to_wait &= !ripe;
        for slot in self.slots.iter_mut().filter(|slot| slot.needs & ripe != 0) {
            slot.needs = 0;
            if cards.ability(slot.piece.role, Timing::Ally).waits {
                slot.ally_waits = true;
                self.summary.offering[Timing::Ally as usize] |= CardSet::of(slot.piece.card);
            } else {
                give(slot.piece);
            }
        }
    }

    /// The cards that offer an ability, copies included.
    #[inline]
    pub(crate) fn offering(&self, timing: Timing, cards: &Cards) -> impl Iterator<Item = Piece> {
        self.slots.iter().filter(move |slot| slot.offers(timing, cards)).map(|slot| slot.piece)
    }

    /// Marks a waiting ability as used.
    #[inline]
    pub(crate) fn spend(&mut self, piece: Piece, timing: Timing, cards: &Cards) {
        let (mut is_spent, mut offering) = (false, CardSet::NONE);
        for slot in self.slots.iter_mut().filter(|slot| slot.offers(timing, cards)) {
            if slot.piece == piece && !is_spent {
                is_spent = true;
                slot.primary_waits &= timing != Timing::Primary;
                slot.ally_waits &= timing != Timing::Ally;
            } else {
                offering |= CardSet::of(slot.piece.card);
            }
        }
        self.summary.offering[timing as usize] = offering;
    }

    /// Takes a card out of play: of several copies, the one with least left to give.
    #[inline]
    pub(crate) fn scrap(&mut self, piece: Piece, cards: &Cards) {
        let copies = self.slots.iter().enumerate().filter(|(_, slot)| slot.piece == piece);
        let spent = copies.min_by_key(|(_, slot)| (slot.primary_waits, slot.ally_waits));
        let slot = self.slots.remove(spent.expect("the rules scrap only cards in play").0);
        // Custom cards can buy, play and scrap one card over and over.
        let departed = self.departed.of(piece.card) as u16;
        self.departed.set(piece.card, departed.saturating_add(slot.is_new.into()));
        self.summary = self.recount(cards);
    }

    /// Takes back the card that was added last.
    #[inline]
    pub(crate) fn take_last(&mut self, cards: &Cards) -> Card {
        let slot = self.slots.pop().expect("the card that asks is in play");
        self.summary = self.recount(cards);
        slot.piece.card
    }

    pub(crate) fn recount(&self, cards: &Cards) -> Summary {
        let mut summary = Summary::default();
        self.slots.iter().for_each(|&slot| summary.add(slot, cards));
        summary
    }

    /// Every card in play: the bases and the ships with something to offer as they came, and then
    /// the other ships.
    pub(crate) fn slots(&self) -> impl Iterator<Item = Slot> {
        let idle = self.idle_ships.iter().map(|ship| Slot::new(Piece::of(ship), 0));
        self.slots.iter().copied().chain(idle)
    }

    /// The cards played in this turn, scrapped ones included.
    pub(crate) fn played(&self) -> impl Iterator<Item = Card> {
        let still_here = self.slots().filter(|slot| slot.is_new);
        still_here.map(|slot| slot.piece.card).chain(self.departed.iter())
    }

    /// The ships in play.
    pub(crate) fn ships(&self, cards: &Cards) -> CardCounts {
        self.slots().map(|slot| slot.piece.card).filter(|&c| cards.ships.contains(c)).collect()
    }
}
