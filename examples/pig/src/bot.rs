//! A bot for Pig.

use winrate_engine::{Bot, BotFault, Rng};

use crate::rules::{Move, Pig, View};

/// Rolls until so many points are at stake, or enough to win.
pub struct HoldAt(pub i32);

impl Bot<Pig> for HoldAt {
    fn choose(&mut self, game: &Pig, view: &View, _: &mut Rng) -> Result<Move, BotFault> {
        let needed = game.goal - view.table.banked[view.seat.index()];
        Ok(if view.table.at_stake < self.0.min(needed) { Move::Roll } else { Move::Hold })
    }
}
