//! What one deck's cards need in order to be played, by what is printed on them.

use std::hint::select_unpredictable;

use super::table::Prints;
use crate::games::weiss::cards::piece::{Pieces, Player};
use crate::games::weiss::cards::{Card, Color};

const COLORS: [Color; 4] = [Color::Yellow, Color::Green, Color::Red, Color::Blue];
/// No card's level or cost is higher, and no pile is.
const HIGHEST: usize = 63;

/// Each set is a [half](Pieces::half).
#[derive(Debug)]
pub(crate) struct Demands {
    of_color: [u64; COLORS.len()],
    needing_no_color: u64,
    up_to_level: [u64; HIGHEST + 1],
    up_to_cost: [u64; HIGHEST + 1],
}

impl Demands {
    pub(super) fn new(prints: &Prints, player: Player) -> Demands {
        let those = |fits: &dyn Fn(&Card) -> bool| prints.mask(fits).half(player);
        Demands {
            of_color: COLORS.map(|color| those(&|card| card.color == color)),
            needing_no_color: those(&|card| card.level <= 0) & !Pieces::CLIMAXES.half(player),
            up_to_level: std::array::from_fn(|most| those(&|card| card.level <= most as i32)),
            up_to_cost: std::array::from_fn(|most| those(&|card| card.cost <= most as i32)),
        }
    }

    /// Whether some cards have each colour.
    #[inline]
    pub(crate) fn colors_of(&self, cards: u64) -> [bool; COLORS.len()] {
        self.of_color.map(|of| of & cards != 0)
    }

    /// The cards of some colours.
    #[inline]
    pub(crate) fn of_colors(&self, colors: [bool; COLORS.len()]) -> u64 {
        let each = self.of_color.iter().zip(colors);
        each.fold(0, |all, (&of, is_wanted)| select_unpredictable(is_wanted, all | of, all))
    }

    #[inline]
    pub(crate) fn up_to_level(&self, level: usize) -> u64 {
        self.up_to_level[level & HIGHEST]
    }

    /// The cards that a level and so much stock allow, given those whose colour is at hand.
    #[inline]
    pub(crate) fn met_by(&self, level: usize, stock: usize, colored: u64) -> u64 {
        self.up_to_level(level)
            & self.up_to_cost[stock & HIGHEST]
            & (colored | self.needing_no_color)
    }
}
