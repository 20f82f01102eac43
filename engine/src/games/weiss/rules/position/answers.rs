//! The legal answers to a question as moves, and the cards that a move points at.

use arrayvec::ArrayVec;

use super::Position;
use super::legal::{WAYS, numbers};
use crate::games::weiss::cards::piece::{Piece, Pieces, Player};
use crate::games::weiss::cards::stage::Swappable;
use crate::games::weiss::cards::{Ban, Slot, Zone};
use crate::games::weiss::compile::program::{Op, Topic};
use crate::games::weiss::moves::{Decision, Move, Spot};
use crate::games::weiss::state::{MAX_SWAPS, Question};

impl Position<'_> {
    /// The cards of the question that its player cannot tell apart.
    #[inline]
    pub fn unseen_options(self) -> Pieces {
        let question = &self.state.question;
        let unknown = question.cards - self.state.knowledge[question.player].known;
        if unknown.is_empty() {
            return unknown;
        }
        match self.instruction() {
            Some((_, Op::Choose(choice))) if choice.looks => Pieces::NONE,
            _ => unknown,
        }
    }

    /// One copy of each card in each zone, and every character on the stage.
    #[inline]
    pub fn distinct(self, cards: Pieces) -> Pieces {
        let (state, table) = (self.state, self.table);
        let one_of_each =
            |cards: Pieces| cards.lowest_in_runs(table.first_copies, table.last_copies);
        let on_stage = cards & state.all_in(Zone::Stage);
        let in_hand = cards & state.all_in(Zone::Hand);
        let (mut distinct, mut left) =
            (on_stage | one_of_each(in_hand), cards - on_stage - in_hand);
        while let Some(card) = left.first() {
            let together = left & state.all_in(state.zone_of(card));
            (distinct, left) = (distinct | one_of_each(together), left - together);
        }
        distinct
    }

    #[inline]
    pub fn visible_spot(self, player: Player, card: Piece) -> Spot {
        match self.state.slot(card) {
            Some(slot) if card.owner() == player => Spot::Own(slot),
            Some(slot) => Spot::Opposing(slot),
            None => Spot::Card(self.table.faces[card].kind, self.state.zone_of(card)),
        }
    }

    /// The copies that may be taken of the card whose first copy is `kind`, as its owner's half. One
    /// that the opponent knows of goes first, or that player would learn that there are two.
    #[inline]
    pub fn copies_to_take(self, kind: Piece, cards: Pieces) -> u64 {
        let (face, owner) = (&self.table.faces[kind], kind.owner());
        let copies = (face.copies & cards).when(face.kind == kind).half(owner);
        let known = copies & self.state.knowledge[owner.other()].known.half(owner);
        if known == 0 { copies } else { known & known.wrapping_neg() }
    }

    /// The card among `cards` that a player points at.
    #[inline]
    pub fn find_among(self, player: Player, spot: Spot, cards: Pieces) -> Option<Piece> {
        match spot {
            Spot::Own(slot) => (cards & self.state.in_slot(player, slot)).first(),
            Spot::Opposing(slot) => (cards & self.state.in_slot(player.other(), slot)).first(),
            Spot::Card(_, Zone::Stage) | Spot::FaceDown => None,
            Spot::Card(kind, zone) => kind
                .owner()
                .cards(self.copies_to_take(kind, cards & self.state.all_in(zone)))
                .next(),
        }
    }

    #[inline]
    pub fn swappable(self) -> Swappable {
        let (state, player) = (self.state, self.state.turn.player);
        let (stage, filled) = (state.zone(player, Zone::Stage), state.filled(player));
        let stuck = (stage - self.free_to(Ban::Move, stage))
            .iter()
            .map(|card| state.slot_of[card])
            .collect();
        Swappable { filled, stuck }.when(state.turn.swaps < MAX_SWAPS)
    }

    /// The move that picks one of the question's cards, where that is all that it takes.
    #[inline]
    pub fn pick(self, card: Piece) -> Move {
        let (question, kind) = (&self.state.question, self.table.faces[card].kind);
        match question.decision {
            Decision::Mulligan => Move::Mulligan(kind),
            Decision::Clock => Move::Clock(kind),
            Decision::Main | Decision::Climax | Decision::Counter => Move::Play(kind),
            Decision::Retire => Move::Retire(self.state.slot_of[card]),
            Decision::HandLimit => Move::Discard(kind),
            Decision::LevelUp => Move::LevelUp(kind),
            _ => Move::Choose(self.visible_spot(question.player, card)),
        }
    }

    fn numbered(self, number: u8) -> Move {
        match self.state.question.decision {
            Decision::Slot => Move::Slot(Slot::ALL[usize::from(number)]),
            Decision::Branch => Move::Branch(number),
            Decision::Interrupt => [Move::LevelUpFirst, Move::RefreshFirst][usize::from(number)],
            _ => Move::Resolve(number),
        }
    }

    /// Hands `found` each legal answer to the question.
    pub fn each_move(self, mut found: impl FnMut(Move)) {
        let (question, unseen) = (&self.state.question, self.unseen_options());
        let mut cards: ArrayVec<Piece, 128> =
            self.distinct(question.cards - unseen).iter().collect();
        // The order must not tell which copies these are, or where in a hidden zone.
        cards.sort_unstable_by_key(|&card| {
            (self.table.faces[card].kind, self.state.zone_of(card) as u8, card)
        });
        for card in cards {
            let (kind, slot) = (self.table.faces[card].kind, self.state.slot_of[card]);
            match question.decision {
                Decision::Main if self.table.characters.contains(card) => {
                    Slot::ALL.into_iter().for_each(|slot| found(Move::Place(kind, slot)));
                }
                Decision::Attack => (WAYS.into_iter().filter(|&way| self.can_attack(card, way)))
                    .for_each(|way| found(Move::Attack(slot, way))),
                _ => found(self.pick(card)),
            }
        }
        if !unseen.is_empty() {
            found(Move::Choose(Spot::FaceDown));
        }
        numbers(question.numbers).for_each(|number| found(self.numbered(number)));
        match question.decision {
            Decision::Encore | Decision::Pay | Decision::May if question.can_act => {
                found(Move::Accept)
            }
            _ => self.each_use(|using, _| found(using)),
        }
        if question.decision == Decision::Main {
            let pairs = Slot::ALL.into_iter().flat_map(|a| Slot::ALL.map(|b| (a, b)));
            let swappable = self.swappable();
            pairs
                .filter(|&(a, b)| swappable.allows(a, b))
                .for_each(|(a, b)| found(Move::Swap(a, b)));
        }
        if question.may_pass {
            found(Move::Pass);
        }
    }

    /// The only answer, if there is no other.
    #[inline(always)]
    pub fn routine_move(self) -> Option<Move> {
        let Question { player, decision, cards, can_act, may_pass, .. } = self.state.question;
        let has_options = match decision {
            _ if !may_pass => return self.only_choice(),
            _ if !cards.is_empty() => true,
            Decision::Main => {
                self.state.turn.swaps < MAX_SWAPS
                    && !self.state.zone(player, Zone::Stage).is_empty()
                    || can_act && self.can_use(player, Topic::ACT)
            }
            _ => can_act,
        };
        (!has_options).then_some(Move::Pass)
    }

    #[inline(never)]
    fn only_choice(self) -> Option<Move> {
        let question = &self.state.question;
        let Some(card) = question.cards.first() else {
            let number = question.numbers.trailing_zeros() as u8;
            return question.numbers.is_power_of_two().then(|| self.numbered(number));
        };
        match self.unseen_options() {
            unseen if unseen == question.cards => Some(Move::Choose(Spot::FaceDown)),
            unseen if !unseen.is_empty() => None,
            _ if !question.cards.has_several() => Some(self.pick(card)),
            _ if !(question.cards - self.table.faces[card].copies).is_empty() => None,
            _ => (!self.distinct(question.cards).has_several()).then(|| self.pick(card)),
        }
    }
}
