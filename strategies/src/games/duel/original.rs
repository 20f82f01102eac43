//! The "acquisitive" computer of the program that the duel comes from, slip included.

use winrate_engine::duel::{Decision, Duel, Move, View};
use winrate_engine::{Bot, BotFault, Entrant, Rng};

use crate::bots::RustBot;

const NAME: &str = "acquisitive-original";

/// Its choice depends on the order of the row, so no strategy file can express it.
pub(super) fn bot() -> RustBot {
    RustBot::new(NAME, "Buys the dearest card; among equals, by the original program's slip.")
}

pub(super) fn entrant() -> Entrant<Duel> {
    Entrant::new(NAME, || Original)
}

struct Original;

impl Bot<Duel> for Original {
    fn choose(&mut self, game: &Duel, view: &View<'_>, _: &mut Rng) -> Result<Move, BotFault> {
        if view.decision() == Some(Decision::Scrap) {
            return Ok(Move::Pass);
        }
        let (cards, market, affordable) = (game.cards(), view.market(), view.affordable());
        let for_sale = market.piles().iter().chain(market.row());
        let best = for_sale.filter(|&card| affordable.contains(card)).reduce(|best, card| {
            // The slip: it holds one card's attack against the other's money.
            let is_better =
                (cards.cost(card), cards.attack(card)) > (cards.cost(best), cards.money(best));
            if is_better { card } else { best }
        });
        Ok(view.routine_move().or(best.map(Move::Buy)).unwrap_or(Move::EndTurn))
    }
}
