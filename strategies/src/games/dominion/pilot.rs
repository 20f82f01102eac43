//! Puts the game's questions to a strategy's lists.

use winrate_engine::Rng;
use winrate_engine::dominion::{Decision, Move, View};
use winrate_engine::internal::dominion::ViewExt;

use super::position::Position;
use super::words::Fact;
use crate::language::{Choice, Options, Pick, Sifted, Strategy};

/// The place of this switch among the game's.
const AVOID_LOSING_END: usize = 0;

/// The commonest decisions get copies of their own, which are short and easy to predict.
#[inline(always)]
pub(super) fn choose(strategy: &Strategy<Fact>, view: &View<'_>, rng: &mut Rng) -> Option<Move> {
    let (decision, options) = (view.decision()?, view.options());
    match decision {
        Decision::Buy if view.has_usual_cards() => {
            choose_by_tables(strategy, view, Decision::Buy, options.into(), rng)
        }
        Decision::Play if view.has_usual_cards() => {
            choose_by_tables(strategy, view, Decision::Play, options.into(), rng)
        }
        _ => choose_any(strategy, &view.aside(), decision, rng),
    }
}

#[inline(never)]
fn choose_any(
    strategy: &Strategy<Fact>,
    view: &View<'_>,
    decision: Decision,
    rng: &mut Rng,
) -> Option<Move> {
    let strategy = if view.has_usual_cards() { strategy } else { strategy.late() };
    let options = match decision {
        Decision::Choose => view.options().into(),
        _ => Position::new(strategy, view, decision).options(view.options()),
    };
    choose_by_tables(strategy, view, decision, options, rng)
}

#[inline(always)]
fn choose_by_tables(
    strategy: &Strategy<Fact>,
    view: &View<'_>,
    decision: Decision,
    options: Options,
    rng: &mut Rng,
) -> Option<Move> {
    let position = Position::new(strategy, view, decision);
    let sifted = strategy.sift(decision.index(), options, &position);
    match strategy.decide_outright(decision.index(), options, sifted) {
        Some(Pick::Take(option)) => {
            let card = position.card(option);
            // Only the last card of a pile can end the game.
            if !can_end_the_game(decision) || view.supply(card) > 1 {
                return Some(decision.with(card));
            }
        }
        Some(Pick::Pass) if view.may_pass() => return Some(Move::Pass),
        _ => {}
    }
    choose_with_care(strategy, &view.aside(), decision, (options, sifted), rng)
}

#[inline(never)]
fn choose_with_care(
    strategy: &Strategy<Fact>,
    view: &View<'_>,
    decision: Decision,
    (legal, sifted): (Options, Sifted),
    rng: &mut Rng,
) -> Option<Move> {
    let position = || Position::new(strategy, view, decision);
    let is_near = can_end_the_game(decision) && view.gains_to_end() <= 1;
    let options = match is_near && strategy.is_on(AVOID_LOSING_END) {
        true => legal - position().options(view.losing_ends()),
        false => legal,
    };
    let forced_among = (!view.may_pass()).then_some(legal);
    let choice = Choice { decision: decision.index(), options, forced_among };
    match strategy.decide_sifted(choice, sifted, position, rng) {
        Pick::Take(option) => Some(decision.with(position().card(option))),
        Pick::Pass => Some(Move::Pass),
        Pick::Defer => None,
    }
}

#[inline(always)]
fn can_end_the_game(decision: Decision) -> bool {
    matches!(decision, Decision::Buy | Decision::Gain)
}
