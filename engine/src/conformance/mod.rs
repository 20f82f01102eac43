//! The tests that every game must pass, a game of one's own included. They play at random at every
//! number of players, and panic at the first fault.
//!
//! [`check`] is all that a simple game needs. A [`Suite`] sets more.
//!
//! ```
//! use winrate_engine::{conformance, duel::Duel};
//!
//! conformance::check::<Duel>();
//! ```

// Whatever is not generic here is `#[inline]`, so that only a test compiles it.
#[cfg(test)]
pub(crate) mod positions;
pub(crate) mod random_play;
#[cfg(test)]
pub(crate) mod recount;
mod rules;
mod secrecy;
#[cfg(test)]
mod soak;
mod suite;
#[cfg(test)]
mod tests;

pub use suite::Suite;

/// Checks a game's rules and its secrecy under the default settings.
///
/// # Panics
/// At the first fault.
pub fn check<G: crate::Game>() {
    let suite = Suite::<G>::new();
    suite.check_rules();
    suite.check_secrecy();
}
