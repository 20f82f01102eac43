//! Costs, which have three parts and so are only partly in order.

use std::fmt;

/// What a card costs.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Cost {
    /// Below 0 only in a limit, such as `$1 less than a Copper`.
    pub(crate) coins: i32,
    pub(crate) potions: u8,
    pub(crate) debt: u8,
}

impl Cost {
    #[inline]
    pub(crate) fn is_up_to(self, most: Cost) -> bool {
        self.coins <= most.coins && self.potions <= most.potions && self.debt <= most.debt
    }

    #[inline]
    pub(crate) fn is_in_coins(self) -> bool {
        (self.potions, self.debt) == (0, 0)
    }
}

impl fmt::Display for Cost {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if self.coins > 0 || self.is_in_coins() {
            write!(f, "{}", self.coins)?;
        }
        f.write_str(&"P".repeat(self.potions.into()))?;
        match self.debt {
            0 => Ok(()),
            debt if self.coins > 0 || self.potions > 0 => write!(f, "+{debt}D"),
            debt => write!(f, "{debt}D"),
        }
    }
}
