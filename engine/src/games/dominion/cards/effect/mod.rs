//! What cards do, as a tree. The tables in `grammar/` say what each part means.

#![allow(missing_docs)]

mod act;
mod amount;
mod filter;
mod label;
mod selection;
mod trigger;

pub use act::{Act, Naming};
pub(crate) use amount::LARGEST;
pub use amount::{Amount, Counter, Heap, Operator, Pile, Tally};
pub use filter::{Filter, Price, Term};
pub use label::Label;
pub use selection::{Chooser, Destination, Quantity, Selection, Source, Verb};
pub(crate) use trigger::{HOMES, OCCASIONS};
pub use trigger::{Home, Occasion, Trigger, Until, Whose};

#[derive(Clone, Debug, PartialEq)]
pub enum Effect {
    Act(Act),
    Select(Selection),
    /// One after another.
    All(Vec<Effect>),
    /// The first if the condition holds, and else the second.
    If(Amount, Box<[Effect; 2]>),
    /// The first, and then the second if that was done in full, or else the third.
    Then(Box<[Effect; 3]>),
    Choose(Menu),
    For(Whom, Box<Effect>),
    Repeat(Amount, Box<Effect>),
    Later(Until, Trigger, Box<Effect>),
    /// With a number that the player picks, from 0 to this.
    WithNumber(Amount, Box<Effect>),
    /// What the card that is about to act does in place of its own effects.
    Instead(Box<Effect>),
}

impl Effect {
    pub(crate) const NOTHING: Effect = Effect::All(Vec::new());

    pub(crate) fn then(self, reward: Effect) -> Effect {
        Effect::Then(Box::new([self, reward, Effect::NOTHING]))
    }

    /// The effects that it is made of.
    #[inline]
    pub fn parts(&self) -> &[Effect] {
        match self {
            Effect::Act(_) | Effect::Select(_) => &[],
            Effect::All(parts) | Effect::Choose(Menu { branches: parts, .. }) => parts,
            Effect::If(_, parts) => &parts[..],
            Effect::Then(parts) => &parts[..],
            Effect::For(_, part)
            | Effect::Repeat(_, part)
            | Effect::Later(_, _, part)
            | Effect::WithNumber(_, part)
            | Effect::Instead(part) => std::slice::from_ref(part),
        }
    }

    /// Whether it or any part of it, however deep, `is_meant`.
    pub fn has(&self, is_meant: &dyn Fn(&Effect) -> bool) -> bool {
        is_meant(self) || self.parts().iter().any(|part| part.has(is_meant))
    }

    /// Whether an amount of its own, and not of its parts, `is_meant` or has a part that is.
    pub(crate) fn reads(&self, is_meant: &dyn Fn(&Amount) -> bool) -> bool {
        use Act::*;
        let (amount, filter) = match self {
            Effect::Act(
                Cards(it) | Actions(it) | Buys(it) | Coins(it) | Potions(it) | Points(it),
            )
            | Effect::Act(Tokens(it, _) | RevealTop(it) | LookAtTop(it) | ExtraCards(it))
            | Effect::Act(Remember(it) | PileTokens(it, ..) | Collect(Some(it), ..))
            | Effect::WithNumber(it, _)
            | Effect::If(it, _)
            | Effect::Repeat(it, _)
            | Effect::Choose(Menu { picks: it, .. }) => (Some(it), None),
            Effect::Act(Cheaper(it, filter) | RevealUntil(it, filter)) => (Some(it), Some(filter)),
            Effect::Select(Selection { quantity, filter, .. }) => (quantity.amount(), Some(filter)),
            Effect::Later(_, trigger, _) => (trigger.condition.as_ref(), Some(&trigger.filter)),
            _ => (None, None),
        };
        let price = filter.and_then(|filter| filter.price.as_deref());
        amount.into_iter().chain(price.map(Price::limit)).any(|amount| amount.has(is_meant))
    }

    /// Whether any of its selections `is_meant`.
    pub fn selects(&self, is_meant: impl Fn(&Selection) -> bool) -> bool {
        self.has(&|part| matches!(part, Effect::Select(selection) if is_meant(selection)))
    }
}

/// A choice between effects.
#[derive(Clone, Debug, PartialEq)]
pub struct Menu {
    pub picks: Amount,
    pub is_optional: bool,
    /// Whether the card's owner chooses, whoever it is done to.
    pub is_by_owner: bool,
    pub branches: Vec<Effect>,
}

/// To whom an effect is done.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Whom {
    Others,
    Everyone,
    Left,
    They,
}
