//! A hand's worth, kept up to date.

/// The money and the Actions in a hand, in one word, so that a drawn card costs one addition and
/// no turn has to go through its hand.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct HandValue(u64);

impl HandValue {
    pub(crate) fn new(money: u32, actions: u32) -> HandValue {
        HandValue(u64::from(actions) << 32 | u64::from(money))
    }

    pub(crate) fn sum(values: impl Iterator<Item = HandValue>) -> HandValue {
        HandValue(values.map(|value| value.0).sum())
    }

    #[inline]
    pub(crate) fn add(&mut self, other: HandValue) {
        self.0 += other.0;
    }

    #[inline]
    pub(crate) fn remove(&mut self, other: HandValue) {
        self.0 -= other.0;
    }

    #[inline]
    pub(crate) fn money(self) -> u32 {
        self.0 as u32
    }

    #[inline]
    pub(crate) fn has_action(self) -> bool {
        self.0 >> 32 > 0
    }
}
