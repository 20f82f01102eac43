//! The words that look ahead, by what a card does and by asking the strategy's own lists what it
//! would do next. They let the defaults play a card well without knowing it by name.

mod appraisal;
mod floor;
mod selections;

use winrate_engine::dominion::{Cards, Decision};
use winrate_engine::internal::dominion::effect::{
    Act, Amount, Effect, Heap, Home, Naming, Occasion, Quantity, Selection, Source, Verb,
};
use winrate_engine::internal::dominion::{Asked, CardsExt, Gist, Outlook, Type, ViewExt};
use winrate_engine::{Card, CardSet};

use super::position::{Position, Supposition};
use super::words::{OfChoice, Printed};
use crate::language::Choice;
use appraisal::Appraisal;
pub(super) use floor::{Risks, least_worth};

// Rough prices in coins. They only put the options of one decision in order.
const ATTACK: f64 = 1.5;
const JUNK_GIVEN: f64 = 2.5;
const JUNK_TRASHED: f64 = 1.5;
const PLAYABLE_ACTION: f64 = 2.5;
const PER_COST_GAINED: f64 = 0.5;
const ANY_PLAY: f64 = 0.1;
const HARM: f64 = -1.0;
/// Nothing else that a card does makes up for this.
const RUIN: f64 = -1000.0;

fn may_decline(selection: &Selection) -> bool {
    selection.is_optional || matches!(selection.quantity, Quantity::AtMost(_) | Quantity::AnyNumber)
}

/// Whether a part that is done to the card's own player `is_meant`.
fn own_part_has(effect: &Effect, is_meant: &dyn Fn(&Effect) -> bool) -> bool {
    !matches!(effect, Effect::For(..))
        && (is_meant(effect) || effect.parts().iter().any(|it| own_part_has(it, is_meant)))
}

/// Whether playing a card is sure to discard the rest of the hand.
fn spends_the_hand(effect: &Effect) -> bool {
    match effect {
        Effect::Select(it) => is_of_whole_hand(it),
        Effect::All(_) | Effect::If(..) => effect.parts().iter().any(spends_the_hand),
        _ => false,
    }
}

fn is_of_whole_hand(it: &Selection) -> bool {
    (it.verb, it.source, &it.quantity) == (Verb::Discard, Source::Hand, &Quantity::All)
        && it.filter.among.is_empty()
}

/// `card.timing`: first the Treasures that need others in hand, and last those that count them.
pub(super) fn timing(card: Card, cards: &Cards) -> u32 {
    let effect = cards.effect(card);
    let counts_play = |part: &Effect| matches!(part, Effect::Act(Act::Coins(it)) if it.has(&|it| matches!(it, Amount::Cards(Heap::Play, ..))));
    let looks_further =
        |part: &Effect| matches!(part, Effect::Choose(_) | Effect::Act(Act::RevealUntil(..)));
    match () {
        () if cards.cash().contains(card) => 2,
        () if effect.selects(|it| it.source == Source::Hand) => 0,
        () if effect.has(&counts_play) => 4,
        () if effect.has(&looks_further) => 3,
        () => 1,
    }
}

impl<'a> Position<'a> {
    /// What the strategy would pick of these cards, if a card put this decision.
    fn foresee(
        &self,
        decision: Decision,
        cards: CardSet,
        supposed: Supposition<'_>,
        is_forced: bool,
    ) -> Option<Card> {
        let options = self.options(cards);
        let choice = Choice {
            decision: decision.index(),
            options,
            forced_among: is_forced.then_some(options),
        };
        let then = Position { decision, supposed: Some(&supposed), ..*self };
        (!cards.is_empty())
            .then(|| self.strategy.foresee(choice, || then))?
            .map(|option| self.card(option))
    }

    /// Whether the strategy would trash a card, given the chance.
    fn is_junk(&self, card: Card) -> bool {
        let supposed = Supposition { picks: u32::MAX, ..Supposition::default() };
        self.foresee(Decision::Trash, CardSet::of(card), supposed, false).is_some()
    }

    /// The coins that this turn, or else the next, is sure of.
    fn means(&self) -> u32 {
        self.this_turn(self.view.coins(), 0) + self.view.money_in_hand()
    }

    fn would_buy_among(&self, coins: u32, cards: CardSet) -> Option<Card> {
        let view = self.view;
        let affordable = match view.cards().has_discounts() {
            true => view
                .in_stock()
                .iter()
                .filter(|&it| view.cost(it) <= coins && view.cards().other_costs(it)[0] == 0)
                .collect(),
            false => view.in_stock() & view.cards().costing_up_to(coins),
        };
        self.foresee(
            Decision::Buy,
            affordable & cards,
            Supposition { coins, ..Supposition::default() },
            false,
        )
    }

    fn would_buy(&self, coins: u32) -> Option<Card> {
        self.would_buy_among(coins, self.view.cards().all())
    }

    /// `card.spare`. A purchase has no need to look further ahead.
    pub(super) fn is_spare(&self, card: Card) -> bool {
        let (money, means) = (self.view.cards().money(card), self.means());
        money == 0
            || self.decision == Decision::Buy
            || self.would_buy(means) == self.would_buy(means.saturating_sub(money))
    }

    /// Whether a card in hand is about to be played that discards the others.
    fn will_spend_hand(&self) -> bool {
        let (view, cards) = (self.view, self.view.cards());
        let can_play = self.is_own_turn() && !view.is_buying() && view.actions() > 0;
        can_play && view.hand_kinds().iter().any(|it| spends_the_hand(cards.effect(it)))
    }

    /// `card.use`: roughly the coins that holding a card now is as good as.
    pub(super) fn use_of(&self, card: Card) -> f64 {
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
        f64::from(cards.cost(card)) * if is_crowded { 0.1 } else { 0.5 }
    }

    /// `card.upgrade`: the cost of what would be gained for `card`, less its own.
    pub(super) fn upgrade(&self, card: Card) -> f64 {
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
        let Some(gain) = first_gain(reward) else { return 0.0 };
        let gained = self.would_gain(&outlook.after_picking(1, Some(card)), gain, true);
        f64::from(gained.map_or(0, |gained| view.cost(gained))) - f64::from(view.cost(card))
    }

    fn would_gain(&self, outlook: &Outlook<'_>, gain: &Selection, is_forced: bool) -> Option<Card> {
        let mut there = self.view.in_stock();
        if gain.source != Source::Supply {
            there = CardSet::NONE;
            outlook.each_in(gain.source, |card, _| there |= CardSet::of(card));
        }
        let supposed =
            Supposition { asker: Some(outlook.this()), picks: 1, ..Supposition::default() };
        self.foresee(Decision::Gain, there & outlook.matching(&gain.filter), supposed, is_forced)
    }

    /// `card.worth`: roughly the coins that picking `card` now is as good as.
    pub(super) fn worth(&self, card: Card) -> f64 {
        if self.supposed.is_some() {
            return 0.0;
        }
        if self.decision == Decision::Play {
            return self.worth_of_playing(card).max(HARM);
        }
        let (view, cards) = (self.view, self.view.cards());
        let worth = match (self.decision, view.asked(), view.outlook()) {
            (Decision::React, Asked::Reaction(occasion), Some(outlook)) => {
                self.worth_of_reacting(card, occasion, outlook)
            }
            (Decision::Resolve, ..) => {
                view.due(card).map_or(0.0, |due| Gist::of(due, false).cards.into())
            }
            (Decision::Wish, ..) => self.chance_of_drawing(card),
            (Decision::Forbid, asked, _) => self.worth_of_forbidding(card, asked),
            (
                Decision::Pay | Decision::CashIn | Decision::Show,
                Asked::Selection(selection, reward),
                Some(outlook),
            ) => Appraisal::of_a_choice(self, outlook).pick(selection, reward, card),
            (Decision::Treasure, ..) if cards.cash().contains(card) => self.worth_of_cash(card),
            _ => self.worth_of_playing(card),
        };
        worth.max(HARM)
    }

    fn worth_of_playing(&self, card: Card) -> f64 {
        let (view, cards, gist) = (self.view, self.view.cards(), self.view.cards().gist(card));
        let for_others = match gist.inflicts {
            Some(junk) if cards.find(junk).is_some_and(|junk| view.supply(junk) > 0) => JUNK_GIVEN,
            None if gist.attacks => ATTACK,
            _ => 0.0,
        };
        let others = || {
            let actions = view.hand().filter(|&it| cards.actions().contains(it));
            actions.filter(|&it| it != card && !spends_the_hand(cards.effect(it))).count()
        };
        let is_in_action_phase = self.decision == Decision::Play;
        if is_in_action_phase && cards.of(Type::Treasure).contains(card) && others() == 0 {
            return HARM;
        }
        if is_in_action_phase
            && view.actions() > 1
            && spends_the_hand(cards.effect(card))
            && others() > 0
        {
            return ANY_PLAY / 2.0;
        }
        ANY_PLAY + for_others + Appraisal::of_a_play(self, card).effect(cards.effect(card))
    }

    /// A Treasure is held back if it would bar the card that the strategy likes best.
    fn worth_of_cash(&self, card: Card) -> f64 {
        let (view, cards) = (self.view, self.view.cards());
        let barred = cards.barred_by(card) & view.in_stock();
        if !barred.is_empty() && view.own_in_play(CardSet::of(card)) == 0 {
            let held = view.hand().filter(|&it| it == card).count() as u32 * cards.money(card);
            let with = self.would_buy_among(self.means(), cards.all() - barred);
            let without = self.would_buy(self.means() - held).filter(|&it| barred.contains(it));
            if without.is_some()
                && self.would_buy_among(self.means(), with.into_iter().chain(without).collect())
                    == without
            {
                return HARM;
            }
        }
        ANY_PLAY + f64::from(cards.money(card))
    }

    fn worth_of_reacting(&self, card: Card, occasion: Occasion, outlook: Outlook<'a>) -> f64 {
        let Some(effect) = self.view.cards().ability_of(card, Home::Hand, occasion) else {
            return 0.0;
        };
        if self.view.reacted().contains(card) && !effect.selects(|it| it.source == Source::This) {
            return 0.0;
        }
        let it =
            outlook.it().filter(|_| !matches!(occasion, Occasion::Attack | Occasion::Discards));
        Appraisal::of_a_choice(self, self.view.outlook_of(card).after_picking(1, it)).effect(effect)
    }

    /// The chance that it is the next card, a little more for one that is of use.
    fn chance_of_drawing(&self, card: Card) -> f64 {
        let (mut copies, mut all) = (0, 0);
        let known = self
            .view
            .next_draws(|next| (copies, all) = (copies + u32::from(next == card), all + 1));
        let chance = known.map_or(f64::from(copies) / f64::from(all.max(1)), |top| {
            f64::from(u8::from(top == card))
        });
        chance * (1.0 + self.use_of(card) / 4.0)
    }

    /// How much the others would miss a card.
    fn worth_of_forbidding(&self, card: Card, asked: Asked<'_>) -> f64 {
        let (view, cards, active) = (self.view, self.view.cards(), self.view.active_seat());
        let cost = f64::from(view.cost(card)) * f64::from(view.supply(card).min(1));
        let is_untimely = cards.of(Type::Victory).contains(card)
            && !cards.game_enders().contains(card)
            && view.gains_to_end() > 4;
        let per_card =
            f64::from(view.money_in_deck(active)) / f64::from(view.deck_size(active).max(1));
        let reach = match asked {
            Asked::Act(Act::Name(Naming::Bar)) => {
                f64::from(view.coins()) + per_card * f64::from(view.hand_size(active)) + 0.5
            }
            Asked::Act(_) => 5.0,
            _ => {
                let theirs: u32 = view.opponents().map(|seat| view.owned(seat, card)).sum();
                let lead = f64::from(theirs) - f64::from(view.owned(view.seat(), card));
                let is_needed = cards.basic().contains(card)
                    || self.would_buy_among(view.cost(card), CardSet::of(card)).is_some();
                let own_loss = if is_needed { 2.0 } else { 0.0 };
                return if cost > 2.0 { 10.0 + lead - own_loss + cost / 10.0 } else { 0.0 };
            }
        };
        if cost > reach || is_untimely {
            0.0
        } else {
            cost + f64::from(view.owned(active, card).min(1)) / 2.0
        }
    }

    /// A word about the branch with this number, or the depth in the deck.
    pub(super) fn of_choice(&self, word: OfChoice, number: usize) -> f64 {
        let (view, Some(outlook)) = (self.view, self.view.outlook()) else { return 0.0 };
        let branch = match (word, view.asked()) {
            (OfChoice::Number, _) => return number as f64 + 1.0,
            (_, Asked::Menu(menu)) => &menu.branches[number],
            (OfChoice::Worth, _) => {
                let mut is_of_use = false;
                outlook
                    .each_in(Source::Revealed, |card, _| is_of_use = !is_dross(card, view.cards()));
                return if is_of_use { 1.0 / (number as f64 + 1.0) } else { number as f64 + 1.0 };
            }
            _ => return 0.0,
        };
        let does = |is_meant: fn(Verb) -> bool| {
            u32::from(own_part_has(
                branch,
                &|it| matches!(it, Effect::Select(it) if is_meant(it.verb)),
            ))
        };
        f64::from(match (word, Gist::of(branch, false)) {
            (OfChoice::Gives(Printed::Cards), gist) => gist.cards,
            (OfChoice::Gives(Printed::Actions), gist) => gist.actions,
            (OfChoice::Gives(Printed::Buys), gist) => gist.buys,
            (OfChoice::Gives(_), gist) => gist.coins,
            (OfChoice::Trashes, _) => does(|verb| verb == Verb::Trash),
            (OfChoice::Takes, _) => does(|verb| verb == Verb::Take),
            (OfChoice::Gains, _) => does(|verb| matches!(verb, Verb::Gain(_))),
            (OfChoice::Worth | OfChoice::Number, _) => {
                let worth = Appraisal::of_a_choice(self, outlook).effect(branch);
                return if view.target() == view.seat() { worth } else { -worth };
            }
        })
    }
}

/// Whether a card does nothing in a hand.
fn is_dross(card: Card, cards: &Cards) -> bool {
    !(cards.actions() | cards.of(Type::Treasure)).contains(card)
}

fn first_gain(effect: &Effect) -> Option<&Selection> {
    match effect {
        Effect::Select(it) if matches!(it.verb, Verb::Gain(_)) && it.quantity != Quantity::All => {
            Some(it)
        }
        Effect::For(..) => None,
        _ => effect.parts().iter().find_map(first_gain),
    }
}
