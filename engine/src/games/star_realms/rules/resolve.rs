//! Carries out an ability, stopping for each of its questions.

use super::dealer::Dealer;
use crate::games::star_realms::cards::ability::{Branch, CEILING};
use crate::games::star_realms::cards::effect::Effect;
use crate::games::star_realms::event::Deed;
use crate::games::star_realms::state::Resolving;
use crate::games::star_realms::{Decision, Move, Piece, StarRealms, Timing};
use crate::{Card, Observer, Origin, Seat};

impl Effect {
    /// What it asks, and how often at most.
    #[inline]
    pub(crate) fn question(self) -> Option<(Decision, u8)> {
        match self {
            Effect::OpponentDiscard(_) => Some((Decision::Opponent, 1)),
            Effect::ScrapOwn(n) | Effect::ScrapThenDraw(n) => Some((Decision::ScrapOwn, n)),
            Effect::MustScrapHand(n) => Some((Decision::MustScrap, n)),
            Effect::DiscardThenDraw(n) => Some((Decision::Cycle, n)),
            Effect::ScrapRow(n) => Some((Decision::ScrapRow, n)),
            Effect::DestroyBase(n) => Some((Decision::DestroyBase, n)),
            Effect::FreeShip(n) => Some((Decision::FreeShip, n)),
            Effect::CopyShip => Some((Decision::CopyShip, 1)),
            _ => None,
        }
    }
}

impl<O: Observer<StarRealms>> Dealer<'_, O> {
    /// Starts one of a card's abilities.
    #[inline(always)]
    pub(super) fn trigger(&mut self, card: Card, timing: Timing) {
        let ability = self.cards.ability(card, timing);
        if !ability.waits {
            return self.gain(ability.unasked);
        }
        self.state.resolving = Resolving::start(card, timing);
        if ability.is_choice {
            self.state.question = Decision::Or;
        } else {
            self.follow(&ability.branches[0]);
        }
    }

    #[inline(never)]
    fn follow(&mut self, branch: &Branch) {
        self.gain(branch.gain);
        if branch.draws > 0 {
            self.draw(branch.draws);
        }
        if !branch.steps.is_empty() {
            self.resolve(&branch.steps);
        }
    }

    /// Goes on to the next question of the ability with these `steps`, or to its end.
    #[inline(always)]
    fn resolve(&mut self, steps: &[Effect]) {
        while let Some(&effect) = steps.get(usize::from(self.state.resolving.step)) {
            if let Some((decision, most)) = effect.question()
                && self.state.resolving.chosen < most
                && self.view().has_answer(decision)
            {
                self.state.question = decision;
                return;
            }
            self.finish(effect);
        }
        self.state.question = Decision::Main;
    }

    /// Does what is left of an effect when nothing more is chosen for it.
    #[inline(always)]
    fn finish(&mut self, effect: Effect) {
        let chosen = std::mem::take(&mut self.state.resolving.chosen);
        self.state.resolving.step += 1;
        let draws = match effect {
            Effect::Draw(count) => count.into(),
            Effect::DrawIfTwoBases(count) if self.active().bases.total() >= 2 => count.into(),
            Effect::DrawPerPlayed(kind) => {
                self.view().played().filter(|&c| kind.contains(c)).count()
            }
            Effect::ScrapThenDraw(_) | Effect::DiscardThenDraw(_) => chosen.into(),
            _ => 0,
        };
        if draws > 0 {
            self.draw(draws);
        }
    }

    /// Takes a legal answer to an ability's question.
    #[inline(always)]
    pub(crate) fn answer(&mut self, chosen: Move) {
        let Resolving { card, timing, side, step, .. } = self.state.resolving;
        let branches = &self.cards.ability(card, timing).branches;
        if self.state.question == Decision::Or {
            self.state.question = Decision::Main;
            if let Move::Choose(side) = chosen {
                self.state.resolving.side = side;
                self.follow(&branches[side as usize]);
            }
            return;
        }
        let steps = &branches[side as usize].steps;
        match (chosen, steps[usize::from(step)]) {
            (Move::Pass, effect) => self.finish(effect),
            (Move::Copy(role), _) => return self.copy(role),
            (Move::Target(seat), Effect::OpponentDiscard(count)) => self.target(seat, count),
            _ => self.choose_card(chosen),
        }
        self.resolve(steps);
    }

    #[inline(never)]
    fn choose_card(&mut self, chosen: Move) {
        self.state.resolving.chosen += 1;
        match chosen {
            Move::ScrapOwn(card, origin) => {
                self.active().cards.scrap(card, origin);
                if origin == Origin::Hand {
                    self.state.hand.remove(card);
                }
                self.scrap(card);
                self.tell(Deed::ScrapOwn(card, origin));
            }
            Move::ScrapRow(card) => {
                self.tell(Deed::ScrapRow(card));
                self.take_from_market(card);
                self.scrap(card);
            }
            Move::Take(card) => {
                self.tell(Deed::Take(card));
                self.acquire_to_top(card);
            }
            Move::Destroy(owner, base) => self.destroy(owner, base),
            Move::Discard(card) => self.discard(card),
            _ => unreachable!("no ability is answered by {chosen:?}"),
        }
    }

    fn target(&mut self, seat: Seat, count: u8) {
        self.state.resolving.chosen += 1;
        let due = &mut self.state.players[seat].discards_due;
        *due = CEILING.min(*due + u32::from(count));
        self.tell(Deed::Target(seat, count));
    }

    /// The copier comes into play afresh, since it now has another faction and other abilities.
    #[inline(never)]
    fn copy(&mut self, role: Card) {
        self.tell(Deed::Copy(role));
        let card = self.state.fleet.take_last(self.cards);
        self.put_in_play(self.slot_for(Piece { card, role }));
        self.state.question = Decision::Main;
        self.trigger(role, Timing::Primary);
    }
}
