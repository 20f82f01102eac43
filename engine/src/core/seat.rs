//! Places at the table.

use std::fmt;
use std::ops::{Index, IndexMut};

/// No game seats more.
pub const MAX_PLAYERS: usize = 4;

/// A place at the table. Shown from 1; the first seat moves first.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Seat(u8);

impl Seat {
    /// The seat that moves first.
    pub const FIRST: Seat = Seat(0);

    /// The seats of a table of `players`, in turn order.
    #[inline]
    pub fn all(players: usize) -> impl DoubleEndedIterator<Item = Seat> + Clone {
        (0..players.min(MAX_PLAYERS) as u8).map(Seat)
    }

    /// The seat's position, counted from 0.
    #[inline]
    pub const fn index(self) -> usize {
        // The remainder spares every `BySeat` its bounds check.
        self.0 as usize % MAX_PLAYERS
    }

    /// The seat that follows at a table of `players`.
    #[inline]
    pub const fn next(self, players: usize) -> Seat {
        let next = self.index() + 1;
        Seat(if next < players { next as u8 } else { 0 })
    }

    /// The other seats, in turn order from this one.
    #[inline]
    pub fn others(self, players: usize) -> impl Iterator<Item = Seat> + Clone {
        (1..players).scan(self, move |seat, _| {
            *seat = seat.next(players);
            Some(*seat)
        })
    }
}

impl fmt::Display for Seat {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        (self.0 + 1).fmt(f)
    }
}

impl serde::Serialize for Seat {
    fn serialize<S: serde::Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.serialize_u8(self.0 + 1)
    }
}

/// A set of seats.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Seats(u8);

impl Seats {
    /// Whether `seat` is in the set.
    #[inline]
    pub fn contains(self, seat: Seat) -> bool {
        self.0 >> seat.index() & 1 == 1
    }

    /// The set with `seat` added.
    #[inline]
    pub fn with(self, seat: Seat) -> Seats {
        Seats(self.0 | 1 << seat.index())
    }

    /// The set with `seat` taken out.
    #[inline]
    pub fn without(self, seat: Seat) -> Seats {
        Seats(self.0 & !(1 << seat.index()))
    }

    /// How many seats the set holds.
    #[inline]
    pub fn count(self) -> usize {
        self.0.count_ones() as usize
    }

    /// Its seat, if it has exactly one.
    #[inline]
    pub(crate) fn single(self) -> Option<Seat> {
        self.0.is_power_of_two().then(|| Seat(self.0.trailing_zeros() as u8))
    }

    /// The first of its seats to follow `seat` in turn order. It must hold one.
    #[inline]
    pub(crate) fn next_after(self, seat: Seat) -> Seat {
        let two_rounds = self.0 | self.0 << MAX_PLAYERS;
        let later = (two_rounds >> (seat.index() + 1)).trailing_zeros() as usize;
        Seat(((seat.index() + 1 + later) % MAX_PLAYERS) as u8)
    }

    /// The seats, in turn order.
    #[inline]
    pub fn iter(self) -> impl Iterator<Item = Seat> {
        Seat::all(MAX_PLAYERS).filter(move |&seat| self.contains(seat))
    }
}

impl FromIterator<Seat> for Seats {
    #[inline]
    fn from_iter<I: IntoIterator<Item = Seat>>(seats: I) -> Seats {
        seats.into_iter().fold(Seats::default(), Seats::with)
    }
}

/// One value for each seat. The places beyond a game's players are there, but unused.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct BySeat<T>([T; MAX_PLAYERS]);

impl<T> BySeat<T> {
    /// Asks `value` for each seat.
    #[inline]
    pub fn from_fn(mut value: impl FnMut(Seat) -> T) -> BySeat<T> {
        BySeat(std::array::from_fn(|index| value(Seat(index as u8))))
    }
}

impl<T> Index<Seat> for BySeat<T> {
    type Output = T;

    #[inline]
    fn index(&self, seat: Seat) -> &T {
        &self.0[seat.index()]
    }
}

impl<T> IndexMut<Seat> for BySeat<T> {
    #[inline]
    fn index_mut(&mut self, seat: Seat) -> &mut T {
        &mut self.0[seat.index()]
    }
}

/// Who sits where in one game. By default, the entries sit in the order given to
/// [`Game::new`](crate::Game::new).
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Seating(BySeat<u8>);

const ORDERS_OF_THREE: [[u8; MAX_PLAYERS]; 2] = [[0, 1, 2, 3], [0, 2, 1, 3]];
const ORDERS_OF_FOUR: [[u8; MAX_PLAYERS]; 6] =
    [[0, 1, 2, 3], [0, 3, 2, 1], [0, 1, 3, 2], [0, 2, 3, 1], [0, 2, 1, 3], [0, 3, 1, 2]];

impl Seating {
    /// One rotation of the block's circular order. Successive blocks go through all the orders,
    /// so that nobody always sits after the same opponent.
    #[inline]
    pub(crate) fn in_block(players: usize, block: u64, rotation: usize) -> Seating {
        let order = match players {
            4 => ORDERS_OF_FOUR[(block % 6) as usize],
            3 => ORDERS_OF_THREE[(block % 2) as usize],
            _ => [0, 1, 2, 3],
        };
        Seating(BySeat::from_fn(|seat| {
            let place = seat.index() + rotation;
            order[if place < players { place } else { place - players } % MAX_PLAYERS]
        }))
    }

    /// Which of the match-up's entries sits in `seat`.
    #[inline]
    pub fn entry(self, seat: Seat) -> usize {
        usize::from(self.0[seat])
    }
}

impl Default for Seating {
    fn default() -> Seating {
        Seating(BySeat([0, 1, 2, 3]))
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use std::collections::BTreeSet;

    #[test]
    fn successive_blocks_play_every_order_of_the_bots_once() {
        for (players, blocks, orders) in [(2, 1, 2), (3, 2, 6), (4, 6, 24)] {
            let seen: BTreeSet<Vec<usize>> = (0..blocks)
                .flat_map(|block| (0..players).map(move |r| Seating::in_block(players, block, r)))
                .map(|seating| Seat::all(players).map(|seat| seating.entry(seat)).collect())
                .collect();
            assert_eq!(seen.len(), orders);
            assert!(seen.iter().all(|order| (0..players).all(|entry| order.contains(&entry))));
        }
    }

    #[test]
    fn the_others_follow_in_turn_order() {
        let others: Vec<String> = Seat(2).others(4).map(|seat| seat.to_string()).collect();
        assert_eq!(others, ["4", "1", "2"]);
    }
}
