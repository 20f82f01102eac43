//! Which cards an effect means.

use super::{Amount, Label};
use crate::games::dominion::cards::kinds::Kind;

/// Which cards qualify. With no `among`, all do.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Filter {
    pub among: Vec<Term>,
    pub except: Vec<Term>,
    pub price: Option<Box<Price>>,
}

impl Filter {
    pub(crate) fn of(kind: Kind) -> Filter {
        Filter { among: vec![Term::Kind(kind)], ..Filter::default() }
    }

    pub(crate) fn costing(self, price: Price) -> Filter {
        Filter { price: Some(Box::new(price)), ..self }
    }

    pub(crate) fn terms(&self) -> impl Iterator<Item = Term> {
        self.among.iter().chain(&self.except).copied()
    }

    #[inline]
    pub(crate) fn is_any(&self) -> bool {
        self.among.is_empty() && self.except.is_empty() && self.price.is_none()
    }

    #[inline]
    pub(crate) fn is_one_name(&self) -> bool {
        let is_name = matches!(
            self.among[..],
            [Term::Kind(Kind::Card(_) | Kind::Pile(_)) | Term::Same | Term::This]
        );
        is_name && self.price.is_none()
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Term {
    Kind(Kind),
    Same,
    This,
    Named,
    InPlay,
    RightGained,
    /// Of a pile with such a token.
    Marked(Label),
    /// Of a pile with a token of the player's own.
    Placed,
    /// Of an empty supply pile.
    Emptied,
    /// Only for a hand that has been shown.
    InHand,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Price {
    UpTo(Amount),
    Below(Amount),
    Exactly(Amount),
    AtLeast(Amount),
    Between(Amount, Amount),
}

impl Price {
    /// The amount that it goes by, or the upper one.
    pub fn limit(&self) -> &Amount {
        let (Price::UpTo(it)
        | Price::Below(it)
        | Price::Exactly(it)
        | Price::AtLeast(it)
        | Price::Between(_, it)) = self;
        it
    }
}
