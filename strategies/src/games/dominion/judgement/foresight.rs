//! What the strategy's own lists would answer, if they were asked.

use winrate_engine::dominion::Decision;
use winrate_engine::internal::dominion::effect::{
    Act, Amount, Effect, Quantity, Selection, Source, Verb,
};
use winrate_engine::internal::dominion::{Asked, CardsExt, Outlook, Type, ViewExt};
use winrate_engine::{Card, CardSet};

use super::HARM;
use super::shapes::{own_part_has, spends_the_hand};
use crate::games::dominion::position::{Position, Supposition};
use crate::language::Choice;

impl Position<'_> {
    /// What the strategy would pick of these cards, if a card put this decision.
    pub(super) fn foresee(
        &self,
        decision: Decision,
        cards: CardSet,
        supposed: Supposition<'_>,
        is_forced: bool,
    ) -> Option<Card> {
        let options = self.options(cards);
        if cards.is_empty() || !is_forced && self.strategy.ignores(decision.index(), options) {
            return None;
        }
        let choice = Choice {
            decision: decision.index(),
            options,
            forced_among: is_forced.then_some(options),
        };
        let then = Position { decision, supposed: Some(&supposed), ..*self };
        self.strategy.foresee(choice, || then).map(|option| self.card(option))
    }

    /// Whether the strategy would trash a card, given the chance.
    pub(super) fn is_junk(&self, card: Card) -> bool {
        let supposed = Supposition { picks: u32::MAX, ..Supposition::default() };
        self.foresee(Decision::Trash, CardSet::of(card), supposed, false).is_some()
    }

    /// Whether the strategy would gain a card that `asker` offered.
    pub(super) fn wants(&self, card: Card, asker: Card) -> bool {
        let supposed = Supposition { asker: Some(asker), ..Supposition::default() };
        self.foresee(Decision::Gain, CardSet::of(card), supposed, false).is_some()
    }

    /// Whether a rule for buying starts with the name of one of these cards.
    pub(super) fn names_any(&self, cards: CardSet) -> bool {
        !(self.strategy.named(Decision::Buy.index()) & self.options(cards)).is_empty()
    }

    /// The coins that this turn, or else the next, is sure of.
    pub fn means(&self) -> u32 {
        self.this_turn(self.view.means(), 0) + self.view.money_in_hand()
    }

    pub(super) fn would_buy_among(&self, coins: u32, among: CardSet) -> Option<Card> {
        let (view, cards) = (self.view, self.view.cards());
        let affordable = match cards.has_discounts() {
            true => {
                let potions = self.this_turn(view.potions(), 0)
                    + view.hand().map(|it| cards.gist(it).potions).sum::<u32>();
                let is_within_reach =
                    |&it: &Card| view.cost(it) <= coins && cards.other_costs(it)[0] <= potions;
                (view.for_sale() & among).iter().filter(is_within_reach).collect()
            }
            false => view.for_sale() & among & cards.costing_up_to(coins),
        };
        self.foresee(
            Decision::Buy,
            affordable,
            Supposition { coins, ..Supposition::default() },
            false,
        )
    }

    /// Whether the strategy would buy a card, with just its cost and nothing else to be had.
    pub(super) fn would_buy_alone(&self, card: Card) -> bool {
        self.would_buy_among(self.view.cost(card), CardSet::of(card)).is_some()
    }

    /// Whether so many coins would go on a Province or the like.
    pub(super) fn would_buy_an_ender(&self, coins: u32) -> bool {
        self.would_buy(coins).is_some_and(|it| self.view.cards().game_enders().contains(it))
    }

    pub(super) fn would_buy(&self, coins: u32) -> Option<Card> {
        self.would_buy_among(coins, self.view.cards().all())
    }

    /// What would be bought with a second Buy, of the coins that the first leaves.
    pub(super) fn would_buy_next(&self, coins: u32) -> Option<Card> {
        self.would_buy(coins - self.view.cost(self.would_buy(coins)?))
    }

    /// `card.spare`. A purchase has no need to look further ahead.
    pub fn is_spare(&self, card: Card) -> bool {
        let (cards, means) = (self.view.cards(), self.means());
        let money = cards.money(card);
        money == 0 && cards.gist(card).potions == 0
            || self.decision == Decision::Buy
            || money > 0 && self.would_buy(means) == self.would_buy(means.saturating_sub(money))
    }

    /// Whether a card in hand is about to be played that discards the others.
    pub(super) fn will_spend_hand(&self) -> bool {
        let (view, cards) = (self.view, self.view.cards());
        let can_play = self.is_own_turn() && !view.is_buying() && view.actions() > 0;
        can_play && view.hand_kinds().iter().any(|it| spends_the_hand(cards.effect(it)))
    }

    /// Whether a card that stays on the deck would stop the card that asks from taking more.
    fn cuts_a_run(&self, card: Card) -> bool {
        let Some(outlook) = self.view.outlook() else { return false };
        let stops = |it: &Effect| matches!(it, Effect::Act(Act::RevealUntil(_, last)) if outlook.matching(last).contains(card));
        let takes_all = |it: &Selection| {
            (it.verb, &it.quantity) == (Verb::Take, &Quantity::All) && it.filter.among.is_empty()
        };
        let effect = self.view.cards().effect(outlook.this());
        own_part_has(effect, &stops) && effect.selects(takes_all)
    }

    /// `card.use`: roughly the coins that holding a card now is as good as.
    pub fn use_of(&self, card: Card) -> f64 {
        if self.decision == Decision::Sift && self.cuts_a_run(card) {
            return HARM;
        }
        let (view, cards) = (self.view, self.view.cards());
        let actions = if self.is_own_turn() && view.is_buying() {
            0
        } else {
            self.this_turn(view.actions(), 1)
        };
        if cards.of(Type::Treasure).contains(card)
            || !cards.actions().contains(card)
            || actions == 0
        {
            let is_idle_treasure =
                cards.of(Type::Treasure).contains(card) && cards.money(card) == 0;
            let is_in_the_way = !(cards.barred_by(card) & view.in_stock()).is_empty();
            return match () {
                () if self.will_spend_hand() => 0.0,
                () if is_idle_treasure => 2.0,
                () => f64::from(cards.money(card)) * if is_in_the_way { 0.9 } else { 1.0 },
            };
        }
        let more = view.hand().map(|held| cards.gist(held).actions.saturating_sub(1)).sum::<u32>();
        let rivals = view.hand().filter(|&it| cards.terminals().contains(it)).count() as u32;
        let is_crowded = cards.terminals().contains(card) && rivals > actions + more;
        f64::from(cards.value(view.stands_for(card))) * if is_crowded { 0.1 } else { 0.5 }
    }

    /// `card.upgrade`: the cost of what would be gained for `card`, less its own.
    pub fn upgrade(&self, card: Card) -> f64 {
        let (view, supposed) = (self.view, self.supposed);
        let (outlook, reward) = match (supposed, view.asked()) {
            (Some(Supposition { asker: Some(asker), reward: Some(reward), .. }), _) => {
                (view.outlook_of(*asker), *reward)
            }
            (None, Asked::Selection(_, reward)) => match view.outlook() {
                Some(outlook) => (outlook, reward),
                None => return 0.0,
            },
            _ => return 0.0,
        };
        let dearest = self.dearest_gain(outlook.after_picking(1, Some(card)), reward);
        dearest.map_or(0.0, |cost| f64::from(cost) - f64::from(view.cost(card)))
    }

    /// The most that a card costs which an effect would gain, unless it has no gain at all.
    fn dearest_gain(&self, outlook: Outlook<'_>, effect: &Effect) -> Option<u32> {
        let value = |amount: &Amount| amount.value(&|leaf| outlook.leaf(leaf));
        match effect {
            Effect::Select(it)
                if matches!(it.verb, Verb::Gain(_)) && it.quantity != Quantity::All =>
            {
                Some(self.would_gain(&outlook, it, true).map_or(0, |it| self.view.cost(it)))
            }
            Effect::For(..) => None,
            Effect::If(condition, parts) => {
                self.dearest_gain(outlook, &parts[usize::from(value(condition) == 0)]).or(Some(0))
            }
            // The card that asks gives two tokens before it does.
            Effect::WithNumber(most, inner) => {
                self.dearest_gain(outlook.with_number(value(most).max(2) as u32), inner)
            }
            _ => effect.parts().iter().filter_map(|part| self.dearest_gain(outlook, part)).max(),
        }
    }

    pub(super) fn would_gain(
        &self,
        outlook: &Outlook<'_>,
        gain: &Selection,
        is_forced: bool,
    ) -> Option<Card> {
        let matching = outlook.matching(&gain.filter);
        let mut there = self.view.in_stock() & matching;
        if gain.source != Source::Supply {
            there = CardSet::NONE;
            outlook.each_in(gain.source, |card, _| there |= CardSet::of(card));
        } else if there.is_empty() && gain.filter.price.is_none() {
            there = self.view.on_piles();
        }
        let supposed =
            Supposition { asker: Some(outlook.this()), picks: 1, ..Supposition::default() };
        self.foresee(Decision::Gain, there & matching, supposed, is_forced)
    }
}
