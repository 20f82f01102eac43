//! The words that a game offers to values and conditions.

use winrate_engine::InputError;

use super::options::Options;

/// One word of a game whose settings are `S` and whose facts are `F`.
#[derive(Clone, Copy, Debug)]
pub struct Word<S, F> {
    /// How it is written: `coins`, `owned(X)`, or with a prefix for an option's own, `card.cost`.
    pub usage: &'static str,
    /// What it means.
    pub about: &'static str,
    pub(super) meaning: Meaning<S, F>,
}

#[derive(Clone, Copy, Debug)]
pub(super) enum Meaning<S, F> {
    Live(F),
    LiveOf(fn(&S, &str) -> Result<F, InputError>),
    Constant(fn(&S) -> f64),
    Printed(fn(&S, usize) -> f64),
    Membership(fn(&S, &str) -> Result<Options, InputError>),
}

impl<S, F> Word<S, F> {
    /// A word whose value depends on the position.
    pub const fn live(usage: &'static str, about: &'static str, fact: F) -> Self {
        Word { usage, about, meaning: Meaning::Live(fact) }
    }

    /// As [`live`](Word::live), with an argument in parentheses.
    pub const fn live_of(
        usage: &'static str,
        about: &'static str,
        fact: fn(&S, &str) -> Result<F, InputError>,
    ) -> Self {
        Word { usage, about, meaning: Meaning::LiveOf(fact) }
    }

    /// A word whose value the settings fix.
    pub const fn constant(usage: &'static str, about: &'static str, value: fn(&S) -> f64) -> Self {
        Word { usage, about, meaning: Meaning::Constant(value) }
    }

    /// A word whose value the settings fix for each option. It costs nothing in a game.
    pub const fn printed(
        usage: &'static str,
        about: &'static str,
        value: fn(&S, usize) -> f64,
    ) -> Self {
        Word { usage, about, meaning: Meaning::Printed(value) }
    }

    /// A word that is 1 for the options that its argument names.
    pub const fn membership(
        usage: &'static str,
        about: &'static str,
        options: fn(&S, &str) -> Result<Options, InputError>,
    ) -> Self {
        Word { usage, about, meaning: Meaning::Membership(options) }
    }

    /// The word without its argument.
    pub fn name(&self) -> &'static str {
        self.usage.split('(').next().unwrap_or_default()
    }
}
