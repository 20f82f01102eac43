//! What a game tells the rules about a position.

use std::fmt::Debug;

use super::options::Options;

/// A word whose value depends on the position, with its argument resolved.
pub trait Fact: Copy + PartialEq + Send + Sync + 'static {
    /// The counts that cost no more than a few loads. The optimiser reads all such words of a list
    /// before it looks at any rule.
    type Kept: Copy + Debug + PartialEq + Send + Sync;

    /// How many sorts of those it tells apart.
    const SORTS: usize = 1;

    /// The sort of a count. The optimiser has a loop for each, in which [`Facts::kept`] need not
    /// find that out.
    #[inline(always)]
    fn sort(_count: Self::Kept) -> usize {
        0
    }

    /// The count that it is, if it is one.
    fn as_kept(self) -> Option<Self::Kept>;

    /// Whether it is 0 in every position, as is a count of cards that the game has not.
    fn is_nothing(self) -> bool {
        false
    }
}

/// The position at hand. No fact is ever 0/0.
pub trait Facts<F: Fact> {
    /// The value of a fact for one option.
    fn value(&self, fact: F, option: usize) -> f64;

    /// The value of a kept count.
    fn kept(&self, count: F::Kept) -> u32;

    /// The value of the decision's [`Purse`], if it can have one.
    #[inline(always)]
    fn purse(&self) -> Option<u32> {
        None
    }

    /// Whether no processor could guess if an option past the first 32 is legal.
    #[inline(always)]
    fn has_scattered_options(&self) -> bool {
        false
    }

    /// The options for which a fact is 1, if it is 0 for all others and they are quick to tell.
    #[inline(always)]
    fn truths(&self, _fact: F) -> Option<Options> {
        None
    }

    /// Those of some options for which a fact is highest, or lowest, if they are quick to tell.
    #[inline(always)]
    fn leaders(&self, _fact: F, _options: Options, _wants_lowest: bool) -> Option<Options> {
        None
    }

    /// Some options, among which are all for which a fact is above 0.
    #[inline(always)]
    fn candidates(&self, _fact: F) -> Options {
        Options::ALL
    }

    /// Goes through many options with one fact. [`scan_apart`] makes that quicker.
    #[inline(always)]
    fn scan(&self, fact: F, scan: impl Scan) -> Options {
        scan.over(move |option| self.value(fact, option))
    }
}

/// A loop over some options.
pub trait Scan: Sized {
    /// Gives those that it keeps.
    fn over(self, value: impl FnMut(usize) -> f64) -> Options;
}

/// The body of [`Facts::scan`]. Each of the listed facts gets a loop of its own, into which just its
/// part of an `#[inline(always)]` method is compiled.
macro_rules! scan_apart {
    ($facts:ident . $value:ident, $fact:ident, $scan:ident, [$($kind:ident :: $own:ident $(($($word:tt)*))?),* $(,)?]) => {
        match $fact {
            $($kind::$own $(($($word)*))? => $scan.over(
                #[inline(always)]
                move |option| $facts.$value($kind::$own $(($($word)*))?, option),
            ),)*
            fact => $scan.over(move |option| $facts.value(fact, option)),
        }
    };
}
pub(crate) use scan_apart;

/// A word that limits the options of a decision, as the coins do in a purchase.
pub struct Purse<'a, F> {
    pub fact: F,
    /// The options that can be legal while it has this value or less. The last amount that the
    /// optimiser asks about stands for all above it, and leaves out none.
    pub affords: Box<dyn Fn(u32) -> Options + 'a>,
}

/// What the settings tell about one decision before any game.
pub struct Foreknowledge<'a, F> {
    /// Those that can be legal.
    pub options: Options,
    pub purse: Option<Purse<'a, F>>,
    /// A value below which a fact never falls for an option.
    pub least: Box<dyn Fn(F, usize) -> f64 + 'a>,
    /// The value of a fact for an option, where no position can change it.
    pub fixed: Box<dyn Fn(F, usize) -> Option<f64> + 'a>,
}

impl<F> Default for Foreknowledge<'_, F> {
    fn default() -> Self {
        let least = Box::new(|_, _| f64::NEG_INFINITY);
        Foreknowledge { options: Options::ALL, purse: None, least, fixed: Box::new(|_, _| None) }
    }
}
