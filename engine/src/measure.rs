//! What a report draws from the events of a game.

use crate::Seat;

/// One observation, which [`Game::measure`](crate::Game::measure) takes from an event.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub enum Measure<'a> {
    /// The seat begins a turn of its own.
    Turn(Seat),
    /// Adds to one of the seat's [`COUNTERS`](crate::Game::COUNTERS).
    Count(Seat, &'static str, i32),
    /// The value of one of the [`CURVES`](crate::Game::CURVES) in the seat's latest turn. A later
    /// value in the same turn replaces it.
    Curve(Seat, &'static str, f64),
    /// The seat bought, built or deployed the thing with this name.
    Bought(Seat, &'a str),
    /// The seat got it without paying its price: by a card's effect, or in the set-up.
    Gained(Seat, &'a str),
}
