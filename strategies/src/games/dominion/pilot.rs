//! Puts the game's questions to a strategy's lists.

use winrate_engine::dominion::{Decision, Move, View};
use winrate_engine::internal::dominion::ViewExt;
use winrate_engine::{Card, Rng};

use super::decisions::{BUY, PLAY};
use super::position::Position;
use super::words::Fact;
use crate::language::{Choice, Options, Pick, Strategy};

/// The place of this switch among the game's.
const AVOID_LOSING_END: usize = 0;

#[inline(always)]
pub(super) fn choose(strategy: &Strategy<Fact>, view: &View<'_>, rng: &mut Rng) -> Option<Move> {
    let decision = view.decision()?;
    if !view.has_usual_cards() {
        return choose_late(strategy.late(), view, decision, rng);
    }
    if decision == Decision::Buy
        && let position = Position::new(strategy, view, Decision::Buy)
        && let Some(card) = strategy.decide_outright(BUY, view.options().into(), &position).map(Card::at)
        // Only the last card of a pile can end the game.
        && view.supply(card) > 1
    {
        return Some(Move::Buy(card));
    }
    choose_with_care(strategy, view, decision, rng)
}

#[inline(never)]
fn choose_late(
    strategy: &Strategy<Fact>,
    view: &View<'_>,
    decision: Decision,
    rng: &mut Rng,
) -> Option<Move> {
    let position = Position::new(strategy, view, Decision::Buy);
    if decision == Decision::Buy
        && let Some(option) =
            strategy.decide_outright(BUY, position.options(view.options()), &position)
        && view.supply(position.card(option)) > 1
    {
        return Some(Move::Buy(position.card(option)));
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
    let (position, cards) = (|| Position::new(strategy, view, decision), view.options());
    let options =
        if decision == Decision::Choose { Options::from(cards) } else { position().options(cards) };
    let acceptable = || match strategy.is_on(AVOID_LOSING_END) {
        true => position().options(cards - view.losing_ends()),
        false => options,
    };
    let forced_among = (!view.may_pass()).then_some(options);
    // The commonest decisions get copies of their own, whose branches are easier to predict.
    let pick = match decision {
        Decision::Buy => strategy.decide(Choice::may(BUY, acceptable()), position, rng),
        Decision::Play => strategy.decide(Choice::may(PLAY, options), position, rng),
        _ => {
            let options = if decision == Decision::Gain { acceptable() } else { options };
            strategy.decide(
                Choice { decision: decision.index(), options, forced_among },
                position,
                rng,
            )
        }
    };
    match pick {
        Pick::Take(option) => Some(decision.with(position().card(option))),
        Pick::Pass => Some(Move::Pass),
        Pick::Defer => None,
    }
}
