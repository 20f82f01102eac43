//! The options of a decision, as a bit mask.

use std::ops::{BitAnd, BitOr, Sub};

use winrate_engine::CardSet;

/// How many options a decision can have. A game numbers them in its table order.
pub const MAX_OPTIONS: usize = 128;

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

    /// Those for which `keeps` holds. It is asked in table order.
    #[inline(always)]
    pub fn retain(self, mut keeps: impl FnMut(usize) -> bool) -> Options {
        let mut kept = [0; 2];
        for (first, half) in self.halves() {
            kept = [kept[1], 0];
            for (option, bit) in each_of(first, half) {
                kept[1] |= bit * u64::from(keeps(option));
            }
        }
        Options::of_halves(kept)
    }

    /// Those with the highest `value`, if that is at least `least`. It is asked in table order, and
    /// 0/0 counts as the lowest value of all.
    #[inline(always)]
    pub fn best(self, least: f64, mut value: impl FnMut(usize) -> f64) -> Options {
        let (mut highest, mut earlier, mut leaders) = (least, 0, 0);
        for (first, half) in self.halves() {
            earlier = std::mem::take(&mut leaders);
            for (option, bit) in each_of(first, half) {
                let value = value(option).max(f64::NEG_INFINITY);
                // Which option is better is hard to predict, so this has no branch.
                let stay = u64::from(value > highest).wrapping_sub(1);
                (earlier, leaders) =
                    (earlier & stay, leaders & stay | (bit * u64::from(value >= highest)));
                highest = if value > highest { value } else { highest };
            }
        }
        Options::of_halves([earlier, leaders])
    }

    /// Each half with the number of its first option. Two loops over 64 bits beat one over 128.
    #[inline(always)]
    fn halves(self) -> [(usize, u64); 2] {
        [(0, self.0 as u64), (64, (self.0 >> 64) as u64)]
    }

    #[inline(always)]
    fn of_halves([low, high]: [u64; 2]) -> Options {
        Options(u128::from(low) | u128::from(high) << 64)
    }

    /// Itself, or else nothing, without a branch.
    #[inline]
    pub fn when(self, holds: bool) -> Options {
        Options(self.0 & u128::from(holds).wrapping_neg())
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

    /// The cards, where the options are cards.
    #[inline]
    pub fn cards(self) -> CardSet {
        CardSet::from_bits(self.0 as u64)
    }
}

/// The options in one half of a set, each with its bit there.
#[inline(always)]
fn each_of(first: usize, mut half: u64) -> impl Iterator<Item = (usize, u64)> {
    std::iter::from_fn(move || {
        let lowest = (half != 0)
            .then(|| (first + half.trailing_zeros() as usize, half & half.wrapping_neg()));
        half &= half.wrapping_sub(1);
        lowest
    })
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
