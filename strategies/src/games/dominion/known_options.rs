//! What a late twin can know of its options before any game.

use std::rc::Rc;

use winrate_engine::Card;
use winrate_engine::dominion::{Cards, Decision, Settings};
use winrate_engine::internal::dominion::{CardsExt, Id, SettingsExt};

use super::judgement::{Risks, least_worth};
use super::words::{FIXED_CARDS, Fact, Place};
use crate::language::{FIRST_KEYED, Foreknowledge};

/// The basic cards and those that a strategy names, less any that another card can change.
pub(super) struct KnownOptions {
    cards: Cards,
    keys: Vec<usize>,
}

impl KnownOptions {
    pub(super) fn new(settings: &Settings, keys: &[usize]) -> KnownOptions {
        let ids = (0..FIXED_CARDS).chain(keys.iter().copied()).map(Id::at);
        KnownOptions { cards: settings.table_of_steady(&Vec::from_iter(ids)), keys: keys.to_vec() }
    }

    fn card(&self, option: usize) -> Option<Card> {
        let id = match option.checked_sub(FIRST_KEYED) {
            Some(number) => self.keys.get(number).copied(),
            None => Some(option).filter(|_| option < FIXED_CARDS),
        };
        self.cards.find(Id::at(id?))
    }

    pub(super) fn foreknowledge(
        self: Rc<Self>,
        decision: Decision,
    ) -> Foreknowledge<'static, Fact> {
        let (known, options) = (Rc::clone(&self), (0..FIRST_KEYED + self.keys.len()).collect());
        let least = move |fact, option| match (fact, known.card(option)) {
            (Fact::CardWorth, Some(card)) => least_worth(decision, card, &known.cards, Risks::ALL),
            _ => f64::NEG_INFINITY,
        };
        let fixed = move |fact, option| match (fact, self.card(option)) {
            (Fact::Printed(printed), Some(card)) => Some(printed.of(card, &self.cards).into()),
            (Fact::Of(Place::Option, named), Some(card)) => {
                Some(named.cards(&self.cards).contains(card).into())
            }
            _ => None,
        };
        Foreknowledge { options, purse: None, least: Box::new(least), fixed: Box::new(fixed) }
    }
}
