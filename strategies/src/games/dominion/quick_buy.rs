//! The commonest starts of a buy list, worked out without a branch.

use std::hint::select_unpredictable;

use winrate_engine::dominion::View;
use winrate_engine::{Card, CardSet};

use super::words::Fact;
use crate::language::RuleList;

/// `A if owned(X) < N, B`, with any comparison. A list that starts with a plain `A` has it twice.
#[derive(Clone, Copy)]
pub(super) struct QuickBuy {
    counted: Card,
    fewest: u16,
    most: u16,
    if_so: Card,
    otherwise: Card,
}

impl QuickBuy {
    /// What `list` buys of the `affordable` cards while their piles last, if it is that simple.
    pub(super) fn of(list: &RuleList<Fact>, affordable: CardSet) -> Option<QuickBuy> {
        let quick = if let Some(card) = list.first_choice().map(Card::at) {
            QuickBuy { counted: card, fewest: 0, most: 0, if_so: card, otherwise: card }
        } else {
            let fork = list.fork()?;
            let Fact::OwnedCard(counted) = fork.fact else { return None };
            let (fewest, most) = (fork.range.start().ceil() as u16, *fork.range.end() as u16);
            let [if_so, otherwise] = fork.options.map(Card::at);
            // The casts saturate, which would let 0 into a range below it.
            let if_so = if *fork.range.end() < 0.0 { otherwise } else { if_so };
            QuickBuy { counted, fewest, most, if_so, otherwise }
        };
        (affordable.contains(quick.if_so) && affordable.contains(quick.otherwise)).then_some(quick)
    }

    #[inline(always)]
    pub(super) fn card(self, view: &View<'_>) -> Card {
        let owned = view.owned(view.seat(), self.counted) as u16;
        let holds = (self.fewest <= owned) & (owned <= self.most);
        select_unpredictable(holds, self.if_so, self.otherwise)
    }
}
