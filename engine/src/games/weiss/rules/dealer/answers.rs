//! Checks a move, and makes it.

use super::Dealer;
use crate::Observer;
use crate::games::weiss::Weiss;
use crate::games::weiss::cards::piece::{Piece, Pieces, Player};
use crate::games::weiss::cards::{Phase, Slot, Zone};
use crate::games::weiss::moves::{Decision, Move, Spot};
use crate::games::weiss::state::{Moment, Question, Status};

impl<O: Observer<Weiss>> Dealer<'_, O> {
    /// Gives `None`, with nothing changed, if the move is not legal.
    #[inline(always)]
    pub(super) fn answer(&mut self, chosen: Move) -> Option<()> {
        let Question { player, decision, .. } = self.state.question;
        let (position, characters) = (self.position(), self.table.characters);
        let question = &position.state.question;
        match chosen {
            Move::Pass if question.may_pass => self.resumed().pass(decision),
            Move::Clock(kind) if decision == Decision::Clock => {
                let card = self.any_copy(kind, question.cards)?;
                self.resumed().clock(card);
            }
            Move::Place(kind, slot) if decision == Decision::Main => {
                let card = self.any_copy(kind, question.cards & characters)?;
                self.resumed().play(card, Some(slot));
            }
            Move::Attack(slot, way) if decision == Decision::Attack => {
                let attacker = self.offered_in(slot).filter(|&it| position.can_attack(it, way))?;
                self.resumed().declare(attacker, way);
            }
            Move::Retire(slot) if decision == Decision::Retire => {
                let card = self.offered_in(slot)?;
                self.resumed().count_work(1);
                self.retire(card);
            }
            _ => return self.answer_otherwise(player, decision, chosen),
        }
        Some(())
    }

    /// The moves that most turns do without.
    #[inline(never)]
    fn answer_otherwise(&mut self, player: Player, decision: Decision, chosen: Move) -> Option<()> {
        let Question { cards, can_act, numbers, .. } = self.state.question;
        let position = self.position();
        let is_offered = |number: u8| numbers.checked_shr(number.into()).unwrap_or(0) & 1 == 1;
        match (decision, chosen) {
            (Decision::Mulligan, Move::Mulligan(kind))
            | (Decision::HandLimit, Move::Discard(kind)) => {
                let card = self.any_copy(kind, cards)?;
                self.resumed().take_from_hand(card);
                self.land(card, Zone::Hand, Zone::WaitingRoom);
                self.announce_sending(card, Zone::Hand);
            }
            (Decision::Main | Decision::Climax | Decision::Counter, Move::Play(kind)) => {
                let card = self.any_copy(kind, cards - self.table.characters)?;
                self.resumed().play(card, None);
            }
            (Decision::Main, Move::Swap(a, b)) if position.swappable().allows(a, b) => {
                self.state.turn.swaps += 1;
                self.resumed().swap(player, a, b);
            }
            (_, Move::Use(spot, _)) => {
                let mut used = None;
                position.each_use(|using, holding| {
                    used = used.or((using == chosen).then_some(holding))
                });
                let mut holding = used?;
                if let Spot::Card(kind, zone) = spot {
                    holding.this = self.any_copy(kind, self.state.all_in(zone))?;
                }
                self.resumed().use_ability(holding);
            }
            (Decision::LevelUp, Move::LevelUp(kind)) => {
                let card = self.any_copy(kind, cards)?;
                self.resumed().level_up(card);
            }
            (Decision::Interrupt, Move::LevelUpFirst) => {
                self.resumed().ask_for(player, Decision::LevelUp)
            }
            (Decision::Interrupt, Move::RefreshFirst) => self.resumed().refresh(player),
            (Decision::Resolve, Move::Resolve(number)) if is_offered(number) => {
                self.resumed().resolve_waiting(number.into());
            }
            (Decision::Replace, Move::Resolve(number)) if is_offered(number) => {
                self.resumed().replace(number.into());
            }
            (Decision::Encore | Decision::Pay | Decision::May, Move::Accept) if can_act => {
                self.resumed().accept();
            }
            (Decision::Branch, Move::Branch(number)) if is_offered(number) => {
                self.resumed().branch(number.into());
            }
            (Decision::Slot, Move::Slot(slot)) if is_offered(slot as u8) => {
                self.resumed().fill(slot)
            }
            (_, Move::Choose(spot)) if decision.is_choice() => {
                let unseen = position.unseen_options();
                let card = match spot {
                    Spot::FaceDown => self.any_of(unseen)?,
                    Spot::Card(kind, zone) if zone != Zone::Stage => {
                        self.any_copy(kind, (cards - unseen) & self.state.all_in(zone))?
                    }
                    _ => position.find_among(player, spot, cards - unseen)?,
                };
                self.resumed().choose(card);
            }
            _ => return None,
        }
        Some(())
    }

    /// The character in a slot of the player who is asked, if the question offers it.
    #[inline(always)]
    fn offered_in(&self, slot: Slot) -> Option<Piece> {
        let question = &self.state.question;
        (self.state.in_slot(question.player, slot) & question.cards).of(question.player).next()
    }

    /// The copy that a move means. Were it the lowest, its number would show which are not there.
    #[inline(always)]
    fn any_copy(&mut self, kind: Piece, cards: Pieces) -> Option<Piece> {
        let (owner, copies) = (kind.owner(), self.position().copies_to_take(kind, cards));
        let has_several = copies & copies.wrapping_sub(1) != 0;
        let skipped = if has_several {
            self.state.rngs[owner].below(copies.count_ones() as usize)
        } else {
            0
        };
        owner.cards(copies).nth(skipped)
    }

    #[inline]
    fn resumed(&mut self) -> &mut Self {
        self.state.status = Status::Running;
        self
    }

    #[inline]
    fn pass(&mut self, decision: Decision) {
        match decision {
            Decision::Mulligan => self.end_mulligan(),
            Decision::Main => self.state.turn.next = Moment::Opening(Phase::Climax),
            Decision::Attack => self.state.turn.next = Moment::Opening(Phase::Encore),
            Decision::Clock | Decision::Climax | Decision::Counter => {}
            _ => self.decline(),
        }
    }
}

impl Decision {
    /// Whether [`Move::Choose`] answers it.
    #[inline]
    pub(crate) fn is_choice(self) -> bool {
        use Decision::{Arrange, Boost, Discard, Spend, Stash, Summon, Take, Target};
        matches!(self, Take | Summon | Stash | Discard | Boost | Spend | Target | Arrange)
    }
}
