//! Puts the game's questions to a strategy's lists.

use winrate_engine::dominion::{Decision, Move, Settings, View};
use winrate_engine::internal::PriceList;
use winrate_engine::{Card, CardSet, Rng};

use super::decisions::{BUY, PLAY};
use super::quick_buy::QuickBuy;
use super::words::{Fact, Position};
use crate::language::{Choice, Pick, RuleList, Strategy};

/// The place of this switch among the game's.
const AVOID_LOSING_END: usize = 0;
/// The amounts of coins that a plan tells apart. More buys what the highest does.
const PURSES: usize = PriceList::MAX_COST as usize + 1;

pub struct Plan {
    /// The buy list for each number of coins.
    buy_lists: Box<[RuleList<Fact>; PURSES]>,
    /// What that list comes to, where its start is simple.
    quick_buys: [Option<QuickBuy>; PURSES],
    /// Where the play list starts with a card and no condition, the card.
    sure_play: Option<Card>,
    avoids_losing_end: bool,
}

#[inline(always)]
pub(super) fn choose(
    strategy: &Strategy<Fact>,
    plan: &Plan,
    view: &View<'_>,
    rng: &mut Rng,
) -> Option<Move> {
    // Where a list leaves no doubt, a move takes 30 instructions instead of 140.
    match view.decision()? {
        Decision::Buy => match plan.quick_buys[purse(view)].map(|quick| quick.card(view)) {
            // The last card of a pile may end the game.
            Some(card) if view.supply(card) > 1 => Some(Move::Buy(card)),
            _ => choose_a_buy(strategy, plan, view, rng),
        },
        decision => match plan.sure_play {
            Some(card) if decision == Decision::Play && view.options().contains(card) => {
                Some(Move::Play(card))
            }
            _ => choose_for_a_card(strategy, plan, view, decision, rng),
        },
    }
}

impl Plan {
    pub(super) fn new(settings: &Settings, strategy: &Strategy<Fact>) -> Plan {
        let cards = settings.cards();
        let buy_lists: Box<[_; PURSES]> = Box::new(std::array::from_fn(|coins| {
            strategy.list(BUY).shortlist(cards.costing_up_to(coins as u32).into())
        }));
        let may_cut_short = !strategy.is_counted();
        Plan {
            quick_buys: std::array::from_fn(|coins| {
                QuickBuy::of(&buy_lists[coins], cards.costing_up_to(coins as u32))
                    .filter(|_| may_cut_short)
            }),
            sure_play: strategy.list(PLAY).first_choice().filter(|_| may_cut_short).map(Card::at),
            buy_lists,
            avoids_losing_end: strategy.is_on(AVOID_LOSING_END),
        }
    }

    /// The piles on offer that the strategy is willing to take from.
    #[inline(always)]
    fn acceptable(&self, view: &View<'_>) -> CardSet {
        if self.avoids_losing_end { view.options() - view.losing_ends() } else { view.options() }
    }
}

#[inline]
fn purse(view: &View<'_>) -> usize {
    (view.coins() as usize).min(PURSES - 1)
}

#[inline(never)]
fn choose_a_buy(
    strategy: &Strategy<Fact>,
    plan: &Plan,
    view: &View<'_>,
    rng: &mut Rng,
) -> Option<Move> {
    let (list, position) = (&plan.buy_lists[purse(view)], Position::new(strategy, view));
    let choice = Choice::may(BUY, plan.acceptable(view).into());
    let pick = strategy.decide_by(list, choice, &|fact, option| position.value(fact, option), rng);
    as_move(pick, Decision::Buy)
}

#[inline(never)]
fn choose_for_a_card(
    strategy: &Strategy<Fact>,
    plan: &Plan,
    view: &View<'_>,
    decision: Decision,
    rng: &mut Rng,
) -> Option<Move> {
    let options = if decision == Decision::Gain { plan.acceptable(view) } else { view.options() };
    let forced_among = (!view.may_pass()).then(|| view.options().into());
    let choice = Choice { decision: decision as usize, options: options.into(), forced_among };
    let position = Position::new(strategy, view);
    as_move(strategy.decide(choice, &|fact, option| position.value(fact, option), rng), decision)
}

#[inline]
fn as_move(pick: Pick, decision: Decision) -> Option<Move> {
    match pick {
        Pick::Take(option) => Some(decision.with(Card::at(option))),
        Pick::Pass => Some(Move::Pass),
        Pick::Defer => None,
    }
}
