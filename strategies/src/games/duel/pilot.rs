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
    if view.asks_only_for_buys() {
        buy(strategy, view, rng)
    } else {
        choose_any(strategy, &{ *view }, rng)
    }
}

#[inline(always)]
fn buy(strategy: &Strategy<Fact>, view: &View<'_>, rng: &mut Rng) -> Option<Move> {
    match strategy.decide(Choice::may(BUY, view.affordable().into()), || *view, rng) {
        Pick::Take(option) => Some(Move::Buy(card_of(option))),
        Pick::Pass => Some(Move::EndTurn),
        Pick::Defer => None,
    }
}

#[inline(never)]
fn choose_any(strategy: &Strategy<Fact>, view: &View<'_>, rng: &mut Rng) -> Option<Move> {
    if let Some(routine) = view.routine_move() {
        return Some(routine);
    }
    if view.decision()? == Decision::Buy {
        return buy(strategy, view, rng);
    }
    let choice = Choice::may(SCRAP, scrap_options(|origin| view.kinds_in(origin)));
    match strategy.decide(choice, || *view, rng) {
        Pick::Take(option) => Some(Move::Scrap(card_of(option), origin_of(option))),
        Pick::Pass => Some(Move::Pass),
        Pick::Defer => None,
    }
}
