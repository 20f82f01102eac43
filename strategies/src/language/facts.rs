//! What a game tells the rules about a position.

use super::options::Options;

/// A word whose value depends on the position, with its argument resolved.
pub trait Fact: Copy + PartialEq + Send + Sync + 'static {
    /// Whether it is a count that costs no more than a few loads. The optimiser reads all such
    /// words of a list before it looks at any rule.
    fn is_kept(self) -> bool;
}

/// The position at hand. No fact is ever 0/0.
pub trait Facts<F: Copy> {
    /// The value of a fact for one option.
    fn value(&self, fact: F, option: usize) -> f64;

    /// The value of a fact that [is kept](Fact::is_kept).
    #[inline(always)]
    fn kept(&self, fact: F) -> u32 {
        self.value(fact, 0) as u32
    }

    /// The value of the decision's [`Purse`], if and only if it has one.
    #[inline(always)]
    fn purse(&self) -> Option<u32> {
        None
    }

    /// Goes through many options with one fact. [`scan_apart`] makes that quicker.
    #[inline(always)]
    fn scan(&self, fact: F, scan: impl Scan) -> Options {
        scan.over(|option| self.value(fact, option))
    }
}

/// A loop over some options.
pub trait Scan: Sized {
    /// Gives those that it keeps.
    fn over(self, value: impl FnMut(usize) -> f64) -> Options;

    /// For a value that is 1 for these options, and 0 for all others.
    #[inline(always)]
    fn over_truths(self, truths: Options) -> Options {
        self.over(|option| truths.contains(option).into())
    }

    /// For a value that is above 0 for these `candidates` at most.
    #[inline(always)]
    fn over_candidates(self, _candidates: Options, value: impl FnMut(usize) -> f64) -> Options {
        self.over(value)
    }
}

/// The body of [`Facts::scan`]. Each of the listed facts gets a loop of its own, into which just its
/// part of an `#[inline(always)]` method is compiled.
macro_rules! scan_apart {
    ($facts:ident . $value:ident, $fact:ident, $scan:ident, [$($own:pat_param),* $(,)?]) => {
        match $fact {
            $(fact @ $own => $scan.over(#[inline(always)] |option| $facts.$value(fact, option)),)*
            fact => $scan.over(|option| $facts.value(fact, option)),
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
    pub purse: Option<Purse<'a, F>>,
    /// A value below which a fact never falls for an option.
    pub least: Box<dyn Fn(F, usize) -> f64 + 'a>,
}

impl<F> Default for Foreknowledge<'_, F> {
    fn default() -> Self {
        Foreknowledge { purse: None, least: Box::new(|_, _| f64::NEG_INFINITY) }
    }
}
