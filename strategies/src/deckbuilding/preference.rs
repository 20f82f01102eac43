//! The choices of a strategy that no position can change, as a table.

use winrate_engine::internal::MAX_CARDS;
use winrate_engine::{Card, CardSet, Rng};

use crate::language::{Pick, Strategy};

const BYTES: usize = MAX_CARDS / 8;
const UNRANKED: u8 = u8::MAX;

/// What the first rules of a decision take, as far as they go by the cards alone. Its work is the
/// same for any cards, so it takes no branch that is hard to predict.
pub struct Preference {
    /// For each byte of a set of cards, the best rank among the cards of each value of that byte.
    best_ranks: [[u8; 256]; BYTES],
    by_rank: [Card; MAX_CARDS],
    /// The cards that those rules take.
    ranked: CardSet,
    /// The cards about which any rule must be asked: with no later rule, just those.
    relevant: CardSet,
}

impl Preference {
    pub fn new<F: Copy>(strategy: &Strategy<F>, decision: usize) -> Preference {
        let every_card = CardSet::from_bits(u64::MAX);
        let (head, is_all) = strategy.list(decision).fixed_head();
        let (mut order, mut left) = (Vec::new(), every_card);
        while !strategy.is_counted()
            && let Some((Pick::Take(best), _)) =
                head.pick(left.into(), true, &|_, _| 0.0, &mut Rng::new(0))
        {
            order.push(Card::at(best));
            left = left - CardSet::of(Card::at(best));
        }
        let mut best_ranks = [[UNRANKED; 256]; BYTES];
        for (rank, card) in order.iter().enumerate().rev() {
            let holding = best_ranks[card.index() / 8].iter_mut().enumerate();
            let holding = holding.filter(|(byte, _)| byte >> (card.index() % 8) & 1 == 1);
            holding.for_each(|(_, best)| *best = rank as u8);
        }
        let ranked = every_card - left;
        Preference {
            best_ranks,
            by_rank: std::array::from_fn(|rank| order.get(rank).copied().unwrap_or_default()),
            ranked,
            relevant: if is_all && !strategy.is_counted() { ranked } else { every_card },
        }
    }

    /// Whether the strategy surely takes none of these cards.
    #[inline(always)]
    pub fn declines(&self, cards: CardSet) -> bool {
        (cards & self.relevant).is_empty()
    }

    /// The card that the strategy surely takes.
    #[inline(always)]
    pub fn takes(&self, cards: CardSet) -> Option<Card> {
        if (cards & self.ranked).is_empty() {
            return None;
        }
        let rank = |at: usize| {
            usize::from(self.best_ranks[at][usize::from((cards.bits() >> (8 * at)) as u8)])
        };
        let of_two = |at| rank(at).min(rank(at + 1));
        let best = of_two(0).min(of_two(2)).min(of_two(4).min(of_two(6)));
        Some(self.by_rank[best % MAX_CARDS])
    }
}
