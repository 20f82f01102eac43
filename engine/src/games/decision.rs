//! The shape that every game's `Decision` has.

/// Declares a game's `Decision` from its variants and their names. Their order gives their
/// numbers, so a new one goes last.
macro_rules! decisions {
    (
        $(#[$about:meta])*
        pub enum Decision {
            $($(#[$about_one:meta])* $variant:ident = $name:literal,)+
        }
    ) => {
        $(#[$about])*
        #[derive(Clone, Copy, Debug, PartialEq, Eq)]
        #[non_exhaustive]
        pub enum Decision {
            $($(#[$about_one])* $variant,)+
        }

        impl Decision {
            /// Every decision, in the order of their numbers.
            pub const ALL: &'static [Decision] = &[$(Decision::$variant),+];

            /// Its number, counted from 0.
            #[inline]
            pub const fn index(self) -> usize {
                self as usize
            }

            /// Its name in a view's data, and in a strategy file that has a list for it.
            pub const fn name(self) -> &'static str {
                match self {
                    $(Decision::$variant => $name,)+
                }
            }
        }

        impl serde::Serialize for Decision {
            fn serialize<S: serde::Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
                serializer.serialize_unit_variant("Decision", *self as u32, self.name())
            }
        }
    };
}

pub(super) use decisions;
