//! The two words that look ahead, by asking the strategy's own lists what it would do next. They
//! let the defaults play a card well without knowing it by name.

use winrate_engine::dominion::Decision;
use winrate_engine::internal::dominion::{CardsExt, Gain, Gist};
use winrate_engine::{Card, CardSet};

use super::decisions::GAIN;
use super::words::{Position, Supposition};
use crate::language::{Choice, Options};

// Rough prices in coins. They only put the Actions of one hand in order.
const ATTACK: f64 = 1.5;
const JUNK_GIVEN: f64 = 2.5;
const JUNK_TRASHED: f64 = 1.5;
const UPGRADE: f64 = 2.0;
const PER_COST_GAINED: f64 = 0.5;
const ANY_PLAY: f64 = 0.1;
const HARM: f64 = -1.0;

/// A value that `card.worth` never falls below in a real question.
pub(super) fn least_worth(gist: &Gist) -> f64 {
    if gist.gain.is_some() || asks_about_the_hand(gist) { f64::NEG_INFINITY } else { ANY_PLAY }
}

fn asks_about_the_hand(gist: &Gist) -> bool {
    gist.upgrade.is_some() || gist.cash_in.is_some() || gist.thins
}

impl Position<'_> {
    /// What the strategy would answer if `asker` put this choice.
    fn foresee(&self, asker: Card, choice: Choice) -> Option<Card> {
        let is_gain = choice.decision == GAIN;
        let then = Position {
            supposed: Some(Supposition { asker, is_gain }),
            is_purchase: false,
            ..*self
        };
        self.strategy.foresee(choice, || then).map(Card::at)
    }

    fn gains_on_offer(&self, gain: Gain, base_cost: u32) -> Options {
        let affordable = self.view.cards().costing_up_to(base_cost + u32::from(gain.cost));
        (self.view.in_stock() & gain.among & affordable).into()
    }

    fn would_gain(&self, asker: Card, gain: Gain, base_cost: u32) -> Option<Card> {
        self.foresee(asker, Choice::must(GAIN, self.gains_on_offer(gain, base_cost)))
    }

    /// Whether the strategy's own list takes one of the cards on offer.
    fn wants_a_gain(&self, asker: Card, gain: Gain) -> bool {
        self.foresee(asker, Choice::may(GAIN, self.gains_on_offer(gain, 0))).is_some()
    }

    /// `card.upgrade`: the cost of what would be gained for `card`, less its own.
    pub(super) fn upgrade(&self, card: Card) -> f64 {
        let cards = self.view.cards();
        let asker =
            self.asker().filter(|_| !self.supposed.is_some_and(|supposed| supposed.is_gain));
        let Some((asker, gain)) = asker.and_then(|asker| Some((asker, cards.gist(asker).upgrade?)))
        else {
            return 0.0;
        };
        let gained = self.would_gain(asker, gain, cards.cost(card));
        f64::from(gained.map_or(0, |gained| cards.cost(gained))) - f64::from(cards.cost(card))
    }

    /// `card.worth`: roughly the coins that playing `card` now is as good as.
    pub(super) fn worth(&self, card: Card) -> f64 {
        if self.supposed.is_some() {
            return 0.0;
        }
        let (view, me, cards) = (self.view, self.view.seat(), self.view.cards());
        let gist = cards.gist(card);
        let mut played = view.options_are_in_hand().then_some(card);
        let rest = view.hand().filter(|&held| played.take_if(|played| *played == held).is_none());
        let (mut held, mut kinds) = (0, CardSet::NONE);
        if gist.draws_to > 0 || asks_about_the_hand(gist) {
            rest.for_each(|card| (held, kinds) = (held + 1, kinds | CardSet::of(card)));
        }
        let would_pick = |decision: Decision, options: CardSet| {
            self.foresee(card, Choice::may(decision as usize, options.into()))
        };

        let wanted = gist.cards + gist.draws_to.saturating_sub(held);
        let drawn = wanted.min(view.draw_pile_size(me) + view.discard_pile_size(me));
        let per_card = f64::from(view.money_in_deck(me)) / f64::from(view.deck_size(me).max(1));
        let mut worth = ANY_PLAY + f64::from(gist.coins) + f64::from(drawn) * per_card;

        worth += match gist.inflicts {
            Some(junk) if view.supply(junk) > 0 => JUNK_GIVEN,
            None if gist.attacks => ATTACK,
            _ => 0.0,
        };
        if let Some((among, coins)) = gist.cash_in
            && let Some(trashed) = would_pick(Decision::CashIn, kinds & among)
        {
            worth += f64::from(coins) - f64::from(cards.money(trashed)) + JUNK_TRASHED;
        }
        if gist.thins {
            let junk = kinds
                .iter()
                .filter(|&held| would_pick(Decision::Trash, CardSet::of(held)).is_some());
            let junk: CardSet = junk.collect();
            let relief = view
                .hand()
                .filter(|&held| junk.contains(held))
                .map(|held| JUNK_TRASHED - f64::from(cards.money(held)));
            worth += relief.sum::<f64>();
        }
        let chosen = gist.gain.and_then(|gain| self.would_gain(card, gain, 0));
        if let Some(gained) = chosen.or(gist.gains.filter(|&gained| view.supply(gained) > 0)) {
            // A free card is junk, unless the strategy asks for it.
            if cards.cost(gained) == 0
                && gist.gain.is_some_and(|gain| !self.wants_a_gain(card, gain))
            {
                return HARM;
            }
            worth += PER_COST_GAINED * f64::from(cards.cost(gained));
        }
        match gist.upgrade.map(|gain| would_pick(Decision::Upgrade, kinds & gain.among)) {
            Some(None) => HARM,
            Some(Some(_)) => worth + UPGRADE,
            None => worth,
        }
    }
}
