//! Positions as files: read and checked, laid out for a game, and written down.

mod laying;
mod side;
mod writing;

use super::cards::Phase;
use super::cards::piece::Player;
use super::compile::table::CardTable;
use super::state::{MAX_SWAPS, Moment, Turn};
use crate::{Description, InputError, Seat, Seats, Value};
use side::Side;

const KEYS: [&str; 4] = ["phase", "under_way", "attacks", "swaps"];
const MULLIGAN: &str = "mulligan";

/// A checked position. The first of the match-up's decks is that of seat 1.
#[derive(Clone, Debug)]
pub(crate) struct Layout {
    turn: Turn,
    sides: [Side; 2],
}

/// Refuses the keys that no position has. The rest waits for the decks.
pub(crate) fn check_keys(described: &Description) -> Result<(), InputError> {
    described.allow_only(&KEYS, &side::keys())
}

impl Layout {
    pub(crate) fn read(described: &Description, table: &CardTable) -> Result<Layout, InputError> {
        use Phase::*;
        let (keys, player) = (described.keys(), Player::BOTH[described.to_move().index()]);
        let phases = [Stand, Draw, Clock, Main, Climax, Attack, Encore, End]
            .map(|it| (it.to_string(), Some(it)));
        let phases = Vec::from_iter(
            phases.iter().map(|(name, phase)| (&**name, *phase)).chain([(MULLIGAN, None)]),
        );
        let phase = keys.read("phase", |it| it.choice("phase", &phases))?.unwrap_or(Some(Stand));
        let side = |seat: Seat| Side::read(described, seat, table);
        let sides = [side(Seat::FIRST)?, side(Seat::FIRST.next(2))?];
        let Some(phase) = phase else {
            sides
                .iter()
                .zip(described.all_seats())
                .try_for_each(|(it, seat)| it.check_unbegun(described, seat))?;
            return Ok(Layout { turn: Turn::new(0, player, Moment::Mulligan), sides });
        };

        // The first turn has only one attack, which no position in mid-game should get unasked.
        let usual = if sides.iter().any(Side::is_under_way) { 2 } else { 1 };
        let turns = described.turns_or(usual, Seats::default())?;
        let attacks = keys.read("attacks", |it| it.integer(0..=100))?.unwrap_or(0);
        let is_under_way = keys.read("under_way", Value::flag)?.unwrap_or(attacks > 0);
        let next = if is_under_way { Moment::within(phase) } else { Moment::Opening(phase) };
        let number = described.all_seats().map(|seat| turns[seat]).sum();
        let swaps = keys.read("swaps", |it| it.integer(0..=MAX_SWAPS))?.unwrap_or(0);
        let phase = if is_under_way { phase } else { Stand };
        Ok(Layout {
            turn: Turn { phase, attacks, swaps, ..Turn::new(number, player, next) },
            sides,
        })
    }
}
