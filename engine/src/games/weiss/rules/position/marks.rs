//! A card's names, colours, traits and icons, as effects have left them, and its permits.

use arrayvec::ArrayVec;

use super::Position;
use crate::games::weiss::cards::piece::{Piece, Pieces, Player};
use crate::games::weiss::cards::{Aspect, Permit, Zone};
use crate::games::weiss::compile::marks::{is_of, loss_of};
use crate::games::weiss::compile::program::Topic;
use crate::games::weiss::state::HAND_LIMIT;

impl Position<'_> {
    /// Hands `found` each mark of an aspect that effects give a card.
    pub fn each_gained_mark(
        self,
        aspect: Aspect,
        card: Piece,
        depth: u8,
        found: &mut dyn FnMut(i32),
    ) {
        let topic = if aspect == Aspect::Trait { Topic::TRAIT } else { Topic::FACE };
        if self.concerns(topic, card.into()) {
            self.each_change(topic, card, depth, |mark| {
                if is_of(mark, aspect) {
                    found(mark);
                }
            });
        }
    }

    /// Hands `found` each mark of an aspect that a card has.
    pub(super) fn each_mark(
        self,
        aspect: Aspect,
        card: Piece,
        depth: u8,
        found: &mut dyn FnMut(i32),
    ) {
        let may_lose = aspect == Aspect::Trait && self.concerns(Topic::TRAIT, card.into());
        let mut unless_lost = |mark| {
            let mut is_lost = false;
            if may_lose {
                self.each_change(Topic::TRAIT, card, depth, |it| is_lost |= it == loss_of(mark));
            }
            if !is_lost {
                found(mark);
            }
        };
        let printed = self.table.faces[card].marks.iter().copied();
        printed.filter(|&mark| is_of(mark, aspect)).for_each(&mut unless_lost);
        self.each_gained_mark(aspect, card, depth, &mut unless_lost);
    }

    /// Those of the cards that have one of the marks.
    pub(super) fn marked(self, aspect: Aspect, wanted: &[i32], cards: Pieces, depth: u8) -> Pieces {
        cards.filter(|card| {
            let mut has = false;
            self.each_mark(aspect, card, depth, &mut |mark| has |= wanted.contains(&mark));
            has
        })
    }

    /// The different marks of an aspect that the cards have.
    pub(super) fn marks(self, aspect: Aspect, cards: Pieces, depth: u8) -> ArrayVec<i32, 512> {
        let mut all = ArrayVec::new();
        for card in (cards - self.state.face_down).iter() {
            self.each_mark(aspect, card, depth, &mut |mark| {
                if !all.contains(&mark) && !all.is_full() {
                    all.push(mark);
                }
            });
        }
        all
    }

    /// Those of the cards that have a permit.
    #[inline(always)]
    pub fn permitted(self, permit: Permit, cards: Pieces) -> Pieces {
        if !self.is_live(Topic::PERMIT) {
            return Pieces::NONE;
        }
        self.holding_permit(permit, cards)
    }

    #[cold]
    fn holding_permit(self, permit: Permit, cards: Pieces) -> Pieces {
        cards.filter(|card| {
            let mut has = false;
            self.each_change(Topic::PERMIT, card, 0, |own| has |= own == permit as i32);
            has
        })
    }

    #[inline]
    pub fn hand_limit(self, player: Player) -> usize {
        let stage = self.state.zone(player, Zone::Stage);
        HAND_LIMIT + self.permitted(Permit::BiggerHand, stage).len()
    }
}
