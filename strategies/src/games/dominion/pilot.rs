//! Puts the game's questions to a strategy's lists.

use winrate_engine::dominion::{Decision, Move, View};
use winrate_engine::{Card, CardSet, Rng};

use super::decisions::BUY;
use super::words::{Fact, Position};
use crate::language::{Choice, Pick, Strategy};

/// The place of this switch among the game's.
const AVOID_LOSING_END: usize = 0;

#[inline(always)]
pub(super) fn choose(strategy: &Strategy<Fact>, view: &View<'_>, rng: &mut Rng) -> Option<Move> {
    let (decision, position) = (view.decision()?, &Position::new(strategy, view));
    if decision == Decision::Buy
        && let Some(card) = strategy.decide_outright(BUY, view.options().into(), position).map(Card::at)
        // Only the last card of a pile can end the game.
        && view.supply(card) > 1
    {
        return Some(Move::Buy(card));
    }
    choose_with_care(strategy, view, decision, rng)
}

#[inline(never)]
fn choose_with_care(
    strategy: &Strategy<Fact>,
    view: &View<'_>,
    decision: Decision,
    rng: &mut Rng,
) -> Option<Move> {
    let is_wary =
        matches!(decision, Decision::Buy | Decision::Gain) && strategy.is_on(AVOID_LOSING_END);
    let options = view.options() - if is_wary { view.losing_ends() } else { CardSet::NONE };
    let forced_among = (!view.may_pass()).then(|| view.options().into());
    let choice = Choice { decision: decision as usize, options: options.into(), forced_among };
    match strategy.decide(choice, &Position::new(strategy, view), rng) {
        Pick::Take(option) => Some(decision.with(Card::at(option))),
        Pick::Pass => Some(Move::Pass),
        Pick::Defer => None,
    }
}
