//! Puts the game's questions to a strategy's lists.

use winrate_engine::Rng;
use winrate_engine::duel::{Decision, Move, View};
use winrate_engine::internal::duel::ViewExt;

use super::decisions::{BUY, SCRAP};
use super::words::Fact;
use crate::deckbuilding::{card_of, origin_of, scrap_options};
use crate::language::{Choice, Pick, Strategy};

#[inline(always)]
pub(super) fn choose(strategy: &Strategy<Fact>, view: &View<'_>, rng: &mut Rng) -> Option<Move> {
    if view.asks_only_for_buys()
        && let Some(option) = strategy.decide_outright(BUY, view.affordable().into(), view)
    {
        return Some(Move::Buy(card_of(option)));
    }
    choose_with_care(strategy, view, rng)
}

#[inline(never)]
fn choose_with_care(strategy: &Strategy<Fact>, view: &View<'_>, rng: &mut Rng) -> Option<Move> {
    if let Some(routine) = view.routine_move() {
        return Some(routine);
    }
    let is_scrap = view.decision()? == Decision::Scrap;
    let choice = match is_scrap {
        true => Choice::may(SCRAP, scrap_options(|origin| view.kinds_in(origin))),
        false => Choice::may(BUY, view.affordable().into()),
    };
    match strategy.decide(choice, || *view, rng) {
        Pick::Take(option) if is_scrap => Some(Move::Scrap(card_of(option), origin_of(option))),
        Pick::Take(option) => Some(Move::Buy(card_of(option))),
        Pick::Pass => Some(if is_scrap { Move::Pass } else { Move::EndTurn }),
        Pick::Defer => None,
    }
}
