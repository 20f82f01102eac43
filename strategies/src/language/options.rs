//! The options of a decision, as a bit mask.

use std::hint::select_unpredictable;
use std::ops::{BitAnd, BitOr, RangeInclusive, Sub};

use winrate_engine::CardSet;

/// How many options a decision can have. A game numbers them in its table order.
pub const MAX_OPTIONS: usize = 128;

/// The number of the first option to which a late strategy gives one of its own.
pub const FIRST_KEYED: usize = 64;

/// A set of options.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Options(u128);

impl Options {
    /// Every option that there could be.
    pub const ALL: Options = Options(u128::MAX);

    /// The set of one option.
    #[inline]
    pub fn of(option: usize) -> Options {
        Options(1 << option)
    }

    /// The set with a bit for each option.
    #[inline]
    pub fn from_bits(bits: impl Into<u128>) -> Options {
        Options(bits.into())
    }

    /// Whether it holds nothing.
    #[inline]
    pub fn is_empty(self) -> bool {
        self.0 == 0
    }

    /// Whether it holds `option`.
    #[inline]
    pub fn contains(self, option: usize) -> bool {
        self.0 >> option & 1 == 1
    }

    /// Its first option in table order.
    #[inline]
    pub fn first(self) -> Option<usize> {
        (self.0 != 0).then(|| self.0.trailing_zeros() as usize)
    }

    /// How many it holds.
    #[inline]
    pub fn count(self) -> usize {
        self.0.count_ones() as usize
    }

    /// Whether it holds two options or more.
    #[inline]
    pub fn has_several(self) -> bool {
        self.0 & self.0.wrapping_sub(1) != 0
    }

    /// Its options, in table order.
    #[inline]
    pub fn iter(mut self) -> impl Iterator<Item = usize> + Clone {
        std::iter::from_fn(move || {
            let option = self.first()?;
            self.0 &= self.0 - 1;
            Some(option)
        })
    }

    /// Hands over its options, in table order.
    #[inline(always)]
    pub(super) fn for_each(self, mut take: impl FnMut(usize)) {
        let mut halves = self.halves();
        loop {
            for (option, _) in halves.options() {
                take(option);
            }
            if !halves.go_on() {
                return;
            }
        }
    }

    /// Those for which `keeps` holds. It is asked in table order.
    #[inline(always)]
    pub fn retain(self, mut keeps: impl FnMut(usize) -> bool) -> Options {
        let (mut kept, mut halves) = ([0; 2], self.halves());
        loop {
            for (option, bit) in halves.options() {
                kept[1] |= bit * u64::from(keeps(option));
            }
            if !halves.go_on() {
                return halves.gathered(kept);
            }
            kept = [kept[1], 0];
        }
    }

    /// Those with the highest `value` that lies in the `range`. It is asked in table order, and must
    /// not be 0/0.
    #[inline(always)]
    pub fn best(self, range: RangeInclusive<f64>, mut value: impl FnMut(usize) -> f64) -> Options {
        let ((mut highest, most), mut halves) = (range.into_inner(), self.halves());
        let mut leaders = [0; 2];
        loop {
            for (option, bit) in halves.options() {
                // Which option is better is hard to predict, so this has no branch.
                let value = value(option);
                let value = select_unpredictable(value <= most, value, f64::NAN);
                leaders = leaders.map(|half| select_unpredictable(value > highest, 0, half));
                leaders[1] |= select_unpredictable(value >= highest, bit, 0);
                highest = if value > highest { value } else { highest };
            }
            if !halves.go_on() {
                return halves.gathered(leaders);
            }
            leaders = [leaders[1], 0];
        }
    }

    #[inline(always)]
    fn halves(self) -> Halves {
        Halves { first: 0, current: self.0 as u64, later: (self.0 >> 64) as u64 }
    }

    /// Itself, or else nothing, without a branch.
    #[inline]
    pub fn when(self, holds: bool) -> Options {
        Options(self.0 & u128::from(holds).wrapping_neg())
    }

    #[inline]
    pub(super) fn has_any_from(self, option: usize) -> bool {
        self.0 >> option != 0
    }

    /// Eight of its options.
    #[inline]
    pub(super) fn byte(self, place: usize) -> u8 {
        (self.0 >> (8 * place)) as u8
    }

    /// The set with each option's number raised by `places`.
    #[inline]
    pub fn moved_up(self, places: usize) -> Options {
        Options(self.0 << places)
    }

    /// A bit for each option's number, less 64 if it is past that.
    #[inline]
    pub fn folded(self) -> u64 {
        self.0 as u64 | (self.0 >> 64) as u64
    }

    /// The cards, where the options are cards.
    #[inline]
    pub fn cards(self) -> CardSet {
        CardSet::from_bits(self.0 as u64)
    }
}

/// Goes through a set by halves. Two loops over 64 bits beat one over 128, and most sets need one.
struct Halves {
    /// The number of the current half's first option.
    first: usize,
    current: u64,
    later: u64,
}

impl Halves {
    /// Those of the current half, each with its bit there.
    #[inline(always)]
    fn options(&self) -> impl Iterator<Item = (usize, u64)> + use<> {
        let (first, mut left) = (self.first, self.current);
        std::iter::from_fn(move || {
            let lowest = (left != 0)
                .then(|| (first | left.trailing_zeros() as usize, left & left.wrapping_neg()));
            left &= left.wrapping_sub(1);
            lowest
        })
    }

    /// Turns to the later half, if that has any options.
    #[inline(always)]
    fn go_on(&mut self) -> bool {
        let has_more = self.later != 0;
        if has_more {
            *self = Halves { first: 64, current: self.later, later: 0 };
        }
        has_more
    }

    /// The set of some bits of the half before the current one, and some of the current one.
    #[inline(always)]
    fn gathered(&self, [earlier, current]: [u64; 2]) -> Options {
        let (low, high) = if self.first == 0 { (current, 0) } else { (earlier, current) };
        Options(u128::from(low) | u128::from(high) << 64)
    }
}

impl From<CardSet> for Options {
    #[inline]
    fn from(cards: CardSet) -> Options {
        Options(cards.bits().into())
    }
}

impl FromIterator<usize> for Options {
    #[inline]
    fn from_iter<I: IntoIterator<Item = usize>>(options: I) -> Options {
        options.into_iter().fold(Options::default(), |set, option| set | Options::of(option))
    }
}

impl BitAnd for Options {
    type Output = Options;

    #[inline]
    fn bitand(self, other: Options) -> Options {
        Options(self.0 & other.0)
    }
}

impl BitOr for Options {
    type Output = Options;

    #[inline]
    fn bitor(self, other: Options) -> Options {
        Options(self.0 | other.0)
    }
}

impl Sub for Options {
    type Output = Options;

    #[inline]
    fn sub(self, other: Options) -> Options {
        Options(self.0 & !other.0)
    }
}
