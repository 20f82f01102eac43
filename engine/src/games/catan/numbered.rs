//! Things that go by a number, and their sets as bit masks.

/// Declares a type of `$count` numbered things, and a set of them in the integer `$bits`.
macro_rules! numbered {
    ($(#[$about:meta])* $item:ident, $(#[$about_set:meta])* $set:ident, $bits:ty, $count:expr) => {
        $(#[$about])*
        #[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
        pub struct $item(u8);

        impl $item {
            /// Its number, counted from 0.
            #[inline]
            pub const fn index(self) -> usize {
                self.0 as usize
            }

            /// The one with a number that [`index`](Self::index) gave.
            #[inline]
            pub const fn at(index: usize) -> $item {
                debug_assert!(index < $count);
                $item(index as u8)
            }
        }

        $(#[$about_set])*
        #[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
        pub struct $set($bits);

        impl $set {
            /// The empty set.
            pub const NONE: $set = $set(0);
            /// All that there are.
            pub const ALL: $set = $set((1 << $count) - 1);

            /// The set of one.
            #[inline]
            pub const fn of(item: $item) -> $set {
                $set(1 << item.0)
            }

            /// The set with `item` added.
            #[inline]
            pub const fn with(self, item: $item) -> $set {
                $set(self.0 | 1 << item.0)
            }

            /// Whether it holds `item`.
            #[inline]
            pub const fn contains(self, item: $item) -> bool {
                self.0 >> item.0 & 1 == 1
            }

            /// Whether it holds nothing.
            #[inline]
            pub const fn is_empty(self) -> bool {
                self.0 == 0
            }

            /// How many it holds.
            #[inline]
            pub const fn len(self) -> usize {
                self.0.count_ones() as usize
            }

            /// What it holds, lowest number first.
            #[inline]
            pub fn iter(mut self) -> impl Iterator<Item = $item> + Clone {
                std::iter::from_fn(move || {
                    let lowest = (self.0 != 0).then(|| $item(self.0.trailing_zeros() as u8))?;
                    self.0 &= self.0 - 1;
                    Some(lowest)
                })
            }

            /// A bit for each number.
            #[inline]
            pub const fn bits(self) -> $bits {
                self.0
            }
        }

        impl std::ops::BitOr for $set {
            type Output = $set;

            #[inline]
            fn bitor(self, other: $set) -> $set {
                $set(self.0 | other.0)
            }
        }

        impl std::ops::BitAnd for $set {
            type Output = $set;

            #[inline]
            fn bitand(self, other: $set) -> $set {
                $set(self.0 & other.0)
            }
        }

        impl std::ops::Sub for $set {
            type Output = $set;

            #[inline]
            fn sub(self, other: $set) -> $set {
                $set(self.0 & !other.0)
            }
        }

        impl std::ops::BitOrAssign for $set {
            #[inline]
            fn bitor_assign(&mut self, other: $set) {
                *self = *self | other;
            }
        }

        impl std::ops::SubAssign for $set {
            #[inline]
            fn sub_assign(&mut self, other: $set) {
                *self = *self - other;
            }
        }

        impl FromIterator<$item> for $set {
            #[inline]
            fn from_iter<I: IntoIterator<Item = $item>>(items: I) -> $set {
                items.into_iter().fold($set::NONE, $set::with)
            }
        }
    };
}

pub(crate) use numbered;

/// A `const fn` has no `for` loop.
macro_rules! for_each {
    ($name:ident in $start:expr, $end:expr => $body:block) => {
        let mut $name = $start;
        while $name < $end {
            $body
            $name += 1;
        }
    };
}

pub(crate) use for_each;
