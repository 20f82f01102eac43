//! What a report draws from the events of a game.

use crate::{Game, Seat};

/// A game that tells a report why a bot won.
pub trait Measures: Game {
    /// What a report counts for each bot.
    const COUNTERS: &'static [&'static str] = &[];
    /// What a report follows from turn to turn.
    const CURVES: &'static [&'static str] = &[];

    /// Hands `record` whatever a report should learn from an event.
    fn measure(&self, event: &Self::Event, record: &mut dyn FnMut(Measure<'_>));
}

/// One observation, which [`Measures::measure`] takes from an event.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub enum Measure<'a> {
    /// The seat begins a turn of its own.
    Turn(Seat),
    /// Adds to one of the seat's [`COUNTERS`](Measures::COUNTERS).
    Count(Seat, &'static str, i32),
    /// The value of one of the [`CURVES`](Measures::CURVES) in the seat's latest turn. A later
    /// value in the same turn replaces it.
    Curve(Seat, &'static str, f64),
    /// The seat bought, built or deployed the thing with this name.
    Bought(Seat, &'a str),
    /// The seat got it without paying its price: by a card's effect, or in the set-up.
    Gained(Seat, &'a str),
}
