//! The hundred physical cards of a match-up, and their two owners.

use std::hint::select_unpredictable;
use std::ops::{BitAnd, BitOr, BitOrAssign, Index, IndexMut, Not, Sub, SubAssign};

use super::Who;

/// Each deck numbers its cards within so many. The last eight are for its climaxes.
pub(crate) const PIECES_PER_PLAYER: usize = 64;
pub(crate) const FIRST_CLIMAX: usize = 56;
pub(crate) const PIECES: usize = 2 * PIECES_PER_PLAYER;

/// The owner of one of the match-up's two decks, in whichever seat.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Player(bool);

impl Player {
    pub(crate) const BOTH: [Player; 2] = [Player(false), Player(true)];

    #[inline]
    pub(crate) fn other(self) -> Player {
        Player(!self.0)
    }

    /// The player that this one calls `who`: itself, for `anyone`.
    #[inline]
    pub(crate) fn meaning(self, who: Who) -> Player {
        Player(self.0 ^ (who == Who::Opponent))
    }

    /// Whether this player's `who` includes `player`.
    #[inline]
    pub(crate) fn includes(self, who: Who, player: Player) -> bool {
        who == Who::Anyone || self.meaning(who) == player
    }

    /// Its cards, by the bits of a [`Pieces::half`].
    #[inline]
    pub(crate) fn cards(self, mut half: u64) -> impl Iterator<Item = Piece> {
        std::iter::from_fn(move || {
            let number = (half != 0).then(|| half.trailing_zeros())?;
            half &= half - 1;
            Some(Piece::of(self, number as usize))
        })
    }

    /// All that it owns.
    #[inline]
    pub(crate) fn pieces(self) -> Pieces {
        let high = u64::from(self.0).wrapping_neg();
        Pieces(!high, high)
    }
}

impl<T> Index<Player> for [T; 2] {
    type Output = T;

    #[inline]
    fn index(&self, player: Player) -> &T {
        &self[usize::from(player.0)]
    }
}

impl<T> IndexMut<Player> for [T; 2] {
    #[inline]
    fn index_mut(&mut self, player: Player) -> &mut T {
        &mut self[usize::from(player.0)]
    }
}

/// One physical card of a match-up. [`Weiss::card`](crate::games::weiss::Weiss::card) says what is printed on it.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Piece(u8);

impl Piece {
    pub(crate) const ALL: [Piece; PIECES] = {
        let (mut all, mut index) = ([Piece(0); PIECES], 0);
        while index < PIECES {
            all[index] = Piece(index as u8);
            index += 1;
        }
        all
    };

    /// The one with a number that [`index`](Piece::index) gave.
    #[inline]
    pub fn at(index: usize) -> Piece {
        Piece(index as u8)
    }

    #[inline]
    pub(crate) fn of(player: Player, number: usize) -> Piece {
        Piece::at(usize::from(player.0) * PIECES_PER_PLAYER + number)
    }

    /// Its number in the match-up, below 128.
    #[inline]
    pub fn index(self) -> usize {
        usize::from(self.0) % PIECES
    }

    /// Its number within its deck.
    #[inline]
    pub(crate) fn number(self) -> usize {
        usize::from(self.0) % PIECES_PER_PLAYER
    }

    #[inline]
    pub(crate) fn owner(self) -> Player {
        Player(self.index() >= PIECES_PER_PLAYER)
    }

    /// Whether it is a climax.
    #[inline]
    pub fn is_climax(self) -> bool {
        self.number() >= FIRST_CLIMAX
    }
}

impl<T> Index<Piece> for [T; PIECES] {
    type Output = T;

    #[inline]
    fn index(&self, piece: Piece) -> &T {
        &self[piece.index()]
    }
}

impl<T> IndexMut<Piece> for [T; PIECES] {
    #[inline]
    fn index_mut(&mut self, piece: Piece) -> &mut T {
        &mut self[piece.index()]
    }
}

/// A set of physical cards.
// A word for each player. One of 128 bits is written by halves and read back as a vector, which stalls.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Pieces(u64, u64);

/// A load is cheaper than a shift of 128 bits.
const SINGLES: &[Pieces; PIECES] = &{
    let mut singles = [Pieces::NONE; PIECES];
    let mut index = 0;
    while index < PIECES {
        singles[index] = Pieces::from_bits(1 << index);
        index += 1;
    }
    singles
};

impl Pieces {
    pub(crate) const NONE: Pieces = Pieces(0, 0);
    pub(crate) const ALL: Pieces = Pieces(u64::MAX, u64::MAX);
    pub(crate) const CLIMAXES: Pieces = Pieces(0xff << FIRST_CLIMAX, 0xff << FIRST_CLIMAX);

    #[inline]
    const fn from_bits(bits: u128) -> Pieces {
        Pieces(bits as u64, (bits >> PIECES_PER_PLAYER) as u64)
    }

    /// A bit for each [`Piece::index`].
    #[inline]
    pub fn bits(self) -> u128 {
        u128::from(self.1) << PIECES_PER_PLAYER | u128::from(self.0)
    }

    /// Whether it holds nothing.
    #[inline]
    pub fn is_empty(self) -> bool {
        self.0 | self.1 == 0
    }

    /// Whether it holds `piece`.
    #[inline]
    pub fn contains(self, piece: Piece) -> bool {
        self.half(piece.owner()) >> piece.number() & 1 == 1
    }

    /// A bit for each [`Piece::number`] of one player's. Half the bits take half the instructions.
    #[inline]
    pub(crate) fn half(self, player: Player) -> u64 {
        select_unpredictable(player.0, self.1, self.0)
    }

    /// The set with just this [`half`](Pieces::half).
    #[inline]
    pub(crate) fn from_half(player: Player, half: u64) -> Pieces {
        Pieces(half, half) & player.pieces()
    }

    #[inline]
    pub(crate) fn meets(self, other: Pieces) -> bool {
        !(self & other).is_empty()
    }

    /// How many it holds.
    #[inline]
    pub fn len(self) -> usize {
        // Nearly every set is of one player, and a portable build counts bits slowly.
        let Pieces(low, high) = self;
        let shared = if low & high == 0 { 0 } else { (low & high).count_ones() };
        ((low | high).count_ones() + shared) as usize
    }

    #[inline]
    pub(crate) fn has_several(self) -> bool {
        self.bits() & self.bits().wrapping_sub(1) != 0
    }

    /// The one with the lowest number.
    #[inline]
    pub fn first(self) -> Option<Piece> {
        (!self.is_empty()).then(|| Piece(self.bits().trailing_zeros() as u8))
    }

    /// Its cards, by number.
    #[inline]
    pub fn iter(mut self) -> impl Iterator<Item = Piece> + Clone {
        std::iter::from_fn(move || {
            let piece = self.first()?;
            self = Pieces::from_bits(self.bits() & (self.bits() - 1));
            Some(piece)
        })
    }

    #[inline]
    pub(crate) fn filter(self, mut keeps: impl FnMut(Piece) -> bool) -> Pieces {
        self.iter().filter(|&piece| keeps(piece)).collect()
    }

    /// The lowest of its cards in each run of numbers, given each run's first and last.
    #[inline]
    pub(crate) fn lowest_in_runs(self, firsts: Pieces, lasts: Pieces) -> Pieces {
        // With its last bit set, no run borrows from the next.
        let guarded = self | lasts;
        self - Pieces(guarded.0.wrapping_sub(firsts.0), guarded.1.wrapping_sub(firsts.1))
    }

    /// One player's cards, by number.
    #[inline]
    pub(crate) fn of(self, player: Player) -> impl Iterator<Item = Piece> {
        player.cards(self.half(player))
    }

    /// The set itself, or else nothing.
    #[inline]
    pub(crate) fn when(self, holds: bool) -> Pieces {
        if holds { self } else { Pieces::NONE }
    }
}

impl From<Piece> for Pieces {
    #[inline]
    fn from(piece: Piece) -> Pieces {
        SINGLES[piece]
    }
}

impl From<Option<Piece>> for Pieces {
    #[inline]
    fn from(piece: Option<Piece>) -> Pieces {
        piece.map_or(Pieces::NONE, Pieces::from)
    }
}

impl FromIterator<Piece> for Pieces {
    #[inline]
    fn from_iter<I: IntoIterator<Item = Piece>>(pieces: I) -> Pieces {
        pieces.into_iter().fold(Pieces::NONE, |set, piece| set | piece)
    }
}

impl<T: Into<Pieces>> BitOr<T> for Pieces {
    type Output = Pieces;

    #[inline]
    fn bitor(self, other: T) -> Pieces {
        let other = other.into();
        Pieces(self.0 | other.0, self.1 | other.1)
    }
}

impl<T: Into<Pieces>> BitAnd<T> for Pieces {
    type Output = Pieces;

    #[inline]
    fn bitand(self, other: T) -> Pieces {
        let other = other.into();
        Pieces(self.0 & other.0, self.1 & other.1)
    }
}

impl<T: Into<Pieces>> Sub<T> for Pieces {
    type Output = Pieces;

    #[inline]
    fn sub(self, other: T) -> Pieces {
        self & !other.into()
    }
}

impl Not for Pieces {
    type Output = Pieces;

    #[inline]
    fn not(self) -> Pieces {
        Pieces(!self.0, !self.1)
    }
}

impl<T: Into<Pieces>> BitOrAssign<T> for Pieces {
    #[inline]
    fn bitor_assign(&mut self, other: T) {
        *self = *self | other;
    }
}

impl<T: Into<Pieces>> SubAssign<T> for Pieces {
    #[inline]
    fn sub_assign(&mut self, other: T) {
        *self = *self - other;
    }
}
